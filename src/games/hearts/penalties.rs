//! The cards that count.

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::games::Points;

pub const QUEEN: Card = Card::new(Rank::QUEEN, Suit::Spades);

pub const JACK: Card = Card::new(Rank::JACK, Suit::Diamonds);

pub const PENALTIES: CardSet = CardSet::of_suit(Suit::Hearts).with(QUEEN);

pub fn penalty_points(cards: CardSet) -> Points {
    cards.in_suit(Suit::Hearts).len() as Points + if cards.contains(QUEEN) { 13 } else { 0 }
}

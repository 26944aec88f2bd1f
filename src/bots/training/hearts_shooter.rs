//! A blunt try for the moon, as people make it: keep the high cards, and cash them from the top.
//!
//! A moon takes many right cards in a row, which a network that tries one card at a time would never
//! find. This shows it the way, and gives the other seats a shooter to stop.

use crate::bots::hearts::facts::likely_losers;
use crate::bots::hearts::world::World;
use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::{PASSED, PENALTIES, SEATS};

pub fn strongest_seat(hands: &[CardSet; SEATS]) -> Seat {
    (0..SEATS).max_by_key(|&seat| strength(hands[seat])).unwrap_or(0)
}

/// High cards, with high hearts counted twice.
fn strength(hand: CardSet) -> usize {
    let honours = |cards: CardSet| {
        cards.iter().map(|card| card.rank().index().saturating_sub(7)).sum::<usize>()
    };
    honours(hand) + honours(hand.in_suit(Suit::Hearts))
}

/// The lowest cards of the suits that would lose tricks, and hearts above all.
pub fn blunt_pass(hand: CardSet) -> CardSet {
    (0..PASSED).fold(CardSet::EMPTY, |passed, _| passed.with(least_useful(hand - passed, hand)))
}

fn least_useful(cards: CardSet, hand: CardSet) -> Card {
    let usefulness = |&card: &Card| {
        let suit = card.suit();
        let runs = likely_losers(hand.in_suit(suit), (CardSet::DECK - hand).in_suit(suit)) == 0;
        let is_heart = suit == Suit::Hearts;
        (runs, card.rank().index() + hand.in_suit(suit).len() + if is_heart { 0 } else { 3 })
    };
    cards.iter().min_by_key(usefulness).expect("there is a card to choose")
}

/// That of the seat to move.
pub fn blunt_card(world: &World) -> Card {
    let public = &world.public;
    let hand = world.hand();
    let playable = public.playable(hand);
    let unseen = CardSet::DECK - hand - public.played;
    let higher = |card| (unseen & CardSet::above(card)).len();
    let is_clean = !public.trick.set().overlaps(PENALTIES);
    let is_safe = public.tricks_done == 0 || is_clean && public.trick.behind().next().is_none();
    let card = match public.trick.top() {
        None => playable.iter().min_by_key(|&card| (higher(card), PENALTIES.contains(card))),
        Some(top) if !playable.overlaps(CardSet::of_suit(top.suit())) => {
            let plain = playable - PENALTIES;
            Some(least_useful(if plain.is_empty() { playable } else { plain }, hand))
        }
        // A trick with no points is the place to lose a low card.
        Some(_) if is_safe => playable.first(),
        Some(_) => playable.last(),
    };
    card.expect("the seat to move has a card")
}

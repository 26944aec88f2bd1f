//! Small facts of a card or a position, which the features of several models share.

use crate::cards::{Card, CardSet, Suit};
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{JACK, QUEEN, View};

/// 0 to 2 for clubs, diamonds and hearts; then a low spade, the queen, and a spade above her.
#[inline(always)]
pub fn class(card: Card, queen_is_gone: bool) -> (usize, usize) {
    let beyond_low =
        if queen_is_gone { 0 } else { usize::from(card >= QUEEN) + usize::from(card > QUEEN) };
    (card.suit() as usize + beyond_low, 6)
}

/// 0 where the jack counts for nothing; then a diamond below it, the jack, and one above.
#[inline(always)]
pub fn beside_jack(card: Card, jack_counts: bool) -> (usize, usize) {
    let place = 1 + usize::from(card >= JACK) + usize::from(card > JACK);
    (if jack_counts && card.suit() == Suit::Diamonds { place } else { 0 }, 4)
}

/// Below 5: gone, in this hand, on the table, perhaps still to fall on this trick, or surely not.
#[inline(always)]
pub fn queen_place(public: &PublicState, hand: CardSet) -> usize {
    match () {
        () if hand.contains(QUEEN) => 1,
        () if public.trick.cards().contains(&QUEEN) => 2,
        () if public.played.contains(QUEEN) => 0,
        () if public.trick.behind().any(|other| !public.lacks[other].contains(QUEEN)) => 3,
        () => 4,
    }
}

/// Below 6, who has points: nobody, several, only the seat to move; or only another, who is winning
/// this trick, is still to play, or has lost it.
#[inline(always)]
pub fn moon_watch(public: &PublicState) -> usize {
    match public.sole_taker() {
        None => usize::from(!public.may_shoot(public.turn())),
        Some(taker) if taker == public.turn() => 2,
        Some(taker) if public.trick.behind().any(|other| other == taker) => 4,
        Some(taker) if taker == public.trick.winner() => 3,
        Some(_) => 5,
    }
}

/// How many are jacks or better.
#[inline(always)]
pub fn honours(cards: CardSet) -> usize {
    (cards & CardSet::of_ranks(0b1111 << 9)).len()
}

/// Below 6: how many spades stand above the queen, and whether she is there too.
#[inline(always)]
pub fn high_spades(cards: CardSet) -> usize {
    2 * (cards & CardSet::above(QUEEN)).len() + usize::from(cards.contains(QUEEN))
}

/// The next higher card of a hand, if it scores the same and nothing that matters lies between.
#[inline(always)]
pub fn next_equal(public: &PublicState, hand: CardSet, card: Card) -> Option<Card> {
    let in_play = (CardSet::DECK - public.played) | public.trick.top().into();
    let special = public.rules.scoring_cards() - CardSet::of_suit(Suit::Hearts);
    let next = (in_play & CardSet::above(card)).first()?;
    (hand.contains(next) && !special.contains(next) && !special.contains(card)).then_some(next)
}

/// The highest of the playable cards that are as good as this one.
pub fn highest_equal(view: &View, card: Card) -> Card {
    next_equal(&view.public, view.playable(), card).map_or(card, |next| highest_equal(view, next))
}

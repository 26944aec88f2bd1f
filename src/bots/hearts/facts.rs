//! Small facts of a card or a position, which the features of several models share.

use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::rules::HeartLead;
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{JACK, QUEEN, SEATS};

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
pub fn high_spades_code(cards: CardSet) -> usize {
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

/// Of one suit: the cards that nothing still out can beat.
#[inline(always)]
pub fn winners(held: CardSet, out: CardSet) -> usize {
    out.last().map_or(held, |top| held & CardSet::above(top)).len()
}

/// Of one suit: the cards that must be beaten if they are led, and so get rid of the lead.
#[inline(always)]
pub fn exits(held: CardSet, out: CardSet) -> usize {
    out.first().map_or(0, |lowest| (held & CardSet::below(lowest)).len())
}

/// Of one suit that is led from the top: the cards that can be beaten, if one hand has all that is out.
#[inline(always)]
pub fn losers(held: CardSet, out: CardSet) -> usize {
    held.len().min(out.len()).saturating_sub(winners(held, out))
}

/// The same, if no hand has more than half of it.
#[inline(always)]
pub fn likely_losers(held: CardSet, out: CardSet) -> usize {
    held.len().min(out.len().div_ceil(2)).saturating_sub(winners(held, out))
}

/// Below 6: nobody has points, or several have; or only the seat so many places after this one.
#[inline(always)]
pub fn takers(public: &PublicState, seat: Seat) -> usize {
    match public.sole_taker() {
        None => usize::from(!public.may_shoot(seat)),
        Some(taker) => 2 + (taker + SEATS - seat) % SEATS,
    }
}

#[inline(always)]
pub fn may_lead_hearts(public: &PublicState) -> bool {
    public.broken || public.rules.heart_lead == HeartLead::Any
}

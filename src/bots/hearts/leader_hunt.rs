//! How a casual player aims its points near the end of a match: at the leader, and never so as to end
//! a match that it is losing.

use crate::cards::{Card, CardSet};
use crate::games::Points;
use crate::games::hearts::{PENALTIES, QUEEN, SEATS, View, penalty_points};

/// The hunt is on once the target is no more points off than this.
const NEAR_THE_END: Points = 35;
/// With so many lower spades, and so many cards in all, the queen can wait for a better trick.
const GUARDS_TO_WAIT: usize = 3;
const CARDS_TO_WAIT: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The points go to the seat with the fewest.
    Hits,
    /// They go to a seat whose score does not matter, or end the match too soon.
    Misses,
}

/// For a card that gives points to the seat that is winning the trick.
pub fn aim(view: &View, card: Card) -> Option<Aim> {
    let View { public, standing, hand, seat, .. } = view;
    let trick = &public.trick;
    let is_given = PENALTIES.contains(card) && !CardSet::above(trick.top()?).contains(card);
    let totals: [Points; SEATS] =
        std::array::from_fn(|seat| standing.totals[seat] + public.rules.points(public.won[seat]));
    let is_near = standing.totals.iter().any(|total| total + NEAR_THE_END >= public.rules.target);
    let fewest = totals.into_iter().min()?;
    if !is_given || !is_near || totals[*seat] == fewest {
        return None;
    }

    let taken = totals[trick.winner()];
    let with = |cards| taken + penalty_points(cards) >= public.rules.target;
    let is_over = totals.iter().any(|&total| total >= public.rules.target) || with(trick.set());
    let ends_the_match = !is_over && with(trick.set().with(card));
    let guards = (*hand & CardSet::below(QUEEN)).len();
    let can_wait = card == QUEEN && guards >= GUARDS_TO_WAIT && hand.len() >= CARDS_TO_WAIT;
    match () {
        () if taken == fewest => Some(Aim::Hits),
        () => (ends_the_match || can_wait && taken > totals[*seat]).then_some(Aim::Misses),
    }
}

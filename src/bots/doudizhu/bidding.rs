//! Bidding, robbing and doubling by the look of a hand.

use super::planning::Decomposition;
use crate::games::doudizhu::{Bidding, Hand, Move, Phase, PublicState, Rank};

/// The count that players learn first: jokers 4 and 3, each two 2, a bomb 6, and 1 more for the rocket.
pub fn points(hand: Hand) -> i32 {
    let [twos, small, big] =
        [Rank::TWO, Rank::SMALL_JOKER, Rank::BIG_JOKER].map(|rank| hand.count(rank));
    (2 * twos + 3 * small + 4 * big + small * big + 6 * hand.exactly(4).len()) as i32
}

/// Looks only at its high cards.
pub fn beginner(public: &PublicState, hand: Hand) -> Move {
    /// The fewest with which it calls.
    const ENOUGH: i32 = 5;
    by_strength(public, 10 * (points(hand) - ENOUGH))
}

pub fn casual(public: &PublicState, hand: Hand) -> Move {
    by_strength(public, strength(hand))
}

/// High cards and a tidy shape. At 0 a landlord wins about half of the time.
pub fn strength(hand: Hand) -> i32 {
    let plan = Decomposition::of(hand);
    5 * points(hand) + 2 * hand.count(Rank::ACE) as i32 - i32::from(plan.cost) / 10 - 2
}

fn by_strength(public: &PublicState, strength: i32) -> Move {
    /// The strength that each step of the stake asks for: that of three more [`points`].
    const STEP: i32 = 15;

    let needed = |offer| match (offer, public.phase) {
        (Move::Bid(bid), _) => STEP * (i32::from(bid) - 1),
        (Move::Call, _) => 0,
        (Move::Rob, _) => STEP * i32::from(public.stake.ilog2() as u8 + 1),
        // A landlord who paid more for the deal is likely to be stronger.
        (Move::Double, _) => 10 + 5 * i32::from(public.stake.min(4)),
        (_, Phase::Doubling { .. }) => 3 * STEP,
        _ => i32::MAX,
    };
    let mut affordable = public.offers().filter(|&offer| strength >= needed(offer));
    // With another turn to come, the least that is enough leaves room to go on.
    let has_another_turn = public.rules.bidding == Bidding::Open && strength < needed(Move::Bid(3));
    if has_another_turn { affordable.next() } else { affordable.last() }.unwrap_or(Move::Pass)
}

//! A missed hand comes back as another with the same lesson, so that it cannot be solved from memory.

use super::drill;
use crate::bots::thirteen::Concept;
use crate::bots::thirteen::concepts::compare;
use crate::bots::thirteen::solver::{Appraisal, Solution};
use crate::cards::{CardSet, Rng};
use crate::coach::{Bounds, Family};
use crate::games::thirteen::{Rules, Thirteen, View};
use crate::store::Problem;

/// Each takes a solve, and the player is waiting.
const MOST_TRIED: usize = 40;
/// Splits further down tempt nobody.
const TEMPTING: usize = 4;

fn concept(split: &Appraisal, solution: &Solution) -> Option<Concept> {
    compare(split, solution.best(), solution.rules()).facts.first().map(|fact| fact.concept)
}

/// What the player's move went against. For one that was right but advised, what the next best does.
pub fn lesson(Problem { hand, made }: &Problem, rules: &Rules) -> Option<Concept> {
    let solution = Solution::new(*hand, rules);
    let shown = made.parse().ok().and_then(|made| View::alone(*hand, *rules).check(made).ok());
    let own = shown.and_then(|shown| concept(&solution.appraise(shown), &solution));
    own.or_else(|| concept(solution.ranked().get(1)?, &solution))
}

/// Whether a tempting split of the hand is a slip for this reason.
pub fn teaches(hand: CardSet, lesson: Concept, rules: &Rules) -> bool {
    let solution = Solution::new(hand, rules);
    let tempting = solution.ranked().iter().take(TEMPTING).copied();
    tempting.chain([solution.strongest_back()]).any(|split| {
        Bounds::of::<Thirteen>().grade(solution.loss(&split)).is_slip()
            && concept(&split, &solution) == Some(lesson)
    })
}

/// One of the drill's family, or else of the missed hand's. If none is found that teaches the same, the
/// family is all that they share.
pub fn stand_in(
    missed: &Problem,
    drilled: Option<Family>,
    rules: &Rules,
    rng: &mut Rng,
) -> CardSet {
    let lesson = lesson(missed, rules);
    let families = Family::of(missed.hand);
    let own =
        if lesson == Some(Concept::StraightOrFlush) { families.last() } else { families.first() };
    let hands = std::iter::repeat_with(|| drill::deal(drilled.or(own.copied()), rng));
    let hands = hands.filter(|hand| hand.ranks() != missed.hand.ranks()).take(MOST_TRIED);
    let hands = Vec::from_iter(hands);
    let teaching = lesson.and_then(|lesson| hands.iter().find(|&&it| teaches(it, lesson, rules)));
    *teaching.unwrap_or(&hands[0])
}

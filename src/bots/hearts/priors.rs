//! What each policy makes of the moves of a view before any rollout, in points.

use super::facts::highest_equal;
use super::linear_policy::{self, LinearPass, LinearPlay};
use super::network_policy::{self, NetworkPass, NetworkPlay};
use super::world::{Goal, World};
use crate::bots::learning::{Features, highest, softmax};
use crate::bots::search::Policy;
use crate::cards::{Card, CardSet};
use crate::games::hearts::{Move, PASSED, View};

/// The points that one unit of the linear policy's score usually stands for.
const POINTS_A_UNIT: f32 = 0.06;
/// The inverse temperature at which its scores become the chances of passing each card.
const PASS_SHARPNESS: f32 = 0.5;
const BEAM_WIDTH: usize = 16;

/// Of the sensible moves only.
pub fn priors(view: &View, policy: Policy, goal: Goal) -> Vec<(Move, f32)> {
    let mut world = World::seen_in(view);
    world.goals[view.seat] = goal;
    match (policy, view.is_passing()) {
        (Policy::Linear, true) => linear_passes(view, &world),
        (Policy::Linear, false) => linear_plays(view, goal),
        (Policy::Network, true) => network_passes(view, &world),
        (Policy::Network, false) => {
            let scores = network_policy::TRAINED.scores(&NetworkPlay::new(&world));
            scores.iter().map(|&(card, score)| (Move::Play(card), score)).collect()
        }
    }
}

fn linear_passes(view: &View, world: &World) -> Vec<(Move, f32)> {
    let chance_of_each = |cards, so_far: f32| {
        let pass = LinearPass { hand: view.hand - cards, ..LinearPass::new(world, view.seat) };
        let softened = softmax(
            pass.options().map(|card| PASS_SHARPNESS * linear_policy::TRAINED.score(&pass, card)),
        );
        pass.options().zip(softened.iter().map(|it| so_far * it + f32::MIN_POSITIVE)).collect()
    };
    let passes = best_passes(1.0, chance_of_each, |a, b| a + b);
    passes.map(|(made, chance)| (made, POINTS_A_UNIT * libm::logf(chance))).collect()
}

/// Of equal cards, only the one that scores best.
fn linear_plays(view: &View, goal: Goal) -> Vec<(Move, f32)> {
    let mut ranking =
        linear_policy::TRAINED.ranking(&LinearPlay::new(&view.public, view.hand, goal));
    let mut kinds = CardSet::EMPTY;
    ranking.retain(|&(card, _)| {
        let kind = highest_equal(view, card);
        let is_new = !kinds.contains(kind);
        kinds = kinds.with(kind);
        is_new
    });
    ranking.into_iter().map(|(card, score)| (Move::Play(card), POINTS_A_UNIT * score)).collect()
}

fn network_passes(view: &View, world: &World) -> Vec<(Move, f32)> {
    let cost_of_each = |chosen, so_far: f32| {
        let scores =
            network_policy::TRAINED.scores(&NetworkPass::new(world, view.seat).after(chosen));
        let best = highest(&scores).1;
        scores.iter().map(|&(card, score)| (card, so_far + score - best)).collect()
    };
    best_passes(0.0, cost_of_each, f32::max).collect()
}

/// Beam search over passes, a card at a time. `extend` rates each next card, given the
/// cards so far and their rating; `merge` joins the ratings of two orders of the same cards.
fn best_passes(
    start: f32,
    extend: impl Fn(CardSet, f32) -> Vec<(Card, f32)>,
    merge: fn(f32, f32) -> f32,
) -> impl Iterator<Item = (Move, f32)> {
    let mut passes = vec![(CardSet::EMPTY, start)];
    for _ in 0..PASSED {
        let mut longer: Vec<(CardSet, f32)> = Vec::new();
        for (cards, so_far) in passes {
            for (card, rating) in extend(cards, so_far) {
                match longer.iter_mut().find(|(same, _)| *same == cards.with(card)) {
                    Some((_, other)) => *other = merge(*other, rating),
                    None => longer.push((cards.with(card), rating)),
                }
            }
        }
        longer.sort_by(|a, b| b.1.total_cmp(&a.1));
        longer.truncate(BEAM_WIDTH);
        passes = longer;
    }
    passes.into_iter().map(|(cards, rating)| (Move::Pass(cards), rating))
}

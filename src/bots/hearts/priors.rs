//! What the policy makes of the moves of a view before any rollout, in points.

use super::network_policy::{NetworkPass, NetworkPlay, TRAINED};
use super::world::{Goal, World};
use crate::bots::learning::highest;
use crate::cards::CardSet;
use crate::games::hearts::{Move, PASSED, View};

const LEAST_BEAM_WIDTH: usize = 16;

/// Of the sensible moves only, and of at least `width` passes.
pub fn priors(view: &View, goal: Goal, width: usize) -> Vec<(Move, f32)> {
    let mut world = World::seen_in(view);
    world.goals[view.seat] = goal;
    if view.is_passing() {
        return best_passes(NetworkPass::new(&world, view.seat), width.max(LEAST_BEAM_WIDTH));
    }
    let scores = TRAINED.scores(&NetworkPlay::new(&world));
    scores.iter().map(|&(card, score)| (Move::Play(card), score)).collect()
}

/// Beam search over passes, a card at a time. Each card is charged what it trails the best one by.
fn best_passes(start: NetworkPass, beam_width: usize) -> Vec<(Move, f32)> {
    let mut passes = vec![(CardSet::EMPTY, 0.0)];
    for _ in 0..PASSED {
        let mut longer: Vec<(CardSet, f32)> = Vec::new();
        for (cards, so_far) in passes {
            let scores = TRAINED.scores(&start.after(cards));
            let best = highest(&scores).1;
            for (card, score) in scores {
                let rating = so_far + score - best;
                match longer.iter_mut().find(|(same, _)| *same == cards.with(card)) {
                    Some((_, other)) => *other = other.max(rating),
                    None => longer.push((cards.with(card), rating)),
                }
            }
        }
        longer.sort_by(|a, b| b.1.total_cmp(&a.1));
        longer.truncate(beam_width);
        passes = longer;
    }
    passes.into_iter().map(|(cards, rating)| (Move::Pass(cards), rating)).collect()
}

//! The two policies that a search can play by: the tables of `hard` and the networks of `expert`.

use super::determinizer::Determinizer;
use super::networks::questions::{self, NetworkPass, NetworkPlay, next_equal};
use super::tables::policy::{self, LinearPass, LinearPlay};
use super::utility;
use super::world::{Goal, World};
use crate::bots::learning::{Chooser, Decision, Greedy, chances, highest};
use crate::bots::search::BATCH;
use crate::cards::{Card, CardSet, Rng};
use crate::games::Seat;
use crate::games::hearts::{Move, PASSED, Score, View};

pub trait Mind: Sync {
    /// How far, in points, a move's true worth usually lies from its guess.
    const DOUBT: f32;
    /// A level does not try a move that is guessed to lose this much.
    const REACH: f32;
    /// At most how many passes a level tries, besides those for the moon.
    const PASSES: usize;
    /// How many ways to shoot are tried.
    const SHOTS: usize;

    /// The sensible moves, each with its worth in points as guessed without rollouts.
    fn leanings(view: &View, goal: Goal) -> Vec<(Move, f32)>;

    /// A batch of worlds, once the pass is over.
    fn worlds(determinizer: &Determinizer<'_>, rng: &mut Rng) -> Vec<World>;

    fn pass(world: &World, seat: Seat) -> CardSet;

    fn card(world: &World) -> Card;

    fn utility(view: &View, score: &Score) -> f32;
}

fn aiming(view: &View, goal: Goal) -> World {
    let mut world = World::seen_in(view);
    world.goals[view.seat] = goal;
    world
}

/// Builds passes a card at a time, keeping the best few. `extend` rates each next card, given the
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
        longer.truncate(16);
        passes = longer;
    }
    passes.into_iter().map(|(cards, rating)| (Move::Pass(cards), rating))
}

pub struct Tables;

impl Mind for Tables {
    const DOUBT: f32 = 0.6;
    const REACH: f32 = f32::INFINITY;
    const PASSES: usize = usize::MAX;
    const SHOTS: usize = 2;

    fn leanings(view: &View, goal: Goal) -> Vec<(Move, f32)> {
        /// The points that one unit of the tables' score usually stands for.
        const POINTS_A_UNIT: f32 = 0.06;
        let (tables, world) = (&*policy::TRAINED, aiming(view, goal));
        if view.is_passing() {
            let chance_of_each = |cards, so_far: f32| {
                let give =
                    LinearPass { hand: view.hand - cards, ..LinearPass::new(&world, view.seat) };
                let softened = chances(give.options().map(|card| 0.5 * tables.score(&give, card)));
                give.options()
                    .zip(softened.iter().map(|it| so_far * it + f32::MIN_POSITIVE))
                    .collect()
            };
            let passes = best_passes(1.0, chance_of_each, |a, b| a + b);
            return passes
                .map(|(made, chance)| (made, POINTS_A_UNIT * libm::logf(chance)))
                .collect();
        }
        let mut ranking = tables.ranking(&LinearPlay::new(&view.public, view.hand, goal));
        let mut kinds = CardSet::EMPTY;
        ranking.retain(|&(card, _)| {
            let kind = highest_equal(view, card);
            let is_new = !kinds.contains(kind);
            kinds = kinds.with(kind);
            is_new
        });
        ranking.into_iter().map(|(card, score)| (Move::Play(card), POINTS_A_UNIT * score)).collect()
    }

    fn worlds(determinizer: &Determinizer<'_>, rng: &mut Rng) -> Vec<World> {
        determinizer.likely(BATCH, rng)
    }

    fn pass(world: &World, seat: Seat) -> CardSet {
        LinearPass::new(world, seat).choose_three(&mut Greedy(&policy::TRAINED))
    }

    #[inline]
    fn card(world: &World) -> Card {
        Greedy(&policy::TRAINED).choose(&LinearPlay::new(&world.public, world.hand(), world.goal()))
    }

    fn utility(view: &View, score: &Score) -> f32 {
        utility::with_bonus(view, score)
    }
}

/// The highest of the playable cards that are as good as this one.
pub fn highest_equal(view: &View, card: Card) -> Card {
    next_equal(&view.public, view.playable(), card).map_or(card, |next| highest_equal(view, next))
}

pub struct Expert;

impl Mind for Expert {
    const DOUBT: f32 = 0.8;
    const REACH: f32 = 2.5;
    /// Rollouts are too noisy to improve on the network's pass.
    const PASSES: usize = 1;
    const SHOTS: usize = 1;

    fn leanings(view: &View, goal: Goal) -> Vec<(Move, f32)> {
        let (networks, world) = (&*questions::TRAINED, aiming(view, goal));
        if view.is_passing() {
            let cost_of_each = |chosen, so_far: f32| {
                let scores = networks.scores(&NetworkPass::new(&world, view.seat).after(chosen));
                let best = highest(&scores).1;
                scores.iter().map(|&(card, score)| (card, so_far + score - best)).collect()
            };
            return best_passes(0.0, cost_of_each, f32::max).collect();
        }
        let scores = networks.scores(&NetworkPlay::new(&world));
        scores.iter().map(|&(card, score)| (Move::Play(card), score)).collect()
    }

    fn worlds(determinizer: &Determinizer<'_>, rng: &mut Rng) -> Vec<World> {
        (0..BATCH).map(|_| determinizer.read(rng)).collect()
    }

    fn pass(world: &World, seat: Seat) -> CardSet {
        NetworkPass::new(world, seat).finish(&questions::TRAINED)
    }

    #[inline]
    fn card(world: &World) -> Card {
        questions::TRAINED.best(&NetworkPlay::new(world))
    }

    fn utility(view: &View, score: &Score) -> f32 {
        utility::by_chance(view, score)
    }
}

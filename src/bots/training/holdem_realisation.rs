//! Fits what a flop is worth. The first round is solved, flops are solved between the ranges that it
//! leaves, and the model is fitted to them by ridge regression; then all again with the better model.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::holdem_book::{self, Point};
use super::holdem_equities;
use crate::bots::holdem::postflop::heads_up;
use crate::bots::holdem::preflop::book::Chapter;
use crate::bots::holdem::preflop::features::{FEATURES, Setting, TERMS, features, layout_hash};
use crate::bots::holdem::preflop::realisation::{Flops, MEETINGS, Realisation};
use crate::bots::holdem::strategy::{Branch, Strategy};
use crate::bots::weight_file;
use crate::cards::{CardSet, derive_seed, seeded_rng, shuffled};
use crate::games::Seat;
use crate::games::holdem::{MOST_SEATS, Move, Street};
use crate::poker::{Holding, StartingHand};

/// The ends of the first round that are tried in each round of fitting. The first round has only
/// equity to go by, so its ranges are used once and forgotten.
const ENDS: [usize; 8] = [10, 30, 40, 60, 80, 100, 110, 120];
const ITERATIONS_BEFORE_THE_FLOP: usize = 150;
const ITERATIONS_ON_THE_FLOP: usize = 60;
/// In big blinds.
const DEPTHS: [i64; 5] = [15, 28, 55, 100, 200];
/// Per unit of the samples' weight.
const RIDGE: f64 = 3e-6;
const UNKNOWNS: usize = TERMS * FEATURES;

/// The normal equations: a row for each unknown, with its right-hand side last.
#[derive(Clone)]
struct Equations {
    rows: Vec<Vec<f64>>,
    weight: f64,
}

impl Equations {
    fn new() -> Self {
        Self { rows: vec![vec![0.0; UNKNOWNS + 1]; UNKNOWNS], weight: 0.0 }
    }

    fn add(&mut self, samples: &[Sample]) {
        self.weight += samples.iter().map(|it| it.weight).sum::<f64>();
        self.rows.par_iter_mut().enumerate().for_each(|(at, row)| {
            for Sample { inputs, gain, weight } in samples {
                let scale = weight * inputs[at];
                row.iter_mut().zip(inputs).for_each(|(cell, input)| *cell += scale * input);
                row[UNKNOWNS] += scale * gain;
            }
        });
    }

    /// By Gauss-Jordan elimination. The ridge makes every pivot positive.
    fn solve(mut self) -> Vec<f32> {
        (0..UNKNOWNS).for_each(|at| self.rows[at][at] += RIDGE * self.weight);
        for at in 0..UNKNOWNS {
            let pivot = self.rows[at].clone();
            for (_, row) in self.rows.iter_mut().enumerate().filter(|it| it.0 != at) {
                let scale = row[at] / pivot[at];
                row.iter_mut().zip(&pivot).for_each(|(cell, it)| *cell -= scale * it);
            }
        }
        self.rows.iter().enumerate().map(|(at, row)| (row[UNKNOWNS] / row[at]) as f32).collect()
    }
}

/// One starting hand against one range.
struct Sample {
    inputs: Vec<f64>,
    /// Of the hand in position, in pots.
    gain: f64,
    weight: f64,
}

/// A move's chances, with some of every hand that nearly makes it. A hand that a range lacks
/// altogether surprises the rival, and is worth more than it would be in the range. A fit to such
/// values takes that hand up and drops another, and the next fit changes them back.
fn softened(
    Point { public, ranges, .. }: &Point,
    strategy: &Strategy,
    branch: &Branch,
) -> Vec<f32> {
    /// The greatest share of a softmax of the values, and its temperature in pots.
    const SOFT: f32 = 0.45;
    const TEMPERATURE: f32 = 0.025;
    /// Of a range: more new hands would make it a weaker range, against which other values hold.
    const MOST_NEW: f32 = 0.1;

    let temperature = TEMPERATURE * public.pot as f32 / public.big_blind as f32;
    let soft = |hand: usize| {
        let odds =
            |other: &Branch| libm::expf((other.values[hand] - branch.values[hand]) / temperature);
        1.0 / strategy.branches.iter().map(odds).sum::<f32>()
    };
    let range = &ranges[public.to_move().unwrap_or(0)];
    let mass = |chance: &dyn Fn(usize) -> f32| {
        StartingHand::all()
            .map(|it| it.combos() as f32 * range[it.index()] * chance(it.index()))
            .sum::<f32>()
    };
    let new = mass(&|it| (soft(it) - branch.chances[it]).max(0.0));
    let share = SOFT.min(MOST_NEW * mass(&|it| branch.chances[it]) / new);
    (0..StartingHand::COUNT)
        .map(|it| (1.0 - share) * branch.chances[it] + share * soft(it))
        .collect()
}

/// Where two seats see a flop with chips behind, and how much each counts.
fn ends(flops: &Flops) -> Vec<(Point, f32)> {
    let chapters =
        DEPTHS.map(|depth| [2, MOST_SEATS].map(|seats| Chapter { seats, has_ante: false, depth }));
    let ends_of = |chapter: &Chapter| {
        let mut opening = chapter.opening();
        while let Some(seat) = opening.to_move().filter(|_| opening.live().count() > 6) {
            opening.apply(seat, Move::Fold);
        }
        let solution = holdem_book::solve(flops, opening, ITERATIONS_BEFORE_THE_FLOP);
        let points = holdem_book::points(&solution, opening, 1e-4, softened).into_iter();
        let ends =
            points.filter(|it| it.public.street == Street::Flop && it.public.live().count() == 2);
        // Large pots are rare, and count for much.
        let ends = Vec::from_iter(ends.map(|it| (libm::cbrtf(it.chance), it)));
        let total: f32 = ends.iter().map(|it| it.0).sum();
        let share = if chapter.seats == 2 { 1.0 } else { 3.0 }
            * if chapter.depth == 100 { 3.0 } else { 1.0 };
        Vec::from_iter(ends.into_iter().map(|(weight, point)| (point, share * weight / total)))
    };
    chapters.as_flattened().par_iter().flat_map(ends_of).collect()
}

/// The flops of one shuffled pack, in which each card comes about once.
fn samples(model: &Realisation, Point { public, ranges, .. }: &Point, seed: u64) -> Vec<Sample> {
    /// What a hand from outside a range counts for.
    const OUTSIDE: f32 = 0.15;

    let seats = heads_up::seats(public);
    let stands_for =
        |holding: Holding| if StartingHand::of(holding.cards()).combos() == 12 { 3 } else { 1 };
    let weight = |seat: Seat, holding: Holding| {
        stands_for(holding) as f32 * ranges[seat][StartingHand::of(holding.cards()).index()]
    };
    let mut sums = [[(0.0, 0.0); StartingHand::COUNT]; 2];
    let rng = &mut seeded_rng(seed);
    for flop in shuffled(CardSet::DECK, rng).chunks_exact(3).map(CardSet::from) {
        // A third of the offsuit holdings stand for all, which makes a solve twice as fast.
        let is_kept = |holding: &Holding| {
            !holding.cards().overlaps(flop) && rng.random_ratio(1, stands_for(*holding))
        };
        let kept = Vec::from_iter(Holding::all().filter(is_kept));
        let free = kept.iter().copied();
        let ranges = [0, 1].map(|it| {
            Vec::from_iter(free.clone().map(|holding| (holding, weight(seats[it], holding))))
        });
        let gains = heads_up::gains(public, flop, ranges, ITERATIONS_ON_THE_FLOP);
        for (sums, gains) in sums.iter_mut().zip(gains) {
            for (holding, gain) in free.clone().zip(gains) {
                let sum = &mut sums[StartingHand::of(holding.cards()).index()];
                *sum = (sum.0 + gain, sum.1 + 1.0);
            }
        }
    }

    let terms = Setting::of(public, seats).terms().map(f64::from);
    let sample = |player: usize, own: StartingHand| {
        let mut mean = [0.0; FEATURES];
        let mut total = 0.0;
        for other in StartingHand::all() {
            let weight = f64::from(
                ranges[seats[1 - player]][other.index()] * MEETINGS[own.index()][other.index()],
            );
            let hands = if player == 1 { [own, other] } else { [other, own] };
            let features = features(hands, model.equity(hands[0], hands[1]));
            mean.iter_mut().zip(features).for_each(|(sum, it)| *sum += weight * f64::from(it));
            total += weight;
        }
        let (sum, count) = sums[player][own.index()];
        Sample {
            inputs: terms.iter().flat_map(|term| mean.map(|it| term * it / total)).collect(),
            gain: f64::from(if player == 1 { sum } else { -sum } / count),
            weight: f64::from(OUTSIDE + ranges[seats[player]][own.index()].sqrt()),
        }
    };
    (0..2)
        .flat_map(|player| StartingHand::all().map(move |own| (player, own)))
        .map(|it| sample(it.0, it.1))
        .collect()
}

pub fn realisation(progress: impl Fn(usize) + Sync) -> Vec<u8> {
    let equities = holdem_equities::heads_up();
    let mut model =
        Realisation { equities, crowds: Vec::new(), weights: vec![vec![0.0; FEATURES]; TERMS] };
    model.crowds = holdem_equities::crowds(&model);
    let mut equations = Equations::new();
    for (round, count) in (0..).zip(ENDS) {
        let ends = ends(&Flops::new(model.clone()));
        let try_one = |number: usize| {
            let seed = derive_seed(round, number as u64);
            let end = ends
                .choose_weighted(&mut seeded_rng(!seed), |it| it.1)
                .expect("some flops are seen");
            let samples = samples(&model, &end.0, seed);
            progress(ENDS.iter().sum());
            samples
        };
        let found: Vec<_> = (0..count).into_par_iter().with_max_len(1).map(try_one).collect();
        if round == 1 {
            equations = Equations::new();
        }
        found.iter().for_each(|samples| equations.add(samples));
        model.weights = equations.clone().solve().chunks(FEATURES).map(Vec::from).collect();
    }
    let bytes = postcard::to_stdvec(&model).expect("plain data can be encoded");
    weight_file::seal(&bytes, layout_hash())
}

//! Scoring options with trained tables.

pub mod training;

use arrayvec::ArrayVec;
use rand::RngExt;

use super::{MOST_OPTIONS, Tally};
use crate::cards::Rng;

/// Weights are stored as little-endian `i16`, in units of this fraction.
const SCALE: f32 = 1024.0;

/// All of a policy's tables, end to end.
#[derive(Clone, Debug)]
pub struct Weights(pub(super) Vec<f32>);

impl Weights {
    pub fn zeros(count: usize) -> Self {
        Self(vec![0.0; count])
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| f32::from(i16::from_le_bytes(pair)) / SCALE)
                .collect(),
        )
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
    }

    #[inline]
    pub fn score<D: Decision>(&self, decision: &D, option: D::Option) -> f32 {
        let mut sum = Sum { weights: &self.0, total: 0.0 };
        decision.describe(option, &mut sum);
        sum.total
    }

    /// Every option with its score, best first.
    pub fn ranking<D: Decision>(&self, decision: &D) -> Vec<(D::Option, f32)> {
        let mut scored: Vec<_> =
            decision.options().map(|option| (option, self.score(decision, option))).collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        scored
    }
}

/// A choice that tables can score.
pub trait Decision {
    type Option: Copy;

    /// Never empty.
    fn options(&self) -> impl Iterator<Item = Self::Option>;

    /// Names the cells whose sum is the option's score.
    fn describe(&self, option: Self::Option, tally: &mut impl Tally);
}

struct Sum<'a> {
    weights: &'a [f32],
    total: f32,
}

impl Tally for Sum<'_> {
    #[inline]
    fn add(&mut self, cell: usize, amount: f32) {
        self.total += self.weights[cell] * amount;
    }
}

/// Whoever makes a policy's choices: its best guess in play, a draw by lot in training.
pub trait Chooser {
    fn choose<D: Decision>(&mut self, decision: &D) -> D::Option;
}

/// Takes the option with the highest score.
#[derive(Clone, Copy)]
pub struct Greedy<'a>(pub &'a Weights);

impl Chooser for Greedy<'_> {
    #[inline]
    fn choose<D: Decision>(&mut self, decision: &D) -> D::Option {
        let scored = decision.options().map(|option| (option, self.0.score(decision, option)));
        let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.expect("a decision has options").0
    }
}

/// The softmax of scores.
pub fn chances(scores: impl Iterator<Item = f32>) -> ArrayVec<f32, MOST_OPTIONS> {
    let mut chances: ArrayVec<f32, MOST_OPTIONS> = scores.collect();
    let top = chances.iter().copied().fold(f32::MIN, f32::max);
    chances.iter_mut().for_each(|score| *score = libm::expf(*score - top));
    let sum: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= sum);
    chances
}

/// The place of one of these chances, drawn by lot.
pub fn draw(chances: &[f32], rng: &mut Rng) -> usize {
    let mut lot: f32 = rng.random();
    let drawn = chances.iter().position(|chance| {
        lot -= chance;
        lot < 0.0
    });
    drawn.unwrap_or(chances.len() - 1)
}

//! Scoring options with trained tables.

use arrayvec::ArrayVec;

/// No decision has more options: at most a card of the pack each.
const MOST_OPTIONS: usize = 52;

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

/// Receives the cells of an option: to add them up, or to learn from them.
pub trait Tally {
    fn add(&mut self, cell: usize, amount: f32);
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

/// Lays tables out one after another, in the order in which they are named.
///
/// A table's shape is its `(value, size)` pairs; values past the end share the last place.
pub struct Cells<'a, T> {
    tally: &'a mut T,
    next: usize,
    end: usize,
}

impl<'a, T: Tally> Cells<'a, T> {
    #[inline]
    pub fn within(section: std::ops::Range<usize>, tally: &'a mut T) -> Self {
        Self { tally, next: section.start, end: section.end }
    }

    #[inline(always)]
    pub fn pick<const N: usize>(&mut self, facts: [(usize, usize); N]) {
        self.weigh(facts, 1.0);
    }

    /// A cell that counts in proportion to an amount.
    #[inline(always)]
    pub fn weigh<const N: usize>(&mut self, facts: [(usize, usize); N], amount: f32) {
        let (mut cell, mut cells) = (0, 1);
        for (value, size) in facts {
            cell = cell * size + value.min(size - 1);
            cells *= size;
        }
        self.tally.add(self.next + cell, amount);
        self.next += cells;
        debug_assert!(self.next <= self.end, "tables run to {}, past {}", self.next, self.end);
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

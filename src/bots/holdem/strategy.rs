//! What a solver or the book says of a decision, for every holding at once.

use std::sync::{Arc, LazyLock};

use crate::games::holdem::Move;
use crate::poker::{Holding, StartingHand};

/// Where each holding stands in a solver's vectors. Holdings that it does not tell apart share a row.
#[derive(Clone, Debug)]
pub struct Rows(Arc<[Option<u16>]>);

impl Rows {
    pub fn from_fn(row: impl Fn(Holding) -> Option<usize>) -> Self {
        Self(Holding::all().map(|it| row(it).map(|row| row as u16)).collect())
    }

    pub fn of_starting_hands() -> Self {
        static ROWS: LazyLock<Rows> =
            LazyLock::new(|| Rows::from_fn(|it| Some(StartingHand::of(it.cards()).index())));
        ROWS.clone()
    }

    pub fn of(&self, holding: Holding) -> Option<usize> {
        self.0[holding.index()].map(usize::from)
    }
}

/// One move of a decision.
#[derive(Clone, Debug)]
pub struct Branch {
    pub made: Move,
    /// By row.
    pub chances: Vec<f32>,
    /// By row, in big blinds: what the seat's stack is expected to gain from here on. A fold has 0.
    pub values: Vec<f32>,
    /// The chance that every rival then folds.
    pub all_fold: f32,
}

impl Branch {
    /// For two moves that the stacks or the rules make one.
    pub fn absorb(&mut self, other: &Self) {
        self.chances.iter_mut().zip(&other.chances).for_each(|(it, more)| *it += more);
        self.values.iter_mut().zip(&other.values).for_each(|(it, &other)| *it = it.max(other));
    }
}

#[derive(Clone, Debug)]
pub struct Strategy {
    pub rows: Rows,
    pub branches: Vec<Branch>,
}

impl Strategy {
    /// A move that is made less often is taken for what is left of the solver's first guesses.
    const RAREST: f32 = 0.04;

    /// The chances need not yet add up to 1.
    pub fn new(rows: Rows, mut branches: Vec<Branch>) -> Self {
        for row in 0..branches[0].chances.len() {
            let sum = |branches: &[Branch]| branches.iter().map(|it| it.chances[row]).sum::<f32>();
            let rarest = Self::RAREST * sum(&branches);
            for branch in branches.iter_mut().filter(|it| it.chances[row] < rarest) {
                branch.chances[row] = 0.0;
            }
            let sum = sum(&branches).max(f32::MIN_POSITIVE);
            branches.iter_mut().for_each(|it| it.chances[row] /= sum);
        }
        Self { rows, branches }
    }

    pub fn branch(&self, made: Move) -> Option<&Branch> {
        self.branches.iter().find(|it| it.made == made)
    }

    /// `None` for a holding that was left out of the solve.
    pub fn chance(&self, branch: &Branch, holding: Holding) -> Option<f32> {
        self.rows.of(holding).map(|row| branch.chances[row])
    }
}

/// The decisions of a solved tree, by the moves from its root. It holds only those at which the
/// seat had all of its usual moves.
#[derive(Clone, Debug, Default)]
pub struct Solution(Vec<(Vec<Move>, Arc<Strategy>)>);

impl Solution {
    pub fn add(&mut self, line: Vec<Move>, strategy: Strategy) {
        self.0.push((line, Arc::new(strategy)));
    }

    pub fn retain(&mut self, is_wanted: impl Fn(&[Move]) -> bool) {
        self.0.retain(|it| is_wanted(&it.0));
        self.0.shrink_to_fit();
    }

    pub fn after(&self, line: &[Move]) -> Option<Arc<Strategy>> {
        self.0.iter().find(|it| it.0 == line).map(|it| it.1.clone())
    }
}

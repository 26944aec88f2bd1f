//! What a seat may hold, as anybody who has watched the betting can tell.

use std::ops::Index;

use crate::cards::CardSet;
use crate::poker::Holding;

/// A weight for each holding. The greatest is 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(Vec<f32>);

impl Index<Holding> for Weights {
    type Output = f32;

    fn index(&self, holding: Holding) -> &f32 {
        &self.0[holding.index()]
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self::from_fn(|_| 1.0)
    }
}

impl Weights {
    /// If nothing has any weight, all holdings are alike.
    pub fn from_fn(weight: impl FnMut(Holding) -> f32) -> Self {
        let mut weights = Vec::from_iter(Holding::all().map(weight));
        let most = weights.iter().copied().fold(0.0, f32::max);
        weights.iter_mut().for_each(|it| *it = if most > 0.0 { *it / most } else { 1.0 });
        Self(weights)
    }

    /// Bayes' rule, for something that each holding does with a chance.
    pub fn given(&self, chance: impl Fn(Holding) -> f32) -> Self {
        Self::from_fn(|it| if self[it] > 0.0 { self[it] * chance(it) } else { 0.0 })
    }

    /// Every holding that these cards allow keeps some weight, so that a range is never dealt away.
    pub fn without(&self, seen: CardSet) -> Self {
        const LEAST: f32 = 1e-9;
        Self::from_fn(|it| if it.cards().overlaps(seen) { 0.0 } else { self[it].max(LEAST) })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Holding, f32)> {
        Holding::all().zip(self.0.iter().copied())
    }

    pub fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    /// The mean of a quantity over the range.
    pub fn mean(&self, of: impl Fn(Holding) -> f32) -> f32 {
        let held = self.iter().filter(|it| it.1 > 0.0);
        held.map(|(holding, weight)| weight * of(holding)).sum::<f32>() / self.total()
    }

    /// Fewer holdings for the same range, by systematic resampling: of those that are far lighter
    /// than most, a few are kept, and carry the weight of the rest.
    pub fn thinned(&self) -> Vec<(Holding, f32)> {
        /// Of a typical weight.
        const LIGHT: f32 = 0.08;
        /// Coprime to the number of holdings, so that the kept ones follow no pattern of suits.
        const STRIDE: usize = 509;

        let least = LIGHT * self.mean(|it| self[it]);
        let all = Vec::from_iter(Holding::all());
        let mut kept = Vec::new();
        let mut carried = least / 2.0;
        for holding in (0..all.len()).map(|step| all[step * STRIDE % all.len()]) {
            if self[holding] >= least {
                kept.push((holding, self[holding]));
                continue;
            }
            carried += self[holding];
            if carried >= least {
                carried -= least;
                kept.push((holding, least));
            }
        }
        kept
    }
}

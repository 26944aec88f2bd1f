//! What both solvers share: discounted counterfactual regret minimisation, with regrets kept above
//! zero (DCFR+, Xu and others, 2022).

/// So that a hand with no regrets makes every move alike.
pub const TINY: f32 = 1e-15;
/// Added to a hand's reach in the average strategy, so that a hand that never gets to a node still
/// has a mix there.
pub const UNREACHED: f32 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub struct Iteration {
    /// Of the regrets so far.
    pub discount: f32,
    /// Of this iteration in the averages.
    pub weight: f32,
}

impl Iteration {
    /// Even a solve that is called off needs one, to have a strategy at all.
    pub fn is_first(self) -> bool {
        self.discount == 0.0
    }
}

pub fn iterations(count: usize) -> impl Iterator<Item = Iteration> {
    (0..count).map(|done| {
        let done = done as f32;
        let age = done * done.sqrt();
        let number = done + 1.0;
        Iteration { discount: age / (age + 1.5), weight: number * number * number }
    })
}

//! A linear model: an option's score is the sum of its features' weights.

use std::ops::Range;

use super::asset::Model;
use super::features::{FeatureEncoder, FeatureSink, Features};

/// The stored whole number that stands for a weight of 1.
pub const ONE: f32 = 1024.0;

#[derive(Clone, Debug)]
pub struct Linear {
    pub(in crate::bots) weights: Vec<f32>,
    /// Where each head's weights lie.
    pub(in crate::bots) heads: Vec<Range<usize>>,
}

impl Model for Linear {
    const FORMAT: &[usize] = &[ONE as usize];

    fn weights_for(features: usize) -> usize {
        features
    }

    fn from_weights(heads: Vec<Vec<i16>>) -> Self {
        let mut model = Self { weights: Vec::new(), heads: Vec::new() };
        for head in heads {
            let start = model.weights.len();
            model.weights.extend(head.into_iter().map(|weight| f32::from(weight) / ONE));
            model.heads.push(start..model.weights.len());
        }
        model
    }
}

impl Linear {
    #[inline]
    pub fn score<C: Features<Self>>(&self, choice: &C, option: C::Option) -> f32 {
        let mut sum = Sum { weights: &self.weights[self.heads[choice.head()].clone()], total: 0.0 };
        choice.encode_option(option, &mut FeatureEncoder::starting_at(0, &mut sum));
        C::SCALE * sum.total
    }

    /// Every option with its score, best first.
    pub fn ranking<C: Features<Self>>(&self, choice: &C) -> Vec<(C::Option, f32)> {
        let mut scored =
            Vec::from_iter(choice.options().map(|option| (option, self.score(choice, option))));
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        scored
    }
}

struct Sum<'a> {
    weights: &'a [f32],
    total: f32,
}

impl FeatureSink for Sum<'_> {
    #[inline]
    fn add(&mut self, feature: usize, value: f32) {
        self.total += self.weights[feature] * value;
    }
}

/// Whoever makes a linear policy's choices: greedily in play, by sampling in training.
pub trait Chooser {
    fn choose<C: Features<Linear>>(&mut self, choice: &C) -> C::Option;
}

/// Takes the option with the highest score.
#[derive(Clone, Copy)]
pub struct Greedy<'a>(pub &'a Linear);

impl Chooser for Greedy<'_> {
    #[inline]
    fn choose<C: Features<Linear>>(&mut self, choice: &C) -> C::Option {
        let scored = choice.options().map(|option| (option, self.0.score(choice, option)));
        let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.expect("a choice has options").0
    }
}

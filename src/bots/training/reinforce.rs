//! Trains a linear policy by REINFORCE, with the mean of several tries as its baseline, and RMSProp.

use rayon::prelude::*;

use super::task::{Trainable, TrainingTask};
use crate::bots::learning::asset::Model;
use crate::bots::learning::linear::ONE;
use crate::bots::learning::{
    Chooser, FeatureEncoder, FeatureSink, Features, Layout, Linear, sample, softmax,
};
use crate::cards::{Rng, derive_seed, seeded_rng};

/// Fixed, so that the weights do not depend on the number of cores.
const CHUNKS: usize = 4;
/// The share of RMSProp's mean square that each step replaces, once the first hundred are over.
const DECAY: f32 = 0.01;
/// Keeps the mean square clear of subnormal numbers, which are slow.
const LEAST_SQUARE: f32 = 1e-9;
/// RMSProp's epsilon. It is large, to keep a feature that is seldom seen from leaping at each sight.
const EPSILON: f32 = 2.0;
/// An option whose gradient is smaller teaches too little to be worth encoding.
const NEGLIGIBLE: f32 = 1e-3;

impl Trainable for Linear {
    type Gradients<'a> = LinearGradients;

    fn train<T: TrainingTask<Model = Self>>(
        task: &T,
        layout: &Layout,
        mut on_step: impl FnMut(),
    ) -> Self {
        let schedule = T::SCHEDULE;
        let mut model =
            Self::from_weights(layout.0.iter().map(|head| vec![0; head.features()]).collect());
        let mut mean_squares = vec![0.0f32; model.weights.len()];
        for step in 0..schedule.steps {
            let left = 1.0 - step as f32 / schedule.steps as f32;
            let chunk = |chunk: usize| {
                let mut rng = seeded_rng(derive_seed(step as u64, chunk as u64));
                // It falls with the learning rate, but only to 15% of what it was.
                let entropy_bonus = schedule.entropy_bonus * (0.15 + 0.85 * left);
                let mut gradients =
                    LinearGradients { sums: vec![0.0; model.weights.len()], entropy_bonus };
                for _ in 0..schedule.episodes_a_step / CHUNKS {
                    task.episode(&model, &mut rng, &mut gradients);
                }
                gradients
            };
            let chunks: Vec<LinearGradients> = (0..CHUNKS).into_par_iter().map(chunk).collect();

            let decay = (1.0 / (step + 1) as f32).max(DECAY);
            for (at, (weight, square)) in
                model.weights.iter_mut().zip(&mut mean_squares).enumerate()
            {
                let gradient: f32 = chunks.iter().map(|chunk| chunk.sums[at]).sum();
                *square += decay * (gradient * gradient + LEAST_SQUARE - *square);
                *weight += schedule.learning_rate * left * gradient / (square.sqrt() + EPSILON);
            }
            on_step();
        }
        model
    }

    fn weights(&self) -> Vec<i16> {
        self.weights.iter().map(|weight| (weight * ONE).round() as i16).collect()
    }
}

/// Of the reward, so that weights move along them.
pub struct LinearGradients {
    sums: Vec<f32>,
    entropy_bonus: f32,
}

impl LinearGradients {
    /// Takes several tries at one position, each with its reward, and makes the choices of those
    /// that did better than the rest likelier.
    pub fn reinforce(&mut self, tries: &[(Trajectory<'_>, f32)]) {
        let baseline = tries.iter().map(|(_, reward)| reward).sum::<f32>() / tries.len() as f32;
        for (trajectory, reward) in tries {
            for term in &trajectory.terms {
                self.sums[term.weight] +=
                    (reward - baseline) * term.likelihood + self.entropy_bonus * term.entropy;
            }
        }
    }

    /// Softmax regression: makes the option that is known to be right likelier.
    pub fn classify<C: Features<Linear, Option: PartialEq>>(
        &mut self,
        model: &Linear,
        choice: &C,
        right: C::Option,
    ) {
        let chances = softmax(choice.options().map(|option| model.score(choice, option)));
        for (option, chance) in choice.options().zip(chances) {
            let gradient = f32::from(u8::from(option == right)) - chance;
            each_weight(model, choice, option, |weight, value| {
                self.sums[weight] += gradient * value
            });
        }
    }
}

/// A weight's part in the gradients of a choice's log-likelihood and of the policy's entropy.
struct Term {
    weight: usize,
    likelihood: f32,
    entropy: f32,
}

/// Samples one seat's choices, and remembers which weights were behind them.
pub struct Trajectory<'a> {
    model: &'a Linear,
    rng: Rng,
    terms: Vec<Term>,
}

impl<'a> Trajectory<'a> {
    pub fn new(model: &'a Linear, seed: u64) -> Self {
        Self { model, rng: seeded_rng(seed), terms: Vec::with_capacity(1024) }
    }
}

impl Chooser for Trajectory<'_> {
    fn choose<C: Features<Linear>>(&mut self, choice: &C) -> C::Option {
        let chances = softmax(choice.options().map(|option| self.model.score(choice, option)));
        let drawn = sample(&chances, &mut self.rng);
        let surprise = |chance: f32| -libm::logf(chance.max(1e-9));
        let entropy: f32 = chances.iter().map(|&chance| chance * surprise(chance)).sum();
        for (index, (option, &chance)) in choice.options().zip(&chances).enumerate() {
            let likelihood = f32::from(u8::from(index == drawn)) - chance;
            if likelihood.abs() > NEGLIGIBLE {
                let entropy = chance * (surprise(chance) - entropy);
                each_weight(self.model, choice, option, |weight, value| {
                    self.terms.push(Term {
                        weight,
                        likelihood: likelihood * value,
                        entropy: entropy * value,
                    });
                });
            }
        }
        choice.options().nth(drawn).expect("one chance for each option")
    }
}

/// Visits the place of each weight that an option uses, with its feature's value.
fn each_weight<C: Features<Linear>>(
    model: &Linear,
    choice: &C,
    option: C::Option,
    visit: impl FnMut(usize, f32),
) {
    struct Visit<F>(F);

    impl<F: FnMut(usize, f32)> FeatureSink for Visit<F> {
        fn add(&mut self, feature: usize, value: f32) {
            self.0(feature, value);
        }
    }

    let first = model.heads[choice.head()].start;
    choice.encode_option(option, &mut FeatureEncoder::starting_at(first, &mut Visit(visit)));
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::bots::learning::{Greedy, Tables};
    use crate::bots::training::task::Hyperparameters;

    /// Three doors, with a prize behind the one that the hint names.
    struct Doors {
        hint: usize,
    }

    impl Features<Linear> for Doors {
        type Option = usize;

        fn options(&self) -> impl Iterator<Item = usize> {
            0..3
        }

        fn encode_option(&self, door: usize, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
            features.one_hot([(self.hint, 3), (door, 3)]);
        }
    }

    struct FollowTheHint;

    impl TrainingTask for FollowTheHint {
        type Model = Linear;
        const SCHEDULE: Hyperparameters =
            Hyperparameters { entropy_bonus: 0.01, ..Hyperparameters::new(30, 64, 0.1) };

        fn episode(&self, weights: &Linear, rng: &mut Rng, gradient: &mut LinearGradients) {
            let doors = Doors { hint: rng.random_range(0..3) };
            gradient.reinforce(&[(); 2].map(|()| {
                let mut trajectory = Trajectory::new(weights, rng.random());
                let prize = if trajectory.choose(&doors) == doors.hint { 1.0 } else { 0.0 };
                (trajectory, prize)
            }));
        }
    }

    #[test]
    fn training_finds_the_rewarded_choice_and_survives_storing() {
        let layout = Layout(vec![Tables::of(&Doors { hint: 0 })]);
        let stored = Linear::from_file(
            &Linear::train(&FollowTheHint, &layout, || ()).to_file(&layout),
            &layout,
        )
        .unwrap();
        assert_eq!([0, 1, 2].map(|hint| Greedy(&stored).choose(&Doors { hint })), [0, 1, 2]);
    }
}

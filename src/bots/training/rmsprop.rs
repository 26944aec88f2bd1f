//! Trains a network by RMSProp, with a warm-up and decoupled weight decay.
//!
//! It is quantisation-aware: scores come from the whole-number network that will play, and the steps are
//! taken on a copy in floats. No sum runs across a vector, so its width cannot change the result.

use rand::RngExt;
use rayon::prelude::*;

use super::backpropagation::{Backward, Floats, NetworkGradients};
use super::task::TrainingTask;
use crate::bots::learning::network::{BIAS, FIRST_ROW, Head, LANE, Lane, OUTPUT, ROW, one};
use crate::bots::learning::{Layout, Network};
use crate::bots::vectors::with_vectors;
use crate::cards::{derive_seed, seeded_rng};

/// Fixed, so that the weights do not depend on the number of cores.
const CHUNKS: usize = 2;

const ZEROS: Lane<f32> = Lane([0.0; LANE]);

/// Over so many steps the learning rate climbs from nothing, while the mean squares are still rough.
const WARM_UP: f32 = 200.0;
/// The share of the mean square that each step replaces, once the first 500 are over.
const DECAY: f32 = 0.002;
/// Keeps the mean square clear of subnormal numbers, which are slow.
const LEAST_SQUARE: f32 = 1e-12;
/// Keeps an embedding that is seldom seen from leaping at each sight.
const EPSILON: f32 = 0.01;

/// The same weights come out on any machine, with any number of cores.
pub fn train<T: TrainingTask>(task: &T, layout: &Layout, mut on_step: impl FnMut()) -> Network {
    let schedule = T::SCHEDULE;
    let mut floats = Vec::from_iter(layout.0.iter().map(|head| FloatHead::random(head.features())));
    let mut network = Network(floats.iter().map(FloatHead::rounded).collect());
    let mut sums: [Vec<Floats>; CHUNKS] =
        std::array::from_fn(|_| floats.iter().map(|it| vec![ZEROS; it.weights.len()]).collect());
    for step in 0..schedule.steps {
        let backward = Vec::from_iter(floats.iter().map(|it| Backward::of(&it.weights)));
        sums.par_iter_mut().enumerate().for_each(|(chunk, sums)| {
            let mut rng = seeded_rng(derive_seed(step as u64, chunk as u64));
            let mut gradients = NetworkGradients { network: &network, backward: &backward, sums };
            for _ in 0..schedule.episodes_a_step / CHUNKS {
                task.episode(&network, &mut rng, &mut gradients);
            }
        });

        let warm_up = ((step + 1) as f32 / WARM_UP).min(1.0);
        let update = RmsPropStep {
            size: schedule.learning_rate * warm_up * (1.0 - step as f32 / schedule.steps as f32),
            weight_decay: schedule.weight_decay,
            decay: (1.0 / (step + 1) as f32).max(DECAY),
        };
        let [first, second] = &mut sums;
        (&mut floats, &mut network.0, first, second)
            .into_par_iter()
            .for_each(|(float, head, first, second)| float.step(update, [first, second], head));
        on_step();
    }
    network
}

#[derive(Clone, Copy)]
struct RmsPropStep {
    size: f32,
    weight_decay: f32,
    /// How much of the mean square of a gradient is replaced.
    decay: f32,
}

/// A head in floats.
struct FloatHead {
    weights: Floats,
    mean_squares: Floats,
}

/// How a lane's weights are kept.
struct Format {
    one: f32,
    /// So that no sum of whole numbers overflows.
    most: f32,
    /// How large they are at first.
    spread: f32,
}

impl Format {
    #[inline(always)]
    fn of(lane: usize) -> Self {
        match lane {
            ..BIAS => Self { one: one::MIDDLE_WEIGHT, most: 1.99, spread: 0.2 },
            BIAS => Self { one: one::MIDDLE, most: 4.0, spread: 0.0 },
            OUTPUT => Self { one: one::OUTPUT_WEIGHT, most: 3.9, spread: 0.2 },
            _ => Self { one: one::ROW, most: 3.9, spread: 0.08 },
        }
    }

    #[inline(always)]
    fn round(&self, weight: f32) -> i16 {
        // Adding this leaves the nearest whole number in the low bits; a cast would not vectorise.
        const SHIFT: f32 = 12_582_912.0;
        (weight * self.one + SHIFT).to_bits() as i16
    }
}

impl FloatHead {
    fn random(features: usize) -> Self {
        let mut rng = seeded_rng(features as u64);
        let lanes = FIRST_ROW + ROW * features;
        let lane = |lane| {
            Lane(std::array::from_fn(|_| Format::of(lane).spread * rng.random_range(-1.0..1.0)))
        };
        Self { weights: (0..lanes).map(lane).collect(), mean_squares: vec![ZEROS; lanes] }
    }

    fn rounded(&self) -> Head {
        let round =
            |(lane, it): (usize, &Lane<f32>)| Lane(it.0.map(|it| Format::of(lane).round(it)));
        Head(self.weights.iter().enumerate().map(round).collect())
    }

    /// Moves each weight by its gradient over its root mean square, and clears the gradients.
    fn step(
        &mut self,
        update: RmsPropStep,
        [first, second]: [&mut Floats; CHUNKS],
        out: &mut Head,
    ) {
        with_vectors(
            #[inline(always)]
            || {
                for lane in 0..self.weights.len() {
                    let mut weights = self.weights[lane];
                    let mut squares = self.mean_squares[lane];
                    let sums = [&mut first[lane], &mut second[lane]];
                    let [first, second] = sums.map(|it| std::mem::replace(it, ZEROS).0);
                    let format = Format::of(lane);
                    let mut rounded = [0; LANE];
                    let weight_decay = if lane < FIRST_ROW { 0.0 } else { update.weight_decay };
                    for at in 0..LANE {
                        let weight = &mut weights.0[at];
                        let square = &mut squares.0[at];
                        let gradient = first[at] + second[at];
                        *square += update.decay * (gradient * gradient + LEAST_SQUARE - *square);
                        *weight -= update.size
                            * (gradient / (square.sqrt() + EPSILON) + weight_decay * *weight);
                        *weight = weight.clamp(-format.most, format.most);
                        rounded[at] = format.round(*weight);
                    }
                    self.weights[lane] = weights;
                    self.mean_squares[lane] = squares;
                    out.0[lane] = Lane(rounded);
                }
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::learning::{FeatureEncoder, FeatureSink, Features, Tables};
    use crate::bots::training::task::Hyperparameters;
    use crate::cards::Rng;

    /// The prize is behind the door that two hints add up to, which no linear model could learn.
    struct Doors([usize; 2]);

    impl Doors {
        fn prize(&self) -> usize {
            (self.0[0] + self.0[1]) % 3
        }
    }

    impl Features for Doors {
        type Option = usize;
        const SCALE: f32 = 2.0;

        fn options(&self) -> impl Iterator<Item = usize> {
            0..3
        }

        fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
            features.one_hot([(self.0[0], 3)]);
            features.weighted([(self.0[1], 3)], 0.5);
        }

        fn encode_option(&self, door: usize, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
            features.one_hot([(door, 3)]);
        }
    }

    struct FindThePrize;

    impl TrainingTask for FindThePrize {
        const SCHEDULE: Hyperparameters = Hyperparameters {
            steps: 800,
            episodes_a_step: 32,
            learning_rate: 0.01,
            weight_decay: 0.01,
        };

        fn episode(&self, _: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
            let doors = Doors([(); 2].map(|()| rng.random_range(0..3)));
            let luck = rng.random_range(-50.0..50.0);
            let worth = |door| (door, luck + if door == doors.prize() { 3.0 } else { 0.0 });
            gradients.regress_advantages(&doors, &[0, 1, 2].map(worth));
        }
    }

    fn layout() -> Layout {
        Layout(vec![Tables::of(&Doors([0, 0]))])
    }

    fn trained(threads: usize) -> Vec<u8> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| train(&FindThePrize, &layout(), || ()).to_file(&layout()))
    }

    #[test]
    fn a_network_learns_what_each_option_is_worth_on_any_number_of_cores_and_survives_storing() {
        let stored = trained(1);
        assert_eq!(stored, trained(3));
        for doors in (0..9).map(|hints| Doors([hints / 3, hints % 3])) {
            let scores = Network::from_file(&stored, &layout()).unwrap().scores(&doors);
            let lead = scores[doors.prize()].1 - scores[(doors.prize() + 1) % 3].1;
            assert!((lead - 3.0).abs() < 0.2, "{scores:?}");
        }
    }
}

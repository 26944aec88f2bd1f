//! Trains networks by gradient descent, on examples that are made afresh at each step.
//!
//! Scores come from the whole-number networks that will play; the steps are taken on a copy in
//! floats. No sum runs across a vector, so its width cannot change the result.

use rand::RngExt;
use rayon::prelude::*;

use super::pupil::{Backward, Floats, Pupil};
use super::{BIAS, FIRST_ROW, LANE, Lane, Network, Networks, OUTPUT, ROW, one};
use crate::bots::vectors::with_vectors;
use crate::cards::{Rng, derive_seed, seeded_rng};

/// Something that networks can be trained to do.
pub trait Syllabus: Sync {
    /// The cells of each network's question.
    const CELLS: &'static [usize];
    const PLAN: Plan;

    /// Plays a deal, and gives what it teaches to the pupil.
    fn lesson(&self, networks: &Networks, rng: &mut Rng, pupil: &mut Pupil<'_>);
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub steps: usize,
    pub lessons_a_step: usize,
    /// The first step's size; it falls in a straight line to nothing.
    pub rate: f32,
    /// How far a row shrinks, beside the step's size, so that noise and unused rows fade.
    pub fading: f32,
}

/// Fixed, so that the weights do not depend on the number of cores.
const CHUNKS: usize = 2;

const ZEROS: Lane<f32> = Lane([0.0; LANE]);

pub fn fit<S: Syllabus>(syllabus: &S, plan: Plan, mut on_step: impl FnMut(&Networks)) -> Networks {
    let mut masters = Vec::from_iter(S::CELLS.iter().map(|&cells| Master::random(cells)));
    let mut networks = Networks(masters.iter().map(Master::rounded).collect());
    let mut slopes: [Vec<Floats>; CHUNKS] =
        std::array::from_fn(|_| masters.iter().map(|it| vec![ZEROS; it.weights.len()]).collect());
    for step in 0..plan.steps {
        let backward = Vec::from_iter(masters.iter().map(|it| Backward::of(&it.weights)));
        slopes.par_iter_mut().enumerate().for_each(|(chunk, slopes)| {
            let mut rng = seeded_rng(derive_seed(step as u64, chunk as u64));
            let mut pupil = Pupil { networks: &networks, backward: &backward, slopes };
            for _ in 0..plan.lessons_a_step / CHUNKS {
                syllabus.lesson(&networks, &mut rng, &mut pupil);
            }
        });
        let warmth = ((step + 1) as f32 / 200.0).min(1.0);
        let stride = Stride {
            size: plan.rate * warmth * (1.0 - step as f32 / plan.steps as f32),
            fading: plan.fading,
            forgetting: (1.0 / (step + 1) as f32).max(0.002),
        };
        let [first, second] = &mut slopes;
        (&mut masters, &mut networks.0, first, second).into_par_iter().for_each(
            |(master, network, first, second)| master.step(stride, [first, second], network),
        );
        on_step(&networks);
    }
    networks
}

#[derive(Clone, Copy)]
struct Stride {
    size: f32,
    fading: f32,
    /// How much of the usual square of a slope is replaced.
    forgetting: f32,
}

/// A network in floats.
struct Master {
    weights: Floats,
    usual_squares: Floats,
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

impl Master {
    fn random(cells: usize) -> Self {
        let (mut rng, lanes) = (seeded_rng(cells as u64), FIRST_ROW + ROW * cells);
        let lane = |lane| {
            Lane(std::array::from_fn(|_| Format::of(lane).spread * rng.random_range(-1.0..1.0)))
        };
        Self { weights: (0..lanes).map(lane).collect(), usual_squares: vec![ZEROS; lanes] }
    }

    fn rounded(&self) -> Network {
        let round =
            |(lane, it): (usize, &Lane<f32>)| Lane(it.0.map(|it| Format::of(lane).round(it)));
        Network(self.weights.iter().enumerate().map(round).collect())
    }

    /// Moves each weight by its slope over its usual slope, and clears the slopes.
    fn step(&mut self, stride: Stride, [first, second]: [&mut Floats; CHUNKS], out: &mut Network) {
        with_vectors(
            #[inline(always)]
            || {
                for lane in 0..self.weights.len() {
                    let (mut weights, mut squares) = (self.weights[lane], self.usual_squares[lane]);
                    let slopes = [&mut first[lane], &mut second[lane]];
                    let [first, second] = slopes.map(|it| std::mem::replace(it, ZEROS).0);
                    let (format, mut rounded) = (Format::of(lane), [0; LANE]);
                    let fading = if lane < FIRST_ROW { 0.0 } else { stride.fading };
                    for at in 0..LANE {
                        let (weight, square) = (&mut weights.0[at], &mut squares.0[at]);
                        let slope = first[at] + second[at];
                        // The floor keeps clear of subnormal numbers, which are slow.
                        *square += stride.forgetting * (slope * slope + 1e-12 - *square);
                        // What is added keeps a row that is seldom seen from leaping at each sight.
                        *weight -=
                            stride.size * (slope / (square.sqrt() + 0.01) + fading * *weight);
                        *weight = weight.clamp(-format.most, format.most);
                        rounded[at] = format.round(*weight);
                    }
                    (self.weights[lane], self.usual_squares[lane]) = (weights, squares);
                    out.0[lane] = Lane(rounded);
                }
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::learning::{Cells, Question, Tally};

    /// The prize is behind the door that two hints add up to, which no sum of tables could learn.
    struct Doors([usize; 2]);

    impl Doors {
        fn prize(&self) -> usize {
            (self.0[0] + self.0[1]) % 3
        }
    }

    impl Question for Doors {
        type Option = usize;
        const UNIT: f32 = 2.0;

        fn options(&self) -> impl Iterator<Item = usize> {
            0..3
        }

        fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
            cells.pick([(self.0[0], 3)]);
            cells.weigh([(self.0[1], 3)], 0.5);
        }

        fn describe(&self, door: usize, cells: &mut Cells<'_, impl Tally>) {
            cells.pick([(door, 3)]);
        }
    }

    struct FindThePrize;

    impl Syllabus for FindThePrize {
        const CELLS: &'static [usize] = &[9];
        const PLAN: Plan = Plan { steps: 800, lessons_a_step: 32, rate: 0.01, fading: 0.01 };

        fn lesson(&self, _: &Networks, rng: &mut Rng, pupil: &mut Pupil<'_>) {
            let doors = Doors([(); 2].map(|()| rng.random_range(0..3)));
            let luck = rng.random_range(-50.0..50.0);
            let worth = |door| (door, luck + if door == doors.prize() { 3.0 } else { 0.0 });
            pupil.compare(&doors, &[0, 1, 2].map(worth));
        }
    }

    fn trained(threads: usize) -> Vec<u8> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| fit(&FindThePrize, FindThePrize::PLAN, |_| ()).to_bytes())
    }

    #[test]
    fn a_network_learns_what_each_option_is_worth_on_any_number_of_cores_and_survives_storing() {
        let stored = trained(1);
        assert_eq!(stored, trained(3));
        for doors in (0..9).map(|hints| Doors([hints / 3, hints % 3])) {
            let scores = Networks::from_bytes(&stored).scores(&doors);
            let lead = scores[doors.prize()].1 - scores[(doors.prize() + 1) % 3].1;
            assert!((lead - 3.0).abs() < 0.2, "{scores:?}");
        }
    }
}

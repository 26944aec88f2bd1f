//! Trains networks by gradient descent, on examples that are made afresh at each step.
//!
//! Scores come from the whole-number networks that will play; the steps are taken on a copy in
//! floats. No sum runs across a vector, so its width cannot change the result.

use arrayvec::ArrayVec;
use rand::RngExt;
use rayon::prelude::*;

use super::network::{
    BIAS, FIRST_ROW, LANE, Lane, Network, OUTPUT, ROW, TOP_INPUT, TOP_MIDDLE, Trace, WIDTH, one,
    ones,
};
use super::{Cells, MOST_OPTIONS, Networks, Question, Tally, chances, highest};
use crate::cards::{Dice, derive_seed, dice};
use crate::games::vectors::with_vectors;

/// Something that networks can be trained to do.
pub trait Syllabus: Sync {
    /// The cells of each network's question.
    const CELLS: &'static [usize];
    const PLAN: Plan;

    /// Plays a deal, and gives what it teaches to the pupil.
    fn lesson(&self, networks: &Networks, dice: &mut Dice, pupil: &mut Pupil<'_>);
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

type Floats = Vec<Lane<f32>>;
const ZEROS: Lane<f32> = Lane([0.0; LANE]);

pub fn fit<S: Syllabus>(syllabus: &S, plan: Plan, mut on_step: impl FnMut(&Networks)) -> Networks {
    let mut masters = Vec::from_iter(S::CELLS.iter().map(|&cells| Master::random(cells)));
    let mut networks = Networks(masters.iter().map(Master::rounded).collect());
    let mut slopes: [Vec<Floats>; CHUNKS] =
        std::array::from_fn(|_| masters.iter().map(|it| vec![ZEROS; it.weights.len()]).collect());
    for step in 0..plan.steps {
        let backward = Vec::from_iter(masters.iter().map(Master::backward));
        slopes.par_iter_mut().enumerate().for_each(|(chunk, slopes)| {
            let mut dice = dice(derive_seed(step as u64, chunk as u64));
            let mut pupil = Pupil { networks: &networks, backward: &backward, slopes };
            for _ in 0..plan.lessons_a_step / CHUNKS {
                syllabus.lesson(&networks, &mut dice, &mut pupil);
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

/// The dense layers, laid out for the way back.
struct Backward {
    middle: [[f32; WIDTH]; LANE],
    output: [f32; LANE],
}

impl Master {
    fn random(cells: usize) -> Self {
        let (mut dice, lanes) = (dice(cells as u64), FIRST_ROW + ROW * cells);
        let lane = |lane| {
            Lane(std::array::from_fn(|_| Format::of(lane).spread * dice.random_range(-1.0..1.0)))
        };
        Self { weights: (0..lanes).map(lane).collect(), usual_squares: vec![ZEROS; lanes] }
    }

    fn rounded(&self) -> Network {
        let round =
            |(lane, it): (usize, &Lane<f32>)| Lane(it.0.map(|it| Format::of(lane).round(it)));
        Network(self.weights.iter().enumerate().map(round).collect())
    }

    fn backward(&self) -> Backward {
        let middle = std::array::from_fn(|unit| std::array::from_fn(|at| self.weights[at].0[unit]));
        Backward { middle, output: self.weights[OUTPUT].0 }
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

/// Takes in examples, and adds up how each weight bears on the error.
pub struct Pupil<'a> {
    networks: &'a Networks,
    backward: &'a [Backward],
    slopes: &'a mut [Floats],
}

type Errors = ArrayVec<f32, MOST_OPTIONS>;

impl Pupil<'_> {
    /// The number asked for came to this much.
    pub fn value<Q: Question<Option = ()>>(&mut self, question: &Q, worth: f32) {
        self.learn(question, &[()], |outputs| outputs[0] -= worth / Q::UNIT);
    }

    /// In one world the options came to this much. Only their differences are learned, which leaves
    /// out the luck that they shared.
    pub fn compare<Q: Question>(&mut self, question: &Q, tried: &[(Q::Option, f32)]) {
        if tried.len() < 2 {
            return;
        }
        let options: ArrayVec<_, MOST_OPTIONS> = tried.iter().map(|it| it.0).collect();
        self.learn(question, &options, |outputs| {
            outputs.iter_mut().zip(tried).for_each(|(output, it)| *output -= it.1 / Q::UNIT);
            let shared = outputs.iter().sum::<f32>() / tried.len() as f32;
            outputs.iter_mut().for_each(|error| *error -= shared);
        });
    }

    /// This option was the true one. Scores become the logarithms of chances.
    pub fn reveal<Q: Question<Option: PartialEq>>(&mut self, question: &Q, truth: Q::Option) {
        let options: ArrayVec<_, MOST_OPTIONS> = question.options().collect();
        self.learn(question, &options, |outputs| {
            *outputs = chances(outputs.iter().map(|output| Q::UNIT * output));
            for (chance, &option) in outputs.iter_mut().zip(&options) {
                *chance -= f32::from(option == truth);
            }
        });
    }

    /// `judge` turns the outputs into their errors.
    fn learn<Q: Question>(
        &mut self,
        question: &Q,
        options: &[Q::Option],
        judge: impl FnOnce(&mut Errors),
    ) {
        let (network, backward) = (&self.networks.0[Q::NETWORK], &self.backward[Q::NETWORK]);
        let (head, rows) = self.slopes[Q::NETWORK].split_at_mut(FIRST_ROW);
        let rows = rows.as_chunks_mut().0;
        with_vectors(
            #[inline(always)]
            || {
                let shared = network.situation(question);
                let mut traces = ArrayVec::<Trace, MOST_OPTIONS>::new();
                for &option in options {
                    traces.push(network.run(&shared, question, option));
                }
                let mut errors = traces.iter().map(|trace| trace.output).collect();
                judge(&mut errors);
                let mut all = [0.0; WIDTH];
                for ((trace, &error), &option) in traces.iter().zip(&errors).zip(options) {
                    let slope = backward.spread(trace, error, head);
                    all.iter_mut().zip(slope).for_each(|(sum, slope)| *sum += slope);
                    let mut tally = RowSlopes { rows, slope };
                    question
                        .describe(option, &mut Cells::within(shared.next..usize::MAX, &mut tally));
                }
                question.situation(&mut Cells::within(
                    0..usize::MAX,
                    &mut RowSlopes { rows, slope: all },
                ));
            },
        );
    }
}

impl Backward {
    /// Adds an error's slopes to those of the dense layers, and gives those of the sum of rows.
    #[inline(always)]
    fn spread(&self, trace: &Trace, error: f32, head: &mut [Lane<f32>]) -> [f32; WIDTH] {
        let (head, mut middle) = (&mut head[..FIRST_ROW], [0.0; LANE]);
        for (at, slope) in middle.iter_mut().enumerate() {
            let unit = trace.middle[at];
            *slope = if 0 < unit && unit < TOP_MIDDLE { error * self.output[at] } else { 0.0 };
        }
        add_times(&mut head[OUTPUT].0, &trace.middle.map(f32::from), error / one::MIDDLE);
        add_times(&mut head[BIAS].0, &middle, 1.0);
        for input in ones(trace.live) {
            add_times(&mut head[input].0, &middle, f32::from(trace.inputs[input]) / one::INPUT);
        }
        let mut inputs = [0.0; WIDTH];
        for (weights, &slope) in self.middle.iter().zip(&middle) {
            if slope != 0.0 {
                add_times(&mut inputs, weights, slope);
            }
        }
        for (slope, &input) in inputs.iter_mut().zip(&trace.inputs) {
            *slope = if 0 < input && input < TOP_INPUT { *slope } else { 0.0 };
        }
        inputs
    }
}

#[inline(always)]
fn add_times<const N: usize>(sums: &mut [f32; N], numbers: &[f32; N], factor: f32) {
    // Worked on a copy, which the compiler knows to overlap nothing.
    let (mut new, numbers) = (*sums, *numbers);
    for at in 0..N {
        new[at] += numbers[at] * factor;
    }
    *sums = new;
}

struct RowSlopes<'a> {
    rows: &'a mut [[Lane<f32>; ROW]],
    slope: [f32; WIDTH],
}

impl Tally for RowSlopes<'_> {
    #[inline(always)]
    fn add(&mut self, cell: usize, amount: f32) {
        for (Lane(sums), slope) in self.rows[cell].iter_mut().zip(self.slope.as_chunks().0) {
            add_times(sums, slope, amount);
        }
    }
}

/// The best option, then others to try beside it. One that trails by `reach` is tried about a third
/// of the time, and every one now and then.
pub fn worth_trying<Option: Copy + PartialEq>(
    scores: &[(Option, f32)],
    reach: f32,
    dice: &mut Dice,
) -> ArrayVec<Option, MOST_OPTIONS> {
    let (best, top) = highest(scores);
    let seldom = 0.3 / scores.len() as f32;
    let is_tried = |&&(option, score): &&(Option, f32)| {
        option != best && dice.random::<f32>() < libm::expf((score - top) / reach) + seldom
    };
    [best].into_iter().chain(scores.iter().filter(is_tried).map(|it| it.0)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The prize is behind the door that two hints add up to, which no sum of tables could learn.
    struct Doors([usize; 2]);

    impl Doors {
        fn prize(&self) -> usize {
            (self.0[0] + self.0[1]) % 3
        }
    }

    impl Question for Doors {
        type Option = usize;
        const NETWORK: usize = 0;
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

        fn lesson(&self, _: &Networks, dice: &mut Dice, pupil: &mut Pupil<'_>) {
            let doors = Doors([(); 2].map(|()| dice.random_range(0..3)));
            let luck = dice.random_range(-50.0..50.0);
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

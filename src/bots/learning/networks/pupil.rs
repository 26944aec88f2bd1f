//! What examples teach a network: the slope of the error along each weight.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::{
    BIAS, FIRST_ROW, LANE, Lane, OUTPUT, ROW, TOP_INPUT, TOP_MIDDLE, Trace, WIDTH, one, ones,
};
use crate::bots::learning::{Cells, MOST_OPTIONS, Networks, Question, Tally, chances, highest};
use crate::bots::vectors::with_vectors;
use crate::cards::Rng;

/// A number for each weight of a network.
pub(super) type Floats = Vec<Lane<f32>>;

/// Takes in examples, and adds up how each weight bears on the error.
pub struct Pupil<'a> {
    pub(super) networks: &'a Networks,
    pub(super) backward: &'a [Backward],
    pub(super) slopes: &'a mut [Floats],
}

type Errors = ArrayVec<f32, MOST_OPTIONS>;

impl Pupil<'_> {
    /// The number asked for came to this much. Gives what the network had expected.
    pub fn value<Q: Question<Option = ()>>(&mut self, question: &Q, worth: f32) -> f32 {
        let mut expected = 0.0;
        self.learn(question, &[()], |outputs| {
            expected = Q::UNIT * outputs[0];
            outputs[0] -= worth / Q::UNIT;
        });
        expected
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
        let (network, backward) =
            (&self.networks.0[question.network()], &self.backward[question.network()]);
        let (head, rows) = self.slopes[question.network()].split_at_mut(FIRST_ROW);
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

/// The dense layers, laid out for the way back.
pub(super) struct Backward {
    middle: [[f32; WIDTH]; LANE],
    output: [f32; LANE],
}

impl Backward {
    pub fn of(weights: &Floats) -> Self {
        let middle = std::array::from_fn(|unit| std::array::from_fn(|at| weights[at].0[unit]));
        Self { middle, output: weights[OUTPUT].0 }
    }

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
    rng: &mut Rng,
) -> ArrayVec<Option, MOST_OPTIONS> {
    let (best, top) = highest(scores);
    let seldom = 0.3 / scores.len() as f32;
    let is_tried = |&&(option, score): &&(Option, f32)| {
        option != best && rng.random::<f32>() < libm::expf((score - top) / reach) + seldom
    };
    [best].into_iter().chain(scores.iter().filter(is_tried).map(|it| it.0)).collect()
}

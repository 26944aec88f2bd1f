//! Backpropagation: the gradient of each example's loss along a network's weights.

use arrayvec::ArrayVec;

use crate::bots::learning::features::MOST_OPTIONS;
use crate::bots::learning::network::{
    Activations, BIAS, FIRST_ROW, LANE, Lane, OUTPUT, ROW, TOP_INPUT, TOP_MIDDLE, WIDTH, one, ones,
};
use crate::bots::learning::{FeatureEncoder, FeatureSink, Features, Network, softmax};
use crate::bots::vectors::with_vectors;

/// A number for each weight of a network.
pub(super) type Floats = Vec<Lane<f32>>;

/// Takes in examples, and adds up how each weight bears on the error.
pub struct NetworkGradients<'a> {
    pub(super) network: &'a Network,
    pub(super) backward: &'a [Backward],
    pub(super) sums: &'a mut [Floats],
}

type Errors = ArrayVec<f32, MOST_OPTIONS>;

impl NetworkGradients<'_> {
    /// Squared error: the number asked for came to this much. Gives what the network had expected.
    pub fn regress<C: Features<Option = ()>>(&mut self, choice: &C, worth: f32) -> f32 {
        self.regress_each(choice, |()| worth)[0]
    }

    /// The same, for a choice that asks for several numbers.
    pub fn regress_each<C: Features>(
        &mut self,
        choice: &C,
        worth: impl Fn(C::Option) -> f32,
    ) -> ArrayVec<f32, MOST_OPTIONS> {
        let options: ArrayVec<_, MOST_OPTIONS> = choice.options().collect();
        let mut expected = ArrayVec::new();
        self.learn(choice, &options, |outputs| {
            for (output, &option) in outputs.iter_mut().zip(&options) {
                expected.push(C::SCALE * *output);
                *output -= worth(option) / C::SCALE;
            }
        });
        expected
    }

    /// In one world the options came to this much. Only their differences are learned, which leaves
    /// out the luck that they shared.
    pub fn regress_advantages<C: Features>(&mut self, choice: &C, tried: &[(C::Option, f32)]) {
        if tried.len() < 2 {
            return;
        }
        let options: ArrayVec<_, MOST_OPTIONS> = tried.iter().map(|it| it.0).collect();
        self.learn(choice, &options, |outputs| {
            outputs.iter_mut().zip(tried).for_each(|(output, it)| *output -= it.1 / C::SCALE);
            let shared = outputs.iter().sum::<f32>() / tried.len() as f32;
            outputs.iter_mut().for_each(|error| *error -= shared);
        });
    }

    /// Cross-entropy: this option was the true one. Scores become the logarithms of chances.
    pub fn classify<C: Features<Option: PartialEq>>(&mut self, choice: &C, truth: C::Option) {
        let options: ArrayVec<_, MOST_OPTIONS> = choice.options().collect();
        self.learn(choice, &options, |outputs| {
            *outputs = softmax(outputs.iter().map(|output| C::SCALE * output));
            for (chance, &option) in outputs.iter_mut().zip(&options) {
                *chance -= f32::from(option == truth);
            }
        });
    }

    /// `judge` turns the outputs into their errors.
    fn learn<C: Features>(
        &mut self,
        choice: &C,
        options: &[C::Option],
        judge: impl FnOnce(&mut Errors),
    ) {
        let head = &self.network.0[choice.head()];
        let backward = &self.backward[choice.head()];
        let (dense, rows) = self.sums[choice.head()].split_at_mut(FIRST_ROW);
        let rows = rows.as_chunks_mut().0;
        with_vectors(
            #[inline(always)]
            || {
                let shared = head.encode_state(choice);
                let mut all_activations = ArrayVec::<Activations, MOST_OPTIONS>::new();
                for &option in options {
                    all_activations.push(head.run(&shared, choice, option));
                }
                let mut errors =
                    all_activations.iter().map(|activations| activations.output).collect();
                judge(&mut errors);
                let mut all = [0.0; WIDTH];
                for ((activations, &error), &option) in
                    all_activations.iter().zip(&errors).zip(options)
                {
                    let gradient = backward.spread(activations, error, dense);
                    all.iter_mut().zip(gradient).for_each(|(sum, gradient)| *sum += gradient);
                    let mut sink = EmbeddingGradients { rows, gradient };
                    choice.encode_option(
                        option,
                        &mut FeatureEncoder::starting_at(shared.next, &mut sink),
                    );
                }
                choice.encode_state(&mut FeatureEncoder::starting_at(
                    0,
                    &mut EmbeddingGradients { rows, gradient: all },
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

    /// Adds an error's gradients to those of the dense layers, and gives those of the accumulator.
    #[inline(always)]
    fn spread(
        &self,
        activations: &Activations,
        error: f32,
        dense: &mut [Lane<f32>],
    ) -> [f32; WIDTH] {
        let dense = &mut dense[..FIRST_ROW];
        let mut middle = [0.0; LANE];
        for (at, gradient) in middle.iter_mut().enumerate() {
            let unit = activations.middle[at];
            *gradient = if 0 < unit && unit < TOP_MIDDLE { error * self.output[at] } else { 0.0 };
        }
        add_times(&mut dense[OUTPUT].0, &activations.middle.map(f32::from), error / one::MIDDLE);
        add_times(&mut dense[BIAS].0, &middle, 1.0);
        for input in ones(activations.live) {
            add_times(
                &mut dense[input].0,
                &middle,
                f32::from(activations.inputs[input]) / one::INPUT,
            );
        }
        let mut inputs = [0.0; WIDTH];
        for (weights, &gradient) in self.middle.iter().zip(&middle) {
            if gradient != 0.0 {
                add_times(&mut inputs, weights, gradient);
            }
        }
        for (gradient, &input) in inputs.iter_mut().zip(&activations.inputs) {
            *gradient = if 0 < input && input < TOP_INPUT { *gradient } else { 0.0 };
        }
        inputs
    }
}

#[inline(always)]
fn add_times<const N: usize>(sums: &mut [f32; N], numbers: &[f32; N], factor: f32) {
    // Worked on a copy, which the compiler knows to overlap nothing.
    let mut new = *sums;
    let numbers = *numbers;
    for at in 0..N {
        new[at] += numbers[at] * factor;
    }
    *sums = new;
}

struct EmbeddingGradients<'a> {
    rows: &'a mut [[Lane<f32>; ROW]],
    gradient: [f32; WIDTH],
}

impl FeatureSink for EmbeddingGradients<'_> {
    #[inline(always)]
    fn add(&mut self, feature: usize, value: f32) {
        for (Lane(sums), gradient) in self.rows[feature].iter_mut().zip(self.gradient.as_chunks().0)
        {
            add_times(sums, gradient, value);
        }
    }
}

//! A small quantised network in the manner of NNUE. It counts in whole numbers, so that every machine
//! gets the same score.
//!
//! Each feature has an embedding. Those of the position and of one option are added up in an
//! accumulator, and two dense layers with clipped ReLU turn that into the option's score.

use arrayvec::ArrayVec;

use super::features::{FeatureEncoder, FeatureSink, Features, MOST_OPTIONS};
use super::softmax::highest;
use crate::bots::vectors::with_vectors;

pub const LANE: usize = 32;
/// An embedding's length, in lanes.
pub const ROW: usize = 3;
pub const WIDTH: usize = ROW * LANE;

/// Where each part lies among a head's lanes. The middle layer comes first, a lane for each input.
pub const BIAS: usize = WIDTH;
pub const OUTPUT: usize = BIAS + 1;
pub const FIRST_ROW: usize = OUTPUT + 1;

/// The whole number that stands for 1 in each place.
pub mod one {
    pub const ROW: f32 = 1024.0;
    pub const INPUT: f32 = 8.0 * ROW;
    pub const MIDDLE_WEIGHT: f32 = 16384.0;
    pub const MIDDLE: f32 = INPUT * MIDDLE_WEIGHT / 65536.0;
    pub const OUTPUT_WEIGHT: f32 = 1024.0;
}

/// The most that each layer passes on.
pub const TOP_INPUT: i16 = 4095 << 3;
pub const TOP_MIDDLE: i16 = 16383;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Lane<T>(pub [T; LANE]);

pub type Scores<Option> = ArrayVec<(Option, f32), MOST_OPTIONS>;

/// A head for each kind of choice. They share no weights.
#[derive(Clone, Debug)]
pub struct Network(pub(in crate::bots) Vec<Head>);

#[derive(Clone, Debug)]
pub struct Head(pub Vec<Lane<i16>>);

impl Network {
    /// In the order of the options.
    pub fn scores<C: Features>(&self, choice: &C) -> Scores<C::Option> {
        let head = &self.0[choice.head()];
        with_vectors(
            #[inline(always)]
            || {
                let shared = head.encode_state(choice);
                let mut scores = Scores::new();
                for option in choice.options() {
                    scores.push((option, C::SCALE * head.run(&shared, choice, option).output));
                }
                scores
            },
        )
    }

    /// For a choice that asks for one number.
    pub fn value(&self, choice: &impl Features<Option = ()>) -> f32 {
        self.scores(choice)[0].1
    }

    pub fn best<C: Features>(&self, choice: &C) -> C::Option {
        let mut options = choice.options();
        match (options.next(), options.next()) {
            (Some(only), None) => only,
            _ => highest(&self.scores(choice)).0,
        }
    }
}

/// The embeddings of a position added up, and the feature at which those of its options begin.
pub struct Accumulator {
    sum: Embedding,
    pub next: usize,
}

/// What each layer made of one option.
#[cfg_attr(
    not(any(test, feature = "training")),
    expect(dead_code, reason = "only training looks inside")
)]
pub struct Activations {
    pub inputs: [i16; WIDTH],
    /// A bit for each input above 0. Most are not, and are skipped.
    pub live: u128,
    pub middle: [i16; LANE],
    pub output: f32,
}

impl Head {
    #[inline(always)]
    pub fn encode_state(&self, choice: &impl Features) -> Accumulator {
        let mut rows = EmbeddingSum { rows: self.rows(), sum: [Lane([0; LANE]); ROW] };
        let mut features = FeatureEncoder::starting_at(0, &mut rows);
        choice.encode_state(&mut features);
        Accumulator { next: features.next(), sum: rows.sum }
    }

    #[inline(always)]
    pub fn run<C: Features>(
        &self,
        shared: &Accumulator,
        choice: &C,
        option: C::Option,
    ) -> Activations {
        let mut rows = EmbeddingSum { rows: self.rows(), sum: shared.sum };
        choice.encode_option(option, &mut FeatureEncoder::starting_at(shared.next, &mut rows));
        let mut inputs = [0; WIDTH];
        let mut live = 0;
        for (lane, Lane(sums)) in rows.sum.into_iter().enumerate() {
            let mut bits = 0;
            for at in 0..LANE {
                inputs[lane * LANE + at] = sums[at].clamp(0, TOP_INPUT >> 3) << 3;
                bits |= u32::from(sums[at] > 0) << at;
            }
            live |= u128::from(bits) << (lane * LANE);
        }

        let dense = &self.0[..FIRST_ROW];
        let mut middle = dense[BIAS];
        for input in ones(live) {
            middle = middle.plus(dense[input].times(inputs[input]));
        }
        let Lane(mut middle) = middle;
        let mut output = 0i32;
        for (unit, &weight) in middle.iter_mut().zip(&dense[OUTPUT].0) {
            *unit = (*unit).clamp(0, TOP_MIDDLE);
            output = output.wrapping_add(i32::from(*unit) * i32::from(weight));
        }
        Activations {
            inputs,
            live,
            middle,
            output: output as f32 / (one::MIDDLE * one::OUTPUT_WEIGHT),
        }
    }

    #[inline(always)]
    fn rows(&self) -> &[Embedding] {
        self.0[FIRST_ROW..].as_chunks().0
    }
}

/// The places of the bits that are set.
#[inline(always)]
pub fn ones(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

// Lanes go by value: the compiler uses vectors only where it knows that nothing overlaps.
impl Lane<i16> {
    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        for at in 0..LANE {
            self.0[at] = self.0[at].wrapping_add(other.0[at]);
        }
        self
    }

    /// The high half of each product, which is one instruction on every processor with vectors.
    #[inline(always)]
    fn times(mut self, factor: i16) -> Self {
        for at in 0..LANE {
            self.0[at] = ((i32::from(self.0[at]) * i32::from(factor)) >> 16) as i16;
        }
        self
    }
}

pub type Embedding = [Lane<i16>; ROW];

struct EmbeddingSum<'a> {
    rows: &'a [Embedding],
    sum: Embedding,
}

impl FeatureSink for EmbeddingSum<'_> {
    /// A value lies between −2 and 2.
    #[inline(always)]
    fn add(&mut self, feature: usize, value: f32) {
        #[inline(always)]
        fn weighed(lane: Lane<i16>, value: f32) -> Lane<i16> {
            if value == 1.0 {
                return lane;
            }
            let twice = lane.plus(lane);
            twice.plus(twice).times((value * 16384.0) as i16)
        }
        let [a, b, c] = self.sum;
        let [x, y, z] = self.rows[feature];
        self.sum =
            [a.plus(weighed(x, value)), b.plus(weighed(y, value)), c.plus(weighed(z, value))];
    }
}

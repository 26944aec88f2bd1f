//! Scoring options with a small network, in whole numbers, so that every machine gets the same score.
//!
//! Each cell of a question's tables is a row of numbers. The rows of the position and of one option
//! are added up, and two dense layers turn the sum into that option's score.

pub mod fitting;
pub mod pupil;

use arrayvec::ArrayVec;

use super::{Cells, MOST_OPTIONS, Tally};
use crate::bots::vectors::with_vectors;

const LANE: usize = 32;
/// In lanes.
const ROW: usize = 3;
const WIDTH: usize = ROW * LANE;

/// Where each part lies among a network's lanes. The middle layer comes first, a lane for each input.
const BIAS: usize = WIDTH;
const OUTPUT: usize = BIAS + 1;
const FIRST_ROW: usize = OUTPUT + 1;

/// The whole number that stands for 1 in each place.
mod one {
    pub const ROW: f32 = 1024.0;
    pub const INPUT: f32 = 8.0 * ROW;
    pub const MIDDLE_WEIGHT: f32 = 16384.0;
    pub const MIDDLE: f32 = INPUT * MIDDLE_WEIGHT / 65536.0;
    pub const OUTPUT_WEIGHT: f32 = 1024.0;
}

/// The most that each layer passes on.
const TOP_INPUT: i16 = 4095 << 3;
const TOP_MIDDLE: i16 = 16383;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Lane<T>(pub [T; LANE]);

/// A choice that a network can score.
pub trait Question {
    type Option: Copy;

    /// What an output of 1 stands for: about the usual size of a score.
    const UNIT: f32;

    /// Which of its game's [`Networks`] answers it.
    fn network(&self) -> usize {
        0
    }

    /// Never empty.
    fn options(&self) -> impl Iterator<Item = Self::Option>;

    /// Names the cells that all options share. Mark it `#[inline(always)]`, and the next too.
    fn situation(&self, cells: &mut Cells<'_, impl Tally>);

    fn describe(&self, option: Self::Option, cells: &mut Cells<'_, impl Tally>);
}

pub type Scores<Option> = ArrayVec<(Option, f32), MOST_OPTIONS>;

/// One for each kind of question.
#[derive(Clone, Debug)]
pub struct Networks(Vec<Network>);

#[derive(Clone, Debug)]
struct Network(pub Vec<Lane<i16>>);

impl Networks {
    /// Each network is its number of lanes and then the lanes, all in little-endian `i16`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut all = Vec::new();
        while let Some(lanes) = numbers.next() {
            let lane = |_| Lane(std::array::from_fn(|_| numbers.next().unwrap_or(0)));
            all.push(Network((0..lanes).map(lane).collect()));
        }
        Self(all)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.0.iter().flat_map(|Network(lanes)| {
            [lanes.len() as i16].into_iter().chain(lanes.iter().flat_map(|lane| lane.0))
        });
        numbers.flat_map(i16::to_le_bytes).collect()
    }

    /// In the order of the options.
    pub fn scores<Q: Question>(&self, question: &Q) -> Scores<Q::Option> {
        let network = &self.0[question.network()];
        with_vectors(
            #[inline(always)]
            || {
                let (shared, mut scores) = (network.situation(question), Scores::new());
                for option in question.options() {
                    scores.push((option, Q::UNIT * network.run(&shared, question, option).output));
                }
                scores
            },
        )
    }

    /// For a question that asks for one number.
    pub fn value(&self, question: &impl Question<Option = ()>) -> f32 {
        self.scores(question)[0].1
    }

    pub fn best<Q: Question>(&self, question: &Q) -> Q::Option {
        let mut options = question.options();
        match (options.next(), options.next()) {
            (Some(only), None) => only,
            _ => highest(&self.scores(question)).0,
        }
    }
}

/// Of equal scores, the first.
pub fn highest<Option: Copy>(scores: &[(Option, f32)]) -> (Option, f32) {
    let higher =
        |best: (Option, f32), next: (Option, f32)| if next.1 > best.1 { next } else { best };
    scores.iter().copied().reduce(higher).expect("a question has options")
}

/// The rows of a situation added up, and the cell at which those of its options begin.
struct Shared {
    sum: Row,
    pub next: usize,
}

/// What each layer made of one option.
struct Trace {
    pub inputs: [i16; WIDTH],
    /// A bit for each input above 0. Most are not, and are skipped.
    pub live: u128,
    pub middle: [i16; LANE],
    pub output: f32,
}

impl Network {
    #[inline(always)]
    pub fn situation(&self, question: &impl Question) -> Shared {
        let mut rows = RowSum { rows: self.rows(), sum: [Lane([0; LANE]); ROW] };
        let mut cells = Cells::within(0..usize::MAX, &mut rows);
        question.situation(&mut cells);
        Shared { next: cells.next(), sum: rows.sum }
    }

    #[inline(always)]
    pub fn run<Q: Question>(&self, shared: &Shared, question: &Q, option: Q::Option) -> Trace {
        let mut rows = RowSum { rows: self.rows(), sum: shared.sum };
        question.describe(option, &mut Cells::within(shared.next..usize::MAX, &mut rows));
        let (mut inputs, mut live) = ([0; WIDTH], 0);
        for (lane, Lane(sums)) in rows.sum.into_iter().enumerate() {
            let mut bits = 0;
            for at in 0..LANE {
                inputs[lane * LANE + at] = sums[at].clamp(0, TOP_INPUT >> 3) << 3;
                bits |= u32::from(sums[at] > 0) << at;
            }
            live |= u128::from(bits) << (lane * LANE);
        }

        let head = &self.0[..FIRST_ROW];
        let mut middle = head[BIAS];
        for input in ones(live) {
            middle = middle.plus(head[input].times(inputs[input]));
        }
        let Lane(mut middle) = middle;
        let mut output = 0i32;
        for (unit, &weight) in middle.iter_mut().zip(&head[OUTPUT].0) {
            *unit = (*unit).clamp(0, TOP_MIDDLE);
            output = output.wrapping_add(i32::from(*unit) * i32::from(weight));
        }
        Trace { inputs, live, middle, output: output as f32 / (one::MIDDLE * one::OUTPUT_WEIGHT) }
    }

    #[inline(always)]
    fn rows(&self) -> &[Row] {
        self.0[FIRST_ROW..].as_chunks().0
    }
}

/// The places of the bits that are set.
#[inline(always)]
fn ones(mut bits: u128) -> impl Iterator<Item = usize> {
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

type Row = [Lane<i16>; ROW];

struct RowSum<'a> {
    rows: &'a [Row],
    sum: Row,
}

impl Tally for RowSum<'_> {
    /// An amount lies between −2 and 2.
    #[inline(always)]
    fn add(&mut self, cell: usize, amount: f32) {
        #[inline(always)]
        fn weighed(lane: Lane<i16>, amount: f32) -> Lane<i16> {
            if amount == 1.0 {
                return lane;
            }
            let twice = lane.plus(lane);
            twice.plus(twice).times((amount * 16384.0) as i16)
        }
        let ([a, b, c], [x, y, z]) = (self.sum, self.rows[cell]);
        self.sum =
            [a.plus(weighed(x, amount)), b.plus(weighed(y, amount)), c.plus(weighed(z, amount))];
    }
}

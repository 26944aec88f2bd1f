//! The solvers' vectors. One sweep over the hands serves many lines of betting at once, each in a lane.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

pub const LANES: usize = 8;

/// Lanes never mix, so the width of the processor's vectors cannot change a result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    pub const ZERO: Self = Self::splat(0.0);

    #[inline(always)]
    pub const fn splat(number: f32) -> Self {
        Self([number; LANES])
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, each: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..LANES {
            self.0[lane] = each(self.0[lane], other.0[lane]);
        }
        self
    }

    /// `f32::max` looks out for NaN, which takes three instructions.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $name:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                self.zip(other, f32::$name)
            }
        }
    )*};
}
lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = self.zip(other, f32::add);
    }
}

/// Call it in a loop over [`Lanes`]. It keeps the compiler from making vectors across the loop's
/// steps, out of shuffled lanes, which is several times slower.
#[inline(always)]
pub fn keep_lanes() {
    std::hint::black_box(());
}

/// Lanes to spare are 0.
pub fn packed(numbers: &[f32]) -> Vec<Lanes> {
    let pack =
        |numbers: &[f32]| Lanes(std::array::from_fn(|at| numbers.get(at).copied().unwrap_or(0.0)));
    numbers.chunks(LANES).map(pack).collect()
}

pub fn unpacked(lanes: &[Lanes]) -> impl Iterator<Item = f32> {
    lanes.iter().flat_map(|it| it.0)
}

/// A number for each hand and line: a row a hand, in whole [`Lanes`].
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    cells: Vec<Lanes>,
    /// Of a row.
    width: usize,
}

impl Sheet {
    /// Keeps what it held, which then means nothing, so that no time goes into clearing it.
    #[inline(always)]
    pub fn reshape(&mut self, hands: usize, width: usize) {
        self.width = width;
        self.cells.resize(hands * width, Lanes::ZERO);
    }

    #[inline(always)]
    pub fn clear(&mut self, hands: usize, width: usize) {
        self.reshape(hands, width);
        self.cells.fill(Lanes::ZERO);
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    pub fn row(&self, hand: usize) -> &[Lanes] {
        &self.cells[hand * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, hand: usize) -> &mut [Lanes] {
        &mut self.cells[hand * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn cells(&self) -> &[Lanes] {
        &self.cells
    }

    #[inline(always)]
    pub fn cells_mut(&mut self) -> &mut [Lanes] {
        &mut self.cells
    }
}

#[inline(always)]
pub fn add_scaled(sums: &mut [Lanes], scale: f32, more: &[Lanes]) {
    for (sum, &more) in sums.iter_mut().zip(more) {
        keep_lanes();
        *sum += Lanes::splat(scale) * more;
    }
}

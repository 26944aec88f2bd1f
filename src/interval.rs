//! A mean, and how far it can be trusted.

use serde::{Deserialize, Serialize};

/// Half the width of a normal interval, in standard errors.
pub const Z_95: f64 = 1.96;
pub const Z_90: f64 = 1.65;

/// The same as [`Z_95`] from few samples: Student's t, by the first term of its expansion.
pub fn t_95(freedom: f64) -> f64 {
    Z_95 + 2.5 / freedom
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub mean: f64,
    /// Half the width at 95%; `None` from a single sample.
    pub margin: Option<f64>,
}

impl Interval {
    pub fn of(samples: &[f64]) -> Self {
        let mut all = Samples::default();
        samples.iter().for_each(|&sample| all.add(sample));
        all.interval().unwrap_or(Self { mean: f64::NAN, margin: None })
    }

    /// Where a chance lies at 95%, from so many hits in so many tries (Wilson's interval).
    pub fn of_chance(hits: u32, tries: u32) -> [f64; 2] {
        const SQUARE: f64 = Z_95 * Z_95;
        let hits = f64::from(hits);
        let tries = f64::from(tries);
        let spread = Z_95 * (hits * (tries - hits) / tries.max(1.0) + SQUARE / 4.0).sqrt();
        [-spread, spread]
            .map(|spread| ((hits + SQUARE / 2.0 + spread) / (tries + SQUARE)).clamp(0.0, 1.0))
    }
}

/// Samples as they come, without keeping them (Welford's method).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Samples {
    count: f64,
    mean: f64,
    /// Of the distances from the mean.
    squares: f64,
}

impl Samples {
    pub fn add(&mut self, sample: f64) {
        let distance = sample - self.mean;
        self.count += 1.0;
        self.mean += distance / self.count;
        self.squares += distance * (sample - self.mean);
    }

    pub fn count(&self) -> usize {
        self.count as usize
    }

    pub fn sum(&self) -> f64 {
        self.count * self.mean
    }

    pub fn interval(&self) -> Option<Interval> {
        let Self { count, mean, squares } = *self;
        let margin = (count > 1.0).then(|| Z_95 * (squares / (count - 1.0) / count).sqrt());
        (count > 0.0).then_some(Interval { mean, margin })
    }
}

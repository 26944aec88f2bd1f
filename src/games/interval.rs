//! A mean, and how far it can be trusted.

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
}

/// Samples as they come, without keeping them (Welford's method).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

    pub fn interval(&self) -> Option<Interval> {
        let Self { count, mean, squares } = *self;
        let margin = (count > 1.0).then(|| 1.96 * (squares / (count - 1.0) / count).sqrt());
        (count > 0.0).then_some(Interval { mean, margin })
    }
}

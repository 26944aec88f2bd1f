//! The shape of a network's features, measured by encoding a sample. Nothing is counted by hand.

use std::collections::BTreeMap;

use serde::Serialize;

use super::features::{FeatureEncoder, FeatureSink, Features};

/// The tables of each head, in the order of [`Features::head`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Layout(pub Vec<Tables>);

/// Each table's sizes and run, by its first feature.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tables(BTreeMap<usize, (Vec<usize>, usize)>);

impl Tables {
    pub fn of(sample: &impl Features) -> Self {
        let mut tables = Self::default();
        for option in sample.options() {
            let mut features = FeatureEncoder::starting_at(0, &mut tables);
            sample.encode_state(&mut features);
            sample.encode_option(option, &mut features);
        }
        tables
    }

    pub fn features(&self) -> usize {
        self.0.values().map(|(sizes, run)| sizes.iter().product::<usize>() * run).sum()
    }
}

impl FeatureSink for Tables {
    fn add(&mut self, _: usize, _: f32) {}

    fn table(&mut self, first: usize, sizes: &[usize], run: usize) {
        let known = self.0.entry(first).or_insert_with(|| (sizes.into(), run));
        assert!(known.0 == sizes && known.1 == run, "the table at feature {first} has two shapes");
    }
}

//! A trained model that is built into the program.

use std::ops::Deref;
use std::sync::OnceLock;

use super::layout::Layout;
use crate::bots::weight_file::{self, BadWeights};
use crate::cards::seed_of;

/// Its weights are stored as little-endian `i16`, head after head.
pub trait Model: Sized + Sync {
    /// The numbers of its architecture and its fixed-point scales, on which the weights depend too.
    const FORMAT: &[usize];

    /// How many weights a head with so many features has.
    fn weights_for(features: usize) -> usize;

    fn from_weights(heads: Vec<Vec<i16>>) -> Self;

    fn layout_hash(layout: &Layout) -> u64 {
        seed_of(&(Self::FORMAT, layout))
    }

    fn from_file(file: &[u8], layout: &Layout) -> Result<Self, BadWeights> {
        let bytes = weight_file::open(file, Self::layout_hash(layout))?;
        let counts = Vec::from_iter(layout.0.iter().map(|head| Self::weights_for(head.features())));
        if bytes.len() != size_of::<i16>() * counts.iter().sum::<usize>() {
            return Err(BadWeights::Length);
        }
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        Ok(Self::from_weights(
            counts.into_iter().map(|count| weights.by_ref().take(count).collect()).collect(),
        ))
    }
}

/// It is read when it is first used.
pub struct Asset<M> {
    /// Of its file under `assets/weights`.
    pub name: &'static str,
    pub layout: fn() -> Layout,
    file: &'static [u8],
    model: OnceLock<M>,
}

impl<M: Model> Asset<M> {
    pub const fn new(name: &'static str, layout: fn() -> Layout, file: &'static [u8]) -> Self {
        Self { name, layout, file, model: OnceLock::new() }
    }
}

impl<M: Model> Deref for Asset<M> {
    type Target = M;

    #[inline]
    fn deref(&self) -> &M {
        self.model.get_or_init(|| {
            M::from_file(self.file, &(self.layout)()).unwrap_or_else(|fault| fault.stop(self.name))
        })
    }
}

/// `asset!("name", layout)` builds in `assets/weights/name.bin`.
macro_rules! asset {
    ($name:literal, $layout:expr) => {
        $crate::bots::learning::Asset::new(
            $name,
            $layout,
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights/", $name, ".bin")),
        )
    };
}
pub(crate) use asset;

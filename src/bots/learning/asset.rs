//! A trained network as a file, and as a part of the program.

use std::ops::Deref;
use std::sync::OnceLock;

use miniz_oxide::inflate::decompress_to_vec;

use super::layout::Layout;
use super::network::{FIRST_ROW, Head, LANE, Lane, Network, ROW, one};
use crate::bots::weight_file::{self, BadWeights};
use crate::cards::seed_of;

/// The numbers of the architecture and the fixed-point scales, on which the weights depend too.
const FORMAT: &[usize] =
    &[LANE, ROW, one::ROW as usize, one::MIDDLE_WEIGHT as usize, one::OUTPUT_WEIGHT as usize];

/// Its weights are stored as little-endian `i16`, head after head.
impl Network {
    pub fn from_file(file: &[u8], layout: &Layout) -> Result<Self, BadWeights> {
        let bytes = weight_file::open(file, seed_of(&(FORMAT, layout)))?;
        let sizes = layout.0.iter().map(|head| FIRST_ROW + ROW * head.features());
        if bytes.len() != size_of::<[i16; LANE]>() * sizes.clone().sum::<usize>() {
            return Err(BadWeights::Length);
        }
        let mut lanes = (bytes.as_chunks().0.as_chunks().0.iter())
            .map(|pairs: &[[u8; 2]; LANE]| Lane(pairs.map(i16::from_le_bytes)));
        Ok(Self(sizes.map(|size| Head(lanes.by_ref().take(size).collect())).collect()))
    }

    #[cfg(any(test, feature = "training"))]
    pub fn to_file(&self, layout: &Layout) -> Vec<u8> {
        let weights = self.0.iter().flat_map(|head| &head.0).flat_map(|lane| lane.0);
        let bytes = Vec::from_iter(weights.flat_map(i16::to_le_bytes));
        weight_file::seal(&bytes, seed_of(&(FORMAT, layout)))
    }
}

/// It is read when it is first used.
pub struct Asset {
    /// Of its file under `assets/weights`.
    pub name: &'static str,
    pub layout: fn() -> Layout,
    /// That file, as `build.rs` has deflated it.
    deflated: &'static [u8],
    network: OnceLock<Network>,
}

impl Asset {
    pub const fn new(name: &'static str, layout: fn() -> Layout, deflated: &'static [u8]) -> Self {
        Self { name, layout, deflated, network: OnceLock::new() }
    }
}

impl Deref for Asset {
    type Target = Network;

    #[inline]
    fn deref(&self) -> &Network {
        self.network.get_or_init(|| {
            let file = decompress_to_vec(self.deflated).expect("the build has deflated it");
            Network::from_file(&file, &(self.layout)())
                .unwrap_or_else(|fault| fault.stop(self.name))
        })
    }
}

/// `asset!("name", layout)` builds in `assets/weights/name.bin`.
macro_rules! asset {
    ($name:literal, $layout:expr) => {
        $crate::bots::learning::Asset::new(
            $name,
            $layout,
            include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".bin")),
        )
    };
}
pub(crate) use asset;

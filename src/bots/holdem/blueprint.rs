//! The trained strategy: a mix of choices for each class of holding in each kind of spot.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::rating::Rating;
use super::spot::{AbstractAction, Key, KeyLayout, Mix};
use crate::bots::weight_file;
use crate::cards::seed_of;
use crate::games::holdem::Street;

/// A chance is stored in four bits.
pub const FULL: f32 = 15.0;
type Packed = [u8; 3];

/// The mixes of one kind of spot, by class.
#[derive(Clone, Copy, Default)]
pub struct BlueprintRow(&'static [Packed]);

/// The file is a run of keys, each followed by its row. Spots too rare to be learned are left out.
static ROWS: LazyLock<HashMap<Key, BlueprintRow>> = LazyLock::new(|| {
    let file = include_bytes!("../../../assets/weights/holdem-blueprint.bin");
    let mut rest = weight_file::open(file, layout_hash())
        .unwrap_or_else(|fault| fault.stop("holdem-blueprint"));
    let next = || {
        let (key, after) = rest.split_first_chunk()?;
        let key = Key(u32::from_le_bytes(*key));
        let row;
        (row, rest) = after.split_at_checked(key.classes() * size_of::<Packed>())?;
        Some((key, BlueprintRow(row.as_chunks().0)))
    };
    std::iter::from_fn(next).collect()
});

/// Of all that a key, a class and a mix stand for.
pub fn layout_hash() -> u64 {
    let street = |street| (KeyLayout::on(street), Key(street as u32).classes());
    seed_of(&(Street::ALL.map(street), AbstractAction::ALL.len(), FULL))
}

impl BlueprintRow {
    pub fn of(key: Key) -> Self {
        ROWS.get(&key).copied().unwrap_or_default()
    }

    pub fn mix(self, rating: Rating) -> Option<Mix> {
        let packed = self.0.get(usize::from(rating.class))?;
        Mix::of_weights(std::array::from_fn(|at| f32::from(packed[at / 2] >> (4 * (at % 2)) & 15)))
    }
}

//! The trained strategy: a mix of choices for each class of holding in each kind of spot.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::rating::Rating;
use super::spot::{Key, Mix};

/// A chance is stored in four bits.
const FULL: f32 = 15.0;
type Packed = [u8; 3];

/// The mixes of one kind of spot, by class.
#[derive(Clone, Copy, Default)]
pub struct BlueprintRow(&'static [Packed]);

/// The file is a run of keys, each followed by its row. Spots too rare to be learned are left out.
static ROWS: LazyLock<HashMap<Key, BlueprintRow>> = LazyLock::new(|| {
    let mut rest: &[u8] = include_bytes!("../../../assets/weights/holdem-blueprint.bin");
    let next = || {
        let (key, after) = rest.split_first_chunk()?;
        let key = Key(u32::from_le_bytes(*key));
        let row;
        (row, rest) = after.split_at_checked(key.classes() * size_of::<Packed>())?;
        Some((key, BlueprintRow(row.as_chunks().0)))
    };
    std::iter::from_fn(next).collect()
});

impl BlueprintRow {
    pub fn of(key: Key) -> Self {
        ROWS.get(&key).copied().unwrap_or_default()
    }

    pub fn mix(self, rating: Rating) -> Option<Mix> {
        let packed = self.0.get(usize::from(rating.class))?;
        Mix::of_weights(std::array::from_fn(|at| f32::from(packed[at / 2] >> (4 * (at % 2)) & 15)))
    }
}

/// Chances too small to be more than the noise of training are stored as zero.
pub fn write_row(key: Key, mixes: impl Iterator<Item = Mix>, out: &mut Vec<u8>) {
    out.extend(key.0.to_le_bytes());
    for mix in mixes {
        let steps =
            mix.0.map(|chance| if chance < 0.05 { 0 } else { (chance * FULL).round() as u8 });
        out.extend(steps.chunks(2).map(|pair| pair[0] | pair[1] << 4));
    }
}

//! The header of every trained asset, which keeps it from being read as anything else.
//!
//! It is the four bytes `CRDW`, a hash of the layout that the asset was trained for, and the length of the
//! rest; the last two are little-endian `u64`.

const MAGIC: &[u8; 4] = b"CRDW";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadWeights {
    NoHeader,
    /// Its features have changed since it was trained.
    Layout,
    Length,
}

impl BadWeights {
    /// For an asset that is built in. A test reads them all, so no player can meet this.
    pub fn stop(self, name: &str) -> ! {
        panic!(
            "{name} does not fit ({self:?}): cargo run --release --features training --example train {name}"
        )
    }
}

/// What follows the header.
pub fn open(file: &[u8], layout_hash: u64) -> Result<&[u8], BadWeights> {
    let header = || {
        let (hash, rest) = file.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        Some((u64::from_le_bytes(*hash), u64::from_le_bytes(*length), rest))
    };
    match header().ok_or(BadWeights::NoHeader)? {
        (hash, ..) if hash != layout_hash => Err(BadWeights::Layout),
        (_, length, rest) if length != rest.len() as u64 => Err(BadWeights::Length),
        (.., rest) => Ok(rest),
    }
}

#[cfg(any(test, feature = "training"))]
pub fn seal(contents: &[u8], layout_hash: u64) -> Vec<u8> {
    [&MAGIC[..], &layout_hash.to_le_bytes(), &(contents.len() as u64).to_le_bytes(), contents]
        .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_opens_only_whole_and_for_its_own_layout() {
        let file = seal(b"weights", 7);
        assert_eq!(open(&file, 7), Ok(&b"weights"[..]));
        assert_eq!(open(&file, 8), Err(BadWeights::Layout));
        assert_eq!(open(&file[..file.len() - 1], 7), Err(BadWeights::Length));
        assert_eq!(open(b"weights with no header at all", 7), Err(BadWeights::NoHeader));
    }
}

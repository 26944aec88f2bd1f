//! The code that lets a guest into their seat.

use rand::TryRng;
use rand::rngs::SysRng;

/// Five bits each. None is easily taken for another.
const SYMBOLS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const LENGTH: usize = 18;

pub fn random() -> String {
    let mut bytes = [0; LENGTH];
    SysRng.try_fill_bytes(&mut bytes).expect("the system has randomness");
    bytes.into_iter().map(|byte| char::from(SYMBOLS[usize::from(byte) % SYMBOLS.len()])).collect()
}

pub fn is_well_formed(code: &str) -> bool {
    code.len() == LENGTH && code.bytes().all(|byte| SYMBOLS.contains(&byte))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_code_has_ninety_random_bits() {
        assert_eq!(BTreeSet::from(*SYMBOLS).len().ilog2() as usize * LENGTH, 90);
        let codes = BTreeSet::from_iter((0..100).map(|_| random()));
        assert!(codes.len() == 100 && codes.iter().all(|code| is_well_formed(code)));
    }
}

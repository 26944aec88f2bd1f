//! Chance that is the same on every machine.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::seq::SliceRandom;
use rand::{SeedableRng, TryRng};
use serde::Serialize;

use super::{Card, CardSet};

/// A named generator: `StdRng` and `SmallRng` may change with the platform or the version.
pub type Rng = Xoshiro256PlusPlus;

pub fn seeded_rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// With all of its state from the system, so that no card tells of another.
pub fn unforeseeable_rng() -> Rng {
    Rng::try_from_rng(&mut SysRng).expect("the system has randomness")
}

pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}

/// The seed of one numbered part of a task, so that parts can run in any order.
pub fn derive_seed(seed: u64, part: u64) -> u64 {
    // SplitMix64's finaliser.
    let mut mixed = seed.wrapping_add(part.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

/// A seed that stands for a value, on any machine and with any compiler: its postcard encoding, whose
/// format is fixed, folded through [`derive_seed`]. `std::hash` promises neither.
pub fn seed_of(value: &impl Serialize) -> u64 {
    let bytes = postcard::to_stdvec(value).expect("plain data can be encoded");
    bytes.into_iter().fold(0, |seed, byte| derive_seed(seed, byte.into()))
}

pub fn shuffled(cards: CardSet, rng: &mut Rng) -> arrayvec::ArrayVec<Card, 52> {
    let mut pile: arrayvec::ArrayVec<Card, 52> = cards.iter().collect();
    pile.shuffle(rng);
    pile
}

/// The whole pack, dealt to four.
pub fn four_hands(rng: &mut Rng) -> [CardSet; 4] {
    let pack = shuffled(CardSet::DECK, rng);
    std::array::from_fn(|seat| pack[13 * seat..][..13].into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::write_cards;

    #[test]
    fn a_seed_always_gives_the_same_deal() {
        let pack = shuffled(CardSet::DECK, &mut seeded_rng(derive_seed(1, 0)));
        assert_eq!(write_cards(pack.into_iter().take(8)), "4h 6s 4s 8h 3d 7d 9s 9d");
    }

    #[test]
    fn a_value_always_gives_the_same_seed() {
        let by_hand = [2, b'A', b's', 0xAC, 2]
            .into_iter()
            .fold(0, |seed, byte| derive_seed(seed, byte.into()));
        assert_eq!(seed_of(&("As", 300usize)), by_hand);
    }
}

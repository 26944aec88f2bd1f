//! Hands as good players split them: the opponents that splits are priced against.

use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::odds::RowOdds;
use crate::bots::weight_file;
use crate::cards::{CardSet, derive_seed, four_hands, seed_of, seeded_rng};
use crate::games::thirteen::ladder::{Ladder, Rung};
use crate::games::thirteen::splits::{Number, rungs_of};
use crate::games::thirteen::{MOST_SEATS, Preset, Rules, Special, Specials, Sweep, Wheel};

/// Each holds a [`Number`] for every hand of the deals that [`deal`] makes, low byte first.
const FILES: [&[u8]; 3] = [
    include_bytes!("../../../../assets/weights/thirteen-classic.bin"),
    include_bytes!("../../../../assets/weights/thirteen-two-four.bin"),
    include_bytes!("../../../../assets/weights/thirteen-fujian.bin"),
];

const SEED: u64 = 13;

/// Of the deals that the numbers belong to.
pub fn layout_hash() -> u64 {
    seed_of(&(deal(0), deal(1), size_of::<Number>()))
}

pub fn deal(number: usize) -> [CardSet; MOST_SEATS] {
    four_hands(&mut seeded_rng(derive_seed(SEED, number as u64)))
}

#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub hand: CardSet,
    pub rungs: [Rung; 3],
    /// An opponent who holds one declares it.
    pub special: Option<Special>,
    /// Of the three pairs among the other hands of its deal, how many it sweeps.
    pub pairs_swept: u8,
}

pub struct Pool {
    source: PoolKey,
    pub opponents: Vec<Opponent>,
    pub odds: RowOdds,
}

/// All that a pool depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PoolKey {
    preset: Preset,
    wheel: Wheel,
    specials: Specials,
}

impl Pool {
    /// The pool of the nearest preset, unpacked when it is first needed.
    pub fn of(rules: &Rules) -> Arc<Self> {
        /// Each takes 4 MB.
        const KEPT: usize = 3;
        static UNPACKED: Mutex<Vec<Arc<Pool>>> = Mutex::new(Vec::new());
        let unpacked = || UNPACKED.lock().unwrap_or_else(PoisonError::into_inner);

        let preset = match rules.sweep {
            _ if rules.row_bonus => Preset::Fujian,
            Sweep::PlusThree | Sweep::Double => Preset::Classic,
            Sweep::Majority | Sweep::None => Preset::TwoFour,
        };
        let source = PoolKey { preset, wheel: rules.wheel, specials: rules.specials };
        if let Some(pool) = unpacked().iter().find(|pool| pool.source == source) {
            return pool.clone();
        }
        // Not under the lock: while it waits, this thread may take up work that needs a pool too.
        let pool = Arc::new(Self::unpack(source));
        let mut kept = unpacked();
        kept.retain(|pool| pool.source != source);
        kept.insert(0, pool.clone());
        kept.truncate(KEPT);
        pool
    }

    fn unpack(source: PoolKey) -> Self {
        let ladder = Ladder::of(source.wheel);
        let numbers = weight_file::open(FILES[source.preset as usize], layout_hash())
            .unwrap_or_else(|fault| fault.stop(&format!("thirteen-{}", source.preset.key())));
        let numbers = numbers.as_chunks().0.as_chunks::<MOST_SEATS>().0;
        let seat_table = |(index, numbers): (usize, &[[u8; 2]; MOST_SEATS])| {
            let hands = deal(index);
            let table: [Opponent; MOST_SEATS] = std::array::from_fn(|seat| Opponent {
                hand: hands[seat],
                rungs: rungs_of(hands[seat], Number::from_le_bytes(numbers[seat]), ladder),
                special: source.specials.held(hands[seat]),
                pairs_swept: 0,
            });
            table.map(|opponent| {
                let swept = table.iter().filter(|other| opponent.sweeps(other)).count();
                Opponent { pairs_swept: [0, 0, 1, 3][swept], ..opponent }
            })
        };
        let tables: Vec<_> = numbers.par_iter().enumerate().map(seat_table).collect();
        let opponents = tables.into_flattened();
        let splitting = opponents.iter().filter(|opponent| opponent.special.is_none());
        let odds = RowOdds::new(splitting.map(|opponent| opponent.rungs), ladder);
        Self { source, opponents, odds }
    }
}

impl Opponent {
    fn sweeps(&self, other: &Self) -> bool {
        other.special.is_none() && (0..3).all(|row| self.rungs[row] > other.rungs[row])
    }
}

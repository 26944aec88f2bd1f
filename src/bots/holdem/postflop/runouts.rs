//! How some holdings rank on each way to finish a board, and the buckets that follow from it.

use rayon::prelude::*;

use crate::cards::CardSet;
use crate::poker::{Holding, Partial, Sevens};

/// The rank of a holding that shares a card with the run-out.
pub const BLOCKED: u8 = 0;

/// Every way to finish a board of three to five cards.
pub fn all(board: CardSet) -> Vec<CardSet> {
    let rest = CardSet::DECK - board;
    match board.len() {
        3 => Holding::all().map(Holding::cards).filter(|it| !it.overlaps(board)).collect(),
        4 => rest.iter().map(CardSet::of).collect(),
        _ => vec![CardSet::EMPTY],
    }
}

/// For each run-out, each holding's rank among these, from 1 for the weakest. Equal hands share
/// one, and no board has more than 150 different strengths.
pub fn ranks(board: CardSet, runouts: &[CardSet], holdings: &[Holding]) -> Vec<Vec<u8>> {
    const SLOTS: usize = 2048;

    let sevens = Sevens::get();
    let partials = Vec::from_iter(holdings.iter().map(|it| sevens.partial(it.cards())));
    let rank_all = |&runout: &CardSet| {
        let shared = sevens.partial(board | runout);
        // Sorting all holdings is slow, so the few different strengths are found by a hash table.
        let mut table = [0; SLOTS];
        let mut used = Vec::new();
        let slot_of = |&own: &Partial| {
            if own.cards.overlaps(runout) {
                return SLOTS;
            }
            let strength = sevens.strength(shared + own).bits();
            let mut slot = (strength.wrapping_mul(0x9E37_79B1) >> 16) as usize % SLOTS;
            while table[slot] != strength {
                if table[slot] == 0 {
                    table[slot] = strength;
                    used.push(slot);
                } else {
                    slot = (slot + 1) % SLOTS;
                }
            }
            slot
        };
        let slots = Vec::from_iter(partials.iter().map(slot_of));
        used.sort_unstable_by_key(|&slot| table[slot]);
        let mut ranks = [BLOCKED; SLOTS + 1];
        used.into_iter().zip(1..).for_each(|(slot, rank)| ranks[slot] = rank);
        slots.into_iter().map(|slot| ranks[slot]).collect()
    };
    runouts.par_iter().map(rank_all).collect()
}

/// By rank: the share of the weight that it beats, with equals counted half.
fn percentiles(ranks: &[u8], weights: &[f32]) -> Vec<f32> {
    let mut shares = vec![0.0; usize::from(ranks.iter().copied().max().unwrap_or(0)) + 1];
    ranks.iter().zip(weights).for_each(|(&rank, weight)| shares[usize::from(rank)] += weight);
    shares[usize::from(BLOCKED)] = 0.0;
    let total = shares.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    let mut below = 0.0;
    for share in &mut shares {
        let own = *share;
        *share = (below + own / 2.0) / total;
        below += own;
    }
    shares
}

/// Where one level of strength at a showdown ends, as a percentile. Small differences count most
/// near the top.
const LEVEL_ENDS: [f32; 13] =
    [0.1, 0.22, 0.34, 0.45, 0.55, 0.64, 0.72, 0.79, 0.85, 0.9, 0.94, 0.97, 0.99];
pub const LEVELS: usize = LEVEL_ENDS.len() + 1;

fn level(percentile: f32) -> usize {
    LEVEL_ENDS.iter().filter(|&&end| percentile >= end).count()
}

/// By run-out and holding: its level among all of these, or `LEVELS` if it is blocked.
pub fn levels(ranks: &[Vec<u8>], weights: &[f32]) -> Vec<Vec<u8>> {
    let on_runout = |ranks: &Vec<u8>| {
        let mut by_rank =
            Vec::from_iter(percentiles(ranks, weights).into_iter().map(|it| level(it) as u8));
        by_rank[usize::from(BLOCKED)] = LEVELS as u8;
        ranks.iter().map(|&rank| by_rank[usize::from(rank)]).collect()
    };
    ranks.par_iter().map(on_runout).collect()
}

/// The middle of a level, as a percentile.
pub fn middle(level: usize) -> f32 {
    let start = level.checked_sub(1).map_or(0.0, |lower| LEVEL_ENDS[lower]);
    (start + LEVEL_ENDS.get(level).unwrap_or(&1.0)) / 2.0
}

/// A hand's future: on how many run-outs it ends at each level.
#[derive(Clone, Copy, Default)]
pub struct Prospects(pub [u16; LEVELS]);

impl Prospects {
    pub const BUCKETS: usize = 3 * LEVELS;

    /// Adds one run-out for each holding.
    pub fn count(all: &mut [Self], levels: &[u8]) {
        for (prospects, &level) in all.iter_mut().zip(levels) {
            if let Some(count) = prospects.0.get_mut(usize::from(level)) {
                *count += 1;
            }
        }
    }

    fn runouts(&self) -> f32 {
        f32::from(self.0.iter().sum::<u16>()).max(1.0)
    }

    /// By its mean strength and, short of a strong hand, by how often it becomes one.
    pub fn bucket(&self) -> usize {
        /// The lowest level that counts as strong.
        const STRONG: usize = 8;
        /// The chances from which a draw is a weak one, such as a gutshot, and a good one.
        const DRAWS: [f32; 2] = [0.075, 0.16];

        let each =
            self.0.iter().enumerate().map(|(level, &count)| f32::from(count) * middle(level));
        let mean = level(each.sum::<f32>() / self.runouts());
        let improves = f32::from(self.0[STRONG..].iter().sum::<u16>()) / self.runouts();
        let draw = DRAWS.iter().filter(|&&bar| mean < STRONG && improves >= bar).count();
        3 * mean + draw
    }
}

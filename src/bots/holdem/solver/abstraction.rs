//! The flop or the turn, made small enough to solve.
//!
//! Holdings are put in classes by how they will fare. The board is then completed in a few dozen
//! ways, on each of which a hand is one of a few grades. Cards that two hands share are ignored.

use super::cfr::Hands;
use crate::bots::vectors::with_vectors;
use crate::cards::{CardSet, seeded_rng, shuffled};
use crate::poker::Strength;

/// Every river, or as many turns with a river.
const BOARDS: usize = 48;
/// Where a grade ends, as a share of both ranges beaten. Small differences count most near the top.
const STEPS: [f32; 15] =
    [0.1, 0.2, 0.3, 0.4, 0.49, 0.57, 0.65, 0.72, 0.79, 0.85, 0.9, 0.94, 0.967, 0.985, 0.995];
const GRADES: usize = STEPS.len() + 1;
/// The holdings of one grade on average are parted by how much their strength swings.
const SWINGS: usize = 4;
pub const CLASSES: usize = GRADES * SWINGS;
/// Grade by grade, so that a vector runs across the boards.
const LATER: usize = GRADES * BOARDS;

/// By player: the share of each class that comes to each later hand, laid out for either way.
pub struct Abstraction {
    /// For one run of later hands after another, a row for each class.
    onward: [Vec<ClassRow>; 2],
    /// A row for each later hand.
    back: [Vec<ClassRow>; 2],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct ClassRow([f32; CLASSES]);

fn weighted_sum(rows: &[ClassRow], weights: &[f32], out: &mut [f32]) {
    let sums = with_vectors(
        #[inline(always)]
        || {
            let mut sums = [0.0; CLASSES];
            for (&ClassRow(row), &weight) in rows.iter().zip(weights) {
                for at in 0..CLASSES {
                    sums[at] += weight * row[at];
                }
            }
            sums
        },
    );
    out.copy_from_slice(&sums);
}

/// On the flop each card comes about twice, so that no draw is luckier than it should be.
fn completions(board: CardSet) -> impl Iterator<Item = CardSet> {
    let cards = shuffled(CardSet::DECK - board, &mut seeded_rng(board.bits()));
    (0..BOARDS).map(move |at| board | cards[at..at + 5 - board.len()].into())
}

/// Sorts holdings, and gives each the share of their weight that lies below it. Equal ones count half.
fn shares<K: Ord>(keyed: &mut [(K, usize)], weights: &[f32]) -> Vec<(usize, f32)> {
    keyed.sort_unstable();
    let weight = |some: &[(K, usize)]| some.iter().map(|it| weights[it.1]).sum::<f32>();
    let all = weight(keyed);
    let mut below = 0.0;
    let mut found = Vec::with_capacity(keyed.len());
    for same in keyed.chunk_by(|a, b| a.0 == b.0) {
        let own = weight(same);
        found.extend(same.iter().map(|it| (it.1, (below + own / 2.0) / all)));
        below += own;
    }
    found
}

fn grade(share: f32) -> usize {
    STEPS.iter().filter(|&&step| share > step).count()
}

/// A holding's later hands, and the sums of its shares on their boards and of their squares.
#[derive(Clone, Default)]
struct Future {
    hands: Vec<usize>,
    sums: [f32; 2],
}

impl Future {
    /// The mean share and its variance, as numbers to sort by.
    fn keys(&self) -> [u32; 2] {
        let [mean, square] = self.sums.map(|sum| sum / self.hands.len() as f32);
        [mean, square - mean * mean].map(|it| (it * 1e7) as u32)
    }
}

impl Abstraction {
    /// With the class of each holding. Both ranges sum to 1, and have no weight of zero.
    pub fn new(board: CardSet, holdings: &[CardSet], ranges: [&[f32]; 2]) -> (Self, Vec<usize>) {
        /// Holdings that are in neither range need fitting classes too: a person may play anything.
        const OFF_RANGE: f32 = 0.2;
        let any = OFF_RANGE / holdings.len() as f32;
        let both = Vec::from_iter(ranges[0].iter().zip(ranges[1]).map(|(a, b)| a + b + any));
        let mut futures = vec![Future::default(); holdings.len()];
        for (at, full) in completions(board).enumerate() {
            let free = holdings.iter().zip(0..).filter(|(cards, _)| !cards.overlaps(full));
            let mut keyed =
                Vec::from_iter(free.map(|(&cards, it)| (Strength::of(cards | full), it)));
            for (holding, share) in shares(&mut keyed, &both) {
                let Future { hands, sums } = &mut futures[holding];
                hands.push(BOARDS * grade(share) + at);
                *sums = [sums[0] + share, sums[1] + share * share];
            }
        }

        let mut bands = vec![Vec::new(); GRADES];
        let mut class_of = vec![0; holdings.len()];
        let mut by_mean = Vec::from_iter(futures.iter().map(|it| it.keys()[0]).zip(0..));
        for (holding, share) in shares(&mut by_mean, &both) {
            bands[grade(share)].push((futures[holding].keys()[1], holding));
        }
        for (band, by_swing) in bands.iter_mut().enumerate() {
            for (holding, share) in shares(by_swing, &both) {
                class_of[holding] =
                    SWINGS * band + ((share * SWINGS as f32) as usize).min(SWINGS - 1);
            }
        }

        let empty = || [(); 2].map(|()| vec![ClassRow([0.0; CLASSES]); LATER]);
        let mut onward = empty();
        let mut back = empty();
        for (player, range) in ranges.into_iter().enumerate() {
            let mut sizes = [0.0; CLASSES];
            class_of.iter().zip(range).for_each(|(&class, weight)| sizes[class] += weight);
            for ((future, &class), weight) in futures.iter().zip(&class_of).zip(range) {
                let each = weight / sizes[class] / future.hands.len() as f32;
                for &hand in &future.hands {
                    onward[player][hand - hand % CLASSES + class].0[hand % CLASSES] += each;
                    back[player][hand].0[class] += each;
                }
            }
        }
        (Self { onward, back }, class_of)
    }
}

impl Hands for Abstraction {
    /// Among classes there is no showdown, only folding.
    fn settle(&self, sure: f32, stake: f32, other: &[f32], worth: &mut [f32]) {
        if other.len() == CLASSES {
            return worth.fill(sure * other.iter().sum::<f32>());
        }
        let other = other.as_chunks::<BOARDS>().0;
        let worth = worth.as_chunks_mut::<BOARDS>().0;
        // Each board has only its part of the other's weight.
        let sure = sure * BOARDS as f32;
        let stake = stake * BOARDS as f32;
        with_vectors(
            #[inline(always)]
            || {
                let mut all = [0.0; BOARDS];
                for weights in other {
                    (0..BOARDS).for_each(|at| all[at] += weights[at]);
                }
                let mut below = all.map(|all| (sure - stake) * all);
                for (worth, &weights) in worth.iter_mut().zip(other) {
                    let mut own = [0.0; BOARDS];
                    for at in 0..BOARDS {
                        own[at] = below[at] + stake * weights[at];
                        below[at] = own[at] + stake * weights[at];
                    }
                    *worth = own;
                }
            },
        );
    }

    fn later(&self) -> usize {
        LATER
    }

    fn spread(&self, player: usize, weights: &[f32], later: &mut [f32]) {
        for (rows, later) in self.onward[player].chunks(CLASSES).zip(later.chunks_mut(CLASSES)) {
            weighted_sum(rows, weights, later);
        }
    }

    fn gather(&self, player: usize, later: &[f32], worth: &mut [f32]) {
        weighted_sum(&self.back[player], later, worth);
    }
}

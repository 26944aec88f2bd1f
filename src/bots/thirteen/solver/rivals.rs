//! The opponents that one hand can meet: those of the pool that share no card with it.

use rayon::prelude::*;

use super::pool::{Opponent, Pool};
use crate::bots::vectors::with_vectors;
use crate::cards::{CardSet, renamings};
use crate::games::thirteen::ladder::{Ladder, Rung};
use crate::games::thirteen::{Row, Rules, Special};
use crate::interval::Z_95;

/// Columns rather than rows, so that many rivals are met in one instruction.
pub struct Rivals {
    rules: Rules,
    ladder: &'static Ladder,
    rungs: [Vec<Rung>; 3],
    worths: [Vec<u8>; 3],
    pairs_swept: Vec<u8>,
    /// Under how many renamings of the suits each shares no card with the hand.
    weights: Vec<u8>,
    /// The weights, with a renaming counted twice where the horse doubles the points.
    stakes: Vec<u8>,
    /// With their stakes.
    declared: Vec<(Special, u8)>,
    share_declaring: f32,
    /// The weight of all, those who declare included.
    all: f32,
    /// 1, but for the horse.
    mean_stake: f32,
}

/// One split against one rival.
#[derive(Clone, Copy)]
pub struct Meeting {
    /// 1 for a row that is won, −1 for one that is lost.
    pub rows: [i16; 3],
    /// With their bonuses.
    pub for_rows: i16,
    pub total: i16,
    pairs_swept: i16,
}

impl Meeting {
    pub fn lead(self) -> i16 {
        self.rows[0] + self.rows[1] + self.rows[2]
    }
}

impl Rivals {
    pub fn new(hand: CardSet, rules: &Rules) -> Self {
        let pool = Pool::of(rules);
        let ladder = Ladder::of(rules.wheel);
        let mut renamed = [hand; 24];
        renamed.iter_mut().zip(renamings()).for_each(|(each, suits)| *each = hand.renamed(suits));
        let horses = Vec::from_iter(renamings().map(|it| CardSet::from(rules.horse.0).renamed(it)));
        let stake = |rival: &Opponent, weight: u8| {
            let is_doubled = |&(&hand, &horse): &(&CardSet, &CardSet)| {
                !hand.overlaps(rival.hand) && horse.overlaps(hand | rival.hand)
            };
            let doubled = || renamed.iter().zip(&horses).filter(is_doubled).count() as u8;
            weight + rules.horse.0.map_or(0, |_| doubled())
        };
        let weigh = |opponents: &[Opponent]| {
            with_vectors(
                #[inline(always)]
                || {
                    let mut met = Vec::new();
                    for opponent in opponents {
                        let apart =
                            renamed.iter().map(|hand| u64::from(!hand.overlaps(opponent.hand)));
                        if let weight @ 1.. = apart.sum::<u64>() {
                            met.push((*opponent, weight as u8));
                        }
                    }
                    met
                },
            )
        };
        let mut met = pool.opponents.par_chunks(1 << 14).map(weigh).collect::<Vec<_>>().concat();
        let all = met.iter().map(|&(_, weight)| i32::from(weight)).sum::<i32>() as f32;
        let declaring = met.iter().filter(|(rival, _)| rival.special.is_some());
        let share_declaring = declaring.map(|&(_, weight)| f32::from(weight)).sum::<f32>() / all;
        let declared: Vec<_> = met
            .iter()
            .filter_map(|(rival, weight)| Some((rival.special?, stake(rival, *weight))))
            .collect();
        met.retain(|(rival, _)| rival.special.is_none());
        let stakes = Vec::from_iter(met.iter().map(|(rival, weight)| stake(rival, *weight)));
        let staked = stakes.iter().chain(declared.iter().map(|it| &it.1));
        let mean_stake = staked.map(|&it| i32::from(it)).sum::<i32>() as f32 / all;

        let rungs = |row: Row| met.iter().map(move |(rival, _)| rival.rungs[row as usize]);
        Self {
            rules: *rules,
            ladder,
            rungs: Row::EACH.map(|row| rungs(row).collect()),
            worths: Row::EACH
                .map(|row| rungs(row).map(|rung| rules.worth(row, ladder.kind(rung))).collect()),
            pairs_swept: met.iter().map(|(rival, _)| rival.pairs_swept).collect(),
            weights: met.iter().map(|&(_, weight)| weight).collect(),
            stakes,
            declared,
            share_declaring,
            all,
            mean_stake,
        }
    }

    /// Visits the split's meeting with each rival who splits, with that rival's weight.
    #[inline(always)]
    fn meet(&self, own: [Rung; 3], weights: &[u8], mut visit: impl FnMut(Meeting, u8)) {
        let worth =
            Row::EACH.map(|row| self.rules.worth(row, self.ladder.kind(own[row as usize].max(0))));
        // Slices of one known length need no bounds checks.
        let count = self.weights.len();
        let sweep = self.rules.sweep;
        let rungs = &self.rungs;
        let worths = &self.worths;
        let rungs = [&rungs[0][..count], &rungs[1][..count], &rungs[2][..count]];
        let worths = [&worths[0][..count], &worths[1][..count], &worths[2][..count]];
        let weights = &weights[..count];
        let pairs_swept = &self.pairs_swept[..count];
        for at in 0..count {
            let mut rows = [0; 3];
            let mut for_rows = 0;
            for row in 0..3 {
                let won = i16::from(own[row] > rungs[row][at]);
                let lost = i16::from(own[row] < rungs[row][at]);
                rows[row] = won - lost;
                for_rows += won * i16::from(worth[row]) - lost * i16::from(worths[row][at]);
            }
            let total = for_rows + sweep.extra(rows[0] + rows[1] + rows[2], for_rows);
            visit(
                Meeting { rows, for_rows, total, pairs_swept: pairs_swept[at].into() },
                weights[at],
            );
        }
    }

    /// The mean of some points over all rivals; those who declare count as 0.
    pub fn points(&self, own: [Rung; 3], points: impl Fn(Meeting) -> i16) -> f32 {
        self.mean(own, &self.stakes, points)
    }

    fn mean(&self, own: [Rung; 3], weights: &[u8], figure: impl Fn(Meeting) -> i16) -> f32 {
        let sum = with_vectors(
            #[inline(always)]
            || {
                // It cannot overflow, and a check would keep the tests from using vectors.
                let mut sum = 0i32;
                self.meet(own, weights, |met, weight| {
                    sum = sum.wrapping_add(i32::from(figure(met)) * i32::from(weight))
                });
                sum
            },
        );
        sum as f32 / self.all
    }

    /// How often something happens against a rival who splits.
    pub fn chance(&self, own: [Rung; 3], happens: impl Fn(Meeting) -> bool) -> f32 {
        self.mean(own, &self.weights, |met| happens(met).into()) / (1.0 - self.share_declaring)
    }

    /// Expected points of a split against each opponent.
    pub fn value(&self, own: [Rung; 3]) -> f32 {
        self.points(own, |met| met.total) + self.home_runs(own) + self.by_specials(None)
    }

    /// What declaring wins, or with `None` what any split pays to those who declare.
    pub fn by_specials(&self, own: Option<Special>) -> f32 {
        let payment = |other| self.rules.specials.payment(own, other) as f32;
        let declared =
            self.declared.iter().map(|&(other, stake)| payment(Some(other)) * f32::from(stake));
        let declaring = self.declared.iter().map(|it| f32::from(it.1)).sum::<f32>() / self.all;
        declared.sum::<f32>() / self.all + payment(None) * (self.mean_stake - declaring)
    }

    /// What home runs, the player's and the opponents', add to the points against each opponent.
    ///
    /// The player's takes the three opponents as independent, and a rival's takes the others of its
    /// own deal. That needs no sampling; a test compares it with dealing out the 39 unseen cards.
    pub fn home_runs(&self, own: [Rung; 3]) -> f32 {
        if !self.rules.has_home_runs() {
            return 0.0;
        }
        let sweeps = self.mean(own, &self.weights, |met| (met.lead() == 3).into());
        let won = self.points(own, |met| i16::from(met.lead() == 3) * met.total);
        let lost =
            self.points(own, |met| i16::from(met.lead() == -3) * met.total * met.pairs_swept);
        won * sweeps * sweeps + lost / 3.0
    }

    /// Half the width of the 95% interval of the difference between two splits' values.
    pub fn margin(&self, first: [Rung; 3], second: [Rung; 3]) -> f32 {
        let mean = self.points(first, |met| met.total) - self.points(second, |met| met.total);
        let mut totals = Vec::with_capacity(self.weights.len());
        let mut squares = 0.0;
        self.meet(first, &self.stakes, |met, _| totals.push(met.total));
        let mut totals = totals.into_iter();
        self.meet(second, &self.stakes, |met, stake| {
            let off = f32::from(totals.next().unwrap_or(0) - met.total) - mean / self.mean_stake;
            squares += (off * f32::from(stake)).powi(2);
        });
        Z_95 as f32 * f32::sqrt(squares) / self.all
    }
}

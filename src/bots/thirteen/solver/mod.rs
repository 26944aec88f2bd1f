//! What each split of a hand is worth against good opponents, in points against each of them.

mod appraisal;
pub(in crate::bots) mod odds;
pub(in crate::bots) mod pool;
mod rivals;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

pub use appraisal::{Appraisal, Outlook};
pub(super) use pool::Pool;

use self::rivals::Rivals;
use crate::cards::CardSet;
use crate::games::thirteen::ladder::{FOUL, Rung};
use crate::games::thirteen::splits::Splits;
use crate::games::thirteen::{Move, Rules, Shown};

pub struct Solution {
    hand: CardSet,
    rules: Rules,
    splits: Splits,
    rivals: Rivals,
    /// The best split of each shape, and the special hand if there is one; best first.
    ranked: Vec<Appraisal>,
}

impl Solution {
    pub fn new(hand: CardSet, rules: &Rules) -> Self {
        let splits = Splits::of(hand, rules.wheel);
        let rivals = Rivals::new(hand, rules);
        let candidates = splits.undominated();
        let valued: Vec<_> =
            candidates.into_par_iter().map(|sound| (sound, rivals.value(sound.rungs))).collect();
        let shapes = splits.best_by_shape(valued.into_iter());
        let shown: Vec<_> = Shown::new(Move::Special, hand, rules)
            .into_iter()
            .chain(shapes.into_iter().map(|(sound, _)| Shown::Sound(splits.split(sound))))
            .collect();

        let mut solution = Self { hand, rules: *rules, splits, rivals, ranked: Vec::new() };
        solution.ranked = shown.into_par_iter().map(|shown| solution.appraise(shown)).collect();
        solution.ranked.sort_by(|a, b| b.value.total_cmp(&a.value));
        solution
    }

    pub fn hand(&self) -> CardSet {
        self.hand
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn best(&self) -> &Appraisal {
        &self.ranked[0]
    }

    pub fn ranked(&self) -> &[Appraisal] {
        &self.ranked
    }

    /// The split that "strongest back, then strongest middle" gives.
    pub fn strongest_back(&self) -> Appraisal {
        self.appraise(Shown::Sound(self.splits.split(self.splits.strongest_back())))
    }

    /// Any way to lay this hand down, on the same opponents as the ranked ones.
    pub fn appraise(&self, shown: Shown) -> Appraisal {
        let rivals = &self.rivals;
        let Some(own) = self.rungs(shown) else {
            let value = rivals.by_specials(shown.special());
            return Appraisal { shown, value, outlook: Outlook::default() };
        };
        let for_rows = rivals.points(own, |met| met.lead());
        let outlook = Outlook {
            wins: [
                rivals.chance(own, |met| met.rows[0] > 0),
                rivals.chance(own, |met| met.rows[1] > 0),
                rivals.chance(own, |met| met.rows[2] > 0),
            ],
            swept: rivals.chance(own, |met| met.lead() == -3),
            for_rows,
            for_bonuses: rivals.points(own, |met| met.for_rows) - for_rows,
        };
        Appraisal { shown, value: rivals.value(own), outlook }
    }

    /// What a move gives up to the best.
    pub fn loss(&self, appraisal: &Appraisal) -> f32 {
        (self.best().value - appraisal.value).max(0.0)
    }

    /// Half the width of the 95% interval of that loss.
    pub fn margin(&self, appraisal: &Appraisal) -> f32 {
        let both = [self.best(), appraisal].map(|each| self.rungs(each.shown));
        match both {
            [None, None] => 0.0,
            // A special hand's worth is all but certain, as is a foul's.
            _ => self.rivals.margin(both[0].unwrap_or([FOUL; 3]), both[1].unwrap_or([FOUL; 3])),
        }
    }

    fn rungs(&self, shown: Shown) -> Option<[Rung; 3]> {
        match shown {
            Shown::Sound(split) => Some(split.0.map(|row| self.splits.ladder.rung(row))),
            Shown::Foul(..) => Some([FOUL; 3]),
            Shown::Special(..) => None,
        }
    }
}

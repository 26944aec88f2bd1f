//! Why one move is better than another, from their two appraisals alone.

use serde::{Deserialize, Serialize};

use super::Appraisal;
use crate::cards::CardSet;
use crate::games::Points;
use crate::games::thirteen::{Row, Rules, Shown, Special, Sweep};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    /// The worse one fouls: the first row beats the second.
    Foul([Row; 2]),
    Declare {
        special: Special,
        value: Points,
    },
    /// The better split is worth more than the special hand.
    PlayOn {
        special: Special,
        value: Points,
    },
    /// No row is stronger, or none by enough to tell.
    Same,
    /// Every other shape is dominated, so there is nothing to compare the best with.
    OnlyShape,
    /// The better split's stronger and weaker rows, the greatest change first. It has a stronger one.
    Trade {
        gains: Vec<RowChange>,
        losses: Vec<RowChange>,
        cause: Cause,
    },
}

/// One row, in the worse split and in the better.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowChange {
    pub row: Row,
    pub cards: [CardSet; 2],
    pub wins: [f32; 2],
}

/// Where most of the gain comes from. Chances are the worse split's, then the better's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    MoreRows,
    Bonus { row: Row, worth: u8 },
    SweepsMore([f32; 2]),
    SweptLess([f32; 2]),
    WinsMostRows([f32; 2]),
}

/// A change in a row's chance below this would be shown as none.
const NOTICEABLE: f32 = 0.0005;

impl Lesson {
    pub fn new(worse: &Appraisal, better: &Appraisal, rules: &Rules) -> Self {
        let (from, to) = match (worse.shown, better.shown) {
            (Shown::Foul(_, rows), _) => return Self::Foul(rows),
            (Shown::Sound(_), Shown::Special(special, _)) => {
                return Self::Declare { special, value: rules.specials.value(special) };
            }
            (Shown::Special(special, _), Shown::Sound(_)) => {
                return Self::PlayOn { special, value: rules.specials.value(special) };
            }
            (Shown::Sound(from), Shown::Sound(to)) => (from, to),
            _ => return Self::Same,
        };
        let mut changes = Row::EACH.map(|row| RowChange {
            row,
            cards: [from[row], to[row]],
            wins: [worse, better].map(|each| each.outlook.wins[row as usize]),
        });
        changes.sort_by(|a, b| b.rise().abs().total_cmp(&a.rise().abs()));
        let [mut gains, mut losses] = [1.0, -1.0].map(|sign| {
            changes
                .into_iter()
                .filter(|change| change.rise() * sign >= NOTICEABLE)
                .collect::<Vec<_>>()
        });
        if gains.is_empty() {
            return Self::Same;
        }
        let cause = Cause::of(worse, better, &gains, &losses, rules);
        // A second row is worth a mention if it changes by five in a hundred, or matters beside the first.
        for changes in [&mut gains, &mut losses] {
            let least = changes.first().map_or(0.0, |first| (first.rise().abs() / 4.0).min(0.05));
            changes.retain(|change| change.rise().abs() >= least);
        }
        Self::Trade { gains, losses, cause }
    }
}

impl RowChange {
    fn rise(&self) -> f32 {
        self.wins[1] - self.wins[0]
    }
}

impl Cause {
    fn of(
        worse: &Appraisal,
        better: &Appraisal,
        gains: &[RowChange],
        losses: &[RowChange],
        rules: &Rules,
    ) -> Self {
        let from = worse.outlook;
        let to = better.outlook;
        let gain = better.value - worse.value;
        let rows = to.for_rows - from.for_rows;
        let bonuses = to.for_bonuses - from.for_bonuses;
        let new_bonus = gains.iter().filter_map(|&RowChange { row, cards, .. }| {
            let [before, worth] =
                cards.map(|cards| rules.worth(row, rules.wheel.strength(cards).kind()));
            (worth > before).then_some((worth, row))
        });
        if let Some((worth, row)) = new_bonus.max().filter(|_| bonuses > rows) {
            return Self::Bonus { row, worth };
        }
        // Winning more rows brings more sweeps with it, so the rows need not make up half the gain.
        if losses.is_empty() || rows >= gain / 4.0 {
            return Self::MoreRows;
        }
        let more = to.sweeps - from.sweeps;
        let less = from.swept - to.swept;
        match rules.sweep {
            Sweep::Majority if to.wins_most > from.wins_most => {
                Self::WinsMostRows([from.wins_most, to.wins_most])
            }
            Sweep::PlusThree | Sweep::Double if more > less.max(0.0) => {
                Self::SweepsMore([from.sweeps, to.sweeps])
            }
            Sweep::PlusThree | Sweep::Double if less > 0.0 => {
                Self::SweptLess([from.swept, to.swept])
            }
            _ => Self::MoreRows,
        }
    }
}

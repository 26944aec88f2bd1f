//! Each row's chance to win, by its strength alone, and what a split is worth if rows were
//! independent of each other.

use crate::games::thirteen::ladder::{Ladder, Rung};
use crate::games::thirteen::{Row, Rules, Sweep};

#[derive(Clone, Copy)]
struct RungOdds {
    /// A tie counts as half.
    wins: f32,
    /// Under row bonuses: what the row earns if it wins, and what it pays on average.
    worth: f32,
    pays: f32,
}

/// By row and rung.
pub struct RowOdds([Vec<RungOdds>; 3]);

impl RowOdds {
    pub fn new(opponents: impl Iterator<Item = [Rung; 3]>, ladder: &Ladder) -> Self {
        /// Given to every rung, so that a stronger row always has the better chance.
        const TRACE: f64 = 0.02;
        let mut counts = [(); 3].map(|()| vec![TRACE; Ladder::RUNGS]);
        for rungs in opponents {
            (0..3).for_each(|row| counts[row][rungs[row] as usize] += 1.0);
        }
        let with_bonuses = Rules { row_bonus: true, ..Rules::default() };
        Self(Row::EACH.map(|row| {
            let counts = &counts[row as usize];
            let all = counts.iter().sum::<f64>();
            let mut above = 0.0;
            let mut owed = 0.0;
            let from_the_top = (0..Ladder::RUNGS).rev().map(|rung| {
                let worth = f64::from(with_bonuses.worth(row, ladder.kind(rung as Rung)));
                let share = counts[rung] / all;
                above += share;
                owed += share * worth;
                let wins = 1.0 - above + share / 2.0;
                let pays = owed - share * worth / 2.0;
                RungOdds { wins: wins as f32, worth: worth as f32, pays: pays as f32 }
            });
            let mut odds: Vec<_> = from_the_top.collect();
            odds.reverse();
            odds
        }))
    }

    #[cfg(test)]
    pub fn chances(&self, rungs: [Rung; 3]) -> [f32; 3] {
        [0, 1, 2].map(|row| self.0[row][rungs[row] as usize].wins)
    }

    /// Expected points against one opponent.
    #[inline]
    pub fn value(&self, rungs: [Rung; 3], rules: &Rules) -> f32 {
        let [f, m, b] = [0, 1, 2].map(|row| match self.0[row][rungs[row] as usize] {
            odds if rules.row_bonus => odds,
            RungOdds { wins, .. } => RungOdds { wins, worth: 1.0, pays: 1.0 - wins },
        });
        let [f_lost, m_lost, b_lost] = [f, m, b].map(|odds| 1.0 - odds.wins);
        let sweeps = f.wins * m.wins * b.wins;
        let prize = f.worth + m.worth + b.worth;
        let rows =
            f.wins * f.worth + m.wins * m.worth + b.wins * b.worth - f.pays - m.pays - b.pays;
        let extra = match rules.sweep {
            Sweep::PlusThree => 3.0 * (sweeps - f_lost * m_lost * b_lost),
            Sweep::Double => {
                sweeps * prize
                    - (f.pays * m_lost + f_lost * m.pays) * b_lost
                    - f_lost * m_lost * b.pays
            }
            Sweep::Majority => {
                2.0 * (f.wins * m.wins + (f.wins + m.wins) * b.wins - 2.0 * sweeps) - 1.0
            }
            Sweep::None => 0.0,
        };
        rows + extra
    }
}

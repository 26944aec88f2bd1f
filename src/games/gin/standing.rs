//! How a match of Gin Rummy stands between deals.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::games::{Points, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub totals: [Points; 2],
    pub won: [u16; 2],
    pub dealer: Seat,
}

impl Standing {
    /// For reaching the target first; doubled for a shutout.
    pub fn game_bonus(&self, rules: &Rules, seat: Seat) -> Points {
        match self.totals[1 - seat] {
            _ if !rules.end_bonuses || self.totals[seat] < rules.target => 0,
            0 => 200,
            _ => 100,
        }
    }

    /// For each deal won.
    pub fn line_bonus(&self, rules: &Rules, seat: Seat) -> Points {
        if rules.end_bonuses { 25 * Points::from(self.won[seat]) } else { 0 }
    }
}

//! The options of Texas Hold'em.

use serde::{Deserialize, Serialize};

use crate::games::Points;
use crate::games::options::{Cap, Options, Spec};
use crate::names::choices;

pub const MOST_SEATS: usize = 9;
/// The largest stack of a record: over twenty times what the longest match at the highest stakes can pile up.
pub const RICHEST: Chips = 100_000_000_000_000;
pub type Chips = Points;

/// The most that a match can start at.
const HIGHEST_BLIND: Chips = 1_000_000;
/// A tournament's blinds double up to this, which is far more than all the chips of any table.
const HIGHEST_DOUBLED_BLIND: Chips = 1_000_000_000_000;

choices! {
    pub enum AnteBy { #[default] All = "all", BigBlind = "big_blind" }
}

choices! {
    pub enum Betting { #[default] NoLimit = "no_limit", PotLimit = "pot_limit" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub seats: usize,
    /// The length of a cash game.
    pub deals: usize,
    /// 0 for a cash game.
    pub blinds_double_every: usize,
    /// In big blinds.
    pub stack: Chips,
    pub small_blind: Chips,
    pub big_blind: Chips,
    pub ante: Chips,
    pub ante_by: AnteBy,
    pub straddle: bool,
    pub betting: Betting,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            seats: 6,
            deals: 50,
            blinds_double_every: 0,
            stack: 100,
            small_blind: 5,
            big_blind: 10,
            ante: 0,
            ante_by: AnteBy::All,
            straddle: false,
            betting: Betting::NoLimit,
        }
    }
}

const fn specs(highest_blind: Chips) -> [Spec; 10] {
    [
        Spec::number("seats", 2, MOST_SEATS as i64, 1),
        Spec::number("deals", 1, 1000, 10),
        Spec::number("blinds_double_every", 0, 1000, 5),
        Spec::number("stack", 10, 500, 10),
        Spec::number("small_blind", 1, highest_blind, 5),
        Spec::number("big_blind", 1, highest_blind, 10),
        Spec::number("ante", 0, highest_blind, 1),
        Spec::choice("ante_by", AnteBy::KEYS),
        Spec::flag("straddle"),
        Spec::choice("betting", Betting::KEYS),
    ]
}

impl Options for Rules {
    const SPECS: &[Spec] = &specs(HIGHEST_BLIND);
    const RECORD_SPECS: &[Spec] = &specs(HIGHEST_DOUBLED_BLIND);
    const CAPS: &[Cap] = &[Cap { key: "small_blind", by: "big_blind" }];
}

impl Rules {
    pub fn is_tournament(&self) -> bool {
        self.blinds_double_every > 0
    }

    pub fn starting_chips(&self) -> Chips {
        self.stack * self.big_blind
    }

    /// With the stakes that hold once a match has had so many deals. A match that cardroom 0.1
    /// saved may have a small blind over the big one, and goes on as it began: held to it.
    pub fn after_deals(&self, played: usize) -> Self {
        let room = (HIGHEST_DOUBLED_BLIND / self.big_blind.max(self.ante)).ilog2() as usize;
        let doublings = played.checked_div(self.blinds_double_every).unwrap_or(0).min(room);
        let grown = |chips: Chips| chips << doublings;
        Self {
            small_blind: grown(self.small_blind.min(self.big_blind)),
            big_blind: grown(self.big_blind),
            ante: grown(self.ante),
            ..*self
        }
    }
}

//! Gin Rummy's options.

use serde::{Deserialize, Serialize};

use super::melds::pips;
use crate::cards::{Card, Rank, Suit};
use crate::games::Points;
use crate::games::options::{Options, Spec};
use crate::names::choices;

pub const HAND: usize = 10;
pub const STOCK: usize = 31;

choices! {
    pub enum Oklahoma { #[default] Off = "off", On = "on", Spades = "spades" }
}

choices! {
    pub enum NextDealer { #[default] Alternate = "alternate", Winner = "winner", Loser = "loser" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub target: Points,
    pub knock_limit: u8,
    pub oklahoma: Oklahoma,
    pub gin_bonus: u8,
    /// 0 means that there is no big gin.
    pub big_gin_bonus: u8,
    pub undercut_bonus: u8,
    pub undercut_on_tie: bool,
    pub end_bonuses: bool,
    pub next_dealer: NextDealer,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            target: 100,
            knock_limit: 10,
            oklahoma: Oklahoma::Off,
            gin_bonus: 25,
            big_gin_bonus: 31,
            undercut_bonus: 25,
            undercut_on_tie: true,
            end_bonuses: true,
            next_dealer: NextDealer::Alternate,
        }
    }
}

impl Options for Rules {
    const SPECS: &[Spec] = &[
        Spec::number("target", 1, 500, 25),
        Spec::number("knock_limit", 0, 10, 1),
        Spec::choice("oklahoma", Oklahoma::KEYS),
        Spec::number("gin_bonus", 0, 100, 5),
        Spec::number("big_gin_bonus", 0, 100, 5),
        Spec::number("undercut_bonus", 0, 100, 5),
        Spec::flag("undercut_on_tie"),
        Spec::flag("end_bonuses"),
        Spec::choice("next_dealer", NextDealer::KEYS),
    ];
}

impl Rules {
    /// The most deadwood that may knock in a deal with this first upcard.
    pub fn limit(&self, upcard: Card) -> u8 {
        match self.oklahoma {
            Oklahoma::Off => self.knock_limit,
            _ if upcard.rank() == Rank::ACE => 0,
            _ => self.knock_limit.min(pips(upcard)),
        }
    }

    pub fn doubles(&self, upcard: Card) -> bool {
        self.oklahoma == Oklahoma::Spades && upcard.suit() == Suit::Spades
    }
}

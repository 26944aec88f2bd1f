//! The options of Thirteen Water, and what they make a row worth.

use serde::{Deserialize, Serialize};

use super::{Horse, Row};
use crate::cards::CardSet;
use crate::games::options::{Options, Spec};
use crate::names::choices;
use crate::poker::{Kind, Strength};

pub const HAND: usize = 13;
pub const MOST_SEATS: usize = 4;

choices! {
    pub enum Sweep {
        #[default] PlusThree = "plus3", Double = "double", Majority = "majority", None = "none"
    }
}

choices! {
    pub enum Specials { #[default] Off = "off", Basic = "basic", Fujian = "fujian" }
}

choices! {
    pub enum Wheel { #[default] Low = "low", Second = "second" }
}

choices! {
    pub enum Foul { #[default] Pay = "pay", Refuse = "refuse" }
}

choices! {
    pub enum Preset { #[default] Classic = "classic", TwoFour = "two-four", Fujian = "fujian" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub seats: usize,
    pub deals: usize,
    pub sweep: Sweep,
    pub row_bonus: bool,
    pub home_run: bool,
    pub specials: Specials,
    pub wheel: Wheel,
    pub foul: Foul,
    pub horse: Horse,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            seats: MOST_SEATS,
            deals: 10,
            sweep: Sweep::PlusThree,
            row_bonus: false,
            home_run: false,
            specials: Specials::Off,
            wheel: Wheel::Low,
            foul: Foul::Pay,
            horse: Horse(None),
        }
    }
}

impl Options for Rules {
    const SPECS: &[Spec] = &[
        Spec::number("seats", 2, MOST_SEATS as i64, 1),
        Spec::number("deals", 1, 99, 1),
        Spec::choice("sweep", Sweep::KEYS),
        Spec::flag("row_bonus"),
        Spec::flag("home_run"),
        Spec::choice("specials", Specials::KEYS),
        Spec::choice("wheel", Wheel::KEYS),
        Spec::choice("foul", Foul::KEYS),
        Spec::choice("horse", Horse::KEYS),
    ];
    const PRESETS: &[&str] = Preset::KEYS;

    fn with_preset(&self, key: &str) -> Self {
        let scoring = Preset::from_key(key).map_or(*self, Preset::rules);
        Self { seats: self.seats, deals: self.deals, foul: self.foul, horse: self.horse, ..scoring }
    }
}

impl Preset {
    pub fn rules(self) -> Rules {
        let classic = Rules::default();
        match self {
            Self::Classic => classic,
            Self::TwoFour => Rules { sweep: Sweep::Majority, ..classic },
            Self::Fujian => Rules {
                sweep: Sweep::Double,
                row_bonus: true,
                home_run: true,
                specials: Specials::Fujian,
                wheel: Wheel::Second,
                ..classic
            },
        }
    }
}

impl Wheel {
    pub fn strength(self, row: CardSet) -> Strength {
        match self {
            Self::Low => Strength::of(row),
            Self::Second => Strength::of(row).with_wheel_second(),
        }
    }
}

impl Rules {
    /// What a row earns when it wins.
    pub fn worth(&self, row: Row, kind: Kind) -> u8 {
        match (row, kind) {
            _ if !self.row_bonus => 1,
            (Row::Front, Kind::Trips) => 3,
            (Row::Middle, Kind::FullHouse) => 2,
            (Row::Middle, Kind::Quads) => 8,
            (Row::Middle, Kind::StraightFlush) => 10,
            (Row::Back, Kind::Quads) => 4,
            (Row::Back, Kind::StraightFlush) => 5,
            _ => 1,
        }
    }

    pub fn has_home_runs(&self) -> bool {
        self.home_run && self.seats == MOST_SEATS
    }
}

//! The options of Dou Dizhu.

use serde::{Deserialize, Serialize};

use crate::games::Points;
use crate::games::options::{Options, Spec};
use crate::names::choices;

pub const SEATS: usize = 3;
pub const HAND: usize = 17;
pub const KITTY: usize = 3;

choices! {
    pub enum Bidding { #[default] Once = "once", Open = "open", Rob = "rob" }
}

choices! {
    pub enum AllPass { #[default] Redeal = "redeal", First = "first" }
}

choices! {
    pub enum Bombs { #[default] Double = "double", Add = "add" }
}

choices! {
    pub enum FourWith { #[default] Both = "both", Singles = "singles", None = "none" }
}

choices! {
    pub enum Kickers { #[default] Standard = "standard", Distinct = "distinct" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub deals: usize,
    pub bidding: Bidding,
    pub all_pass: AllPass,
    pub doubling: bool,
    pub spring: bool,
    pub bombs: Bombs,
    /// The highest multiplier; 0 for none.
    pub cap: Points,
    pub four_with: FourWith,
    pub kickers: Kickers,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            deals: 9,
            bidding: Bidding::Once,
            all_pass: AllPass::Redeal,
            doubling: false,
            spring: true,
            bombs: Bombs::Double,
            cap: 0,
            four_with: FourWith::Both,
            kickers: Kickers::Standard,
        }
    }
}

impl Options for Rules {
    const SPECS: &[Spec] = &[
        Spec::number("deals", 1, 99, 1),
        Spec::choice("bidding", Bidding::KEYS),
        Spec::choice("all_pass", AllPass::KEYS),
        Spec::flag("doubling"),
        Spec::flag("spring"),
        Spec::choice("bombs", Bombs::KEYS),
        Spec::number("cap", 0, 1 << 15, 4),
        Spec::choice("four_with", FourWith::KEYS),
        Spec::choice("kickers", Kickers::KEYS),
    ];
}

impl Rules {
    /// For this many bombs, rockets and springs, before the cap.
    pub fn uncapped_multiplier(&self, raises: u8) -> Points {
        match self.bombs {
            Bombs::Double => 1 << raises,
            Bombs::Add => 1 + Points::from(raises),
        }
    }

    pub fn multiplier(&self, raises: u8) -> Points {
        self.uncapped_multiplier(raises).min(if self.cap > 0 { self.cap } else { Points::MAX })
    }
}

//! What one split is worth, and why.

use crate::games::thirteen::{Move, Shown};

/// A move with what it may expect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub shown: Shown,
    pub value: f32,
    /// All zeros for a special hand.
    pub outlook: Outlook,
}

/// How a split fares against an opponent who splits too.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// By row. A tie is no win.
    pub wins: [f32; 3],
    pub swept: f32,
    /// The parts of the value that come from rows at one point each, and from their bonuses.
    pub for_rows: f32,
    pub for_bonuses: f32,
}

impl Appraisal {
    pub fn choice(&self) -> Move {
        match self.shown {
            Shown::Sound(split) | Shown::Foul(split, _) => Move::Split(split),
            Shown::Special(..) => Move::Special,
        }
    }
}

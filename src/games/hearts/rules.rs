//! The options of Hearts.

use serde::{Deserialize, Serialize};

use super::{JACK, PENALTIES, penalty_points};
use crate::cards::CardSet;
use crate::games::options::{Options, Spec};
use crate::games::{Points, Seat};
use crate::names::choices;

pub const SEATS: usize = 4;
pub const HAND: usize = 13;
pub const PASSED: usize = 3;

choices! {
    pub enum Direction { #[default] Left = "left", Right = "right", Across = "across", Hold = "hold" }
}

choices! {
    pub enum Ties { #[default] PlayOn = "play_on", Share = "share" }
}

choices! {
    pub enum Passing { #[default] Cycle = "cycle", NoHold = "no_hold", Left = "left", None = "none" }
}

choices! {
    pub enum HeartLead {
        #[default] Broken = "broken", SpareQueen = "spare_queen", Any = "any", WithQueen = "with_queen"
    }
}

choices! {
    pub enum Moon { #[default] Add = "add", Subtract = "subtract", Safe = "safe" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub target: Points,
    pub ties: Ties,
    pub passing: Passing,
    pub first_trick_points: bool,
    pub queen_breaks_hearts: bool,
    pub heart_lead: HeartLead,
    pub moon: Moon,
    pub jack_of_diamonds: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            target: 100,
            ties: Ties::PlayOn,
            passing: Passing::Cycle,
            first_trick_points: false,
            queen_breaks_hearts: false,
            heart_lead: HeartLead::Broken,
            moon: Moon::Add,
            jack_of_diamonds: false,
        }
    }
}

impl Options for Rules {
    const SPECS: &[Spec] = &[
        Spec::number("target", 10, 1000, 10),
        Spec::choice("ties", Ties::KEYS),
        Spec::choice("passing", Passing::KEYS),
        Spec::flag("first_trick_points"),
        Spec::flag("queen_breaks_hearts"),
        Spec::choice("heart_lead", HeartLead::KEYS),
        Spec::choice("moon", Moon::KEYS),
        Spec::flag("jack_of_diamonds"),
    ];
}

impl Rules {
    /// Every card that can change a score. Once these are played, the deal finishes itself.
    pub fn scoring_cards(&self) -> CardSet {
        if self.jack_of_diamonds { PENALTIES.with(JACK) } else { PENALTIES }
    }

    /// Card by card, so it holds for a trick as for a pile. What depends on a whole pile is in `Score::new`.
    pub fn points(&self, won: CardSet) -> Points {
        penalty_points(won) - if self.jack_of_diamonds && won.contains(JACK) { 10 } else { 0 }
    }

    /// Whether these totals end the match with this seat among the winners; `None` if it goes on.
    pub fn has_won(&self, totals: [Points; SEATS], seat: Seat) -> Option<bool> {
        let lowest = totals.into_iter().min()?;
        let tied = totals.into_iter().filter(|&total| total == lowest).count() > 1;
        let ends = totals.into_iter().any(|total| total >= self.target)
            && (!tied || self.ties == Ties::Share);
        ends.then_some(totals[seat] == lowest)
    }
}

impl Passing {
    pub fn cycle(self) -> &'static [Direction] {
        match self {
            Self::Cycle => Direction::ALL,
            Self::NoHold => &[Direction::Left, Direction::Right, Direction::Across],
            Self::Left => &[Direction::Left],
            Self::None => &[Direction::Hold],
        }
    }

    pub fn after(self, direction: Direction) -> Direction {
        let cycle = self.cycle();
        let next = cycle.iter().position(|&each| each == direction).map_or(0, |now| now + 1);
        cycle[next % cycle.len()]
    }
}

impl Direction {
    fn step(self) -> usize {
        match self {
            Self::Hold => 0,
            Self::Left => 1,
            Self::Across => 2,
            Self::Right => 3,
        }
    }

    pub fn receiver(self, giver: Seat) -> Seat {
        (giver + self.step()) % SEATS
    }

    pub fn giver(self, receiver: Seat) -> Seat {
        (receiver + SEATS - self.step()) % SEATS
    }
}

//! The people at a shared table, as each of them may know one another.

use std::time::{Duration, Instant};

use crate::bots::Level;
use crate::names::choices;
use crate::store::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct Company {
    /// By player. The host is the first, and the bots come after the last.
    pub people: Vec<Companion>,
    /// The earlier matches that each player has won.
    pub wins: Vec<u32>,
    /// Until then all are in the lobby.
    pub is_started: bool,
    /// Of a bot that stands in.
    pub level: Level,
    pub timer: Option<Duration>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Companion {
    pub name: Name,
    pub is_here: bool,
    /// Whether a bot holds their seat.
    pub has_stand_in: bool,
    /// Whether the table waits for their move, or for their word to go on.
    pub is_awaited: bool,
    /// Whether they have given that word.
    pub is_ready: bool,
    /// When their time runs out.
    pub due: Option<Instant>,
}

impl Company {
    pub fn names(&self) -> Vec<Name> {
        self.people.iter().map(|it| it.name.clone()).collect()
    }
}

/// What a player has done beside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Came,
    Left,
    StandInCame,
    StandInLeft,
    Said(Phrase),
}

choices! {
    pub enum Phrase {
        #[default] Hello = "hello", WellPlayed = "well_played", Thanks = "thanks", Oops = "oops",
        OneMoment = "one_moment", HurryUp = "hurry_up", GoodGame = "good_game",
    }
}

/// The commands that only a shared table takes.
#[derive(Clone, Debug)]
pub enum Courtesy {
    Rename(Name),
    Say(Phrase),
    /// Takes one's seat back from a bot.
    SitIn,
    /// The host's: begins with bots for those who have not come.
    Start,
    /// The host's: gives a guest's seat to a bot, or makes the table wait for them again.
    ToggleStandIn(usize),
}

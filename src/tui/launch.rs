//! What the screens are opened with.

use jiff::civil::Date;

use crate::games::GameId;
use crate::games::options::Values;
use crate::review::{ReviewSource, Syllabus};
use crate::store::{Fault, Home, Pace, Settings};
use crate::table::{MatchRequest, OpenDoor, Seats, TableRequest};
use crate::text::Lang;
use crate::trainer::Brief;

pub struct Launch {
    pub home: Home,
    pub settings: Settings,
    /// What was wrong with the settings file.
    pub faults: Vec<Fault>,
    /// From the command line. Each outranks its setting until the player changes that.
    pub forced_lang: Option<Lang>,
    pub forced_pace: Option<Pace>,
    /// The terminal's, if it is not UTF-8.
    pub encoding: Option<String>,
    pub start: Start,
    /// `None` in a build that cannot host.
    pub open_door: Option<OpenDoor>,
}

/// The first screen.
pub enum Start {
    Home,
    Table(MatchRequest),
    Host(TableRequest),
    /// As this player, with the language of their own machine.
    Guest(Seats, usize, Lang),
    Trainer(Brief),
    Review(Box<ReviewSource>),
    /// Of one game, or of all.
    Mistakes(Option<GameId>),
    Drill(Syllabus),
    Calendar(Date),
    /// With all of the rules.
    Analysis(GameId, Values),
    /// With its seed.
    PreflopDrill(Option<u64>),
}

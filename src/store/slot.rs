//! The places that a match can be saved in.

use jiff::civil::Date;

use crate::games::GameId;

/// Each game has one for a match, and one for the deals of each day, so that none pushes another out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub game: GameId,
    pub day: Option<Date>,
}

impl From<GameId> for Slot {
    fn from(game: GameId) -> Self {
        Self { game, day: None }
    }
}

impl Slot {
    /// That of a match or one of its deals, by its id; or of a file, by its name.
    pub fn of(game: GameId, id: &str) -> Self {
        let rest = id.strip_prefix(&format!("daily-{}-", game.key()));
        Self { game, day: rest.and_then(|rest| rest.get(.."YYYY-MM-DD".len())?.parse().ok()) }
    }

    /// Of its file. For a day's deals it is their id too.
    pub fn name(self) -> String {
        let game = self.game.key();
        self.day.map_or(game.into(), |day| format!("daily-{game}-{day}"))
    }

    /// A game's days share one lock, or each would leave a file behind.
    pub(super) fn lock_name(self) -> String {
        self.day.map_or(self.name(), |_| format!("daily-{}", self.game.key()))
    }
}

//! The places that a match can be saved in.

use jiff::civil::Date;

use crate::games::GameId;

/// What kind of match it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occasion {
    Solo,
    /// The daily deals. Each of them stands alone, so the standing never changes.
    Day(Date),
    Friends,
}

impl Occasion {
    pub fn day(self) -> Option<Date> {
        if let Self::Day(day) = self { Some(day) } else { None }
    }
}

/// Each game has one for each occasion, so that no match pushes another out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub game: GameId,
    pub occasion: Occasion,
}

impl From<GameId> for Slot {
    fn from(game: GameId) -> Self {
        Self { game, occasion: Occasion::Solo }
    }
}

impl Slot {
    /// That of a match or one of its deals, by its id; or of a file, by its name.
    pub fn of(game: GameId, id: &str) -> Self {
        let rest = id.strip_prefix(&format!("daily-{}-", game.key()));
        let day = rest.and_then(|rest| rest.get(.."YYYY-MM-DD".len())?.parse().ok());
        let friends = Self { game, occasion: Occasion::Friends };
        match day {
            Some(day) => Self { game, occasion: Occasion::Day(day) },
            None if id.starts_with(&friends.name()) => friends,
            None => game.into(),
        }
    }

    /// Of its file, and how the ids of its matches begin. For a day's deals it is their whole id.
    pub fn name(self) -> String {
        let game = self.game.key();
        match self.occasion {
            Occasion::Solo => game.into(),
            Occasion::Day(day) => format!("daily-{game}-{day}"),
            Occasion::Friends => format!("friends-{game}"),
        }
    }

    /// A game's days share one lock, or each would leave a file behind.
    pub(super) fn lock_name(self) -> String {
        self.occasion.day().map_or(self.name(), |_| format!("daily-{}", self.game.key()))
    }
}

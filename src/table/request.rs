//! A request for a match against bots, from the command line or a screen.

use jiff::civil::Date;

use super::protocol::{Occupant, Scoreboard};
use crate::bots::Level;
use crate::games::{Game, GameId};

/// The player whose save and history it is.
pub const OWNER: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRequest {
    pub game: GameId,
    pub opening: Opening,
    /// Empty for the level in the settings.
    pub levels: Vec<Level>,
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The saved match, or else a new one.
    Resume,
    /// A new match; a saved one goes to history as abandoned.
    Fresh,
    /// The deals of a day, from wherever they were left.
    Daily(Date),
}

/// About ten minutes' play.
pub fn daily_deals(game: GameId) -> usize {
    match game {
        GameId::Gin | GameId::Doudizhu => 4,
        GameId::Hearts => 3,
        GameId::Thirteen => 8,
        GameId::Holdem => 16,
    }
}

impl MatchRequest {
    pub fn daily(game: GameId, day: Date) -> Self {
        Self { game, opening: Opening::Daily(day), levels: Vec::new(), seed: None }
    }

    /// The levels asked for, if the match that was resumed has others. Then the person is asked.
    pub fn other_levels<G: Game>(&self, scoreboard: &Scoreboard<G>) -> Option<Vec<Level>> {
        let wanted = against(&self.levels, scoreboard.occupants.len());
        let differs =
            scoreboard.is_resumed && !self.levels.is_empty() && wanted != scoreboard.occupants;
        differs.then(|| wanted.into_iter().filter_map(Occupant::level).collect())
    }

    /// The same, but in place of any saved match.
    pub fn afresh(&self) -> Self {
        Self { opening: Opening::Fresh, ..self.clone() }
    }
}

/// The owner, and a bot for each other player. A short list of levels goes round again.
pub fn against(levels: &[Level], players: usize) -> Vec<Occupant> {
    occupants(1, levels, players)
}

/// The same with several people, who come first.
pub fn occupants(people: usize, levels: &[Level], players: usize) -> Vec<Occupant> {
    let bots = levels.iter().cycle().map(|&level| Occupant::Bot(level));
    std::iter::repeat_n(Occupant::Person, people).chain(bots).take(players).collect()
}

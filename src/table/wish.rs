//! A request to sit down, from the command line or a screen.

use super::{Opening, Plan, Sitting};
use crate::bots::{Bots, Level};
use crate::cards::random_seed;
use crate::games::GameId;
use crate::store::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRequest {
    pub game: GameId,
    pub opening: Opening,
    /// Empty for the level in the settings.
    pub levels: Vec<Level>,
    pub seed: Option<u64>,
}

impl MatchRequest {
    /// The match to begin if none is resumed.
    pub fn plan<G: Bots>(&self, settings: &Settings) -> Plan<G> {
        let levels = if self.levels.is_empty() {
            vec![settings.general().level]
        } else {
            self.levels.clone()
        };
        Plan { rules: settings.rules::<G>(), levels, seed: self.seed.unwrap_or_else(random_seed) }
    }

    /// The levels wished for, if the match that was resumed has others. Then the person is asked.
    pub fn other_levels<G: Bots>(&self, sitting: &Sitting<G>) -> Option<Vec<Level>> {
        let wished = Plan { levels: self.levels.clone(), ..sitting.plan().clone() }.opponents();
        (sitting.was_resumed() && !self.levels.is_empty() && wished != sitting.plan().levels)
            .then_some(wished)
    }
}

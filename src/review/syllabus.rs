//! What is drilled: one concept, or all of a game's.

use crate::coach::{ConceptId, Puzzle};
use crate::games::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syllabus {
    Game(GameId),
    Concept(ConceptId),
}

impl Syllabus {
    pub fn game(self) -> GameId {
        match self {
            Self::Game(game) => game,
            Self::Concept(concept) => concept.game(),
        }
    }

    /// A concept that the bots seldom get wrong has none, and is drilled on the player's own slips.
    pub fn has_puzzles(self) -> bool {
        !matches!(self, Self::Concept(concept) if Puzzle::on(concept).is_empty())
    }
}

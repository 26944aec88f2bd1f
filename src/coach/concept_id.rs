//! A concept, of any game.

use serde::{Deserialize, Serialize};

use crate::bots::{Bots, Concept};
use crate::games::{GameId, with_game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ConceptId(GameId, u8);

impl ConceptId {
    pub fn of<G: Bots>(concept: G::Concept) -> Self {
        Self(G::ID, concept.index() as u8)
    }

    pub fn all(game: GameId) -> impl Iterator<Item = Self> {
        let count = with_game!(game, G => <G as Bots>::Concept::EACH.len());
        (0..count as u8).map(move |index| Self(game, index))
    }

    pub fn from_key(game: GameId, key: &str) -> Option<Self> {
        Self::all(game).find(|concept| concept.key() == key)
    }

    pub fn game(self) -> GameId {
        self.0
    }

    /// Its name in JSON and in the catalogues.
    pub fn key(self) -> &'static str {
        with_game!(self.0, G => <G as Bots>::Concept::EACH[usize::from(self.1)].key())
    }
}

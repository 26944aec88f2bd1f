//! A kind of decision, of any game.

use serde::{Deserialize, Serialize};

use crate::bots::Bots;
use crate::games::{GameId, with_game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Topic(GameId, u8);

impl Topic {
    pub fn of<G: Bots>(view: &G::View) -> Self {
        Self(G::ID, G::topic(view))
    }

    /// Its name in JSON and in the catalogues.
    pub fn key(self) -> &'static str {
        with_game!(self.0, G => G::TOPICS[usize::from(self.1)])
    }
}

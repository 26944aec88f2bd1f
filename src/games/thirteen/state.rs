//! A deal as it is written down, and as it stands with every card in sight.

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use super::showdown::{Duel, Showdown, Shown};
use crate::cards::CardSet;
use crate::games::{Game, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    pub(super) hands: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Thirteen {
    /// With as many seats as there are hands.
    pub(super) rules: Rules,
    pub(super) hands: Vec<CardSet>,
    /// Face down, until every seat has one.
    pub(super) laid: Vec<Shown>,
}

impl Thirteen {
    pub(super) fn showdown(&self) -> Option<Showdown> {
        self.to_move().is_none().then(|| Showdown::new(self.laid.clone(), &self.rules))
    }

    pub(super) fn any_duel(&self, seat: Seat, holds: fn(Duel) -> bool) -> bool {
        self.showdown().is_some_and(|showdown| showdown.duels_of(seat).any(holds))
    }
}

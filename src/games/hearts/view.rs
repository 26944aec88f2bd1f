//! What one seat knows.

use serde::Serialize;

use super::score::Score;
use super::tricks::PublicState;
use super::{Standing, Trick};
use crate::cards::CardSet;
use crate::games::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub seat: Seat,
    pub hand: CardSet,
    pub passed: CardSet,
    /// Empty until all four have passed.
    pub received: CardSet,
    pub phase: Phase,
    pub public: PublicState,
    /// The finished tricks, in order.
    pub tricks: Vec<Trick>,
    /// Before this deal.
    pub standing: Standing,
}

impl View {
    pub fn to_move(&self) -> Option<Seat> {
        self.phase.to_move(&self.public)
    }

    /// Whether this seat is to pass now.
    pub fn is_passing(&self) -> bool {
        self.phase == Phase::Passing { turn: self.seat }
    }

    /// Empty unless this seat is to play a card.
    pub fn playable(&self) -> CardSet {
        let to_play = self.phase == Phase::Playing && self.public.turn() == self.seat;
        if to_play { self.public.playable(self.hand) } else { CardSet::EMPTY }
    }

    /// The cards in the other three hands.
    pub fn unseen(&self) -> CardSet {
        CardSet::DECK - self.hand - self.public.played
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Passing { turn: Seat },
    Playing,
    Over(Score),
}

impl Phase {
    pub(super) fn to_move(self, public: &PublicState) -> Option<Seat> {
        match self {
            Self::Passing { turn } => Some(turn),
            Self::Playing => Some(public.turn()),
            Self::Over(_) => None,
        }
    }
}

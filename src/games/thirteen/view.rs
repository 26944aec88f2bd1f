//! What one seat knows.

use serde::Serialize;

use super::Row;
use super::moves::{Illegal, Move};
use super::rules::{Foul, Rules};
use super::showdown::{Showdown, Shown};
use super::specials::Special;
use crate::cards::CardSet;
use crate::games::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub seat: Seat,
    pub hand: CardSet,
    pub rules: Rules,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Splitting { turn: Seat },
    Over(Showdown),
}

impl View {
    /// A hand that is to be split, at no table in particular.
    pub fn alone(hand: CardSet, rules: Rules) -> Self {
        Self { seat: 0, hand, rules, phase: Phase::Splitting { turn: 0 } }
    }

    pub fn is_to_move(&self) -> bool {
        self.phase == Phase::Splitting { turn: self.seat }
    }

    /// What the seat could declare.
    pub fn special(&self) -> Option<Special> {
        self.rules.specials.held(self.hand)
    }

    /// What a move would lay down, if the rules allow it.
    pub fn check(&self, made: Move) -> Result<Shown, Illegal> {
        if let Move::Split(split) = made {
            if let Some(stranger) = (split.cards() - self.hand).first() {
                return Err(Illegal::NotHeld(stranger));
            }
            if split.cards() != self.hand || split.0.map(CardSet::len) != Row::EACH.map(Row::size) {
                return Err(Illegal::Unfinished);
            }
        }
        match Shown::new(made, self.hand, &self.rules).ok_or(Illegal::NoSpecial)? {
            Shown::Foul(_, rows) if self.rules.foul == Foul::Refuse => Err(Illegal::Foul(rows)),
            shown => Ok(shown),
        }
    }
}

//! What the heuristics play by: a turn in a few terms, and the few moves to choose among.

use std::ops::Index;

use rand::RngExt;

use super::sizing::{is_last, pots_behind, raise_to};
use crate::cards::Rng;
use crate::games::Seat;
use crate::games::holdem::{Chips, Move, PublicState, Street};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AbstractAction {
    /// A check, if that is free.
    Fold,
    Stay,
    Small,
    Middling,
    Large,
    AllIn,
}

impl AbstractAction {
    pub const ALL: [Self; 6] =
        [Self::Fold, Self::Stay, Self::Small, Self::Middling, Self::Large, Self::AllIn];
}

/// The chance of each choice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix(pub [f32; AbstractAction::ALL.len()]);

impl Index<AbstractAction> for Mix {
    type Output = f32;

    fn index(&self, choice: AbstractAction) -> &f32 {
        &self.0[choice as usize]
    }
}

impl Mix {
    pub fn draw(&self, rng: &mut Rng) -> AbstractAction {
        let mut left: f32 = rng.random();
        let is_drawn = |&choice: &AbstractAction| {
            left -= self[choice];
            left < 0.0
        };
        AbstractAction::ALL.into_iter().find(is_drawn).unwrap_or(AbstractAction::Stay)
    }
}

/// A raise that would put in this share of a stack puts in all of it.
const COMMITTING: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub public: &'a PublicState,
    pub seat: Seat,
    pub rivals: usize,
    /// Whether the seat acts after all rivals from the flop on.
    pub is_last: bool,
    /// 0 if nothing is owed.
    pub pot_odds: f32,
    /// The highest bet of this round that the seat can make and have matched.
    reach: f32,
}

impl<'a> Spot<'a> {
    pub fn new(public: &'a PublicState, seat: Seat) -> Self {
        let pot_odds = if public.owed(seat) > 0 { public.pot_odds(seat) } else { 0.0 };
        Self {
            public,
            seat,
            rivals: public.rivals(seat).count(),
            is_last: is_last(public, seat),
            pot_odds,
            reach: public.contested_reach(seat) as f32,
        }
    }

    /// Whether the seat made a round's last raise; `None` if there was none.
    pub fn led(&self, street: Street) -> Option<bool> {
        self.public.last_raiser(street).map(|seat| seat == self.seat)
    }

    /// In big blinds.
    pub fn depth(&self) -> f32 {
        self.reach / self.public.big_blind as f32
    }

    /// In big blinds, as far as the seat can pay it.
    pub fn price(&self) -> f32 {
        (self.public.price as f32).min(self.reach) / self.public.big_blind as f32
    }

    /// What is left to bet after a call, in pots.
    pub fn pots_behind(&self) -> f32 {
        pots_behind(self.public, self.seat)
    }

    /// Before the flop, with no more than one raise of a usual size.
    pub fn is_cheap(&self) -> bool {
        self.public.street == Street::Preflop
            && self.public.raise_count() < 2
            && self.price() <= 4.0
    }

    pub fn make(&self, choice: AbstractAction) -> Move {
        let public = self.public;
        let seat = self.seat;
        // The small, middling and large raise, in pots: the sizes that people commonly use.
        let sizes = match (public.street, self.public.raise_count()) {
            (Street::Preflop, 0) => [0.5, 0.72, 1.1],
            (Street::Preflop, 1) => [0.85, 0.85, 1.35],
            (_, 0) => [0.36, 0.7, 1.2],
            (_, 1) => [0.6, 0.6, 1.0],
            _ => [0.65; 3],
        };
        let total = match choice {
            AbstractAction::Fold if public.owed(seat) > 0 => return Move::Fold,
            AbstractAction::Fold | AbstractAction::Stay => return public.stay(seat),
            AbstractAction::AllIn => Chips::MAX,
            _ => public.round_raise(seat, sizes[choice as usize - AbstractAction::Small as usize]),
        };
        raise_to(public, seat, total, COMMITTING)
    }
}

//! What the betting of a deal has shown, and the strategy of the seat to move.

use std::sync::Arc;

use super::postflop::{Effort, Postflop};
use super::preflop::Preflop;
use super::range::Weights;
use super::strategy::Strategy;
use crate::bots::Stop;
use crate::games::holdem::View;
use crate::poker::Holding;

/// It is made from public facts alone, so every seat has the same.
pub enum Reading {
    Preflop(Box<Preflop>),
    Postflop(Box<Postflop>),
}

impl Reading {
    /// The view's seat must be to move.
    pub fn of(view: &View, effort: Effort, stop: &Stop) -> Self {
        let mut reading = Self::Preflop(Box::new(Preflop::new(view.rules, view.opening())));
        for (before, seat, made) in view.history() {
            match &mut reading {
                Self::Preflop(round) => round.observe(seat, made, stop),
                Self::Postflop(round) => round.observe(seat, made, stop),
            }
            let public = before.after(seat, made);
            if public.street != before.street {
                let round =
                    Postflop::new(effort, public, view.board_on(public.street), &reading.ranges());
                reading = Self::Postflop(Box::new(round));
            }
        }
        reading
    }

    /// By seat.
    pub fn ranges(&self) -> Vec<Weights> {
        match self {
            Self::Preflop(round) => round.ranges(),
            Self::Postflop(round) => round.ranges.clone(),
        }
    }

    /// A holding that is named has a row in it.
    pub fn strategy(&self, effort: Effort, holding: Option<Holding>, stop: &Stop) -> Arc<Strategy> {
        match self {
            Self::Preflop(round) => round.strategy(stop),
            Self::Postflop(round) => round.strategy(effort, holding, stop),
        }
    }
}

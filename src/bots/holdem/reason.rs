//! Why a move is made. All numbers but the outs are percentages.

use serde::{Deserialize, Serialize};

use super::rating::{BoardRanking, outs};
use crate::games::holdem::{Move, Street, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Before the flop: the hand is among this share of the best, and so many seats have yet to act.
    Playable {
        top: usize,
        behind: usize,
    },
    /// The same, and so many starting hands are better.
    Unplayable {
        better: usize,
        behind: usize,
    },
    /// Before the flop: a sound player goes on with this share of the hands that get here.
    InRange {
        share: usize,
    },
    OutOfRange {
        share: usize,
    },
    /// All that a level without rollouts knows: the share of all holdings that the hand beats.
    Beats {
        share: usize,
    },
    GoodPrice {
        needs: usize,
        wins: usize,
    },
    BadPrice {
        needs: usize,
        wins: usize,
    },
    /// The price is right for a showdown, but more bets are to come.
    CostlyToHold {
        needs: usize,
        wins: usize,
    },
    /// The price is not right yet, but a draw that comes in wins more.
    PaysLater {
        outs: usize,
    },
    /// The price is near enough for what the later rounds bring.
    CloseCall {
        needs: usize,
        wins: usize,
    },
    Value {
        wins: usize,
    },
    /// No favourite against the field, but winning more than an even share of it.
    AboveShare {
        wins: usize,
        players: usize,
    },
    SemiBluff {
        all_fold: usize,
        outs: usize,
    },
    Bluff {
        all_fold: usize,
        wins: usize,
    },
    /// Ahead, and leaving room for a rival to bet.
    Trap {
        wins: usize,
    },
    FreeCard {
        outs: usize,
    },
    SmallPot {
        wins: usize,
    },
    Behind {
        wins: usize,
    },
}

/// What a solver found.
#[derive(Clone, Copy)]
pub struct Chances {
    /// The seat's share of the pot at a showdown with the rivals' ranges.
    pub wins: f32,
    pub all_fold: usize,
    /// The share of the seat's range that calls or raises.
    pub plays: f32,
}

pub fn percent(share: f32) -> usize {
    (100.0 * share).round() as usize
}

impl Reason {
    /// From the seat's own cards alone.
    pub fn at_sight(view: &View, made: Move) -> Self {
        let public = &view.public;
        let beats = BoardRanking::of(view.board_cards()).rate(view.hand()).beats;
        let behind =
            public.rivals(view.seat).filter(|&rival| !public.players[rival].has_acted).count();
        let better = percent(1.0 - beats).clamp(1, 99);
        match (public.street, made) {
            (Street::Preflop, Move::Fold | Move::Check) => Self::Unplayable { better, behind },
            (Street::Preflop, _) => Self::Playable { top: better, behind },
            _ => Self::Beats { share: percent(beats) },
        }
    }

    pub fn from_chances(
        view: &View,
        made: Move,
        Chances { wins, all_fold, plays }: Chances,
    ) -> Self {
        /// In fair shares of the pot.
        const CLEARLY_AHEAD: f32 = 1.1;
        /// In percent: of a fair share, and of showdowns won.
        const NEAR_ITS_SHARE: usize = 75;
        const STRONG: usize = 75;

        let public = &view.public;
        let seat = view.seat;
        let outs = outs(view.hand(), view.board_cards()).len();
        let is_ahead = wins * public.live().count() as f32 > CLEARLY_AHEAD;
        let needs = percent(public.pot_odds(seat));
        let wins = percent(wins);
        let has_more_bets = public.after(seat, public.stay(seat)).to_move().is_some();
        let is_unraised = public.street == Street::Preflop && public.raise_count() == 0;
        let share = percent(plays).clamp(1, 99);
        match made {
            Move::Fold if is_unraised => Self::OutOfRange { share },
            Move::Call | Move::Raise(_) if is_unraised && public.owed(seat) > 0 => {
                Self::InRange { share }
            }
            Move::Fold if public.street == Street::Preflop && wins >= needs => {
                Self::OutOfRange { share }
            }
            Move::Fold if wins < needs => Self::BadPrice { needs, wins },
            Move::Fold if has_more_bets => Self::CostlyToHold { needs, wins },
            Move::Call if wins > needs => Self::GoodPrice { needs, wins },
            Move::Call if outs > 0 && has_more_bets => Self::PaysLater { outs },
            Move::Fold | Move::Call => Self::CloseCall { needs, wins },
            Move::Raise(_) if is_ahead && wins <= 50 => {
                Self::AboveShare { wins, players: public.live().count() }
            }
            Move::Raise(_) if is_ahead => Self::Value { wins },
            Move::Raise(_) if outs > 0 => Self::SemiBluff { all_fold, outs },
            Move::Raise(_) => Self::Bluff { all_fold, wins },
            Move::Check if wins >= STRONG && has_more_bets => Self::Trap { wins },
            Move::Check if outs > 0 && !is_ahead => Self::FreeCard { outs },
            Move::Check if wins * public.live().count() >= NEAR_ITS_SHARE => {
                Self::SmallPot { wins }
            }
            Move::Check => Self::Behind { wins },
        }
    }
}

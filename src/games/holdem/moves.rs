//! Moves, their notation, and what comes of them.

use arrayvec::ArrayVec;

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{Chips, Odds};
use crate::cards::{Card, CardSet};
use crate::games::{BadMove, Seat};
use crate::poker::Strength;
use crate::poker::equity::BOARD;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Move {
    Fold,
    Check,
    Call,
    /// To this total for the round. An opening bet is a raise too.
    Raise(Chips),
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fold => out.write_str("fold"),
            Self::Check => out.write_str("check"),
            Self::Call => out.write_str("call"),
            Self::Raise(total) => write!(out, "raise {total}"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        match Vec::from_iter(text.split_whitespace())[..] {
            [] => Err(BadMove::Empty),
            ["fold"] => Ok(Self::Fold),
            ["check"] => Ok(Self::Check),
            ["call"] => Ok(Self::Call),
            ["raise", ref amount @ ..] => read_chips(&amount.join(" ")).map(Self::Raise),
            _ => Err(BadMove::Word(text.trim().into())),
        }
    }
}

/// Commas may part the thousands.
pub fn read_chips(text: &str) -> Result<Chips, BadMove> {
    let is_sound = |(place, group): (usize, &str)| {
        group.bytes().all(|digit| digit.is_ascii_digit())
            && if place == 0 { !group.is_empty() } else { group.len() == 3 }
    };
    match text {
        "" => Err(BadMove::MissingAmount),
        // A number too long to hold is more than any stack, and is refused as that.
        _ if text.split(',').enumerate().all(is_sound) => {
            Ok(text.replace(',', "").parse().unwrap_or(Chips::MAX))
        }
        _ => Err(BadMove::Amount(text.into())),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    DealOver,
    /// A fold or a call, when a check is free.
    NothingOwed,
    Owed(Chips),
    NobodyToRaise,
    /// Only a short all-in has come since the seat acted.
    NotReopened,
    /// A call takes all that the seat has.
    NoChipsToRaise,
    TooSmall {
        least: Chips,
    },
    OverStack {
        most: Chips,
    },
    OverPot {
        most: Chips,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Ante,
    /// The big blind's for the whole table, or a blind that was missed.
    DeadAnte,
    SmallBlind,
    BigBlind,
    Straddle,
}

/// A move as the table would announce it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    pub made: Move,
    /// What it took from the stack.
    pub chips: Chips,
    /// Whether a raise is the round's first bet.
    pub opens: bool,
    pub is_all_in: bool,
}

/// Which pot is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PotName {
    Only,
    Main,
    /// Counted from 1.
    Side(usize),
}

/// Every seat sees every event.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// What the house adds to the pot.
    Bonus(Chips),
    Posted {
        seat: Seat,
        post: Post,
        chips: Chips,
    },
    Acted {
        seat: Seat,
        act: Act,
    },
    /// The board so far.
    Dealt(Community),
    /// The board is run a second time, for the other half of each pot.
    RunAgain(Community),
    /// A bet that nobody matched.
    Returned {
        seat: Seat,
        chips: Chips,
    },
    /// With its strength, if the board is complete.
    Shown {
        seat: Seat,
        cards: CardSet,
        strength: Option<Strength>,
    },
    /// The betting has ended before the last card.
    Odds(Odds),
    /// The strength is there after a showdown.
    Won {
        seat: Seat,
        pot: PotName,
        chips: Chips,
        is_shared: bool,
        strength: Option<Strength>,
    },
}

pub type Community = ArrayVec<Card, BOARD>;

//! Moves, their notation, why they are refused and what comes of them.

use serde::Serialize;

use std::fmt;
use std::str::FromStr;

use super::Showdown;
use crate::cards::{Card, read_exactly};
use crate::games::{BadMove, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Declines the first upcard.
    Pass,
    Take,
    Draw,
    Discard(Card),
    /// Gin too.
    Knock(Card),
    BigGin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    DealOver,
    TakeOrPassFirst,
    DrawFirst,
    AlreadyDrawn,
    MustDraw(Compulsion),
    NotHeld(Card),
    JustTaken(Card),
    TooMuchDeadwood { deadwood: u8, limit: u8 },
    NoBigGin,
    NotAllMelded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Passed {
        seat: Seat,
    },
    Took {
        seat: Seat,
        card: Card,
    },
    /// Only the seat that drew sees the card.
    Drew {
        seat: Seat,
        card: Option<Card>,
    },
    Discarded {
        seat: Seat,
        card: Card,
    },
    Knocked {
        seat: Seat,
        card: Card,
    },
    Showdown(Showdown),
    Dead,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => out.write_str("pass"),
            Self::Take => out.write_str("take"),
            Self::Draw => out.write_str("draw"),
            Self::Discard(card) => write!(out, "{card}"),
            Self::Knock(card) => write!(out, "knock {card}"),
            Self::BigGin => out.write_str("big-gin"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let card = |text: &str| read_exactly(text, 1).map(|cards| cards[0]);
        Ok(match text.trim() {
            "" => return Err(BadMove::Empty),
            "knock" => return Err(BadMove::MissingCard),
            "pass" => Self::Pass,
            "take" => Self::Take,
            "draw" => Self::Draw,
            "big-gin" => Self::BigGin,
            text => match text.strip_prefix("knock") {
                Some(rest) => Self::Knock(card(rest)?),
                None => Self::Discard(card(text)?),
            },
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Compulsion {
    BothPassed,
    TooManyTakes,
}

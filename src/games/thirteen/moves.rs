//! The moves, refusals and events of Thirteen Water.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::split::Split;
use super::{Row, Special};
use crate::cards::{BadCards, Card, CardSet, read_cards, tidy, write_cards};
use crate::games::{BadMove, Points, Seat};
use crate::poker::{Strength, laid_out};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Move {
    Split(Split),
    Special,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Split(Split(rows)) => {
                out.write_str(&rows.map(|row| write_cards(laid_out(row))).join(" / "))
            }
            Self::Special => out.write_str("special"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let text = tidy(text);
        match text.as_str() {
            "" => return Err(BadMove::Empty),
            "special" => return Ok(Self::Special),
            _ => {}
        }
        let rows: Vec<_> = text.split('/').map(read_cards).collect::<Result<_, _>>()?;
        let sizes: Vec<_> = rows.iter().map(Vec::len).collect();
        if sizes != Row::EACH.map(Row::size) {
            return Err(BadMove::Rows(sizes));
        }
        let mut split = Split::default();
        for (row, cards) in Row::EACH.into_iter().zip(rows) {
            if let Some(twice) = (split.cards() & cards[..].into()).first() {
                return Err(BadCards::Repeated(twice).into());
            }
            split[row] = cards[..].into();
        }
        Ok(Self::Split(split))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    DealOver,
    NotHeld(Card),
    /// Cards are still to be placed.
    Unfinished,
    /// The first row beats the second.
    Foul([Row; 2]),
    NoSpecial,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The showdown begins.
    AllReady,
    Declared {
        seat: Seat,
        special: Special,
        value: Points,
    },
    Fouled {
        seat: Seat,
        rows: [Row; 2],
    },
    /// The sound splits in this row, strongest first.
    Turned {
        row: Row,
        order: Vec<(Seat, CardSet, Strength)>,
    },
    Swept {
        winner: Seat,
        loser: Seat,
    },
    HomeRun {
        seat: Seat,
    },
    Horse {
        seat: Seat,
        card: Card,
    },
}

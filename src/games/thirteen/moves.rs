//! Splits, and the moves, refusals and events of Thirteen Water.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::Serialize;

use super::{Special, Wheel};
use crate::cards::{BadCards, Card, CardSet, read_cards, tidy, write_cards};
use crate::games::{BadMove, Points, Seat};
use crate::names::choices;
use crate::poker::{Strength, laid_out};

choices! {
    pub enum Row { Front = "front", Middle = "middle", #[default] Back = "back" }
}

impl Row {
    pub const EACH: [Self; 3] = [Self::Front, Self::Middle, Self::Back];

    pub fn size(self) -> usize {
        if self == Self::Front { 3 } else { 5 }
    }
}

/// Cards by row. While a hand is being arranged, rows may be short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Split(pub [CardSet; 3]);

impl Split {
    pub fn cards(self) -> CardSet {
        self.0[0] | self.0[1] | self.0[2]
    }

    pub fn strengths(self, wheel: Wheel) -> [Strength; 3] {
        self.0.map(|row| wheel.strength(row))
    }

    /// A row that beats a full row behind it, and that row. More cards can only make it stronger.
    pub fn foul(self, wheel: Wheel) -> Option<[Row; 2]> {
        let beats = |&[row, behind]: &[Row; 2]| {
            self[behind].len() == behind.size()
                && wheel.strength(self[row]) > wheel.strength(self[behind])
        };
        [[Row::Middle, Row::Back], [Row::Front, Row::Middle], [Row::Front, Row::Back]]
            .into_iter()
            .find(beats)
    }

    pub fn row_of(self, card: Card) -> Option<Row> {
        Row::EACH.into_iter().find(|&row| self[row].contains(card))
    }
}

impl Index<Row> for Split {
    type Output = CardSet;

    fn index(&self, row: Row) -> &CardSet {
        &self.0[row as usize]
    }
}

impl IndexMut<Row> for Split {
    fn index_mut(&mut self, row: Row) -> &mut CardSet {
        &mut self.0[row as usize]
    }
}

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
}

//! A hand laid out in rows.

use serde::Serialize;
use std::ops::{Index, IndexMut};

use super::{Row, Wheel};
use crate::cards::{Card, CardSet};
use crate::poker::Strength;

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

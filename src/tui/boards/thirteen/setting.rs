//! A hand on its way to being split.

use crate::cards::{Card, CardSet};
use crate::games::thirteen::arranging::completed;
use crate::games::thirteen::{Move, Row, Split, View, Wheel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    hand: CardSet,
    wheel: Wheel,
    pub placed: Split,
    /// Where the next card goes.
    pub target: Row,
    pub declares: bool,
}

/// The order in which players fill the rows.
const FILLING: [Row; 3] = [Row::Back, Row::Middle, Row::Front];

impl Setting {
    pub fn new(view: &View) -> Self {
        let hand = view.hand;
        let wheel = view.rules.wheel;
        Self { hand, wheel, placed: Split::default(), target: Row::Back, declares: false }
    }

    pub fn free(&self) -> CardSet {
        self.hand - self.placed.cards()
    }

    pub fn has_room(&self, row: Row) -> bool {
        self.placed[row].len() < row.size()
    }

    pub fn foul(&self) -> Option<[Row; 2]> {
        self.placed.foul(self.wheel)
    }

    /// `None` until it is finished.
    pub fn as_move(&self) -> Option<Move> {
        let split = self.free().is_empty().then_some(Move::Split(self.placed));
        if self.declares { Some(Move::Special) } else { split }
    }

    pub fn showing(self, made: Move) -> Self {
        let placed = if let Move::Split(split) = made { split } else { Split::default() };
        Self { placed, target: Row::Back, declares: made == Move::Special, ..self }
    }

    /// With the card in a row that has room. Once two rows are full, the third takes the rest.
    pub fn with(self, card: Card, row: Row) -> Self {
        let mut next = Self { target: self.target, ..self.without(card) };
        next.placed[row] = next.placed[row].with(card);
        let with_room: Vec<_> = FILLING.into_iter().filter(|&row| next.has_room(row)).collect();
        if let [last] = with_room[..] {
            let rest = next.free();
            next.placed[last] |= rest;
        }
        next
    }

    /// With the card back in the hand.
    pub fn without(self, card: Card) -> Self {
        let placed = Split(self.placed.0.map(|row| row.without(card)));
        Self {
            placed,
            target: self.placed.row_of(card).unwrap_or(self.target),
            declares: false,
            ..self
        }
    }

    /// Either may be in the hand.
    pub fn swapped(self, first: Card, second: Card) -> Self {
        let swap = |row: CardSet| match (row.contains(first), row.contains(second)) {
            (true, false) => row.without(first).with(second),
            (false, true) => row.without(second).with(first),
            _ => row,
        };
        Self { placed: Split(self.placed.0.map(swap)), ..self }
    }

    /// Ready to try other rows for the target. A finished split begins again from its back.
    pub fn reopened(self) -> Self {
        let mut reopened =
            if self.as_move().is_some() { self.showing(Move::Special) } else { self };
        reopened.placed[reopened.target] = CardSet::EMPTY;
        Self { declares: false, ..reopened }
    }

    /// With a ready-made row as the target. Once two rows are begun, all the rest is filled in.
    pub fn with_ready_row(mut self, cards: CardSet) -> Self {
        self.placed[self.target] = cards;
        if self.placed.0.iter().filter(|row| !row.is_empty()).count() >= 2 {
            self.placed = completed(self.hand, self.placed, self.wheel);
        }
        self
    }

    pub fn with_target(self, target: Row) -> Self {
        Self { target, declares: false, ..self }
    }

    pub fn at_row_with_room(self) -> Self {
        self.aimed_at(Self::has_room)
    }

    pub fn at_next_empty_row(self) -> Self {
        self.aimed_at(|setting, row| setting.placed[row].is_empty())
    }

    /// Moves the target on, if need be, to the first row that will do.
    fn aimed_at(self, will_do: fn(&Self, Row) -> bool) -> Self {
        let onwards = FILLING.into_iter().cycle().skip_while(|&row| row != self.target).take(3);
        Self {
            target: onwards.into_iter().find(|&row| will_do(&self, row)).unwrap_or(self.target),
            ..self
        }
    }
}

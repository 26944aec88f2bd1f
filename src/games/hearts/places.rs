//! Where each card of a deal can have been: kept by the seat that it was dealt to, or passed by it.

use super::{Direction, HAND, PASSED, SEATS};
use crate::cards::{Card, CardSet};
use crate::games::Seat;

/// The cards that each seat kept, and then those that each passed.
pub type Lots = [CardSet; 2 * SEATS];

#[derive(Clone, Copy)]
pub struct Places {
    direction: Direction,
    /// The cards that each lot may have.
    open: Lots,
}

pub fn passed_by(seat: Seat) -> usize {
    SEATS + seat
}

impl Places {
    pub fn new(direction: Direction) -> Self {
        Self { direction, open: [CardSet::DECK; 2 * SEATS] }
    }

    fn size(&self, lot: usize) -> usize {
        let passed = if self.direction == Direction::Hold { 0 } else { PASSED };
        if lot < SEATS { HAND - passed } else { passed }
    }

    pub fn dealt_to(seat: Seat) -> [usize; 2] {
        [seat, passed_by(seat)]
    }

    /// Once the passes are handed over.
    pub fn held_by(&self, seat: Seat) -> [usize; 2] {
        [seat, passed_by(self.direction.giver(seat))]
    }

    /// The cards are in these lots. If they fill them, no others are.
    pub fn put(&mut self, cards: CardSet, lots: &[usize]) {
        let is_full = cards.len() == lots.iter().map(|&lot| self.size(lot)).sum::<usize>();
        for (lot, open) in self.open.iter_mut().enumerate() {
            match lots.contains(&lot) {
                true if is_full => *open = *open & cards,
                true => {}
                false => *open -= cards,
            }
        }
    }

    pub fn deny(&mut self, cards: CardSet, lots: &[usize]) {
        lots.iter().for_each(|&lot| self.open[lot] -= cards);
    }

    fn open_in(&self, is_among: impl Fn(usize) -> bool) -> CardSet {
        let lots = (0..2 * SEATS).filter(|&lot| is_among(lot) && self.size(lot) > 0);
        lots.fold(CardSet::EMPTY, |all, lot| all | self.open[lot])
    }

    pub fn has_place_for(&self, card: Card) -> bool {
        self.open_in(|_| true).contains(card)
    }

    /// Whether these lots together can be filled in only one way.
    pub fn is_certain(&self, lots: &[usize]) -> bool {
        let elsewhere = self.open_in(|lot| !lots.contains(&lot));
        (CardSet::DECK - elsewhere).len() == lots.iter().map(|&lot| self.size(lot)).sum::<usize>()
    }

    /// A place for every card, if there is one: bipartite matching, by augmenting paths.
    pub fn fill(&self) -> Option<Lots> {
        let mut lots = Lots::default();
        let is_placed = |card| self.place(card, &mut lots, &mut [false; 2 * SEATS]);
        CardSet::DECK.iter().all(is_placed).then_some(lots)
    }

    fn place(&self, card: Card, lots: &mut Lots, tried: &mut [bool; 2 * SEATS]) -> bool {
        for lot in (0..2 * SEATS).filter(|&lot| self.open[lot].contains(card)) {
            if std::mem::replace(&mut tried[lot], true) {
                continue;
            }
            if lots[lot].len() < self.size(lot) {
                lots[lot] = lots[lot].with(card);
                return true;
            }
            if let Some(moved) = lots[lot].iter().find(|&other| self.place(other, lots, tried)) {
                lots[lot] = lots[lot].without(moved).with(card);
                return true;
            }
        }
        false
    }
}

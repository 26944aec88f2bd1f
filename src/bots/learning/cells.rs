//! Describing a position by the cells of small tables.

use std::ops::Range;

use crate::cards::CardSet;

/// Receives the cells of an option: to add them up, or to learn from them.
pub trait Tally {
    fn add(&mut self, cell: usize, amount: f32);
}

/// Lays tables out one after another, in the order in which they are named.
///
/// A table's shape is its `(value, size)` pairs; values past the end share the last place.
pub struct Cells<'a, T> {
    tally: &'a mut T,
    next: usize,
    end: usize,
}

impl<'a, T: Tally> Cells<'a, T> {
    #[inline]
    pub fn within(section: Range<usize>, tally: &'a mut T) -> Self {
        Self { tally, next: section.start, end: section.end }
    }

    /// Where the next table would begin.
    pub fn next(&self) -> usize {
        self.next
    }

    #[inline(always)]
    pub fn pick<const N: usize>(&mut self, facts: [(usize, usize); N]) {
        self.weigh(facts, 1.0);
    }

    /// A cell that counts in proportion to an amount.
    #[inline(always)]
    pub fn weigh<const N: usize>(&mut self, facts: [(usize, usize); N], amount: f32) {
        let cell = self.place(facts, 1);
        self.tally.add(cell, amount);
    }

    /// Any number of cells of one table.
    #[inline(always)]
    pub fn pick_all<const N: usize>(
        &mut self,
        all: impl Iterator<Item = [usize; N]>,
        sizes: [usize; N],
    ) {
        let first = self.next;
        for values in all {
            self.pick::<N>(std::array::from_fn(|at| (values[at], sizes[at])));
            self.next = first;
        }
        self.next += sizes.iter().product::<usize>();
    }

    /// Describes several things by the same tables.
    #[inline(always)]
    pub fn for_each<I: Iterator>(&mut self, all: I, mut describe: impl FnMut(I::Item, &mut Self)) {
        let first = self.next;
        for each in all {
            self.next = first;
            describe(each, self);
        }
    }

    /// A cell for each of these cards.
    #[inline(always)]
    pub fn each<const N: usize>(&mut self, facts: [(usize, usize); N], cards: CardSet) {
        let first = self.place(facts, 52);
        for card in cards {
            self.tally.add(first + card.bit() - 3 * (card.bit() / 16), 1.0);
        }
    }

    /// Lays out a table with a run of cells in each place, and finds the run that the facts name.
    #[inline(always)]
    fn place<const N: usize>(&mut self, facts: [(usize, usize); N], run: usize) -> usize {
        let (mut place, mut places) = (0, 1);
        for (value, size) in facts {
            place = place * size + value.min(size - 1);
            places *= size;
        }
        let first = self.next + place * run;
        self.next += places * run;
        debug_assert!(self.next <= self.end, "tables run to {}, past {}", self.next, self.end);
        first
    }
}

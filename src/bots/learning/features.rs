//! Encoding a choice as sparse features.

use crate::cards::CardSet;

/// No choice has more options: at most a card of the pack each.
pub const MOST_OPTIONS: usize = 52;

/// A choice that a network can score.
///
/// Both encoders must name the same tables in the same order in every position, since a network's
/// [`Layout`](super::Layout) is measured on one sample. Mark them `#[inline(always)]`.
pub trait Features {
    type Option: Copy;

    /// What an output of 1 stands for: about the usual size of a score.
    const SCALE: f32 = 1.0;

    /// Which of the network's heads scores it.
    fn head(&self) -> usize {
        0
    }

    /// Never empty.
    fn options(&self) -> impl Iterator<Item = Self::Option>;

    /// What all options share.
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>);

    fn encode_option(
        &self,
        option: Self::Option,
        features: &mut FeatureEncoder<'_, impl FeatureSink>,
    );
}

/// Receives features: to add them up, to learn from them, or to measure their tables.
pub trait FeatureSink {
    fn add(&mut self, feature: usize, value: f32);

    /// A table begins at this feature, and has a run of so many in each of its places.
    #[inline(always)]
    fn table(&mut self, _first: usize, _sizes: &[usize], _run: usize) {}
}

/// Lays tables out one after another, in the order in which they are named.
///
/// A table's shape is its `(value, size)` pairs; values past the end share the last place.
pub struct FeatureEncoder<'a, S> {
    sink: &'a mut S,
    next: usize,
}

impl<'a, S: FeatureSink> FeatureEncoder<'a, S> {
    #[inline]
    pub fn starting_at(next: usize, sink: &'a mut S) -> Self {
        Self { sink, next }
    }

    /// Where the next table would begin.
    pub fn next(&self) -> usize {
        self.next
    }

    #[inline(always)]
    pub fn one_hot<const N: usize>(&mut self, facts: [(usize, usize); N]) {
        self.weighted(facts, 1.0);
    }

    /// A table that has no feature unless the condition holds.
    #[inline(always)]
    pub fn one_hot_if<const N: usize>(&mut self, applies: bool, facts: [(usize, usize); N]) {
        let feature = self.place(facts, 1);
        if applies {
            self.sink.add(feature, 1.0);
        }
    }

    /// A feature that counts in proportion to a value.
    #[inline(always)]
    pub fn weighted<const N: usize>(&mut self, facts: [(usize, usize); N], value: f32) {
        let feature = self.place(facts, 1);
        self.sink.add(feature, value);
    }

    /// Any number of features of one table.
    #[inline(always)]
    pub fn multi_hot<const N: usize>(
        &mut self,
        all: impl Iterator<Item = [usize; N]>,
        sizes: [usize; N],
    ) {
        let first = self.next;
        for values in all {
            self.one_hot::<N>(std::array::from_fn(|at| (values[at], sizes[at])));
            self.next = first;
        }
        self.sink.table(first, &sizes, 1);
        self.next += sizes.iter().product::<usize>();
    }

    /// Encodes several things, one at least, by the same tables.
    #[inline(always)]
    pub fn shared<I: Iterator>(&mut self, all: I, mut encode: impl FnMut(I::Item, &mut Self)) {
        let first = self.next;
        for each in all {
            self.next = first;
            encode(each, self);
        }
    }

    /// A feature for each of these cards.
    #[inline(always)]
    pub fn cards<const N: usize>(&mut self, facts: [(usize, usize); N], cards: CardSet) {
        let first = self.place(facts, 52);
        for card in cards {
            // A suit takes 16 bits of a set, and 13 features.
            self.sink.add(first + card.bit() - 3 * (card.bit() / 16), 1.0);
        }
    }

    /// Lays out a table with a run of features in each place, and finds the run that the facts name.
    #[inline(always)]
    fn place<const N: usize>(&mut self, facts: [(usize, usize); N], run: usize) -> usize {
        let mut sizes = [0; N];
        let mut place = 0;
        let mut places = 1;
        for (at, (value, size)) in facts.into_iter().enumerate() {
            sizes[at] = size;
            place = place * size + value.min(size - 1);
            places *= size;
        }
        self.sink.table(self.next, &sizes, run);
        let first = self.next + place * run;
        self.next += places * run;
        first
    }
}

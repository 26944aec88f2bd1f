//! A set of cards in one word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Card, Rank, Suit, write_cards};

/// Four lanes of sixteen bits, a lane a suit, with the two in each lane's lowest bit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardSet(u64);

const EACH_LANE: u64 = 0x0001_0001_0001_0001;
const LANE: u64 = 0x1FFF;

impl CardSet {
    pub const EMPTY: Self = Self(0);
    pub const DECK: Self = Self::of_ranks(LANE as u16);

    pub const fn of(card: Card) -> Self {
        Self(1 << card.0)
    }

    pub const fn of_suit(suit: Suit) -> Self {
        Self(LANE << (16 * suit as u32))
    }

    pub const fn of_rank(rank: Rank) -> Self {
        Self::of_ranks(1 << rank.index())
    }

    /// All four cards of each rank whose bit is set.
    pub const fn of_ranks(ranks: u16) -> Self {
        Self((ranks as u64 & LANE) * EACH_LANE)
    }

    /// The cards of the same suit that rank higher.
    pub const fn above(card: Card) -> Self {
        Self(Self::of_suit(card.suit()).0 & (!1 << card.0))
    }

    /// The cards of the same suit that rank lower.
    pub const fn below(card: Card) -> Self {
        Self(Self::of_suit(card.suit()).0 & !(!0 << card.0))
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::DECK.0)
    }

    /// The ranks held in each suit, a bit a rank.
    pub const fn lanes(self) -> [u16; 4] {
        [self.0 as u16, (self.0 >> 16) as u16, (self.0 >> 32) as u16, (self.0 >> 48) as u16]
    }

    /// The ranks held in any suit, a bit a rank.
    pub const fn ranks(self) -> u16 {
        let [a, b, c, d] = self.lanes();
        a | b | c | d
    }

    /// The ranks held at least once, twice, three times and four times.
    #[inline]
    pub const fn layers(self) -> [u16; 4] {
        let [a, b, c, d] = self.lanes();
        [
            a | b | c | d,
            a & b | c & d | (a | b) & (c | d),
            a & b & (c | d) | c & d & (a | b),
            a & b & c & d,
        ]
    }

    /// The same ranks, with each suit replaced by the one at its index.
    pub fn renamed(self, suits: [Suit; 4]) -> Self {
        let moved = |(lane, suit): (u16, Suit)| u64::from(lane) << (16 * suit as u32);
        Self(self.lanes().into_iter().zip(suits).map(moved).sum())
    }

    /// All four cards of each rank that is held.
    pub const fn whole_ranks(self) -> Self {
        Self::of_ranks(self.ranks())
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn with(self, card: Card) -> Self {
        Self(self.0 | 1 << card.0)
    }

    pub const fn without(self, card: Card) -> Self {
        Self(self.0 & !(1 << card.0))
    }

    pub const fn in_suit(self, suit: Suit) -> Self {
        Self(self.0 & Self::of_suit(suit).0)
    }

    /// Within one suit, the lowest card.
    pub fn first(self) -> Option<Card> {
        (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// Within one suit, the highest card.
    pub fn last(self) -> Option<Card> {
        self.0.checked_ilog2().map(|bit| Card(bit as u8))
    }

    /// By suit, then from the two up.
    pub fn iter(self) -> Iter {
        Iter(self)
    }
}

#[derive(Clone)]
pub struct Iter(CardSet);

impl Iterator for Iter {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl From<&[Card]> for CardSet {
    fn from(cards: &[Card]) -> Self {
        cards.iter().copied().collect()
    }
}

impl From<Option<Card>> for CardSet {
    fn from(card: Option<Card>) -> Self {
        card.map_or(Self::EMPTY, Self::of)
    }
}

impl BitOr for CardSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for CardSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CardSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&write_cards(*self))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{self}]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{card, cards};

    #[test]
    fn above_and_below_stay_within_the_suit() {
        assert_eq!(CardSet::above(card("Qh")), cards("Kh Ah"));
        assert_eq!(CardSet::below(card("4s")), cards("2s 3s"));
        assert_eq!(CardSet::above(card("Ac")) | CardSet::below(card("2d")), CardSet::EMPTY);
    }

    #[test]
    fn the_deck_holds_every_card_once() {
        assert_eq!(CardSet::DECK.len(), 52);
        assert_eq!(CardSet::DECK.iter().collect::<CardSet>(), CardSet::DECK);
    }
}

//! Cards without suits, as a count of each rank.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::cards::{self, BadCards};

/// From the three up to the two, then the jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rank(u8);

impl Rank {
    pub const THREE: Self = Self(0);
    pub const QUEEN: Self = Self(9);
    pub const ACE: Self = Self(11);
    pub const TWO: Self = Self(12);
    pub const SMALL_JOKER: Self = Self(13);
    pub const BIG_JOKER: Self = Self(14);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..15).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The rank that lies this many places higher.
    pub fn plus(self, places: usize) -> Self {
        Self(self.0 + places as u8)
    }

    pub fn letter(self) -> char {
        b"3456789TJQKA2BR"[self.index()].into()
    }

    /// `None` for a joker.
    pub fn in_pack(self) -> Option<cards::Rank> {
        cards::Rank::all().nth((self.index() + 1) % 13).filter(|_| self <= Self::TWO)
    }
}

impl From<cards::Rank> for Rank {
    fn from(rank: cards::Rank) -> Self {
        Self((rank.index() as u8 + 12) % 13)
    }
}

/// A set of ranks, each as the lowest bit of its place in a [`Hand`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranks(u64);

const EACH_RANK: u64 = 0x0111_1111_1111_1111;

impl Ranks {
    /// Those that may be part of a chain: the three to the ace.
    pub const CHAINABLE: Self = Self(0x1111_1111_1111);

    pub fn run(lowest: Rank, length: usize) -> Self {
        Self((EACH_RANK >> (4 * (15 - length))) << (4 * lowest.0))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, rank: Rank) -> bool {
        self.0 >> (4 * rank.0) & 1 == 1
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn above(self, rank: Rank) -> Self {
        Self(self.0 & !1 << (4 * rank.0))
    }

    pub fn lowest(self) -> Option<Rank> {
        (self.0 != 0).then(|| Rank(self.0.trailing_zeros() as u8 / 4))
    }

    pub fn highest(self) -> Option<Rank> {
        self.0.checked_ilog2().map(|bit| Rank(bit as u8 / 4))
    }

    /// The lowest rank of each run of this length. Only a run of one may lie above the ace.
    pub fn run_starts(self, length: usize) -> Self {
        let within = if length > 1 { self.0 & Self::CHAINABLE.0 } else { self.0 };
        Self((1..length).fold(within, |starts, step| starts & within >> (4 * step)))
    }

    /// This many cards of each.
    pub fn times(self, count: usize) -> Hand {
        Hand(self.0 * count as u64)
    }
}

/// From the lowest up.
impl Iterator for Ranks {
    type Item = Rank;

    fn next(&mut self) -> Option<Rank> {
        let lowest = self.lowest()?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// Four bits a rank.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hand(u64);

impl Hand {
    pub const EMPTY: Self = Self(0);
    pub const ROCKET: Self = Self(0x11 << 52);
    pub const PACK: Self = Self(0x0114_4444_4444_4444);

    pub fn of(rank: Rank, count: usize) -> Self {
        Self((count as u64) << (4 * rank.0))
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn count(self, rank: Rank) -> usize {
        (self.0 >> (4 * rank.0) & 15) as usize
    }

    pub fn len(self) -> usize {
        const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        let by_byte = (self.0 & LOW_HALVES) + (self.0 >> 4 & LOW_HALVES);
        (by_byte.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The ranks held at least this many times.
    pub fn at_least(self, count: usize) -> Ranks {
        Ranks((self.0 + EACH_RANK * (8 - count as u64)) >> 3 & EACH_RANK)
    }

    /// With the rocket.
    #[inline(always)]
    pub fn bombs(self) -> usize {
        self.exactly(4).len() + usize::from(self.contains(Self::ROCKET))
    }

    pub fn exactly(self, count: usize) -> Ranks {
        Ranks(self.at_least(count).0 & !self.at_least(count + 1).0)
    }

    pub fn contains(self, part: Self) -> bool {
        ((self.0 | EACH_RANK << 3) - part.0) >> 3 & EACH_RANK == EACH_RANK
    }

    /// Only the cards of these ranks.
    pub fn among(self, ranks: Ranks) -> Self {
        Self(self.0 & (ranks.0 * 15))
    }

    /// Without as much of another hand as it holds.
    pub fn less(self, other: Self) -> Self {
        self - other
            .at_least(1)
            .map(|rank| Self::of(rank, other.count(rank).min(self.count(rank))))
            .fold(Self::EMPTY, Add::add)
    }

    /// Each card, from the lowest up.
    pub fn cards(self) -> impl DoubleEndedIterator<Item = Rank> + Clone {
        Rank::all().flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank)))
    }

    /// The sum, unless it holds more of a rank than the pack does.
    pub fn joined(self, other: Self) -> Result<Self, BadCards> {
        let sum = self + other;
        match Rank::all().find(|&rank| sum.count(rank) > Self::PACK.count(rank)) {
            Some(rank) => Err(BadCards::TooMany(rank.letter())),
            None => Ok(sum),
        }
    }
}

impl Add for Hand {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// It must contain the other.
impl Sub for Hand {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl FromIterator<Rank> for Hand {
    fn from_iter<I: IntoIterator<Item = Rank>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |hand, rank| hand + Self::of(rank, 1))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&String::from_iter(self.cards().map(Rank::letter)))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{self}]")
    }
}

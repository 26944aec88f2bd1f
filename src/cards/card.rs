//! One card.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub const fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self as usize]
    }

    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }
}

/// The 24 orders of the suits, the usual one first.
pub fn renamings() -> impl Iterator<Item = [Suit; 4]> {
    let all = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Suit::ALL[code >> shift & 3]));
    all.filter(|order| Suit::ALL.iter().all(|suit| order.contains(suit)))
}

/// Ordered with the ace high; a game that counts it low says so itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rank(u8);

impl Rank {
    pub const TWO: Self = Self(0);
    pub const TEN: Self = Self(8);
    pub const JACK: Self = Self(9);
    pub const QUEEN: Self = Self(10);
    pub const KING: Self = Self(11);
    pub const ACE: Self = Self(12);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..13).map(Self)
    }

    /// From 0 for the two to 12 for the ace.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number that the card shows, with 1 for the ace and 11 to 13 for the pictures.
    pub const fn number(self) -> u8 {
        (self.0 + 1) % 13 + 1
    }

    pub const fn letter(self) -> char {
        b"23456789TJQKA"[self.index()] as char
    }

    /// As printed on the card: `10`, where records write `T`.
    pub const fn label(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][self.index()]
    }
}

/// A card is its bit's position in a [`CardSet`](super::CardSet): sixteen bits a suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Card(pub(super) u8);

impl Card {
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 16 + rank.0)
    }

    /// Its place in a set, below 64.
    pub const fn bit(self) -> usize {
        self.0 as usize % 64
    }

    pub const fn rank(self) -> Rank {
        Rank(self.0 & 15)
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 >> 4) as usize & 3]
    }
}

/// The notation of records: `As`, `Td`.
impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

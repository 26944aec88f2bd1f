//! Ranking up to seven cards.

use serde::Serialize;

use crate::cards::{CardSet, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub enum Kind {
    HighCard,
    Pair,
    TwoPair,
    Trips,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::HighCard,
        Self::Pair,
        Self::TwoPair,
        Self::Trips,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::Quads,
        Self::StraightFlush,
    ];

    /// Its name in JSON and in the catalogues.
    pub fn key(self) -> &'static str {
        const KEYS: [&str; 9] = [
            "high_card",
            "pair",
            "two_pair",
            "trips",
            "straight",
            "flush",
            "full_house",
            "quads",
            "straight_flush",
        ];
        KEYS[self as usize]
    }
}

/// From the top: the kind, the ranks that make it, and the other ranks, each a bit a rank.
///
/// Sets of ranks compare from their highest bit, and one that runs out first is the lower. So fewer
/// than five cards stand on the same scale: Q Q 9 lies between Q Q 8 7 6 and Q Q 9 3 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Strength(u32);

const RANKS: u32 = 13;
const FIVE: u16 = 1 << 3;

impl Strength {
    /// Of the best five among at most seven cards.
    pub fn of(cards: CardSet) -> Self {
        let [held, twice, thrice, all_four] = cards.layers();
        // Among seven cards, a flush leaves no room for a full house or quads.
        if let Some(suited) = cards.lanes().into_iter().find(|lane| lane.count_ones() >= 5) {
            return match straight_top(suited) {
                0 => Self::new(Kind::Flush, highest(5, suited), 0),
                top => Self::new(Kind::StraightFlush, top, 0),
            };
        }
        let with_kickers =
            |kind, main: u16, count| Self::new(kind, main, highest(count, held & !main));
        let trips = highest(1, thrice);
        let top = straight_top(held);
        match () {
            () if all_four != 0 => with_kickers(Kind::Quads, all_four, 1),
            () if trips != 0 && twice != trips => {
                Self::new(Kind::FullHouse, trips, highest(1, twice & !trips))
            }
            () if top != 0 => Self::new(Kind::Straight, top, 0),
            () if trips != 0 => with_kickers(Kind::Trips, trips, 2),
            () if twice == 0 => Self::new(Kind::HighCard, highest(5, held), 0),
            () if twice.is_power_of_two() => with_kickers(Kind::Pair, twice, 3),
            () => with_kickers(Kind::TwoPair, highest(2, twice), 1),
        }
    }

    fn new(kind: Kind, main: u16, others: u16) -> Self {
        Self((kind as u32) << (2 * RANKS) | u32::from(main) << RANKS | u32::from(others))
    }

    /// The same, but with 5-4-3-2-A just under the straight to the ace.
    pub fn with_wheel_second(self) -> Self {
        match self.is_run() && self.main() == FIVE {
            true => Self::new(self.kind(), 1 << Rank::KING.index() | FIVE, 0),
            false => self,
        }
    }

    /// In the same order as the strengths.
    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn kind(self) -> Kind {
        Kind::ALL[(self.0 >> (2 * RANKS)) as usize]
    }

    pub fn is_run(self) -> bool {
        matches!(self.kind(), Kind::Straight | Kind::StraightFlush)
    }

    fn main(self) -> u16 {
        (self.0 >> RANKS) as u16 & ((1 << RANKS) - 1)
    }

    /// The ranks in the order in which they decide. A straight has only its top card.
    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        let main = if self.is_run() { 1 << self.main().trailing_zeros() } else { self.main() };
        let falling =
            |ranks: u16| Rank::all().rev().filter(move |rank| ranks >> rank.index() & 1 == 1);
        falling(main).chain(falling(self.0 as u16))
    }
}

/// Every run of this many ranks, a bit a rank. The ace stands at either end.
pub fn runs(length: u32) -> impl Iterator<Item = u16> {
    let lowest: u16 = (1 << length) - 1;
    let ace_low = lowest >> 1 | 1 << Rank::ACE.index();
    std::iter::once(ace_low).chain((0..=RANKS - length).map(move |shift| lowest << shift))
}

/// The bit of the highest straight's top card, or 0.
fn straight_top(ranks: u16) -> u16 {
    let with_low_ace = ranks << 1 | ranks >> Rank::ACE.index();
    let starts = (1..5).fold(with_low_ace, |starts, step| starts & with_low_ace >> step);
    highest(1, starts) << 3
}

fn highest(count: u32, mut ranks: u16) -> u16 {
    for _ in count..ranks.count_ones() {
        ranks &= ranks - 1;
    }
    ranks
}

//! Moves, their notation, why they are refused and what comes of them.

use std::fmt;
use std::str::FromStr;

use crate::cards::{Card, CardSet, Suit, read_cards};
use crate::games::{BadMove, Points, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Pass(CardSet),
    Play(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    DealOver,
    PassThree { got: usize },
    OneCard,
    NotHeld(Card),
    OpenWithTwoOfClubs,
    FollowSuit(Suit),
    NoPointsOnFirstTrick,
    HeartsNotBroken,
    QueenWaitsForHearts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Seen only by the seat that passed.
    Passed {
        seat: Seat,
        to: Seat,
        cards: CardSet,
    },
    /// Seen only by the seat that received.
    Received {
        seat: Seat,
        from: Seat,
        cards: CardSet,
    },
    Played {
        seat: Seat,
        card: Card,
    },
    HeartsBroken,
    Won {
        seat: Seat,
        points: Points,
    },
    Moon {
        seat: Seat,
    },
    /// Tricks remain, but none can change the score.
    NoPointsLeft,
}

/// Every way to pass three cards of a hand.
pub fn triples(hand: CardSet) -> impl Iterator<Item = CardSet> {
    let after = move |card: Card| hand.iter().filter(move |&later| later > card);
    hand.iter().flat_map(move |a| {
        after(a).flat_map(move |b| after(b).map(move |c| CardSet::from(&[a, b, c][..])))
    })
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass(cards) => cards.fmt(out),
            Self::Play(card) => card.fmt(out),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        match read_cards(text)?[..] {
            [] => Err(BadMove::Empty),
            [card] => Ok(Self::Play(card)),
            ref cards => Ok(Self::Pass(cards.into())),
        }
    }
}

//! The moves, refusals and events of Dou Dizhu.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{Combo, Hand, Phase, Rank, Ranks};
use crate::cards::tidy;
use crate::games::{BadMove, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Move {
    /// In the auction, in doubling and in play.
    Pass,
    Bid(u8),
    Call,
    Rob,
    Double,
    Redouble,
    Play(Hand),
}

const WORDS: [(Move, &str); 5] = [
    (Move::Pass, "pass"),
    (Move::Call, "call"),
    (Move::Rob, "rob"),
    (Move::Double, "double"),
    (Move::Redouble, "redouble"),
];

impl Move {
    /// The word that records write for it, without any number or cards.
    pub fn word(self) -> &'static str {
        match self {
            Self::Bid(_) => "bid",
            _ => WORDS.iter().find(|(made, _)| *made == self).map_or("play", |(_, word)| word),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(bid) => write!(out, "bid {bid}"),
            Self::Play(cards) => cards.fmt(out),
            _ => out.write_str(self.word()),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let text = tidy(text);
        let bid = text.strip_prefix("bid").and_then(|number| number.trim().parse().ok());
        let word = WORDS.iter().find(|(_, word)| *word == text).map(|&(made, _)| made);
        match word.or(bid.map(Self::Bid)) {
            Some(made) => Ok(made),
            None => Some(text.parse()?)
                .filter(|cards: &Hand| !cards.is_empty())
                .map(Self::Play)
                .ok_or(BadMove::Empty),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    DealOver,
    /// What may be said instead.
    NotToBeSaid(Option<Move>),
    BidAbove(u8),
    MustLead,
    NotHeld {
        rank: Rank,
        held: usize,
    },
    NoPlay(Flaw),
    TooLow {
        table: Combo,
    },
    Unlike {
        own: Combo,
        table: Combo,
    },
}

/// Why cards make no play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    ShortStraight,
    ShortPairChain,
    ChainPastAce,
    JokersAsKickers,
    Kickers,
    /// It would be one under the default rules.
    HouseRule,
    Other,
}

impl Flaw {
    pub fn of(cards: Hand) -> Self {
        let ranks = cards.at_least(1);
        let lowest = cards.at_least(1).lowest().unwrap_or(Rank::THREE);
        let width = cards.count(lowest);
        let length = ranks.len();
        let is_run = length * width > 2
            && length > 1
            && width < 4
            && cards == Ranks::run(lowest, length).times(width);
        match () {
            () if Combo::read(cards, &Default::default()).is_some() => Self::HouseRule,
            () if is_run && ranks.highest() > Some(Rank::ACE) => Self::ChainPastAce,
            () if is_run && width == 1 => Self::ShortStraight,
            () if is_run && width == 2 => Self::ShortPairChain,
            () if cards.at_least(3).is_empty() => Self::Other,
            () if cards.contains(Hand::ROCKET) => Self::JokersAsKickers,
            () => Self::Kickers,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// In the auction or in doubling.
    Said {
        seat: Seat,
        made: Move,
        phase: Phase,
    },
    AllPassed,
    Landlord {
        seat: Seat,
        stake: u8,
    },
    Kitty {
        seat: Seat,
        cards: Hand,
    },
    Played {
        seat: Seat,
        combo: Combo,
    },
    Passed {
        seat: Seat,
    },
    /// One or two cards are left.
    NearlyOut {
        seat: Seat,
        cards: usize,
    },
    Out {
        seat: Seat,
        is_landlord: bool,
    },
    Spring {
        by_landlord: bool,
    },
}

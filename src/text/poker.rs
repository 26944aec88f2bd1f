//! Hold'em hands and ranges in words.

use super::{Explain, Words, say};
use crate::cards::Rank;
use crate::poker::{BadRange, Kind, Strength};

/// "Full house, kings over 9s".
pub fn hand_name(strength: Strength, words: Words) -> String {
    let rank = |at| {
        say!(words, "rank-spoken", rank = strength.ranks().nth(at).unwrap_or(Rank::TWO).label())
    };
    let is_royal =
        strength.kind() == Kind::StraightFlush && strength.ranks().next() == Some(Rank::ACE);
    let kind = if is_royal { "royal_flush" } else { strength.kind().key() };
    say!(words, "poker-hand", kind, one = rank(0), other = rank(1))
}

impl Explain for BadRange {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::Cards(fault) => fault.explain(words),
            Self::Unknown(text) => say!(words, "poker-range-unknown", text = text.as_str()),
            Self::Span(text) => say!(words, "poker-range-span", text = text.as_str()),
            Self::Weight(text) => say!(words, "poker-range-weight", text = text.as_str()),
            Self::Empty => say!(words, "poker-range-empty"),
        }
    }
}

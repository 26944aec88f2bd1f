//! Ranks, hands and plays of Dou Dizhu in words.

use crate::games::doudizhu::{Combo, Hand, Kind, Rank};
use crate::text::{Words, say};

pub fn rank(rank: Rank, words: Words) -> String {
    match rank.in_pack() {
        Some(rank) => words.rank(rank),
        None => say!(
            words,
            "doudizhu-joker",
            size = if rank == Rank::BIG_JOKER { "big" } else { "small" }
        ),
    }
}

fn in_order(cards: impl Iterator<Item = Rank>, words: Words) -> String {
    let cards = Vec::from_iter(cards);
    if !words.is_spoken() {
        return Vec::from_iter(cards.into_iter().map(|it| rank(it, words))).join(" ");
    }
    // "three 9s, 4" is easier to hear than each card.
    let group = |same: &[Rank]| {
        say!(words, "doudizhu-group", count = same.len(), rank = rank(same[0], words))
    };
    words.list(cards.chunk_by(PartialEq::eq).map(group))
}

pub fn hand(cards: Hand, words: Words) -> String {
    in_order(cards.cards(), words)
}

/// "9 9 9 4", or for a long chain "3 to Q".
pub fn cards(play: Combo, words: Words) -> String {
    let from = rank(play.rank, words);
    let to = rank(play.rank.plus(play.length() - 1), words);
    match play.kind {
        Kind::Straight | Kind::PairChain | Kind::Plane if play.size() > 8 || words.is_spoken() => {
            say!(words, "doudizhu-span", from, to, kind = play.kind.key())
        }
        Kind::Rocket => kind(Kind::Rocket, words),
        _ => in_order(play.laid_out(), words),
    }
}

pub fn kind(kind: Kind, words: Words) -> String {
    say!(words, "doudizhu-kind", kind = kind.key())
}

/// Its cards, with its kind where that is not plain to see.
pub fn play(play: Combo, words: Words) -> String {
    match play.kind {
        Kind::Single | Kind::Pair | Kind::Trio => cards(play, words),
        Kind::Rocket => say!(words, "doudizhu-rocket"),
        other => {
            say!(words, "doudizhu-play", kind = kind(other, words), cards = cards(play, words))
        }
    }
}

/// "a bomb of 6s, a pair of 2s", as a bidder counts them.
pub fn assets(cards: Hand, words: Words) -> String {
    let asset = |same: &[Rank]| {
        say!(words, "doudizhu-asset", count = same.len(), rank = rank(same[0], words))
    };
    words.list(Vec::from_iter(cards.cards()).chunk_by(PartialEq::eq).map(asset))
}

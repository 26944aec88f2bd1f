//! Rows and special hands in words.

use crate::cards::{CardSet, Rank};
use crate::games::Points;
use crate::games::options::Options;
use crate::games::thirteen::{Row, Rules, Special, Split};
use crate::poker::{Strength, laid_out};
use crate::text::{Words, say};

/// "Front".
pub fn place(row: Row, words: Words) -> String {
    say!(words, "thirteen-place", row = row.key())
}

/// "Pair".
pub fn kind_name(cards: CardSet, words: Words) -> String {
    say!(words, "thirteen-kind", kind = Strength::of(cards).kind().key())
}

/// "Pair of kings", to stand beside the cards.
pub fn row_name(cards: CardSet, words: Words) -> String {
    described("thirteen-row-name", cards, words)
}

/// "a pair of kings", to stand in a sentence.
pub fn row_phrase(cards: CardSet, words: Words) -> String {
    described("thirteen-row-phrase", cards, words)
}

fn described(key: &str, cards: CardSet, words: Words) -> String {
    let strength = Strength::of(cards);
    let rank = |at| strength.ranks().nth(at).unwrap_or(Rank::TWO).label();
    say!(
        words,
        key,
        kind = strength.kind().key(),
        rank = rank(0),
        second = rank(1),
        ranks = ranks(cards, words),
        one = say!(words, "rank-spoken", rank = rank(0)),
        other = say!(words, "rank-spoken", rank = rank(1)),
    )
}

/// "Q Q 9".
pub fn ranks(cards: CardSet, words: Words) -> String {
    Vec::from_iter(laid_out(cards).into_iter().map(|card| words.rank(card.rank()))).join(" ")
}

/// Every card, row by row.
pub fn in_full(split: Split, words: Words) -> String {
    let row = |row| {
        say!(
            words,
            "thirteen-row-cards",
            place = place(row, words),
            cards = words.cards(laid_out(split[row]))
        )
    };
    Row::EACH.map(row).join(&say!(words, "thirteen-row-separator"))
}

/// "Middle full house", for a row that is worth so much. No two bonuses of one row are equal.
pub fn bonus(row: Row, worth: Points, words: Words) -> Option<String> {
    (worth > 1).then(|| say!(words, "thirteen-bonus", which = format!("{}{worth}", row.key())))
}

pub fn special_name(special: Special, words: Words) -> String {
    say!(words, "thirteen-special", special = special.key())
}

/// "your front beats your middle", or of another player.
pub fn foul(key: &str, [row, behind]: [Row; 2], words: Words) -> String {
    let noun = |row: Row| say!(words, "thirteen-row", row = row.key());
    say!(words, key, row = noun(row), behind = noun(behind))
}

/// The preset's name, or "Custom".
pub fn scoring(rules: &Rules, words: Words) -> String {
    say!(words, format!("thirteen-option-preset-{}", rules.preset().unwrap_or("custom")))
}

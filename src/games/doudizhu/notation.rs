//! Cards of Dou Dizhu as records write them, and the further ways in which people type them.

use std::str::FromStr;

use super::hand::{Hand, Rank, Ranks};
use crate::cards::{
    self, BadCards, Suit, is_separator, rank_or_card, read_each, read_rank, read_suit, tidy,
};

/// Longer spellings come before those that they start with.
const ROCKET: [&str; 7] = ["rocket", "王炸", "火箭", "双王", "双鬼", "大小王", "大小鬼"];
const BIG_JOKER: [&str; 8] = ["big joker", "red joker", "r", "d", "大王", "大鬼", "大", "★"];
const SMALL_JOKER: [&str; 9] =
    ["small joker", "little joker", "black joker", "b", "x", "小王", "小鬼", "小", "☆"];
const SOME_JOKER: [&str; 4] = ["joker", "王", "鬼", "🃏"];

const SETS: [(&str, usize); 9] = [
    ("pair of ", 2),
    ("two ", 2),
    ("three ", 3),
    ("four ", 4),
    ("一对", 2),
    ("对", 2),
    ("两个", 2),
    ("三个", 3),
    ("四个", 4),
];
/// From the two up. They are ranks only in a set, since they count cards too.
const NUMERALS: &str = "二三四五六七八九十";

/// What a word or a letter names.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Cards(Hand),
    SomeJoker,
}

fn after<'a>(names: &[&str], text: &'a str) -> Option<&'a str> {
    names.iter().find_map(|name| text.strip_prefix(name))
}

/// "two 3s", "对3" or "对三". Without its plural, "two 3" is two ranks.
fn read_set(text: &str) -> Option<(Hand, &str)> {
    SETS.iter().find_map(|&(word, count)| {
        let text = text.strip_prefix(word)?;
        let spelt = |(numeral, rank)| Some(((rank, None), text.strip_prefix::<char>(numeral)?));
        let ((rank, suit), rest) = rank_or_card(text)
            .or_else(|| NUMERALS.chars().zip(cards::Rank::all()).find_map(spelt))?;
        (!word.is_ascii() || suit == Some(Suit::Spades))
            .then_some((Hand::of(rank.into(), count), rest))
    })
}

fn read_piece(text: &str) -> Option<(Piece, &str)> {
    let one = |rank: Rank| Hand::of(rank, 1);
    let named = |names: &[&str], cards| Some((cards, after(names, text)?));
    let suit = || read_suit(text).filter(|_| !text.starts_with(|first: char| first.is_ascii()));
    let cards = named(&ROCKET, Hand::ROCKET)
        .or_else(|| named(&BIG_JOKER, one(Rank::BIG_JOKER)))
        .or_else(|| named(&SMALL_JOKER, one(Rank::SMALL_JOKER)))
        .or_else(|| named(&["0"], one(cards::Rank::TEN.into())))
        .or_else(|| read_set(text));
    match (cards, after(&SOME_JOKER, text)) {
        (Some((cards, rest)), _) => Some((Piece::Cards(cards), rest)),
        (_, Some(rest)) => Some((Piece::SomeJoker, rest)),
        _ => rank_or_card(text)
            .map(|((rank, _), rest)| (Piece::Cards(one(rank.into())), rest))
            .or_else(|| Some((Piece::Cards(Hand::EMPTY), suit()?.1))),
    }
}

/// A joker with no size is whichever of those in `among` has not been named, if that is only one.
fn read(text: &str, among: Hand) -> Result<Hand, BadCards> {
    let pieces = read_each(text, read_piece).map_err(|fault| match fault {
        BadCards::Unknown(text) => BadCards::UnknownRank(text),
        other => other,
    })?;
    let mut hand = Hand::EMPTY;
    let mut unsized_jokers = 0;
    for piece in pieces {
        match piece {
            Piece::Cards(cards) => hand = hand.joined(cards)?,
            Piece::SomeJoker => unsized_jokers += 1,
        }
    }
    let jokers = among.among(Hand::ROCKET.at_least(1)).less(hand);
    match unsized_jokers {
        0 => Ok(hand),
        count if count == jokers.len() => hand.joined(jokers),
        _ => Err(BadCards::WhichJoker),
    }
}

/// In any order. A suit may be given, and is ignored.
impl FromStr for Hand {
    type Err = BadCards;

    fn from_str(text: &str) -> Result<Self, BadCards> {
        read(text, Self::PACK)
    }
}

/// Spells out `BJ` and `RJ`, which people type for the jokers and which would read as a joker and a
/// jack each. Together they are the two jokers. One alone is unclear: `BJ` is also "big joker".
fn spell_out_jokers(text: String) -> Result<String, BadCards> {
    let words = text.split(|it: char| !it.is_alphanumeric());
    let is_run_together = text.contains("bjrj") || text.contains("rjbj");
    match Vec::from_iter(words.filter(|word| matches!(*word, "bj" | "rj")))[..] {
        [] if !is_run_together => Ok(text),
        ["bj", "rj"] | ["rj", "bj"] => Ok(text.replace("bj", "b").replace("rj", "r")),
        _ => Err(BadCards::UnclearJoker),
    }
}

/// `22D` ends in the big joker, and `2D` or `2s2d` in a diamond: a suit is one of several, or is in
/// a word of one card.
fn part_big_joker(text: String) -> String {
    let is_card = |word: &str| matches!(rank_or_card(word), Some(((_, Some(_)), "")));
    let has_suits = text.contains(['c', 'h', 's']) || text.matches('d').count() > 1;
    if has_suits || text.split(is_separator).any(is_card) {
        return text;
    }
    let follows_rank =
        |at: usize| text[..at].ends_with(|it: char| it.is_ascii_digit() || "tjqka".contains(it));
    match text.find('d').filter(|&at| follows_rank(at)) {
        Some(at) => format!("{} {}", &text[..at], &text[at..]),
        None => text,
    }
}

/// `3-7` is a straight, where `5-5-6` is only its cards.
fn spell_out_straight(word: &str) -> Option<String> {
    let (first, rest) = read_rank(word)?;
    let (last, "") = read_rank(rest.strip_prefix(['-', '~', '到'])?)? else { return None };
    let [low, high] = [first, last].map(Rank::from);
    let (low, high) = (low.min(high), low.max(high));
    let length = high.index() - low.index() + 1;
    (length >= 5 && high <= Rank::ACE).then(|| Ranks::run(low, length).times(1).to_string())
}

/// Cards as people type them, out of a hand or out of the pack.
pub fn read_typed(typed: &str, among: Hand) -> Result<Hand, BadCards> {
    let text = part_big_joker(spell_out_jokers(tidy(typed))?);
    let words = text.split(' ').map(|word| spell_out_straight(word).unwrap_or(word.into()));
    read(&Vec::from_iter(words).join(" "), among)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, among: &str) -> Result<String, BadCards> {
        let among = if among.is_empty() { Hand::PACK } else { among.parse().unwrap() };
        read_typed(text, among).map(|it| it.to_string())
    }

    #[test]
    fn tens_jokers_and_dashes_are_read_as_players_type_them() {
        let cases = [
            ("890JQ", "89TJQ"),
            ("8 9 10 0", "89TT"),
            ("XD55", "55BR"),
            ("AA22D", "AA22R"),
            ("2d", "2"),
            ("2s2d", "22"),
            ("red joker", "R"),
            ("大鬼 小鬼 5", "5BR"),
            ("大 小55", "55BR"),
            ("王 王 5", "5BR"),
            ("大王 王", "BR"),
            ("5-5-6/6", "5566"),
            ("3-7 KK", "34567KK"),
            ("♠: K 9 ♥: K", "9KK"),
        ];
        for (text, hand) in cases {
            assert_eq!(typed(text, "").as_deref(), Ok(hand), "{text}");
        }
    }

    #[test]
    fn a_joker_needs_no_size_where_the_hand_holds_only_one() {
        assert_eq!(typed("王", "35B").as_deref(), Ok("B"));
        assert_eq!(typed("333joker", "333R").as_deref(), Ok("333R"));
        assert_eq!(typed("王", "3BR"), Err(BadCards::WhichJoker));
    }

    #[test]
    fn a_fault_is_told_in_the_terms_of_this_game() {
        assert_eq!(typed("55 YZ", ""), Err(BadCards::UnknownRank("yz".into())));
    }
}

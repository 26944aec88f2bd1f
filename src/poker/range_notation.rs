//! Ranges as poker books and programs write them.

use std::str::FromStr;

use super::pattern::Pattern;
use super::{Holding, Range, StartingHand, order};
use crate::cards::{BadCards, CardSet, read_cards, tidy};

/// What parts the pieces of a range, once it is tidy.
pub const COMMAS: [char; 3] = [',', '、', ';'];

const ANY: [&str; 9] = ["random", "any", "any2", "anytwo", "atc", "all", "*", "xxxx", "任意"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRange {
    Cards(BadCards),
    Unknown(String),
    /// Its ends share neither their top card nor their gap, or differ in their suits.
    Span(String),
    Weight(String),
    Empty,
}

fn opening(text: &str) -> String {
    text.chars().take(20).collect()
}

/// As a share of the whole.
fn read_percent(text: &str) -> Option<f64> {
    let percent: f64 = text.trim_end_matches('%').parse().ok()?;
    (0.0..=100.0).contains(&percent).then_some(percent / 100.0)
}

/// The least that is written still counts for something.
fn weight_of(share: f64) -> u32 {
    ((share * f64::from(Range::WHOLE)).round() as u32).max(u32::from(share > 0.0))
}

/// `AA:0.25` as PioSolver writes it, `AA:25%` or `AA@25`.
fn split_weight(piece: &str) -> Result<(&str, Option<u32>), BadRange> {
    let (hands, share) = match (piece.split_once(':'), piece.split_once('@')) {
        (Some((hands, text)), _) if text.ends_with('%') => (hands, read_percent(text)),
        (Some((hands, text)), _) => {
            (hands, text.parse().ok().filter(|it| (0.0..=1.0).contains(it)))
        }
        (_, Some((hands, text))) => (hands, read_percent(text)),
        _ => return Ok((piece, None)),
    };
    Ok((hands, Some(weight_of(share.ok_or_else(|| BadRange::Weight(opening(piece)))?))))
}

/// The starting hands whose middle lies between two shares of all holdings, counted from the best.
fn band(from: f64, to: f64) -> Vec<CardSet> {
    let mut better = 0;
    let mut is_in = [false; StartingHand::COUNT];
    for hand in order::best_first() {
        let middle = (2 * better + hand.combos()) as f64 / (2 * Holding::COUNT) as f64;
        is_in[hand.index()] = from.min(to) < middle && middle <= from.max(to);
        better += hand.combos();
    }
    Holding::all().map(Holding::cards).filter(|&it| is_in[StartingHand::of(it).index()]).collect()
}

fn read_holding(text: &str) -> Result<Vec<CardSet>, BadRange> {
    match read_cards(text) {
        Ok(cards) if cards.len() == 2 => Ok(vec![cards[..].into()]),
        Ok(cards) => Err(BadRange::Cards(BadCards::Count { wanted: 2, got: cards.len() })),
        Err(twice @ BadCards::Repeated(_)) => Err(BadRange::Cards(twice)),
        Err(_) => Err(BadRange::Unknown(opening(text))),
    }
}

/// `AKhh` or `AKhd`: both ranks, and then both suits.
fn read_ranks_first(text: &str) -> Option<Vec<CardSet>> {
    let [high, low, first, second] = Vec::from_iter(text.chars())[..] else { return None };
    read_holding(&String::from_iter([high, first, low, second])).ok()
}

fn read_hands(text: &str) -> Result<Vec<CardSet>, BadRange> {
    if ANY.contains(&text) {
        return Ok(Range::any().holdings());
    }
    if text.ends_with('%') {
        let (from, to) = text.split_once('-').unwrap_or(("0", text));
        let ends = read_percent(from).zip(read_percent(to));
        return ends.map(|it| band(it.0, it.1)).ok_or_else(|| BadRange::Unknown(opening(text)));
    }
    let ends = text.split_once('-').and_then(|it| Pattern::read(it.0).zip(Pattern::read(it.1)));
    let least = text.strip_suffix('+').and_then(Pattern::read);
    let patterns = match (Pattern::read(text), least, ends) {
        (Some(only), ..) => Some(vec![only]),
        (_, Some(least), _) => least.and_better(),
        (.., Some((from, to))) => from.up_to(to),
        _ => return read_holding(text).or_else(|fault| read_ranks_first(text).ok_or(fault)),
    };
    let patterns = patterns.ok_or_else(|| BadRange::Span(opening(text)))?;
    Ok(patterns.into_iter().flat_map(Pattern::holdings).collect())
}

/// What stands between two commas: one holding, however it is spaced, or pieces parted by spaces.
fn pieces(part: &str) -> Vec<String> {
    if read_cards(part).is_ok_and(|cards| cards.len() == 2) {
        return vec![part.into()];
    }
    let mut pieces: Vec<String> = Vec::new();
    for word in part.split_whitespace().filter(|&word| word != "top") {
        let goes_on = |last: &String| {
            last.ends_with(['-', ':', '@'])
                || word.starts_with(['-', ':', '@', '+', '%'])
                || (&last[..], word) == ("any", "two")
        };
        match pieces.last_mut().filter(|last| goes_on(last)) {
            Some(last) => last.push_str(word),
            None => pieces.push(word.into()),
        }
    }
    pieces
}

/// `AA:0,25` may be a quarter of the aces, or none of them and five-two.
fn has_decimal_comma(text: &str) -> bool {
    text.split(":0,").skip(1).any(|rest| {
        let next = rest.split([',', ' ']).next().unwrap_or_default().as_bytes();
        !next.is_empty() && next.iter().all(u8::is_ascii_digit) && !matches!(next, [a, b] if a == b)
    })
}

/// `AA 25%` may be a quarter of the aces, or the aces and the best quarter of all hands.
fn has_loose_percent(text: &str) -> bool {
    let is_share = |piece: &String| piece.ends_with('%') && read_percent(piece).is_some();
    text.split(COMMAS).any(|part| pieces(part).iter().skip(1).any(is_share))
}

impl FromStr for Range {
    type Err = BadRange;

    fn from_str(text: &str) -> Result<Self, BadRange> {
        let text = tidy(text).replace(['–', '—'], "-").replace(['{', '}'], " ");
        if has_decimal_comma(&text) || has_loose_percent(&text) {
            return Err(BadRange::Weight(opening(&text)));
        }
        // Commas may also part the two cards of one holding.
        if read_cards(&text).is_ok_and(|cards| cards.len() <= 2) {
            return Ok(Self::only(read_holding(&text)?[0]));
        }
        let mut weighted = Vec::new();
        let mut usual = Self::WHOLE;
        // Flopzilla gives a weight to all that stands between `[25]` and `[/25]`.
        for stretch in text.split_inclusive(['[', ']']) {
            match stretch.strip_suffix(']') {
                Some(tag) if tag.starts_with('/') => usual = Self::WHOLE,
                Some(tag) if let Some(share) = read_percent(tag) => usual = weight_of(share),
                _ => {
                    for piece in stretch.trim_end_matches(['[', ']']).split(COMMAS).flat_map(pieces)
                    {
                        let (hands, weight) = split_weight(piece.trim())?;
                        let hands = read_hands(hands)?.into_iter();
                        weighted.extend(hands.map(|it| (it, weight.unwrap_or(usual))));
                    }
                }
            }
        }
        Self::of(weighted).ok_or(BadRange::Empty)
    }
}

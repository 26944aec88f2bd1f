//! The two-card holdings that a player may have, in the notation of poker books.

use std::str::FromStr;

use crate::cards::{BadCards, CardSet, Rank, rank_or_card, read_cards, tidy};

/// What parts the pieces of a range, once it is tidy.
pub const COMMAS: [char; 2] = [',', '、'];

/// Each holding once; never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range(Vec<CardSet>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRange {
    Cards(BadCards),
    Unknown(String),
    /// Its ends are not two pairs, or do not share their top card and suitedness.
    Span(String),
}

/// Such as `AKs`, `QQ` or `T9`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Class {
    high: Rank,
    low: Rank,
    suited: Option<bool>,
}

impl Range {
    /// Any two cards.
    pub fn any() -> Self {
        Self(pairs_among(CardSet::DECK).collect())
    }

    pub fn only(holding: CardSet) -> Self {
        Self(vec![holding])
    }

    pub fn holdings(&self) -> &[CardSet] {
        &self.0
    }
}

fn pairs_among(cards: CardSet) -> impl Iterator<Item = CardSet> {
    cards.iter().flat_map(move |first| {
        cards.iter().filter(move |&it| it > first).map(move |it| CardSet::of(first).with(it))
    })
}

impl Class {
    fn read(text: &str) -> Option<Self> {
        let (text, suited) = match (text.strip_suffix('s'), text.strip_suffix('o')) {
            (Some(ranks), _) => (ranks, Some(true)),
            (_, Some(ranks)) => (ranks, Some(false)),
            _ => (text, None),
        };
        let ((first, None), rest) = rank_or_card(text)? else { return None };
        let ((second, None), "") = rank_or_card(rest)? else { return None };
        (first != second || suited.is_none()).then_some(Self {
            high: first.max(second),
            low: first.min(second),
            suited,
        })
    }

    fn is_pair(self) -> bool {
        self.high == self.low
    }

    /// The next of its family: a pair stays a pair, and any other keeps its top card.
    fn with_low(self, low: Rank) -> Self {
        Self { high: if self.is_pair() { low } else { self.high }, low, ..self }
    }

    fn holdings(self) -> impl Iterator<Item = CardSet> {
        let cards = CardSet::of_rank(self.high) | CardSet::of_rank(self.low);
        pairs_among(cards).filter(move |holding| {
            holding.ranks() == cards.ranks()
                && self
                    .suited
                    .is_none_or(|suited| suited == holding.lanes().contains(&cards.ranks()))
        })
    }
}

fn read_part(part: &str) -> Result<Vec<CardSet>, BadRange> {
    match read_cards(part) {
        _ if part == "random" => return Ok(Range::any().0),
        Ok(cards) if cards.len() == 2 => return Ok(vec![cards[..].into()]),
        Ok(cards) => return Err(BadRange::Cards(BadCards::Count { wanted: 2, got: cards.len() })),
        Err(twice @ BadCards::Repeated(_)) => return Err(BadRange::Cards(twice)),
        Err(_) => {}
    }
    let class = |text: &str| {
        Class::read(text.trim()).ok_or_else(|| BadRange::Unknown(part.chars().take(20).collect()))
    };
    let (from, to) = match (part.strip_suffix('+'), part.split_once('-')) {
        (Some(least), _) => (class(least)?, Rank::ACE),
        (_, Some((first, second))) => {
            let first = class(first)?;
            let second = class(second)?;
            if first.with_low(second.low) != second || first.is_pair() != second.is_pair() {
                return Err(BadRange::Span(part.into()));
            }
            (first.with_low(first.low.min(second.low)), first.low.max(second.low))
        }
        _ => (class(part)?, class(part)?.low),
    };
    let lows = Rank::all()
        .filter(|&low| (from.low..=to).contains(&low) && (from.is_pair() || low < from.high));
    Ok(lows.flat_map(|low| from.with_low(low).holdings()).collect())
}

impl FromStr for Range {
    type Err = BadRange;

    fn from_str(text: &str) -> Result<Self, BadRange> {
        let text = tidy(text);
        // Commas may also part the two cards of one holding.
        let is_one_holding = read_cards(&text).is_ok_and(|cards| cards.len() <= 2);
        let parts = text.split(|symbol| COMMAS.contains(&symbol) && !is_one_holding).map(str::trim);
        let parts = parts.filter(|part| is_one_holding || !part.is_empty()).map(read_part);
        let mut holdings = parts.collect::<Result<Vec<_>, _>>()?.concat();
        holdings.sort_by_key(|holding| holding.bits());
        holdings.dedup();
        Ok(Self(holdings))
    }
}

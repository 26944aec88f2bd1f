//! Two cards with some of their ranks and suits left open, such as `AKs`, `Ax` or `KhQ`.

use super::Holding;
use crate::cards::{Card, CardSet, Rank, Suit, read_rank, read_suit};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    rank: Option<Rank>,
    suit: Option<Suit>,
}

impl Slot {
    fn read(text: &str) -> Option<(Self, &str)> {
        let (rank, rest) = match text.strip_prefix(['x', '?', '*']) {
            Some(rest) => (None, rest),
            None => read_rank(text).map(|(rank, rest)| (Some(rank), rest))?,
        };
        let (suit, rest) = read_suit(rest).map_or((None, rest), |(suit, rest)| (Some(suit), rest));
        Some((Self { rank, suit }, rest))
    }

    fn admits(self, card: Card) -> bool {
        self.rank.is_none_or(|it| it == card.rank()) && self.suit.is_none_or(|it| it == card.suit())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern {
    high: Slot,
    low: Slot,
    suited: Option<bool>,
}

impl Pattern {
    /// From tidy text.
    pub fn read(text: &str) -> Option<Self> {
        let (first, rest) = Slot::read(text)?;
        // After a card with its suit, a last `s` is spades.
        let (rest, suited) = match (rest.strip_suffix('s'), rest.strip_suffix('o')) {
            (Some(rest), _) if first.suit.is_none() => (rest, Some(true)),
            (_, Some(rest)) => (rest, Some(false)),
            _ => (rest, None),
        };
        let (second, "") = Slot::read(rest)? else { return None };
        let (high, low) = if first.rank < second.rank { (second, first) } else { (first, second) };
        let pattern = Self { high, low, suited };
        pattern.holdings().next().map(|_| pattern)
    }

    pub fn holdings(self) -> impl Iterator<Item = CardSet> {
        Holding::all().map(Holding::cards).filter(move |holding| {
            let (Some(a), Some(b)) = (holding.first(), holding.last()) else { return false };
            let fits = |high, low| self.high.admits(high) && self.low.admits(low);
            (fits(a, b) || fits(b, a)) && self.suited.is_none_or(|it| it == (a.suit() == b.suit()))
        })
    }

    fn ranks(self) -> Option<[usize; 2]> {
        Some([self.high.rank?.index(), self.low.rank?.index()])
    }

    fn with_ranks(self, [high, low]: [usize; 2]) -> Self {
        let slot = |slot, index| Slot { rank: Rank::all().nth(index), ..slot };
        Self { high: slot(self.high, high), low: slot(self.low, low), ..self }
    }

    /// `QQ+` goes up to aces, and `ATs+` to the kicker just below the top card.
    pub fn and_better(self) -> Option<Vec<Self>> {
        let ace = Rank::ACE.index();
        let [high, low] = self.ranks()?;
        self.up_to(self.with_ranks(if high == low { [ace, ace] } else { [high, high - 1] }))
    }

    /// Both ends and all between. They share their top card, or the gap between their two.
    pub fn up_to(self, other: Self) -> Option<Vec<Self>> {
        let [from, to] = [self.ranks()?.min(other.ranks()?), self.ranks()?.max(other.ranks()?)];
        let climbs = from[0] - from[1] == to[0] - to[1];
        let is_family = climbs || from[0] == to[0] && to[0] != to[1];
        let step = |by| self.with_ranks([from[0] + if climbs { by } else { 0 }, from[1] + by]);
        (is_family && self.with_ranks(other.ranks()?) == other)
            .then(|| (0..=to[1] - from[1]).map(step).collect())
    }
}

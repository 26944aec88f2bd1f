//! The fourteen kinds of play: reading one from cards, and finding all that a hand holds.

use serde::Serialize;

use super::{FourWith, Hand, Kickers, Rank, Ranks, Rules};
use crate::names::choices;

choices! {
    pub enum Kind {
        #[default] Single = "single",
        Pair = "pair",
        Trio = "trio",
        TrioWithSingle = "trio_single",
        TrioWithPair = "trio_pair",
        Straight = "straight",
        PairChain = "pair_chain",
        Plane = "plane",
        PlaneWithSingles = "plane_singles",
        PlaneWithPairs = "plane_pairs",
        FourWithSingles = "four_singles",
        FourWithPairs = "four_pairs",
        Bomb = "bomb",
        Rocket = "rocket",
    }
}

/// No hand is larger, so no play is.
pub const MOST_CARDS: usize = 20;

impl Kind {
    /// How many cards of each of its ranks the body has.
    pub fn width(self) -> usize {
        match self {
            Self::Single | Self::Straight | Self::Rocket => 1,
            Self::Pair | Self::PairChain => 2,
            Self::FourWithSingles | Self::FourWithPairs | Self::Bomb => 4,
            _ => 3,
        }
    }

    /// How many ranks the body has at least, and at most.
    fn lengths(self) -> std::ops::RangeInclusive<usize> {
        match self {
            Self::Straight => 5..=12,
            Self::PairChain => 3..=10,
            Self::Plane => 2..=6,
            Self::PlaneWithSingles => 2..=5,
            Self::PlaneWithPairs => 2..=4,
            _ => 1..=1,
        }
    }

    /// How many kickers a body of this length carries, and how many cards each is.
    pub fn kickers(self, length: usize) -> (usize, usize) {
        match self {
            Self::TrioWithSingle | Self::PlaneWithSingles => (length, 1),
            Self::TrioWithPair | Self::PlaneWithPairs => (length, 2),
            Self::FourWithSingles => (2, 1),
            Self::FourWithPairs => (2, 2),
            _ => (0, 0),
        }
    }

    fn is_allowed(self, rules: &Rules) -> bool {
        match self {
            Self::FourWithSingles => rules.four_with != FourWith::None,
            Self::FourWithPairs => rules.four_with == FourWith::Both,
            _ => true,
        }
    }

    pub fn is_explosive(self) -> bool {
        self >= Self::Bomb
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Combo {
    pub kind: Kind,
    /// The body's lowest.
    pub rank: Rank,
    length: u8,
    pub cards: Hand,
}

impl Combo {
    const ROCKET: Self =
        Self { kind: Kind::Rocket, rank: Rank::SMALL_JOKER, length: 2, cards: Hand::ROCKET };

    /// Without its kickers yet.
    fn body(kind: Kind, rank: Rank, length: usize) -> Self {
        Self {
            kind,
            rank,
            length: length as u8,
            cards: Ranks::run(rank, length).times(kind.width()),
        }
    }

    /// Every set of cards has at most one reading.
    pub fn read(cards: Hand, rules: &Rules) -> Option<Self> {
        let mut found = None;
        bodies(cards, None, rules, |body| {
            let kickers = cards - body.cards;
            if body.size() == cards.len() && body.may_carry(kickers, rules) {
                found = Some(body.carrying(kickers));
            }
        });
        found
    }

    /// How many ranks the body has.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// How many cards it has with its kickers.
    pub fn size(self) -> usize {
        let (count, width) = self.kind.kickers(self.length());
        self.length() * self.kind.width() + count * width
    }

    pub fn body_ranks(self) -> Ranks {
        Ranks::run(self.rank, self.length())
    }

    pub fn carrying(self, kickers: Hand) -> Self {
        Self { cards: self.cards + kickers, ..self }
    }

    /// Whether these may be its kickers, or some of them.
    pub fn may_carry(self, kickers: Hand, rules: &Rules) -> bool {
        let held = kickers.at_least(1);
        let trios = kickers.at_least(3).and(Ranks::CHAINABLE);
        let lengthens =
            |trio: Rank| trio.plus(1) == self.rank || self.rank.plus(self.length()) == trio;
        let is_apart = held.and(self.body_ranks()).is_empty() && !kickers.contains(Hand::ROCKET);
        is_apart
            && match (self.kind.kickers(self.length()).1, rules.kickers) {
                (2, _) => kickers.exactly(2) == held,
                (_, Kickers::Distinct) => kickers.at_least(2).is_empty(),
                (_, Kickers::Standard) => {
                    kickers.at_least(4).is_empty() && !trios.into_iter().any(lengthens)
                }
            }
    }

    /// Whether the two are of one kind and length.
    pub fn is_like(self, other: Self) -> bool {
        (self.kind, self.length) == (other.kind, other.length)
    }

    pub fn beats(self, other: Self) -> bool {
        if self.is_like(other) {
            self.rank > other.rank
        } else {
            self.kind.is_explosive() && self.kind > other.kind
        }
    }

    /// The body from its lowest rank up, then the kickers.
    pub fn laid_out(self) -> impl Iterator<Item = Rank> {
        let body = self.cards.among(self.body_ranks());
        body.cards().chain((self.cards - body).cards())
    }
}

/// Visits the body of every play that would beat the table, whether or not it has kickers to carry.
pub fn bodies(hand: Hand, to_beat: Option<Combo>, rules: &Rules, mut visit: impl FnMut(Combo)) {
    let mut visit_all = |kind: Kind, length: usize, above: Option<Rank>| {
        let starts = hand.at_least(kind.width()).run_starts(length);
        above
            .map_or(starts, |rank| starts.above(rank))
            .for_each(|rank| visit(Combo::body(kind, rank, length)));
        !starts.is_empty()
    };
    match to_beat {
        Some(Combo { kind: Kind::Rocket, .. }) => return,
        Some(table) => {
            visit_all(table.kind, table.length(), Some(table.rank));
            if table.kind != Kind::Bomb {
                visit_all(Kind::Bomb, 1, None);
            }
        }
        None => {
            for &kind in
                Kind::ALL.iter().filter(|kind| **kind != Kind::Rocket && kind.is_allowed(rules))
            {
                let _ = kind.lengths().all(|length| visit_all(kind, length, None));
            }
        }
    }
    if hand.contains(Hand::ROCKET) {
        visit(Combo::ROCKET);
    }
}

/// Every play that would beat the table, or with `None` every lead.
pub fn plays(hand: Hand, to_beat: Option<Combo>, rules: &Rules) -> Vec<Combo> {
    let mut all = Vec::new();
    bodies(hand, to_beat, rules, |body| {
        with_kickers(body, Hand::EMPTY, hand - hand.among(body.body_ranks()), rules, &mut all)
    });
    all
}

/// `spare` holds no rank below the highest of the kickers so far.
fn with_kickers(body: Combo, kickers: Hand, mut spare: Hand, rules: &Rules, all: &mut Vec<Combo>) {
    let (count, width) = body.kind.kickers(body.length());
    if kickers.len() == count * width {
        return all.push(body.carrying(kickers));
    }
    for rank in spare.at_least(1) {
        let kicker = Hand::of(rank, width);
        if spare.contains(kicker) && body.may_carry(kickers + kicker, rules) {
            with_kickers(body, kickers + kicker, spare - kicker, rules, all);
        }
        spare = spare - Hand::of(rank, spare.count(rank));
    }
}

/// The body of each play that would beat the table, and that a hand of this many cards from a pool could hold.
pub fn possible_answers(pool: Hand, cards: usize, table: Combo, rules: &Rules) -> Vec<Combo> {
    let mut all = Vec::new();
    bodies(pool, Some(table), rules, |body| {
        let (count, width) = body.kind.kickers(body.length());
        let spare = pool - pool.among(body.body_ranks());
        let kickers = if width == 2 { spare.at_least(2).len() } else { spare.len() };
        all.extend((body.size() <= cards && kickers >= count).then_some(body));
    });
    all
}

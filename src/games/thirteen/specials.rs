//! Hands that may be declared in place of a split.

use super::splits::every;
use super::{Row, Specials};
use crate::cards::{Card, CardSet, Suit};
use crate::games::Points;
use crate::names::choices;
use crate::poker::{laid_out, runs};

choices! {
    /// From the lowest up.
    pub enum Special {
        #[default] ThreeFlushes = "three_flushes",
        ThreeStraights = "three_straights",
        SixPairs = "six_pairs",
        FivePairsAndTrips = "five_pairs_and_trips",
        FourTrips = "four_trips",
        OneColour = "one_colour",
        AllSmall = "all_small",
        AllBig = "all_big",
        ThreeQuads = "three_quads",
        ThreeStraightFlushes = "three_straight_flushes",
        TwelveRoyals = "twelve_royals",
        Dragon = "dragon",
        PureDragon = "pure_dragon",
    }
}

const TWO_TO_EIGHT: CardSet = CardSet::of_ranks(0x007F);
const EIGHT_TO_ACE: CardSet = CardSet::of_ranks(0x1FC0);
const JACK_TO_ACE: CardSet = CardSet::of_ranks(0x1E00);

impl Specials {
    /// What it takes from each lower hand; 0 if these rules do not know it.
    pub fn value(self, special: Special) -> Points {
        use Special::*;
        match (self, special) {
            (Self::Basic, Dragon) => 13,
            (Self::Basic, SixPairs | ThreeStraights | ThreeFlushes) => 3,
            (Self::Off | Self::Basic, _) => 0,
            (Self::Fujian, PureDragon) => 104,
            (Self::Fujian, Dragon) => 52,
            (Self::Fujian, TwelveRoyals | ThreeStraightFlushes | ThreeQuads) => 26,
            (Self::Fujian, _) => 6,
        }
    }

    /// The highest that thirteen cards hold.
    pub fn held(self, hand: CardSet) -> Option<Special> {
        let mut falling = Special::ALL.iter().rev().copied();
        falling.find(|&special| self.value(special) > 0 && special.is_in(hand))
    }

    /// What one hand takes from another, where either may have been declared.
    pub fn payment(self, own: Option<Special>, other: Option<Special>) -> Points {
        own.cmp(&other) as Points * own.max(other).map_or(0, |higher| self.value(higher))
    }
}

impl Special {
    /// The part of the hand that lies in a row, so that the special shows.
    pub fn laid_out(self, hand: CardSet, row: Row) -> Vec<Card> {
        let is_run = |cards: CardSet| runs(cards.len() as u32).any(|run| run == cards.ranks());
        let is_suited =
            |cards: CardSet| cards.lanes().contains(&cards.ranks()) && cards.layers()[1] == 0;
        let shows = |cards: &CardSet| match self {
            Self::ThreeStraights => is_run(*cards),
            Self::ThreeFlushes => is_suited(*cards),
            _ => is_run(*cards) && is_suited(*cards),
        };
        let has_rows =
            matches!(self, Self::ThreeStraights | Self::ThreeFlushes | Self::ThreeStraightFlushes);
        match has_rows.then(|| every(hand).find(|split| split.0.iter().all(shows))).flatten() {
            Some(split) => laid_out(split[row]),
            None => laid_out(hand)[[10, 5, 0][row as usize]..][..row.size()].into(),
        }
    }

    fn is_in(self, hand: CardSet) -> bool {
        let [held, twice, thrice, all_four] = hand.layers();
        let pairs = || twice.count_ones() + all_four.count_ones();
        let within = |cards: CardSet| (hand & cards).len();
        let red = CardSet::of_suit(Suit::Diamonds) | CardSet::of_suit(Suit::Hearts);
        match self {
            Self::PureDragon => twice == 0 && hand.lanes().contains(&held),
            Self::Dragon => twice == 0,
            Self::TwelveRoyals => within(JACK_TO_ACE) >= 12,
            Self::ThreeStraightFlushes => {
                Self::ThreeFlushes.is_in(hand) && are_suited_runs(hand.lanes(), &[5, 5, 3])
            }
            Self::ThreeQuads => all_four.count_ones() == 3,
            Self::AllBig => (hand - EIGHT_TO_ACE).is_empty(),
            Self::AllSmall => (hand - TWO_TO_EIGHT).is_empty(),
            Self::OneColour => !hand.overlaps(red) || (hand - red).is_empty(),
            Self::FourTrips => thrice.count_ones() == 4,
            Self::FivePairsAndTrips => thrice != all_four && pairs() == 6,
            Self::SixPairs => pairs() == 6,
            Self::ThreeStraights => are_runs(hand.layers(), &[5, 5, 3]),
            Self::ThreeFlushes => {
                hand.lanes().iter().filter(|lane| lane.count_ones() % 5 != 0).count() == 1
            }
        }
    }
}

/// Whether runs of these lengths can be taken from the ranks held once, twice and so on.
fn are_runs(layers: [u16; 4], lengths: &[u32]) -> bool {
    let [length, rest @ ..] = lengths else { return true };
    runs(*length).filter(|run| layers[0] & run == *run).any(|run| {
        let left = |depth: usize| layers[depth] & !run | layers.get(depth + 1).unwrap_or(&0) & run;
        are_runs(std::array::from_fn(left), rest)
    })
}

fn are_suited_runs(lanes: [u16; 4], lengths: &[u32]) -> bool {
    let [length, rest @ ..] = lengths else { return true };
    (0..4).any(|suit| {
        runs(*length).filter(|run| lanes[suit] & run == *run).any(|run| {
            let mut left = lanes;
            left[suit] &= !run;
            are_suited_runs(left, rest)
        })
    })
}

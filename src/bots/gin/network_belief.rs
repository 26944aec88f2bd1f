//! The belief model: a network that scores how well ten cards fit all that the opponent has done.

use arrayvec::ArrayVec;

use super::info_set::sample_deal;
use crate::bots::learning::{
    Asset, FeatureEncoder, FeatureSink, Features, Layout, Network, Tables, asset,
};
use crate::cards::{Card, CardSet};
use crate::games::gin::melds::{
    completers, higher, in_runs, loose, lower, near_in_suit, neighbours, pips, runs_with,
    total_pips,
};
use crate::games::gin::state::{PublicState, Tells};

pub static TRAINED: Asset = asset!("gin-network-belief", layout);

fn layout() -> Layout {
    let state = sample_deal();
    Layout(vec![Tables::of(&HandGuesses {
        history: &History::new(&state.public),
        hands: &state.hands,
    })])
}

/// How many of the opponent's discards are looked at.
const RECALLED: usize = 8;
/// By how many discards have come since.
const AGES: [usize; RECALLED] = [0, 1, 2, 3, 3, 4, 4, 4];

/// The opponent's play, as the seat to move recalls it.
pub struct History {
    tells: Tells,
    limit: u8,
    /// The newest first, as are those that it left on the pile.
    thrown: ArrayVec<Card, RECALLED>,
    refused: ArrayVec<Card, RECALLED>,
    /// The cards that it may hope for, or hold.
    live: CardSet,
    /// Those that it knows may meld for this seat, and those that it knows will.
    feared: [CardSet; 2],
}

impl History {
    pub fn new(public: &PublicState) -> Self {
        let tells = public.tells[1 - public.turn];
        let shown = public.tells[public.turn].took;
        let piled = || public.pile.iter().rev().copied();
        let mut left = tells.threw - tells.took;
        let latest = tells.latest.into_iter().flatten();
        let is_new = |card: &Card| {
            let was_left = left.contains(*card);
            left = left.without(*card);
            was_left
        };
        Self {
            tells,
            limit: public.limit,
            thrown: latest
                .chain(piled())
                .chain(tells.threw)
                .filter(is_new)
                .take(RECALLED)
                .collect(),
            refused: piled().filter(|&card| tells.refused.contains(card)).take(RECALLED).collect(),
            live: CardSet::DECK - public.discards - shown,
            feared: [neighbours(shown), completers(shown)],
        }
    }

    /// The logarithm of a hand's chance, but for a constant.
    pub fn fit(&self, hand: CardSet, network: &Network) -> f32 {
        network.scores(&HandGuesses { history: self, hands: &[hand] })[0].1
    }

    #[inline(always)]
    fn fear(&self, card: Card) -> usize {
        usize::from(self.feared[0].contains(card)) + usize::from(self.feared[1].contains(card))
    }
}

/// Which of some hands the opponent holds.
pub struct HandGuesses<'a> {
    pub history: &'a History,
    pub hands: &'a [CardSet],
}

/// Counts a card's ways into a meld with a loose card and one that may still come.
struct Ways {
    runs: [CardSet; 3],
    loose: CardSet,
    live: CardSet,
}

impl Ways {
    #[inline(always)]
    fn new(loose: CardSet, live: CardSet) -> Self {
        Self { runs: runs_with(loose, live), loose, live }
    }

    /// By a set, and by runs.
    #[inline(always)]
    fn of(&self, card: Card) -> [usize; 2] {
        let twins = CardSet::of_rank(card.rank()).without(card);
        [
            usize::from(twins.overlaps(self.loose)) * (twins & self.live).len(),
            self.runs.iter().filter(|cards| cards.contains(card)).count(),
        ]
    }

    #[inline(always)]
    fn count(&self, card: Card) -> usize {
        let [set, runs] = self.of(card);
        set + runs
    }
}

impl Features for HandGuesses<'_> {
    type Option = CardSet;
    const SCALE: f32 = 4.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = CardSet> {
        self.hands.iter().copied()
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let History { tells, limit, .. } = self.history;
        features.one_hot([(usize::from(tells.turns), 15), (tells.took.len(), 4)]);
        features.one_hot([(usize::from(*limit) / 3, 4)]);
        features
            .one_hot(tells.latest.map(|it| (it.map_or(0, |card| usize::from(pips(card) / 2)), 6)));
    }

    #[inline(always)]
    fn encode_option(&self, hand: CardSet, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let history @ History { tells, limit, thrown, refused, .. } = self.history;
        let loose = loose(hand);
        let live = history.live - hand;
        let melded = hand - loose;
        let deadwood = total_pips(loose);
        let ways = Ways::new(loose, live);
        let new_melds = completers(loose);
        let extensions = completers(melded);
        let turns = usize::from(tells.turns);
        let runs = in_runs(melded);
        let stage = (turns.div_ceil(2), 7);
        features.one_hot([stage, (usize::from(deadwood).div_ceil(3), 24)]);
        features.one_hot([stage, (loose.len(), 11), (usize::from(deadwood <= *limit), 2)]);
        features.one_hot([
            (loose.len(), 8),
            ((new_melds & live).len(), 7),
            ((extensions & live).len(), 5),
        ]);

        let is_in = |cards: CardSet, card| usize::from(cards.contains(card));
        let rank = |card: Card| card.rank().index();
        let meld = |card| [rank(card), is_in(runs, card), is_in(tells.took, card)];
        features.multi_hot(melded.iter().map(meld), [13, 2, 2]);
        let unmelded = |card| {
            let [set, runs] = ways.of(card);
            [rank(card), set, runs, history.fear(card), is_in(tells.took, card)]
        };
        features.multi_hot(loose.iter().map(unmelded), [13, 3, 3, 3, 2]);

        // What a card that it did not want would have done for this hand.
        let adjacent = higher(loose) | lower(loose);
        let near = near_in_suit(hand);
        let service = |card| match () {
            () if new_melds.contains(card) => 11,
            () if extensions.contains(card) => 10,
            () => match ways.of(card) {
                [0, 0] if loose.whole_ranks().contains(card) || adjacent.contains(card) => 2,
                [0, 0] => is_in(near, card),
                [set, 0] => 2 + set.min(2),
                [0, runs] => 4 + runs.min(2),
                [set, runs] => (5 + set + runs).min(9),
            },
        };
        let shunned =
            |(&card, age): (&Card, usize)| [age, service(card), usize::from(pips(card)) / 3];
        features.multi_hot(thrown.iter().zip(AGES).map(shunned), [5, 12, 4]);
        let has_met = |(card, _): &(&Card, usize)| service(**card) > 2;
        features.multi_hot(refused.iter().zip(AGES).filter(has_met).map(shunned), [5, 12, 4]);

        // Each loose card was kept in place of the latest discards, unless it came later.
        for age in 0..3 {
            let instead = thrown.get(age).into_iter().flat_map(|&gone| {
                let ways = &ways;
                loose.iter().map(move |kept| {
                    let dearer = usize::from((pips(kept) + 3).saturating_sub(pips(gone)));
                    let safer = 1 + history.fear(kept).min(1) - history.fear(gone).min(1);
                    [dearer, ways.count(kept), ways.count(gone), safer]
                })
            });
            features.multi_hot(instead, [11, 4, 3, 3]);
        }
    }
}

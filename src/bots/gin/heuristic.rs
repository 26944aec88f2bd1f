//! Heuristics, for the levels that do not search.

use crate::cards::{Card, CardSet};
use crate::games::gin::melds::{completers, deadwood, deadwood_after_discard, loose, pips};
use crate::games::gin::state::PublicState;
use crate::games::gin::{Move, Phase};

/// How a player weighs deadwood against the chance to improve.
#[derive(Clone, Copy)]
pub struct Heuristic {
    /// The deadwood that it will carry for each card that would make a meld.
    hope: f32,
    /// What is left of that hope after each turn.
    patience: f32,
    /// Whether it notices that a card it waits for is already in the discard pile.
    counts_discards: bool,
    /// It takes an upcard this low even without a meld.
    bargain: u8,
    /// After its first turns it fears an undercut, and knocks only with this much deadwood or less.
    late_knock: u8,
}

/// Until then it knocks as soon as it can.
const EARLY_TURNS: u8 = 7;
/// Scores above that of any discard, which is in points of deadwood.
const KNOCK: f32 = 100.0;
const BIG_GIN: f32 = 200.0;

impl Heuristic {
    /// Clings to pairs, however high, late or dead, and cannot leave a low card lying.
    pub const BEGINNER: Self =
        Self { hope: 4.0, patience: 1.0, counts_discards: false, bargain: 3, late_knock: 10 };
    /// What the policy is trained against: changing it changes the trained models.
    pub const SPARRING: Self =
        Self { hope: 2.0, patience: 0.85, counts_discards: true, bargain: 0, late_knock: 10 };
    pub const CASUAL: Self = Self { late_knock: 5, ..Self::SPARRING };

    /// The moves worth a look, each with a score.
    pub fn scores(&self, public: &PublicState, hand: CardSet) -> Vec<(Move, f32)> {
        match public.phase {
            Phase::Offer { .. } => vec![(Move::Pass, 0.0), (Move::Take, self.take(public, hand))],
            Phase::Draw => vec![(Move::Draw, 0.0), (Move::Take, self.take(public, hand))],
            Phase::MustDraw(_) => vec![(Move::Draw, 0.0)],
            _ => {
                let cards = (hand - public.barred()).iter();
                let discards = cards
                    .clone()
                    .map(|card| (Move::Discard(card), self.keep(public, hand.without(card))));
                let knocks = cards.filter_map(|card| self.knock(public, hand, card));
                let big_gin =
                    public.check(hand, Move::BigGin).ok().map(|()| (Move::BigGin, BIG_GIN));
                big_gin.into_iter().chain(knocks).chain(discards).collect()
            }
        }
    }

    pub fn choose(&self, public: &PublicState, hand: CardSet) -> Move {
        let best = self.scores(public, hand).into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        best.expect("the seat to move has a move").0
    }

    fn take(&self, public: &PublicState, hand: CardSet) -> f32 {
        let Some(card) = public.upcard() else { return -1.0 };
        let gain = f32::from(deadwood(hand))
            - f32::from(deadwood_after_discard(hand.with(card), CardSet::of(card)));
        let wanted = !loose(hand.with(card)).contains(card) || pips(card) <= self.bargain;
        if wanted { gain } else { -1.0 }
    }

    fn keep(&self, public: &PublicState, kept: CardSet) -> f32 {
        let mut awaited = completers(loose(kept)) - kept;
        if self.counts_discards {
            awaited -= public.discards;
        }
        let hope =
            (0..public.tells[public.turn].turns).fold(self.hope, |hope, _| hope * self.patience);
        hope * awaited.len() as f32 - f32::from(deadwood(kept))
    }

    fn knock(&self, public: &PublicState, hand: CardSet, card: Card) -> Option<(Move, f32)> {
        let left = deadwood(hand.without(card));
        let dares = left <= self.late_knock || public.tells[public.turn].turns < EARLY_TURNS;
        (left <= public.limit && dares).then_some((Move::Knock(card), KNOCK - f32::from(left)))
    }
}

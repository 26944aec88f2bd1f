//! A hand as the networks see it: its chains, and the singles, pairs and sets that are left.

use super::planning::Decomposition;
use crate::bots::learning::{FeatureEncoder, FeatureSink};
use crate::games::doudizhu::{Hand, Rank};

#[derive(Clone, Copy)]
pub struct Shape {
    pub hand: Hand,
    pub plan: Decomposition,
    /// What the plan puts in no chain.
    pub rest: Hand,
}

/// How many ranks above this one some cards hold so many of.
#[inline(always)]
pub fn higher(cards: Hand, rank: Rank, width: usize) -> usize {
    cards.at_least(width).above(rank).len()
}

impl Shape {
    #[inline(always)]
    pub fn of(hand: Hand) -> Self {
        let (plan, rest) = Decomposition::with_rest(hand);
        Self { hand, plan, rest }
    }

    /// Each rank of the rest, with its number of cards.
    #[inline(always)]
    pub fn groups(self) -> impl Iterator<Item = (Rank, usize)> {
        self.rest.at_least(1).map(move |rank| (rank, self.rest.count(rank)))
    }

    #[inline(always)]
    pub fn encode(self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let Self { hand, plan, rest } = self;
        let ranks = hand.at_least(1).map(|rank| {
            let count = hand.count(rank);
            [rank.index(), count * (count + 1) / 2 - 1 + rest.count(rank)]
        });
        features.multi_hot(ranks, [15, 14]);
        features.one_hot([
            (usize::from(plan.plays), 10),
            (usize::from(hand.contains(Hand::ROCKET)), 2),
        ]);
        features.weighted([], (f32::from(plan.cost) / 400.0).clamp(-1.9, 1.9));
    }

    /// How the hand stands against cards that may be played on it.
    #[inline(always)]
    pub fn encode_against(self, others: Hand, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let mut winners = 0;
        let mut losers = 0usize;
        let groups = self.groups().map(|(rank, width)| {
            let answers = higher(others, rank, width);
            winners += usize::from(answers == 0 || width == 4);
            losers += usize::from(answers > 0 && width < 3);
            [width - 1, answers, usize::from(others.count(rank) >= width)]
        });
        features.multi_hot(groups, [4, 8, 2]);
        features.one_hot([(winners, 5), (losers.saturating_sub(self.rest.exactly(3).len()), 7)]);
        let [width, beaten] = self.chain_against(others);
        features.one_hot([(width, 4), (beaten, 4)]);
    }

    /// For its lowest chain: the cards of a rank, and how many higher ones the others could make.
    #[inline(always)]
    pub fn chain_against(self, others: Hand) -> [usize; 2] {
        let chained = self.hand - self.rest;
        let Some(start) = chained.at_least(1).lowest() else { return [0; 2] };
        let width = chained.count(start).min(3);
        let ranks = chained.at_least(width);
        let length = (1..).find(|&step| !ranks.contains(start.plus(step))).unwrap_or(1);
        [width, others.at_least(width).run_starts(length).above(start).len()]
    }
}

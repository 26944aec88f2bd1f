//! A match of Dou Dizhu from deal to deal.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::public::next;
use super::{Deal, Doudizhu, HAND, Hand, Phase, Rank, Rules, SEATS};
use crate::cards::Rng;
use crate::games::{Finish, Match, Points, Seat, Setup};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub totals: [Points; SEATS],
    pub first: Seat,
    /// Deals that were passed out do not count.
    pub played: usize,
}

/// Parts some cards at random into hands of these sizes.
pub fn deal_out<const N: usize>(cards: Hand, sizes: [usize; N], rng: &mut Rng) -> [Hand; N] {
    let mut pile: arrayvec::ArrayVec<Rank, 54> = cards.cards().collect();
    pile.shuffle(rng);
    let mut pile = pile.into_iter();
    sizes.map(|size| pile.by_ref().take(size).collect())
}

impl Match<Doudizhu> for Standing {
    fn begin(_: &Rules, rng: &mut Rng) -> Self {
        Self { totals: [0; SEATS], first: rng.random_range(0..SEATS as u32) as Seat, played: 0 }
    }

    fn next_deal(&self, rules: &Rules, rng: &mut Rng) -> Setup<Doudizhu> {
        let [a, b, c, kitty] = deal_out(Hand::PACK, [HAND, HAND, HAND, super::KITTY], rng)
            .map(|hand| hand.to_string());
        let deal = Deal { hands: [a, b, c], kitty, first: Some(self.first), landlord: None };
        Setup { rules: *rules, deal, totals: self.totals() }
    }

    fn after(&self, deal: &Doudizhu) -> Self {
        let points = deal.public.points();
        Self {
            totals: std::array::from_fn(|seat| self.totals[seat] + points[seat]),
            first: next(self.first),
            played: self.played.saturating_add((deal.public.phase != Phase::PassedOut).into()),
        }
    }

    fn totals(&self) -> Vec<Points> {
        self.totals.to_vec()
    }

    fn progress(&self, rules: &Rules) -> Option<[usize; 2]> {
        Some([self.played.saturating_add(1), rules.deals])
    }

    fn finish(&self, rules: &Rules) -> Option<Finish> {
        (self.played >= rules.deals).then(|| Finish::by_highest(self.totals()))
    }
}

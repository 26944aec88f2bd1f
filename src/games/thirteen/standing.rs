//! A match of Thirteen Water from deal to deal.

use serde::{Deserialize, Serialize};

use super::{Deal, Rules, Thirteen};
use crate::cards::{Rng, four_hands};
use crate::games::{Finish, Game, Match, Points, Setup};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    totals: Vec<Points>,
    played: usize,
}

impl Match<Thirteen> for Standing {
    fn begin(rules: &Rules, _: &mut Rng) -> Self {
        Self { totals: vec![0; rules.seats], played: 0 }
    }

    fn next_deal(&self, rules: &Rules, rng: &mut Rng) -> Setup<Thirteen> {
        let hands = four_hands(rng).into_iter().take(rules.seats).map(|hand| hand.to_string());
        Setup { rules: *rules, deal: Deal { hands: hands.collect() }, totals: self.totals() }
    }

    fn after(&self, deal: &Thirteen) -> Self {
        let Some(points) = deal.points() else { return self.clone() };
        let totals = self.totals.iter().zip(points).map(|(&total, points)| total + points);
        Self { totals: totals.collect(), played: self.played.saturating_add(1) }
    }

    fn totals(&self) -> Vec<Points> {
        self.totals.clone()
    }

    fn progress(&self, rules: &Rules) -> Option<[usize; 2]> {
        Some([self.played.saturating_add(1), rules.deals])
    }

    fn finish(&self, rules: &Rules) -> Option<Finish> {
        (self.played >= rules.deals).then(|| Finish::by_highest(self.totals()))
    }
}

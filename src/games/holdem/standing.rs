//! A cash game or a tournament from deal to deal.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Chips, Deal, Holdem, MOST_SEATS, RICHEST, Rules};
use crate::cards::Rng;
use crate::games::{Finish, Game, Match, Points, Setup};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    players: Vec<Purse>,
    /// The player who has the button, or else the next one with chips.
    button: usize,
    played: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Purse {
    chips: Chips,
    /// Chips won less chips lost, over the match.
    total: Chips,
}

impl Match<Holdem> for Standing {
    fn begin(rules: &Rules, rng: &mut Rng) -> Self {
        let players = vec![Purse { chips: rules.starting_chips(), total: 0 }; rules.seats];
        Self { players, button: rng.random_range(0..rules.seats as u32) as usize, played: 0 }
    }

    fn next_deal(&self, rules: &Rules, rng: &mut Rng) -> Setup<Holdem> {
        let seating = self.seating();
        let purses = || seating.iter().take(MOST_SEATS).map(|&player| self.players[player]);
        let button = seating.iter().position(|&player| player >= self.button).unwrap_or(0);
        Setup {
            rules: rules.after_deals(self.played),
            deal: Deal::shuffled(purses().map(|purse| purse.chips).collect(), button, rng),
            totals: purses().map(|purse| purse.total).collect(),
        }
    }

    fn seating(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| self.players[player].chips > 0).collect()
    }

    fn after(&self, deal: &Holdem) -> Self {
        let seating = self.seating();
        let mut players = self.players.clone();
        for (&player, points) in seating.iter().zip(deal.points().unwrap_or_default()) {
            let Purse { chips, total } = players[player];
            let chips = match chips + points {
                ..=0 if !deal.rules.is_tournament() => deal.rules.starting_chips(),
                chips => chips,
            };
            players[player] = Purse { chips, total: total + points };
        }
        let button = seating.get(deal.public.button).map_or(0, |player| player + 1);
        Self { players, button, played: self.played.saturating_add(1) }
    }

    fn totals(&self) -> Vec<Points> {
        self.players.iter().map(|purse| purse.total).collect()
    }

    /// A save of cardroom 0.1 may hold totals that were clamped at 100 million.
    fn checked(mut self, sums: &[Points]) -> Option<Self> {
        self.players.iter_mut().zip(sums).for_each(|(purse, &sum)| purse.total = sum);
        let is_possible = |purse: &Purse| (0..=RICHEST / 10).contains(&purse.chips);
        self.players.iter().all(is_possible).then_some(self)
    }

    fn progress(&self, rules: &Rules) -> Option<[usize; 2]> {
        (!rules.is_tournament()).then(|| [self.played.saturating_add(1), rules.deals])
    }

    fn finish(&self, rules: &Rules) -> Option<Finish> {
        let totals = self.totals();
        match self.seating()[..] {
            _ if !rules.is_tournament() => {
                (self.played >= rules.deals).then(|| Finish::by_highest(totals))
            }
            [last] => Some(Finish { winners: vec![last], totals }),
            _ => None,
        }
    }
}

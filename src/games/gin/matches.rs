//! A match from deal to deal.

use rand::RngExt;

use super::rules::NextDealer;
use super::standing::Standing;
use super::{Deal, Gin, HAND, Rules};
use crate::cards::{CardSet, Rng, shuffled, write_cards};
use crate::games::{Finish, Match, Points, Seat, Setup};

impl Match<Gin> for Standing {
    fn begin(_: &Rules, rng: &mut Rng) -> Self {
        Self { dealer: rng.random::<bool>().into(), ..Self::default() }
    }

    fn next_deal(&self, rules: &Rules, rng: &mut Rng) -> Setup<Gin> {
        let pack = shuffled(CardSet::DECK, rng);
        let deal = Deal {
            dealer: self.dealer,
            hands: [0, HAND].map(|start| CardSet::from(&pack[start..start + HAND]).to_string()),
            upcard: pack[2 * HAND].to_string(),
            stock: write_cards(pack[2 * HAND + 1..].iter().copied()),
            won: self.won,
        };
        Setup { rules: *rules, deal, totals: self.totals() }
    }

    fn after(&self, deal: &Gin) -> Self {
        let mut next = deal.standing;
        if let Some(showdown) = deal.state.showdown() {
            let winner = showdown.winner;
            next.totals[winner] += showdown.points();
            next.won[winner] = next.won[winner].saturating_add(1);
            next.dealer = match deal.state.public.rules.next_dealer {
                NextDealer::Alternate => 1 - next.dealer,
                NextDealer::Winner => winner,
                NextDealer::Loser => 1 - winner,
            };
        }
        next
    }

    fn totals(&self) -> Vec<Points> {
        self.totals.to_vec()
    }

    fn finish(&self, rules: &Rules) -> Option<Finish> {
        let winner = self.totals.iter().position(|&total| total >= rules.target)?;
        let total = |seat: Seat| {
            self.totals[seat] + self.game_bonus(rules, seat) + self.line_bonus(rules, seat)
        };
        Some(Finish { winners: vec![winner], totals: vec![total(0), total(1)] })
    }
}

//! A match from deal to deal.

use super::standing::Standing;
use super::{Deal, Hearts, Phase, Rules, SEATS};
use crate::cards::{Rng, four_hands};
use crate::games::{Finish, Match, Points, Setup};

impl Match<Hearts> for Standing {
    fn begin(rules: &Rules, _: &mut Rng) -> Self {
        Self { totals: [0; SEATS], pass: rules.passing.cycle()[0] }
    }

    fn next_deal(&self, rules: &Rules, rng: &mut Rng) -> Setup<Hearts> {
        let deal = Deal { hands: four_hands(rng).map(|hand| hand.to_string()), pass: self.pass };
        Setup { rules: *rules, deal, totals: self.totals() }
    }

    fn after(&self, deal: &Hearts) -> Self {
        let Self { totals, pass } = deal.standing;
        match deal.phase {
            Phase::Over(score) => {
                Self { totals: score.added_to(totals), pass: deal.public.rules.passing.after(pass) }
            }
            _ => *self,
        }
    }

    fn totals(&self) -> Vec<Points> {
        self.totals.to_vec()
    }

    fn finish(&self, rules: &Rules) -> Option<Finish> {
        let winners: Vec<_> =
            (0..SEATS).filter(|&seat| rules.has_won(self.totals, seat) == Some(true)).collect();
        (!winners.is_empty()).then(|| Finish { winners, totals: self.totals() })
    }
}

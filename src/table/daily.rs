//! The daily deals: a few that come from the date alone, each set against what `expert` makes of it.

use jiff::civil::Date;

use super::bot::Bot;
use super::job::Job;
use super::live_match::MatchSpec;
use super::request::{OWNER, against, daily_deals};
use crate::bots::{Bots, Level, Stop};
use crate::cards::seed_of;
use crate::games::Points;
use crate::store::statistics;
use crate::store::{Occasion, Slot};

impl<G: Bots> MatchSpec<G> {
    /// No setting has a say in it, so that it is the same for everyone.
    pub fn daily(day: Date) -> Self {
        let rules = G::Rules::default();
        let occasion = Occasion::Day(day);
        let seed = seed_of(&Slot { game: G::ID, occasion }.name());
        Self { occupants: against(&[Level::Hard], G::players(&rules)), rules, seed, occasion }
    }

    /// From a deal's points by player, to one decimal; in big blinds where there are any.
    pub fn result(&self, points: &[Points]) -> f64 {
        let unit = G::big_blind(&self.rules).unwrap_or(1) as f64;
        (10.0 * statistics::result(G::ID, points, OWNER) / unit).round() / 10.0
    }

    /// What `expert` makes in the owner's seat, against the same bots with the same seeds.
    pub fn par(&self, number: usize, stop: &Stop) -> f64 {
        let standing = self.begin();
        let mut deal = self.seated(self.dealt(&standing, number), &standing, number);
        deal.bots[OWNER] = Some(Bot { level: Level::Expert, character: 0 });
        while let Some(turn) = deal.bot_turn() {
            let made = turn.think(stop.clone()).best().choice;
            deal.make(turn.seat, made).expect("bots make legal moves");
        }
        self.result(&deal.play.state().points().expect("the deal is over"))
    }

    /// Of every deal, while the person plays the first.
    pub fn pars(&self) -> Job<Vec<f64>> {
        let spec = self.clone();
        Job::aside(move |stop| {
            let numbers = (1..=daily_deals(G::ID)).take_while(|_| !stop.is_raised());
            numbers.map(|number| spec.par(number, &stop)).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::bots::VERSION;
    use crate::games::{GameId, with_game};

    /// The deals must never change. If a par does, the bots have: raise their version.
    #[test]
    fn a_date_gives_the_same_deals_and_pars_everywhere() {
        let pin = |&game: &GameId| {
            with_game!(game, G => {
                let spec = MatchSpec::<G>::daily(date(2026, 1, 31));
                let deals = [1, 2].map(|number| spec.dealt(&spec.begin(), number).record().deal);
                let par = spec.par(1, &Stop::default());
                format!("{}: par {par} in version {VERSION}\n{}\n{}\n", game.key(), deals[0], deals[1])
            })
        };
        insta::assert_snapshot!(String::from_iter(GameId::ALL.iter().map(pin)));
    }
}

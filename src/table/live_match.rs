//! A match from its first deal to its end. Players keep their numbers through it, whatever their seats.

use super::bot::Bot;
use super::live_deal::LiveDeal;
use super::protocol::Occupant;
use super::request::daily_deals;
use crate::bots::Bots;
use crate::cards::{derive_seed, seeded_rng, unforeseeable_rng};
use crate::games::{Finish, Game, Match, Play, Points, Seat};
use crate::store::Occasion;
use crate::store::history::Outcome;

/// The parts of a match that draw on its seed, besides the numbered deals.
const FIRST_LOT: u64 = u64::MAX;
const NEXT_MATCH: u64 = u64::MAX - 1;

/// All that a match begins from.
#[derive(Clone, Debug)]
pub struct MatchSpec<G: Game> {
    pub rules: G::Rules,
    /// By player.
    pub occupants: Vec<Occupant>,
    /// Among friends it decides no card.
    pub seed: u64,
    pub occasion: Occasion,
}

impl<G: Bots> MatchSpec<G> {
    /// The same table with other cards.
    pub fn rematch(&self) -> Self {
        Self { seed: derive_seed(self.seed, NEXT_MATCH), ..self.clone() }
    }

    pub fn begin(&self) -> G::Match {
        G::Match::begin(&self.rules, &mut seeded_rng(derive_seed(self.seed, FIRST_LOT)))
    }

    pub fn first_deal(&self) -> Play<G> {
        self.dealt(&self.begin(), 1)
    }

    pub fn dealt(&self, standing: &G::Match, number: usize) -> Play<G> {
        let rng = &mut seeded_rng(derive_seed(self.seed, number as u64));
        let setup = match self.occasion {
            Occasion::Solo => standing.next_deal(&self.rules, rng),
            Occasion::Day(day) => {
                G::lone_deal(&self.rules, day.day_of_year() as usize + number, rng)
            }
            Occasion::Friends => standing.next_deal(&self.rules, &mut unforeseeable_rng()),
        };
        Play::start(setup).expect("a match that goes on makes sound deals")
    }

    pub fn seated(&self, play: Play<G>, standing: &G::Match, number: usize) -> LiveDeal<G> {
        let bot =
            |player: usize| Some(Bot { level: self.occupants[player].level()?, character: player });
        let bots = standing.seating().into_iter().map(bot).collect();
        LiveDeal::new(play, bots, derive_seed(self.seed, number as u64))
    }
}

pub struct LiveMatch<G: Bots> {
    pub spec: MatchSpec<G>,
    /// Before this deal.
    pub standing: G::Match,
    /// The points of the earlier deals, by player.
    pub sheet: Vec<Vec<Points>>,
    pub deal: LiveDeal<G>,
    /// By player. A match that is left before one's first move does not count.
    pub has_moved: Vec<bool>,
    /// The player who ended the match before the rules did, and how.
    pub departure: Option<(usize, Outcome)>,
}

impl<G: Bots> LiveMatch<G> {
    pub fn new(spec: MatchSpec<G>) -> Self {
        let standing = spec.begin();
        Self {
            deal: spec.seated(spec.first_deal(), &standing, 1),
            has_moved: vec![false; spec.occupants.len()],
            spec,
            standing,
            sheet: Vec::new(),
            departure: None,
        }
    }

    /// Counted from 1.
    pub fn deal_number(&self) -> usize {
        self.sheet.len() + 1
    }

    /// Whether any person has moved.
    pub fn is_begun(&self) -> bool {
        self.has_moved.contains(&true)
    }

    /// `None` for a player who is out.
    pub fn seat_of(&self, player: usize) -> Option<Seat> {
        self.standing.seating().into_iter().position(|seated| seated == player)
    }

    /// With this deal, once it is finished.
    pub fn standing_now(&self) -> G::Match {
        if self.deal.is_over() && self.spec.occasion.day().is_none() {
            self.standing.after(self.deal.play.state())
        } else {
            self.standing.clone()
        }
    }

    /// This deal must be finished, and the match not.
    pub fn next_deal(&mut self) {
        self.sheet = self.sheet_now();
        self.standing = self.standing_now();
        let number = self.deal_number();
        self.deal =
            self.spec.seated(self.spec.dealt(&self.standing, number), &self.standing, number);
    }

    /// Does nothing to a match that is over, or to the daily deals, which can only wait.
    pub fn leave(&mut self, player: usize, outcome: Outcome) {
        if !self.is_over() && self.spec.occasion.day().is_none() {
            self.departure = Some((player, outcome));
        }
    }

    /// What this deal would add to each seat's total if the player left now.
    pub fn forfeit(&self, player: usize) -> Option<Vec<Points>> {
        self.deal.play.state().forfeit(self.seat_of(player)?).filter(|_| self.has_moved[player])
    }

    /// What this deal has added to each seat's total, once it is finished or forfeited.
    pub fn scored(&self) -> Option<Vec<Points>> {
        self.deal.play.state().points().or_else(|| self.forfeit(self.departure?.0))
    }

    fn by_player(&self, by_seat: Vec<Points>) -> Vec<Points> {
        let mut row = vec![0; self.spec.occupants.len()];
        for (player, points) in self.standing.seating().into_iter().zip(by_seat) {
            row[player] = points;
        }
        row
    }

    /// With this deal, once it is scored.
    pub fn sheet_now(&self) -> Vec<Vec<Points>> {
        self.sheet.iter().cloned().chain(self.scored().map(|it| self.by_player(it))).collect()
    }

    /// By player, before this deal.
    pub fn totals(&self) -> Vec<Points> {
        let sum = |player| self.sheet.iter().map(|row: &Vec<Points>| row[player]).sum();
        match self.spec.occasion.day() {
            Some(_) => (0..self.spec.occupants.len()).map(sum).collect(),
            None => self.standing.totals(),
        }
    }

    /// In a match of a set length: the number of this deal, and of the last.
    pub fn progress(&self) -> Option<[usize; 2]> {
        match self.spec.occasion.day() {
            Some(_) => Some([self.deal_number(), daily_deals(G::ID)]),
            None => self.standing.progress(&self.spec.rules),
        }
    }

    /// By player, with this deal once it is scored.
    pub fn totals_now(&self) -> Vec<Points> {
        let scored = self.by_player(self.scored().unwrap_or_default());
        self.totals().into_iter().zip(scored).map(|(total, points)| total + points).collect()
    }

    /// With the bonuses of a finished match.
    pub fn final_totals(&self) -> Vec<Points> {
        self.finish().map_or_else(|| self.totals_now(), |finish| finish.totals)
    }

    /// How play ended the match. Bots do not play on once every person is out, and then none has won.
    pub fn finish(&self) -> Option<Finish> {
        if self.spec.occasion.day().is_some() {
            let is_over = self.deal.is_over() && self.deal_number() >= daily_deals(G::ID);
            return is_over.then(|| Finish { winners: Vec::new(), totals: self.totals_now() });
        }
        let standing = self.standing_now();
        let has_people = standing
            .seating()
            .into_iter()
            .any(|player| self.spec.occupants[player] == Occupant::Person);
        let deserted =
            || (!has_people).then(|| Finish { winners: Vec::new(), totals: standing.totals() });
        standing.finish(&self.spec.rules).or_else(deserted)
    }

    /// Adds this match, if it is finished, to each player's wins.
    pub fn count_wins(&self, wins: &mut [u32]) {
        for winner in self.finish().into_iter().flat_map(|finish| finish.winners) {
            wins[winner] = wins[winner].saturating_add(1);
        }
    }

    pub fn is_over(&self) -> bool {
        self.departure.is_some() || self.finish().is_some()
    }

    pub fn outcome(&self, player: usize) -> Option<Outcome> {
        let is_out = !self.standing_now().seating().contains(&player);
        match (self.departure, self.finish()) {
            (Some((leaver, outcome)), _) if leaver == player && !is_out => Some(outcome),
            (_, Some(finish)) if finish.winners.contains(&player) => Some(Outcome::Won),
            (_, Some(_)) => Some(Outcome::Lost),
            _ if is_out => Some(Outcome::Lost),
            (departure, None) => departure.map(|_| Outcome::Abandoned),
        }
    }
}

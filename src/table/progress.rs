//! A match from its first deal to its end.

use std::ops::Deref;

use serde_json::Value;

use super::{Host, Round, Turn};
use crate::bots::{Bots, Level};
use crate::cards::{derive_seed, random_seed, seeded_rng};
use crate::games::{Finish, Game, Match, Play, Points};
use crate::store::history::{DealEntry, Entry, Line, MatchEntry, Outcome};

/// The person's number among the players.
pub const PERSON: usize = 0;

/// The parts of a match that draw on its seed, besides the numbered deals.
const FIRST_LOT: u64 = u64::MAX;
const NEXT_MATCH: u64 = u64::MAX - 1;

/// What a new match is to be.
#[derive(Clone, Debug)]
pub struct Plan<G: Game> {
    pub rules: G::Rules,
    /// The opponents'; a short list goes round again.
    pub levels: Vec<Level>,
    pub seed: u64,
}

pub struct Table<G: Bots> {
    pub(super) id: String,
    pub(super) plan: Plan<G>,
    /// Before this deal.
    pub(super) standing: G::Match,
    /// The points of the earlier deals, by player.
    pub(super) sheet: Vec<Vec<Points>>,
    pub(super) round: Round<G>,
    /// Set when the person ends the match before the rules do.
    pub(super) left_as: Option<Outcome>,
    /// History not yet handed to the store.
    pub(super) unlogged: Vec<Line>,
    /// Until the person's first move, the lines that wait for it. A match left before it does not count.
    pub(super) withheld: Option<Vec<Line>>,
}

impl<G: Bots> Plan<G> {
    /// A level for each opponent.
    pub fn opponents(&self) -> Vec<Level> {
        let level = |index: usize| {
            self.levels.get(index % self.levels.len().max(1)).copied().unwrap_or_default()
        };
        (0..G::players(&self.rules) - 1).map(level).collect()
    }

    fn begin(&self) -> G::Match {
        G::Match::begin(&self.rules, &mut seeded_rng(derive_seed(self.seed, FIRST_LOT)))
    }

    /// Its cards, as a record writes them.
    pub(super) fn first_deal(&self) -> Value {
        self.deal(&self.begin(), 1).play.record().deal
    }

    pub(super) fn deal(&self, standing: &G::Match, number: usize) -> Round<G> {
        let setup =
            standing.next_deal(&self.rules, &mut seeded_rng(derive_seed(self.seed, number as u64)));
        self.round(
            Play::start(setup).expect("a match that goes on makes sound deals"),
            standing,
            number,
        )
    }

    pub(super) fn round(&self, play: Play<G>, standing: &G::Match, number: usize) -> Round<G> {
        let (seating, levels) = (standing.seating(), self.opponents());
        let seat = seating.iter().position(|&player| player == PERSON).unwrap_or(0);
        let bots =
            seating.iter().map(|&player| (levels[player.saturating_sub(1)], player)).collect();
        Round {
            given: 0,
            ..Round::resumed(play, seat, bots, derive_seed(self.seed, number as u64))
        }
    }
}

impl<G: Bots> Deref for Table<G> {
    type Target = Round<G>;

    fn deref(&self) -> &Round<G> {
        &self.round
    }
}

impl<G: Bots> Host<G> for Table<G> {
    fn round(&self) -> &Round<G> {
        &self.round
    }

    fn change_round<T>(&mut self, change: impl FnOnce(&mut Round<G>) -> T) -> T {
        let was_over = self.points().is_some();
        let result = change(&mut self.round);
        if self.withheld.is_some() && self.has_own_move() {
            self.release_withheld();
        }
        if !was_over {
            self.log_if_over();
        }
        result
    }
}

impl<G: Bots> Table<G> {
    pub fn new(plan: Plan<G>, assisted: bool) -> Self {
        let standing = plan.begin();
        let mut table = Self {
            // Not from the seed: the same deals played again are another match.
            id: format!("{}-{:016x}", G::ID.key(), random_seed()),
            round: Round { assisted, ..plan.deal(&standing, 1) },
            plan: Plan { levels: plan.opponents(), ..plan },
            standing,
            sheet: Vec::new(),
            left_as: None,
            unlogged: Vec::new(),
            withheld: Some(Vec::new()),
        };
        table.log_if_over();
        table
    }

    pub fn plan(&self) -> &Plan<G> {
        &self.plan
    }

    /// The same table with other cards.
    pub fn rematch(&self) -> Plan<G> {
        Plan { seed: derive_seed(self.plan.seed, NEXT_MATCH), ..self.plan.clone() }
    }

    /// Counted from 1.
    pub fn deal_number(&self) -> usize {
        self.sheet.len() + 1
    }

    /// In a match of a set length: the number of this deal, and of the last.
    pub fn progress(&self) -> Option<[usize; 2]> {
        self.standing.progress(&self.plan.rules)
    }

    /// The player in each seat of this deal.
    pub fn seating(&self) -> Vec<usize> {
        self.standing.seating()
    }

    /// Does nothing unless this deal is over and the match is not.
    pub fn next_deal(&mut self) {
        if self.turn() == Turn::DealOver && self.outcome().is_none() {
            (self.sheet, self.standing) = (self.sheet(), self.standing());
            self.round = Round {
                assisted: self.assisted,
                ..self.plan.deal(&self.standing, self.deal_number())
            };
            self.log_if_over();
        }
    }

    /// Whether the match would count if it were left now.
    pub fn is_begun(&self) -> bool {
        self.withheld.is_none()
    }

    /// What leaving now would add to each seat's total.
    fn forfeit(&self) -> Option<Vec<Points>> {
        self.play.state().forfeit(self.seat).filter(|_| self.is_begun())
    }

    /// What leaving now would cost the person.
    pub fn stake(&self) -> Points {
        self.forfeit().map_or(0, |points| -points[self.seat])
    }

    /// What this deal has added to each seat's total, once it is finished or left.
    fn scored(&self) -> Option<Vec<Points>> {
        self.points().or_else(|| self.left_as.and_then(|_| self.forfeit()))
    }

    fn by_player(&self, by_seat: Vec<Points>) -> Vec<Points> {
        let mut row = vec![0; self.plan.levels.len() + 1];
        for (player, points) in self.seating().into_iter().zip(by_seat) {
            row[player] = points;
        }
        row
    }

    /// Ends a match that the rules have not ended.
    pub fn leave_as(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.left_as = Some(outcome);
            self.round.is_left = true;
            self.unlogged.extend(self.forfeit().map(|points| self.line_of_deal(points)));
            self.log_end();
        }
    }

    /// With this deal, once it is finished.
    pub fn standing(&self) -> G::Match {
        let deal = self.play.state();
        if deal.to_move().is_none() { self.standing.after(deal) } else { self.standing.clone() }
    }

    /// The points of the earlier deals, and the totals before this one; both by player.
    pub fn before_this_deal(&self) -> (Vec<Vec<Points>>, Vec<Points>) {
        (self.sheet.clone(), self.standing.totals())
    }

    /// The points of each deal that is scored, by player.
    pub fn sheet(&self) -> Vec<Vec<Points>> {
        self.sheet.iter().cloned().chain(self.scored().map(|it| self.by_player(it))).collect()
    }

    /// By player, with this deal once it is scored.
    pub fn running_totals(&self) -> Vec<Points> {
        let scored = self.by_player(self.scored().unwrap_or_default());
        self.standing
            .totals()
            .into_iter()
            .zip(scored)
            .map(|(total, points)| total + points)
            .collect()
    }

    /// How the rules ended the match.
    pub fn finish(&self) -> Option<Finish> {
        self.standing().finish(&self.plan.rules)
    }

    /// By player, with the bonuses of a finished match.
    pub fn totals(&self) -> Vec<Points> {
        self.finish().map_or_else(|| self.running_totals(), |finish| finish.totals)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let by_rules = |finish: Finish| {
            if finish.winners.contains(&PERSON) { Outcome::Won } else { Outcome::Lost }
        };
        self.left_as.or_else(|| self.finish().map(by_rules))
    }

    /// What the history gets of this deal, once it is finished.
    pub fn deal_line(&self) -> Option<Line> {
        self.points().map(|points| self.line_of_deal(points))
    }

    fn line_of_deal(&self, points: Vec<Points>) -> Line {
        let number = self.deal_number();
        let feats = G::FEATS.iter().filter(|feat| (feat.done_by)(self.play.state(), self.seat));
        let entry = DealEntry {
            match_id: self.id.clone(),
            number,
            seat: self.seat,
            points,
            feats: feats.map(|feat| feat.key.into()).collect(),
            record: self.play.record(),
            forfeited: self.points().is_none(),
        };
        self.line(format!("{}-{number}", self.id), Entry::Deal(entry.into()))
    }

    fn release_withheld(&mut self) {
        self.unlogged.extend(self.withheld.take().into_iter().flatten());
    }

    /// Forced bets can end a deal before any move.
    fn log_if_over(&mut self) {
        if let Some(line) = self.deal_line() {
            self.withheld.as_mut().unwrap_or(&mut self.unlogged).push(line);
            self.log_end();
        }
    }

    pub(super) fn log_end(&mut self) {
        let Some(outcome) = self.outcome() else { return };
        if self.left_as.is_none() {
            self.release_withheld();
        }
        let unplayed = !self.is_begun();
        if unplayed && !self.assisted {
            return;
        }
        let deals = if unplayed { 0 } else { self.sheet().len() };
        let entry = MatchEntry {
            outcome: if unplayed { Outcome::Abandoned } else { outcome },
            deals,
            totals: self.totals(),
            first_deal: (deals == 0).then(|| self.plan.first_deal()),
            unplayed,
        };
        self.unlogged.push(self.line(self.id.clone(), Entry::Match(entry)));
    }

    fn line(&self, id: String, entry: Entry) -> Line {
        Line::now(id, G::ID, self.plan.levels.clone(), self.assisted, entry)
    }
}

//! A match from its first deal to its end. It hands out views and events, never the deal itself.

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

use super::Question;
use crate::cards::{derive_seed, dice};
use crate::games::{Bots, Finish, Game, Level, Match, Play, Seat};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Person,
    Bot(Seat),
    DealOver,
}

pub struct Table<G: Bots> {
    pub(super) id: String,
    pub(super) plan: Plan<G>,
    pub(super) assisted: bool,
    /// Before this deal.
    pub(super) standing: G::Match,
    /// The points of the earlier deals, by player.
    pub(super) sheet: Vec<Vec<i32>>,
    pub(super) play: Play<G>,
    /// Set when the person ends the match before the rules do.
    pub(super) left_as: Option<Outcome>,
    /// History not yet handed to the store.
    pub(super) unlogged: Vec<Line>,
}

pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

impl<G: Bots> Plan<G> {
    /// A level for each opponent.
    pub fn opponents(&self) -> Vec<Level> {
        let level = |index: usize| {
            self.levels.get(index % self.levels.len().max(1)).copied().unwrap_or_default()
        };
        (0..G::players(&self.rules) - 1).map(level).collect()
    }

    fn deal(&self, standing: &G::Match, number: usize) -> Play<G> {
        let setup =
            standing.next_deal(&self.rules, &mut dice(derive_seed(self.seed, number as u64)));
        Play::start(setup).expect("a match that goes on makes sound deals")
    }
}

impl<G: Bots> Table<G> {
    pub fn new(plan: Plan<G>) -> Self {
        let standing = G::Match::begin(&plan.rules, &mut dice(derive_seed(plan.seed, FIRST_LOT)));
        let mut table = Self {
            // Not from the seed: the same deals played again are another match.
            id: format!("{}-{:016x}", G::ID.key(), random_seed()),
            play: plan.deal(&standing, 1),
            plan: Plan { levels: plan.opponents(), ..plan },
            assisted: false,
            standing,
            sheet: Vec::new(),
            left_as: None,
            unlogged: Vec::new(),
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

    pub fn is_assisted(&self) -> bool {
        self.assisted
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

    /// The person's.
    pub fn seat(&self) -> Seat {
        self.seating().iter().position(|&player| player == PERSON).unwrap_or(0)
    }

    pub fn view(&self) -> G::View {
        self.play.state().view(self.seat())
    }

    /// What the person has seen happen in this deal.
    pub fn events(&self) -> Vec<G::Event> {
        self.play.events(self.seat())
    }

    pub fn turn(&self) -> Turn {
        match self.play.state().to_move().filter(|_| self.left_as.is_none()) {
            Some(seat) if seat == self.seat() => Turn::Person,
            Some(seat) => Turn::Bot(seat),
            None => Turn::DealOver,
        }
    }

    /// What the bot whose turn it is must decide.
    pub fn question(&self) -> Option<Question<G>> {
        let Turn::Bot(seat) = self.turn() else { return None };
        let deal_seed = derive_seed(self.plan.seed, self.deal_number() as u64);
        let player = self.seating()[seat];
        Some(Question::Move {
            view: self.play.state().view(seat),
            level: self.plan.levels[player - 1],
            character: player,
            seed: derive_seed(deal_seed, self.play.moves().len() as u64),
        })
    }

    /// The person's move, if there is no other.
    pub fn forced_move(&self) -> Option<G::Move> {
        G::only_move(&self.view()).filter(|_| self.turn() == Turn::Person)
    }

    /// Makes a move for the seat whose turn it is, and then any that cannot change the score.
    /// Returns what the person saw of it.
    pub fn play(&mut self, made: G::Move) -> Result<Vec<G::Event>, G::Illegal> {
        let seen_before = self.events().len();
        self.play.make(made)?;
        let seen = self.events().split_off(seen_before);
        while let Some(seat) =
            self.play.state().to_move().filter(|_| self.play.state().is_decided())
        {
            self.play.make(G::legal(&self.play.state().view(seat))[0])?;
        }
        self.log_if_over();
        Ok(seen)
    }

    /// The number of moves to keep so that the person's last one is taken back.
    /// Where forced moves play themselves they are skipped, or they would only be made again.
    fn undo_point(&self, skip_forced: bool) -> Option<usize> {
        let seat = self.seat();
        let is_own = |deal: &G| {
            deal.to_move() == Some(seat)
                && !(skip_forced && G::only_move(&deal.view(seat)).is_some())
        };
        let own = self.play.positions().enumerate().filter(|(_, deal)| is_own(deal));
        own.last().map(|(index, _)| index).filter(|_| self.turn() != Turn::DealOver)
    }

    pub fn can_undo(&self, skip_forced: bool) -> bool {
        self.undo_point(skip_forced).is_some()
    }

    /// Takes back the person's last move of this deal, and gives it.
    pub fn undo(&mut self, skip_forced: bool) -> Option<G::Move> {
        let kept = self.undo_point(skip_forced)?;
        let undone = self.play.moves()[kept];
        self.play.wind_back(kept);
        self.assisted = true;
        Some(undone)
    }

    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Does nothing unless this deal is over and the match is not.
    pub fn next_deal(&mut self) {
        if self.turn() == Turn::DealOver && self.outcome().is_none() {
            (self.sheet, self.standing) = (self.sheet(), self.standing());
            self.play = self.plan.deal(&self.standing, self.deal_number());
            self.log_if_over();
        }
    }

    /// Ends a match that the rules have not ended.
    pub fn leave_as(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.left_as = Some(outcome);
            self.log_end();
        }
    }

    /// With this deal, once it is finished.
    pub fn standing(&self) -> G::Match {
        let deal = self.play.state();
        if deal.to_move().is_none() { self.standing.after(deal) } else { self.standing.clone() }
    }

    /// The points of the earlier deals, and the totals before this one; both by player.
    pub fn before_this_deal(&self) -> (Vec<Vec<i32>>, Vec<i32>) {
        (self.sheet.clone(), self.standing.totals())
    }

    /// The points of each finished deal, by player.
    pub fn sheet(&self) -> Vec<Vec<i32>> {
        let by_player = |points: Vec<i32>| {
            let mut row = vec![0; self.plan.levels.len() + 1];
            self.seating()
                .into_iter()
                .zip(points)
                .for_each(|(player, points)| row[player] = points);
            row
        };
        self.sheet.iter().cloned().chain(self.play.state().points().map(by_player)).collect()
    }

    /// How the rules ended the match.
    pub fn finish(&self) -> Option<Finish> {
        self.standing().finish(&self.plan.rules)
    }

    /// By player, with the bonuses of a finished match.
    pub fn totals(&self) -> Vec<i32> {
        self.finish().map_or_else(|| self.standing().totals(), |finish| finish.totals)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let by_rules = |finish: Finish| {
            if finish.winners.contains(&PERSON) { Outcome::Won } else { Outcome::Lost }
        };
        self.left_as.or_else(|| self.finish().map(by_rules))
    }

    /// Forced bets can end a deal before any move.
    fn log_if_over(&mut self) {
        let Some(points) = self.play.state().points() else { return };
        let (seat, number) = (self.seat(), self.deal_number());
        let feats = G::FEATS.iter().filter(|feat| (feat.done_by)(self.play.state(), seat));
        let feats = feats.map(|feat| feat.key.into()).collect();
        let entry = DealEntry {
            match_id: self.id.clone(),
            number,
            seat,
            points,
            feats,
            record: self.play.record(),
        };
        self.log(format!("{}-{number}", self.id), Entry::Deal(entry.into()));
        self.log_end();
    }

    fn log_end(&mut self) {
        if let Some(outcome) = self.outcome() {
            let entry = MatchEntry { outcome, deals: self.sheet().len(), totals: self.totals() };
            self.log(self.id.clone(), Entry::Match(entry));
        }
    }

    fn log(&mut self, id: String, entry: Entry) {
        self.unlogged.push(Line::now(id, G::ID, self.plan.levels.clone(), self.assisted, entry));
    }
}

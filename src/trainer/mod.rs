//! The Thirteen Water trainer: which hand comes next, and what is kept of the answer.

mod drill;
mod stand_in;
#[cfg(test)]
mod tests;
mod verdict;

pub use drill::Drill;
pub use verdict::Verdict;

use self::stand_in::stand_in;
use crate::bots::rounded;
use crate::bots::thirteen::solver::Solution;
use crate::cards::{CardSet, derive_seed, random_seed, seeded_rng};
use crate::coach::Family;
use crate::games::GameId;
use crate::games::options::Options;
use crate::games::thirteen::{Illegal, Move, Rules, View};
use crate::store::history::{Entry, HandEntry, HandSource, Line};
use crate::store::{Fault, Home, Practice, Problem};

/// How a run of the trainer begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Brief {
    pub seed: Option<u64>,
    pub drill: Drill,
    /// The first hand.
    pub hand: Option<CardSet>,
    /// In place of the settings' own.
    pub rules: Option<Rules>,
}

pub struct Exercise {
    pub view: View,
    pub source: HandSource,
    /// The family that a drill picked it for.
    pub family: Option<Family>,
    /// The missed hand whose lesson it brings back.
    stands_for: Option<CardSet>,
    pub is_assisted: bool,
    /// Only the first answer counts.
    pub is_answered: bool,
}

pub struct Trainer {
    /// For a newcomer, who may not know that the usual scoring is the Western one.
    pub asks_scoring: bool,
    seed: u64,
    is_seed_given: bool,
    /// How many hands the seed has given.
    dealt: u64,
    drill: Drill,
    exercise: Exercise,
    /// What this run has answered.
    answered: usize,
    practice: Practice,
    home: Home,
    faults: Vec<Fault>,
}

impl Exercise {
    fn new(hand: CardSet, rules: Rules, source: HandSource, family: Option<Family>) -> Self {
        let view = View::alone(hand, rules);
        Self { view, source, family, stands_for: None, is_assisted: false, is_answered: false }
    }
}

impl Trainer {
    pub fn open(home: &Home, rules: Rules, brief: Brief) -> Self {
        let (statistics, faults) = home.statistics();
        let is_first = [&statistics.trainer.fresh, &statistics.trainer.assisted]
            .iter()
            .all(|it| it.hands() == 0)
            && statistics.games[&GameId::Thirteen].is_empty();
        let is_asked_for = brief.rules.is_some() || brief.seed.is_some() || brief.hand.is_some();
        let rules = brief.rules.unwrap_or(rules);
        let mut trainer = Self {
            asks_scoring: is_first && !is_asked_for && rules == Rules::default(),
            seed: brief.seed.unwrap_or_else(random_seed),
            is_seed_given: brief.seed.is_some(),
            dealt: 0,
            drill: brief.drill,
            exercise: Exercise::new(brief.hand.unwrap_or_default(), rules, HandSource::Typed, None),
            answered: 0,
            practice: statistics.trainer,
            home: home.clone(),
            faults,
        };
        if brief.hand.is_none() {
            // A seed always begins with its own first hand.
            trainer.pose(brief.seed.is_none());
        }
        trainer
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn drill(&self) -> Drill {
        self.drill
    }

    pub fn practice(&self) -> &Practice {
        &self.practice
    }

    /// Of this hand in this run, counted from 1.
    pub fn hand_number(&self) -> usize {
        self.answered + usize::from(!self.exercise.is_answered)
    }

    /// The lesson of a missed hand that is due, though never two in a row; or else a new one.
    pub fn next_hand(&mut self) {
        self.pose(self.exercise.source != HandSource::Repeat);
    }

    pub fn begin_drill(&mut self, drill: Drill) {
        self.drill = drill;
        self.pose(false);
    }

    pub fn take_hand(&mut self, hand: CardSet) {
        self.exercise = Exercise::new(hand, self.exercise.view.rules, HandSource::Typed, None);
    }

    pub fn score_by(&mut self, rules: Rules) {
        self.exercise.view.rules = rules;
    }

    /// Says whether that changed anything.
    pub fn mark_assisted(&mut self) -> bool {
        !self.exercise.is_answered && !std::mem::replace(&mut self.exercise.is_assisted, true)
    }

    /// Whether this hand is among the missed ones.
    pub fn will_come_back(&self) -> bool {
        self.practice.missed.holds(&Problem::from(self.exercise.view.hand))
    }

    fn pose(&mut self, may_repeat: bool) {
        let rules = self.exercise.view.rules;
        let family = self.drill.family(&self.practice);
        let rng = &mut seeded_rng(derive_seed(self.seed, self.dealt));
        let due = self.practice.missed.due(|it| may_repeat && drill::belongs(it.hand, family));
        self.exercise = match due {
            Some(missed) => {
                // Apart from the seed's own hands, of which the next is still to come.
                let rng = &mut seeded_rng(derive_seed(self.seed, missed.hand.bits()));
                let hand = stand_in(missed, family, &rules, rng);
                let exercise = Exercise::new(hand, rules, HandSource::Repeat, family);
                Exercise { stands_for: Some(missed.hand), ..exercise }
            }
            None => {
                self.dealt += 1;
                let source = if family.is_some() { HandSource::Drill } else { HandSource::Random };
                Exercise::new(drill::deal(family, rng), rules, source, family)
            }
        };
    }

    /// Grades a move by the solution of this exercise.
    pub fn answer(&mut self, made: Move, solution: &Solution) -> Result<Verdict, Illegal> {
        let verdict = Verdict::new(self.exercise.view.check(made)?, solution);
        if !std::mem::replace(&mut self.exercise.is_answered, true) {
            let Exercise { ref view, source, is_assisted, stands_for, .. } = self.exercise;
            let cards = view.hand.to_string();
            // A seed that is given again deals its hands again.
            let is_same =
                |line: &Line| matches!(&line.entry, Entry::Trainer(it) if it.cards == cards);
            let is_met = self.is_seed_given && self.home.lines_with(&cards).iter().any(is_same);
            let entry = HandEntry {
                cards,
                rules: view.rules.changes(),
                source: if is_met { HandSource::Repeat } else { source },
                made: made.to_string(),
                best: solution.best().choice().to_string(),
                value: rounded(verdict.own.value),
                loss: rounded(verdict.loss),
                correct: verdict.is_correct(),
                stands_for: stands_for.map(|hand| hand.to_string()),
            };
            self.answered += 1;
            self.practice.add(&entry, is_assisted);
            let entry = Entry::Trainer(entry.into());
            self.home.log(Line::exercise("trainer", GameId::Thirteen, is_assisted, entry));
        }
        Ok(verdict)
    }

    /// What was wrong with the history. It is given only once.
    pub fn faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.faults)
    }
}

//! A deal from somewhere else, written down a question at a time as the player saw it.

mod games;
mod question;

pub use games::Transcribed;
pub use question::{Answer, Choice, Question, Wanted, YOU};

use serde_json::Value;

use super::ReviewSource;
use crate::games::options::Options;
use crate::games::{BadRecord, Play, Record};

/// The deal after some answers.
#[derive(Clone)]
struct Step<G: Transcribed> {
    record: Record,
    play: Play<G>,
}

#[derive(Clone)]
pub struct Transcript<G: Transcribed> {
    /// The blank deal, and then one for each answer, with those that were taken back.
    steps: Vec<Step<G>>,
    answered: usize,
}

impl<G: Transcribed> Transcript<G> {
    pub fn new(rules: &G::Rules) -> Self {
        let mut deal = G::blank(rules);
        deal["hands"] = vec![Value::Null; G::players(rules)].into();
        let record = Record {
            game: G::ID,
            rules: rules.changes(),
            deal,
            totals: Vec::new(),
            moves: Vec::new(),
        };
        let play = Play::read(&record).expect("any rules that were checked allow a blank deal");
        Self { steps: vec![Step { record, play }], answered: 0 }
    }

    pub fn play(&self) -> &Play<G> {
        &self.steps[self.answered].play
    }

    pub fn source(&self) -> ReviewSource {
        ReviewSource::of_record(self.steps[self.answered].record.clone(), Some(YOU))
    }

    pub fn is_set_up(&self) -> bool {
        self.answered >= G::SETUP.len()
    }

    /// `None` once all of the deal is there.
    pub fn question(&self) -> Option<Question> {
        let Step { record, play } = &self.steps[self.answered];
        let setup = G::SETUP.get(self.answered).copied();
        setup.or_else(|| G::lacking(play, record)).or(play.to_move().map(Question::Move))
    }

    pub fn wanted(&self) -> Option<Wanted> {
        Some(self.question()?.wanted(self.play().seats()))
    }

    pub fn may_skip(&self) -> bool {
        match self.question() {
            Some(Question::Totals | Question::Stacks | Question::Shown(_)) => true,
            Some(Question::Move(seat)) => seat != YOU && G::HAS_HIDDEN_MOVES,
            _ => false,
        }
    }

    /// The view to advise on, at the player's turn.
    pub fn own_turn(&self) -> Option<G::View> {
        self.play().view_to_move().filter(|_| self.question() == Some(Question::Move(YOU)))
    }

    /// The deal at the latest position in which all that the player saw is known.
    pub fn in_sight(&self) -> Option<Play<G>> {
        let play = self.play();
        let known = (0..=play.moves().len()).rfind(|&moves| play.knows(YOU, moves));
        known.filter(|_| self.is_set_up()).map(|moves| play.until(moves))
    }

    /// An answer that cannot be changes nothing.
    pub fn answer(&mut self, answer: Answer) -> Result<(), BadRecord<G>> {
        let Some(question) = self.question() else { return Ok(()) };
        let mut record = self.steps[self.answered].record.clone();
        question.write(answer, &mut record);
        let mut play = Play::read(&record)?;
        while let Some(made) = G::unseen_move(&play) {
            record.moves.push(made);
            play = Play::read(&record)?;
        }
        self.answered += 1;
        // The same answer again keeps those that came after it.
        if self.steps.get(self.answered).is_none_or(|next| next.record != record) {
            self.steps.truncate(self.answered);
            self.steps.push(Step { record, play });
        }
        Ok(())
    }

    pub fn can_step_back(&self) -> bool {
        self.answered > 0
    }

    pub fn can_step_on(&self) -> bool {
        self.answered + 1 < self.steps.len()
    }

    pub fn step_back(&mut self) {
        self.answered -= usize::from(self.can_step_back());
    }

    /// Gives again an answer that was taken back.
    pub fn step_on(&mut self) {
        self.answered += usize::from(self.can_step_on());
    }
}

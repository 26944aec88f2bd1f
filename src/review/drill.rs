//! A drill of puzzles from the bank: which comes next, and what is kept of the answer.

use super::{Attempt, ReviewSource, Syllabus};
use crate::bots::rounded;
use crate::coach::{ConceptId, Puzzle};
use crate::store::history::{Entry, Line, PuzzleEntry};
use crate::store::statistics::Statistics;
use crate::store::{Fault, Form, Home, Ladder, Logged};

pub struct PuzzleDrill {
    pub syllabus: Syllabus,
    statistics: Statistics,
    /// The player's costliest, of those that have puzzles.
    leaks: Vec<ConceptId>,
    current: Option<(ConceptId, &'static Puzzle)>,
    /// Whether it brings back a lesson that was missed.
    pub is_repeat: bool,
    /// In this run.
    pub answered: usize,
    pub correct: usize,
    home: Home,
}

impl PuzzleDrill {
    pub fn open(syllabus: Syllabus, home: &Home) -> (Self, Vec<Fault>) {
        const LEAKS: usize = 3;
        let (statistics, faults) = home.statistics();
        let game = syllabus.game();
        let leaks = Form::of(game, &statistics.games[&game]).leaks.into_iter().map(|it| it.concept);
        let drill = Self {
            syllabus,
            statistics,
            leaks: leaks.filter(|&it| !Puzzle::on(it).is_empty()).take(LEAKS).collect(),
            current: None,
            is_repeat: false,
            answered: 0,
            correct: 0,
            home: home.clone(),
        };
        (drill, faults)
    }

    /// A missed lesson that is due; or else by turns a leak, and whatever has been drilled least.
    fn next_concept(&self) -> Option<ConceptId> {
        let ladders = &self.statistics.ladders;
        let all = match self.syllabus {
            Syllabus::Concept(concept) => return Some(concept),
            Syllabus::Game(game) => Puzzle::concepts(game),
        };
        let least_tried = |concepts: &[ConceptId]| {
            let ready = concepts.iter().filter(|it| !ladders.missed.holds(it));
            ready.min_by_key(|&&it| ladders.of(it).tried).copied()
        };
        let is_ours = |concept: &ConceptId| all.contains(concept);
        let leak = || least_tried(&self.leaks).filter(|_| self.answered.is_multiple_of(2));
        let due = ladders.missed.due(is_ours).copied();
        due.or_else(leak).or_else(|| least_tried(&all)).or(ladders.missed.soonest(is_ours).copied())
    }

    /// A whole deal, with the index of the move that is asked for.
    pub fn next_puzzle(&mut self) -> Option<(ReviewSource, usize)> {
        let concept = self.next_concept()?;
        let puzzle = self.statistics.ladders.puzzle(concept)?;
        self.current = Some((concept, puzzle));
        self.is_repeat = self.statistics.ladders.missed.holds(&concept);
        Some((ReviewSource::of_puzzle(puzzle), puzzle.at))
    }

    /// Of the puzzle that has been set.
    pub fn ladder(&self) -> Ladder {
        self.current.map(|it| self.statistics.ladders.of(it.0)).unwrap_or_default()
    }

    pub fn note(&mut self, Attempt { made, loss, is_good, is_assisted }: Attempt) {
        let Some((concept, puzzle)) = self.current else { return };
        self.answered += 1;
        self.correct += usize::from(is_good && !is_assisted);
        let entry = PuzzleEntry {
            puzzle: puzzle.id(),
            concept: concept.key().into(),
            made,
            loss: rounded(loss),
            correct: is_good,
        };
        let line = Line::exercise("puzzle", concept.game(), is_assisted, Entry::Puzzle(entry));
        self.statistics.add(&Logged::new(line.clone(), None));
        self.home.log(line);
    }
}

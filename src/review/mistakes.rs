//! Which of the player's mistakes to try again next.

use super::{ReviewSource, Syllabus};
use crate::bots::{Bots, rounded};
use crate::coach::{ConceptId, Judgement, Mark, Puzzle};
use crate::games::GameId;
use crate::store::history::{Entry, Line, RetryEntry};
use crate::store::statistics::{Past, Slip, Statistics};
use crate::store::{Fault, Home, Logged};

pub struct Mistakes {
    pub statistics: Statistics,
    /// `None` for all games.
    pub game: Option<GameId>,
    /// With one, its inaccuracies are set too.
    concept: Option<ConceptId>,
    home: Home,
}

#[derive(Clone, Debug)]
pub struct PastMistake {
    /// The deal and the index of the move that are set: the slip's own, or a puzzle's.
    pub source: ReviewSource,
    pub at: usize,
    pub slip: Slip,
    /// What stands in for it, with the same lesson, once it has been missed and its answer seen.
    pub puzzle: Option<&'static Puzzle>,
    /// Whether it was missed before.
    pub is_repeat: bool,
}

/// The first answer to an exercise.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub made: String,
    pub loss: f32,
    pub is_good: bool,
    pub is_assisted: bool,
}

impl Attempt {
    pub fn of<G: Bots>(
        judgement @ Judgement { mark, .. }: &Judgement<G>,
        is_assisted: bool,
    ) -> Self {
        Self {
            made: judgement.made().choice.to_string(),
            loss: mark.loss,
            is_good: !mark.grade.is_slip(),
            is_assisted,
        }
    }
}

fn is_set(mark: &Mark, concept: Option<ConceptId>) -> bool {
    concept.map_or(mark.grade.is_mistake(), |concept| mark.concept == Some(concept))
}

impl Mistakes {
    /// `None` for all games.
    pub fn open(syllabus: Option<Syllabus>, home: &Home) -> (Self, Vec<Fault>) {
        let (statistics, faults) = home.statistics();
        let concept =
            if let Some(Syllabus::Concept(concept)) = syllabus { Some(concept) } else { None };
        (
            Self { statistics, game: syllabus.map(Syllabus::game), concept, home: home.clone() },
            faults,
        )
    }

    fn unsolved(&self) -> Vec<Slip> {
        Self::unsolved_in(&self.statistics, self.game, self.concept)
    }

    /// The latest deal's first, and of those the costliest.
    pub fn unsolved_in(
        statistics: &Statistics,
        game: Option<GameId>,
        concept: Option<ConceptId>,
    ) -> Vec<Slip> {
        let retries = &statistics.retries;
        let mut all = Vec::new();
        // Among friends a bot may have held the seat.
        for past in statistics.latest(game).into_iter().filter(|it| !it.is_among_friends()) {
            let mut marks =
                Vec::from_iter(past.marks.iter().flatten().filter(|it| is_set(it, concept)));
            marks.sort_by(|a, b| b.loss.total_cmp(&a.loss));
            all.extend(marks.into_iter().map(|mark| Slip { deal: past.id.clone(), at: mark.at }));
        }
        all.retain(|slip| !retries.solved.contains(slip));
        all
    }

    pub fn left(&self) -> usize {
        self.unsolved().len()
    }

    pub fn ungraded(&self) -> usize {
        self.statistics.ungraded(self.game).count()
    }

    /// One that is due again; else a new one; else one that is not due yet.
    pub fn next(&self) -> Option<PastMistake> {
        let mut open = self.unsolved();
        let missed = &self.statistics.retries.missed;
        loop {
            let fresh = || open.iter().find(|slip| !missed.holds(slip));
            let is_open = |slip: &Slip| open.contains(slip);
            let slip =
                missed.due(is_open).or_else(fresh).or_else(|| missed.soonest(is_open))?.clone();
            // Two machines may each have played a deal of this id.
            let has_slip = |past: &&Past| {
                past.id == slip.deal
                    && past
                        .marks
                        .iter()
                        .flatten()
                        .any(|it| it.at == slip.at && is_set(it, self.concept))
            };
            let past = self.statistics.latest(self.game).into_iter().find(has_slip);
            match past.and_then(|past| ReviewSource::of_past(past, &self.home)) {
                Some(source) => {
                    let is_repeat = missed.holds(&slip);
                    let mut marks = past.into_iter().flat_map(|past| past.marks.iter().flatten());
                    let concept = marks.find(|it| it.at == slip.at).and_then(|it| it.concept);
                    let puzzle = concept
                        .filter(|_| is_repeat)
                        .and_then(|concept| self.statistics.ladders.puzzle(concept));
                    let (source, at) =
                        puzzle.map_or((source, slip.at), |it| (ReviewSource::of_puzzle(it), it.at));
                    return Some(PastMistake { source, at, slip, puzzle, is_repeat });
                }
                None => open.retain(|other| other.deal != slip.deal),
            }
        }
    }

    pub fn note(
        &mut self,
        PastMistake { source, slip, puzzle, .. }: &PastMistake,
        attempt: Attempt,
    ) {
        let Attempt { made, loss, is_good, is_assisted } = attempt;
        let entry = RetryEntry {
            deal: slip.deal.clone(),
            at: slip.at,
            puzzle: puzzle.map(Puzzle::id),
            made,
            loss: rounded(loss),
            correct: is_good,
        };
        let line = Line::exercise("retry", source.record.game, is_assisted, Entry::Retry(entry));
        self.statistics.add(&Logged::new(line.clone(), None));
        self.home.log(line);
    }
}

//! How far the player has come in the drills, derived from the history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::coach::{ConceptId, Puzzle, Schedule};

#[derive(Default, Serialize, Deserialize)]
pub struct Ladders {
    rungs: BTreeMap<ConceptId, Ladder>,
    pub missed: Schedule<ConceptId>,
    /// For each puzzle's id: how many had been answered when it was last set.
    seen: BTreeMap<String, u64>,
    answered: u64,
}

/// A staircase: a success leads to a harder puzzle, and a miss back to easier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// From 0 to [`Ladder::TOP`].
    pub rung: usize,
    pub tried: usize,
}

impl Ladder {
    pub const TOP: usize = 9;
}

impl Ladders {
    pub fn of(&self, concept: ConceptId) -> Ladder {
        self.rungs.get(&concept).copied().unwrap_or_default()
    }

    pub fn note(&mut self, concept: ConceptId, is_solved: bool) {
        let ladder = self.rungs.entry(concept).or_default();
        ladder.tried += 1;
        ladder.rung = if is_solved {
            (ladder.rung + 1).min(Ladder::TOP)
        } else {
            ladder.rung.saturating_sub(2)
        };
        self.missed.note(concept, is_solved);
    }

    pub fn note_seen(&mut self, puzzle: &str) {
        self.answered += 1;
        self.seen.insert(puzzle.into(), self.answered);
    }

    /// The new one that is nearest to the player's rung, or else the one that was set longest ago.
    pub fn puzzle(&self, concept: ConceptId) -> Option<&'static Puzzle> {
        let all = Puzzle::on(concept);
        let wanted = self.of(concept).rung * all.len().checked_sub(1)? / Ladder::TOP;
        let distance = |&(place, puzzle): &(usize, &Puzzle)| {
            (self.seen.get(&puzzle.id()).copied(), place.abs_diff(wanted))
        };
        all.into_iter().enumerate().min_by_key(distance).map(|it| it.1)
    }
}

//! What waits to be written, and the thread that tries until it is.
//!
//! A match's line travels in its save until it has been appended to the history. So a crash at any
//! moment leaves it in one file or in both, and readers drop the repeat.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::ErrorKind;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::history::{Entry, Line};
use super::{Fault, Save, Slot};
use crate::background::Wake;
use crate::games::GameId;

/// It belongs to the whole run, so that what waits outlives the table at which it was played.
#[derive(Default)]
pub struct Outbox {
    pub(super) contents: Mutex<Contents>,
    pub(super) changed: Condvar,
}

#[derive(Default)]
pub(super) struct Contents {
    pub claims: BTreeMap<Slot, Claim>,
    pub lines: Vec<Line>,
    /// How many attempts have been asked for, and how many of those have been answered.
    pub(super) asked: u64,
    pub(super) answered: u64,
    pub(super) has_writer: bool,
    /// The causes that the player has been told of since all was last written.
    pub(super) told: HashSet<Option<ErrorKind>>,
    pub(super) news: Vec<Fault>,
    pub(super) wake: Option<Wake>,
}

/// This run's hold on one save.
#[derive(Default)]
pub(super) struct Claim {
    pub is_open: bool,
    /// `None` until the lock file could be made.
    pub lock: Option<File>,
    /// What the file should hold, but for unlogged lines. `None` once it does.
    pub waiting: Option<Save>,
    /// What it does hold, as far as is known.
    pub stored: Option<Save>,
}

/// What could not be written by the end of a run.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Lost {
    pub deals: usize,
    pub results: usize,
    pub exercises: usize,
    pub saves: Vec<GameId>,
}

impl std::fmt::Debug for Outbox {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Outbox")
    }
}

impl Outbox {
    /// It is never held across a write.
    pub(super) fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn lines(&self) -> Vec<Line> {
        self.contents().lines.clone()
    }
}

impl Contents {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.claims.values().all(|claim| claim.waiting.is_none())
    }

    /// Lets go of each save that no table has open and that is up to date.
    pub fn release(&mut self) {
        self.claims.retain(|_, claim| claim.is_open || claim.waiting.is_some());
    }

    /// A save that waits, with the lines that travel in it.
    pub(super) fn carrying(&self, slot: Slot) -> Option<Save> {
        let is_carried = |line: &&Line| {
            Slot::of(line.game, &line.id) == slot
                && matches!(line.entry, Entry::Deal(_) | Entry::Match(_) | Entry::Daily(_))
        };
        let unlogged = self.lines.iter().filter(is_carried).cloned().collect();
        Some(Save { unlogged, ..self.claims.get(&slot)?.waiting.clone()? })
    }

    /// Each cause is told once in an outage.
    pub(super) fn note(&mut self, faults: Vec<Fault>) {
        if faults.is_empty() {
            self.told.clear();
        }
        for fault in faults {
            let cause =
                if let Fault::Delayed { cause, .. } = &fault { Some(cause.kind()) } else { None };
            if self.told.insert(cause) {
                self.news.push(fault);
                self.wake.iter().for_each(|wake| wake());
            }
        }
    }

    pub(super) fn lost(&self) -> Lost {
        let mut lost = Lost::default();
        let is_in_a_save = |line: &Line| {
            self.claims.values().flat_map(|it| &it.stored).any(|it| it.unlogged.contains(line))
        };
        for line in self.lines.iter().filter(|line| !is_in_a_save(line)) {
            match line.entry {
                Entry::Deal(_) => lost.deals += 1,
                Entry::Match(_) | Entry::Daily(_) => lost.results += 1,
                Entry::Trainer(_) | Entry::Retry(_) | Entry::Spot(_) | Entry::Puzzle(_) => {
                    lost.exercises += 1
                }
            }
        }
        for (slot, claim) in &self.claims {
            let stored = claim.stored.clone().map(|save| Save { unlogged: Vec::new(), ..save });
            if claim.waiting.as_ref().is_some_and(|save| !save.over) && claim.waiting != stored {
                lost.saves.push(slot.game);
            }
        }
        lost
    }
}

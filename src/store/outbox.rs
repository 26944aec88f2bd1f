//! What waits to be written, and the thread that tries until it is.
//!
//! A match's line travels in its save until it has been appended to the history. So a crash at any
//! moment leaves it in one file or in both, and readers drop the repeat.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::files::{LOCK_WAIT, if_present, lock, replace};
use super::history::{Entry, Line};
use super::history_file::append;
use super::{Fault, Home, Save, Wake};
use crate::games::GameId;

const RETRY_EVERY: Duration = Duration::from_secs(1);
/// A disk that takes longer over one attempt must not keep the player from leaving.
const FLUSH_WAIT: Duration = Duration::from_secs(3);

/// It belongs to the whole run, so that what waits outlives the table at which it was played.
#[derive(Default)]
pub struct Outbox {
    contents: Mutex<Contents>,
    changed: Condvar,
}

#[derive(Default)]
pub(super) struct Contents {
    pub claims: BTreeMap<GameId, Claim>,
    pub lines: Vec<Line>,
    /// How many attempts have been asked for, and how many of those have been answered.
    asked: u64,
    answered: u64,
    has_writer: bool,
    /// The causes that the player has been told of since all was last written.
    told: HashSet<Option<ErrorKind>>,
    news: Vec<Fault>,
    wake: Option<Wake>,
}

/// This run's hold on one game's save.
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
    fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.claims.values().all(|claim| claim.waiting.is_none())
    }

    /// Lets go of each save that no table has open and that is up to date.
    pub fn release(&mut self) {
        self.claims.retain(|_, claim| claim.is_open || claim.waiting.is_some());
    }

    /// A save that waits, with the lines that travel in it.
    fn carrying(&self, game: GameId) -> Option<Save> {
        let is_carried = |line: &&Line| {
            line.game == game && matches!(line.entry, Entry::Deal(_) | Entry::Match(_))
        };
        let unlogged = self.lines.iter().filter(is_carried).cloned().collect();
        Some(Save { unlogged, ..self.claims.get(&game)?.waiting.clone()? })
    }

    /// Each cause is told once in an outage.
    fn note(&mut self, faults: Vec<Fault>) {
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

    fn lost(&self) -> Lost {
        let mut lost = Lost::default();
        let is_in_a_save = |line: &Line| {
            self.claims.values().flat_map(|it| &it.stored).any(|it| it.unlogged.contains(line))
        };
        for line in self.lines.iter().filter(|line| !is_in_a_save(line)) {
            match line.entry {
                Entry::Deal(_) => lost.deals += 1,
                Entry::Match(_) => lost.results += 1,
                Entry::Trainer(_) | Entry::Retry(_) => lost.exercises += 1,
            }
        }
        for (&game, claim) in &self.claims {
            let stored = claim.stored.clone().map(|save| Save { unlogged: Vec::new(), ..save });
            if claim.waiting.as_ref().is_some_and(|save| !save.over) && claim.waiting != stored {
                lost.saves.push(game);
            }
        }
        lost
    }
}

impl Home {
    /// It is called whenever [`write_faults`](Self::write_faults) has something new.
    pub fn on_write_fault(&self, wake: Wake) {
        self.outbox.contents().wake = Some(wake);
    }

    /// The outages that have begun since the last call.
    pub fn write_faults(&self) -> Vec<Fault> {
        std::mem::take(&mut self.outbox.contents().news)
    }

    /// Queues a line for the history.
    pub fn log(&self, line: Line) {
        self.post(|contents| contents.lines.push(line));
    }

    /// Tries once more to write all that waits.
    pub fn flush(&self) {
        let asked = self.post(|_| ());
        let is_pending = |contents: &mut Contents| contents.answered < asked && contents.has_writer;
        drop(self.outbox.changed.wait_timeout_while(
            self.outbox.contents(),
            FLUSH_WAIT,
            is_pending,
        ));
    }

    /// Makes the last attempt of a run, and says what is lost with it.
    pub fn close(&self) -> Option<Lost> {
        self.flush();
        Some(self.outbox.contents().lost()).filter(|lost| *lost != Lost::default())
    }

    /// Changes what waits, and gives the number of the attempt that will write it.
    pub(super) fn post(&self, change: impl FnOnce(&mut Contents)) -> u64 {
        let mut contents = self.outbox.contents();
        change(&mut contents);
        contents.asked += 1;
        if !contents.is_empty() && !std::mem::replace(&mut contents.has_writer, true) {
            let home = self.clone();
            thread::spawn(move || home.write_until_empty());
        }
        self.outbox.changed.notify_all();
        contents.asked
    }

    fn write_until_empty(&self) {
        loop {
            let asked = self.outbox.contents().asked;
            let faults = self.attempt();

            let mut contents = self.outbox.contents();
            contents.note(faults);
            contents.answered = asked;
            contents.has_writer = !contents.is_empty();
            self.outbox.changed.notify_all();
            if !contents.has_writer {
                return;
            }
            drop(
                self.outbox
                    .changed
                    .wait_timeout_while(contents, RETRY_EVERY, |it| it.asked == asked),
            );
        }
    }

    fn attempt(&self) -> Vec<Fault> {
        let (lines, is_outage) = {
            let contents = self.outbox.contents();
            (contents.lines.clone(), !contents.told.is_empty())
        };
        let mut faults = Vec::new();
        if !lines.is_empty() {
            // If only a save fails, the history is still worth writing, and the second round says so.
            GameId::ALL.iter().for_each(|&game| drop(self.write_save(game)));
            let wait = if is_outage { Duration::ZERO } else { LOCK_WAIT };
            match self
                .history_path()
                .and_then(|path| append(&path, &lines, wait).map_err(Fault::delaying(&path)))
            {
                Ok(()) => drop(self.outbox.contents().lines.drain(..lines.len())),
                Err(fault) => faults.push(fault),
            }
        }
        faults.extend(GameId::ALL.iter().filter_map(|&game| self.write_save(game).err()));
        faults
    }

    fn write_save(&self, game: GameId) -> Result<(), Fault> {
        let (save, has_lock, is_stored) = {
            let contents = self.outbox.contents();
            let Some(save) = contents.carrying(game) else { return Ok(()) };
            let claim = &contents.claims[&game];
            let is_stored = claim.stored.as_ref() == Some(&save);
            (save, claim.lock.is_some(), is_stored)
        };
        let path = self.save_path(game)?;
        let late_lock = (!has_lock).then(|| lock(&path, Duration::ZERO)).transpose();
        let late_lock = late_lock.map_err(Fault::delaying(&path))?;
        if !is_stored {
            put(&path, &save).map_err(Fault::delaying(&path))?;
        }

        let mut contents = self.outbox.contents();
        let is_done = save.unlogged.is_empty() && contents.carrying(game).as_ref() == Some(&save);
        let claim = contents.claims.entry(game).or_default();
        claim.lock = claim.lock.take().or(late_lock);
        claim.waiting.take_if(|_| is_done);
        claim.stored = Some(save);
        contents.release();
        Ok(())
    }
}

/// A match that is over needs its file only to carry lines.
fn put(path: &Path, save: &Save) -> io::Result<()> {
    if save.over && save.unlogged.is_empty() {
        if_present(fs::remove_file(path)).map(drop)
    } else {
        replace(path, &serde_json::to_vec(save)?)
    }
}

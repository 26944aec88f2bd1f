//! The thread that empties the outbox, and tries again while it cannot.

use std::fs;
use std::io;
use std::path::Path;

use std::thread;
use std::time::Duration;

use super::files::{LOCK_WAIT, if_present, lock, replace, replace_privately};
use super::history::Line;
use super::history_file::append;
use super::outbox::{Contents, Lost};
use super::{Fault, Home, Save, Slot};
use crate::background::Wake;

const RETRY_EVERY: Duration = Duration::from_secs(1);

/// A disk that takes longer over one attempt must not keep the player from leaving.
const FLUSH_WAIT: Duration = Duration::from_secs(3);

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
            self.claimed().into_iter().for_each(|slot| drop(self.write_save(slot)));
            let wait = if is_outage { Duration::ZERO } else { LOCK_WAIT };
            match self
                .history_path()
                .and_then(|path| append(&path, &lines, wait).map_err(Fault::delaying(&path)))
            {
                Ok(()) => drop(self.outbox.contents().lines.drain(..lines.len())),
                Err(fault) => faults.push(fault),
            }
        }
        faults.extend(self.claimed().into_iter().filter_map(|slot| self.write_save(slot).err()));
        faults
    }

    pub(super) fn claimed(&self) -> Vec<Slot> {
        self.outbox.contents().claims.keys().copied().collect()
    }

    fn write_save(&self, slot: Slot) -> Result<(), Fault> {
        let (save, has_lock, is_stored) = {
            let contents = self.outbox.contents();
            let Some(save) = contents.carrying(slot) else { return Ok(()) };
            let claim = &contents.claims[&slot];
            let is_stored = claim.stored.as_ref() == Some(&save);
            (save, claim.lock.is_some(), is_stored)
        };
        let path = self.save_path(slot)?;
        let guard = self.guard_path(slot)?;
        let late_lock = (!has_lock).then(|| lock(&guard, Duration::ZERO)).transpose();
        let late_lock = late_lock.map_err(Fault::delaying(&path))?;
        if !is_stored {
            put(&path, &save).map_err(Fault::delaying(&path))?;
        }

        let mut contents = self.outbox.contents();
        let is_done = save.unlogged.is_empty() && contents.carrying(slot).as_ref() == Some(&save);
        let claim = contents.claims.entry(slot).or_default();
        claim.lock = claim.lock.take().or(late_lock);
        claim.waiting.take_if(|_| is_done);
        claim.stored = Some(save);
        contents.release();
        Ok(())
    }
}

/// A match that is over needs its file only to carry lines, or to keep its table for a rematch.
fn put(path: &Path, save: &Save) -> io::Result<()> {
    let json = serde_json::to_vec(save)?;
    match save.company {
        Some(_) => replace_privately(path, &json),
        None if save.over && save.unlogged.is_empty() => {
            if_present(fs::remove_file(path)).map(drop)
        }
        None => replace(path, &json),
    }
}

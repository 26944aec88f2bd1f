//! The right to one game's save, and the thread that writes it.
//!
//! A history line travels in the save until it has been appended. So a crash at any moment leaves
//! it in one file or in both, and readers drop the repeat.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::files::{if_present, lock_file, replace};
use super::history::Line;
use super::saves::{self, BadSave};
use super::{Fault, Home, Save, Wake};
use crate::games::GameId;

/// Another copy of the program is playing this game.
#[derive(Debug)]
pub struct Busy(pub GameId);

pub struct Slot {
    home: Home,
    game: GameId,
    /// `None` where the save must not or cannot be written.
    lock: Option<File>,
    wake: Wake,
    writer: Option<(Sender<Save>, JoinHandle<Backlog>)>,
    /// With the writer while one runs.
    backlog: Backlog,
    faults: (Sender<Fault>, Receiver<Fault>),
}

impl Slot {
    pub fn claim(home: &Home, game: GameId, wake: Wake) -> Result<Self, Busy> {
        let mut slot = Self {
            home: home.clone(),
            game,
            lock: None,
            wake,
            writer: None,
            backlog: Backlog::default(),
            faults: channel(),
        };
        match home.save_path(game).and_then(|path| lock_file(&path).map_err(Fault::writing(&path)))
        {
            Ok(lock) if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) => {
                return Err(Busy(game));
            }
            Ok(lock) => slot.lock = Some(lock),
            Err(fault) => slot.report(fault),
        }
        Ok(slot)
    }

    /// The saved match. A damaged one should be [set aside](Self::set_aside) before anything is stored.
    pub fn load(&mut self) -> Result<Option<Save>, serde_json::Error> {
        match self.home.save_path(self.game).map_or(Ok(None), saves::read) {
            Ok(save) => Ok(save),
            Err(BadSave::Damaged(cause)) => Err(cause),
            Err(BadSave::Untouchable(fault)) => {
                self.give_up(fault);
                Ok(None)
            }
        }
    }

    /// Moves the save to a name that nothing will overwrite, and says where it now is.
    pub fn set_aside(&mut self) -> PathBuf {
        let path = self.home.save_path(self.game).unwrap_or_default();
        let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
        let free = names.find(|name| !name.exists()).unwrap_or_default();
        match fs::rename(&path, &free) {
            Ok(()) => free,
            Err(cause) => {
                self.give_up(Fault::writing(&path)(cause));
                path
            }
        }
    }

    /// Queues the save, and its `unlogged` lines for the history.
    pub fn store(&mut self, save: Save) {
        let (queue, _) = self.writer.get_or_insert_with(|| {
            let (queue, saves) = channel();
            let writer = Writer {
                home: self.home.clone(),
                path: self.lock.as_ref().and(self.home.save_path(self.game).ok()),
                faults: self.faults.0.clone(),
                wake: self.wake.clone(),
            };
            let backlog = std::mem::take(&mut self.backlog);
            (queue, thread::spawn(move || writer.run(&saves, backlog)))
        });
        // The writer stops only when this end is dropped.
        let _ = queue.send(save);
    }

    /// Waits until all that was queued is written.
    pub fn flush(&mut self) {
        if let Some((queue, writer)) = self.writer.take() {
            drop(queue);
            self.backlog = writer.join().unwrap_or_default();
        }
    }

    /// What has gone wrong since the last call.
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.faults.1.try_iter()
    }

    fn report(&self, fault: Fault) {
        let _ = self.faults.0.send(fault);
    }

    fn give_up(&mut self, fault: Fault) {
        self.lock = None;
        self.report(fault);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.flush();
    }
}

/// What a failed write leaves for the next.
#[derive(Default)]
struct Backlog {
    unlogged: Vec<Line>,
    has_warned: bool,
}

struct Writer {
    home: Home,
    path: Option<PathBuf>,
    faults: Sender<Fault>,
    wake: Wake,
}

impl Writer {
    fn run(
        &self,
        saves: &Receiver<Save>,
        Backlog { mut unlogged, mut has_warned }: Backlog,
    ) -> Backlog {
        // With no save to write, the player has been told already.
        has_warned |= self.path.is_none();
        while let Ok(first) = saves.recv() {
            // Of saves that have piled up only the last matters, with the lines of all.
            let waiting = std::iter::once(first).chain(saves.try_iter());
            let take_lines = |mut save: Save| {
                unlogged.append(&mut save.unlogged);
                save
            };
            let Some(mut save) = waiting.map(take_lines).last() else { continue };
            save.unlogged = unlogged;
            if let Err(fault) = self.write(&mut save)
                && !std::mem::replace(&mut has_warned, true)
            {
                let _ = self.faults.send(fault);
                (self.wake)();
            }
            unlogged = save.unlogged;
        }
        Backlog { unlogged, has_warned }
    }

    fn write(&self, save: &mut Save) -> Result<(), Fault> {
        let put = |save: &Save| self.path.as_deref().map_or(Ok(()), |path| put(path, save));
        if !save.unlogged.is_empty() {
            // If only the save fails, the history is still worth writing, and the next `put` says so.
            let _ = put(save);
            self.home.append_history(&save.unlogged)?;
            save.unlogged.clear();
        }
        put(save)
    }
}

fn put(path: &Path, save: &Save) -> Result<(), Fault> {
    let done = if save.over && save.unlogged.is_empty() {
        if_present(fs::remove_file(path)).map(drop)
    } else {
        serde_json::to_vec(save).map_err(Into::into).and_then(|json| replace(path, &json))
    };
    done.map_err(Fault::writing(path))
}

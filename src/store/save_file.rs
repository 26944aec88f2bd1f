//! The right to one save.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use super::files::lock;
use super::saves::{self, BadSave};
use super::{Fault, Home, Save, Slot};
use crate::games::GameId;

/// Another copy of the program is playing this game.
#[derive(Debug)]
pub struct Busy(pub GameId);

pub struct SaveFile {
    home: Home,
    slot: Slot,
    /// Whether the file holds something that must not be overwritten.
    is_barred: bool,
    /// Why, until the player has been told.
    fault: Option<Fault>,
}

impl SaveFile {
    pub fn claim(home: &Home, slot: impl Into<Slot>) -> Result<Self, Busy> {
        let slot = slot.into();
        let mut contents = home.outbox.contents();
        let claim = contents.claims.entry(slot).or_default();
        if claim.is_open {
            return Err(Busy(slot.game));
        }
        if claim.lock.is_none()
            && let Ok(path) = home.guard_path(slot)
        {
            // On any other failure play goes on, and the writer takes the lock once it can.
            match lock(&path, Duration::ZERO) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Err(Busy(slot.game)),
                taken => claim.lock = taken.ok(),
            }
        }
        claim.is_open = true;
        Ok(Self { home: home.clone(), slot, is_barred: false, fault: None })
    }

    /// The saved match. A damaged one should be [set aside](Self::set_aside) before anything is stored.
    pub fn load(&mut self) -> Result<Option<Save>, serde_json::Error> {
        if let Some(waiting) = self.home.waiting_save(self.slot) {
            return Ok(Some(waiting));
        }
        match self.home.save_path(self.slot).map_or(Ok(None), saves::read) {
            Ok(save) => {
                self.home.outbox.contents().claims.entry(self.slot).or_default().stored =
                    save.clone();
                Ok(save)
            }
            Err(BadSave::Damaged(cause)) => Err(cause),
            Err(BadSave::Untouchable(fault)) => {
                self.give_up(fault);
                Ok(None)
            }
        }
    }

    /// Moves the save to a name that nothing will overwrite, and says where it now is.
    pub fn set_aside(&mut self) -> PathBuf {
        let path = self.home.save_path(self.slot).unwrap_or_default();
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
    pub fn store(&self, mut save: Save) {
        self.home.post(|contents| {
            contents.lines.append(&mut save.unlogged);
            if !self.is_barred {
                contents.claims.entry(self.slot).or_default().waiting = Some(save);
            }
        });
    }

    /// Why the match will not be saved. It is given only once.
    pub fn take_fault(&mut self) -> Option<Fault> {
        self.fault.take()
    }

    fn give_up(&mut self, fault: Fault) {
        self.is_barred = true;
        self.fault = Some(fault);
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        self.home.flush();
        let mut contents = self.home.outbox.contents();
        contents.claims.entry(self.slot).or_default().is_open = false;
        contents.release();
    }
}

//! Where the stored files are.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::fault::Fault;
use super::outbox::Outbox;
use super::slot::Slot;

/// The directory that holds all stored files. A system may have none.
#[derive(Clone, Debug)]
pub struct Home {
    directory: Option<PathBuf>,
    pub(super) outbox: Arc<Outbox>,
    /// Held while the history is counted, so that a second thread waits for the cache and does not count too.
    pub(super) counting: Arc<Mutex<()>>,
}

impl Home {
    /// The chosen directory, or else the platform's.
    pub fn find(chosen: Option<PathBuf>) -> Self {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "cardroom")?.config_dir().to_owned());
        let directory = chosen.filter(|path| !path.as_os_str().is_empty()).or_else(platform);
        Self { directory, ..Self::nowhere() }
    }

    /// For a guest, who may reach none of this machine's files.
    pub fn nowhere() -> Self {
        Self { directory: None, outbox: Arc::default(), counting: Arc::default() }
    }

    pub fn is_nowhere(&self) -> bool {
        self.directory.is_none()
    }

    pub(super) fn path(&self, name: &str) -> Result<PathBuf, Fault> {
        Ok(self.directory.as_ref().ok_or(Fault::NoHome)?.join(name))
    }

    pub fn settings_path(&self) -> Result<PathBuf, Fault> {
        self.path("config.toml")
    }

    pub(super) fn history_path(&self) -> Result<PathBuf, Fault> {
        self.path("history.jsonl")
    }

    /// Writes a file for the player to pass on, and says where it is.
    pub fn export(&self, name: &str, text: &str) -> Result<PathBuf, Fault> {
        let folder = self.path("exports")?;
        let path = folder.join(name);
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, text));
        written.map_err(Fault::writing(&path)).map(|()| path)
    }

    pub(super) fn save_path(&self, slot: Slot) -> Result<PathBuf, Fault> {
        Ok(self.path("saves")?.join(slot.name()).with_extension("json"))
    }

    /// What is locked for a save.
    pub(super) fn guard_path(&self, slot: Slot) -> Result<PathBuf, Fault> {
        Ok(self.path("saves")?.join(slot.lock_name()))
    }
}

//! Where the stored files are.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::fault::Fault;
use super::outbox::Outbox;
use crate::games::GameId;

/// The directory that holds all stored files. A system may have none.
#[derive(Clone, Debug)]
pub struct Home {
    directory: Option<PathBuf>,
    pub(super) outbox: Arc<Outbox>,
}

impl Home {
    /// The chosen directory, or else the platform's.
    pub fn find(chosen: Option<PathBuf>) -> Self {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "cardroom")?.config_dir().to_owned());
        let directory = chosen.filter(|path| !path.as_os_str().is_empty()).or_else(platform);
        Self { directory, outbox: Arc::default() }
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

    pub(super) fn save_path(&self, game: GameId) -> Result<PathBuf, Fault> {
        Ok(self.path("saves")?.join(game.key()).with_extension("json"))
    }
}

//! What is kept between runs: settings, saved matches and history, and the statistics made from it.

mod cache;
mod fault;
mod files;
mod grades;
pub mod history;
mod history_file;
mod index;
mod outbox;
mod palette;
mod played;
mod practice;
mod save_file;
mod saves;
mod settings;
mod settings_file;
mod skill;
pub mod statistics;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

pub use fault::{BadLine, Fault, SettingFault};
pub use grades::ReviewKey;
pub use outbox::Lost;
pub use palette::{BUILT_IN, Cards, Palette, Role};
pub use played::Logged;
pub use practice::{Losses, Practice, Problem};
pub use save_file::{Busy, SaveFile};
pub use saves::{Save, SaveSummary};
pub use settings::{EXAMPLE_SETTINGS, General, Language, Pace, Section, Settings};
pub use skill::Skill;

/// Called from another thread when there is something to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

use crate::games::GameId;

/// The format of saves and history lines.
pub const FORMAT_VERSION: u32 = 1;

/// The directory that holds all stored files. A system may have none.
#[derive(Clone, Debug)]
pub struct Home {
    directory: Option<PathBuf>,
    outbox: Arc<outbox::Outbox>,
}

impl Home {
    /// The chosen directory, or else the platform's.
    pub fn find(chosen: Option<PathBuf>) -> Self {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "cardroom")?.config_dir().to_owned());
        let directory = chosen.filter(|path| !path.as_os_str().is_empty()).or_else(platform);
        Self { directory, outbox: Arc::default() }
    }

    fn path(&self, name: &str) -> Result<PathBuf, Fault> {
        Ok(self.directory.as_ref().ok_or(Fault::NoHome)?.join(name))
    }

    pub fn settings_path(&self) -> Result<PathBuf, Fault> {
        self.path("config.toml")
    }

    fn history_path(&self) -> Result<PathBuf, Fault> {
        self.path("history.jsonl")
    }

    /// Writes a file for the player to pass on, and says where it is.
    pub fn export(&self, name: &str, text: &str) -> Result<PathBuf, Fault> {
        let folder = self.path("exports")?;
        let path = folder.join(name);
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, text));
        written.map_err(Fault::writing(&path)).map(|()| path)
    }

    fn save_path(&self, game: GameId) -> Result<PathBuf, Fault> {
        Ok(self.path("saves")?.join(game.key()).with_extension("json"))
    }
}

/// Enough of any stored JSON to tell whether this release can read the rest.
#[derive(serde::Deserialize)]
struct Versioned {
    version: u32,
}

pub fn is_of_later_format(json: &str) -> bool {
    serde_json::from_str(json).is_ok_and(|Versioned { version }| version > FORMAT_VERSION)
}

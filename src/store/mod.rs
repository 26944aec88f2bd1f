//! What is kept between runs: settings, saved matches and history, and the statistics made from it.

mod fault;
mod files;
pub mod history;
mod journal;
mod practice;
mod saves;
mod settings;
mod settings_file;
mod slot;
pub mod statistics;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use fault::{Fault, SettingFault};
pub use journal::Journal;
pub use practice::{Losses, Practice, Problem};
pub use saves::Save;
pub use settings::{EXAMPLE_SETTINGS, General, Language, Pace, Section, Settings};
pub use slot::{Busy, Slot, Wake};

use crate::games::GameId;

/// The format of saves and history lines.
pub const FORMAT_VERSION: u32 = 1;

/// The directory that holds all stored files. A system may have none.
#[derive(Clone, Debug)]
pub struct Home(Option<PathBuf>);

impl Home {
    /// The chosen directory, or else the platform's.
    pub fn find(chosen: Option<PathBuf>) -> Self {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "cardroom")?.config_dir().to_owned());
        Self(chosen.filter(|path| !path.as_os_str().is_empty()).or_else(platform))
    }

    fn path(&self, name: &str) -> Result<PathBuf, Fault> {
        Ok(self.0.as_ref().ok_or(Fault::NoHome)?.join(name))
    }

    pub fn settings_path(&self) -> Result<PathBuf, Fault> {
        self.path("config.toml")
    }

    fn history_path(&self) -> Result<PathBuf, Fault> {
        self.path("history.jsonl")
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

fn is_of_later_format(json: &[u8]) -> bool {
    serde_json::from_slice(json).is_ok_and(|Versioned { version }| version > FORMAT_VERSION)
}

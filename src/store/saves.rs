//! `saves/GAME.json`: the match in progress.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::files::if_present;
use super::history::Line;
use super::{Fault, Name, is_of_later_format};
use crate::bots::Level;
use crate::games::options::Values;
use crate::games::{Points, Record, Seat};
use crate::input::decode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub id: String,
    /// Decides the deals still to come, and the bots' chance.
    pub seed: u64,
    pub rules: Values,
    /// The opponents', in the order of the players.
    pub levels: Vec<Level>,
    pub assisted: bool,
    /// The game's own account of the match before this deal.
    pub standing: Value,
    /// The points of the earlier deals, by player.
    pub sheet: Vec<Vec<Points>>,
    pub record: Record,
    /// A match that is over is kept only until its lines are in the history.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub over: bool,
    /// Lines that may not have reached the history yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unlogged: Vec<Line>,
    /// Lines of deals that ended before the player's first move. They count only once that is made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withheld: Vec<Line>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company: Option<SavedCompany>,
}

/// What a shared table has beyond its match. Its people are the first players, and the host is the first of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedCompany {
    pub names: Vec<Name>,
    /// One for each guest.
    pub codes: Vec<String>,
    pub port: u16,
    /// Of a bot that holds a person's seat.
    pub level: Level,
    /// In seconds; 0 for none.
    pub timer: u16,
    /// The earlier matches that each player has won.
    pub wins: Vec<u32>,
    /// Moves that were made before their turn, and are not in the record yet.
    pub early: Vec<(Seat, String)>,
}

impl SavedCompany {
    /// Before any guest is invited.
    pub fn of_host(level: Level) -> Self {
        let names = vec![Name::default()];
        Self { names, codes: vec![], port: 0, level, timer: 0, wins: vec![], early: vec![] }
    }
}

pub enum BadSave {
    /// It can be set aside, and play can go on in its place.
    Damaged(serde_json::Error),
    /// It must stay where it is.
    Untouchable(Fault),
}

pub(super) fn read(path: PathBuf) -> Result<Option<Save>, BadSave> {
    let bytes = if_present(fs::read(&path))
        .map_err(|cause| BadSave::Untouchable(Fault::reading(&path)(cause)))?;
    let Some(json) = bytes.as_deref().map(decode) else { return Ok(None) };
    if is_of_later_format(&json) {
        return Err(BadSave::Untouchable(Fault::LaterSave { path }));
    }
    serde_json::from_str(&json).map(Some).map_err(BadSave::Damaged)
}

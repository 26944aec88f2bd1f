//! `history.jsonl`: a line for each finished deal, end of a match and hand of the trainer.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{if_present, without_byte_order_mark};
use super::{FORMAT_VERSION, Fault, Home, is_of_later_format};
use crate::games::options::Values;
use crate::games::{GameId, Level, Record, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub version: u32,
    /// The match's id, with the deal's number for a deal. Readers drop a repeated one.
    pub id: String,
    pub date: Timestamp,
    pub game: GameId,
    /// The opponents', in the order of the players.
    pub levels: Vec<Level>,
    pub assisted: bool,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Entry {
    Deal(Box<DealEntry>),
    Match(MatchEntry),
    Trainer(Box<HandEntry>),
}

/// It holds its own points and feats, so that a later fix to the rules rescores nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealEntry {
    #[serde(rename = "match")]
    pub match_id: String,
    pub number: usize,
    pub seat: Seat,
    /// By seat.
    pub points: Vec<i32>,
    pub feats: Vec<String>,
    pub record: Record,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchEntry {
    pub outcome: Outcome,
    pub deals: usize,
    /// The player's first.
    pub totals: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    /// Counts as a loss.
    Resigned,
    /// Replaced by a new match; neither won nor lost.
    Abandoned,
}

/// The first answer to a hand of the trainer. Points are against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandEntry {
    pub cards: String,
    pub rules: Values,
    pub source: Source,
    #[serde(rename = "move")]
    pub made: String,
    pub best: String,
    pub value: f64,
    pub loss: f64,
    pub correct: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Random,
    Drill,
    Typed,
    /// It was missed before.
    Repeat,
}

impl Line {
    pub fn now(id: String, game: GameId, levels: Vec<Level>, assisted: bool, entry: Entry) -> Self {
        let date = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        Self { version: FORMAT_VERSION, id, date, game, levels, assisted, entry }
    }
}

impl DealEntry {
    pub fn own_points(&self) -> i32 {
        self.points.get(self.seat).copied().unwrap_or(0)
    }

    pub fn others_mean(&self) -> f64 {
        let all: f64 = self.points.iter().copied().map(f64::from).sum();
        (all - f64::from(self.own_points())) / (self.points.len().max(2) - 1) as f64
    }
}

impl Home {
    /// Visits each line once, oldest first, with those that a crash left in a save.
    pub fn read_history(&self, mut visit: impl FnMut(Line)) -> Vec<Fault> {
        let Ok(path) = self.history_path() else { return Vec::new() };
        // Saves are read first: a line leaves a save only after it has reached the history.
        let (saves, mut faults) = self.saves();
        let mut seen = HashSet::new();
        let mut once = |line: Line| {
            if seen.insert(line.id.clone()) {
                visit(line);
            }
        };
        if let Err(cause) = read_lines(&path, &mut once, &mut faults) {
            faults.push(Fault::reading(&path)(cause));
        }
        saves.into_iter().flat_map(|save| save.unlogged).for_each(once);
        faults
    }

    pub(super) fn append_history(&self, lines: &[Line]) -> Result<(), Fault> {
        let path = self.history_path()?;
        append(&path, lines).map_err(Fault::writing(&path))
    }
}

fn read_lines(
    path: &Path,
    visit: &mut impl FnMut(Line),
    faults: &mut Vec<Fault>,
) -> io::Result<()> {
    let Some(file) = if_present(File::open(path))? else { return Ok(()) };
    // Where the file system has no locks, half a line being written is the worst that can be seen.
    let _ = file.lock_shared();
    for (bytes, line) in BufReader::new(file).split(b'\n').zip(1..) {
        let bytes = bytes?;
        let json = without_byte_order_mark(&bytes).trim_ascii();
        match serde_json::from_slice::<Line>(json) {
            Ok(read) if read.version <= FORMAT_VERSION => visit(read),
            Err(_) if json.is_empty() => {}
            Err(cause) if !is_of_later_format(json) => {
                faults.push(Fault::DamagedHistory { path: path.into(), line, cause })
            }
            _ => faults.push(Fault::LaterHistory { path: path.into(), line }),
        }
    }
    Ok(())
}

fn append(path: &Path, lines: &[Line]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.lock()?;
    let length = file.metadata()?.len();
    let mut text = Vec::new();
    if length > 0 {
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        // A crash may have left half a line, which must not swallow the next.
        text.extend((last != *b"\n").then_some(b'\n'));
    }
    for line in lines {
        serde_json::to_writer(&mut text, line)?;
        text.push(b'\n');
    }
    // A full disk must not leave half a line.
    file.write_all(&text).inspect_err(|_| drop(file.set_len(length)))?;
    file.sync_all()
}

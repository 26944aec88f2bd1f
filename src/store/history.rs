//! `history.jsonl`: a line for each finished deal, end of a match, hand of the trainer and
//! mistake tried again.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::if_present;
use super::statistics::Past;
use super::{FORMAT_VERSION, Fault, Home, is_of_later_format};
use crate::games::options::Values;
use crate::games::{GameId, Level, Points, Record, Seat};
use crate::input::decode;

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
    Retry(RetryEntry),
}

/// It holds its own points and feats, so that a later fix to the rules rescores nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealEntry {
    #[serde(rename = "match")]
    pub match_id: String,
    pub number: usize,
    pub seat: Seat,
    /// By seat.
    pub points: Vec<Points>,
    pub feats: Vec<String>,
    pub record: Record,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchEntry {
    pub outcome: Outcome,
    pub deals: usize,
    /// The player's first.
    pub totals: Vec<Points>,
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

/// The first answer to a mistake that came back as practice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RetryEntry {
    /// The id of the deal's line, and the index of the move.
    pub deal: String,
    pub at: usize,
    #[serde(rename = "move")]
    pub made: String,
    pub loss: f64,
    pub correct: bool,
}

/// Where a line starts, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Place {
    pub byte: u64,
    pub line: usize,
}

impl Place {
    pub fn after(self, text: &[u8]) -> Self {
        Self { byte: self.byte + text.len() as u64, line: self.line + 1 }
    }
}

impl Line {
    pub fn now(id: String, game: GameId, levels: Vec<Level>, assisted: bool, entry: Entry) -> Self {
        let date = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        Self { version: FORMAT_VERSION, id, date, game, levels, assisted, entry }
    }
}

impl DealEntry {
    pub fn own_points(&self) -> Points {
        self.points.get(self.seat).copied().unwrap_or(0)
    }

    pub fn others_mean(&self) -> f64 {
        let all: f64 = self.points.iter().map(|&points| points as f64).sum();
        (all - self.own_points() as f64) / (self.points.len().max(2) - 1) as f64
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

    pub fn line_of(&self, past: &Past) -> Option<Line> {
        let in_place = || {
            let (path, place) = (self.history_path().ok()?, Place { byte: past.byte?, line: 0 });
            let file = open_history(&path).ok()??;
            let (_, text) = text_from(&file, place).ok()?.next()?.ok()?;
            read_line(&path, place, &text).ok()?.filter(|line| line.id == past.id)
        };
        in_place().or_else(|| {
            let mut found = None;
            self.read_history(|line| {
                found = found.take().or(Some(line).filter(|it| it.id == past.id))
            });
            found
        })
    }

    pub(super) fn append_history(&self, lines: &[Line]) -> Result<(), Fault> {
        let path = self.history_path()?;
        append(&path, lines).map_err(Fault::writing(&path))
    }
}

/// It stays locked against writers while it is open.
pub(super) fn open_history(path: &Path) -> io::Result<Option<File>> {
    // Where the file system has no locks, half a line being written is the worst that can be seen.
    Ok(if_present(File::open(path))?.inspect(|file| drop(file.lock_shared())))
}

/// Each line from a place on, with its line break.
pub(super) fn text_from(
    file: &File,
    mut next: Place,
) -> io::Result<impl Iterator<Item = io::Result<(Place, Vec<u8>)>>> {
    let mut reader = BufReader::new(file);
    reader.seek(SeekFrom::Start(next.byte))?;
    Ok(std::iter::from_fn(move || {
        let (place, mut text) = (next, Vec::new());
        let length = reader.read_until(b'\n', &mut text);
        next = place.after(&text);
        length.map(|length| (length > 0).then_some((place, text))).transpose()
    }))
}

/// `None` for an empty line.
pub(super) fn read_line(path: &Path, place: Place, text: &[u8]) -> Result<Option<Line>, Fault> {
    let text = decode(text);
    let json = text.trim_ascii();
    let line = place.line + 1;
    match serde_json::from_str::<Line>(json) {
        Ok(read) if read.version <= FORMAT_VERSION => Ok(Some(read)),
        Err(_) if json.is_empty() => Ok(None),
        Err(cause) if !is_of_later_format(json) => {
            Err(Fault::DamagedHistory { path: path.into(), line, cause })
        }
        _ => Err(Fault::LaterHistory { path: path.into(), line }),
    }
}

fn read_lines(
    path: &Path,
    visit: &mut impl FnMut(Line),
    faults: &mut Vec<Fault>,
) -> io::Result<()> {
    let Some(file) = open_history(path)? else { return Ok(()) };
    for read in text_from(&file, Place::default())? {
        let (place, text) = read?;
        match read_line(path, place, &text) {
            Ok(line) => line.into_iter().for_each(&mut *visit),
            Err(fault) => faults.push(fault),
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

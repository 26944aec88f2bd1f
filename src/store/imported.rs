//! `imported.jsonl`: hands from other programs' histories, kept apart from the player's own deals.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::path::PathBuf;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::LOCK_WAIT;
use super::format::Versioned;
use super::history_file::{HistoryFile, Place, append};
use super::marks::Shelf;
use super::played::MOST_NAMED;
use super::statistics::{Group, Past};
use super::{FORMAT_VERSION, Fault, Form, Home, ReviewKey};
use crate::cards::seed_of;
use crate::coach::Mark;
use crate::games::{GameId, Points, Record, Seat};

/// So many of the latest hands are listed and graded.
pub const LISTED_HANDS: usize = 5000;
/// Hands are written so many at a time.
const BATCH: usize = 2000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ImportedHand {
    version: u32,
    /// The same for the same hand, from whichever file.
    id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<DateTime>,
    pub seat: Seat,
    /// The hero's, before the rake.
    points: Option<Points>,
    pub record: Record,
}

/// Enough of a line to know its hand by.
#[derive(Deserialize)]
struct Label {
    version: u32,
    id: String,
    source: Option<String>,
    date: Option<DateTime>,
}

impl Versioned for ImportedHand {
    fn version(&self) -> u32 {
        self.version
    }
}

impl Versioned for Label {
    fn version(&self) -> u32 {
        self.version
    }
}

impl ImportedHand {
    pub fn new(
        source: Option<String>,
        date: Option<DateTime>,
        seat: Seat,
        points: Option<Points>,
        record: Record,
    ) -> Self {
        let own = [&record.deal["hands"][seat], &record.deal["stacks"]].map(ToString::to_string);
        let id = format!("{:016x}", seed_of(&(&source, own, &record.moves)));
        Self { version: FORMAT_VERSION, id, source, date, seat, points, record }
    }

    fn past(self, byte: u64) -> Past {
        let big_blind = self.record.rules.get("big_blind").and_then(|it| it.as_f64());
        let usual = crate::games::holdem::Rules::default().big_blind as f64;
        let date = self.date.and_then(|it| TimeZone::system().to_timestamp(it).ok());
        Past {
            review: ReviewKey::of(&self.record, self.seat),
            game: self.record.game,
            second: date.map_or(0, |it| it.as_second()),
            points: self.points.unwrap_or(0),
            result: self.points.map_or(f64::NAN, |it| it as f64 / big_blind.unwrap_or(usual)),
            opponents: self.record.deal["hands"].as_array().map_or(0, Vec::len).max(2) - 1,
            source: Some(self.source.unwrap_or_else(|| self.id.clone())),
            id: self.id,
            byte: Some(byte),
            match_id: String::new(),
            outcome: None,
            number: 0,
            opposition: Group::Mixed,
            assisted: false,
            marks: None,
        }
    }
}

/// Adds hands that are not there yet. What it has not written when it is dropped is found again by the next import.
pub struct Importer {
    path: PathBuf,
    known: HashSet<String>,
    waiting: Vec<ImportedHand>,
}

impl Importer {
    /// Says whether the hand is new.
    pub fn add(&mut self, hand: ImportedHand) -> Result<bool, Fault> {
        let is_new = self.known.insert(hand.id.clone());
        self.waiting.extend(is_new.then_some(hand));
        if self.waiting.len() >= BATCH {
            self.flush()?;
        }
        Ok(is_new)
    }

    pub fn flush(&mut self) -> Result<(), Fault> {
        match &std::mem::take(&mut self.waiting)[..] {
            [] => Ok(()),
            hands => append(&self.path, hands, LOCK_WAIT).map_err(Fault::writing(&self.path)),
        }
    }
}

#[derive(Default)]
pub struct ImportedHands {
    /// The latest, oldest first.
    pub past: VecDeque<Past>,
    pub count: usize,
}

impl ImportedHands {
    pub fn form(&self) -> Form {
        Form::of_deals(GameId::Holdem, &self.past)
    }

    /// Newest first.
    pub fn ungraded(&self) -> Vec<Past> {
        self.past.iter().rev().filter(|it| it.marks.is_none()).cloned().collect()
    }

    /// Those with a slip, each with what all its decisions cost and its worst one.
    pub fn costliest(&self) -> Vec<(&Past, f32, Mark)> {
        let mut all = Vec::from_iter(self.past.iter().rev().filter_map(|past| {
            let marks = past.marks.as_ref()?;
            let slips = marks.iter().filter(|it| it.grade.is_slip());
            let worst = slips.max_by(|a, b| a.loss.total_cmp(&b.loss))?;
            Some((past, marks.iter().map(|it| it.loss).sum::<f32>(), *worst))
        }));
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        all
    }
}

impl Home {
    fn imported_path(&self) -> Result<PathBuf, Fault> {
        self.path("imported.jsonl")
    }

    /// Gives back the lines that are damaged.
    fn each_imported(&self, mut visit: impl FnMut(Label, u64)) -> Result<Vec<Fault>, Fault> {
        let path = self.imported_path()?;
        let mut faults = Vec::new();
        let mut more = 0;
        let Some(file) = HistoryFile::open(&path).map_err(Fault::reading(&path))? else {
            return Ok(faults);
        };
        for raw in file.lines(Place::default()).map_err(Fault::reading(&path))? {
            let raw = raw.map_err(Fault::reading(&path))?;
            match file.parse(&raw) {
                Ok(label) => label.into_iter().for_each(|label| visit(label, raw.place.byte)),
                Err(_) if !raw.is_ended && file.is_being_written() => {}
                Err(fault) if faults.len() < MOST_NAMED => faults.push(fault),
                Err(_) => more += 1,
            }
        }
        faults.extend((more > 0).then_some(Fault::MoreBadLines(more)));
        Ok(faults)
    }

    fn imported_at<T: DeserializeOwned + Versioned>(&self, byte: u64) -> Option<T> {
        let file = HistoryFile::open(&self.imported_path().ok()?).ok()??;
        file.line_at(Place { byte, line: 0 }).ok()?.ok()?
    }

    pub fn importer(&self) -> Result<Importer, Fault> {
        let mut known = HashSet::new();
        self.each_imported(|label, _| _ = known.insert(label.id))?;
        Ok(Importer { path: self.imported_path()?, known, waiting: Vec::new() })
    }

    pub fn imported(&self) -> (ImportedHands, Vec<Fault>) {
        let mut known = HashSet::new();
        let mut latest = BinaryHeap::new();
        let faults = self.each_imported(|Label { id, date, .. }, byte| {
            latest.extend(known.insert(id).then_some(Reverse((date, byte))));
            if latest.len() > LISTED_HANDS {
                latest.pop();
            }
        });
        let bytes = latest.into_sorted_vec().into_iter().rev().map(|it| it.0.1);
        let mut past = VecDeque::from_iter(
            bytes.filter_map(|byte| Some(self.imported_at::<ImportedHand>(byte)?.past(byte))),
        );
        self.give_marks(Shelf::Imported, &mut past);
        (ImportedHands { past, count: known.len() }, faults.unwrap_or_else(|fault| vec![fault]))
    }

    /// `None` if the file no longer has it there.
    pub fn imported_hand(&self, past: &Past) -> Option<ImportedHand> {
        self.imported_at(past.byte?).filter(|hand: &ImportedHand| hand.id == past.id)
    }

    /// By its site's number, or by its id. Of several with one number, the last to be imported.
    pub fn imported_by_number(&self, number: &str) -> Option<ImportedHand> {
        let mut found = None;
        let visit = |label: Label, byte| {
            if label.id == number || label.source.is_some_and(|it| it == number) {
                found = Some(byte);
            }
        };
        self.each_imported(visit).ok()?;
        self.imported_at(found?)
    }
}

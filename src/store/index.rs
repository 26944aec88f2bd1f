//! The statistics as far as the history has been counted, so that only new lines are parsed.
//!
//! They always equal a fresh count: if a counted byte has changed, or a new line belongs before a
//! counted one or shares its id, all is counted again.

use std::collections::HashSet;
use std::io;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::cache::cache_key;
use super::history::Line;
use super::history_file::{HistoryFile, Place, Stamp};
use super::played::{MOST_NAMED, Stretch, Until, in_order};
use super::statistics::Statistics;
use super::{Fault, Home};

const INDEX: &str = "statistics.bin";
/// Apart from the index, since they grow with the history and only new lines need them.
const COUNTED: &str = "ids.bin";

#[derive(Default, Serialize, Deserialize)]
struct Index {
    /// Of the first line that is not counted.
    next: Place,
    /// Of all the bytes before that.
    checksum: u64,
    /// While the history has this stamp, the checksum need not be checked.
    stamp: Option<Stamp>,
    latest: Option<Timestamp>,
    bad: Vec<Place>,
    bad_count: usize,
    statistics: Statistics,
}

/// Of the lines that are counted.
#[derive(Default, Serialize, Deserialize)]
struct Counted {
    ids: HashSet<u64>,
    contents: HashSet<u64>,
}

impl Index {
    fn of(stretch: Stretch) -> (Self, Counted) {
        Self::default().extended(Counted::default(), stretch).expect("nothing is counted yet")
    }

    /// `None` where that would not give what a fresh count does.
    fn extended(mut self, mut counted: Counted, mut stretch: Stretch) -> Option<(Self, Counted)> {
        stretch.lines.retain(|it| !counted.contents.contains(&it.content));
        let comes_after = |line: &Line| {
            Some(line.date) >= self.latest && !counted.ids.contains(&cache_key(&line.id))
        };
        if !stretch.lines.iter().all(|it| comes_after(&it.line)) {
            return None;
        }
        for logged in in_order(stretch.lines) {
            counted.ids.insert(cache_key(&logged.line.id));
            counted.contents.insert(logged.content);
            self.latest = Some(logged.line.date);
            self.statistics.add(&logged);
        }
        self.bad.extend(stretch.bad);
        self.bad.truncate(MOST_NAMED);
        self.bad_count += stretch.bad_count;
        self.next = stretch.end;
        Some((self, counted))
    }

    fn faults(&self, history: &HistoryFile) -> io::Result<Vec<Fault>> {
        let mut faults = Vec::new();
        for &place in &self.bad {
            faults.extend(history.line_at::<Line>(place)?.err());
        }
        let unnamed = self.bad_count - self.bad.len();
        faults.extend((unnamed > 0).then_some(Fault::MoreBadLines(unnamed)));
        Ok(faults)
    }
}

impl Home {
    /// Of all that was played, with the lines that have not reached the history yet.
    pub fn statistics(&self) -> (Statistics, Vec<Fault>) {
        let _turn = self.counting.lock();
        let (unlogged, mut faults) = self.unlogged();
        let count = |history: HistoryFile| {
            let counted = self
                .count(&history, &unlogged)
                .and_then(|index| Ok((index.faults(&history)?, index)));
            counted.map_err(Fault::reading(history.path()))
        };
        let counted = self.history().and_then(|history| history.map(count).transpose());
        let (more_faults, index) = counted
            .unwrap_or_else(|fault| {
                faults.push(fault);
                None
            })
            .unwrap_or_else(|| (Vec::new(), Index::of(Stretch::default().with(&unlogged)).0));
        faults.extend(more_faults);

        let mut statistics = index.statistics;
        self.read_marks(&mut statistics);
        (statistics, faults)
    }

    /// Gives each past deal the marks that it has by now.
    pub fn read_marks(&self, statistics: &mut Statistics) {
        for (&game, figures) in statistics.games.iter_mut().filter(|it| !it.1.past.is_empty()) {
            self.give_marks(super::Shelf::Played(game), &mut figures.past);
        }
    }

    fn count(&self, history: &HistoryFile, unlogged: &[Line]) -> io::Result<Index> {
        let index = match self.cached::<Index>(INDEX) {
            Some(index) if index.stamp.as_ref() == Some(&history.stamp) => index,
            outdated => self.refresh(outdated, history)?,
        };
        // These may yet change, so they stay out of the cache.
        let rest = Stretch::read(history, index.next, Until::End)?.with(unlogged);
        if rest.lines.is_empty() && rest.bad.is_empty() {
            return Ok(index);
        }
        match self.extend(index, rest) {
            Some((index, _)) => Ok(index),
            None => {
                Ok(Index::of(Stretch::read(history, Place::default(), Until::End)?.with(unlogged))
                    .0)
            }
        }
    }

    fn extend(&self, index: Index, stretch: Stretch) -> Option<(Index, Counted)> {
        let (checksum, counted): (u64, Counted) = self.cached(COUNTED)?;
        (checksum == index.checksum).then(|| index.extended(counted, stretch))?
    }

    /// Counts up to the history's last line break, and caches that.
    fn refresh(&self, outdated: Option<Index>, history: &HistoryFile) -> io::Result<Index> {
        // Taken before any byte is read, or a change in between could hide behind it.
        let stamp = Some(history.stamp.clone()).filter(Stamp::is_settled);
        let mut hasher = Xxh3Default::new();
        let mut hashed = outdated.as_ref().map_or(0, |index| index.next.byte);
        history.hash(0..hashed, &mut hasher)?;

        let mut extended = None;
        if let Some(mut index) = outdated.filter(|index| index.checksum == hasher.digest()) {
            let new = Stretch::read(history, index.next, Until::LastLineBreak)?;
            if new.end == index.next {
                if stamp.is_some() && !history.has_changed() {
                    index.stamp = stamp;
                    self.cache(INDEX, || &index);
                }
                return Ok(index);
            }
            extended = self.extend(index, new);
        }
        let (mut index, counted) = match extended {
            Some(extended) => extended,
            None => {
                hasher.reset();
                hashed = 0;
                Index::of(Stretch::read(history, Place::default(), Until::LastLineBreak)?)
            }
        };
        history.hash(hashed..index.next.byte, &mut hasher)?;
        index.checksum = hasher.digest();
        index.stamp = stamp;
        if !history.has_changed() {
            self.cache(COUNTED, || (index.checksum, &counted));
            self.cache(INDEX, || &index);
        }
        Ok(index)
    }
}

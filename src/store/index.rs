//! The statistics as far as the history has been counted, so that only new lines are ever read.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::history::{Line, Place, open_history, read_line, text_from};
use super::statistics::Statistics;
use super::{Fault, Home};
use crate::cards::fingerprint;

const INDEX: &str = "statistics.bin";
/// Apart from the index, since they grow with the history and only new lines need them.
const IDS: &str = "ids.bin";
/// More lines that cannot be read than anybody would want named.
const MOST_FAULTS: usize = 1000;

#[derive(Default, Serialize, Deserialize)]
struct Index {
    /// Of the first line that is not counted.
    next: Place,
    /// Of the bytes at both ends of what is counted.
    ends: u64,
    modified: Option<SystemTime>,
    unreadable: Vec<Place>,
    statistics: Statistics,
}

/// The fingerprints of the ids that are counted.
type Ids = HashSet<u64>;

fn ends(mut file: &File, length: u64) -> io::Result<u64> {
    let (span, mut bytes) = (length.min(4096), Vec::new());
    for start in [0, length - span] {
        file.seek(SeekFrom::Start(start))?;
        file.take(span).read_to_end(&mut bytes)?;
    }
    Ok(fingerprint(&bytes))
}

impl Index {
    /// Whether the history has done nothing but grow since.
    fn fits(&self, file: &File) -> io::Result<bool> {
        let about = file.metadata()?;
        let is_untouched = about.len() > self.next.byte || about.modified().ok() == self.modified;
        Ok(is_untouched && ends(file, self.next.byte)? == self.ends)
    }

    fn count(&mut self, line: &Line, byte: Option<u64>, ids: &mut Ids) {
        if ids.insert(fingerprint(&line.id)) {
            self.statistics.add(line, byte);
        }
    }

    fn count_text(&mut self, path: &Path, place: Place, text: &[u8], ids: &mut Ids) {
        match read_line(path, place, text) {
            Ok(line) => line.iter().for_each(|line| self.count(line, Some(place.byte), ids)),
            Err(_) => {
                self.unreadable.extend((self.unreadable.len() < MOST_FAULTS).then_some(place))
            }
        }
    }
}

impl Home {
    /// Counts each line once, with those that a crash left in a save.
    pub fn statistics(&self) -> (Statistics, Vec<Fault>) {
        // Saves are read first: a line leaves a save only after it has reached the history.
        let (saves, mut faults) = self.saves();
        let unlogged = Vec::from_iter(saves.into_iter().flat_map(|save| save.unlogged));
        let counted = self.history_path().ok().map(|path| {
            self.count_history(&path, !unlogged.is_empty(), &mut faults)
                .map_err(Fault::reading(&path))
        });
        let counted = counted.and_then(|counted| counted.map_err(|fault| faults.push(fault)).ok());
        let (mut index, mut ids) = counted.unwrap_or_default();
        unlogged.iter().for_each(|line| index.count(line, None, &mut ids));
        self.read_marks(&mut index.statistics);
        (index.statistics, faults)
    }

    /// The ids are left empty unless there are new lines, or they are asked for.
    fn count_history(
        &self,
        path: &Path,
        needs_ids: bool,
        faults: &mut Vec<Fault>,
    ) -> io::Result<(Index, Ids)> {
        let Some(file) = open_history(path)? else { return Ok(Default::default()) };
        let length = file.metadata()?.len();
        let with_ids = |index: Index| match needs_ids || length > index.next.byte {
            true => self
                .cached(IDS)
                .filter(|&(ends, _)| index.ends == ends)
                .map(|(_, ids): (u64, _)| (index, ids)),
            false => Some((index, Ids::new())),
        };
        let known = self.cached::<Index>(INDEX).filter(|index| index.fits(&file).unwrap_or(false));
        let (mut index, mut ids) = known.and_then(with_ids).unwrap_or_default();

        let (first, mut unended) = (index.next, None);
        for read in text_from(&file, first)? {
            let (place, text) = read?;
            if text.ends_with(b"\n") {
                index.count_text(path, place, &text, &mut ids);
                index.next = place.after(&text);
            } else {
                // It may yet be finished, so it stays out of what is cached.
                unended = Some((place, text));
            }
        }
        if index.next != first {
            (index.ends, index.modified) =
                (ends(&file, index.next.byte)?, file.metadata()?.modified().ok());
            self.cache(IDS, || (index.ends, &ids));
            self.cache(INDEX, || &index);
        }
        unended.inspect(|(place, text)| index.count_text(path, *place, text, &mut ids));
        for &place in &index.unreadable {
            let text = text_from(&file, place)?.next().transpose()?;
            faults.extend(text.and_then(|(place, text)| read_line(path, place, &text).err()));
        }
        Ok((index, ids))
    }
}

//! A file of JSON lines that only grows, such as `history.jsonl`. Writers take a lock for the length of one write; readers take none.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::files::{if_present, is_locked, lock};
use super::format::Versioned;
use super::{BadLine, FORMAT_VERSION, Fault, is_of_later_format};
use crate::input::{Limited, decode, read_limited};

/// In bytes; a real deal needs under 3,000.
const LONGEST_LINE: usize = 1 << 20;
const BUFFER: usize = 1 << 16;

/// Where a line starts, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub byte: u64,
    pub line: usize,
}

/// What the file system knows of a file's last change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    length: u64,
    modified: SystemTime,
    /// Unlike the other, no copy or backup can set it back.
    changed: SystemTime,
}

impl Stamp {
    fn of(path: &Path) -> io::Result<Self> {
        let about = path.metadata()?;
        let modified = about.modified()?;
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            SystemTime::UNIX_EPOCH
                + Duration::new(about.ctime().unsigned_abs(), about.ctime_nsec() as u32)
        };
        #[cfg(not(unix))]
        let changed = modified;
        Ok(Self { length: about.len(), modified, changed })
    }

    /// Whether any further change would show. The coarsest file systems count in two seconds.
    pub fn is_settled(&self) -> bool {
        self.changed.elapsed().is_ok_and(|age| age > Duration::from_secs(2))
    }
}

/// The history as far as it went when it was opened.
pub struct HistoryFile {
    path: PathBuf,
    file: File,
    pub stamp: Stamp,
}

pub struct RawLine {
    pub place: Place,
    pub next: Place,
    /// Without its line break it may yet be finished.
    pub is_ended: bool,
    pub text: Limited,
}

impl HistoryFile {
    /// `None` where there is nothing to read.
    pub fn open(path: &Path) -> io::Result<Option<Self>> {
        let Some(stamp) = if_present(Stamp::of(path))?.filter(|it| it.length > 0) else {
            return Ok(None);
        };
        Ok(Some(Self { path: path.into(), file: File::open(path)?, stamp }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn has_changed(&self) -> bool {
        Stamp::of(&self.path).ok().as_ref() != Some(&self.stamp)
    }

    /// Whether half a line at its end is a writer's work in progress, and not what a crash left.
    pub fn is_being_written(&self) -> bool {
        is_locked(&self.path) || self.has_changed()
    }

    fn reader(&self, bytes: Range<u64>) -> io::Result<impl BufRead> {
        let mut file = &self.file;
        file.seek(SeekFrom::Start(bytes.start))?;
        Ok(BufReader::with_capacity(BUFFER, file.take(bytes.end.saturating_sub(bytes.start))))
    }

    pub fn hash(&self, bytes: Range<u64>, hasher: &mut Xxh3Default) -> io::Result<()> {
        let mut reader = self.reader(bytes)?;
        while let chunk @ [_, ..] = reader.fill_buf()? {
            hasher.update(chunk);
            let length = chunk.len();
            reader.consume(length);
        }
        Ok(())
    }

    pub fn lines(&self, mut next: Place) -> io::Result<impl Iterator<Item = io::Result<RawLine>>> {
        let end = self.stamp.length;
        let mut reader = self.reader(next.byte..end)?;
        let mut read = move || {
            let Some(text) = read_limited(&mut reader, LONGEST_LINE)? else { return Ok(None) };
            let place = next;
            next.line += 1;
            next.byte += match &text {
                Limited::Whole(text) => text.len(),
                Limited::Cut => LONGEST_LINE + reader.skip_until(b'\n')?,
            } as u64;
            let is_ended = match &text {
                Limited::Whole(text) => text.ends_with(b"\n"),
                Limited::Cut => next.byte < end,
            };
            Ok(Some(RawLine { place, next, is_ended, text }))
        };
        Ok(std::iter::from_fn(move || read().transpose()))
    }

    /// `None` for an empty line.
    pub fn parse<T: DeserializeOwned + Versioned>(
        &self,
        raw: &RawLine,
    ) -> Result<Option<T>, Fault> {
        let fault =
            |cause| Fault::History { path: self.path.clone(), line: raw.place.line + 1, cause };
        let Limited::Whole(bytes) = &raw.text else { return Err(fault(BadLine::TooLong)) };
        // UTF-16 cannot be read a line at a time, nor appended to.
        if bytes.contains(&0) {
            return Err(fault(BadLine::NotText));
        }
        let text = decode(bytes);
        let json = text.trim_ascii();
        match serde_json::from_str::<T>(json) {
            Ok(line) if line.version() <= FORMAT_VERSION => Ok(Some(line)),
            Err(_) if json.is_empty() => Ok(None),
            Err(cause) if !is_of_later_format(json) => Err(fault(BadLine::Json(cause))),
            _ => Err(fault(BadLine::LaterFormat)),
        }
    }

    pub fn line_at<T: DeserializeOwned + Versioned>(
        &self,
        place: Place,
    ) -> io::Result<Result<Option<T>, Fault>> {
        Ok(self.lines(place)?.next().transpose()?.map_or(Ok(None), |raw| self.parse(&raw)))
    }
}

/// Adds all of the lines or none. It waits so long for another writer.
pub fn append(path: &Path, lines: &[impl Serialize], wait: Duration) -> io::Result<()> {
    let mut text = Vec::new();
    for line in lines {
        serde_json::to_writer(&mut text, line)?;
        text.push(b'\n');
    }

    let lock = lock(path, wait)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let length = file.metadata()?.len();
    if length > 0 {
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        // A crash may have left half a line, which must not swallow the next.
        if last != *b"\n" {
            text.insert(0, b'\n');
        }
    }
    if let Err(error) = file.write_all(&text) {
        // A full disk must not leave half a line. Windows cuts no file by a handle that appends.
        let _ = File::options().write(true).open(path).and_then(|file| file.set_len(length));
        return Err(error);
    }
    drop(lock);
    file.sync_all()
}

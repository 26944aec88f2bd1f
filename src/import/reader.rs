//! A file of hands, read one at a time.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use super::hand::{Hand, Imported, Skip};
use super::{header, phh, site};
use crate::input::{Limited, decode, decoding, read_limited};

/// In bytes. A million hands take about half of it.
pub const LARGEST_FILE: u64 = 2 << 30;
pub const LONGEST_LINE: usize = 64 << 10;
/// Also how far into a file its first hand must begin.
const LONGEST_HAND: usize = 256 << 10;

/// Why a file, or the rest of it, is not read.
#[derive(Debug)]
pub enum BadFile {
    Unreadable(io::Error),
    TooLarge,
    LongLine,
    OtherSite(&'static str),
    Archive,
    NoHands,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Site,
    Phh,
}

/// Makes a line feed of each carriage return. Neither format minds the empty lines.
struct LineFeeds<R>(R);

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(bytes)?;
        bytes[..count].iter_mut().filter(|it| **it == b'\r').for_each(|it| *it = b'\n');
        Ok(count)
    }
}

/// After a [`BadFile`] it gives nothing more.
pub struct Hands<'a> {
    input: Box<dyn BufRead + 'a>,
    player: Option<&'a str>,
    /// `None` until a line has shown it.
    format: Option<Format>,
    /// Of the hand that is being read.
    text: String,
    is_done: bool,
}

impl<'a> Hands<'a> {
    /// `player` names the hero.
    pub fn new(input: impl Read + 'a, player: Option<&'a str>) -> Self {
        let input = Box::new(BufReader::with_capacity(1 << 16, LineFeeds(decoding(input))));
        Self { input, player, format: None, text: String::new(), is_done: false }
    }

    /// Takes a line, and gives the text of any hand that it ends.
    fn add(&mut self, line: &str) -> Result<Option<String>, BadFile> {
        let line = line.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let start = header::find(line).filter(|_| self.format != Some(Format::Phh));
        let mut ended = None;
        match (self.format, start) {
            (known, Some(start)) => {
                self.text.push_str(line[..start].trim_end_matches('\u{feff}'));
                let before = mem::replace(&mut self.text, line[start..].into());
                ended = known.map(|_| before);
                self.format = Some(Format::Site);
            }
            (None | Some(Format::Phh), _) if phh::is_heading(line) => {
                let before = mem::take(&mut self.text);
                ended = self.format.map(|_| before);
            }
            (None, _) if let Some(site) = header::other_site(line) => {
                return Err(BadFile::OtherSite(site));
            }
            (None, _) if self.text.is_empty() && line.starts_with("PK\u{3}\u{4}") => {
                return Err(BadFile::Archive);
            }
            (None, _) if self.text.len() > LONGEST_HAND => return Err(BadFile::NoHands),
            _ if self.text.len() > LONGEST_HAND => return Ok(None),
            _ => {
                self.format = self.format.or(phh::is_field(line).then_some(Format::Phh));
                self.text.push_str(line);
            }
        }
        self.text.push('\n');
        Ok(ended)
    }

    /// `None` at the end of the file.
    fn next_text(&mut self) -> Result<Option<String>, BadFile> {
        while !self.is_done {
            match read_limited(&mut self.input, LONGEST_LINE).map_err(BadFile::Unreadable)? {
                Some(Limited::Whole(line)) => {
                    if let Some(ended) = self.add(&decode(&line).replace('\u{a0}', " "))? {
                        return Ok(Some(ended));
                    }
                }
                Some(Limited::Cut) => return Err(BadFile::LongLine),
                None => {
                    self.is_done = true;
                    return self
                        .format
                        .map(|_| Some(mem::take(&mut self.text)))
                        .ok_or(BadFile::NoHands);
                }
            }
        }
        Ok(None)
    }
}

impl Iterator for Hands<'_> {
    type Item = Result<Result<Imported, Skip>, BadFile>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.next_text().inspect_err(|_| self.is_done = true).transpose()?;
        Some(text.map(|text| {
            let hand = match self.format {
                _ if text.len() > LONGEST_HAND => Err(Skip::Unreadable),
                Some(Format::Phh) => phh::read(&text, self.player),
                _ => site::read(&text, self.player),
            };
            hand.and_then(Hand::into_record)
        }))
    }
}

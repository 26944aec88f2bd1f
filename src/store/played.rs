//! What was really played: the lines of the history and those on their way to it, each once, by date.

use std::collections::HashSet;
use std::io;

use memchr::memmem::Finder;

use super::cache::cache_key;
use super::grades::ReviewKey;
use super::history::{Entry, Line, Outcome};
use super::history_file::{HistoryFile, Place};
use super::{Fault, Home};
use crate::games::GameId;
use crate::games::holdem::{MOST_SEATS, Position};
use crate::input::Limited;

/// More lines that cannot be read than anybody would want named.
pub(super) const MOST_NAMED: usize = 20;

/// A line without its cards and moves, which are most of its size and count for nothing.
pub struct Logged {
    pub line: Line,
    /// Of all that the line says. Only a line with the same is a repeat.
    pub(super) content: u64,
    /// Of a deal that can be reviewed.
    pub review: Option<ReviewKey>,
    /// In a deal of Hold'em.
    pub position: Option<Position>,
    /// Where it starts, if it has got to the history.
    pub byte: Option<u64>,
}

fn position(line: &Line) -> Option<Position> {
    let Entry::Deal(deal) = &line.entry else { return None };
    let seats = deal.points.len();
    let button = deal.record.deal["button"].as_u64()?.try_into().ok()?;
    let is_sound =
        line.game == GameId::Holdem && seats <= MOST_SEATS && deal.seat.max(button) < seats;
    is_sound.then(|| Position::of(deal.seat, button, seats))
}

impl Logged {
    pub fn new(mut line: Line, byte: Option<u64>) -> Self {
        let position = position(&line);
        let (entry, review) = match &mut line.entry {
            Entry::Deal(deal) => {
                let review = ReviewKey::of(&deal.record, deal.seat);
                deal.record.deal.take();
                deal.record.moves = Vec::new();
                (cache_key(&(&deal, review)), (!deal.forfeited).then_some(review))
            }
            other => (cache_key(&serde_json::json!(other)), None),
        };
        let content = cache_key(&(
            &line.id,
            line.date,
            line.game,
            &line.levels,
            line.assisted,
            &line.people,
            entry,
        ));
        Self { line, content, review, position, byte }
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Entry::Match(end) = &self.line.entry { Some(end.outcome) } else { None }
    }
}

/// Oldest first, and in the order given within one second.
///
/// Two machines may each have played on from one save. Their lines then share ids, and all count, but
/// that a match is abandoned only once, and not at all if it was finished.
pub(super) fn in_order(mut lines: Vec<Logged>) -> Vec<Logged> {
    lines.sort_by_key(|it| it.line.date);
    let is_finish =
        |it: &&Logged| it.outcome().is_some_and(|outcome| outcome != Outcome::Abandoned);
    let mut ended =
        HashSet::<_>::from_iter(lines.iter().filter(is_finish).map(|it| it.line.id.clone()));
    let mut seen = HashSet::new();
    lines.retain(|it| {
        seen.insert(it.content)
            && (it.outcome() != Some(Outcome::Abandoned) || ended.insert(it.line.id.clone()))
    });
    lines
}

/// A stretch of the history.
#[derive(Default)]
pub(super) struct Stretch {
    pub lines: Vec<Logged>,
    /// The first of the lines that cannot be read, and the number of all.
    pub bad: Vec<Place>,
    pub bad_count: usize,
    pub end: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    LastLineBreak,
    End,
}

impl Stretch {
    pub fn read(history: &HistoryFile, from: Place, until: Until) -> io::Result<Self> {
        let mut stretch = Self { end: from, ..Self::default() };
        for raw in history.lines(from)? {
            let raw = raw?;
            if !raw.is_ended && until == Until::LastLineBreak {
                break;
            }
            match history.parse(&raw) {
                Ok(line) => {
                    stretch.lines.extend(line.map(|it| Logged::new(it, Some(raw.place.byte))))
                }
                Err(_) if !raw.is_ended && history.is_being_written() => {}
                Err(_) => {
                    stretch.bad_count += 1;
                    stretch.bad.extend((stretch.bad.len() < MOST_NAMED).then_some(raw.place));
                }
            }
            stretch.end = raw.next;
        }
        Ok(stretch)
    }

    pub fn with(mut self, unlogged: &[Line]) -> Self {
        self.lines.extend(unlogged.iter().map(|line| Logged::new(line.clone(), None)));
        self
    }
}

impl Home {
    /// Lines that may not be in the history yet. Read them before it: a line leaves the outbox and
    /// its save only once it is there.
    pub(super) fn unlogged(&self) -> (Vec<Line>, Vec<Fault>) {
        let waiting = self.outbox.lines();
        let (saves, faults) = self.saves();
        (saves.into_iter().flat_map(|save| save.unlogged).chain(waiting).collect(), faults)
    }

    pub(super) fn history(&self) -> Result<Option<HistoryFile>, Fault> {
        let Ok(path) = self.history_path() else { return Ok(None) };
        HistoryFile::open(&path).map_err(Fault::reading(&path))
    }

    /// All that can be read. The statistics name what cannot.
    pub fn played(&self) -> Vec<Logged> {
        let unlogged = self.unlogged().0;
        let read = |history| Stretch::read(&history, Place::default(), Until::End).ok();
        in_order(
            self.history().ok().flatten().and_then(read).unwrap_or_default().with(&unlogged).lines,
        )
    }

    /// Whole lines, of which only those with this text are sure to be there: the others are not parsed.
    pub fn lines_with(&self, text: &str) -> Vec<Line> {
        let unlogged = self.unlogged().0;
        let finder = Finder::new(text);
        let search = |history: HistoryFile| {
            let lines = history.lines(Place::default()).ok()?.map_while(Result::ok);
            let hits = lines
                .filter(|raw| matches!(&raw.text, Limited::Whole(it) if finder.find(it).is_some()));
            Some(Vec::from_iter(hits.filter_map(|raw| history.parse(&raw).ok()?)))
        };
        let mut found = self.history().ok().flatten().and_then(search).unwrap_or_default();
        found.extend(unlogged);
        found
    }

    /// The whole line of a deal. `byte` is where it was last seen to start.
    pub fn deal_line(&self, id: &str, review: ReviewKey, byte: Option<u64>) -> Option<Line> {
        let is_wanted = |line: &Line| {
            line.id == id
                && matches!(&line.entry, Entry::Deal(it) if ReviewKey::of(&it.record, it.seat) == review)
        };
        let in_place =
            || self.history().ok()??.line_at(Place { byte: byte?, line: 0 }).ok()?.ok()?;
        in_place().filter(is_wanted).or_else(|| self.lines_with(id).into_iter().find(is_wanted))
    }
}

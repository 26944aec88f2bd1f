//! How long things stay on the table.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::store::Pace;
use crate::tui::boards::{Beat, Board, OnScreen};
use crate::tui::screens::Env;

pub struct Showing<G: OnScreen> {
    /// What the last move brought about, shown until the instant.
    lingering: Option<(Vec<G::Event>, Instant)>,
    /// What it brought about besides, to be shown part by part.
    coming: VecDeque<Vec<G::Event>>,
    /// Whether the person is next, with a choice to make.
    is_awaited: bool,
    /// Whether the rest of this deal goes by without pauses.
    pub is_skipping: bool,
}

impl<G: OnScreen> Default for Showing<G> {
    fn default() -> Self {
        Self { lingering: None, coming: VecDeque::new(), is_awaited: false, is_skipping: false }
    }
}

impl<G: OnScreen> Showing<G> {
    /// Drops all that was to be shown, for a pause and then these events.
    pub fn begin(&mut self, beat: Beat, events: &[G::Event], is_awaited: bool, env: &Env) {
        (self.is_awaited, self.coming) = (is_awaited, VecDeque::new());
        self.linger(Vec::new(), beat, env);
        self.coming = parts::<G>(events).map(<[_]>::to_vec).collect();
        self.advance(env);
    }

    fn linger(&mut self, events: Vec<G::Event>, beat: Beat, env: &Env) {
        // A plain move needs no pause when the player is next: it stays on the table while they think.
        let stays = self.is_awaited && self.coming.is_empty() && beat == Beat::Move;
        let length = pause(beat, env.general.pace).filter(|_| !stays && !self.is_skipping);
        self.lingering = length.map(|length| (events, env.now + length));
    }

    /// Goes on to the next part that needs a pause, once this one has had its time.
    pub fn advance(&mut self, env: &Env) {
        self.lingering.take_if(|(_, until)| *until <= env.now);
        while self.lingering.is_none()
            && let Some(events) = self.coming.pop_front()
        {
            let beat = events.iter().map(G::Board::beat).max().unwrap_or(Beat::None);
            self.linger(events, beat, env);
        }
    }

    pub fn cut_short(&mut self) {
        self.lingering = None;
    }

    /// The end of the pause, if there is one.
    pub fn deadline(&self) -> Option<Instant> {
        self.lingering.as_ref().map(|(_, until)| *until)
    }

    pub fn lingering(&self) -> &[G::Event] {
        self.lingering.as_ref().map_or(&[], |(events, _)| events)
    }

    /// How many events are still to be shown.
    pub fn held_back(&self) -> usize {
        self.coming.iter().map(Vec::len).sum()
    }
}

/// The events of a move, in the parts that are shown one after the other.
pub fn parts<G: OnScreen>(events: &[G::Event]) -> impl Iterator<Item = &[G::Event]> {
    events.chunk_by(|a, b| !G::Board::pauses_between(a, b))
}

/// The next bot thinks during the pause, not after it.
fn pause(beat: Beat, pace: Pace) -> Option<Duration> {
    let milliseconds = match beat {
        Beat::None => return None,
        Beat::Move => 500,
        Beat::Result => 1000,
        Beat::Reading => 2000,
        Beat::Fanfare => 3000,
    };
    pace.scaled(Duration::from_millis(milliseconds))
}

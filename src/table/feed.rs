//! One person's events, let out part by part at their own pace.

use std::collections::VecDeque;
use std::time::Instant;

use super::pacing::{Beat, Paced};
use crate::store::Pace;

pub struct Feed<G: Paced> {
    /// The part that is in sight, until the instant.
    lingering: Option<(Vec<G::Event>, Instant)>,
    coming: VecDeque<Vec<G::Event>>,
    /// Whether the person is next, with a choice to make.
    pub is_awaited: bool,
    /// Whether the rest of this deal goes by without pauses.
    pub is_skipping: bool,
}

impl<G: Paced> Default for Feed<G> {
    fn default() -> Self {
        Self { lingering: None, coming: VecDeque::new(), is_awaited: false, is_skipping: false }
    }
}

impl<G: Paced> Feed<G> {
    pub fn queue(&mut self, events: &[G::Event]) {
        self.coming.extend(G::parts(events).map(<[_]>::to_vec));
    }

    /// Keeps these events in sight for a beat.
    pub fn linger(&mut self, events: Vec<G::Event>, beat: Beat, pace: Pace, now: Instant) {
        // A plain move needs no pause when the player is next: it stays on the table while they think.
        let stays = self.is_awaited && self.coming.is_empty() && beat == Beat::Move;
        let length = beat.pause(pace).filter(|_| !stays && !self.is_skipping);
        self.lingering = length.map(|length| (events, now + length));
    }

    /// Goes on to the next part that needs a pause, once this one has had its time. Gives what came into sight.
    pub fn advance(&mut self, pace: Pace, now: Instant) -> Vec<G::Event> {
        self.lingering.take_if(|(_, until)| *until <= now);
        let mut shown = Vec::new();
        while self.lingering.is_none()
            && let Some(events) = self.coming.pop_front()
        {
            shown.extend(events.iter().cloned());
            let beat = events.iter().map(G::beat).max().unwrap_or(Beat::None);
            self.linger(events, beat, pace, now);
        }
        shown
    }

    /// Ends the pause, and gives all that was still to come.
    pub fn drain(&mut self) -> Vec<G::Event> {
        self.lingering = None;
        self.coming.drain(..).flatten().collect()
    }

    pub fn cut_short(&mut self) {
        self.lingering = None;
    }

    pub fn pause_ends(&self) -> Option<Instant> {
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

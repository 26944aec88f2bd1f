//! One seat's end of the table: all that a front end holds.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::host::Host;
use super::pacing::Paced;
use super::protocol::{Command, News, Observation};

/// The table closes, and lets go of its save, when its last handle is dropped.
pub struct Handle<G: Paced> {
    host: Arc<Mutex<Host<G>>>,
    who: usize,
    observation: Observation<G>,
}

impl<G: Paced> Handle<G> {
    /// One for each person, in the order of their players.
    pub(super) fn all(host: Host<G>) -> Vec<Self> {
        let observations = Vec::from_iter((0..host.people()).map(|who| host.observe(who)));
        let host = Arc::new(Mutex::new(host));
        let handle = |(who, observation)| Self { host: host.clone(), who, observation };
        observations.into_iter().enumerate().map(handle).collect()
    }

    /// The host never thinks or writes a file under this lock; only a rematch reads one, and the end of
    /// the daily deals may wait for their pars.
    fn host(&self) -> MutexGuard<'_, Host<G>> {
        self.host.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What comes of it is there to [`receive`](Self::receive) at once, unless the coach must think.
    pub fn send(&self, command: Command<G>, now: Instant) {
        self.host().obey(self.who, command, now);
    }

    /// Lets the table move on. Call it when woken, and when a pause ends.
    pub fn advance(&self, now: Instant) {
        self.host().advance(self.who, now);
    }

    /// Takes in the next update, and gives its news.
    pub fn receive(&mut self) -> Option<Vec<News<G>>> {
        let update = self.host().take_update(self.who)?;
        self.observation = update.observation;
        Some(update.news)
    }

    /// As of the last update that was received.
    pub fn observation(&self) -> &Observation<G> {
        &self.observation
    }
}

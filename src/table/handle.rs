//! One seat's end of the table: all that a front end holds.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::host::Host;
use super::pacing::Paced;
use super::person::FrontEnd;
use super::protocol::{Command, News, Observation};

/// The table closes, and lets go of its save, when its owner's handle is dropped.
pub struct Handle<G: Paced> {
    host: Arc<Mutex<Host<G>>>,
    who: usize,
    visit: u64,
    observation: Observation<G>,
}

/// The host never thinks or writes a file under this lock; only a rematch reads one, the end of the
/// daily deals may wait for their pars, and a shared table for its last save.
pub(super) fn locked<G: Paced>(host: &Mutex<Host<G>>) -> MutexGuard<'_, Host<G>> {
    host.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<G: Paced> Handle<G> {
    /// One for each person, in the order of their players.
    pub(super) fn all(host: Host<G>) -> Vec<Self> {
        let observations = Vec::from_iter((0..host.people()).map(|who| host.observe(who)));
        let host = Arc::new(Mutex::new(host));
        let handle = |(who, observation)| Self { host: host.clone(), who, visit: 0, observation };
        observations.into_iter().enumerate().map(handle).collect()
    }

    /// At a shared table. Any earlier handle of the seat goes dead.
    pub(super) fn admitted(
        host: &Arc<Mutex<Host<G>>>,
        who: usize,
        front_end: FrontEnd,
        now: Instant,
    ) -> Self {
        let mut table = locked(host);
        table.admit(who, front_end, now);
        Self {
            host: host.clone(),
            who,
            visit: table.visit_of(who),
            observation: table.observe(who),
        }
    }

    fn host(&self) -> Option<MutexGuard<'_, Host<G>>> {
        Some(locked(&self.host)).filter(|host| host.visit_of(self.who) == self.visit)
    }

    /// What comes of it is there to [`receive`](Self::receive) at once, unless the coach must think.
    pub fn send(&self, command: Command<G>, now: Instant) {
        if let Some(mut host) = self.host() {
            host.obey(self.who, command, now);
        }
    }

    /// Lets the table move on. Call it when woken, and when a pause ends.
    pub fn advance(&self, now: Instant) {
        if let Some(mut host) = self.host() {
            host.advance(Some(self.who), now);
        }
    }

    /// Takes in the next update, and gives its news.
    pub fn receive(&mut self) -> Option<Vec<News<G>>> {
        let update = self.host()?.take_update(self.who)?;
        self.observation = update.observation;
        Some(update.news)
    }

    /// As of the last update that was received.
    pub fn observation(&self) -> &Observation<G> {
        &self.observation
    }
}

impl<G: Paced> Drop for Handle<G> {
    fn drop(&mut self) {
        if let Some(mut host) = self.host() {
            host.see_off(self.who, Instant::now());
        }
    }
}

//! What keeps a shared table going while everybody looks at something else.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Mutex, Weak};
use std::thread;
use std::time::Instant;

use super::handle::locked;
use super::host::Host;
use super::pacing::Paced;

/// It sleeps until it is woken or something is due, and ends with the host.
pub fn start<G: Paced>(host: Weak<Mutex<Host<G>>>, woken: Receiver<()>) {
    thread::spawn(move || {
        while let Some(deadline) = host.upgrade().map(|host| tick(&host)) {
            let wait = match deadline {
                Some(due) => woken.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => woken.recv().map_err(RecvTimeoutError::from),
            };
            if wait == Err(RecvTimeoutError::Disconnected) {
                return;
            }
        }
    });
}

fn tick<G: Paced>(host: &Mutex<Host<G>>) -> Option<Instant> {
    let mut host = locked(host);
    host.advance(None, Instant::now());
    host.deadline()
}

//! Appending lines that belong to no save to the history, in order and off the drawing thread.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::history::Line;
use super::{Fault, Home, Wake};

pub struct Journal {
    home: Home,
    wake: Wake,
    /// It gives back the lines that it could not write, for the next to try again.
    writer: Option<JoinHandle<Vec<Line>>>,
    unwritten: Vec<Line>,
    faults: (Sender<Fault>, Receiver<Fault>),
}

impl Journal {
    pub fn new(home: &Home, wake: Wake) -> Self {
        Self { home: home.clone(), wake, writer: None, unwritten: Vec::new(), faults: channel() }
    }

    pub fn append(&mut self, line: Line) {
        let (earlier, mut lines) = (self.writer.take(), std::mem::take(&mut self.unwritten));
        let (home, wake, faults) = (self.home.clone(), self.wake.clone(), self.faults.0.clone());
        self.writer = Some(thread::spawn(move || {
            lines.extend(earlier.and_then(|writer| writer.join().ok()).unwrap_or_default());
            let has_warned = !lines.is_empty();
            lines.push(line);
            match home.append_history(&lines) {
                Ok(()) => lines.clear(),
                Err(fault) if !has_warned => faults.send(fault).map_or((), |()| wake()),
                Err(_) => {}
            }
            lines
        }));
    }

    /// Waits until all that was appended is written.
    pub fn flush(&mut self) {
        self.unwritten.extend(self.writer.take().and_then(|it| it.join().ok()).unwrap_or_default());
    }

    /// What has gone wrong since the last call.
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.faults.1.try_iter()
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.flush();
    }
}

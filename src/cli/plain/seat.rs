//! A seat in line mode, which has no pauses and waits for the table.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use crate::store::{General, Pace};
use crate::table::{Command, FrontEnd, Handle, News, Observation, Paced, Preferences, ToMove};

pub struct LineSeat<G: Paced> {
    handle: Handle<G>,
    woken: Receiver<()>,
    unread: VecDeque<News<G>>,
}

/// What to open a table with, and what [`LineSeat::new`] then needs.
pub fn front_end(general: &General) -> (FrontEnd, Receiver<()>) {
    let (wake, woken) = channel();
    let preferences = Preferences { pace: Pace::Instant, ..general.into() };
    (FrontEnd { preferences, wake: Arc::new(move || _ = wake.send(())) }, woken)
}

impl<G: Paced> LineSeat<G> {
    pub fn new(handle: Handle<G>, woken: Receiver<()>) -> Self {
        Self { handle, woken, unread: VecDeque::new() }
    }

    pub fn seen(&self) -> &Observation<G> {
        self.handle.observation()
    }

    pub fn send(&self, command: Command<G>) {
        self.handle.send(command, Instant::now());
    }

    /// Until the table, or whatever shares its front end's `wake`, has something.
    pub fn wait(&self) {
        let _ = self.woken.recv();
    }

    /// Waits for it. `None` once the table waits for the player; at a shared table, once there is no more.
    pub fn next_news(&mut self) -> Option<News<G>> {
        loop {
            if let Some(news) = self.unread.pop_front() {
                return Some(news);
            }
            self.handle.advance(Instant::now());
            match self.handle.receive() {
                Some(news) => self.unread = news.into(),
                None if self.is_players_turn() || self.seen().scoreboard.company.is_some() => {
                    return None;
                }
                None => self.woken.recv().ok()?,
            }
        }
    }

    fn is_players_turn(&self) -> bool {
        !self.seen().is_coach_thinking
            && matches!(self.seen().to_move, ToMove::You | ToMove::Nobody)
    }
}

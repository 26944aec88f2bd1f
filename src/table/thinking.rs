//! Questions for the bots, and a thread to answer them on.

use std::hash::{Hash, Hasher};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use crate::cards::derive_seed;
use crate::games::{Analysis, Bots, Level, Stop, Thought};
use crate::store::Wake;

pub enum Question<G: Bots> {
    Move { view: G::View, level: Level, character: usize, seed: u64 },
    Advice { view: G::View },
}

impl<G: Bots> Question<G> {
    pub fn put(self, wake: Wake) -> Thinker<Analysis<G>> {
        Thinker::start(move |stop| self.answer(stop), wake)
    }

    pub fn answer(&self, stop: Stop) -> Analysis<G> {
        match self {
            Self::Move { view, level, character, seed } => {
                G::decide(view, *level, &Thought { seed: *seed, character: *character, stop })
            }
            Self::Advice { view } => {
                // Seeded by the view, so that one position always gets the same advice.
                let mut seed = ViewHasher(0);
                view.hash(&mut seed);
                G::analyse(view, None, &Thought { stop, ..Thought::seeded(seed.finish()) })
            }
        }
    }
}

/// The standard hasher may change from one release of Rust to the next.
struct ViewHasher(u64);

impl Hasher for ViewHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| derive_seed(hash, byte.into()));
    }

    fn write_usize(&mut self, value: usize) {
        self.write(&(value as u64).to_le_bytes());
    }
}

/// Work being done on another thread. Dropping it stops the work.
pub struct Thinker<T> {
    stop: Stop,
    answer: Receiver<T>,
}

impl<T: Send + 'static> Thinker<T> {
    pub fn start(work: impl FnOnce(Stop) -> T + Send + 'static, wake: Wake) -> Self {
        let (reply, answer) = channel();
        let thinker = Self { stop: Stop::default(), answer };
        let stop = thinker.stop.clone();
        thread::spawn(move || {
            if reply.send(work(stop)).is_ok() {
                wake();
            }
        });
        thinker
    }

    pub fn answer(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }
}

impl<T> Drop for Thinker<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

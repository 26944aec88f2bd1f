//! Questions for the bots, and a thread to answer them on.

use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::bots::{Analysis, Bots, Level, SearchContext, Stop};
use crate::coach;
use crate::store::Wake;

/// Keys are answered while a bot thinks, and a pause hides its time. With every core busy, a frame
/// waits milliseconds for its turn, whatever the threads' priorities.
static ALL_CORES_BUT_ONE: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = rayon::current_num_threads().max(2) - 1;
    ThreadPoolBuilder::new().num_threads(cores).build().ok()
});

pub enum Question<G: Bots> {
    Move { view: G::View, level: Level, character: usize, seed: u64 },
    Advice { view: G::View },
}

impl<G: Bots> Question<G> {
    pub fn put(self, wake: Wake) -> Job<Analysis<G>> {
        let work = move |stop| match (&self, &*ALL_CORES_BUT_ONE) {
            (Self::Move { .. }, Some(cores)) => cores.install(|| self.answer(stop)),
            _ => self.answer(stop),
        };
        Job::start(work, wake)
    }

    pub fn answer(&self, stop: Stop) -> Analysis<G> {
        match self {
            Self::Move { view, level, character, seed } => {
                G::decide(view, *level, &SearchContext { seed: *seed, character: *character, stop })
            }
            Self::Advice { view } => coach::advise(view, stop),
        }
    }
}

/// Work being done on another thread. Dropping it stops the work.
pub struct Job<T> {
    stop: Stop,
    answer: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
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

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

//! Work on another thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use crate::bots::Stop;
use crate::wake::Wake;

/// Dropping it stops the work.
pub struct Job<T> {
    stop: Stop,
    answer: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(Stop) -> T + Send + 'static, wake: Wake) -> Self {
        let (reply, answer) = channel();
        let job = Self { stop: Stop::default(), answer };
        let stop = job.stop.clone();
        thread::spawn(move || {
            if reply.send(work(stop)).is_ok() {
                wake();
            }
        });
        job
    }

    /// On one core only, so that the bots at the table are not kept waiting. It wakes nobody.
    pub fn aside(work: impl FnOnce(Stop) -> T + Send + 'static) -> Self {
        let on_one_core = |stop| match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
            Ok(core) => core.install(|| work(stop)),
            Err(_) => work(stop),
        };
        Self::start(on_one_core, Arc::new(|| ()))
    }

    pub fn wait(self) -> Option<T> {
        self.answer.recv().ok()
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

//! Work on another thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use crate::background::{Wake, on_one_core};
use crate::bots::Stop;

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

    /// On one core only. It wakes nobody.
    pub fn aside(work: impl FnOnce(Stop) -> T + Send + 'static) -> Self {
        Self::start(|stop| on_one_core(|| work(stop)), Arc::new(|| ()))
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

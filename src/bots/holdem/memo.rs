//! The latest solves. Each move of a deal needs those before it again, and so does every other seat.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::bots::Stop;

/// It saves time and changes no result: a key holds all that its value depends on.
pub struct Memo<K, V> {
    latest: Mutex<VecDeque<(K, Arc<V>)>>,
    room: usize,
}

impl<K: PartialEq, V> Memo<K, V> {
    pub const fn new(room: usize) -> Self {
        Self { latest: Mutex::new(VecDeque::new()), room }
    }

    /// Work that was cut short is not kept.
    pub fn get(&self, key: K, stop: &Stop, make: impl FnOnce(&K) -> V) -> Arc<V> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = {
            let mut latest = latest();
            latest.iter().position(|it| it.0 == key).and_then(|at| latest.remove(at)).map(|found| {
                let value = found.1.clone();
                latest.push_front(found);
                value
            })
        };
        known.unwrap_or_else(|| {
            let value = Arc::new(make(&key));
            if !stop.is_raised() {
                let mut latest = latest();
                latest.truncate(self.room - 1);
                latest.push_front((key, value.clone()));
            }
            value
        })
    }
}

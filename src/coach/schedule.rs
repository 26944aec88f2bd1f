//! When a missed exercise comes back.

use serde::{Deserialize, Serialize};

/// How many other exercises come in between, after the first miss, the second and so on.
const INTERVALS: [u64; 4] = [3, 8, 20, 50];

/// Time is counted in exercises, so that a month away piles nothing up.
#[derive(Serialize, Deserialize)]
pub struct Schedule<K> {
    done: u64,
    waiting: Vec<Missed<K>>,
}

#[derive(Serialize, Deserialize)]
struct Missed<K> {
    key: K,
    misses: usize,
    due: u64,
}

impl<K> Default for Schedule<K> {
    fn default() -> Self {
        Self { done: 0, waiting: Vec::new() }
    }
}

impl<K: PartialEq> Schedule<K> {
    /// Takes note of every exercise, missed or not.
    pub fn note(&mut self, key: K, is_solved: bool) {
        self.note_in_place_of(None, key, is_solved);
    }

    /// One that stands in for a missed exercise settles that, or takes over its misses.
    pub fn note_in_place_of(&mut self, original: Option<K>, key: K, is_solved: bool) {
        self.done += 1;
        let is_settled = |it: &mut Missed<K>| it.key == key || Some(&it.key) == original.as_ref();
        let earlier =
            self.waiting.extract_if(.., is_settled).map(|it| it.misses).max().unwrap_or(0);
        if !is_solved {
            let due = self.done + INTERVALS[earlier.min(INTERVALS.len() - 1)];
            self.waiting.push(Missed { key, misses: earlier + 1, due });
        }
    }

    /// Of those that are wanted, the one that has been due for longest.
    pub fn due(&self, is_wanted: impl Fn(&K) -> bool) -> Option<&K> {
        let due = self.waiting.iter().filter(|it| it.due <= self.done && is_wanted(&it.key));
        due.min_by_key(|missed| missed.due).map(|missed| &missed.key)
    }

    /// The same, but it need not be due yet.
    pub fn soonest(&self, is_wanted: impl Fn(&K) -> bool) -> Option<&K> {
        let wanted = self.waiting.iter().filter(|it| is_wanted(&it.key));
        wanted.min_by_key(|missed| missed.due).map(|missed| &missed.key)
    }

    pub fn holds(&self, key: &K) -> bool {
        self.waiting.iter().any(|missed| missed.key == *key)
    }

    pub fn unsolved(&self) -> usize {
        self.waiting.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_comes_back_after_growing_intervals_until_it_is_solved() {
        let mut schedule = Schedule::default();
        let mut wait_after = |is_solved| {
            schedule.note("missed", is_solved);
            (0..100).find(|_| {
                let is_due = schedule.due(|_| true).is_some();
                schedule.note("other", true);
                is_due
            })
        };
        let waits = [false, false, false, false, false, true].map(&mut wait_after);
        assert_eq!(waits, [Some(3), Some(8), Some(20), Some(50), Some(50), None]);
    }
}

//! Whole reviews of the latest deals, as the cache keeps them.

use std::fs;

use serde::{Deserialize, Serialize};

use super::Home;
use super::cache::cache_key;
use crate::bots::Bots;
use crate::coach::Judgement;
use crate::games::{Record, Seat};

const REVIEWS: usize = 300;

/// Stands for a record and a seat, which are all that a review depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ReviewKey(u64);

impl ReviewKey {
    pub fn of(record: &Record, seat: Seat) -> Self {
        Self(cache_key(&(record, seat)))
    }

    fn file_name(self) -> String {
        format!("reviews/{:016x}.bin", self.0)
    }
}

impl Home {
    pub fn review<G: Bots>(&self, key: ReviewKey) -> Option<Vec<Judgement<G>>> {
        self.cached(&key.file_name())
    }

    pub fn store_review<G: Bots>(&self, key: ReviewKey, review: &[Judgement<G>]) {
        self.cache(&key.file_name(), || review);
        let files = self.cache_path("reviews").and_then(|folder| fs::read_dir(folder).ok());
        let dated =
            |file: fs::DirEntry| Some((file.metadata().ok()?.modified().ok()?, file.path()));
        let mut files = Vec::from_iter(files.into_iter().flatten().flatten().filter_map(dated));
        files.sort();
        files.iter().rev().skip(REVIEWS).for_each(|(_, path)| drop(fs::remove_file(path)));
    }
}

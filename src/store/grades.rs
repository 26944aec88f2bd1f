//! The coach's work, as the cache keeps it: whole reviews of the latest deals, and the marks of many more.

use std::collections::{HashMap, HashSet};
use std::fs;

use serde::{Deserialize, Serialize};

use super::Home;
use super::cache::cache_key;
use crate::bots::Bots;
use crate::coach::{Judgement, Mark};
use crate::games::{GameId, Record, Seat};

const REVIEWS: usize = 300;
/// How many marks of deals that no longer count are left lying before they are cleared.
const SPARE_MARKS: usize = 250;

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

type Marks = HashMap<ReviewKey, Vec<Mark>>;

fn marks_name(game: GameId) -> String {
    format!("marks-{}.bin", game.key())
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

    /// The marks of a game's deals. Once many are of other deals than those that count, they are cleared.
    pub(super) fn marks(&self, game: GameId, counted: &HashSet<ReviewKey>) -> Marks {
        let marks = self.all_marks(game);
        if marks.keys().filter(|key| !counted.contains(key)).count() > SPARE_MARKS {
            self.change_marks(game, |all| all.retain(|key, _| counted.contains(key)));
        }
        marks
    }

    pub fn store_marks(&self, game: GameId, key: ReviewKey, marks: Vec<Mark>) {
        self.change_marks(game, |all| drop(all.insert(key, marks)));
    }

    fn all_marks(&self, game: GameId) -> Marks {
        self.cached(&marks_name(game)).unwrap_or_default()
    }

    fn change_marks(&self, game: GameId, change: impl FnOnce(&mut Marks)) {
        self.cache(&marks_name(game), || {
            let mut all = self.all_marks(game);
            change(&mut all);
            all
        });
    }
}

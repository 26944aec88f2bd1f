//! The coach's work, as the cache keeps it: whole reviews of the latest deals, and the marks of many more.

use std::collections::BTreeMap;
use std::fs;

use super::Home;
use super::statistics::{PAST, Statistics};
use crate::cards::fingerprint;
use crate::coach::{Judgement, Mark};
use crate::games::{Bots, GameId, Record, Seat};

const REVIEWS: usize = 300;

/// By the id of the deal, with the second at which it was played.
type Marks = BTreeMap<String, (i64, Vec<Mark>)>;

fn review_name(record: &Record, seat: Seat) -> String {
    format!("reviews/{:016x}.bin", fingerprint(&(serde_json::json!(record).to_string(), seat)))
}

fn marks_name(game: GameId) -> String {
    format!("marks-{}.bin", game.key())
}

impl Home {
    pub fn review<G: Bots>(&self, record: &Record, seat: Seat) -> Option<Vec<Judgement<G>>> {
        self.cached(&review_name(record, seat))
    }

    pub fn store_review<G: Bots>(&self, record: &Record, seat: Seat, review: &[Judgement<G>]) {
        self.cache(&review_name(record, seat), || review);
        let files = self.cache_path("reviews").and_then(|folder| fs::read_dir(folder).ok());
        let dated =
            |file: fs::DirEntry| Some((file.metadata().ok()?.modified().ok()?, file.path()));
        let mut files = Vec::from_iter(files.into_iter().flatten().flatten().filter_map(dated));
        files.sort();
        files.iter().rev().skip(REVIEWS).for_each(|(_, path)| drop(fs::remove_file(path)));
    }

    /// Gives each past deal the marks that it has by now.
    pub fn read_marks(&self, statistics: &mut Statistics) {
        for (&game, figures) in statistics.games.iter_mut().filter(|it| !it.1.past.is_empty()) {
            let mut marks = self.marks(game);
            figures
                .past
                .iter_mut()
                .for_each(|past| past.marks = marks.remove(&past.id).map(|it| it.1));
        }
    }

    fn marks(&self, game: GameId) -> Marks {
        self.cached(&marks_name(game)).unwrap_or_default()
    }

    pub fn store_marks(&self, game: GameId, id: &str, second: i64, marks: Vec<Mark>) {
        self.cache(&marks_name(game), || {
            let mut all = self.marks(game);
            all.insert(id.into(), (second, marks));
            // With room to spare, since the order of the history need not be that of its dates.
            let oldest =
                all.iter().min_by_key(|(_, (second, _))| *second).map(|(id, _)| id.clone());
            oldest.filter(|_| all.len() > PAST + PAST / 4).inspect(|id| drop(all.remove(id)));
            all
        });
    }
}

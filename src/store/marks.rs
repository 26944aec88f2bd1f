//! The marks of many deals, as the cache keeps them.

use std::collections::{HashMap, HashSet, VecDeque};

use super::statistics::Past;
use super::{Home, ReviewKey};
use crate::coach::Mark;
use crate::games::GameId;

/// How many marks of deals that no longer count are left lying before they are cleared.
const SPARE_MARKS: usize = 250;

type Marks = HashMap<ReviewKey, Vec<Mark>>;

/// Deals whose marks are kept together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Played(GameId),
    Imported,
}

fn marks_name(shelf: Shelf) -> String {
    format!("marks-{}.bin", if let Shelf::Played(game) = shelf { game.key() } else { "imported" })
}

impl Home {
    /// Gives each deal the marks that it has by now. Once many on the shelf are of other deals, they are cleared.
    pub fn give_marks(&self, shelf: Shelf, deals: &mut VecDeque<Past>) {
        let counted = HashSet::<_>::from_iter(deals.iter().map(|past| past.review));
        let marks = self.all_marks(shelf);
        if marks.keys().filter(|key| !counted.contains(key)).count() > SPARE_MARKS {
            self.change_marks(shelf, |all| all.retain(|key, _| counted.contains(key)));
        }
        deals.iter_mut().for_each(|past| past.marks = marks.get(&past.review).cloned());
    }

    pub fn store_marks(&self, shelf: Shelf, key: ReviewKey, marks: Vec<Mark>) {
        self.change_marks(shelf, |all| drop(all.insert(key, marks)));
    }

    fn all_marks(&self, shelf: Shelf) -> Marks {
        self.cached(&marks_name(shelf)).unwrap_or_default()
    }

    fn change_marks(&self, shelf: Shelf, change: impl FnOnce(&mut Marks)) {
        self.cache(&marks_name(shelf), || {
            let mut all = self.all_marks(shelf);
            change(&mut all);
            all
        });
    }
}

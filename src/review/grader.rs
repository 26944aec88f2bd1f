//! Grading deals in the background, for the statistics and for practice.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use super::{Replay, ReviewSource};
use crate::background::{Wake, on_one_core};
use crate::bots::Stop;
use crate::coach::Mark;
use crate::games::{GameId, with_game};
use crate::store::statistics::{Past, Statistics};
use crate::store::{Home, ReviewKey};

pub struct Graded {
    game: GameId,
    key: ReviewKey,
    marks: Vec<Mark>,
}

impl Graded {
    /// Grades a deal of the player's own. One that cannot be replayed has no marks.
    pub fn of(source: ReviewSource, home: &Home, stop: &Stop) -> Option<Self> {
        let shelf = source.own()?.shelf;
        let game = source.record.game;
        let key = source.key();
        let marks = with_game!(game, G => match Replay::<G>::open(source) {
            Ok(replay) => replay.review(home, stop, |_| {})?.iter().map(|it| it.mark).collect(),
            Err(_) => {
                home.store_marks(shelf, key, Vec::new());
                Vec::new()
            }
        });
        Some(Self { game, key, marks })
    }

    /// Brings statistics that were read before it up to date.
    pub fn add_to(self, statistics: &mut Statistics) {
        if let Some(figures) = statistics.games.get_mut(&self.game) {
            self.add_among(&mut figures.past);
        }
    }

    pub fn add_among(self, deals: &mut VecDeque<Past>) {
        for deal in deals.iter_mut().filter(|deal| deal.review == self.key) {
            deal.marks = Some(self.marks.clone());
        }
    }
}

/// Dropping it stops the work.
pub struct Grader {
    stop: Stop,
    done: Receiver<Graded>,
}

impl Grader {
    pub fn start(
        sources: impl IntoIterator<Item = ReviewSource> + Send + 'static,
        home: &Home,
        wake: Wake,
    ) -> Self {
        let (report, done) = channel();
        let grader = Self { stop: Stop::default(), done };
        let home = home.clone();
        let stop = grader.stop.clone();
        let work = move || {
            for source in sources.into_iter().take_while(|_| !stop.is_raised()) {
                if Graded::of(source, &home, &stop)
                    .is_some_and(|graded| report.send(graded).is_ok())
                {
                    wake();
                }
            }
        };
        thread::spawn(|| on_one_core(work));
        grader
    }

    /// The deals that are still to be graded, newest first.
    pub fn backlog(
        statistics: &Statistics,
        game: Option<GameId>,
        home: &Home,
    ) -> impl Iterator<Item = ReviewSource> + use<> {
        Self::sources(statistics.ungraded(game).cloned().collect(), home)
    }

    pub fn sources(waiting: Vec<Past>, home: &Home) -> impl Iterator<Item = ReviewSource> + use<> {
        let home = home.clone();
        waiting.into_iter().filter_map(move |past| ReviewSource::of_past(&past, &home))
    }

    /// What has been graded since the last call.
    pub fn graded(&self) -> impl Iterator<Item = Graded> {
        self.done.try_iter()
    }
}

impl Drop for Grader {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

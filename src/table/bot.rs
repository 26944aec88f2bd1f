//! A bot in a seat, at a table or in the arena.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::job::Job;
use crate::background::Wake;
use crate::bots::{Analysis, Bots, Level, SearchContext, Stop};
use crate::games::Seat;

/// Keys are answered while a bot thinks, and a pause hides its time. With every core busy, a frame
/// waits milliseconds for its turn, whatever the threads' priorities.
static ALL_CORES_BUT_ONE: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = rayon::current_num_threads().max(2) - 1;
    ThreadPoolBuilder::new().num_threads(cores).build().ok()
});

#[derive(Clone, Copy, Debug)]
pub struct Bot {
    pub level: Level,
    /// See [`SearchContext::character`].
    pub character: usize,
}

/// All that a bot is given to choose a move by.
pub struct BotTurn<G: Bots> {
    pub seat: Seat,
    pub bot: Bot,
    pub view: G::View,
    pub seed: u64,
}

impl<G: Bots> BotTurn<G> {
    pub fn think(&self, stop: Stop) -> Analysis<G> {
        let context = SearchContext {
            character: self.bot.character,
            stop,
            ..SearchContext::seeded(self.seed)
        };
        G::decide(&self.view, self.bot.level, &context)
    }

    pub fn think_aside(self, wake: Wake) -> Job<(Seat, G::Move)> {
        let work = move |stop| {
            let analysis = match &*ALL_CORES_BUT_ONE {
                Some(cores) => cores.install(|| self.think(stop)),
                None => self.think(stop),
            };
            (self.seat, analysis.best().choice)
        };
        Job::start(work, wake)
    }
}

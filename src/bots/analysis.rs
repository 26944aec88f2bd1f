//! What bots and advice make of a view.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{Chart, Concept, Explanation, Level};
use crate::games::unseen::FillIn;
use crate::games::{Game, Points, Seat};

/// A game's players. They get a seat's view and never the deal, so they cannot peek.
///
/// Every function needs a view whose seat is to move.
pub trait Bots: FillIn {
    /// The greatest loss, in utility, of each grade from *best* to *mistake*.
    const GRADE_BOUNDS: [f32; 4];
    /// The names of its kinds of decision, by which statistics show what to work on.
    const TOPICS: &[&str];
    /// The names of the shares that [`Estimate::outcomes`] holds.
    const OUTCOMES: &[&str];

    /// The fewest that make a rating.
    const DEALS_TO_RATE: usize = 10;

    /// In a game of ranges: those that [`Bots::analyse`] goes by.
    const CHART: Option<Charter<Self>> = None;

    type Concept: Concept;
    /// What the coach makes of the hidden cards, in a game that has no chart of them.
    type Beliefs: Send;

    /// The moves that a level considers; it plays the first.
    fn decide(view: &Self::View, level: Level, context: &SearchContext) -> Analysis<Self>;

    /// The best that the game can do, with at least the work that `expert` gets.
    /// A legal move that is `asked` about is rated too, beside the best, and never changes which that is.
    fn analyse(
        view: &Self::View,
        asked: Option<Self::Move>,
        context: &SearchContext,
    ) -> Analysis<Self>;

    /// A place in [`Bots::TOPICS`].
    fn topic(view: &Self::View) -> u8;

    fn beliefs(view: &Self::View, context: &SearchContext) -> Self::Beliefs;

    /// Where utilities are not points already.
    fn points_a_utility(_view: &Self::View) -> f32 {
        1.0
    }

    /// How a finished deal came out for a seat, counted as [`Estimate::points`] is.
    fn outcome(&self, seat: Seat) -> f32 {
        let points = self.points().unwrap_or_default();
        let own = points[seat] as f64;
        let all = (points.iter().sum::<Points>()) as f64;
        Self::AIM.gain(own - (all - own) / (points.len() - 1) as f64) as f32
    }
}

pub type Charter<G> = fn(&<G as Game>::View, &Stop) -> Chart<G>;

pub const MOST_OUTCOMES: usize = 4;

/// Thinking is counted in work, so a seed gives the same move on any machine.
#[derive(Clone, Debug)]
pub struct SearchContext {
    pub seed: u64,
    /// Which of a level's players is thinking, in a game where they differ in style. 0 has none.
    pub character: usize,
    pub depth: Depth,
    pub stop: Stop,
}

impl SearchContext {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, character: 0, depth: Depth::Usual, stop: Stop::default() }
    }
}

/// How long advice is searched for. Only the tools that hunt for blunders and puzzles change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Glance,
    Usual,
    Long,
}

/// Raised when nobody wants the answer any more.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Clone, Debug)]
pub struct Rated<G: Bots> {
    pub choice: G::Move,
    /// What ranks the moves; more is better.
    pub utility: f32,
    /// `None` where no search was made.
    pub estimate: Option<Estimate>,
    /// Against the best move. Only [`Bots::analyse`] fills it.
    pub explanation: Explanation<G::Concept>,
}

/// What the rollouts found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// The seat's expected lead over the other seats' mean in this deal; more is better. Where
    /// seats settle in pairs, its expected points against each opponent; with blinds,
    /// its expected winnings in big blinds.
    pub points: f32,
    /// Half the width of the 95% interval of the difference to the first move.
    pub margin: f32,
    /// The same for the utility.
    pub utility_margin: f32,
    /// From 0 to 1, for each of [`Bots::OUTCOMES`].
    pub outcomes: [f32; MOST_OUTCOMES],
    /// Whether a mixed strategy makes this move a good part of the time.
    pub is_in_mix: bool,
    /// How often, in percent, it makes exactly this move.
    pub chance: u8,
}

/// Moves from best to worst; never empty.
#[derive(Clone, Debug)]
pub struct Analysis<G: Bots>(Vec<Rated<G>>);

impl<G: Bots> Analysis<G> {
    /// Of equal moves the earlier comes first, and a move that is rated twice keeps its better rating.
    pub fn new(rated: impl IntoIterator<Item = Rated<G>>) -> Self {
        let mut all: Vec<_> = rated.into_iter().collect();
        all.sort_by(|a, b| b.utility.total_cmp(&a.utility));
        let mut distinct: Vec<Rated<G>> = Vec::new();
        for rated in all {
            if distinct.iter().all(|better| better.choice != rated.choice) {
                distinct.push(rated);
            }
        }
        assert!(!distinct.is_empty(), "the seat to move always has a move");
        Self(distinct)
    }

    /// Ranks moves by a score, with no rollouts.
    pub fn by_score(scored: impl IntoIterator<Item = (G::Move, f32)>) -> Self {
        Self::new(scored.into_iter().map(|(choice, utility)| Rated {
            choice,
            utility,
            estimate: None,
            explanation: Explanation::default(),
        }))
    }

    pub fn best(&self) -> &Rated<G> {
        &self.0[0]
    }

    pub fn moves(&self) -> &[Rated<G>] {
        &self.0
    }
}

/// An estimate as JSON gives it: to four decimals, which is more than any is good for.
pub fn rounded(estimate: f32) -> f64 {
    (f64::from(estimate) * 1e4).round() / 1e4
}

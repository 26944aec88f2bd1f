//! The bots of Hold'em. `easy` and `medium` go by `heuristic`. `hard`, `expert` and the coach make a
//! `reading` of the betting, and take their strategy from `preflop` or `postflop`.

mod advice;
mod cfr;
mod chart;
#[cfg(test)]
mod concept_tests;
pub mod concepts;
mod heuristic;
mod lanes;
pub mod measure;
mod memo;
pub(super) mod multiway;
pub(super) mod postflop;
pub(super) mod preflop;
mod range;
mod rating;
mod reading;
mod sizing;
mod spot;
pub(super) mod strategy;
#[cfg(test)]
mod tests;

pub use advice::book_moves;
pub use concepts::{Concept, break_even, contenders};
pub use rating::{flush_outs, outs};

use super::{Analysis, Bots, Charter, Level, SearchContext};
use crate::cards::seeded_rng;
use crate::games::holdem::{Holdem, MOST_SEATS, Move, Street, View};
use crate::games::{Game, Seat};
use crate::names::choices;
use rating::BoardRanking;
use spot::Spot;

/// By character: how many times as many starting hands it plays as `easy` or `medium` does.
const LOOSENESS: [f32; MOST_SEATS] = [1.0, 0.75, 1.35, 0.88, 1.6, 1.15, 0.8, 1.25, 0.95];

/// In big blinds: how much `hard` and `expert` misjudge a starting hand for each unit of looseness.
const TILT: f32 = 0.15;

choices! {
    pub enum Topic { #[default] Preflop = "preflop", Betting = "betting", Calling = "calling" }
}

impl Bots for Holdem {
    /// In big blinds.
    const GRADE_BOUNDS: [f32; 4] = [0.05, 0.25, 1.0, 5.0];
    const TOPICS: &[&str] = Topic::KEYS;
    const OUTCOMES: &[&str] = &["mix", "all_fold", "equity", "range"];

    const DEALS_TO_RATE: usize = 60;
    const CHART: Option<Charter<Self>> = Some(chart::chart);

    type Concept = Concept;
    type Beliefs = ();

    fn decide(view: &View, level: Level, context: &SearchContext) -> Analysis<Self> {
        let spot = Spot::new(&view.public, view.seat);
        let looseness =
            if spot.is_cheap() { LOOSENESS[context.character % MOST_SEATS] } else { 1.0 };
        let tilt = TILT * (looseness - 1.0);
        let heuristic = match level {
            Level::Easy => heuristic::beginner,
            Level::Medium => heuristic::tight,
            Level::Hard => return advice::decide(view, advice::HARD, tilt, context),
            Level::Expert => return advice::decide(view, advice::EXPERT, tilt, context),
        };
        let rating = BoardRanking::of(view.board_cards()).rate(view.hand()).flattered(looseness);
        let made = spot.make(heuristic(&spot, rating).draw(&mut seeded_rng(context.seed)));
        Analysis::by_score([(made, 0.0)])
    }

    fn analyse(view: &View, asked: Option<Move>, context: &SearchContext) -> Analysis<Self> {
        advice::advise(view, asked, advice::coach(context.depth), &context.stop)
    }

    fn topic(view: &View) -> u8 {
        let topic = match view.public.owed(view.seat) {
            _ if view.public.street == Street::Preflop => Topic::Preflop,
            0 => Topic::Betting,
            _ => Topic::Calling,
        };
        topic as u8
    }

    fn beliefs(_: &View, _: &SearchContext) {}

    fn outcome(&self, seat: Seat) -> f32 {
        let view = self.view(seat);
        view.points(seat) as f32 / view.public.big_blind as f32
    }
}

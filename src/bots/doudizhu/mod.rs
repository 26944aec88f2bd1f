//! The bots of Dou Dizhu. `easy` and `medium` go by `heuristic`. `hard` and `expert` share one `search`
//! on the `network_` models, which `hard` runs briefly and without reading the play.

mod beliefs;
pub(super) mod bidding;
mod coaching;
#[cfg(test)]
mod concept_tests;
pub mod concepts;
pub(super) mod determinizer;
mod endgame;
pub(super) mod heuristic;
pub(super) mod info_set;
pub(super) mod network_belief;
pub(super) mod network_bidding;
pub(super) mod network_policy;
pub mod partition;
pub mod planning;
mod search;
pub(super) mod shape;
mod sure_win;
#[cfg(test)]
mod tests;
pub(super) mod world;

pub use beliefs::Beliefs;
pub use concepts::Concept;

use self::search::DoudizhuSearch;
use self::sure_win::{SureWin, sure_wins};
use super::search::{advise, decide};
use super::{Analysis, Bots, Level, SearchContext};
use crate::games::doudizhu::{Doudizhu, Move, View};
use crate::games::{Game, Seat};
use crate::names::choices;

choices! {
    pub enum Topic { #[default] Bidding = "bidding", Leading = "leading", Following = "following" }
}

impl Bots for Doudizhu {
    /// From a certain win to a certain loss is 2.
    const GRADE_BOUNDS: [f32; 4] = [0.02, 0.06, 0.16, 0.4];
    const TOPICS: &[&str] = Topic::KEYS;
    const OUTCOMES: &[&str] = &["win", "doubled"];

    type Concept = Concept;
    type Beliefs = Beliefs;

    fn decide(view: &View, level: Level, context: &SearchContext) -> Analysis<Self> {
        let public = &view.public;
        let hand = view.hand();
        let scores = match level {
            Level::Easy if !public.is_playing() => vec![(bidding::beginner(public, hand), 0.0)],
            Level::Medium if !public.is_playing() => vec![(bidding::casual(public, hand), 0.0)],
            Level::Easy => heuristic::beginner(public, hand),
            Level::Medium if let Some(&SureWin { play, .. }) = sure_wins(view).first() => {
                vec![(Move::Play(play.cards), 0.0)]
            }
            Level::Medium => heuristic::casual(public, hand),
            Level::Hard => return decide(&DoudizhuSearch::for_hard(view), search::HARD, context),
            Level::Expert => {
                return decide(&DoudizhuSearch::for_expert(view), search::EXPERT, context);
            }
        };
        Analysis::by_score(scores)
    }

    fn analyse(view: &View, asked: Option<Move>, context: &SearchContext) -> Analysis<Self> {
        advise(&DoudizhuSearch::for_expert(view), asked, search::ADVICE, context)
    }

    fn topic(view: &View) -> u8 {
        let topic = match view.public.to_beat() {
            _ if !view.public.is_playing() => Topic::Bidding,
            None => Topic::Leading,
            Some(_) => Topic::Following,
        };
        topic as u8
    }

    fn beliefs(view: &View, context: &SearchContext) -> Beliefs {
        Beliefs::of(view, context)
    }

    fn points_a_utility(view: &View) -> f32 {
        search::points_a_utility(view)
    }

    fn outcome(&self, seat: Seat) -> f32 {
        self.view(seat).public.points()[seat] as f32
    }
}

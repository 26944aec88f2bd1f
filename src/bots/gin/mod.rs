//! The bots of Gin Rummy. `easy` and `medium` go by `heuristic`. `hard` and `expert` share one `search`
//! on the `network_` models, which `hard` runs briefly and with only a rough idea of the other hand.

mod beliefs;
mod coaching;
#[cfg(test)]
mod concept_tests;
pub mod concepts;
mod determinizer;
pub(super) mod heuristic;
pub(super) mod info_set;
pub(super) mod network_belief;
pub(super) mod network_policy;
mod prospects;
mod search;
#[cfg(test)]
mod tests;
mod utility;
pub(super) mod world;

pub use beliefs::Beliefs;
pub use concepts::Concept;

use self::heuristic::Heuristic;
use self::search::GinSearch;
use super::search::{advise, decide};
use super::{Analysis, Bots, Level, SearchContext};
use crate::games::gin::{Gin, Move, Phase, View};
use crate::names::choices;

choices! {
    pub enum Topic { #[default] Drawing = "drawing", Discarding = "discarding", Knocking = "knocking" }
}

impl Bots for Gin {
    const GRADE_BOUNDS: [f32; 4] = [0.15, 0.5, 1.5, 4.0];
    const TOPICS: &[&str] = Topic::KEYS;
    const OUTCOMES: &[&str] = &["win", "gin", "undercut"];

    type Concept = Concept;
    type Beliefs = Beliefs;

    fn decide(view: &View, level: Level, context: &SearchContext) -> Analysis<Self> {
        let by_heuristic =
            |heuristic: Heuristic| Analysis::by_score(heuristic.scores(&view.public, view.hand));
        match level {
            Level::Easy => by_heuristic(Heuristic::BEGINNER),
            Level::Medium => by_heuristic(Heuristic::CASUAL),
            Level::Hard => decide(&GinSearch::for_hard(view), search::HARD, context),
            Level::Expert => decide(&GinSearch::for_expert(view), search::EXPERT, context),
        }
    }

    fn analyse(view: &View, asked: Option<Move>, context: &SearchContext) -> Analysis<Self> {
        advise(&GinSearch::for_coach(view), asked, search::ADVICE, context)
    }

    fn topic(view: &View) -> u8 {
        let topic = match view.public.phase {
            _ if view.hand.iter().any(|card| view.allows(Move::Knock(card))) => Topic::Knocking,
            Phase::Discard { .. } => Topic::Discarding,
            _ => Topic::Drawing,
        };
        topic as u8
    }

    fn beliefs(view: &View, context: &SearchContext) -> Beliefs {
        Beliefs::of(view, context)
    }
}

//! The bots of Hearts. `easy` and `medium` go by `heuristic`. `hard` and `expert` share the
//! `network_` models and one `search`, which `hard` runs only where it matters most.

mod beliefs;
mod coaching;
#[cfg(test)]
mod concept_tests;
pub mod concepts;
pub(super) mod determinizer;
pub(super) mod facts;
pub(super) mod forecast;
pub(super) mod heuristic;
mod leader_hunt;
mod moon_defence;
pub(super) mod network_belief;
pub(super) mod network_policy;
pub(super) mod observations;
mod priors;
mod search;
#[cfg(test)]
mod tests;
mod utility;
pub(super) mod world;

pub use beliefs::Beliefs;
pub use concepts::Concept;

use self::search::HeartsSearch;
use super::search::{advise, decide};
use super::{Analysis, Bots, Level, SearchContext};
use crate::games::hearts::{Hearts, Move, View};
use crate::names::choices;

choices! {
    pub enum Topic { #[default] Passing = "passing", Leading = "leading", Following = "following", Shedding = "shedding" }
}

impl Bots for Hearts {
    const GRADE_BOUNDS: [f32; 4] = [0.1, 0.4, 1.2, 3.5];
    const TOPICS: &[&str] = Topic::KEYS;
    const OUTCOMES: &[&str] = &["queen", "moon", "own_moon", "clean"];

    type Concept = Concept;
    type Beliefs = Beliefs;

    fn decide(view: &View, level: Level, context: &SearchContext) -> Analysis<Self> {
        let scores = match level {
            Level::Easy => heuristic::beginner(view),
            Level::Medium => heuristic::casual(view),
            Level::Hard if view.is_passing() => heuristic::casual(view),
            Level::Hard => match HeartsSearch::new(view) {
                search if search.is_critical() => return decide(&search, search::HARD, context),
                _ => priors::priors(view, world::Goal::Duck, 1),
            },
            Level::Expert => {
                return decide(&HeartsSearch::new(view), search::EXPERT, context);
            }
        };
        Analysis::by_score(scores)
    }

    fn analyse(view: &View, asked: Option<Move>, context: &SearchContext) -> Analysis<Self> {
        let effort = if view.is_passing() { search::PASS_ADVICE } else { search::ADVICE };
        advise(&HeartsSearch::new(view), asked, effort, context)
    }

    fn topic(view: &View) -> u8 {
        let topic = match view.public.trick.top() {
            _ if view.is_passing() => Topic::Passing,
            None => Topic::Leading,
            Some(top) if view.hand.in_suit(top.suit()).is_empty() => Topic::Shedding,
            Some(_) => Topic::Following,
        };
        topic as u8
    }

    fn beliefs(view: &View, context: &SearchContext) -> Beliefs {
        Beliefs::of(view, context)
    }
}

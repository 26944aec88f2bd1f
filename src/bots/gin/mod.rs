//! The bots of Gin Rummy. `easy` and `medium` go by `heuristic`. `hard` and `expert` share one `search`
//! on the `network_` models, which `hard` runs briefly and with only a rough idea of the other hand.

mod determinizer;
pub(super) mod heuristic;
pub(super) mod info_set;
pub(super) mod network_belief;
pub(super) mod network_policy;
mod prospects;
mod reason;
mod search;
#[cfg(test)]
mod tests;
mod utility;
pub(super) mod world;

pub use reason::Reason;

use self::heuristic::Heuristic;
use self::search::GinSearch;
use super::search::{advise, decide};
use super::{Analysis, Bots, Finding, Level, SearchContext};
use crate::games::gin::{Gin, Move, Phase, View};
use crate::names::choices;

choices! {
    pub enum Topic { #[default] Drawing = "drawing", Discarding = "discarding", Knocking = "knocking" }
}

impl Bots for Gin {
    const GRADE_BOUNDS: [f32; 4] = [0.15, 0.5, 1.5, 4.0];
    const TOPICS: &[&str] = Topic::KEYS;
    const FINDINGS: &[Finding] = search::FINDINGS;

    type Reason = Reason;

    fn decide(view: &View, level: Level, context: &SearchContext) -> Analysis<Self> {
        let by_heuristic = |heuristic: Heuristic| {
            Analysis::by_score(heuristic.scores(&view.public, view.hand), |made| {
                Reason::of(view, made)
            })
        };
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

    fn bears_on(reason: &Reason, other: Move) -> bool {
        match *reason {
            Reason::KeepsDraw { costlier: kept, .. }
            | Reason::HoldsBack { dangerous: kept, .. } => other == Move::Discard(kept),
            _ => true,
        }
    }

    fn is_telling(reason: &Reason) -> bool {
        !matches!(reason, Reason::Leaves { .. } | Reason::Knock { .. })
    }
}

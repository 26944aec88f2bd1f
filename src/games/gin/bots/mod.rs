//! Gin Rummy's bots: rules of thumb for `easy` and `medium`, a trained policy and a search for `hard`.

mod policy;
mod reading;
mod reason;
mod search;
mod thumb;
pub mod training;

pub use reason::Reason;

use self::thumb::Habits;
use super::{Gin, Move, Phase, View};
use crate::games::{Analysis, Bots, Finding, Level, Thought, Topic};

impl Bots for Gin {
    const FINDINGS: &[Finding] = search::FINDINGS;

    type Reason = Reason;

    fn decide(view: &View, level: Level, thought: &Thought) -> Analysis<Self> {
        let by_thumb = |habits: Habits| {
            Analysis::by_score(habits.scores(&view.open, view.hand), |made| Reason::of(view, made))
        };
        match level {
            Level::Easy => by_thumb(Habits::BEGINNER),
            Level::Medium => by_thumb(Habits::CASUAL),
            Level::Hard | Level::Expert => search::analyse(view, None, search::HARD, thought),
        }
    }

    fn analyse(view: &View, asked: Option<Move>, thought: &Thought) -> Analysis<Self> {
        search::analyse(view, asked, search::ADVICE, thought)
    }

    fn topic(view: &View) -> Topic {
        match view.open.phase {
            _ if view.hand.iter().any(|card| view.allows(Move::Knock(card))) => Topic::Knocking,
            Phase::Discard { .. } => Topic::Discarding,
            _ => Topic::Drawing,
        }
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

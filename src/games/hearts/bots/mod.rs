//! The bots of Hearts: rules of thumb for `easy` and `medium`, a trained policy and a search for `hard`.

mod policy;
mod reason;
mod search;
mod thumb;
pub mod training;
mod worlds;

pub use reason::Reason;

use super::{Hearts, Move, View};
use crate::games::{Analysis, Bots, Finding, Level, Thought, Topic};

impl Bots for Hearts {
    const FINDINGS: &[Finding] = search::FINDINGS;

    type Reason = Reason;

    fn decide(view: &View, level: Level, thought: &Thought) -> Analysis<Self> {
        let scores = match level {
            Level::Easy => thumb::beginner(view),
            Level::Medium => thumb::casual(view),
            Level::Hard | Level::Expert => {
                return search::analyse(view, None, search::HARD, thought);
            }
        };
        Analysis::by_score(scores, |made| Reason::of(view, made, 0))
    }

    fn analyse(view: &View, asked: Option<Move>, thought: &Thought) -> Analysis<Self> {
        search::analyse(view, asked, search::ADVICE, thought)
    }

    fn topic(view: &View) -> Topic {
        match view.open.trick.top() {
            _ if view.is_passing() => Topic::Passing,
            None => Topic::Leading,
            Some(top) if view.hand.in_suit(top.suit()).is_empty() => Topic::Shedding,
            Some(_) => Topic::Following,
        }
    }

    fn is_telling(reason: &Reason) -> bool {
        !matches!(
            reason,
            Reason::Balance
                | Reason::PassHigh(_)
                | Reason::TakesLead
                | Reason::MustWin
                | Reason::MayBeOvertaken { .. }
        )
    }
}

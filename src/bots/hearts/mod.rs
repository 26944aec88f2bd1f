//! The bots of Hearts. `easy` and `medium` go by `thumb`. `hard` and `expert` share one `search`,
//! and differ in its `mind`: `tables` for `hard`, and `networks` for `expert`.

mod dealer;
mod mind;
mod networks;
mod reason;
mod search;
mod stakes;
mod tables;
#[cfg(test)]
mod tests;
mod thumb;
mod world;

pub use reason::Reason;

pub mod training {
    pub use super::networks::training::{Practice, Reading};
    pub use super::tables::training::Playing;
}

use self::mind::{Expert, Tables};
use super::{Analysis, Bots, Finding, Level, Thought, Topic};
use crate::games::hearts::{Hearts, Move, View};

impl Bots for Hearts {
    const FINDINGS: &[Finding] = search::FINDINGS;

    type Reason = Reason;

    fn decide(view: &View, level: Level, thought: &Thought) -> Analysis<Self> {
        let scores = match level {
            Level::Easy => thumb::beginner(view),
            Level::Medium => thumb::casual(view),
            Level::Hard => return search::decide::<Tables>(view, search::HARD, thought),
            Level::Expert => return search::decide::<Expert>(view, search::EXPERT, thought),
        };
        Analysis::by_score(scores, |made| Reason::of(view, made, 0))
    }

    fn analyse(view: &View, asked: Option<Move>, thought: &Thought) -> Analysis<Self> {
        search::advise(view, asked, thought)
    }

    fn topic(view: &View) -> Topic {
        match view.public.trick.top() {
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

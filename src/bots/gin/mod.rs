//! The bots of Gin Rummy. `easy` and `medium` go by `thumb`. `hard` and `expert` share one `search`,
//! and differ in its `mind`: `tables` for `hard`, and `networks` for `expert`.

mod mind;
mod networks;
mod prospects;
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
    pub use super::networks::training::{Portraying, Practice};
    pub use super::tables::training::{Playing, Reading};
}

use self::mind::{Expert, Tables};
use self::thumb::Habits;
use super::{Analysis, Bots, Finding, Level, Thought, Topic};
use crate::games::gin::{Gin, Move, Phase, View};

impl Bots for Gin {
    const FINDINGS: &[Finding] = search::FINDINGS;

    type Reason = Reason;

    fn decide(view: &View, level: Level, thought: &Thought) -> Analysis<Self> {
        let by_thumb = |habits: Habits| {
            Analysis::by_score(habits.scores(&view.public, view.hand), |made| {
                Reason::of(view, made)
            })
        };
        match level {
            Level::Easy => by_thumb(Habits::BEGINNER),
            Level::Medium => by_thumb(Habits::CASUAL),
            Level::Hard => search::decide::<Tables>(view, search::HARD, thought),
            Level::Expert => search::decide::<Expert>(view, search::EXPERT, thought),
        }
    }

    fn analyse(view: &View, asked: Option<Move>, thought: &Thought) -> Analysis<Self> {
        search::advise(view, asked, thought)
    }

    fn topic(view: &View) -> Topic {
        match view.public.phase {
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

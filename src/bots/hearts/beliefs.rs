//! What the coach makes of the other hands.

use super::search::HeartsSearch;
use crate::bots::SearchContext;
use crate::bots::search::{mean, sample_worlds};
use crate::cards::{CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::{QUEEN, SEATS, View};

/// The rivals, in the order of play. It is empty before the pass, when nothing has been seen.
pub struct Beliefs(pub Vec<Rival>);

pub struct Rival {
    pub seat: Seat,
    /// The chance that it holds her.
    pub queen: f32,
    /// By suit, the chance that it has none.
    pub voids: [f32; 4],
}

impl Beliefs {
    pub(super) fn of(view: &View, context: &SearchContext) -> Self {
        if view.is_passing() {
            return Self(Vec::new());
        }
        let worlds = sample_worlds(&HeartsSearch::new(view), context);
        let rival = |seat: Seat| {
            let chance =
                |is_so: &dyn Fn(CardSet) -> bool| mean(&worlds, |it| is_so(it.hands[seat]).into());
            Rival {
                seat,
                queen: chance(&|hand| hand.contains(QUEEN)),
                voids: Suit::ALL.map(|suit| chance(&|hand| hand.in_suit(suit).is_empty())),
            }
        };
        Self((1..SEATS).map(|step| rival((view.seat + step) % SEATS)).collect())
    }
}

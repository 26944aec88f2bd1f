//! What the coach makes of the other hand.

use super::concepts::melds_with;
use super::search::GinSearch;
use crate::bots::SearchContext;
use crate::bots::search::{mean, sample_worlds};
use crate::cards::{Card, CardSet};
use crate::games::gin::View;
use crate::games::gin::melds::deadwood;

pub struct Beliefs {
    /// Each unseen card, with the chance that the opponent holds it.
    pub holds: Vec<(Card, f32)>,
    /// Each of the seat's own, with the chance that it would meld for the opponent.
    pub wants: Vec<(Card, f32)>,
    /// The opponent's, on average.
    pub deadwood: f32,
}

impl Beliefs {
    pub(super) fn of(view: &View, context: &SearchContext) -> Self {
        let worlds = sample_worlds(&GinSearch::for_coach(view), context);
        let expected = |of: &dyn Fn(CardSet) -> f32| {
            mean(&worlds, |world| of(world.state.hands[1 - view.seat]))
        };
        let chances = |cards: CardSet, is_so: fn(CardSet, Card) -> bool| {
            cards.iter().map(|card| (card, expected(&|hand| is_so(hand, card).into()))).collect()
        };
        Self {
            holds: chances(view.unseen(), CardSet::contains),
            wants: chances(view.hand, melds_with),
            deadwood: expected(&|hand| deadwood(hand).into()),
        }
    }
}

//! What one seat knows.

use serde::Serialize;

use super::melds::{completers, deadwood, deadwood_after_discard};
use super::state::{PublicState, Tells};
use super::{Move, Showdown, Standing};
use crate::cards::{Card, CardSet};
use crate::games::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub seat: Seat,
    pub hand: CardSet,
    /// The card that this seat has just drawn or taken.
    pub newest: Option<Card>,
    pub public: PublicState,
    /// Before this deal.
    pub standing: Standing,
    pub showdown: Option<Showdown>,
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.public.to_move() == Some(self.seat)
    }

    pub fn allows(&self, made: Move) -> bool {
        self.is_my_turn() && self.public.check(self.hand, made).is_ok()
    }

    pub fn unseen(&self) -> CardSet {
        self.public.unseen(self.seat, self.hand)
    }

    pub fn opponent(&self) -> &Tells {
        &self.public.tells[1 - self.seat]
    }

    pub fn deadwood_without(&self, card: Card) -> u8 {
        deadwood(self.hand.without(card))
    }

    /// The unseen cards that would meld with `kept`, each with the deadwood that it would leave.
    pub fn outs(&self, kept: CardSet) -> impl Iterator<Item = (Card, u8)> {
        let cards = completers(kept) & self.unseen();
        cards
            .iter()
            .map(move |card| (card, deadwood_after_discard(kept.with(card), CardSet::EMPTY)))
    }
}

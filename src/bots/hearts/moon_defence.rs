//! How a casual player stops a moon: by taking a cheap trick or giving one to a third seat, and until
//! then by keeping the cards that could.

use crate::cards::{Card, CardSet, Suit};
use crate::games::hearts::{PENALTIES, QUEEN, View, penalty_points};
use crate::games::{Points, Seat};

/// A seat that alone has points is watched from so many on. The queen counts for less than her 13,
/// since she is mostly caught by bad luck.
const SUSPICIOUS: Points = 2;
const QUEEN_COUNTS: Points = 2;
/// From so many on, a trick of hearts is worth taking even at the risk of the queen.
const ALARMING: Points = 4;
/// A card may stop a moon if no more unseen cards than this stand above it.
const HEART_STOPPER: usize = 4;
const PLAIN_STOPPER: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// It is likely to give points to a seat other than the suspect.
    Stops,
    /// It gives up a card that could do so later.
    Wastes,
}

/// Another seat has all the points so far, and enough of them.
pub struct Suspect<'a> {
    view: &'a View,
    seat: Seat,
    is_alarming: bool,
}

impl<'a> Suspect<'a> {
    pub fn of(view: &'a View) -> Option<Self> {
        let public = &view.public;
        let seat = public.sole_taker().filter(|&seat| seat != view.seat)?;
        let table = if public.trick.winner() == seat { public.trick.set() } else { CardSet::EMPTY };
        let taken = public.won[seat] | table;
        let weight = penalty_points(taken.without(QUEEN))
            + QUEEN_COUNTS * Points::from(taken.contains(QUEEN));
        (weight >= SUSPICIOUS).then_some(Self { view, seat, is_alarming: weight >= ALARMING })
    }

    pub fn defence(&self, card: Card) -> Option<Defence> {
        if self.stops(card) {
            Some(Defence::Stops)
        } else {
            self.wastes(card).then_some(Defence::Wastes)
        }
    }

    fn higher(&self, card: Card) -> usize {
        (self.view.unseen() & CardSet::above(card)).len()
    }

    fn stops(&self, card: Card) -> bool {
        let public = &self.view.public;
        let trick = &public.trick;
        let cards = trick.set().with(card);
        let is_behind = trick.behind().any(|seat| seat == self.seat);
        let may_overtake =
            is_behind && !public.is_void(self.seat, trick.top().unwrap_or(card).suit());
        let has_lost = trick.top().is_some() && trick.winner() != self.seat && !may_overtake;
        let beats = trick.top().is_none_or(|top| CardSet::above(top).contains(card));
        if has_lost {
            return !beats && PENALTIES.contains(card) && !trick.set().overlaps(PENALTIES);
        }

        // Taking the queen costs as much as the moon does.
        let is_last = trick.behind().next().is_none();
        let risks_queen = !is_last && self.view.unseen().contains(QUEEN);
        let is_cheap = !cards.contains(QUEEN) && (self.is_alarming || !risks_queen);
        let holds = !may_overtake || self.higher(card) == 0;
        beats && holds && is_cheap && cards.overlaps(PENALTIES)
    }

    /// A stopper is the highest card of a suit, with a lower one to give to each card above it.
    fn wastes(&self, card: Card) -> bool {
        let suit = card.suit();
        let held = self.view.hand.in_suit(suit);
        let Some(top) = held.last().filter(|_| card != QUEEN) else { return false };
        let most = if suit == Suit::Hearts { HEART_STOPPER } else { PLAIN_STOPPER };
        let is_out = self.view.unseen().overlaps(CardSet::below(top));
        let higher = self.higher(top);
        let is_guard = held.len() <= higher + 1;
        is_out && higher <= most && (card == top || is_guard)
    }
}

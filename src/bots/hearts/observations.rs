//! What a seat knows of the other hands: their plays, their voids, and the cards whose place is certain.

use arrayvec::ArrayVec;

use crate::cards::{Card, CardSet};
use crate::games::Seat;
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{HAND, SEATS, View};

/// A card that another seat chose.
pub struct ObservedPlay {
    pub before: PublicState,
    pub card: Card,
}

impl ObservedPlay {
    #[inline(always)]
    pub fn follows(&self) -> bool {
        self.before.trick.top().is_some_and(|top| top.suit() == self.card.suit())
    }
}

/// Hands that are being filled, with nothing that they are known to lack.
#[derive(Clone, Copy)]
pub struct PartialDeal {
    pub hands: [CardSet; SEATS],
    pub room: [usize; SEATS],
    /// Each may go to two seats at least.
    pub left: CardSet,
    pub lacks: [CardSet; SEATS],
}

impl PartialDeal {
    /// The seats that can take a card and leave a way to deal the rest.
    pub fn seats_for(&self, card: Card) -> ArrayVec<Seat, 3> {
        let able =
            (0..SEATS).filter(|&seat| self.room[seat] > 0 && !self.lacks[seat].contains(card));
        let needy =
            able.clone().find(|&seat| self.room[seat] == (self.left - self.lacks[seat]).len());
        able.filter(|&seat| needy.is_none_or(|needy| needy == seat)).collect()
    }

    pub fn give(&mut self, card: Card, seat: Seat) {
        self.hands[seat] = self.hands[seat].with(card);
        self.room[seat] -= 1;
        self.left = self.left.without(card);
    }
}

/// What a seat has seen of the other hands.
pub struct Observations<'a> {
    pub view: &'a View,
    /// By seat: the cards that it has played, and each with its position.
    pub played: [CardSet; SEATS],
    pub choices: [Vec<ObservedPlay>; SEATS],
    /// The cards whose place is certain.
    pub certain: PartialDeal,
}

impl<'a> Observations<'a> {
    pub fn new(view: &'a View) -> Self {
        let first = view.tricks.first().unwrap_or(&view.public.trick);
        let mut public = PublicState::opened_by(view.public.rules, first.leader);
        let (mut played, mut choices) = <([CardSet; SEATS], [Vec<_>; SEATS])>::default();
        for (seat, card) in
            view.tricks.iter().chain([&view.public.trick]).flat_map(|trick| trick.plays())
        {
            played[seat] = played[seat].with(card);
            choices[seat]
                .extend((seat != view.seat).then_some(ObservedPlay { before: public, card }));
            public.apply(card);
        }

        let mut certain = PartialDeal {
            hands: Default::default(),
            room: played.map(|played| HAND - played.len()),
            left: CardSet::DECK - public.played,
            lacks: public.lacks,
        };
        let receiver = view.standing.pass.receiver(view.seat);
        view.hand.iter().for_each(|card| certain.give(card, view.seat));
        (view.passed - public.played).iter().for_each(|card| certain.give(card, receiver));
        for card in certain.left {
            let mut able =
                (0..SEATS).filter(|&seat| seat != view.seat && !public.lacks[seat].contains(card));
            if let (Some(only), None) = (able.next(), able.next()) {
                certain.give(card, only);
            }
        }
        Self { view, played, choices, certain }
    }
}

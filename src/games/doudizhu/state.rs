//! A deal as it is written down, and as it stands with every card in sight.

use serde::{Deserialize, Serialize};

use super::combo::Combo;
use super::hand::Hand;
use super::moves::{Event, Move};
use super::phase::Phase;
use super::public::PublicState;
use super::rules::SEATS;
use super::view::Turn;
use crate::games::Seat;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    pub hands: [String; SEATS],
    pub kitty: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Seat>,
    /// In place of the auction.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub landlord: Option<Seat>,
}

#[derive(Clone, Debug)]
pub struct Doudizhu {
    pub(super) public: PublicState,
    pub(super) hands: [Hand; SEATS],
    pub(super) kitty: Hand,
    pub(super) turns: Vec<Turn>,
}

impl Doudizhu {
    pub(super) fn take_kitty(&mut self, landlord: Seat) -> Event {
        self.hands[landlord] = self.hands[landlord] + self.kitty;
        Event::Kitty { seat: landlord, cards: self.kitty }
    }

    pub(super) fn say(&mut self, made: Move) -> Vec<Event> {
        let seat = self.public.turn;
        let phase = self.public.phase;
        let had_landlord = self.public.landlord().is_some();
        self.public.say(made);
        let mut events = vec![Event::Said { seat, made, phase }];
        events.extend((self.public.phase == Phase::PassedOut).then_some(Event::AllPassed));
        if let Some(seat) = self.public.landlord() {
            events.extend(
                (!had_landlord).then_some(Event::Landlord { seat, stake: self.public.stake }),
            );
            events.extend(self.public.is_playing().then(|| self.take_kitty(seat)));
        }
        events
    }

    pub(super) fn lay(&mut self, combo: Option<Combo>) -> Vec<Event> {
        let seat = self.public.turn;
        self.public.play(combo, &mut self.hands[seat]);
        let Some(combo) = combo else { return vec![Event::Passed { seat }] };
        let news = match self.public.cards[seat] {
            0 => Some(Event::Out { seat, is_landlord: self.is_landlord(seat) }),
            cards @ (1 | 2) => Some(Event::NearlyOut { seat, cards }),
            _ => None,
        };
        let spring = self
            .public
            .has_spring()
            .then_some(Event::Spring { by_landlord: self.is_landlord(seat) });
        [Event::Played { seat, combo }].into_iter().chain(news).chain(spring).collect()
    }

    pub(super) fn is_landlord(&self, seat: Seat) -> bool {
        self.public.landlord() == Some(seat)
    }

    pub(super) fn is_peasant(&self, seat: Seat) -> bool {
        self.public.landlord().is_some_and(|landlord| landlord != seat)
    }

    pub(super) fn has_bombed(&self, seat: Seat) -> bool {
        self.turns.iter().filter(|turn| turn.seat == seat).any(|turn| match turn.made {
            Move::Play(cards) => {
                Combo::read(cards, &self.public.rules).is_some_and(|it| it.kind.is_explosive())
            }
            _ => false,
        })
    }
}

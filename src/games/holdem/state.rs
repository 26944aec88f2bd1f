//! A deal as it is written down, and as it stands with every card in sight.

use serde::{Deserialize, Serialize};

use super::moves::{Community, Event, Move};
use super::odds::Odds;
use super::pots::Award;
use super::public::{Phase, PublicState, Street};
use super::rules::{Chips, MOST_SEATS, Rules};
use crate::cards::{CardSet, Rng, shuffled, write_cards};
use crate::games::{Game, Seat};
use crate::poker::Strength;
use crate::poker::equity::BOARD;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    pub hands: Vec<String>,
    pub board: String,
    pub stacks: Vec<Chips>,
    pub button: Seat,
}

impl Deal {
    pub(super) fn shuffled(stacks: Vec<Chips>, button: Seat, rng: &mut Rng) -> Self {
        let mut pack = shuffled(CardSet::DECK, rng).into_iter();
        let mut next = |count| write_cards(pack.by_ref().take(count));
        Self { board: next(BOARD), hands: stacks.iter().map(|_| next(2)).collect(), stacks, button }
    }
}

#[derive(Clone, Debug)]
pub struct Holdem {
    pub(super) rules: Rules,
    pub(super) stacks: Vec<Chips>,
    pub(super) hands: [CardSet; MOST_SEATS],
    pub(super) board: Community,
    pub(super) moves: Vec<Move>,
    pub(super) public: PublicState,
}

impl Holdem {
    pub(super) fn board_on(&self, street: Street) -> Community {
        self.board.iter().copied().take(street.cards()).collect()
    }

    pub(super) fn strength(&self, seat: Seat) -> Strength {
        Strength::of(self.hands[seat] | self.board[..].into())
    }

    /// From the last bet to the last pot; nothing while the betting goes on.
    pub(super) fn ending(&self) -> Vec<Event> {
        let public = &self.public;
        let mut events = Vec::new();
        if public.phase != Phase::Over {
            return events;
        }
        events.extend(public.uncalled().map(|(seat, chips)| Event::Returned { seat, chips }));
        let strength = |seat| public.is_showdown().then(|| self.strength(seat));
        if public.is_showdown() {
            let live = public.round_to(public.button).filter(|&seat| public.players[seat].is_live);
            let hands = Vec::from_iter(live.map(|seat| (seat, self.hands[seat])));
            events.extend(hands.iter().map(|&(seat, cards)| {
                let strength = strength(seat).filter(|_| public.street == Street::River);
                Event::Shown { seat, cards, strength }
            }));
            for streets in Street::ALL[public.street as usize..].windows(2) {
                events.push(Event::Odds(Odds::new(
                    hands.clone(),
                    self.board_on(streets[0])[..].into(),
                )));
                events.push(Event::Dealt(self.board_on(streets[1])));
            }
        }
        public.award(
            |seat| self.strength(seat),
            |Award { seat, pot, chips, is_shared }| {
                events.push(Event::Won { seat, pot, chips, is_shared, strength: strength(seat) })
            },
        );
        events
    }

    pub(super) fn did_before_flop(&self, seat: Seat, test: fn(Move) -> bool) -> bool {
        let view = self.view(seat);
        let mut early = view.history().take_while(|(public, ..)| public.street == Street::Preflop);
        early.any(|(_, by, made)| by == seat && test(made))
    }

    /// What the seat did about the first raise before the flop, if it could have raised again.
    pub(super) fn answer_to_open(&self, seat: Seat) -> Option<Move> {
        let faces_open = |public: &PublicState| {
            public.street == Street::Preflop
                && public.raise_count() == 1
                && public.raise_span(seat).is_ok()
        };
        self.view(seat)
            .history()
            .find(|(public, by, _)| *by == seat && faces_open(public))
            .map(|(.., made)| made)
    }

    pub(super) fn shows_down(&self, seat: Seat) -> bool {
        self.public.is_showdown() && self.public.players[seat].is_live
    }

    pub(super) fn takes_a_pot(&self, seat: Seat) -> bool {
        let mut takes = false;
        self.public.award(|seat| self.strength(seat), |award| takes |= award.seat == seat);
        takes
    }
}

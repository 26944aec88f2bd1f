//! A deal as it is written down, and as it stands with every card in sight.

use serde::{Deserialize, Serialize};

use super::extras::Extras;
use super::moves::{Community, Event, Move};
use super::odds::Odds;
use super::pots::{Award, Cards};
use super::public::{Phase, PublicState, Street};
use super::rules::{Chips, MOST_SEATS, Rules};
use crate::cards::{Card, CardSet, Rng, read_exactly, shuffled, write_cards};
use crate::games::deal::Pack;
use crate::games::{BadDeal, DealPart, Game, Seat};
use crate::poker::equity::BOARD;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Deal {
    pub hands: Vec<String>,
    pub board: String,
    pub stacks: Vec<Chips>,
    pub button: Seat,
    #[serde(flatten)]
    pub extras: Extras,
    /// All five cards, of which the first may be those of the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_board: Option<String>,
}

pub(super) fn deal_second_board(
    pack: &mut Pack,
    first: &[Card],
    text: &str,
) -> Result<Community, BadDeal> {
    let part = DealPart::Field("second_board");
    let cards = read_exactly(text, BOARD).map_err(|fault| BadDeal::Cards(part, fault))?;
    let shared = cards.iter().zip(first).take_while(|(own, first)| own == first).count();
    cards[shared..].iter().try_for_each(|&card| pack.take(part, card))?;
    Ok(cards.into_iter().collect())
}

impl Deal {
    pub(super) fn shuffled(stacks: Vec<Chips>, button: Seat, rng: &mut Rng) -> Self {
        let mut pack = shuffled(CardSet::DECK, rng).into_iter();
        let mut next = |count| write_cards(pack.by_ref().take(count));
        Self {
            board: next(BOARD),
            hands: stacks.iter().map(|_| next(2)).collect(),
            stacks,
            button,
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug)]
pub struct Holdem {
    pub(super) rules: Rules,
    pub(super) stacks: Vec<Chips>,
    /// Empty where a record has not got it.
    pub(super) hands: [CardSet; MOST_SEATS],
    /// As far as a record has it.
    pub(super) board: Community,
    pub(super) second_board: Community,
    pub(super) extras: Extras,
    pub(super) moves: Vec<Move>,
    pub(super) public: PublicState,
}

impl Holdem {
    pub(super) fn board_on(&self, street: Street) -> Community {
        self.board.iter().copied().take(street.cards()).collect()
    }

    pub(super) fn cards(&self) -> Cards<'_> {
        Cards { hands: &self.hands, boards: [&self.board, &self.second_board] }
    }

    /// From the last bet to the last pot; nothing while the betting goes on.
    pub(super) fn ending(&self) -> Vec<Event> {
        let public = &self.public;
        let mut events = Vec::new();
        if public.phase != Phase::Over {
            return events;
        }
        events.extend(public.uncalled().map(|(seat, chips)| Event::Returned { seat, chips }));
        let strength =
            |seat, run| self.cards().strength(seat, run).filter(|_| public.is_showdown());
        if public.is_showdown() {
            let live = public.round_to(public.button).filter(|&seat| public.players[seat].is_live);
            let hands = Vec::from_iter(live.map(|seat| (seat, self.hands[seat])));
            let shown = || hands.iter().filter(|hand| !hand.1.is_empty());
            events.extend(shown().map(|&(seat, cards)| {
                let strength = strength(seat, 0).filter(|_| public.street == Street::River);
                Event::Shown { seat, cards, strength }
            }));
            for streets in Street::ALL[public.street as usize..].windows(2) {
                let odds = || Odds::new(hands.clone(), self.board_on(streets[0])[..].into());
                events.extend((shown().count() == hands.len()).then(odds).map(Event::Odds));
                events.push(Event::Dealt(self.board_on(streets[1])));
            }
        }
        for run in 0..if public.is_showdown() { self.cards().runs() } else { 1 } {
            events.extend((run > 0).then(|| Event::RunAgain(self.second_board.clone())));
            public.award(self.cards(), run, |Award { seat, pot, chips, is_shared }| {
                events.push(Event::Won {
                    seat,
                    pot,
                    chips,
                    is_shared,
                    strength: strength(seat, run),
                })
            });
        }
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
        for run in 0..self.cards().runs() {
            self.public.award(self.cards(), run, |award| takes |= award.seat == seat);
        }
        takes
    }
}

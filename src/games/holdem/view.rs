//! What one seat may know.

use serde::Serialize;

use super::extras::is_default;
use super::pots::Cards;
use super::{Chips, Community, Extras, MOST_SEATS, Move, PublicState, Rules, Street};
use crate::cards::CardSet;
use crate::games::Seat;
use crate::poker::Strength;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub seat: Seat,
    pub rules: Rules,
    /// Before the forced bets.
    pub stacks: Vec<Chips>,
    pub moves: Vec<Move>,
    pub public: PublicState,
    /// As far as it has been dealt.
    pub board: Community,
    /// Empty where it is hidden.
    pub hands: [CardSet; MOST_SEATS],
    #[serde(skip_serializing_if = "is_default")]
    pub extras: Extras,
    /// Empty unless a showdown was run twice.
    #[serde(skip_serializing_if = "is_default")]
    pub second_board: Community,
}

impl View {
    pub fn hand(&self) -> CardSet {
        self.hands[self.seat]
    }

    pub fn board_on(&self, street: Street) -> CardSet {
        self.board[..street.cards().min(self.board.len())].into()
    }

    pub fn board_cards(&self) -> CardSet {
        self.board[..].into()
    }

    pub fn strength(&self, seat: Seat) -> Strength {
        Strength::of(self.hands[seat] | self.board_cards())
    }

    pub fn is_to_move(&self) -> bool {
        self.public.to_move() == Some(self.seat)
    }

    /// The betting once the forced bets were in.
    pub fn opening(&self) -> PublicState {
        PublicState::post_with(&self.rules, &self.extras, &self.stacks, self.public.button).0
    }

    /// Each move so far, with the betting before it and the seat that made it.
    pub fn history(&self) -> impl Iterator<Item = (PublicState, Seat, Move)> {
        self.moves.iter().scan(self.opening(), |public, &made| {
            let before = *public;
            let seat = public.to_move()?;
            public.apply(seat, made);
            Some((before, seat, made))
        })
    }

    /// In any round of this deal. Posting a blind is no move.
    pub fn has_moved(&self, seat: Seat) -> bool {
        self.history().any(|it| it.1 == seat)
    }

    /// Chips won less chips paid, once the deal is over.
    pub fn points(&self, seat: Seat) -> Chips {
        let cards = Cards { hands: &self.hands, boards: [&self.board, &self.second_board] };
        self.public.final_stack(seat, cards) - self.stacks[seat]
    }
}

//! The turns of a deal: what both seats see, and the cards that they do not.

use arrayvec::ArrayVec;

use serde::Serialize;

use super::melds::deadwood;
use super::moves::Compulsion;
use super::{HAND, Illegal, Move, Rules, STOCK, Showdown};
use crate::cards::{Card, CardSet};
use crate::games::{Points, Seat};

/// After this many takes in a row, both seats together, the next seat must draw.
const MOST_TAKES: u8 = 10;
/// The stock's last cards, which are never drawn.
pub const WALL: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// The first upcard may be taken or passed.
    Offer {
        passed_once: bool,
    },
    Draw,
    MustDraw(Compulsion),
    Discard {
        taken: Option<Card>,
    },
    /// The seat whose turn it is has knocked, or declared gin or big gin.
    Showdown,
    Dead,
}

/// What a seat's moves have shown the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tells {
    /// Taken from the pile and still held.
    pub took: CardSet,
    pub threw: CardSet,
    /// Left on the pile when it could have been taken.
    pub refused: CardSet,
    /// Its last two discards, the newest first.
    pub latest: [Option<Card>; 2],
    pub turns: u8,
}

/// All that both seats know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicState {
    pub rules: Rules,
    /// The most deadwood that may knock in this deal.
    pub limit: u8,
    pub doubled: bool,
    pub phase: Phase,
    pub turn: Seat,
    pub stock: usize,
    /// The discard pile, top card last.
    pub pile: ArrayVec<Card, { STOCK + 1 }>,
    pub discards: CardSet,
    pub tells: [Tells; 2],
    takes_in_a_row: u8,
}

impl PublicState {
    pub fn to_move(&self) -> Option<Seat> {
        (!matches!(self.phase, Phase::Showdown | Phase::Dead)).then_some(self.turn)
    }

    pub fn upcard(&self) -> Option<Card> {
        self.pile.last().copied()
    }

    /// Cards in the stock or the other hand: the seat that holds `hand` cannot tell which.
    pub fn unseen(&self, seat: Seat, hand: CardSet) -> CardSet {
        CardSet::DECK - hand - self.discards - self.tells[1 - seat].took
    }

    /// The card just taken, which may not go back.
    pub fn barred(&self) -> CardSet {
        match self.phase {
            Phase::Discard { taken } => taken.into(),
            _ => CardSet::EMPTY,
        }
    }

    /// Whether the seat to move, holding `hand`, may make a move.
    pub fn check(&self, hand: CardSet, made: Move) -> Result<(), Illegal> {
        match (self.phase, made) {
            (Phase::Showdown | Phase::Dead, _) => Err(Illegal::DealOver),
            (Phase::Offer { .. }, Move::Take | Move::Pass)
            | (Phase::Draw, Move::Take | Move::Draw)
            | (Phase::MustDraw(_), Move::Draw) => Ok(()),
            (Phase::Offer { .. }, _) => Err(Illegal::TakeOrPassFirst),
            (Phase::Draw, _) => Err(Illegal::DrawFirst),
            (Phase::MustDraw(why), _) => Err(Illegal::MustDraw(why)),
            (Phase::Discard { .. }, Move::Pass | Move::Take | Move::Draw) => {
                Err(Illegal::AlreadyDrawn)
            }
            (Phase::Discard { .. }, Move::Discard(card)) => self.check_discard(hand, card),
            (Phase::Discard { .. }, Move::Knock(card)) => {
                self.check_discard(hand, card)?;
                let deadwood = deadwood(hand.without(card));
                let limit = self.limit;
                if deadwood <= limit {
                    Ok(())
                } else {
                    Err(Illegal::TooMuchDeadwood { deadwood, limit })
                }
            }
            (_, Move::BigGin) if self.rules.big_gin_bonus == 0 => Err(Illegal::NoBigGin),
            (_, Move::BigGin) if deadwood(hand) > 0 => Err(Illegal::NotAllMelded),
            (_, Move::BigGin) => Ok(()),
        }
    }

    fn check_discard(&self, hand: CardSet, card: Card) -> Result<(), Illegal> {
        if !hand.contains(card) {
            Err(Illegal::NotHeld(card))
        } else if self.barred().contains(card) {
            Err(Illegal::JustTaken(card))
        } else {
            Ok(())
        }
    }
}

/// A whole deal, light enough to copy for every rollout.
#[derive(Clone, Debug)]
pub struct DealState {
    pub public: PublicState,
    pub hands: [CardSet; 2],
    /// Top card last.
    stock: ArrayVec<Card, STOCK>,
}

impl DealState {
    /// `stock` has its top card first.
    pub fn new(
        rules: Rules,
        dealer: Seat,
        hands: [CardSet; 2],
        upcard: Card,
        stock: &[Card],
    ) -> Self {
        let public = PublicState {
            rules,
            limit: rules.limit(upcard),
            doubled: rules.doubles(upcard),
            phase: Phase::Offer { passed_once: false },
            turn: 1 - dealer,
            stock: stock.len(),
            pile: [upcard].into_iter().collect(),
            discards: CardSet::of(upcard),
            tells: Default::default(),
            takes_in_a_row: 0,
        };
        Self::imagined(public, hands, stock)
    }

    /// A deal that looks like `public`, with the hidden cards as given.
    pub fn imagined(public: PublicState, hands: [CardSet; 2], stock: &[Card]) -> Self {
        Self { public, hands, stock: stock.iter().rev().copied().collect() }
    }

    /// Makes a move that [`PublicState::check`] allows.
    pub fn apply(&mut self, made: Move) {
        let public = &mut self.public;
        let hand = &mut self.hands[public.turn];
        let tells = &mut public.tells[public.turn];
        match made {
            Move::Pass => {
                tells.refused |= public.discards;
                public.turn = 1 - public.turn;
                public.phase = match public.phase {
                    Phase::Offer { passed_once: false } => Phase::Offer { passed_once: true },
                    _ => Phase::MustDraw(Compulsion::BothPassed),
                };
            }
            Move::Take => {
                let taken = public.pile.pop();
                public.discards -= taken.into();
                *hand |= taken.into();
                tells.took |= taken.into();
                public.takes_in_a_row += 1;
                public.phase = Phase::Discard { taken };
            }
            Move::Draw => {
                if public.phase == Phase::Draw {
                    tells.refused |= public.pile.last().copied().into();
                }
                *hand |= self.stock.pop().into();
                public.stock -= 1;
                public.takes_in_a_row = 0;
                public.phase = Phase::Discard { taken: None };
            }
            Move::Discard(card) | Move::Knock(card) => {
                *hand = hand.without(card);
                public.pile.push(card);
                public.discards = public.discards.with(card);
                tells.took = tells.took.without(card);
                tells.threw = tells.threw.with(card);
                tells.latest = [Some(card), tells.latest[0]];
                tells.turns = tells.turns.saturating_add(1);
                if made == Move::Knock(card) {
                    public.phase = Phase::Showdown;
                } else if public.stock <= WALL {
                    public.phase = Phase::Dead;
                } else {
                    public.turn = 1 - public.turn;
                    let must_draw = public.takes_in_a_row >= MOST_TAKES;
                    public.phase = if must_draw {
                        Phase::MustDraw(Compulsion::TooManyTakes)
                    } else {
                        Phase::Draw
                    };
                }
            }
            Move::BigGin => public.phase = Phase::Showdown,
        }
        debug_assert!(self.hands.iter().all(|hand| hand.len() >= HAND));
    }

    pub fn showdown(&self) -> Option<Showdown> {
        let PublicState { phase, turn, rules, doubled, .. } = &self.public;
        (*phase == Phase::Showdown).then(|| Showdown::new(self.hands, *turn, rules, *doubled))
    }

    /// A seat's points less the other's.
    pub fn lead(&self, seat: Seat) -> f32 {
        let points = self.points();
        (points[seat] - points[1 - seat]) as f32
    }

    pub fn points(&self) -> [Points; 2] {
        let mut points = [0; 2];
        if let Some(showdown) = self.showdown() {
            points[showdown.winner] = showdown.points();
        }
        points
    }
}

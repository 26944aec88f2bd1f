//! What one seat knows.

use serde::Serialize;

use super::{Combo, Flaw, Hand, Illegal, Move, Phase, PublicState, Rank, SEATS};
use crate::games::Seat;

/// A move that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    pub seat: Seat,
    pub made: Move,
    /// The phase that it was made in.
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub seat: Seat,
    pub public: PublicState,
    /// Its own; and once the deal is over, every seat's.
    pub hands: [Hand; SEATS],
    /// Empty until it is shown.
    pub kitty: Hand,
    pub turns: Vec<Turn>,
}

impl View {
    pub fn hand(&self) -> Hand {
        self.hands[self.seat]
    }

    pub fn is_to_move(&self) -> bool {
        self.public.to_move() == Some(self.seat)
    }

    pub fn played_by(&self, seat: Seat) -> Hand {
        let cards = |turn: &Turn| match turn.made {
            Move::Play(cards) if turn.seat == seat => cards,
            _ => Hand::EMPTY,
        };
        self.turns.iter().map(cards).fold(Hand::EMPTY, |all, cards| all + cards)
    }

    /// Each turn of play so far, with the table before it. A pass has no play.
    pub fn plays(&self) -> impl Iterator<Item = (PublicState, Option<Combo>)> {
        let turns = self.turns.iter().filter(|turn| matches!(turn.phase, Phase::Playing { .. }));
        let cards =
            std::array::from_fn(|seat| self.public.cards[seat] + self.played_by(seat).len());
        let start = PublicState { cards, plays: [0; SEATS], bombs: 0, last: None, ..self.public };
        turns.scan(start, |public, turn| {
            public.phase = turn.phase;
            public.turn = turn.seat;
            let play = match turn.made {
                Move::Play(cards) => Combo::read(cards, &public.rules),
                _ => None,
            };
            let before = *public;
            public.lay(play);
            Some((before, play))
        })
    }

    /// In the other two hands, or in a kitty that is still face down.
    pub fn unseen(&self) -> Hand {
        (0..SEATS).fold(Hand::PACK - self.hand(), |left, seat| left - self.played_by(seat))
    }

    /// The cards of the kitty that another seat must still hold.
    pub fn known_of(&self, seat: Seat) -> Hand {
        let is_other_landlord = self.public.landlord() == Some(seat) && seat != self.seat;
        if is_other_landlord { self.kitty.less(self.played_by(seat)) } else { Hand::EMPTY }
    }

    /// The play that these cards would make now.
    pub fn check_play(&self, cards: Hand) -> Result<Combo, Illegal> {
        if let Some(rank) = Rank::all().find(|&rank| cards.count(rank) > self.hand().count(rank)) {
            return Err(Illegal::NotHeld { rank, held: self.hand().count(rank) });
        }
        let own = Combo::read(cards, &self.public.rules)
            .ok_or_else(|| Illegal::NoPlay(Flaw::of(cards)))?;
        match self.public.to_beat().filter(|&table| !own.beats(table)) {
            Some(table) if own.is_like(table) => Err(Illegal::TooLow { table }),
            Some(table) => Err(Illegal::Unlike { own, table }),
            None => Ok(own),
        }
    }

    /// With the play, if it is one.
    pub fn check(&self, made: Move) -> Result<Option<Combo>, Illegal> {
        let public = &self.public;
        let least = self.public.offers().next();
        match (made, least) {
            _ if public.to_move().is_none() => Err(Illegal::DealOver),
            (Move::Pass, _) if public.is_playing() && public.to_beat().is_none() => {
                Err(Illegal::MustLead)
            }
            (Move::Play(cards), _) if public.is_playing() => self.check_play(cards).map(Some),
            _ if made == Move::Pass || public.offers().any(|offer| offer == made) => Ok(None),
            (Move::Bid(_), Some(Move::Bid(_))) => Err(Illegal::BidAbove(public.stake)),
            _ => Err(Illegal::NotToBeSaid(least)),
        }
    }
}

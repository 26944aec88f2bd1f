//! One deal in play, with a bot or a person in each seat.

use std::borrow::Cow;

use super::bot::{Bot, BotTurn};
use super::protocol::{Refusal, ToMove};
use crate::bots::Bots;
use crate::cards::derive_seed;
use crate::coach::Decision;
use crate::games::{Play, Seat};

pub struct LiveDeal<G: Bots> {
    pub play: Play<G>,
    /// By seat; `None` for a person.
    pub bots: Vec<Option<Bot>>,
    seed: u64,
    /// The moves that were there when the people sat down, and cannot be taken back.
    given: usize,
    /// Simultaneous moves that have come before their seat's turn, and wait to be recorded in it.
    pub early: Vec<(Seat, G::Move)>,
}

impl<G: Bots> LiveDeal<G> {
    pub fn new(play: Play<G>, bots: Vec<Option<Bot>>, seed: u64) -> Self {
        Self { play, bots, seed, given: 0, early: Vec::new() }
    }

    /// The moves so far stand.
    pub fn with_moves_given(self) -> Self {
        Self { given: self.play.moves().len(), ..self }
    }

    pub fn is_over(&self) -> bool {
        self.play.state().to_move().is_none()
    }

    /// The deal with this seat to move, if it has a move to make now.
    fn at_turn_of(&self, seat: Seat) -> Result<Cow<'_, G>, Refusal<G::Illegal>> {
        let state = self.play.state();
        match state.to_move() {
            None => Err(Refusal::DealOver),
            Some(next) if next == seat => Ok(Cow::Borrowed(state)),
            Some(_) if self.early.iter().any(|early| early.0 == seat) => Err(Refusal::NotYourTurn),
            Some(_) => state.turn_brought_forward(seat).map(Cow::Owned).ok_or(Refusal::NotYourTurn),
        }
    }

    pub fn to_move(&self, viewer: Seat) -> ToMove {
        match self.play.state().to_move() {
            None => ToMove::Nobody,
            Some(_) if self.at_turn_of(viewer).is_ok() => ToMove::You,
            Some(seat) if self.bots[seat].is_some() => ToMove::Bot,
            Some(_) => ToMove::OtherPerson,
        }
    }

    pub fn view(&self, seat: Seat) -> G::View {
        self.at_turn_of(seat).as_deref().unwrap_or(self.play.state()).view(seat)
    }

    /// The view of a seat that has a move to make.
    pub fn view_to_move(&self, seat: Seat) -> Result<G::View, Refusal<G::Illegal>> {
        Ok(self.at_turn_of(seat)?.view(seat))
    }

    /// A legal move that the seat is about to make, for the coach to judge.
    pub fn decision(&self, seat: Seat, made: G::Move) -> Result<Decision<G>, Refusal<G::Illegal>> {
        let deal = self.at_turn_of(seat)?;
        deal.check(made).map_err(Refusal::Illegal)?;
        Ok(Decision { at: self.play.moves().len(), view: deal.view(seat), made })
    }

    /// The seat's move, if it has one to make and no other.
    pub fn forced_move(&self, seat: Seat) -> Option<G::Move> {
        G::only_move(&self.view_to_move(seat).ok()?)
    }

    pub fn bot_turn(&self) -> Option<BotTurn<G>> {
        self.turn_for(|seat| self.bots[seat])
    }

    /// The turn, if there is a bot to take it for the seat to move.
    pub fn turn_for(&self, bot_in: impl Fn(Seat) -> Option<Bot>) -> Option<BotTurn<G>> {
        let seat = self.play.state().to_move()?;
        let seed = derive_seed(self.seed, self.play.moves().len() as u64);
        Some(BotTurn { seat, bot: bot_in(seat)?, view: self.play.state().view(seat), seed })
    }

    pub fn make(&mut self, seat: Seat, made: G::Move) -> Result<(), Refusal<G::Illegal>> {
        if self.play.state().to_move() != Some(seat) {
            self.decision(seat, made)?;
            self.early.push((seat, made));
            return Ok(());
        }
        self.play.make(made).map_err(Refusal::Illegal)?;
        while let Some(due) =
            self.early.iter().position(|it| Some(it.0) == self.play.state().to_move())
        {
            self.play.make(self.early.remove(due).1).expect("it was checked when it came");
        }
        Ok(())
    }

    /// Makes the moves that can no longer change the score.
    pub fn finish_if_decided(&mut self) {
        while let Some(seat) =
            self.play.state().to_move().filter(|_| self.play.state().is_decided())
        {
            self.play
                .make(G::legal(&self.play.state().view(seat))[0])
                .expect("it is listed as legal");
        }
    }

    pub fn has_move_by(&self, seat: Seat) -> bool {
        self.play.positions().any(|deal| deal.to_move() == Some(seat))
    }

    /// The number of moves to keep so that the seat's last one is taken back. Where forced moves play
    /// themselves they are skipped, or they would only be made again.
    pub fn undo_point(&self, seat: Seat, skips_forced: bool) -> Option<usize> {
        // Another person's move is not this seat's to take back.
        let is_alone = self.bots.iter().filter(|bot| bot.is_none()).count() == 1;
        if self.is_over() || !is_alone {
            return None;
        }
        let is_own = |deal: &G| {
            deal.to_move() == Some(seat)
                && !(skips_forced && G::only_move(&deal.view(seat)).is_some())
        };
        let own =
            self.play.positions().enumerate().skip(self.given).filter(|(_, deal)| is_own(deal));
        own.last().map(|(index, _)| index)
    }

    /// Takes back the seat's last move with all that came after, and gives it.
    pub fn undo(&mut self, seat: Seat, skips_forced: bool) -> Option<G::Move> {
        let kept = self.undo_point(seat, skips_forced)?;
        let undone = self.play.moves()[kept];
        self.play.wind_back(kept);
        self.early.clear();
        Some(undone)
    }
}

//! One deal with the person in a seat. It hands out views and events, never the deal itself.

use super::Question;
use crate::bots::{Bots, Level};
use crate::cards::derive_seed;
use crate::coach::Decision;
use crate::games::{Play, Points, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Person,
    Bot(Seat),
    DealOver,
}

pub struct Round<G: Bots> {
    pub(super) play: Play<G>,
    /// The person's.
    pub(super) seat: Seat,
    /// Each seat's level and character.
    pub(super) bots: Vec<(Level, usize)>,
    pub(super) seed: u64,
    /// The moves that were there when the person sat down, and cannot be taken back.
    pub(super) given: usize,
    pub(super) assisted: bool,
    /// Whether the person has got up before its end.
    pub(super) is_left: bool,
}

/// What holds a round, and may have more to do when it changes.
pub trait Host<G: Bots> {
    fn round(&self) -> &Round<G>;

    fn change_round<T>(&mut self, change: impl FnOnce(&mut Round<G>) -> T) -> T;
}

/// By itself it is part of no match, and nothing of it is kept.
impl<G: Bots> Host<G> for Round<G> {
    fn round(&self) -> &Self {
        self
    }

    fn change_round<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        change(self)
    }
}

impl<G: Bots> Round<G> {
    /// Sits the person down in the middle of a deal.
    pub fn resumed(play: Play<G>, seat: Seat, bots: Vec<(Level, usize)>, seed: u64) -> Self {
        Self { given: play.moves().len(), play, seat, bots, seed, assisted: false, is_left: false }
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    fn moves_made(&self) -> usize {
        self.play.moves().len()
    }

    /// Whether any move of this deal is the person's.
    pub(super) fn has_own_move(&self) -> bool {
        self.play.positions().any(|deal| deal.to_move() == Some(self.seat))
    }

    pub fn view(&self) -> G::View {
        self.play.state().view(self.seat)
    }

    /// What the person has seen happen.
    pub fn events(&self) -> Vec<G::Event> {
        self.play.events(self.seat)
    }

    /// Whether there is anything for the tutor to look at: a legal move, and not the only one.
    pub fn is_a_choice(&self, made: G::Move) -> bool {
        self.forced_move().is_none() && self.check(made).is_ok()
    }

    /// A move that the person is about to make, for the coach to judge.
    pub fn decision(&self, made: G::Move) -> Decision<G> {
        Decision { at: self.moves_made(), view: self.view(), made }
    }

    /// By seat, once the deal is finished.
    pub fn points(&self) -> Option<Vec<Points>> {
        self.play.state().points()
    }

    /// Why the seat to move may not make a move.
    pub fn check(&self, made: G::Move) -> Result<(), G::Illegal> {
        self.play.state().clone().play(made).map(drop)
    }

    pub fn turn(&self) -> Turn {
        match self.play.state().to_move().filter(|_| !self.is_left) {
            Some(seat) if seat == self.seat => Turn::Person,
            Some(seat) => Turn::Bot(seat),
            None => Turn::DealOver,
        }
    }

    /// What the bot whose turn it is must decide.
    pub fn question(&self) -> Option<Question<G>> {
        let Turn::Bot(seat) = self.turn() else { return None };
        let ((level, character), seed) =
            (self.bots[seat], derive_seed(self.seed, self.moves_made() as u64));
        Some(Question::Move { view: self.play.state().view(seat), level, character, seed })
    }

    /// The person's move, if there is no other.
    pub fn forced_move(&self) -> Option<G::Move> {
        G::only_move(&self.view()).filter(|_| self.turn() == Turn::Person)
    }

    /// Makes a move for the seat whose turn it is, and then any that cannot change the score.
    /// Returns what the person saw of it.
    pub fn play(&mut self, made: G::Move) -> Result<Vec<G::Event>, G::Illegal> {
        let seen_before = self.events().len();
        self.play.make(made)?;
        let seen = self.events().split_off(seen_before);
        while let Some(seat) =
            self.play.state().to_move().filter(|_| self.play.state().is_decided())
        {
            self.play.make(G::legal(&self.play.state().view(seat))[0])?;
        }
        Ok(seen)
    }

    /// The number of moves to keep so that the person's last one is taken back.
    /// Where forced moves play themselves they are skipped, or they would only be made again.
    fn undo_point(&self, skip_forced: bool) -> Option<usize> {
        let is_own = |deal: &G| {
            deal.to_move() == Some(self.seat)
                && !(skip_forced && G::only_move(&deal.view(self.seat)).is_some())
        };
        let own =
            self.play.positions().enumerate().skip(self.given).filter(|(_, deal)| is_own(deal));
        own.last().map(|(index, _)| index).filter(|_| self.turn() != Turn::DealOver)
    }

    pub fn can_undo(&self, skip_forced: bool) -> bool {
        self.undo_point(skip_forced).is_some()
    }

    /// Takes back the person's last move, and gives it.
    pub fn undo(&mut self, skip_forced: bool) -> Option<G::Move> {
        let kept = self.undo_point(skip_forced)?;
        let undone = self.play.moves()[kept];
        self.play.wind_back(kept);
        self.assisted = true;
        Some(undone)
    }
}

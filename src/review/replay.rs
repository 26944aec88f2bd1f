//! A finished deal, checked and ready to be judged or played again.

use super::ReviewSource;
use crate::bots::{Bots, Level, Stop};
use crate::coach::{Decision, Judgement, judge};
use crate::games::{BadRecord, Game, Play, Points, Seat};
use crate::store::Home;

#[derive(Clone)]
pub struct Replay<G: Bots> {
    pub source: ReviewSource,
    pub play: Play<G>,
    pub seats: usize,
    pub decisions: Vec<Decision<G>>,
}

#[derive(Debug)]
pub enum BadReplay<G: Game> {
    Record(BadRecord<G>),
    /// It ends after so many moves. To open it would show cards that are still hidden.
    Unfinished(usize),
    Unseen(Seat),
    NoSuchSeat {
        seat: usize,
        seats: usize,
    },
}

impl<G: Bots> Replay<G> {
    pub fn open(source: ReviewSource) -> Result<Self, BadReplay<G>> {
        let play = Play::<G>::read(&source.record).map_err(BadReplay::Record)?;
        let (seat, seats) = (source.seat, play.seats());
        match () {
            () if !play.is_over() => Err(BadReplay::Unfinished(play.moves().len())),
            () if seat >= seats => Err(BadReplay::NoSuchSeat { seat, seats }),
            () if !play.knows(seat, 0) => Err(BadReplay::Unseen(seat)),
            () => Ok(Self { decisions: Decision::all_of(seat, &play), source, play, seats }),
        }
    }

    /// The seats whose view is known after so many moves, ending with the reviewed one.
    pub fn known_seats(&self, moves: usize) -> impl Iterator<Item = Seat> {
        let round = (1..=self.seats).map(|step| (self.source.seat + step) % self.seats);
        round.filter(move |&seat| self.play.knows(seat, moves))
    }

    /// The same deal from the next seat whose cards are known.
    pub fn next_seat(&self) -> Self {
        let seat = self.known_seats(0).next().unwrap_or(self.source.seat);
        let source = ReviewSource { seat, ..self.source.clone() };
        Self { decisions: Decision::all_of(source.seat, &self.play), source, ..self.clone() }
    }

    /// `None` where it depends on unseen cards.
    pub fn outcome(&self) -> Option<f32> {
        self.play.points().map(|_| self.play.state().outcome(self.source.seat))
    }

    /// The match score by seat: before the deal, or with its points.
    pub fn totals(&self, points: Option<Vec<Points>>) -> Vec<Points> {
        let of = |all: &[Points], seat: usize| all.get(seat).copied().unwrap_or(0);
        let points = points.unwrap_or_default();
        (0..self.seats)
            .map(|seat| of(self.play.totals(), seat).saturating_add(of(&points, seat)))
            .collect()
    }

    /// Judges each decision, or recalls it, and shows each to `watch` in order. `None` if it is stopped.
    pub fn review(
        &self,
        home: &Home,
        stop: &Stop,
        mut watch: impl FnMut(&Judgement<G>),
    ) -> Option<Vec<Judgement<G>>> {
        let key = self.source.key();
        let stored = home.review::<G>(key).filter(|it| it.len() == self.decisions.len());
        let judged = |(index, decision): (usize, _)| {
            let judgement = stored
                .as_ref()
                .map_or_else(|| judge(decision, stop.clone()), |all| all[index].clone());
            // One that was cut short is worth nothing.
            (!stop.is_raised()).then_some(judgement).inspect(&mut watch)
        };
        let review = self.decisions.iter().enumerate().map(judged).collect::<Option<Vec<_>>>()?;
        if stored.is_none() {
            home.store_review(key, &review);
        }
        if let Some(origin) = self.source.own() {
            let marks = review.iter().map(|judgement| judgement.mark).collect();
            home.store_marks(origin.shelf, key, marks);
        }
        Some(review)
    }

    /// Of the seats after the player's own. The history has them by player, so they are not known
    /// once somebody is out of the match.
    pub fn levels(&self) -> Option<&[Level]> {
        self.source.own().map(|origin| &origin.levels[..]).filter(|it| it.len() + 1 == self.seats)
    }
}

//! A finished deal, checked and ready to be judged or played again.

use super::ReviewSource;
use crate::bots::{Bots, Level, Stop};
use crate::coach::{Decision, Judgement, judge};
use crate::games::{BadRecord, Game, Play, Points};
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
    NoSuchSeat {
        seat: usize,
        seats: usize,
    },
}

impl<G: Bots> Replay<G> {
    pub fn open(source: ReviewSource) -> Result<Self, BadReplay<G>> {
        let play = Play::<G>::replay(&source.record).map_err(BadReplay::Record)?;
        let seats = play.state().points().ok_or(BadReplay::Unfinished(play.moves().len()))?.len();
        if source.seat >= seats {
            return Err(BadReplay::NoSuchSeat { seat: source.seat, seats });
        }
        Ok(Self { decisions: Decision::all_of(source.seat, &play), source, play, seats })
    }

    /// The same deal from the next seat.
    pub fn next_seat(&self) -> Self {
        let source =
            ReviewSource { seat: (self.source.seat + 1) % self.seats, ..self.source.clone() };
        Self { decisions: Decision::all_of(source.seat, &self.play), source, ..self.clone() }
    }

    pub fn outcome(&self) -> f32 {
        self.play.state().outcome(self.source.seat)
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
        if self.source.own().is_some() {
            let marks = review.iter().map(|judgement| judgement.mark).collect();
            home.store_marks(G::ID, key, marks);
        }
        Some(review)
    }

    /// Of the seats after the player's own. The history has them by player, so they are not known
    /// once somebody is out of the match.
    pub fn levels(&self) -> Option<&[Level]> {
        self.source.own().map(|origin| &origin.levels[..]).filter(|it| it.len() + 1 == self.seats)
    }
}

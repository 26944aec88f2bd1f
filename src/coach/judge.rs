//! The grade of a move, from what the player could see.

use serde::{Deserialize, Serialize};

use super::advice::context_of;
use super::{Advice, Assessed, Bounds, ConceptId, Grade, Topic};
use crate::bots::{Bots, SearchContext, Stop};
use crate::games::{Play, Seat};

/// A move that a seat was free to choose.
#[derive(Clone, Debug)]
pub struct Decision<G: Bots> {
    /// The index of the move in its deal.
    pub at: usize,
    pub view: G::View,
    pub made: G::Move,
}

impl<G: Bots> Decision<G> {
    /// Forced moves are none, nor are those that can no longer change the score.
    pub fn all_of(seat: Seat, play: &Play<G>) -> Vec<Self> {
        let turns = play.positions().zip(play.moves()).enumerate();
        let known = turns.filter(|&(at, _)| play.knows(seat, at));
        let own = known.filter(|(_, (deal, _))| deal.to_move() == Some(seat) && !deal.is_decided());
        let own = own.map(|(at, (deal, &made))| Self { at, view: deal.view(seat), made });
        own.filter(|it| G::only_move(&it.view).is_none()).collect()
    }
}

/// All that statistics need of a judgement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub at: usize,
    pub topic: Topic,
    pub grade: Grade,
    /// In the game's own points.
    pub loss: f32,
    /// See [`Bounds::severity`].
    pub severity: f32,
    /// What a slip comes down to.
    pub concept: Option<ConceptId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Judgement<G: Bots> {
    pub mark: Mark,
    pub advice: Advice<G>,
    /// The place of the move made.
    own: usize,
}

impl<G: Bots> Judgement<G> {
    pub fn made(&self) -> &Assessed<G> {
        &self.advice.moves()[self.own]
    }

    /// The move that the coach advises.
    pub fn best(&self) -> &Assessed<G> {
        self.advice.best()
    }

    pub fn was_advised(&self) -> bool {
        self.own == 0
    }

    /// The move that the best is explained against.
    pub fn compared(&self) -> Option<&Assessed<G>> {
        if self.was_advised() { self.advice.tempting() } else { Some(self.made()) }
    }

    /// What the deal promised before the move.
    pub fn expected(&self) -> f32 {
        self.best().estimate.points
    }

    /// Other moves than the best that would have been sound in place of a slip.
    pub fn also_better(&self) -> impl Iterator<Item = &Assessed<G>> {
        let is_better = |it: &&Assessed<G>| !it.grade.is_slip() && it.loss < self.mark.loss / 2.0;
        self.advice.moves()[1..]
            .iter()
            .filter(is_better)
            .take(2)
            .filter(|_| self.mark.grade.is_slip())
    }
}

/// The places in a review of the moves that are faulted, the costliest first.
pub fn costliest<G: Bots>(review: &[Judgement<G>]) -> Vec<usize> {
    let mut slips = Vec::from_iter((0..review.len()).filter(|&it| review[it].mark.grade.is_slip()));
    slips.sort_by(|&a, &b| review[b].mark.loss.total_cmp(&review[a].mark.loss));
    slips
}

/// The move must be legal.
pub fn judge<G: Bots>(decision: &Decision<G>, stop: Stop) -> Judgement<G> {
    judge_in(decision, &context_of::<G>(&decision.view, stop))
}

/// The same from other worlds, as a second opinion.
pub fn judge_in<G: Bots>(decision: &Decision<G>, context: &SearchContext) -> Judgement<G> {
    let &Decision { at, ref view, made } = decision;
    let advice = Advice::new(&G::analyse(view, Some(made), context), view);
    let own = advice.place_of(made).expect("a legal move is rated when asked");
    let assessed @ &Assessed { grade, loss, .. } = &advice.moves()[own];
    let mark = Mark {
        at,
        topic: Topic::of::<G>(view),
        grade,
        loss,
        severity: Bounds::of::<G>().severity(loss / G::points_a_utility(view)),
        concept: assessed.concept().filter(|_| grade.is_slip()).map(ConceptId::of::<G>),
    };
    Judgement { mark, advice, own }
}

//! Advice, and the grade of a move. Both see only what the player could see.

use serde::{Deserialize, Serialize};

use super::{Bounds, Grade, Topic};
use crate::bots::{Analysis, Bots, Estimate, Rated, SearchContext, Stop};
use crate::cards::seed_of;
use crate::games::{Play, Seat};

/// How many other moves a judgement keeps.
const OTHERS: usize = 3;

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
        let own = turns.filter(|(_, (deal, _))| deal.to_move() == Some(seat) && !deal.is_decided());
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Judgement<G: Bots> {
    pub mark: Mark,
    /// Half the width of the 95% interval of the loss.
    pub margin: f32,
    pub made: Rated<G>,
    /// Best first.
    pub others: Vec<Rated<G>>,
    pub was_advised: bool,
}

impl<G: Bots> Judgement<G> {
    /// The move that the coach advises.
    pub fn best(&self) -> &Rated<G> {
        self.others.first().filter(|_| !self.was_advised).unwrap_or(&self.made)
    }

    /// What the deal promised before the move.
    pub fn expected(&self) -> f32 {
        self.best().estimate.unwrap_or_default().points
    }

    pub fn is_in_mix(&self) -> bool {
        !self.was_advised && self.made.estimate.is_some_and(|it| it.is_in_mix)
    }

    /// Other moves than the best that would have saved most of the loss.
    pub fn also_better(&self) -> impl Iterator<Item = &Rated<G>> {
        let halfway = (self.best().utility + self.made.utility) / 2.0;
        self.others
            .iter()
            .skip(1)
            .filter(move |it| self.mark.grade.is_slip() && it.utility > halfway)
    }
}

/// The places in a review of the moves that are faulted, the costliest first.
pub fn costliest<G: Bots>(review: &[Judgement<G>]) -> Vec<usize> {
    let mut slips = Vec::from_iter((0..review.len()).filter(|&it| review[it].mark.grade.is_slip()));
    slips.sort_by(|&a, &b| review[b].mark.loss.total_cmp(&review[a].mark.loss));
    slips
}

/// Seeded by the view, so that one position always gets the same advice, and grades agree with it.
fn analyse<G: Bots>(view: &G::View, asked: Option<G::Move>, stop: Stop) -> Analysis<G> {
    G::analyse(view, asked, &SearchContext { stop, ..SearchContext::seeded(seed_of(view)) })
}

pub fn advise<G: Bots>(view: &G::View, stop: Stop) -> Analysis<G> {
    analyse(view, None, stop)
}

/// The move must be legal.
pub fn judge<G: Bots>(&Decision { at, ref view, made }: &Decision<G>, stop: Stop) -> Judgement<G> {
    let analysis = analyse::<G>(view, Some(made), stop);
    let best = analysis.best();
    let moves = analysis.moves();
    let own = moves.iter().find(|it| it.choice == made).expect("a legal move is rated when asked");
    let Estimate { utility_margin, is_in_mix, .. } = own.estimate.unwrap_or_default();
    let was_advised = best.choice == made;
    let loss = if is_in_mix { 0.0 } else { best.utility - own.utility };
    let grade = match Bounds::of::<G>().grade(loss) {
        _ if is_in_mix && !was_advised => Grade::Good,
        grade if loss <= utility_margin => grade.min(Grade::Good),
        grade => grade,
    };
    let scale = G::points_a_utility(view);
    Judgement {
        mark: Mark { at, topic: Topic::of::<G>(view), grade, loss: scale * loss },
        margin: scale * utility_margin,
        made: own.clone(),
        others: moves.iter().filter(|it| it.choice != made).take(OTHERS).cloned().collect(),
        was_advised,
    }
}

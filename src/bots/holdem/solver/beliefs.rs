//! What the two seats may hold, as anybody who has watched the betting can tell.

use super::imitation;
use crate::bots::holdem::opponent_type::OpponentType;
use crate::bots::holdem::ranges::{Prior, RangeReader, fit};
use crate::bots::holdem::rating::{BoardRanking, Rating};
use crate::bots::holdem::spot::Spot;
use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::holdem::{Move, PublicState, View};
use crate::poker::Range;

pub type ByType = [Vec<f32>; OpponentType::ALL.len()];

/// Each vector has a weight for every holding.
#[derive(Clone)]
pub struct Beliefs {
    pub holdings: Vec<CardSet>,
    pub own: Vec<f32>,
    /// The rival, if it has the habits of one of the opponent types.
    pub ordinary: ByType,
    /// The rival, if it plays as the solver would.
    pub sharp: Vec<f32>,
}

/// How likely a sharp rival is, beside all the ordinary ones.
const SHARP: f32 = 0.15;
/// In a range that sums to 1, no holding is ruled out.
const LEAST: f32 = 1e-7;

impl Beliefs {
    /// From the first so many moves, which nothing has solved.
    pub fn read(view: &View, rival: Seat, moves: usize, board: CardSet, prior: Prior) -> Self {
        let holdings = Range::any()
            .holdings()
            .iter()
            .copied()
            .filter(|it| !it.overlaps(board))
            .collect::<Vec<_>>();
        let reader = RangeReader::new(view, moves, &holdings);
        let ordinary =
            OpponentType::ALL.map(|opponent_type| reader.weights(rival, opponent_type, prior));
        let sharp = sum(&ordinary).iter().map(|weight| SHARP * weight).collect();
        Self {
            own: reader.weights(view.seat, OpponentType::Sound, prior),
            ordinary,
            sharp,
            holdings,
        }
    }

    /// Without the holdings that the board rules out, and with each seat's weights summing to 1.
    pub fn on(&self, board: CardSet) -> Self {
        let kept = |weights: &[f32]| {
            let free = weights.iter().zip(&self.holdings).filter(|(_, it)| !it.overlaps(board));
            Vec::from_iter(free.map(|(&weight, _)| weight))
        };
        let mut own = kept(&self.own);
        let mut sharp = kept(&self.sharp);
        let mut ordinary = self.ordinary.each_ref().map(|it| kept(it));
        let own_total: f32 = own.iter().sum();
        let total: f32 = ordinary.iter().flatten().chain(&sharp).sum();
        own.iter_mut().for_each(|it| *it = (*it / own_total).max(LEAST));
        ordinary
            .iter_mut()
            .flatten()
            .chain(&mut sharp)
            .for_each(|it| *it = (*it / total).max(LEAST));
        let holdings = self.holdings.iter().copied().filter(|it| !it.overlaps(board)).collect();
        Self { holdings, own, ordinary, sharp }
    }
}

pub fn sum(weights: &ByType) -> Vec<f32> {
    (0..weights[0].len()).map(|at| weights.iter().map(|it| it[at]).sum()).collect()
}

/// How ordinary rivals play each holding on one board.
pub struct TypeModel {
    ranking: BoardRanking,
    /// Many holdings share each.
    ratings: Vec<Rating>,
    rating_of: Vec<usize>,
}

impl TypeModel {
    pub fn new(board: CardSet, holdings: &[CardSet]) -> Self {
        let ranking = BoardRanking::of(board);
        let mut ratings = Vec::new();
        let place = |rating: Rating| {
            ratings.iter().position(|&it| it == rating).unwrap_or_else(|| {
                ratings.push(rating);
                ratings.len() - 1
            })
        };
        let rating_of = holdings.iter().map(|&it| ranking.rate(it)).map(place).collect();
        Self { ranking, ratings, rating_of }
    }

    /// Parts weights among the moves that the seat may make.
    pub fn part(
        &self,
        weights: &ByType,
        public: &PublicState,
        seat: Seat,
        moves: &[Move],
    ) -> Vec<ByType> {
        let spot = Spot::new(public, seat, self.ranking.texture);
        let fits = Vec::from_iter(moves.iter().map(|&made| fit(&spot, made)));
        let chances = OpponentType::ALL.map(|opponent_type| {
            let policy = opponent_type.policy(&spot);
            let imitation = imitation::policy(&spot);
            let mut chances = Vec::new();
            // The blueprint gives up too easily to stand for a good player here.
            let policy = |rating| {
                if opponent_type == OpponentType::Sound {
                    imitation(rating)
                } else {
                    policy(rating)
                }
            };
            for &rating in &self.ratings {
                let mix = policy(rating);
                let first = chances.len();
                chances.extend(fits.iter().map(|fit| fit(mix, rating)));
                let all: f32 = chances[first..].iter().sum();
                chances[first..].iter_mut().for_each(|chance| *chance /= all);
            }
            chances
        });
        let share = |made: usize, opponent_type: usize| {
            let each = weights[opponent_type].iter().zip(&self.rating_of);
            each.map(|(weight, rating)| {
                weight * chances[opponent_type][rating * moves.len() + made]
            })
            .collect()
        };
        (0..moves.len())
            .map(|made| std::array::from_fn(|opponent_type| share(made, opponent_type)))
            .collect()
    }
}

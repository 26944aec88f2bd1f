//! What each rival may hold, and what kind of player it may be, going by its moves in this deal.

use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;

use super::opponent_type::OpponentType;
use super::rating::{BoardRanking, Rating, Texture};
use super::spot::{AbstractAction, Mix, Spot};
use super::world::World;
use crate::cards::{CardSet, Rng};
use crate::games::Seat;
use crate::games::holdem::{MOST_SEATS, Move, Street, View};
use crate::poker::Range;

/// Anybody may do anything, so no move rules a holding out.
const SLIP: f32 = 0.004;
/// How far one size of raise is taken for another.
const OTHER_SIZE: f32 = 0.15;

/// The chance of each type in a rival who has not yet moved. A bot sees one deal at a time, so
/// everybody is a stranger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prior([f32; OpponentType::ALL.len()]);

impl Prior {
    pub const ANYBODY: Self = Self([0.55, 0.35, 0.06, 0.04]);
    /// For the coach: hopes of a bad rival would make any hand worth playing.
    pub const GOOD_PLAYERS: Self = Self([0.83, 0.15, 0.015, 0.005]);

    /// The chance of a wild one is for the whole table.
    fn of(self, opponent_type: OpponentType, seats: usize) -> f32 {
        self.0[opponent_type as usize]
            / if opponent_type == OpponentType::Wild { (seats - 1) as f32 } else { 1.0 }
    }
}

pub struct Ranges {
    own: (Seat, CardSet),
    holdings: Vec<CardSet>,
    /// For each live rival, a weight for every holding of the first type, then of the second, and so on.
    rivals: Vec<(Seat, WeightedIndex<f32>)>,
    pub ranking: BoardRanking,
}

/// How well a move fits a holding that is played with a mix.
pub fn fit(spot: &Spot, made: Move) -> impl Fn(Mix, Rating) -> f32 + use<> {
    let moves = spot.moves();
    // The smallest raises stand for all below them.
    let gap = |other: Move| match (made, other) {
        (Move::Raise(a), Move::Raise(b)) => a.max(b) as f32 / a.min(b) as f32,
        _ if made == other => 1.0,
        _ => f32::INFINITY,
    };
    let least = moves.into_iter().map(gap).fold(f32::INFINITY, f32::min);
    let is_raise = matches!(made, Move::Raise(_));
    let is_overbet =
        is_raise && gap(moves[AbstractAction::AllIn as usize]) == least && !spot.invites_all_in();
    let weights = moves.map(|other| match gap(other) {
        gap if gap == least => 1.0,
        gap if gap.is_finite() && !is_overbet => OTHER_SIZE,
        _ => 0.0,
    });
    /// People bet their very best hands in any size. It falls with the 16th power of what a hand beats.
    const GREED: f32 = 0.15;
    move |mix, rating| {
        let greed = if is_raise { GREED * (0..4).fold(rating.beats, |it, _| it * it) } else { 0.0 };
        SLIP + greed
            + mix.0.iter().zip(weights).map(|(chance, weight)| chance * weight).sum::<f32>()
    }
}

/// The first so many moves of a deal, and how some holdings rate on each street of them.
pub struct RangeReader<'a> {
    view: &'a View,
    moves: usize,
    holdings: usize,
    rated: Vec<(Texture, Vec<Rating>)>,
}

impl<'a> RangeReader<'a> {
    pub fn new(view: &'a View, moves: usize, holdings: &[CardSet]) -> Self {
        let streets = view.history().take(moves).last().map_or(0, |it| 1 + it.0.street as usize);
        let rate_all = |&street| {
            let ranking = BoardRanking::of(view.board_on(street));
            (ranking.texture, Vec::from_iter(holdings.iter().map(|&hand| ranking.rate(hand))))
        };
        let rated = Street::ALL[..streets].iter().map(rate_all).collect();
        Self { view, moves, holdings: holdings.len(), rated }
    }

    /// For each holding: how likely the seat is to play as a type, and to have moved so with it.
    pub fn weights(&self, seat: Seat, opponent_type: OpponentType, prior: Prior) -> Vec<f32> {
        let mut weights = vec![prior.of(opponent_type, self.view.public.seats); self.holdings];
        for (public, _, made) in self.view.history().take(self.moves).filter(|it| it.1 == seat) {
            let (texture, ratings) = &self.rated[public.street as usize];
            let spot = Spot::new(&public, seat, *texture);
            let fit = fit(&spot, made);
            let policy = opponent_type.policy(&spot);
            for (weight, &rating) in weights.iter_mut().zip(ratings) {
                // The floor keeps a long war of raises from wearing a weight down to zero.
                *weight = (*weight * fit(policy(rating), rating)).max(1e-30);
            }
        }
        weights
    }
}

impl Ranges {
    pub fn read(view: &View, prior: Prior) -> Self {
        let seen = view.hand() | view.board_cards();
        let any = Range::any();
        let holdings =
            Vec::from_iter(any.holdings().iter().copied().filter(|it| !it.overlaps(seen)));
        let reader = RangeReader::new(view, view.moves.len(), &holdings);
        let range_of = |rival: Seat| {
            let weights =
                OpponentType::ALL.map(|opponent_type| reader.weights(rival, opponent_type, prior));
            (rival, WeightedIndex::new(weights.concat()).expect("every weight is above zero"))
        };
        let rivals = view.public.rivals(view.seat).map(range_of).collect();
        Self {
            own: (view.seat, view.hand()),
            holdings,
            rivals,
            ranking: BoardRanking::of(view.board_cards()),
        }
    }

    pub fn world(&self, rng: &mut Rng) -> World {
        let (mut hands, mut opponent_types) =
            <([CardSet; MOST_SEATS], [OpponentType; MOST_SEATS])>::default();
        let mut taken = CardSet::EMPTY;
        hands[self.own.0] = self.own.1;
        for (rival, weights) in &self.rivals {
            // Several rivals cannot all hold aces: after some clashes, any free holding will do.
            let drawn = weights.sample_iter(&mut *rng).take(50).chain(0..self.holdings.len());
            let mut drawn = drawn.map(|at| {
                (
                    self.holdings[at % self.holdings.len()],
                    OpponentType::ALL[at / self.holdings.len()],
                )
            });
            (hands[*rival], opponent_types[*rival]) =
                drawn.find(|it| !it.0.overlaps(taken)).unwrap_or_default();
            taken |= hands[*rival];
        }
        World::deal(hands, opponent_types, &self.ranking, rng)
    }
}

//! After the flop. Each round is solved from the ranges that the one before it has left, and again
//! from any raise that the solve did not foresee. Nothing depends on a seat's own cards until its move
//! is looked up.

pub mod heads_up;
pub mod menu;
mod rough;
pub mod runouts;

use std::sync::Arc;

pub use self::rough::Rough;

use self::heads_up::{Detail, RealRound};
use self::menu::FirstRaise;
use super::heuristic::{SLIP, casual_chance};
use super::memo::Memo;
use super::range::Weights;
use super::strategy::{Solution, Strategy};
use crate::bots::Stop;
use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::holdem::{Move, PublicState};
use crate::poker::Holding;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// Iterations of the solver for two seats, by street from the flop. Without them it is not used.
    pub heads_up: Option<[usize; 3]>,
    pub detail: Detail,
    pub rough: Rough,
    /// With more seats in the pot, a move is read as a casual player's, which spares a solve for each.
    pub most_read: usize,
}

impl Effort {
    /// Of the solver for two seats, if that is what solves a table after the flop.
    pub fn heads_up_iterations(self, public: &PublicState) -> Option<usize> {
        let by_street = self.heads_up.filter(|_| public.live().count() == 2)?;
        by_street.get((public.street as usize).checked_sub(1)?).copied()
    }
}

/// The rest of a round.
#[derive(Clone, PartialEq)]
struct Subgame {
    root: PublicState,
    board: CardSet,
    first: FirstRaise,
    /// By seat.
    ranges: Vec<Weights>,
}

impl Subgame {
    /// A `guest` is a holding that must have a strategy, though its seat's range may leave it out.
    fn solved(&self, effort: Effort, guest: Option<(Seat, Holding)>, stop: &Stop) -> Arc<Solution> {
        type Key = (Subgame, Effort, Option<(Seat, Holding)>);
        static LATEST: Memo<Key, Solution> = Memo::new(24);

        let Self { root, board, first, ranges } = self;
        let Some(iterations) = effort.heads_up_iterations(root) else {
            let key = (self.clone(), effort, None);
            return LATEST.get(key, stop, |_| {
                rough::solve(*root, *first, *board, ranges, effort.rough, stop)
            });
        };
        let seats = heads_up::seats(root);
        let mut thinned = seats.map(|seat| ranges[seat].thinned());
        let guest = guest.filter(|&(seat, holding)| {
            let range = &mut thinned[usize::from(seat == seats[1])];
            let is_missing = range.iter().all(|it| it.0 != holding);
            range.extend(is_missing.then_some((holding, 0.0)));
            is_missing
        });
        let key = (self.clone(), effort, guest);
        LATEST.get(key, stop, |_| {
            RealRound::new(*root, *first).solve(*board, thinned, (iterations, effort.detail), stop)
        })
    }
}

/// The betting as far as it has gone, and what it has shown of each seat's hand.
#[derive(Clone)]
pub struct Postflop {
    /// For the moves that have been made.
    effort: Effort,
    pub public: PublicState,
    board: CardSet,
    /// By seat.
    pub ranges: Vec<Weights>,
    /// The solve that the round is in, and the moves since its root.
    subgame: Subgame,
    line: Vec<Move>,
}

impl Postflop {
    /// At the start of a round.
    pub fn new(effort: Effort, public: PublicState, board: CardSet, ranges: &[Weights]) -> Self {
        let ranges = Vec::from_iter(ranges.iter().map(|it| it.without(board)));
        let subgame =
            Subgame { root: public, board, first: FirstRaise::Usual, ranges: ranges.clone() };
        Self { effort, public, board, ranges, subgame, line: Vec::new() }
    }

    fn here(&self, first: FirstRaise) -> Subgame {
        Subgame { root: self.public, board: self.board, first, ranges: self.ranges.clone() }
    }

    fn restart(&mut self, first: FirstRaise) {
        self.subgame = self.here(first);
        self.line.clear();
    }

    /// Of the seat to move, which may name its holding to be sure of a row for it.
    pub fn strategy(&self, effort: Effort, holding: Option<Holding>, stop: &Stop) -> Arc<Strategy> {
        let guest = self.public.to_move().zip(holding);
        let known = self.subgame.solved(effort, guest, stop).after(&self.line);
        known.unwrap_or_else(|| self.at_root(FirstRaise::Usual, effort, holding, stop))
    }

    /// The same from a solve that starts here.
    pub fn at_root(
        &self,
        first: FirstRaise,
        effort: Effort,
        holding: Option<Holding>,
        stop: &Stop,
    ) -> Arc<Strategy> {
        let solution = self.here(first).solved(effort, self.public.to_move().zip(holding), stop);
        solution.after(&[]).expect("the root has all its moves")
    }

    fn is_heads_up(&self, public: &PublicState) -> bool {
        self.effort.heads_up_iterations(public).is_some()
    }

    /// The strategy that a check, call or raise is read by. The solve is changed to one that has the move.
    fn foresee(&mut self, seat: Seat, made: Move, stop: &Stop) -> Arc<Strategy> {
        /// Of a range: the reply to a rarer raise has had too few iterations.
        const RARE: f32 = 0.04;

        let usual = if self.is_heads_up(&self.public) { menu::heads_up } else { menu::rough };
        if usual(&self.public, seat).contains(&made) {
            if self.subgame.solved(self.effort, None, stop).after(&self.line).is_none() {
                self.restart(FirstRaise::Usual);
            }
            let strategy = self.strategy(self.effort, None, stop);
            let is_common = strategy.branch(made).is_some_and(|branch| {
                self.ranges[seat].mean(|it| strategy.chance(branch, it).unwrap_or(0.0)) >= RARE
            });
            let is_only = usual(&self.public, seat)
                == FirstRaise::Only(made).amend(&self.public, seat, Default::default());
            if is_common || is_only || !matches!(made, Move::Raise(_)) {
                return strategy;
            }
        }
        self.restart(FirstRaise::Only(made));
        self.strategy(self.effort, None, stop)
    }

    pub fn observe(&mut self, seat: Seat, made: Move, stop: &Stop) {
        let is_crowd = self.public.live().count() > self.effort.most_read;
        if made != Move::Fold {
            let casual = casual_chance(&self.public, seat, self.board, made);
            let strategy = (!is_crowd).then(|| self.foresee(seat, made, stop));
            let solved = |holding| {
                let strategy = strategy.as_ref()?;
                strategy.chance(strategy.branch(made)?, holding)
            };
            let chance =
                |it| solved(it).map_or_else(|| casual(it), |chance| chance + SLIP * casual(it));
            self.ranges[seat] = self.ranges[seat].given(chance);
        }
        self.public.apply(seat, made);
        self.line.push(made);
        if is_crowd || self.is_heads_up(&self.public) != self.is_heads_up(&self.subgame.root) {
            self.restart(FirstRaise::Usual);
        }
    }
}

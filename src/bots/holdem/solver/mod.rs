//! With two seats left after the flop, each round is solved afresh for both whole ranges.
//!
//! A round starts from the ranges that the solved round before it has left. Nothing here depends on
//! the seat's own cards until a move is looked up.

mod abstraction;
mod beliefs;
mod cfr;
pub mod exploitability;
pub mod imitation;
mod river;
mod round;
pub mod solved;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

pub use self::round::Branch;

use self::beliefs::Beliefs;
use self::round::SolvedRound;
use self::tree::{Tree, usual_moves};
use super::ranges::Prior;
use crate::bots::Stop;
use crate::games::Seat;
use crate::games::holdem::{Move, PublicState, Street, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolverEffort {
    /// Of regret minimisation, by street from the flop.
    pub rounds: [usize; 3],
    /// Likewise: see [`SolvedRound::solve`].
    pub trust: [f32; 3],
    pub prior: Prior,
}

/// What a solved round says of the seat's holding.
pub struct Solution {
    /// Their worth is in chips, as the deal will have gone for the seat.
    pub branches: Vec<Branch>,
    /// Its share of the pot at a showdown with the rival's range.
    pub wins: f32,
}

impl Solution {
    pub fn of(&self, made: Move) -> Option<Branch> {
        self.branches.iter().copied().find(|it| it.made == made)
    }
}

pub fn applies(public: &PublicState) -> bool {
    public.street > Street::Preflop && public.live().count() == 2
}

/// For a view that it [`applies`] to. A move that is `asked` about is among the branches.
pub fn solve(view: &View, asked: Option<Move>, work: SolverEffort, stop: &Stop) -> Solution {
    let (start, root, mut line) = betting(view, view.public.street).expect("two seats are left");
    let played = line.len();
    line.extend(asked);
    let (mut branches, wins) =
        solved(view, start, root, &line, work, stop).options(&line[..played], view.hand());
    let paid = view.stacks[view.seat] - root.players[view.seat].stack;
    branches.iter_mut().for_each(|it| it.worth = it.worth * root.pot as f32 - paid as f32);
    Solution { branches, wins }
}

fn seats(view: &View, public: &PublicState) -> [Seat; 2] {
    [view.seat, public.rivals(view.seat).next().expect("two seats are left")]
}

/// At the root of a round, which comes after so many moves.
fn beliefs(
    view: &View,
    start: usize,
    root: &PublicState,
    work: SolverEffort,
    stop: &Stop,
) -> Beliefs {
    let board = view.board_on(root.street);
    match betting(view, Street::ALL[root.street as usize - 1]) {
        Some((start, root, line)) => {
            solved(view, start, root, &line, work, stop).beliefs_after(&line)
        }
        None => Beliefs::read(view, seats(view, root)[1], start, board, work.prior),
    }
    .on(board)
}

/// From where two seats were left on a street: the number of moves before that, the betting, and the moves since.
fn betting(view: &View, street: Street) -> Option<(usize, PublicState, Vec<Move>)> {
    let is_in = |public: &PublicState| public.street == street && applies(public);
    let opens = view.history().map(|it| it.0).chain([view.public]);
    let (start, root) = opens.enumerate().find(|(_, public)| is_in(public))?;
    Some((start, root, view.history().filter(|it| is_in(&it.0)).map(|it| it.2).collect()))
}

/// As much of a line as changes the tree: up to its last move of an unusual size.
fn unusual(mut public: PublicState, line: &[Move]) -> &[Move] {
    let mut end = 0;
    for (at, &made) in line.iter().enumerate() {
        let Some(seat) = public.to_move() else { break };
        end = if usual_moves(&public, seat).contains(&made) { end } else { at + 1 };
        public.apply(seat, made);
    }
    &line[..end]
}

/// Later moves of a deal need the same rounds again. Keeping them saves time, and changes no result:
/// one that was cut short is not kept.
static LATEST: Mutex<VecDeque<(View, SolverEffort, Arc<SolvedRound>)>> =
    Mutex::new(VecDeque::new());
const KEPT: usize = 12;

fn solved(
    view: &View,
    start: usize,
    root: PublicState,
    line: &[Move],
    work: SolverEffort,
    stop: &Stop,
) -> Arc<SolvedRound> {
    let street = root.street;
    let line = unusual(root, line);
    let known = View {
        moves: [&view.moves[..start], line].concat(),
        public: root,
        board: view.board[..street.cards()].iter().copied().collect(),
        hands: Default::default(),
        ..view.clone()
    };
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((.., round)) = latest().iter().find(|it| it.0 == known && it.1 == work) {
        return round.clone();
    }
    let tree = Tree::new(root, seats(view, &root), line);
    let beliefs = beliefs(view, start, &root, work, stop);
    let trust = work.trust[street as usize - 1];
    let rounds = work.rounds[street as usize - 1];
    let round =
        Arc::new(SolvedRound::solve(tree, view.board_on(street), beliefs, trust, rounds, stop));
    if stop.is_raised() {
        return round;
    }
    let mut latest = latest();
    latest.truncate(KEPT - 1);
    latest.push_front((known, work, round.clone()));
    round
}

//! The solver for two seats: every holding, with card removal.
//!
//! A river is solved exactly, and so is a turn with all of its rivers. A flop is solved with exact
//! equities and a smaller game for the betting that follows it.

mod hands;
mod lookahead;
mod matchups;
mod rivers;
mod round;
mod subgame;
#[cfg(test)]
mod tests;
mod tree;

#[cfg(any(test, feature = "training"))]
pub use self::matchups::Matchups;
pub use self::subgame::{Detail, Setup, Subgame};
pub use self::tree::{Close, Sizes, Tree};

use self::tree::Node;
use super::menu::{self, FirstRaise};
use crate::bots::Stop;
use crate::bots::holdem::cfr::iterations;
use crate::bots::holdem::strategy::{Branch, Rows, Solution, Strategy};
use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::holdem::{Chips, Move, PublicState};
use crate::poker::Holding;

/// The rounds that are not yet being played have one bet and one raise.
const LATER: Sizes = Sizes { bets: &[0.75], raises: &[0.7], committing: 0.7 };

/// By player.
pub fn seats(public: &PublicState) -> [Seat; 2] {
    let mut seats = public.round_to(public.button).filter(|&it| public.players[it].is_live);
    [(); 2].map(|()| seats.next().expect("two seats are left"))
}

/// The rest of a real round, with stakes counted in the pot at its root.
pub struct RealRound {
    tree: Tree,
    /// By node: the moves that lead there, and the table then.
    places: Vec<(Vec<Move>, PublicState)>,
    seats: [Seat; 2],
}

impl RealRound {
    pub fn new(root: PublicState, first: FirstRaise) -> Self {
        let seats = seats(&root);
        let tree = Tree { nodes: vec![Node::Close(Close::Showdown)], stakes: vec![vec![0.0]] };
        let mut betting = Self { tree, places: vec![(Vec::new(), root)], seats };
        let mut at = 0;
        while let Some((line, public)) = betting.places.get(at).cloned() {
            let stakes = seats.map(|it| betting.stake(it, public.players[it].stack));
            let (node, stake) = match public.to_move() {
                Some(seat) if public.street == root.street => {
                    let usual = menu::heads_up(&public, seat);
                    let start = betting.places.len();
                    for made in if at == 0 { first.amend(&public, seat, usual) } else { usual } {
                        betting.tree.add(Node::Close(Close::Showdown), vec![0.0]);
                        betting
                            .places
                            .push(([&line[..], &[made]].concat(), public.after(seat, made)));
                    }
                    let player = usize::from(seat == seats[1]);
                    (Node::Choice { player, branches: start..betting.places.len() }, 0.0)
                }
                Some(_) => (Node::Close(Close::Deal), stakes[0]),
                None => match seats.iter().position(|&it| !public.players[it].is_live) {
                    Some(player) => (Node::Fold { player }, stakes[player]),
                    None => (Node::Close(Close::Showdown), stakes[0].min(stakes[1])),
                },
            };
            betting.tree.nodes[at] = node;
            betting.tree.stakes[at] = vec![stake];
            at += 1;
        }
        betting
    }

    fn root(&self) -> &PublicState {
        &self.places[0].1
    }

    /// Of a seat that has this stack left: its bets in this round, and half of the rest of the pot.
    fn stake(&self, seat: Seat, stack: Chips) -> f32 {
        let root = self.root();
        let rest = root.pot - self.seats.iter().map(|&it| root.players[it].bet).sum::<Chips>();
        ((root.players[seat].reach() - stack) as f32 + rest as f32 / 2.0) / root.pot as f32
    }

    pub fn subgame(
        &self,
        board: CardSet,
        ranges: [Vec<(Holding, f32)>; 2],
        detail: Detail,
    ) -> Subgame {
        let most = self.stake(self.seats[0], 0).min(self.stake(self.seats[1], 0));
        Subgame::new(Setup { board, ranges, tree: self.tree.clone(), sizes: LATER, most, detail })
    }

    pub fn solve(
        &self,
        board: CardSet,
        ranges: [Vec<(Holding, f32)>; 2],
        (count, detail): (usize, Detail),
        stop: &Stop,
    ) -> Solution {
        let rows = ranges.each_ref().map(|range| {
            let mut rows = vec![None; Holding::COUNT];
            range.iter().enumerate().for_each(|(row, it)| rows[it.0.index()] = Some(row));
            Rows::from_fn(|it| rows[it.index()])
        });
        let mut subgame = self.subgame(board, ranges, detail);
        for iteration in iterations(count).take_while(|it| it.is_first() || !stop.is_raised()) {
            subgame.iterate(iteration);
        }

        let blinds = self.root().pot as f32 / self.root().big_blind as f32;
        let mut solution = Solution::default();
        for (node, (line, public)) in self.tree.nodes.iter().zip(&self.places) {
            let Node::Choice { player, branches } = node.clone() else { continue };
            let seat = self.seats[player];
            let staked = self.stake(seat, public.players[seat].stack);
            let branch = |at: usize| {
                let made = self.places[at].0[line.len()];
                let gain =
                    |value: f32| if made == Move::Fold { 0.0 } else { blinds * (value + staked) };
                Branch {
                    made,
                    chances: subgame.average(player, at),
                    values: subgame.values(player, at).into_iter().map(gain).collect(),
                    all_fold: subgame.folds(player, at),
                }
            };
            solution.add(
                line.clone(),
                Strategy::new(rows[player].clone(), branches.map(branch).collect()),
            );
        }
        solution
    }
}

/// By player and holding, in pots: how much more than its equity it wins from the start of a round.
#[cfg(any(test, feature = "training"))]
pub fn gains(
    root: &PublicState,
    board: CardSet,
    ranges: [Vec<(Holding, f32)>; 2],
    count: usize,
) -> [Vec<f32>; 2] {
    let mut subgame =
        RealRound::new(*root, FirstRaise::Usual).subgame(board, ranges, Detail::Levels);
    iterations(count).for_each(|it| subgame.iterate(it));
    // Until the solve has settled, each player's values fall short by its regrets.
    let short: f32 = (0..2).map(|it| subgame.mean(it, subgame.values(it, 0).into_iter())).sum();
    [0, 1].map(|player| {
        let values = subgame.values(player, 0).into_iter().zip(subgame.edges(player));
        values.map(|(value, edge)| value - (short + edge) / 2.0).collect()
    })
}

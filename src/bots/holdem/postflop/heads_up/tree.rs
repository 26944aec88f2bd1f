//! One round of betting between two players. Player 0 is the first to act in later rounds.

use std::ops::Range;

use crate::bots::holdem::lanes::LANES;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Choice { player: usize, branches: Range<usize> },
    Fold { player: usize },
    Close(Close),
}

/// How a round goes on that both players have stayed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Close {
    Showdown,
    /// To another round of betting.
    Deal,
}

/// Every line that leads into a round is played on the same tree, with stakes of its own.
#[derive(Clone, Debug)]
pub struct Tree {
    /// A node comes before its branches, which stand together.
    pub nodes: Vec<Node>,
    /// By node and line: what the player who folds has put in, or what each has at a close. The
    /// pot that the solve began with counts half to each.
    pub stakes: Vec<Vec<f32>>,
}

/// The bets of a round that is still to come, in pots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    pub bets: &'static [f32],
    /// A bet can be raised once.
    pub raises: &'static [f32],
    /// A bet that would take a player's stake to this share of all that it has, takes all.
    pub committing: f32,
}

impl Tree {
    pub fn lines(&self) -> usize {
        self.stakes[0].len()
    }

    /// A round that opens with these stakes, where no player's can pass `most`.
    pub fn of_sizes(sizes: Sizes, opening: &[f32], most: f32, close: Close) -> Self {
        let mut tree = Self { nodes: vec![Node::Close(close)], stakes: vec![opening.into()] };
        // A node, the player to act, the bets so far, and the other player's stakes.
        let mut open = vec![(0, 0, 0, opening.to_vec())];
        while let Some((at, player, bets, price)) = open.pop() {
            let first = tree.nodes.len();
            if bets > 0 {
                tree.add(Node::Fold { player }, tree.stakes[at].clone());
            }
            let stay = tree.add(Node::Close(close), price.clone());
            if (bets, player) == (0, 0) {
                open.push((stay, 1, 0, price.clone()));
            }
            for size in [sizes.bets, sizes.raises, &[]][bets] {
                let raised = price.iter().map(|price| price * (1.0 + 2.0 * size));
                let raised = raised.map(|it| if it < sizes.committing * most { it } else { most });
                let raise = tree.add(Node::Close(close), price.clone());
                open.push((raise, 1 - player, bets + 1, raised.collect()));
            }
            tree.nodes[at] = Node::Choice { player, branches: first..tree.nodes.len() };
        }
        tree
    }

    pub fn add(&mut self, node: Node, stakes: Vec<f32>) -> usize {
        self.nodes.push(node);
        self.stakes.push(stakes);
        self.nodes.len() - 1
    }

    pub fn closes(&self, close: Close) -> Vec<usize> {
        (0..self.nodes.len()).filter(|&at| self.nodes[at] == Node::Close(close)).collect()
    }

    pub fn folds(&self) -> Vec<usize> {
        (0..self.nodes.len()).filter(|&at| matches!(self.nodes[at], Node::Fold { .. })).collect()
    }

    /// The stakes of some nodes side by side, as the lines of what follows them. Lanes to spare have none.
    pub fn side_by_side(&self, nodes: &[usize]) -> Vec<f32> {
        let mut stakes = Vec::from_iter(nodes.iter().flat_map(|&at| &self.stakes[at]).copied());
        stakes.resize(stakes.len().next_multiple_of(LANES), 0.0);
        stakes
    }
}

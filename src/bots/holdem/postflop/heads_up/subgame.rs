//! The rest of a deal between two ranges, from some point of a round after the flop.

use super::hands::Hands;
use super::lookahead::Lookahead;
use super::rivers::Rivers;
use super::round::{Future, Layout, Pass, Round, Scratch};
use super::tree::{Close, Node, Sizes, Tree};
use crate::bots::holdem::cfr::Iteration;
use crate::bots::holdem::lanes::{LANES, Lanes, Sheet, add_scaled, packed, unpacked};
use crate::cards::CardSet;
use crate::games::holdem::Street;
use crate::poker::Holding;

pub struct Setup {
    pub board: CardSet,
    /// By player. None overlaps the board.
    pub ranges: [Vec<(Holding, f32)>; 2],
    /// The rest of this round, as one line.
    pub tree: Tree,
    /// Of the rounds to come.
    pub sizes: Sizes,
    /// The most that a stake can come to.
    pub most: f32,
    pub detail: Detail,
}

/// Of the rivers that follow a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// By levels of strength, which is ten times as fast.
    Levels,
    Exact,
    /// And their strategies are kept, for [`Subgame::best_responses`].
    Kept,
}

pub struct Subgame {
    round: Round,
    future: Box<dyn Future + Send>,
    hands: Hands,
    weights: [Vec<Lanes>; 2],
    scratch: Scratch,
    /// By player and node, summed over the iterations: its values, and the other's reach.
    values: [Vec<Vec<Lanes>>; 2],
    met: [Vec<Vec<Lanes>>; 2],
}

impl Subgame {
    pub fn new(Setup { board, ranges, tree, sizes, most, detail }: Setup) -> Self {
        let [first, second]: [(Vec<_>, Vec<_>); 2] = ranges.map(|it| it.into_iter().unzip());
        let holdings = [&first.0[..], &second.0];
        let weights = [&first.1[..], &second.1];
        let layout = Layout::new(tree);
        let opening = layout.deals();
        let looks_ahead = match Street::with_cards(board.len()) {
            Street::Turn => detail == Detail::Levels,
            street => street == Street::Flop,
        };
        let future: Box<dyn Future + Send> = if looks_ahead {
            Box::new(Lookahead::new(board, holdings, weights, (sizes, opening, most)))
        } else {
            let river = || Layout::new(Tree::of_sizes(sizes, &opening, most, Close::Showdown));
            Box::new(Rivers::new(
                board,
                holdings,
                (!opening.is_empty()).then(river),
                detail == Detail::Kept,
            ))
        };

        let hands = Hands::new(holdings);
        let zeros = |player: usize| {
            vec![vec![Lanes::ZERO; holdings[player].len().div_ceil(LANES)]; layout.tree.nodes.len()]
        };
        Self {
            values: [0, 1].map(zeros),
            met: [1, 0].map(zeros),
            round: Round::new(layout, hands.counts(), true),
            future,
            hands,
            weights: weights.map(packed),
            scratch: Scratch::default(),
        }
    }

    pub fn iterate(&mut self, iteration: Iteration) {
        for player in 0..2 {
            self.pass(player, Pass::Learn(iteration));
            for (at, &source) in self.round.layout.reached_by[player].iter().enumerate() {
                add_scaled(
                    &mut self.values[player][at],
                    iteration.weight,
                    &self.scratch.values[at],
                );
                if at == source {
                    add_scaled(
                        &mut self.met[player][at],
                        iteration.weight,
                        &self.scratch.reach[at],
                    );
                }
            }
        }
    }

    fn pass(&mut self, player: usize, pass: Pass) -> Vec<f32> {
        let reach = &self.weights[1 - player];
        unpacked(self.round.pass((player, pass), reach, &mut self.scratch, &mut *self.future))
            .collect()
    }

    fn as_sheet(&self, player: usize, reach: &[Lanes]) -> Sheet {
        let mut sheet = Sheet::default();
        sheet.clear(self.hands.counts()[player], 1);
        sheet.cells_mut().iter_mut().zip(unpacked(reach)).for_each(|(row, it)| row.0[0] = it);
        sheet
    }

    /// How much of a reach each of the player's hands can meet.
    fn masses(&self, player: usize, reach: &[Lanes]) -> Vec<f32> {
        let mut masses = Sheet::default();
        self.hands.mass(player, &self.as_sheet(1 - player, reach), &mut masses);
        masses.cells().iter().map(|row| row.0[0]).collect()
    }

    /// By hand: its chance to win a showdown with the other range, less its chance to lose.
    #[cfg(any(test, feature = "training"))]
    pub fn edges(&mut self, player: usize) -> Vec<f32> {
        let reach = &self.weights[1 - player];
        let mut edges = Sheet::default();
        self.future.edge(player, &self.as_sheet(1 - player, reach), &mut edges);
        let each = edges.cells().iter().zip(self.masses(player, reach));
        each.map(|(row, mass)| row.0[0] / mass.max(f32::MIN_POSITIVE)).collect()
    }

    fn met_at(&self, player: usize, at: usize) -> &[Lanes] {
        &self.met[player][self.round.layout.reached_by[player][at]]
    }

    /// By hand: its expected result at a node, in stakes.
    pub fn values(&self, player: usize, at: usize) -> Vec<f32> {
        /// Below this share of the reach, what is left after card removal is rounding.
        const NOISE: f32 = 1e-5;

        let met = self.met_at(player, at);
        let least = (NOISE * unpacked(met).sum::<f32>()).max(f32::MIN_POSITIVE);
        let each = unpacked(&self.values[player][at]).zip(self.masses(player, met));
        each.map(|(value, mass)| value / mass.max(least)).collect()
    }

    /// By hand: the weight in the average strategy of the move that leads to a node.
    pub fn average(&self, player: usize, at: usize) -> Vec<f32> {
        let average = self.round.average.as_ref().expect("the first round keeps it");
        unpacked(&average[at]).take(self.hands.counts()[player]).collect()
    }

    /// The chance that the other player folds at a node.
    pub fn folds(&self, player: usize, at: usize) -> f32 {
        let total = |at| unpacked(self.met_at(player, at)).sum::<f32>();
        let nodes = &self.round.layout.tree.nodes;
        match &nodes[at] {
            Node::Choice { branches, .. } if matches!(nodes[branches.start], Node::Fold { .. }) => {
                total(branches.start) / total(at).max(f32::MIN_POSITIVE)
            }
            _ => 0.0,
        }
    }

    /// By player, in stakes: what it wins by the best reply to the other's average strategy. Their
    /// mean is the exploitability, and the value of the game lies between the first and minus the second.
    pub fn best_responses(&mut self) -> [f32; 2] {
        [0, 1].map(|player| {
            let totals = self.pass(player, Pass::Respond);
            let masses = self.masses(player, &self.weights[1 - player]);
            self.mean(
                player,
                totals.iter().zip(masses).map(|(total, mass)| total / mass.max(f32::MIN_POSITIVE)),
            )
        })
    }

    /// Of a number for each of the player's hands, over all deals.
    pub fn mean(&self, player: usize, numbers: impl Iterator<Item = f32>) -> f32 {
        let masses = self.masses(player, &self.weights[1 - player]);
        let deals = Vec::from_iter(
            unpacked(&self.weights[player]).zip(masses).map(|(a, b)| f64::from(a * b)),
        );
        let sum: f64 =
            deals.iter().zip(numbers).map(|(deals, number)| deals * f64::from(number)).sum();
        (sum / deals.iter().sum::<f64>()) as f32
    }
}

//! Counterfactual regret minimisation on one round, for every hand and every line into it at once.
//!
//! A pass is for one player. The other's reach goes down the tree to the leaves, the [`Future`] turns it
//! into values, and these come back up.

use std::ops::Range;
use std::sync::Arc;

use super::tree::{Close, Node, Tree};
use crate::bots::holdem::cfr::{Iteration, TINY, UNREACHED};
use crate::bots::holdem::lanes::{LANES, Lanes, Sheet, keep_lanes, packed};
use crate::bots::holdem::sizing::MOST_MOVES;
use crate::bots::vectors::with_vectors;

/// A smaller reach or chance counts as none. Its products would be subnormal numbers, which are slow.
const NEVER: f32 = 1e-12;

#[derive(Clone, Copy, Debug)]
pub enum Pass {
    Learn(Iteration),
    /// The best response to the other player's average strategy.
    Respond,
}

/// The cards behind a round's leaves. Each function takes the reach of the other player's hands,
/// and writes a number for each hand of this one, line by line.
pub trait Future {
    /// How much of the reach the hand can meet.
    fn mass(&mut self, player: usize, reach: &Sheet, out: &mut Sheet);

    /// How much of it the hand beats at a showdown, less how much it loses to.
    fn edge(&mut self, player: usize, reach: &Sheet, out: &mut Sheet);

    /// What the hand wins in the rounds to come. The river has none.
    fn deal(&mut self, _player: usize, _pass: Pass, _reach: &Sheet, _out: &mut Sheet) {
        unreachable!("the tree of a last round ends in showdowns")
    }
}

/// A tree, with what every pass over it needs to look up.
#[derive(Debug)]
pub struct Layout {
    pub tree: Tree,
    /// Of folds, showdowns and deals.
    leaves: [Vec<usize>; 3],
    /// By player and node: the latest node on the way there that the other player chose.
    pub reached_by: [Vec<usize>; 2],
    /// By player: what a unit of mass is worth at each fold, and of edge at each showdown.
    payoffs: [[Vec<Lanes>; 2]; 2],
}

impl Layout {
    pub fn new(tree: Tree) -> Arc<Self> {
        let leaves = [tree.folds(), tree.closes(Close::Showdown), tree.closes(Close::Deal)];
        let reached_by = [0, 1].map(|own| {
            let mut latest = vec![0; tree.nodes.len()];
            for (at, node) in tree.nodes.iter().enumerate() {
                if let Node::Choice { player, branches } = node {
                    for branch in branches.clone() {
                        latest[branch] = if *player == own { latest[at] } else { branch };
                    }
                }
            }
            latest
        });
        let payoffs = [0, 1].map(|own| {
            let mut signed = tree.clone();
            for &at in leaves[0].iter().filter(|&&at| tree.nodes[at] == Node::Fold { player: own })
            {
                signed.stakes[at].iter_mut().for_each(|stake| *stake = -*stake);
            }
            [0, 1].map(|kind| packed(&signed.side_by_side(&leaves[kind])))
        });
        Arc::new(Self { tree, leaves, reached_by, payoffs })
    }

    /// The stakes with which the next round opens.
    pub fn deals(&self) -> Vec<f32> {
        self.tree.side_by_side(&self.leaves[2])
    }

    fn choices(&self) -> impl DoubleEndedIterator<Item = (usize, usize, Range<usize>)> {
        self.tree.nodes.iter().enumerate().filter_map(|(at, node)| match node {
            Node::Choice { player, branches } => Some((at, *player, branches.clone())),
            _ => None,
        })
    }
}

/// Room for one pass, which rounds of the same layout take turns in.
#[derive(Default)]
pub struct Scratch {
    /// By node: the other player's reach, and this one's values.
    pub reach: Vec<Vec<Lanes>>,
    pub values: Vec<Vec<Lanes>>,
    /// By kind of leaf, what goes to the future and what comes back.
    sheets: [[Sheet; 2]; 3],
}

pub struct Round {
    pub layout: Arc<Layout>,
    hands: [usize; 2],
    /// By the node that a move leads to, hand and line.
    regrets: Vec<Vec<Lanes>>,
    /// Likewise, if it is kept.
    pub average: Option<Vec<Vec<Lanes>>>,
}

impl Round {
    pub fn new(layout: Arc<Layout>, hands: [usize; 2], keeps_average: bool) -> Self {
        let mut regrets = vec![Vec::new(); layout.tree.nodes.len()];
        for (_, player, branches) in layout.choices() {
            let cells = (hands[player] * layout.tree.lines()).div_ceil(LANES);
            regrets[branches].fill(vec![Lanes::splat(TINY); cells]);
        }
        Self { average: keeps_average.then(|| regrets.clone()), layout, hands, regrets }
    }

    /// Gives the values of the player's hands at the root.
    pub fn pass<'a>(
        &mut self,
        (player, pass): (usize, Pass),
        reach: &[Lanes],
        scratch: &'a mut Scratch,
        future: &mut (impl Future + ?Sized),
    ) -> &'a [Lanes] {
        let nodes = self.layout.tree.nodes.len();
        scratch.reach.resize(nodes, Vec::new());
        scratch.values.resize(nodes, Vec::new());
        reach.clone_into(&mut scratch.reach[0]);
        with_vectors(
            #[inline(always)]
            || self.descend(player, pass, scratch),
        );

        let [folds, showdowns, deals] = &mut scratch.sheets;
        let has = |kind: usize| !self.layout.leaves[kind].is_empty();
        if let (true, [reach, out]) = (has(0), folds) {
            future.mass(player, reach, out);
        }
        if let (true, [reach, out]) = (has(1), showdowns) {
            future.edge(player, reach, out);
        }
        if let (true, [reach, out]) = (has(2), deals) {
            future.deal(player, pass, reach, out);
        }

        with_vectors(
            #[inline(always)]
            || self.ascend(player, pass, scratch),
        );
        &scratch.values[0]
    }

    #[inline(always)]
    fn descend(&mut self, player: usize, pass: Pass, scratch: &mut Scratch) {
        let layout = &*self.layout;
        let reached_by = &layout.reached_by[player];
        for (at, _, branches) in layout.choices().filter(|it| it.1 != player) {
            let (before, after) = scratch.reach.split_at_mut(branches.start);
            let reach = &before[reached_by[at]];
            let after = &mut after[..branches.len()];
            after.iter_mut().for_each(|it| it.resize(reach.len(), Lanes::ZERO));
            match (pass, &mut self.average) {
                (Pass::Respond, Some(average)) => part(reach, &average[branches], after),
                (Pass::Learn(iteration), Some(average)) => {
                    let regrets = &self.regrets[branches.clone()];
                    part(reach, regrets, after);
                    add_to_average(iteration.weight, reach, regrets, &mut average[branches]);
                }
                (_, None) => part(reach, &self.regrets[branches], after),
            }
        }

        let lines = layout.tree.lines();
        let hands = self.hands[1 - player];
        for (leaves, [sheet, _]) in layout.leaves.iter().zip(&mut scratch.sheets) {
            let width = (leaves.len() * lines).div_ceil(LANES);
            sheet.reshape(hands, width);
            for (place, &leaf) in leaves.iter().enumerate() {
                let reach = &scratch.reach[reached_by[leaf]];
                if lines == 1 {
                    for (hand, row) in sheet.cells_mut().chunks_exact_mut(width).enumerate() {
                        row[place / LANES].0[place % LANES] = reach[hand / LANES].0[hand % LANES];
                    }
                    continue;
                }
                let own = lines / LANES;
                for part in 0..own {
                    let rows = sheet.cells_mut().chunks_exact_mut(width);
                    for (row, reach) in rows.zip(reach.chunks_exact(own)) {
                        keep_lanes();
                        row[place * own + part] = reach[part];
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn ascend(&mut self, player: usize, pass: Pass, scratch: &mut Scratch) {
        let layout = &*self.layout;
        let lines = layout.tree.lines();
        let cells = (self.hands[player] * lines).div_ceil(LANES);
        scratch.values.iter_mut().for_each(|it| it.resize(cells, Lanes::ZERO));
        for (kind, (leaves, [_, sheet])) in layout.leaves.iter().zip(&scratch.sheets).enumerate() {
            let payoff =
                |at: usize| layout.payoffs[player].get(kind).map_or(Lanes::splat(1.0), |it| it[at]);
            for (place, &leaf) in leaves.iter().enumerate() {
                let values = &mut scratch.values[leaf];
                if lines == 1 {
                    let (at, lane) = (place / LANES, place % LANES);
                    let payoff = payoff(at).0[lane];
                    let rows = sheet.cells().chunks_exact(sheet.width());
                    for (hand, row) in rows.enumerate() {
                        values[hand / LANES].0[hand % LANES] = payoff * row[at].0[lane];
                    }
                    continue;
                }
                let own = lines / LANES;
                for part in 0..own {
                    let at = place * own + part;
                    let payoff = payoff(at);
                    let rows = sheet.cells().chunks_exact(sheet.width());
                    for (values, row) in values.chunks_exact_mut(own).zip(rows) {
                        keep_lanes();
                        values[part] = payoff * row[at];
                    }
                }
            }
        }

        for (at, chooser, branches) in layout.choices().rev() {
            let (before, after) = scratch.values.split_at_mut(branches.start);
            let (values, after) = (&mut before[at], &after[..branches.len()]);
            match pass {
                _ if chooser != player => merge(after, values, |a, b| a + b),
                Pass::Respond => merge(after, values, Lanes::max),
                Pass::Learn(it) => learn(it.discount, after, values, &mut self.regrets[branches]),
            }
        }
    }
}

/// Calls a function with the number of branches as a constant, so that its loops over them unroll.
macro_rules! unrolled {
    ($count:expr, $function:ident($($argument:expr),*)) => {
        match $count {
            1 => $function::<1>($($argument),*),
            2 => $function::<2>($($argument),*),
            3 => $function::<3>($($argument),*),
            4 => $function::<4>($($argument),*),
            5 => $function::<5>($($argument),*),
            _ => $function::<MOST_MOVES>($($argument),*),
        }
    };
}

#[inline(always)]
fn slices<const N: usize>(vectors: &[Vec<Lanes>], cells: usize) -> [&[Lanes]; N] {
    std::array::from_fn(|branch| &vectors[branch][..cells])
}

#[inline(always)]
fn slices_mut<const N: usize>(vectors: &mut [Vec<Lanes>], cells: usize) -> [&mut [Lanes]; N] {
    let vectors: &mut [Vec<Lanes>; N] = vectors.try_into().expect("no more than MOST_MOVES");
    vectors.each_mut().map(|it| &mut it[..cells])
}

/// Parts a reach among the branches, in proportion to their weights.
#[inline(always)]
fn part(reach: &[Lanes], weights: &[Vec<Lanes>], after: &mut [Vec<Lanes>]) {
    #[inline(always)]
    fn run<const N: usize>(reach: &[Lanes], weights: &[Vec<Lanes>], after: &mut [Vec<Lanes>]) {
        let weights = slices::<N>(weights, reach.len());
        let mut after = slices_mut::<N>(after, reach.len());
        for (cell, &reach) in reach.iter().enumerate() {
            keep_lanes();
            let total = weights.iter().fold(Lanes::ZERO, |sum, it| sum + it[cell]);
            let scale = reach / total;
            for (after, weights) in after.iter_mut().zip(weights) {
                after[cell] = (scale * weights[cell])
                    .zip(Lanes::splat(NEVER), |it, never| if it > never { it } else { 0.0 });
            }
        }
    }
    unrolled!(weights.len(), run(reach, weights, after));
}

#[inline(always)]
fn add_to_average(weight: f32, reach: &[Lanes], regrets: &[Vec<Lanes>], sums: &mut [Vec<Lanes>]) {
    for (cell, &reach) in reach.iter().enumerate() {
        keep_lanes();
        let total = regrets.iter().fold(Lanes::ZERO, |sum, it| sum + it[cell]);
        let scale = Lanes::splat(weight) * (reach + Lanes::splat(UNREACHED)) / total;
        for (sums, regrets) in sums.iter_mut().zip(regrets) {
            sums[cell] += scale * regrets[cell];
        }
    }
}

#[inline(always)]
fn merge(after: &[Vec<Lanes>], values: &mut [Lanes], join: impl Fn(Lanes, Lanes) -> Lanes) {
    values.copy_from_slice(&after[0]);
    for branch in &after[1..] {
        for (value, &more) in values.iter_mut().zip(branch) {
            keep_lanes();
            *value = join(*value, more);
        }
    }
}

/// Mixes the branches' values by regret matching, and adds to each branch's regret.
#[inline(always)]
fn learn(discount: f32, after: &[Vec<Lanes>], values: &mut [Lanes], regrets: &mut [Vec<Lanes>]) {
    #[inline(always)]
    fn run<const N: usize>(
        discount: f32,
        after: &[Vec<Lanes>],
        values: &mut [Lanes],
        regrets: &mut [Vec<Lanes>],
    ) {
        let after = slices::<N>(after, values.len());
        let mut regrets = slices_mut::<N>(regrets, values.len());
        for (cell, value) in values.iter_mut().enumerate() {
            keep_lanes();
            let mut total = Lanes::ZERO;
            let mut sum = Lanes::ZERO;
            for (regrets, after) in regrets.iter().zip(after) {
                total += regrets[cell];
                sum += regrets[cell] * after[cell];
            }
            let mixed = sum / total;
            *value = mixed;
            for (regrets, after) in regrets.iter_mut().zip(after) {
                let kept = Lanes::splat(discount) * regrets[cell];
                let regret = kept + (after[cell] - mixed);
                regrets[cell] = regret.max(Lanes::splat(TINY));
            }
        }
    }
    unrolled!(after.len(), run(discount, after, values, regrets));
}

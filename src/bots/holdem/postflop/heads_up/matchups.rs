//! The exact equity of each holding of one range against each of another, on a flop or a turn.

use rayon::prelude::*;

use crate::bots::holdem::lanes::{Lanes, Sheet, keep_lanes};
use crate::bots::holdem::postflop::runouts::BLOCKED;
use crate::bots::vectors::with_vectors;
use crate::poker::Holding;

/// By player, own hand and other hand: the chance to win less the chance to lose. It is 0 for
/// holdings that share a card.
pub struct Matchups {
    pub edges: [Vec<Vec<f32>>; 2],
}

impl Matchups {
    /// The ranks are by run-out, with the first player's holdings before the second's.
    pub fn new(holdings: [&[Holding]; 2], ranks: &[Vec<u8>]) -> Self {
        /// Run-outs at a time: a byte can count the wins of each place in a block.
        const BLOCK: usize = 32;

        // By holding and run-out: the rank that it beats with, and the rank that must be beaten.
        let length = ranks.len().next_multiple_of(BLOCK);
        let count = holdings[0].len() + holdings[1].len();
        let mut columns = vec![[vec![i8::MIN; length], vec![i8::MAX; length]]; count];
        for (block, ranks) in ranks.chunks(BLOCK).enumerate() {
            for (at, sides) in columns.iter_mut().enumerate() {
                let [own, other] = sides.each_mut().map(|it| &mut it[block * BLOCK..]);
                for ((own, other), ranks) in own.iter_mut().zip(other).zip(ranks) {
                    *own = (ranks[at] ^ 0x80) as i8;
                    *other = if ranks[at] == BLOCKED { i8::MAX } else { *own };
                }
            }
        }
        // Two holdings leave 45 cards to a flop, and 44 to a turn.
        let runouts = if ranks.len() > 48 { 990.0 } else { 44.0 };
        let cards = Vec::from_iter(holdings[1].iter().map(|it| it.cards()));
        let (first, second) = columns.split_at(holdings[0].len());

        let row = |(own, holding): (&[Vec<i8>; 2], &Holding)| {
            let held = holding.cards();
            let mut row = vec![0.0; second.len()];
            with_vectors(
                #[inline(always)]
                || {
                    for ((edge, other), rival) in row.iter_mut().zip(second).zip(&cards) {
                        let sides = [&own[0], &other[1], &other[0], &own[1]];
                        let [a, b, c, d] = sides.map(|it| it.as_chunks::<BLOCK>().0);
                        let mut sums = [0i8; BLOCK];
                        for (((a, b), c), d) in a.iter().zip(b).zip(c).zip(d) {
                            keep_lanes();
                            for at in 0..BLOCK {
                                sums[at] += i8::from(a[at] > b[at]) - i8::from(c[at] > d[at]);
                            }
                        }
                        if !rival.overlaps(held) {
                            *edge = f32::from(sums.iter().map(|&it| i16::from(it)).sum::<i16>())
                                / runouts;
                        }
                    }
                },
            );
            row
        };
        let edges: Vec<Vec<f32>> = first.par_iter().zip(holdings[0]).map(row).collect();
        let turned = (0..second.len()).map(|at| edges.iter().map(|row| -row[at]).collect());
        let turned = turned.collect();
        Self { edges: [edges, turned] }
    }

    /// See [`Future::edge`](super::round::Future::edge).
    pub fn edge(&self, player: usize, reach: &Sheet, out: &mut Sheet) {
        /// Hands at a time, whose sums stay in registers.
        const BLOCK: usize = 8;

        let width = reach.width();
        let edges = &self.edges[player];
        out.reshape(edges.len(), width);
        let blocks = out.cells_mut().par_chunks_mut(BLOCK * width).zip(edges.par_chunks(BLOCK));
        blocks.with_min_len(16).for_each(|(out, edges)| {
            with_vectors(
                #[inline(always)]
                || {
                    let others = edges[0].len();
                    let rows: [&[f32]; BLOCK] =
                        std::array::from_fn(|at| &edges[at % edges.len()][..others]);
                    for part in 0..width {
                        let mut sums = [Lanes::ZERO; BLOCK];
                        for (other, reach) in (0..others).zip(reach.cells().chunks_exact(width)) {
                            keep_lanes();
                            let reach = reach[part];
                            for at in 0..BLOCK {
                                sums[at] += Lanes::splat(rows[at][other]) * reach;
                            }
                        }
                        out.chunks_exact_mut(width)
                            .zip(sums)
                            .for_each(|(out, sum)| out[part] = sum);
                    }
                },
            );
        });
    }
}

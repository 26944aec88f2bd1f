//! What follows a solved turn or river: every last card, and every holding on it.

use std::sync::Arc;

use rayon::prelude::*;

use super::hands::{Hands, Showdown};
use super::round::{Future, Layout, Pass, Round, Scratch};
use crate::bots::holdem::lanes::{Lanes, Sheet, add_scaled, keep_lanes};
use crate::bots::holdem::postflop::runouts;
use crate::bots::vectors::with_vectors;
use crate::cards::CardSet;
use crate::poker::Holding;

/// Boards are shared out in fixed parts, so that the sums do not depend on the number of cores.
const BOARDS_A_PART: usize = 12;

pub struct Rivers {
    hands: Hands,
    /// Of one board, given both holdings.
    chance: f32,
    parts: Vec<Part>,
}

#[derive(Default)]
struct Part {
    boards: Vec<(Showdown, Option<Round>)>,
    scratch: Scratch,
    /// On one board: the reach, and its edges.
    sheets: [Sheet; 2],
    sums: Sheet,
}

impl Rivers {
    /// `betting` is the round on each river, if one is to come.
    pub fn new(
        board: CardSet,
        holdings: [&[Holding]; 2],
        betting: Option<Arc<Layout>>,
        keeps_average: bool,
    ) -> Self {
        let runouts = runouts::all(board);
        let ranks = runouts::ranks(board, &runouts, &holdings.concat());
        let on_board = |ranks: &Vec<u8>| {
            let showdown = Showdown::new(holdings, ranks.split_at(holdings[0].len()).into());
            let round = betting.clone().map(|it| Round::new(it, showdown.counts(), keeps_average));
            (showdown, round)
        };
        let parts = ranks.par_chunks(BOARDS_A_PART);
        let parts =
            parts.map(|it| Part { boards: it.iter().map(on_board).collect(), ..Part::default() });
        let chance = 1.0 / runouts.len().saturating_sub(4).max(1) as f32;
        Self { hands: Hands::new(holdings), chance, parts: parts.collect() }
    }

    /// The mean over all boards of their round's values, or with no pass of their edges.
    fn mean(&mut self, player: usize, pass: Option<Pass>, reach: &Sheet, out: &mut Sheet) {
        let (hands, width, chance) = (self.hands.counts()[player], reach.width(), self.chance);
        self.parts.par_iter_mut().for_each(
            |Part { boards, scratch, sheets: [own, edges], sums }| {
                sums.clear(hands, width);
                for (showdown, round) in boards {
                    let mut future = &*showdown;
                    gather(reach, &showdown.origins[1 - player], own);
                    let values = match round.as_mut().zip(pass) {
                        Some((round, pass)) => {
                            round.pass((player, pass), own.cells(), scratch, &mut future)
                        }
                        None => {
                            future.edge(player, own, edges);
                            edges.cells()
                        }
                    };
                    scatter(values, &showdown.origins[player], chance, sums);
                }
            },
        );
        out.clear(hands, width);
        self.parts.iter().for_each(|part| add_scaled(out.cells_mut(), 1.0, part.sums.cells()));
    }
}

fn gather(from: &Sheet, rows: &[u16], out: &mut Sheet) {
    let width = from.width();
    out.reshape(rows.len(), width);
    with_vectors(
        #[inline(always)]
        || {
            for part in 0..width {
                for (out, &row) in out.cells_mut().chunks_exact_mut(width).zip(rows) {
                    keep_lanes();
                    out[part] = from.cells()[usize::from(row) * width + part];
                }
            }
        },
    );
}

fn scatter(values: &[Lanes], rows: &[u16], scale: f32, sums: &mut Sheet) {
    with_vectors(
        #[inline(always)]
        || {
            for (values, &row) in values.chunks_exact(sums.width()).zip(rows) {
                add_scaled(sums.row_mut(row.into()), scale, values);
            }
        },
    );
}

impl Future for Rivers {
    fn mass(&mut self, player: usize, reach: &Sheet, out: &mut Sheet) {
        self.hands.mass(player, reach, out);
    }

    fn edge(&mut self, player: usize, reach: &Sheet, out: &mut Sheet) {
        self.mean(player, None, reach, out);
    }

    fn deal(&mut self, player: usize, pass: Pass, reach: &Sheet, out: &mut Sheet) {
        self.mean(player, Some(pass), reach, out);
    }
}

//! What follows a solved flop, or a turn that is solved quickly. The equities are exact; what the later
//! betting adds to them or takes away is found in a smaller game, which has no card removal.
//!
//! That game has every next card. On a river, hands are in levels of strength. On a turn they are in
//! buckets by their prospects, and then each bucket draws a level for one river that stands for all.

use std::sync::Arc;

use rayon::prelude::*;

use super::hands::Hands;
use super::matchups::Matchups;
use super::round::{Future, Layout, Pass, Round, Scratch};
use super::tree::{Close, Sizes, Tree};
use crate::bots::holdem::lanes::{Lanes, Sheet, add_scaled, keep_lanes, packed};
use crate::bots::holdem::postflop::runouts::{self, LEVELS, Prospects};
use crate::bots::vectors::with_vectors;
use crate::cards::CardSet;
use crate::games::holdem::Street;
use crate::poker::Holding;

/// Cards are shared out in fixed parts, so that the sums do not depend on the number of cores.
const CARDS_A_PART: usize = 13;
pub struct Lookahead {
    hands: Hands,
    matchups: Matchups,
    /// The weight of all next cards together, as a share of the reach: a hand sees all but two, and
    /// each of them blocks some of the other's hands.
    cards_met: f32,
    /// Of each line into the next round.
    stakes: Vec<Lanes>,
    parts: Vec<Part>,
    sheets: [Sheet; 2],
}

#[derive(Default)]
struct Part {
    cards: Vec<NextCard>,
    scratch: Scratch,
    river: RiverScratch,
    /// By bucket: the reach, and what the betting adds.
    sheets: [Sheet; 2],
    sums: Sheet,
}

#[derive(Default)]
struct RiverScratch {
    scratch: Scratch,
    /// By level: the reach, and its edges.
    sheets: [Sheet; 2],
}

struct NextCard {
    /// By player: each hand that the card allows, with its bucket.
    buckets: [Vec<(u16, u8)>; 2],
    turn: Option<Turn>,
    river: Round,
}

struct Turn {
    /// By player and bucket: the levels that it may end at, with their chances.
    draws: [Vec<Vec<(usize, f32)>>; 2],
    round: Round,
}

impl Lookahead {
    /// `opening` has the stakes of the lines into the next round, and no stake can pass `most`.
    pub fn new(
        board: CardSet,
        holdings: [&[Holding]; 2],
        weights: [&[f32]; 2],
        (sizes, opening, most): (Sizes, Vec<f32>, f32),
    ) -> Self {
        let runouts = runouts::all(board);
        let ranks = runouts::ranks(board, &runouts, &holdings.concat());
        let mut parts = Vec::new();
        if !opening.is_empty() {
            let layout =
                |opening: &[f32], close| Layout::new(Tree::of_sizes(sizes, opening, most, close));
            let turn = (board.len() == Street::Flop.cards()).then(|| layout(&opening, Close::Deal));
            let river =
                layout(&turn.as_ref().map_or(opening.clone(), |it| it.deals()), Close::Showdown);
            let shares = weights.map(|weights| {
                let total: f32 = weights.iter().sum();
                Vec::from_iter(weights.iter().map(|it| it / total))
            });
            let levels = runouts::levels(&ranks, &shares.concat());
            let on_card = |&card: &_| {
                let rivers = runouts.iter().zip(&levels).filter(|it| it.0.contains(card));
                let mut rivers = rivers.map(|it| &it.1[..]);
                let (buckets, turn) = match &turn {
                    Some(layout) => Turn::new(rivers, weights, layout),
                    None => (by_level(rivers.next().unwrap_or_default(), weights[0].len()), None),
                };
                NextCard { buckets, turn, river: Round::new(river.clone(), [LEVELS; 2], false) }
            };
            let cards = Vec::from_iter(CardSet::DECK - board);
            let part = |cards: &[_]| Part {
                cards: cards.iter().map(on_card).collect(),
                ..Part::default()
            };
            parts = cards.par_chunks(CARDS_A_PART).map(part).collect();
        }
        let unseen = (CardSet::DECK - board).len() as f32;
        Self {
            cards_met: (unseen - 2.0) * (unseen - 2.0) / unseen,
            hands: Hands::new(holdings),
            matchups: Matchups::new(holdings, &ranks),
            stakes: packed(&opening),
            parts,
            sheets: Default::default(),
        }
    }
}

/// The first player has so many hands.
fn by_level(levels: &[u8], first: usize) -> [Vec<(u16, u8)>; 2] {
    let levels: [&[u8]; 2] = levels.split_at(first).into();
    levels.map(|it| (0..).zip(it.iter().copied()).filter(|it| usize::from(it.1) < LEVELS).collect())
}

impl Turn {
    fn new<'a>(
        rivers: impl Iterator<Item = &'a [u8]>,
        weights: [&[f32]; 2],
        layout: &Arc<Layout>,
    ) -> ([Vec<(u16, u8)>; 2], Option<Self>) {
        /// So that a hand from outside the range has a future too.
        const LEAST_WEIGHT: f32 = 1e-4;

        let mut prospects = vec![Prospects::default(); weights[0].len() + weights[1].len()];
        rivers.for_each(|levels| Prospects::count(&mut prospects, levels));

        let mut buckets = [Vec::new(), Vec::new()];
        let mut draws = [Vec::new(), Vec::new()];
        let (first, second) = prospects.split_at(weights[0].len());
        for (player, prospects) in [first, second].into_iter().enumerate() {
            // Only the buckets that hold a hand get a row.
            let mut rows = [None; Prospects::BUCKETS];
            let mut sums = Vec::<[f32; LEVELS]>::new();
            for ((prospects, weight), hand) in prospects.iter().zip(weights[player]).zip(0..) {
                if prospects.0 == [0; LEVELS] {
                    continue;
                }
                let row = *rows[prospects.bucket()].get_or_insert_with(|| {
                    sums.push([0.0; LEVELS]);
                    sums.len() - 1
                });
                for (sum, &count) in sums[row].iter_mut().zip(&prospects.0) {
                    *sum += weight.max(LEAST_WEIGHT) * f32::from(count);
                }
                buckets[player].push((hand, row as u8));
            }
            for sums in sums {
                let total: f32 = sums.iter().sum();
                let chances = sums.into_iter().map(|it| it / total).enumerate();
                draws[player].push(Vec::from_iter(chances.filter(|it| it.1 > 0.0)));
            }
        }
        let round = Round::new(layout.clone(), draws.each_ref().map(Vec::len), false);
        (buckets, Some(Self { draws, round }))
    }
}

impl Part {
    /// Sums what the betting adds to a showdown at these stakes.
    #[inline(always)]
    fn play(&mut self, (player, pass): (usize, Pass), stakes: &[Lanes], reach: &Sheet) {
        let [own, gains] = &mut self.sheets;
        let width = reach.width();
        for NextCard { buckets, turn, river } in &mut self.cards {
            own.clear(turn.as_ref().map_or(LEVELS, |it| it.draws[1 - player].len()), width);
            for part in 0..width {
                let (own, reach) = (&mut own.cells_mut()[part..], &reach.cells()[part..]);
                for &(hand, bucket) in &buckets[1 - player] {
                    own[usize::from(bucket) * width] += reach[usize::from(hand) * width];
                }
            }

            let values = match turn {
                Some(Turn { draws, round }) => {
                    let mut future = River { draws, round: river, scratch: &mut self.river };
                    future.edge(player, own, gains);
                    round.pass((player, pass), own.cells(), &mut self.scratch, &mut future)
                }
                None => {
                    Levels.edge(player, own, gains);
                    river.pass((player, pass), own.cells(), &mut self.scratch, &mut Levels)
                }
            };
            for ((gain, &value), &stake) in
                gains.cells_mut().iter_mut().zip(values).zip(stakes.iter().cycle())
            {
                *gain = value - stake * *gain;
            }

            for part in 0..width {
                let (sums, gains) = (&mut self.sums.cells_mut()[part..], &gains.cells()[part..]);
                for &(hand, bucket) in &buckets[player] {
                    sums[usize::from(hand) * width] += gains[usize::from(bucket) * width];
                }
            }
        }
    }
}

impl Future for Lookahead {
    fn mass(&mut self, player: usize, reach: &Sheet, out: &mut Sheet) {
        self.hands.mass(player, reach, out);
    }

    fn edge(&mut self, player: usize, reach: &Sheet, out: &mut Sheet) {
        self.matchups.edge(player, reach, out);
    }

    fn deal(&mut self, player: usize, pass: Pass, reach: &Sheet, out: &mut Sheet) {
        let (hands, width) = (self.hands.counts()[player], reach.width());
        let stakes = &self.stakes;
        self.parts.par_iter_mut().for_each(|part| {
            part.sums.clear(hands, width);
            with_vectors(
                #[inline(always)]
                || part.play((player, pass), stakes, reach),
            );
        });
        let [gains, masses] = &mut self.sheets;
        gains.clear(hands, width);
        self.parts.iter().for_each(|part| {
            add_scaled(gains.cells_mut(), 1.0 / self.cards_met, part.sums.cells())
        });

        // A hand gains only from the share of the reach that it can meet.
        self.hands.mass(player, reach, masses);
        self.matchups.edge(player, reach, out);
        let totals = total(reach);
        let each = out.cells_mut().iter_mut().zip(gains.cells()).zip(masses.cells());
        for (((out, &gain), &mass), (&stake, &total)) in
            each.zip(stakes.iter().zip(&totals).cycle())
        {
            let met = mass
                .zip(total, |mass, total| (mass / total.max(f32::MIN_POSITIVE)).clamp(0.0, 1.0));
            *out = stake * *out + met * gain;
        }
    }
}

#[inline(always)]
fn total(reach: &Sheet) -> Vec<Lanes> {
    let mut total = vec![Lanes::ZERO; reach.width()];
    for row in reach.cells().chunks_exact(reach.width()) {
        add_scaled(&mut total, 1.0, row);
    }
    total
}

#[inline(always)]
fn fill(hands: usize, row: &[Lanes], out: &mut Sheet) {
    out.reshape(hands, row.len());
    for out in out.cells_mut().chunks_exact_mut(row.len()) {
        out.copy_from_slice(row);
    }
}

/// What follows the betting on one turn card.
struct River<'a> {
    draws: &'a [Vec<Vec<(usize, f32)>>; 2],
    round: &'a mut Round,
    scratch: &'a mut RiverScratch,
}

impl River<'_> {
    /// The mean over a bucket's levels of the round's values, or with no pass of their edges.
    fn mean(&mut self, player: usize, pass: Option<Pass>, reach: &Sheet, out: &mut Sheet) {
        let RiverScratch { scratch, sheets: [by_level, edges] } = &mut *self.scratch;
        let width = reach.width();
        with_vectors(
            #[inline(always)]
            || {
                by_level.clear(LEVELS, width);
                for (bucket, draws) in self.draws[1 - player].iter().enumerate() {
                    for &(level, chance) in draws {
                        add_scaled(by_level.row_mut(level), chance, reach.row(bucket));
                    }
                }
                let values = match pass {
                    Some(pass) => {
                        self.round.pass((player, pass), by_level.cells(), scratch, &mut Levels)
                    }
                    None => {
                        Levels.edge(player, by_level, edges);
                        edges.cells()
                    }
                };
                out.clear(self.draws[player].len(), width);
                for (bucket, draws) in self.draws[player].iter().enumerate() {
                    for &(level, chance) in draws {
                        add_scaled(out.row_mut(bucket), chance, &values[level * width..][..width]);
                    }
                }
            },
        );
    }
}

impl Future for River<'_> {
    fn mass(&mut self, player: usize, reach: &Sheet, out: &mut Sheet) {
        fill(self.draws[player].len(), &total(reach), out);
    }

    fn edge(&mut self, player: usize, reach: &Sheet, out: &mut Sheet) {
        self.mean(player, None, reach, out);
    }

    fn deal(&mut self, player: usize, pass: Pass, reach: &Sheet, out: &mut Sheet) {
        self.mean(player, Some(pass), reach, out);
    }
}

/// The last showdown: a higher level wins.
struct Levels;

impl Future for Levels {
    fn mass(&mut self, _: usize, reach: &Sheet, out: &mut Sheet) {
        with_vectors(
            #[inline(always)]
            || fill(LEVELS, &total(reach), out),
        );
    }

    fn edge(&mut self, _: usize, reach: &Sheet, out: &mut Sheet) {
        out.reshape(LEVELS, reach.width());
        with_vectors(
            #[inline(always)]
            || {
                let mut lead = Vec::from_iter(total(reach).into_iter().map(|it| Lanes::ZERO - it));
                for level in 0..LEVELS {
                    for ((out, lead), &equal) in
                        out.row_mut(level).iter_mut().zip(&mut lead).zip(reach.row(level))
                    {
                        keep_lanes();
                        *out = *lead + equal;
                        *lead = *out + equal;
                    }
                }
            },
        );
    }
}

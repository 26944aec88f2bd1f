//! A rough model of a round after the flop, for any number of seats.
//!
//! Hands are in buckets by their prospects, with no card removal. The later rounds are not played:
//! the pot goes to the best hand, and stronger hands take a further bet from weaker ones that would pay it.

use super::menu::{self, FirstRaise};
use super::runouts::{self, LEVELS, Prospects};
use crate::bots::Stop;
use crate::bots::holdem::lanes::{LANES, Lanes, add_scaled, unpacked};
use crate::bots::holdem::multiway::{Model, Movers, Offer, Reach, Solver, Tree, contested};
use crate::bots::holdem::range::Weights;
use crate::bots::holdem::sizing;
use crate::bots::holdem::strategy::{Rows, Solution};
use crate::bots::vectors::with_vectors;
use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::holdem::{PublicState, Street};
use crate::poker::Holding;

const BUCKETS: usize = Prospects::BUCKETS.next_multiple_of(LANES);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rough {
    pub iterations: usize,
    /// In pots: what each later round brings between two of the best hands.
    pub later_bet: f32,
}

/// For some next cards, each in a lane: a number for each level.
type ByLevel = [Lanes; LEVELS];

struct Showdowns {
    /// By bucket, for every few next cards: the chance of the card and of the level that it then ends at.
    chances: Vec<Vec<ByLevel>>,
    /// In pots: the bets of all later rounds.
    later: f32,
}

/// On a flop, each turn card gets twelve of its rivers.
fn sampled_runouts(board: CardSet) -> Vec<CardSet> {
    /// No multiple of a suit's length is near, so the pairs spread over ranks and suits.
    const GAPS: [usize; 6] = [1, 5, 9, 16, 19, 23];

    if board.len() > Street::Flop.cards() {
        return runouts::all(board);
    }
    let cards = Vec::from_iter(CardSet::DECK - board);
    let pair = |at: usize, gap: usize| CardSet::of(cards[at]).with(cards[(at + gap) % cards.len()]);
    (0..cards.len()).flat_map(|at| GAPS.map(|gap| pair(at, gap))).collect()
}

impl Showdowns {
    /// With each holding's bucket.
    fn new(board: CardSet, ranges: &[&Weights], later_bet: f32) -> (Self, Rows) {
        /// So that a hand from outside every range has a future too.
        const LEAST_WEIGHT: f32 = 1e-7;

        let holdings = Vec::from_iter(Holding::all().filter(|it| !it.cards().overlaps(board)));
        let totals = Vec::from_iter(ranges.iter().map(|it| it.total()));
        let pooled = |holding: Holding| {
            ranges.iter().zip(&totals).map(|(it, total)| it[holding] / total).sum::<f32>()
        };
        let weights = Vec::from_iter(holdings.iter().map(|&it| pooled(it) + LEAST_WEIGHT));
        let runouts = sampled_runouts(board);
        let levels = runouts::levels(&runouts::ranks(board, &runouts, &holdings), &weights);

        let mut prospects = vec![Prospects::default(); holdings.len()];
        levels.iter().for_each(|levels| Prospects::count(&mut prospects, levels));
        let buckets = Vec::from_iter(prospects.iter().map(Prospects::bucket));

        let cards = Vec::from_iter(CardSet::DECK - board);
        let columns = if board.len() == Street::River.cards() { 1 } else { cards.len() };
        let mut chances = vec![Vec::new(); BUCKETS];
        buckets
            .iter()
            .for_each(|&it| chances[it].resize(columns.div_ceil(LANES), ByLevel::default()));
        for (runout, levels) in runouts.iter().zip(&levels) {
            for column in (0..columns).filter(|&it| runout.is_empty() || runout.contains(cards[it]))
            {
                for ((&level, &bucket), weight) in levels.iter().zip(&buckets).zip(&weights) {
                    if let Some(cell) = chances[bucket][column / LANES].get_mut(usize::from(level))
                    {
                        cell.0[column % LANES] += weight;
                    }
                }
            }
        }
        for chances in &mut chances {
            let cells = chances.as_flattened_mut();
            let total = Lanes::splat(unpacked(cells).sum());
            cells.iter_mut().for_each(|it| *it = *it / total);
        }

        let rows = Rows::from_fn(|it| holdings.binary_search(&it).ok().map(|at| buckets[at]));
        (Self { chances, later: later_bet * (Street::River.cards() - board.len()) as f32 }, rows)
    }

    /// Given each of some next cards: the chance that a range ends at each level.
    #[inline(always)]
    fn levels(&self, weights: &[f32; BUCKETS], cards: usize) -> ByLevel {
        let mut levels = ByLevel::default();
        for (chances, &weight) in self.chances.iter().zip(weights) {
            if let Some(chances) = chances.get(cards).filter(|_| weight > 0.0) {
                add_scaled(&mut levels, weight, chances);
            }
        }
        let total = levels.iter().fold(Lanes::splat(f32::MIN_POSITIVE), |sum, &it| sum + it);
        let scale = Lanes::splat(1.0) / total;
        levels.iter_mut().for_each(|it| *it = *it * scale);
        levels
    }
}

/// By level: the weight below it, and half of its own.
#[inline(always)]
fn beaten(weights: &ByLevel) -> ByLevel {
    let mut below = Lanes::ZERO;
    let mut beaten = ByLevel::default();
    for (beaten, &own) in beaten.iter_mut().zip(weights) {
        *beaten = below + Lanes::splat(0.5) * own;
        below += own;
    }
    beaten
}

/// By level: how likely it is to put in a later bet.
#[inline(always)]
fn keenness(level: usize) -> Lanes {
    let percentile = runouts::middle(level);
    Lanes::splat(percentile * percentile)
}

impl Model<BUCKETS> for Showdowns {
    #[inline(always)]
    fn masses(&self, weights: &[f32; BUCKETS]) -> [f32; BUCKETS] {
        [weights.iter().sum(); BUCKETS]
    }

    fn winnings(
        &self,
        public: &PublicState,
        seat: Seat,
        reaches: &[Reach<BUCKETS>],
    ) -> [f32; BUCKETS] {
        let pots = Vec::from_iter(contested(public, seat));
        let rivals = Vec::from_iter(public.rivals(seat));
        let later_bet = |rival: Seat| {
            let behind = public.players[seat].stack.min(public.players[rival].stack) as f32;
            (self.later * public.pot as f32).min(behind) / (rivals.len() as f32).sqrt()
        };
        with_vectors(
            #[inline(always)]
            || {
                let mut sums = [Lanes::ZERO; BUCKETS];
                let mut shares = vec![ByLevel::default(); pots.len()];
                for cards in 0..self.chances.iter().map(Vec::len).max().unwrap_or(0) {
                    let mut worth = ByLevel::default();
                    shares
                        .iter_mut()
                        .zip(&pots)
                        .for_each(|(it, pot)| *it = [Lanes::splat(pot.0); LEVELS]);
                    for &rival in &rivals {
                        let mut levels = self.levels(&reaches[rival].weights, cards);
                        let wins = beaten(&levels);
                        for (shares, _) in
                            shares.iter_mut().zip(&pots).filter(|it| it.1.1.contains(&rival))
                        {
                            shares.iter_mut().zip(wins).for_each(|(it, wins)| *it = *it * wins);
                        }

                        levels
                            .iter_mut()
                            .enumerate()
                            .for_each(|(level, it)| *it = *it * keenness(level));
                        let paying = levels.iter().fold(Lanes::ZERO, |sum, &it| sum + it);
                        let bet = Lanes::splat(later_bet(rival));
                        for (level, (worth, wins)) in
                            worth.iter_mut().zip(beaten(&levels)).enumerate()
                        {
                            let edge = wins + wins - paying;
                            *worth += bet * keenness(level) * edge;
                        }
                    }
                    shares.iter().for_each(|shares| add_scaled(&mut worth, 1.0, shares));

                    for (sum, chances) in sums.iter_mut().zip(&self.chances) {
                        for (&chance, worth) in chances.get(cards).into_iter().flatten().zip(worth)
                        {
                            *sum += chance * worth;
                        }
                    }
                }
                sums.map(|it| it.0.iter().sum())
            },
        )
    }
}

/// In a crowd, the tree is cut down until it is small enough: first only so many seats may put chips
/// in, and then only the first seat may raise a bet.
fn tree(root: PublicState, first: FirstRaise) -> Tree {
    const MOST_NODES: usize = 900;

    let grow = |most_movers: usize, all_raise: bool, most_nodes: usize| {
        let offer = |public: &PublicState, seat: Seat, movers: Movers, is_root: bool| {
            let whole = menu::rough(public, seat);
            let moves = match () {
                () if is_root => {
                    return Offer { moves: first.amend(public, seat, whole), is_whole: true };
                }
                () if movers.count() >= most_movers && !movers.has(seat) => {
                    sizing::menu(public, seat, false, None)
                }
                () if !all_raise && public.price > 0 && root.to_move() != Some(seat) => {
                    sizing::menu(public, seat, true, None)
                }
                () => whole.clone(),
            };
            Offer { is_whole: moves == whole, moves }
        };
        Tree::grow(root, |it| it.street == root.street, Movers::default(), most_nodes, offer)
    };
    [(usize::MAX, true), (3, true), (4, false), (3, false)]
        .into_iter()
        .find_map(|(most_movers, all_raise)| grow(most_movers, all_raise, MOST_NODES))
        .or_else(|| grow(2, false, usize::MAX))
        .expect("no tree is too large for that")
}

/// The ranges are by seat.
pub fn solve(
    root: PublicState,
    first: FirstRaise,
    board: CardSet,
    ranges: &[Weights],
    Rough { iterations, later_bet }: Rough,
    stop: &Stop,
) -> Solution {
    let (model, rows) =
        Showdowns::new(board, &Vec::from_iter(root.live().map(|it| &ranges[it])), later_bet);
    let in_buckets = |range: &Weights| {
        let mut sums = [0.0; BUCKETS];
        for (holding, weight) in range.iter() {
            if let Some(row) = rows.of(holding) {
                sums[row] += weight;
            }
        }
        sums
    };
    let ranges = Vec::from_iter(ranges.iter().map(in_buckets));
    Solver::new(&model, &tree(root, first), &ranges).solve(None, iterations, &rows, stop).solution
}

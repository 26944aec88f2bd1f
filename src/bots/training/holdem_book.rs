//! Solves the chapters of Hold'em's book, and writes down their likely decisions.

use rayon::prelude::*;

use crate::bots::holdem::multiway::{Movers, Solver};
use crate::bots::holdem::preflop::book::{self, CERTAIN, Chapter, Contents, Page};
use crate::bots::holdem::preflop::realisation::{ByHand, Flops};
use crate::bots::holdem::preflop::{any_hand, menu};
use crate::bots::holdem::strategy::{Branch, Rows, Solution, Strategy};
use crate::bots::{Stop, weight_file};
use crate::games::holdem::{Move, PublicState, Street};
use crate::poker::StartingHand;

const ITERATIONS: usize = 600;
/// That may call or raise in one deal, beside the big blind.
const MOVERS: usize = 3;

pub fn solve(flops: &Flops, opening: PublicState, iterations: usize) -> Solution {
    let tree = menu::tree(opening, Movers::default(), MOVERS, usize::MAX).expect("it has no limit");
    let solver = Solver::new(flops, &tree, &vec![any_hand(); opening.seats]);
    solver.solve(None, iterations, &Rows::of_starting_hands(), &Stop::default()).solution
}

/// A point of a solved round.
#[derive(Clone)]
pub struct Point {
    pub public: PublicState,
    pub line: Vec<Move>,
    /// By seat.
    pub ranges: Vec<ByHand>,
    /// That it is reached, once it has been folded to the first seat in.
    pub chance: f32,
}

/// Every point that is at least so likely, the ends of the round among them, where moves are made with these chances.
pub fn points(
    solution: &Solution,
    opening: PublicState,
    least: f32,
    chances: impl Fn(&Point, &Strategy, &Branch) -> Vec<f32>,
) -> Vec<Point> {
    let combos = |range: &ByHand| {
        StartingHand::all().zip(range).map(|(hand, it)| hand.combos() as f32 * it).sum::<f32>()
    };
    let ranges = vec![any_hand(); opening.seats];
    let mut points = vec![Point { public: opening, line: Vec::new(), ranges, chance: 1.0 }];
    let mut at = 0;
    while let Some(point) = points.get(at).cloned() {
        at += 1;
        let Some((seat, strategy)) = point.public.to_move().zip(solution.after(&point.line)) else {
            continue;
        };
        for branch @ Branch { made, .. } in &strategy.branches {
            let chances = chances(&point, &strategy, branch);
            let mut next = point.clone();
            next.public.apply(seat, *made);
            next.line.push(*made);
            next.ranges[seat].iter_mut().zip(chances).for_each(|(it, chance)| *it *= chance);
            if next.line.iter().any(|&it| it != Move::Fold) {
                next.chance *= combos(&next.ranges[seat]) / combos(&point.ranges[seat]);
            }
            points.extend((next.chance >= least).then_some(next));
        }
    }
    points
}

fn cells(strategy: &Strategy) -> Vec<u8> {
    let of_chance = |chance: f32| (chance * f32::from(CERTAIN)).round() as u8;
    let of_loss = |loss: f32| {
        let gap = |cell: &u8| (book::loss(*cell) - loss).abs();
        (CERTAIN + 1..=u8::MAX).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(u8::MAX)
    };
    let mixed = |hand: usize| {
        strategy.branches.iter().map(|it| it.chances[hand] * it.values[hand]).sum::<f32>()
    };
    let nothing = vec![0.0; StartingHand::COUNT];
    let fold =
        Branch { made: Move::Fold, chances: nothing.clone(), values: nothing, all_fold: 0.0 };
    let branches = strategy
        .branch(Move::Fold)
        .is_none()
        .then_some(&fold)
        .into_iter()
        .chain(&strategy.branches);

    let mut cells = Vec::new();
    for branch in branches {
        cells.extend((0..StartingHand::COUNT).map(|hand| match branch.chances[hand] {
            0.0 => of_loss(mixed(hand) - branch.values[hand]),
            chance => of_chance(chance),
        }));
        cells.push(of_chance(branch.all_fold));
    }
    cells
}

/// Each page's line and cells.
fn pages(flops: &Flops, chapter: Chapter) -> Vec<[Vec<u8>; 2]> {
    // Rarer spots are left to be solved at the table. Two seats have few, and see them often.
    let least = if chapter.seats == 2 { 0.0002 } else { 0.005 };
    let opening = chapter.opening();
    let solution =
        solve(flops, opening, if chapter.seats == 2 { 5 * ITERATIONS } else { ITERATIONS });
    let page = |point: Point| {
        let strategy =
            solution.after(&point.line).filter(|_| point.public.street == Street::Preflop)?;
        let place = |(at, made): (usize, &Move)| {
            let before = solution.after(&point.line[..at])?;
            before.branches.iter().position(|it| it.made == *made).map(|it| it as u8)
        };
        Some([point.line.iter().enumerate().map(place).collect::<Option<_>>()?, cells(&strategy)])
    };
    points(&solution, opening, least, |_, _, branch| branch.chances.clone())
        .into_iter()
        .filter_map(page)
        .collect()
}

pub fn book(flops: &Flops, progress: impl Fn(usize) + Sync) -> Vec<u8> {
    let chapters = Vec::from_iter(Chapter::all());
    let write = |&chapter: &Chapter| {
        let pages = pages(flops, chapter);
        progress(chapters.len());
        pages
    };
    let written: Vec<_> = chapters.par_iter().with_max_len(1).map(write).collect();
    let contents = chapters.iter().zip(&written).map(|(&chapter, pages)| {
        (chapter, pages.iter().map(|[line, cells]| Page { line, cells }).collect())
    });
    let bytes =
        postcard::to_stdvec::<Contents>(&contents.collect()).expect("plain data can be encoded");
    weight_file::seal(&bytes, book::layout_hash())
}

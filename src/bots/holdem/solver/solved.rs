//! The expert's move, and advice, from a solved round.

use rand::seq::IndexedRandom;

use super::{Branch, Solution, SolverEffort, solve};
use crate::bots::holdem::ranges::Prior;
use crate::bots::holdem::reason::{Chances, Reason, percent};
use crate::bots::holdem::search::is_usual;
use crate::bots::{Analysis, Estimate, Rated, Stop};
use crate::cards::Rng;
use crate::games::Game;
use crate::games::holdem::{Holdem, Move, Street, View};

/// More trust on the river would show in its exploitability.
pub const PLAYING: SolverEffort =
    SolverEffort { rounds: [40, 40, 100], trust: [0.9, 0.9, 0.2], prior: Prior::ANYBODY };
/// The coach teaches what holds against anybody.
const ADVISING: SolverEffort =
    SolverEffort { rounds: [150, 150, 300], trust: [0.1; 3], prior: Prior::GOOD_PLAYERS };

/// In pots: an allowance for what a solve leaves out, on the river and before it.
const DOUBT: [f32; 2] = [0.01, 0.03];

pub fn decide(view: &View, rng: &mut Rng, stop: &Stop) -> Analysis<Holdem> {
    let solution = solve(view, None, PLAYING, stop);
    let drawn = solution.branches.choose_weighted(rng, |it| it.chance);
    let drawn = *drawn.unwrap_or(&solution.branches[0]);
    rated(view, &solution, drawn)
}

/// The advice is the likeliest move of the mix.
pub fn advise(view: &View, asked: Option<Move>, stop: &Stop) -> Analysis<Holdem> {
    let mut solution = solve(view, None, ADVISING, stop);
    let likeliest = solution.branches.iter().max_by(|a, b| a.chance.total_cmp(&b.chance));
    let likeliest = *likeliest.expect("the seat to move has a move");
    let is_new = |&made: &Move| Holdem::allows(view, made) && solution.of(made).is_none();
    if let Some(made) = asked.filter(is_new) {
        // Another size makes another game, so its cost is found within that.
        let wider = solve(view, Some(made), ADVISING, stop);
        let (own, best) = wider.of(made).zip(wider.of(likeliest.made)).expect("both are in it");
        let worth = likeliest.worth + own.worth - best.worth;
        solution.branches.push(Branch { chance: 0.0, worth, ..own });
    }
    rated(view, &solution, likeliest)
}

fn rated(view: &View, Solution { branches, wins }: &Solution, first: Branch) -> Analysis<Holdem> {
    let public = &view.public;
    let blind = view.public.big_blind as f32;
    let doubt = DOUBT[usize::from(public.street < Street::River)] * public.pot as f32 / blind;
    let mix = Vec::from_iter(branches.iter().map(|it| (it.made, it.chance)));
    let rate = |branch: &Branch| {
        let margin = if branch.made == first.made { 0.0 } else { doubt };
        let is_near = (first.worth - branch.worth) / blind <= 3.0 * doubt;
        let estimate = Estimate {
            points: branch.worth / blind,
            margin,
            utility_margin: margin,
            is_in_mix: is_near && is_usual(branch.made, &mix),
            chance: percent(branch.chance) as u8,
            ..Estimate::default()
        };
        let chances = Chances { wins: *wins, all_fold: percent(branch.folds) };
        Rated {
            choice: branch.made,
            utility: branch.worth.min(first.worth) / blind,
            estimate: Some(estimate),
            reason: Reason::from_chances(view, branch.made, chances),
        }
    };
    Analysis::new([&first].into_iter().chain(branches).map(rate))
}

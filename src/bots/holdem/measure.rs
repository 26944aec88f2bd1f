//! The solvers as the benchmarks see them.

use super::advice::{COACH, EXPERT, played_for};
use super::postflop::Effort;
use super::postflop::heads_up::{self, RealRound};
use super::postflop::menu::FirstRaise;
use super::reading::Reading;
use crate::bots::Stop;
use crate::games::holdem::{Move, View};
use crate::poker::Holding;

pub use super::cfr::iterations;
pub use super::postflop::heads_up::{Close, Detail, Setup, Sizes, Subgame, Tree};

/// Moves, each with its chance by holding. A holding has none where it has so little weight in the
/// range that it is solved for only when it is really held.
pub type Mixes = Vec<(Move, Vec<Option<f32>>)>;

pub fn expert_mixes(view: &View) -> Mixes {
    let stop = Stop::default();
    let strategy = Reading::of(view, EXPERT, &stop).strategy(EXPERT, None, &stop);
    let by_holding = |branch| Holding::all().map(|it| strategy.chance(branch, it)).collect();
    strategy.branches.iter().map(|it| (it.made, by_holding(it))).collect()
}

/// At the start of a turn or river between two seats, in pots: the mean of what each could gain by
/// the best reply to the coach's strategy, among the same sizes.
pub fn exploitability(view: &View) -> Option<f32> {
    let Reading::Postflop(round) = Reading::of(view, EXPERT, &Stop::default()) else { return None };
    let ranges = heads_up::seats(&view.public).map(|seat| round.ranges[seat].thinned());
    let real = RealRound::new(view.public, FirstRaise::Usual);
    let mut subgame = real.subgame(view.board_cards(), ranges, Detail::Kept);
    iterations(COACH.heads_up_iterations(&view.public)?).for_each(|it| subgame.iterate(it));
    Some(subgame.best_responses().iter().sum::<f32>() / 2.0)
}

/// After the flop between two seats, where both can be had: by how much the rough model and the
/// solver differ on what a move gains over a check or call. It is in the pots that the move plays for.
pub fn rough_errors(view: &View) -> Vec<f32> {
    let stop = Stop::default();
    let Reading::Postflop(round) = Reading::of(view, EXPERT, &stop) else { return Vec::new() };
    let holding = Holding::of(view.hand());
    let rough =
        round.at_root(FirstRaise::Usual, Effort { heads_up: None, ..COACH }, Some(holding), &stop);
    let first = match rough.branches.last().map(|it| it.made) {
        Some(made @ Move::Raise(_)) => FirstRaise::Only(made),
        _ => FirstRaise::Usual,
    };
    let solved = round.at_root(first, EXPERT, Some(holding), &stop);
    let stay = view.public.stay(view.seat);
    let error = |made| {
        let [rough, solved] = [&rough, &solved].map(|strategy| {
            let value = |made| Some(strategy.branch(made)?.values[strategy.rows.of(holding)?]);
            Some(value(made)? - value(stay)?)
        });
        Some((rough? - solved?).abs() / played_for(view, made))
    };
    rough.branches.iter().map(|it| it.made).filter(|&it| it != stay).filter_map(error).collect()
}

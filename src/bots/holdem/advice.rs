//! From a strategy for every holding to a move, or to advice, for the one that a seat has.

use rand::RngExt;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::seq::IndexedRandom;

use super::concepts::{self, Figures};
use super::postflop::heads_up::Detail;
use super::postflop::menu::FirstRaise;
use super::postflop::{Effort, Rough};
use super::preflop::{ALIKE, book};
use super::range::Weights;
use super::reading::Reading;
use super::sizing::ratio;
use super::strategy::{Branch, Strategy};
use crate::bots::{Analysis, Depth, Estimate, Explanation, Rated, SearchContext, Stop};
use crate::cards::{CardSet, seeded_rng};
use crate::games::holdem::{Holdem, Move, PublicState, Street, View};
use crate::games::{Game, Seat};
use crate::poker::{Holding, Strength};

/// After the flop it takes everybody for a casual player, and looks no further than the round.
pub const HARD: Effort = Effort {
    heads_up: None,
    detail: Detail::Levels,
    rough: Rough { iterations: 30, later_bet: 0.0 },
    most_read: 0,
};
pub const EXPERT: Effort = Effort {
    heads_up: Some([45, 60, 80]),
    detail: Detail::Levels,
    rough: Rough { iterations: 80, later_bet: 0.8 },
    most_read: 4,
};
/// For the decision itself. The moves before it are read as `expert` reads them.
pub const COACH: Effort = Effort {
    heads_up: Some([150, 140, 300]),
    detail: Detail::Exact,
    rough: Rough { iterations: 200, ..EXPERT.rough },
    ..EXPERT
};

/// A long search has ten times the iterations.
pub fn coach(depth: Depth) -> Effort {
    let times = if depth == Depth::Long { 10 } else { 1 };
    let heads_up = COACH.heads_up.map(|streets| streets.map(|iterations| times * iterations));
    Effort {
        heads_up,
        rough: Rough { iterations: times * COACH.rough.iterations, ..COACH.rough },
        ..COACH
    }
}

/// One move for one holding.
#[derive(Clone, Copy)]
pub struct Choice {
    pub made: Move,
    pub chance: f32,
    /// In big blinds, beside a fold.
    pub value: f32,
    all_fold: f32,
}

impl Choice {
    fn new(branch: &Branch, row: usize) -> Self {
        let Branch { made, all_fold, .. } = *branch;
        Self { made, chance: branch.chances[row], value: branch.values[row], all_fold }
    }

    fn all_of(strategy: &Strategy, view: &View) -> Vec<Self> {
        let row = strategy.rows.of(Holding::of(view.hand())).expect("the seat's holding was named");
        strategy.branches.iter().map(|it| Self::new(it, row)).collect()
    }
}

/// At once, for the seat to move in the first round. `None` where the spot would need a solve.
pub fn book_moves(view: &View) -> Option<Vec<Choice>> {
    let found = book::look_up(&view.rules, &view.opening(), &view.moves).filter(|it| it.fits)?;
    Some(Choice::all_of(&found.strategy, view))
}

/// `tilt` is in big blinds: what the player adds to the worth of playing a hand at all.
pub fn decide(view: &View, effort: Effort, tilt: f32, context: &SearchContext) -> Analysis<Holdem> {
    let reading = Reading::of(view, effort, &context.stop);
    let strategy = reading.strategy(effort, Some(Holding::of(view.hand())), &context.stop);
    let choices = Choice::all_of(&strategy, view);
    let mut drawn = *choices
        .choose_weighted(&mut seeded_rng(context.seed), |it| it.chance)
        .unwrap_or(&choices[0]);
    if let [fold @ Choice { made: Move::Fold, .. }, plays @ ..] = &choices[..]
        && let Some(&play) = plays.iter().max_by(|a, b| a.value.total_cmp(&b.value))
    {
        drawn = match play.value + tilt {
            ..0.0 if tilt < 0.0 => *fold,
            0.0.. if tilt > 0.0 && drawn.made == Move::Fold => play,
            _ => drawn,
        };
    }
    Analysis::new(rated(view, effort, &choices, drawn))
}

/// The advice is the likeliest move of the mix.
pub fn advise(view: &View, asked: Option<Move>, effort: Effort, stop: &Stop) -> Analysis<Holdem> {
    let reading = Reading::of(view, EXPERT, stop);
    let holding = Holding::of(view.hand());
    let strategy = reading.strategy(effort, Some(holding), stop);
    let mut choices = Choice::all_of(&strategy, view);
    let likeliest = choices
        .iter()
        .max_by(|a, b| a.chance.total_cmp(&b.chance).then(a.value.total_cmp(&b.value)));
    let likeliest = *likeliest.expect("the seat to move has a move");

    let is_new = |&made: &Move| Holdem::allows(view, made) && strategy.branch(made).is_none();
    if let Some(made) = asked.filter(is_new) {
        let own = match &reading {
            // One that a check would have spared.
            _ if made == Move::Fold => Choice { made, chance: 0.0, value: 0.0, all_fold: 0.0 },
            Reading::Preflop(round) => {
                let row = strategy.rows.of(holding).expect("every starting hand has a row");
                match round.alike(view.seat, &strategy, made) {
                    Some(branch) => Choice::new(branch, row),
                    None => Choice::new(&round.odd_branch(view.seat, made, stop), row),
                }
            }
            // Another size makes another game, so its cost is found within that.
            Reading::Postflop(round) => {
                let wider = Choice::all_of(
                    &round.at_root(FirstRaise::Also(made), effort, Some(holding), stop),
                    view,
                );
                let find = |made| wider.iter().find(|it| it.made == made).copied();
                let own = find(made).expect("it was added");
                let best = find(likeliest.made).unwrap_or(likeliest);
                Choice { value: likeliest.value + own.value - best.value, ..own }
            }
        };
        choices.push(Choice { made, chance: 0.0, ..own });
    }

    let ranges = reading.ranges();
    let equity = equity(view, &ranges);
    let figures = |choice: &Choice| {
        let makes =
            |branch| ranges[view.seat].mean(|it| strategy.chance(branch, it).unwrap_or(0.0));
        let all = strategy.branches.iter().map(makes).sum::<f32>();
        Figures {
            made: choice.made,
            value: choice.value,
            mix: choice.chance,
            all_fold: choice.all_fold,
            equity: if choice.made == Move::Fold { 0.0 } else { equity },
            range: strategy.branch(choice.made).map_or(0.0, makes) / all,
        }
    };
    let best = figures(&likeliest);
    let in_order = [&likeliest].into_iter().chain(&choices);
    let explained = rated(view, effort, &choices, likeliest).into_iter().zip(in_order.map(figures));
    Analysis::new(explained.map(|(rated, own)| Rated {
        estimate: rated.estimate.map(|it| Estimate { outcomes: own.outcomes(), ..it }),
        explanation: concepts::compare(view, [own, best]),
        ..rated
    }))
}

/// How far the difference between two moves may be from the truth, for all that the ranges and the
/// model leave out, as a share of the pot that they play for.
fn doubt(view: &View, effort: Effort) -> f32 {
    let public = &view.public;
    let has_moved = |&rival: &Seat| view.has_moved(rival);
    let was_multiway = |it: PublicState| it.street != Street::Preflop && it.live().count() > 2;
    match public.street {
        Street::Preflop if public.rivals(view.seat).filter(has_moved).count() > 1 => 0.06,
        Street::Preflop => 0.02,
        _ if effort.heads_up_iterations(public).is_none() => 0.15,
        _ if view.history().any(|it| was_multiway(it.0)) => 0.09,
        _ => 0.03,
    }
}

/// In big blinds: the pot once a move is made and called.
pub fn played_for(view: &View, made: Move) -> f32 {
    let public = &view.public;
    let raised = match made {
        Move::Raise(total) => total.min(public.contested_reach(view.seat)) - public.price,
        _ => 0,
    };
    (public.pot_to_win(view.seat) + 2 * raised) as f32 / public.big_blind as f32
}

/// `first`, and then each of the choices.
fn rated(view: &View, effort: Effort, choices: &[Choice], first: Choice) -> Vec<Rated<Holdem>> {
    /// The chance from which a move is a usual one.
    const LEAST_IN_MIX: f32 = 0.1;

    let public = &view.public;
    let paid =
        (view.stacks[view.seat] - public.players[view.seat].stack) as f32 / public.big_blind as f32;
    let doubt = doubt(view, effort);
    let at_stake = |it: &Choice| {
        // Before the flop the doubt is in what a flop is worth, and none is seen if all fold.
        let goes_on = if public.street == Street::Preflop { 1.0 - it.all_fold } else { 1.0 };
        goes_on * played_for(view, it.made)
    };
    let rate = |choice: &Choice| {
        let at_stake = at_stake(&first).max(at_stake(choice));
        let margin = if choice.made == first.made { 0.0 } else { doubt * at_stake };
        let alike =
            choices.iter().filter(|it| ratio(public, view.seat, it.made, choice.made) <= ALIKE);
        let estimate = Estimate {
            points: choice.value - paid,
            margin,
            utility_margin: margin,
            is_in_mix: alike.map(|it| it.chance).sum::<f32>() >= LEAST_IN_MIX,
            chance: (100.0 * choice.chance).round() as u8,
            ..Estimate::default()
        };
        Rated {
            choice: choice.made,
            utility: choice.value.min(first.value) - paid,
            estimate: Some(estimate),
            explanation: Explanation::default(),
        }
    };
    [&first].into_iter().chain(choices).map(rate).collect()
}

/// The seat's share of the pot at a showdown with the contenders' ranges.
fn equity(view: &View, ranges: &[Weights]) -> f32 {
    const SAMPLES: usize = 20_000;
    /// Several rivals cannot all hold aces: after so many clashes, any free holding will do.
    const TRIES: usize = 50;

    let rng = &mut seeded_rng(0);
    let board = view.board_cards();
    let holdings = Vec::from_iter(Holding::all().map(Holding::cards));
    let weigh = |rival: usize| {
        WeightedIndex::new(ranges[rival].without(board | view.hand()).iter().map(|it| it.1))
    };
    let rivals = Vec::from_iter(concepts::contenders(view).into_iter().flat_map(weigh));
    let mut hands = Vec::new();
    let mut total = 0.0;
    for _ in 0..SAMPLES {
        let mut taken = board | view.hand();
        hands.clear();
        for weights in &rivals {
            let drawn = weights.sample_iter(&mut *rng).take(TRIES).chain(0..holdings.len());
            hands.extend(drawn.map(|at| holdings[at]).find(|it| !it.overlaps(taken)));
            taken |= hands[hands.len() - 1];
        }
        let mut whole = board;
        while whole.len() < Street::River.cards() {
            whole |= CardSet::from_bits(1 << (rng.random::<u32>() % 64)) - taken;
        }
        let own = Strength::of(view.hand() | whole);
        let others = || hands.iter().map(|&it| Strength::of(it | whole));
        total += f32::from(others().all(|it| it <= own))
            / (1 + others().filter(|&it| it == own).count()) as f32;
    }
    total / SAMPLES as f32
}

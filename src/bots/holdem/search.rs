//! Tries the blueprint's move and the others against the rivals' ranges.

use rand::RngExt;

use super::opponent_type::OpponentType;
use super::ranges::{Prior, Ranges};
use super::rating::Rating;
use super::reason::{Chances, Reason, percent};
use super::spot::{AbstractAction, Spot};
use super::world::World;
use crate::bots::search::{BATCH, Candidate, Evaluation, Payoff, RolloutPolicy, challenge, race};
use crate::bots::{Analysis, SearchContext};
use crate::cards::{Rng, derive_seed, seeded_rng};
use crate::games::Game;
use crate::games::holdem::{Holdem, Move, View};

#[derive(Clone, Copy)]
pub struct SearchEffort {
    rollouts: usize,
    prior: Prior,
    /// Advice is the likeliest move of the mix, where a bot makes the best that it finds.
    is_advice: bool,
}

pub const HARD: SearchEffort =
    SearchEffort { rollouts: 5_000, prior: Prior::ANYBODY, is_advice: false };
pub const EXPERT: SearchEffort =
    SearchEffort { rollouts: 15_000, prior: Prior::ANYBODY, is_advice: false };
pub const ADVISING: SearchEffort =
    SearchEffort { rollouts: 120_000, prior: Prior::GOOD_PLAYERS, is_advice: true };

/// In pots.
const PRIOR_SD: f32 = 0.06;
/// What a move outside the blueprint's mix is guessed to lose, in pots.
const OFF_MIX: f32 = 0.06;

/// The part of that which a move loses that the blueprint makes, but not as its favourite.
const RARE_IN_MIX: f32 = 0.4;

/// The chance from which a move is a usual one.
const LEAST_IN_MIX: f32 = 0.15;
/// In pots: where rollouts find that a move loses more, it has dropped out of the mix.
const CLEAR_LOSS: f32 = 0.1;

struct HoldemSearch<'a> {
    view: &'a View,
    ranges: Ranges,
    /// Utilities are counted in pots, so that one measure of doubt fits every spot.
    pot: f32,
}

impl RolloutPolicy for HoldemSearch<'_> {
    /// With the seed of its players' choices.
    type World = (World, u64);
    type Action = Move;

    fn prior_sd(&self) -> f32 {
        PRIOR_SD
    }

    fn determinize(&self, rng: &mut Rng) -> Vec<Self::World> {
        (0..BATCH).map(|_| (self.ranges.world(rng), rng.random())).collect()
    }

    /// A success is that all fold at once.
    fn roll_out(&self, (world, seed): &Self::World, action: Move) -> Payoff {
        let View { seat: own, public: before, .. } = self.view;
        let rng = &mut seeded_rng(*seed);
        let mut public = before.after(*own, action);
        let mut success = action != Move::Fold;
        while let Some(seat) = public.to_move().filter(|_| public.players[*own].is_live) {
            let (spot, rating) = world.spot(&public, seat);
            let made = spot.make(world.opponent_types[seat].policy(&spot)(rating).draw(rng));
            success &= made == Move::Fold;
            public.apply(seat, made);
        }
        let won = (world.final_stack(&public, *own) - self.view.stacks[*own]) as f32;
        Payoff {
            points: won / public.big_blind as f32,
            utility: won / self.pot,
            success: success && !public.is_showdown(),
            ..Payoff::default()
        }
    }
}

/// The blueprint's moves with their chances, the likeliest first. An outsize all-in is not among them,
/// nor a limp that opens the pot: that gains only from rivals who are too keen to raise it.
pub fn sound_moves(spot: &Spot, rating: Rating) -> Vec<(Move, f32)> {
    let mix = OpponentType::Sound.policy(spot)(rating);
    let mut moves = Vec::<(Move, f32)>::new();
    for choice in AbstractAction::ALL {
        let made = spot.make(match choice {
            AbstractAction::AllIn if !spot.invites_all_in() => AbstractAction::Large,
            AbstractAction::Stay if spot.would_limp_first() => AbstractAction::Small,
            _ => choice,
        });
        match moves.last_mut() {
            Some(last) if last.0 == made => last.1 += mix[choice],
            _ => moves.push((made, mix[choice])),
        }
    }
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}

/// Whether the blueprint makes the move often. A raise counts as one of about its size.
pub fn is_usual(made: Move, mix: &[(Move, f32)]) -> bool {
    /// The greatest ratio of two raises that count as one.
    const ALIKE: f32 = 1.35;

    let is_alike = |other: Move| match (made, other) {
        (Move::Raise(a), Move::Raise(b)) => a.max(b) as f32 <= ALIKE * a.min(b) as f32,
        _ => made == other,
    };
    let chance: f32 = mix.iter().filter(|it| is_alike(it.0)).map(|it| it.1).sum();
    chance >= LEAST_IN_MIX
}

/// The first of the moves is the favourite, which only a clear gain unseats.
pub fn search(
    view: &View,
    moves: &[(Move, f32)],
    asked: Option<Move>,
    SearchEffort { rollouts: budget, prior, is_advice }: SearchEffort,
    context: &SearchContext,
) -> Analysis<Holdem> {
    let public = &view.public;
    let guess = |(place, &(made, chance)): (usize, &(Move, f32))| match place {
        0 => (made, 0.0),
        _ => (made, -OFF_MIX * if chance > 0.0 { RARE_IN_MIX } else { 1.0 }),
    };
    let candidates =
        Candidate::shortlist(moves.iter().enumerate().map(guess).collect(), moves.len());
    let search = HoldemSearch {
        view,
        ranges: Ranges::read(view, prior),
        pot: public.pot_to_win(view.seat) as f32,
    };
    let mut evaluations = race(&search, &candidates, budget, context);
    if let Some(made) = asked.filter(|&made| Holdem::allows(view, made)) {
        challenge(&search, &mut evaluations, made, budget, context);
    }

    let rng = &mut seeded_rng(derive_seed(context.seed, u64::MAX));
    /// The equity is only quoted, so it needs few.
    const ROLLOUTS_TO_A_SAMPLE: usize = 40;
    let samples = budget / ROLLOUTS_TO_A_SAMPLE;
    let shares = (0..samples).map(|_| search.ranges.world(rng).share(public, view.seat));
    let wins = shares.sum::<f32>() / samples as f32;
    let best = evaluations[0].utility;
    let is_cheap = Spot::new(public, view.seat, search.ranges.ranking.texture).is_cheap();
    let is_near =
        |evaluation: &Evaluation<Move>| is_cheap || best - evaluation.utility <= CLEAR_LOSS;
    let chance = |evaluation: &Evaluation<Move>| {
        moves
            .iter()
            .find(|it| it.0 == evaluation.action && is_near(evaluation))
            .map_or(0.0, |it| it.1)
    };
    // Where the rollouts have overruled the blueprint, its mix no longer holds.
    let has_mix = chance(&evaluations[0]) > 0.0;
    let all = evaluations.iter().map(chance).sum::<f32>();
    let likeliest = evaluations.iter().rev().max_by(|a, b| chance(a).total_cmp(&chance(b)));
    let first = likeliest.filter(|_| has_mix && is_advice).unwrap_or(&evaluations[0]);
    let first_utility = first.utility;
    let first_action = first.action;
    evaluations.sort_by_key(|it| it.action != first_action);
    Analysis::new(evaluations.into_iter().map(|mut evaluation| {
        evaluation.estimate.is_in_mix = is_usual(evaluation.action, moves) && is_near(&evaluation);
        evaluation.estimate.chance =
            if has_mix { percent(chance(&evaluation) / all) as u8 } else { 0 };
        evaluation.utility =
            evaluation.utility.min(first_utility) * search.pot / public.big_blind as f32;
        evaluation.estimate.utility_margin = evaluation.estimate.margin;
        let chances = Chances { wins, all_fold: evaluation.successes };
        evaluation.rated(evaluation.action, Reason::from_chances(view, evaluation.action, chances))
    }))
}

//! Plays the policy's best cards and passes out, both ducking and shooting.

use std::marker::PhantomData;

use super::Reason;
use super::determinizer::Determinizer;
use super::mind::{Expert, Mind};
use super::world::{Goal, World};
use crate::bots::search::{
    BATCH, Candidate, Effort, Evaluation, Payoff, RolloutPolicy, challenge, race,
};
use crate::bots::{Analysis, Finding, SearchContext};
use crate::cards::{Rng, shuffled};
use crate::games::Game;
use crate::games::hearts::{HAND, Hearts, Move, PENALTIES, QUEEN, SEATS, Score, View};

pub const HARD: Effort = Effort { rollouts: 2200, width: 6 };
pub const EXPERT: Effort = Effort { rollouts: 1500, width: 4 };
const ADVICE: Effort = Effort { rollouts: 5000, width: 7 };

pub const FINDINGS: &[Finding] = &[
    Finding { key: "queen", is_welcome: false },
    Finding { key: "moon", is_welcome: false },
    Finding { key: "clean", is_welcome: true },
];

/// What a try for the moon is taken to cost until rollouts say otherwise.
const SHOT_PRIOR: f32 = -0.5;

type Action = (Move, Goal);

pub fn decide<M: Mind>(view: &View, effort: Effort, context: &SearchContext) -> Analysis<Hearts> {
    let width = if view.is_passing() { effort.width.min(M::PASSES) } else { effort.width };
    let mut candidates = candidates::<M>(view, width);
    candidates.retain(|it| it.prior > -M::REACH);
    if candidates.len() == 1 || context.stop.is_raised() {
        return Analysis::by_score([(candidates[0].action.0, 0.0)], |made| {
            Reason::of(view, made, 0)
        });
    }
    analysis(view, &race(&Search::<M>::new(view), &candidates, effort.rollouts, context), None)
}

pub fn advise(view: &View, asked: Option<Move>, context: &SearchContext) -> Analysis<Hearts> {
    let search = Search::<Expert>::new(view);
    let mut evaluations =
        race(&search, &candidates::<Expert>(view, ADVICE.width), ADVICE.rollouts, context);
    let asked = asked.filter(|&made| made != evaluations[0].action.0 && Hearts::allows(view, made));
    // The player may have meant it either way, and is given the benefit of the better.
    let goals = [Goal::Duck].into_iter().chain(may_shoot(view).then_some(Goal::Shoot));
    for action in goals.filter_map(|goal| Some((asked?, goal))) {
        challenge(&search, &mut evaluations, action, ADVICE.rollouts, context);
    }
    analysis(view, &evaluations, asked)
}

fn may_shoot(view: &View) -> bool {
    (view.is_passing() || view.playable().len() > 1) && view.public.may_shoot(view.seat)
}

fn candidates<M: Mind>(view: &View, width: usize) -> Vec<Candidate<Action>> {
    let shortlist = |goal, width| {
        let actions =
            M::leanings(view, goal).into_iter().map(|(made, worth)| ((made, goal), worth));
        Candidate::shortlist(actions.collect(), width)
    };
    let mut candidates = shortlist(Goal::Duck, width);
    if may_shoot(view) {
        let shots = shortlist(Goal::Shoot, M::SHOTS).into_iter();
        candidates.extend(shots.map(|shot| Candidate { prior: shot.prior + SHOT_PRIOR, ..shot }));
    }
    candidates
}

fn analysis(
    view: &View,
    evaluations: &[Evaluation<Action>],
    asked: Option<Move>,
) -> Analysis<Hearts> {
    // A failed try for the moon says nothing of what its first card is worth.
    let others = evaluations[1..]
        .iter()
        .filter(|it| it.action.1 == Goal::Duck || Some(it.action.0) == asked);
    Analysis::new(evaluations[..1].iter().chain(others).map(|evaluation| {
        let (made, _) = evaluation.action;
        evaluation.rated(made, Reason::of(view, made, evaluation.successes))
    }))
}

struct Search<'a, M> {
    view: &'a View,
    determinizer: Determinizer<'a>,
    mind: PhantomData<M>,
}

impl<'a, M: Mind> Search<'a, M> {
    fn new(view: &'a View) -> Self {
        Self { view, determinizer: Determinizer::new(view), mind: PhantomData }
    }

    /// A fresh deal of the other 39 cards, with the passes that the other seats would make.
    fn before_the_pass(&self, rng: &mut Rng) -> World {
        let mut world = World::seen_in(self.view);
        for (step, cards) in shuffled(self.view.unseen(), rng).chunks(HAND).enumerate() {
            let seat = (self.view.seat + 1 + step) % SEATS;
            world.hands[seat] = cards.into();
            world.passed[seat] = M::pass(&world, seat);
        }
        world
    }
}

impl<M: Mind> RolloutPolicy for Search<'_, M> {
    type World = World;
    type Action = Action;
    const DOUBT: f32 = M::DOUBT;

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        if self.view.is_passing() {
            (0..BATCH).map(|_| self.before_the_pass(rng)).collect()
        } else {
            M::worlds(&self.determinizer, rng)
        }
    }

    fn roll_out(&self, &(mut world): &World, (made, goal): Action) -> Payoff {
        let View { seat, standing, .. } = *self.view;
        world.goals[seat] = goal;
        match made {
            Move::Pass(cards) => {
                world.passed[seat] = cards;
                world.exchange();
            }
            Move::Play(card) => world.play(card),
        }
        world.roll_out(M::card);
        let score = Score::new(&world.public, standing.totals);
        Payoff {
            points: score.lead(seat),
            utility: M::utility(self.view, &score),
            success: score.shooter == Some(seat),
            findings: [
                score.shooter.is_none() && world.public.won[seat].contains(QUEEN),
                score.shooter.is_some_and(|shooter| shooter != seat),
                score.shooter.is_none() && !world.public.won[seat].overlaps(PENALTIES),
            ],
        }
    }
}

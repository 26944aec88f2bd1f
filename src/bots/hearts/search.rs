//! Plays the policy's best cards and passes out, both ducking and shooting.

use std::marker::PhantomData;

use super::Reason;
use super::dealer::Dealer;
use super::mind::{Expert, Mind};
use super::world::{Goal, World};
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, Playouts, Verdict, challenge, race};
use crate::bots::{Analysis, Finding, Thought};
use crate::cards::{Rng, shuffled};
use crate::games::Game;
use crate::games::hearts::{HAND, Hearts, Move, PENALTIES, QUEEN, SEATS, Score, View};

pub const HARD: Effort = Effort { playouts: 2200, width: 6 };
pub const EXPERT: Effort = Effort { playouts: 1500, width: 4 };
const ADVICE: Effort = Effort { playouts: 5000, width: 7 };

pub const FINDINGS: &[Finding] = &[
    Finding { key: "queen", is_welcome: false },
    Finding { key: "moon", is_welcome: false },
    Finding { key: "clean", is_welcome: true },
];

/// What a try for the moon is taken to cost until play-outs say otherwise.
const SHOT_PRIOR: f32 = -0.5;

type Plan = (Move, Goal);

pub fn decide<M: Mind>(view: &View, effort: Effort, thought: &Thought) -> Analysis<Hearts> {
    let width = if view.is_passing() { effort.width.min(M::PASSES) } else { effort.width };
    let mut candidates = candidates::<M>(view, width);
    candidates.retain(|it| it.prior > -M::REACH);
    if candidates.len() == 1 || thought.stop.is_raised() {
        return Analysis::by_score([(candidates[0].plan.0, 0.0)], |made| Reason::of(view, made, 0));
    }
    analysis(view, &race(&Search::<M>::new(view), &candidates, effort.playouts, thought), None)
}

pub fn advise(view: &View, asked: Option<Move>, thought: &Thought) -> Analysis<Hearts> {
    let search = Search::<Expert>::new(view);
    let mut verdicts =
        race(&search, &candidates::<Expert>(view, ADVICE.width), ADVICE.playouts, thought);
    let asked = asked.filter(|&made| made != verdicts[0].plan.0 && Hearts::allows(view, made));
    // The player may have meant it either way, and is given the benefit of the better.
    let goals = [Goal::Duck].into_iter().chain(may_shoot(view).then_some(Goal::Shoot));
    for plan in goals.filter_map(|goal| Some((asked?, goal))) {
        challenge(&search, &mut verdicts, plan, ADVICE.playouts, thought);
    }
    analysis(view, &verdicts, asked)
}

fn may_shoot(view: &View) -> bool {
    (view.is_passing() || view.playable().len() > 1) && view.public.may_shoot(view.seat)
}

fn candidates<M: Mind>(view: &View, width: usize) -> Vec<Candidate<Plan>> {
    let shortlist = |goal, width| {
        let plans = M::leanings(view, goal).into_iter().map(|(made, worth)| ((made, goal), worth));
        Candidate::shortlist(plans.collect(), width)
    };
    let mut candidates = shortlist(Goal::Duck, width);
    if may_shoot(view) {
        let shots = shortlist(Goal::Shoot, M::SHOTS).into_iter();
        candidates.extend(shots.map(|shot| Candidate { prior: shot.prior + SHOT_PRIOR, ..shot }));
    }
    candidates
}

fn analysis(view: &View, verdicts: &[Verdict<Plan>], asked: Option<Move>) -> Analysis<Hearts> {
    // A failed try for the moon says nothing of what its first card is worth.
    let others =
        verdicts[1..].iter().filter(|it| it.plan.1 == Goal::Duck || Some(it.plan.0) == asked);
    Analysis::new(verdicts[..1].iter().chain(others).map(|verdict| {
        let (made, _) = verdict.plan;
        verdict.rated(made, Reason::of(view, made, verdict.coups))
    }))
}

struct Search<'a, M> {
    view: &'a View,
    dealer: Dealer<'a>,
    mind: PhantomData<M>,
}

impl<'a, M: Mind> Search<'a, M> {
    fn new(view: &'a View) -> Self {
        Self { view, dealer: Dealer::new(view), mind: PhantomData }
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

impl<M: Mind> Playouts for Search<'_, M> {
    type World = World;
    type Plan = Plan;
    const DOUBT: f32 = M::DOUBT;

    fn worlds(&self, rng: &mut Rng) -> Vec<World> {
        if self.view.is_passing() {
            (0..BATCH).map(|_| self.before_the_pass(rng)).collect()
        } else {
            M::worlds(&self.dealer, rng)
        }
    }

    fn play_out(&self, &(mut world): &World, (made, goal): Plan) -> Payoff {
        let View { seat, standing, .. } = *self.view;
        world.goals[seat] = goal;
        match made {
            Move::Pass(cards) => {
                world.passed[seat] = cards;
                world.exchange();
            }
            Move::Play(card) => world.play(card),
        }
        world.play_out(M::card);
        let score = Score::new(&world.public, standing.totals);
        Payoff {
            points: score.lead(seat),
            utility: M::utility(self.view, &score),
            coup: score.shooter == Some(seat),
            findings: [
                score.shooter.is_none() && world.public.won[seat].contains(QUEEN),
                score.shooter.is_some_and(|shooter| shooter != seat),
                score.shooter.is_none() && !world.public.won[seat].overlaps(PENALTIES),
            ],
        }
    }
}

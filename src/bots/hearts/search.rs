//! Plays the policy's best cards and passes out, both ducking and shooting.

use super::linear_policy::{self, LinearPass, LinearPlay};
use super::network_policy::{self, NetworkPass, NetworkPlay};
use super::observations::Observations;
use super::priors::priors;
use super::world::{Goal, World};
use super::{Reason, utility};
use crate::bots::Finding;
use crate::bots::learning::{Chooser, Greedy};
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, Policy, RolloutPolicy, Search};
use crate::cards::{Rng, shuffled};
use crate::games::Game;
use crate::games::hearts::{HAND, Hearts, Move, PENALTIES, QUEEN, SEATS, Score, View};

pub const HARD: Effort = Effort { rollouts: 2200, width: 6 };
pub const EXPERT: Effort = Effort { rollouts: 1500, width: 4 };
pub const ADVICE: Effort = Effort { rollouts: 5000, width: 7 };

pub const FINDINGS: &[Finding] = &[
    Finding { key: "queen", is_welcome: false },
    Finding { key: "moon", is_welcome: false },
    Finding { key: "clean", is_welcome: true },
];

/// What a try for the moon is taken to cost until rollouts say otherwise.
const SHOT_PRIOR: f32 = -0.5;
/// How far, in points, a move may trail under the network and still be tried.
const NETWORK_REACH: f32 = 2.5;

type Action = (Move, Goal);

pub struct HeartsSearch<'a> {
    view: &'a View,
    policy: Policy,
    seen: Observations<'a>,
    /// Besides those for the moon.
    most_passes: usize,
}

impl<'a> HeartsSearch<'a> {
    pub fn for_bot(view: &'a View, policy: Policy) -> Self {
        // Rollouts are too noisy to improve on the network's pass.
        let most_passes = if policy == Policy::Network { 1 } else { usize::MAX };
        Self { view, policy, seen: Observations::new(view), most_passes }
    }

    pub fn for_coach(view: &'a View) -> Self {
        Self { most_passes: usize::MAX, ..Self::for_bot(view, Policy::Network) }
    }

    fn may_shoot(&self) -> bool {
        let view = self.view;
        (view.is_passing() || view.playable().len() > 1) && view.public.may_shoot(view.seat)
    }

    fn shortlist(&self, goal: Goal, width: usize) -> Vec<Candidate<Action>> {
        let priors = priors(self.view, self.policy, goal).into_iter();
        Candidate::shortlist(priors.map(|(made, prior)| ((made, goal), prior)).collect(), width)
    }

    /// A fresh deal of the other 39 cards, with the passes that the other seats would make.
    fn before_the_pass(&self, rng: &mut Rng) -> World {
        let mut world = World::seen_in(self.view);
        for (step, cards) in shuffled(self.view.unseen(), rng).chunks(HAND).enumerate() {
            let seat = (self.view.seat + 1 + step) % SEATS;
            world.hands[seat] = cards.into();
            world.passed[seat] = match self.policy {
                Policy::Linear => {
                    LinearPass::new(&world, seat).choose_three(&mut Greedy(&linear_policy::TRAINED))
                }
                Policy::Network => NetworkPass::new(&world, seat).finish(&network_policy::TRAINED),
            };
        }
        world
    }
}

impl Search for HeartsSearch<'_> {
    type Game = Hearts;

    fn candidates(&self, width: usize) -> Vec<Candidate<Action>> {
        let width = if self.view.is_passing() { width.min(self.most_passes) } else { width };
        let mut candidates = self.shortlist(Goal::Duck, width);
        if self.may_shoot() {
            let ways_to_shoot = if self.policy == Policy::Linear { 2 } else { 1 };
            let shots = self.shortlist(Goal::Shoot, ways_to_shoot).into_iter();
            candidates
                .extend(shots.map(|shot| Candidate { prior: shot.prior + SHOT_PRIOR, ..shot }));
        }
        candidates
    }

    fn reach(&self) -> f32 {
        if self.policy == Policy::Network { NETWORK_REACH } else { f32::INFINITY }
    }

    fn actions_for(&self, made: Move) -> Vec<Action> {
        let goals = [Goal::Duck].into_iter().chain(self.may_shoot().then_some(Goal::Shoot));
        goals.filter(|_| Hearts::allows(self.view, made)).map(|goal| (made, goal)).collect()
    }

    fn move_of((made, _): Action) -> Move {
        made
    }

    fn reason(&self, (made, _): Action, moons: Option<usize>) -> Reason {
        Reason::of(self.view, made, moons.unwrap_or(0))
    }

    /// A failed try for the moon says nothing of what its first card is worth.
    fn speaks_for_its_move((_, goal): Action) -> bool {
        goal == Goal::Duck
    }
}

impl RolloutPolicy for HeartsSearch<'_> {
    type World = World;
    type Action = Action;

    /// In points.
    fn prior_sd(&self) -> f32 {
        match self.policy {
            Policy::Linear => 0.6,
            Policy::Network => 0.8,
        }
    }

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        match self.policy {
            _ if self.view.is_passing() => (0..BATCH).map(|_| self.before_the_pass(rng)).collect(),
            Policy::Linear => self.seen.sample_by_importance(BATCH, rng),
            Policy::Network => (0..BATCH).map(|_| self.seen.sample_by_network(rng)).collect(),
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
        match self.policy {
            Policy::Linear => world.roll_out(|world| {
                Greedy(&linear_policy::TRAINED).choose(&LinearPlay::new(
                    &world.public,
                    world.hand(),
                    world.goal(),
                ))
            }),
            Policy::Network => {
                world.roll_out(|world| network_policy::TRAINED.best(&NetworkPlay::new(world)))
            }
        }

        let score = Score::new(&world.public, standing.totals);
        let won = world.public.won[seat];
        Payoff {
            points: score.lead(seat),
            utility: match self.policy {
                Policy::Linear => utility::with_bonus(self.view, &score),
                Policy::Network => utility::by_chance(self.view, &score),
            },
            success: score.shooter == Some(seat),
            findings: [
                score.shooter.is_none() && won.contains(QUEEN),
                score.shooter.is_some_and(|shooter| shooter != seat),
                score.shooter.is_none() && !won.overlaps(PENALTIES),
            ],
        }
    }
}

//! Plays the policy's best cards and passes out, both ducking and shooting.

use super::forecast::{Forecast, Outlook};
use super::network_policy::{NetworkPass, NetworkPlay, TRAINED};
use super::observations::Observations;
use super::priors::priors;
use super::world::{Goal, World};
use super::{Reason, utility};
use crate::bots::Finding;
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, RolloutPolicy, Search};
use crate::cards::{Card, Rng, shuffled};
use crate::games::Game;
use crate::games::hearts::{HAND, Hearts, Move, PENALTIES, QUEEN, SEATS, Score, View};

pub const HARD: Effort = Effort { rollouts: 400, width: 3, horizon: 1 };
pub const EXPERT: Effort = Effort { rollouts: 2800, width: 5, horizon: 4 };
pub const ADVICE: Effort = Effort { rollouts: 6000, width: 7, horizon: 5 };

pub const FINDINGS: &[Finding] = &[
    Finding { key: "queen", is_welcome: false },
    Finding { key: "moon", is_welcome: false },
    Finding { key: "clean", is_welcome: true },
];

/// What a try for the moon is taken to cost until rollouts say otherwise.
const SHOT_PRIOR: f32 = -0.5;
/// The standard deviation of a card's true worth about its prior, in points.
const PLAY_SD: f32 = 1.3;
/// The same for a pass, of which a search knows little more than the policy.
const PASS_SD: f32 = 0.3;
/// What the score of the match may add to either, since no prior knows it.
const SCORE_SD: f32 = 1.5;
/// In standard deviations of the prior.
const REACH: f32 = 4.0;

type Action = (Move, Goal);

pub struct HeartsSearch<'a> {
    view: &'a View,
    seen: Observations<'a>,
    /// Findings and the score of the match need the end of each rollout; points alone do not.
    plays_to_the_end: bool,
}

fn best_card(world: &World) -> Card {
    TRAINED.best(&NetworkPlay::new(world))
}

impl<'a> HeartsSearch<'a> {
    pub fn for_bot(view: &'a View) -> Self {
        Self { view, seen: Observations::new(view), plays_to_the_end: utility::urgency(view) > 0.0 }
    }

    pub fn for_coach(view: &'a View) -> Self {
        Self { plays_to_the_end: true, ..Self::for_bot(view) }
    }

    fn may_shoot(&self) -> bool {
        let view = self.view;
        (view.is_passing() || view.playable().len() > 1) && view.public.may_shoot(view.seat)
    }

    fn shortlist(&self, goal: Goal, width: usize) -> Vec<Candidate<Action>> {
        let priors = priors(self.view, goal).into_iter();
        Candidate::shortlist(priors.map(|(made, prior)| ((made, goal), prior)).collect(), width)
    }

    /// A fresh deal of the other 39 cards, with the passes that the other seats would make.
    fn before_the_pass(&self, rng: &mut Rng) -> World {
        let mut world = World::seen_in(self.view);
        for (step, cards) in shuffled(self.view.unseen(), rng).chunks(HAND).enumerate() {
            let seat = (self.view.seat + 1 + step) % SEATS;
            world.hands[seat] = cards.into();
            world.passed[seat] = NetworkPass::new(&world, seat).finish(&TRAINED);
        }
        world
    }
}

impl Search for HeartsSearch<'_> {
    type Game = Hearts;

    fn candidates(&self, width: usize) -> Vec<Candidate<Action>> {
        let mut candidates = self.shortlist(Goal::Duck, width);
        if self.may_shoot() {
            let shots = self.shortlist(Goal::Shoot, 1).into_iter();
            candidates
                .extend(shots.map(|shot| Candidate { prior: shot.prior + SHOT_PRIOR, ..shot }));
        }
        candidates
    }

    fn reach(&self) -> f32 {
        REACH * self.prior_sd()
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
        let usual = if self.view.is_passing() { PASS_SD } else { PLAY_SD };
        usual + SCORE_SD * utility::urgency(self.view)
    }

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        let world = |_| match self.view.is_passing() {
            true => self.before_the_pass(rng),
            false => self.seen.imagine(rng),
        };
        (0..BATCH).map(world).collect()
    }

    /// The horizon is in tricks.
    fn roll_out(&self, &(mut world): &World, (made, goal): Action, horizon: usize) -> Payoff {
        let View { seat, standing, .. } = *self.view;
        world.goals[seat] = goal;
        match made {
            Move::Pass(cards) => {
                world.passed[seat] = cards;
                world.exchange();
            }
            Move::Play(card) => world.play(card),
        }
        world.play_on(horizon, best_card);
        let Forecast { lead, moon } = Outlook { world: &world, seat }.forecast(&TRAINED);
        if !self.plays_to_the_end {
            return Payoff { points: lead, utility: lead, success: moon, ..Payoff::default() };
        }
        world.play_on(HAND, best_card);

        let score = Score::new(&world.public, standing.totals);
        let won = world.public.won[seat];
        // A control variate: what came after the forecast is luck.
        let luck = score.lead(seat) - lead;
        Payoff {
            points: lead,
            utility: utility::by_chance(self.view, &score) - luck,
            success: (score.shooter == Some(seat)).into(),
            findings: [
                score.shooter.is_none() && won.contains(QUEEN),
                score.shooter.is_some_and(|shooter| shooter != seat),
                score.shooter.is_none() && !won.overlaps(PENALTIES),
            ],
        }
    }
}

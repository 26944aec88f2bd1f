//! Plays the policy's best cards and passes out, both ducking and shooting.

use super::forecast::Outlook;
use super::network_policy::{NetworkPass, NetworkPlay, TRAINED};
use super::observations::Observations;
use super::priors::priors;
use super::utility;
use super::world::{Goal, World};
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, RolloutPolicy, Search};
use crate::cards::{Card, Rng, shuffled};
use crate::games::hearts::{HAND, Hearts, Move, SEATS, Score, View};

pub const HARD: Effort = Effort { rollouts: 800, width: 3, horizon: 1 };
pub const EXPERT: Effort = Effort { rollouts: 1600, width: 4, horizon: 3 };
pub const ADVICE: Effort = Effort { rollouts: 6400, width: 7, horizon: 5 };
/// Wide enough for any pass that a good player would make.
pub const PASS_ADVICE: Effort = Effort { rollouts: 9600, width: 40, horizon: 4 };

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
/// With so few cards priors and forecasts are at their worst, and playing on costs little.
const ENDING: usize = 7;
const ENDING_SD: f32 = 3.0;
/// The same with a moon at stake, which a prior for ducking knows little of.
const MOON_SD: f32 = 8.0;

pub type Action = (Move, Goal);

pub struct HeartsSearch<'a> {
    pub view: &'a View,
    seen: Observations<'a>,
    /// The score of the match needs the end of each rollout; points alone do not.
    plays_to_the_end: bool,
}

pub fn best_card(world: &World) -> Card {
    TRAINED.best(&NetworkPlay::new(world))
}

impl<'a> HeartsSearch<'a> {
    pub fn new(view: &'a View) -> Self {
        Self { view, seen: Observations::new(view), plays_to_the_end: utility::urgency(view) > 0.0 }
    }

    /// Whether the policy's first thought is least to be trusted: in an ending, with a moon on, or near
    /// the end of the match.
    pub fn is_critical(&self) -> bool {
        let view = self.view;
        view.hand.len() <= ENDING || view.public.moon_threat().is_some() || self.plays_to_the_end
    }

    /// The world after the seat's move.
    pub fn after(&self, mut world: World, (made, goal): Action) -> World {
        world.goals[self.view.seat] = goal;
        match made {
            Move::Pass(cards) => {
                world.passed[self.view.seat] = cards;
                world.exchange();
            }
            Move::Play(card) => world.play(card),
        }
        world
    }

    pub fn forecast(&self, world: &World) -> f32 {
        Outlook { world, seat: self.view.seat }.forecast(&TRAINED).lead
    }

    /// Of a deal that has ended, and whose forecast was `lead`.
    pub fn payoff(&self, score: &Score, lead: f32) -> Payoff {
        // A control variate: what came after the forecast is luck.
        let luck = score.lead(self.view.seat) - lead;
        Payoff { points: lead, utility: utility::by_chance(self.view, score) - luck }
    }

    pub fn may_shoot(&self) -> bool {
        let view = self.view;
        (view.is_passing() || view.playable().len() > 1) && view.public.may_shoot(view.seat)
    }

    fn shortlist(&self, goal: Goal, width: usize) -> Vec<Candidate<Action>> {
        let priors = priors(self.view, goal, width).into_iter();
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

    fn move_of((made, _): Action) -> Move {
        made
    }

    fn is_plain((_, goal): Action) -> bool {
        goal == Goal::Duck
    }
}

impl RolloutPolicy for HeartsSearch<'_> {
    type World = World;
    type Action = Action;

    /// In points.
    fn prior_sd(&self) -> f32 {
        let usual = match self.view.hand.len() {
            _ if self.view.is_passing() => PASS_SD,
            ..=ENDING if self.view.public.sole_taker().is_some() => MOON_SD,
            ..=ENDING => ENDING_SD,
            _ => PLAY_SD,
        };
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
    fn roll_out(&self, &world: &World, action: Action, horizon: usize) -> Payoff {
        let horizon = if self.view.hand.len() <= ENDING { horizon.max(3) } else { horizon };
        let mut world = self.after(world, action);
        world.play_on(horizon, best_card);
        let lead = self.forecast(&world);
        if !self.plays_to_the_end {
            return Payoff { points: lead, utility: lead };
        }
        world.play_on(HAND, best_card);
        self.payoff(&Score::new(&world.public, self.view.standing.totals), lead)
    }
}

//! Plays the policy's best moves out against hands that fit the opponent's play.

use rand::RngExt;

use super::determinizer::Determinizer;
use super::info_set::{Discard, InfoSet, PlayerType, Take};
use super::network_policy::TRAINED;
use super::utility;
use super::world::World;
use crate::bots::learning::highest;
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, RolloutPolicy, Search};
use crate::cards::{Rng, shuffled};
use crate::games::Points;
use crate::games::gin::melds::deadwood;
use crate::games::gin::state::DealState;
use crate::games::gin::{Gin, Move, Phase, View};

pub const HARD: Effort = Effort { rollouts: 300, width: 3, horizon: 0 };
pub const EXPERT: Effort = Effort { rollouts: 1300, width: 4, horizon: 2 };
pub const ADVICE: Effort = Effort { rollouts: 6400, width: 6, horizon: 4 };

/// So near the target most knocks win the game, and a bonus adds nothing.
const NEARLY_HOME: Points = 10;

/// The prior of a take that makes gin, in points: far above any other move.
const GIN_TAKE: f32 = 20.0;
/// The prior of a take that does nothing for the hand: about what a turn is worth.
const WASTED_TAKE: f32 = -4.0;
/// How often an opponent who may not have waited is taken for one who knocks at once.
const CASUAL_SHARE: f64 = 0.3;
/// The standard deviation of a move's true worth about its prior, in points.
const PRIOR_SD: f32 = 0.7;
/// In standard deviations of the prior.
const REACH: f32 = 5.0;

pub struct GinSearch<'a> {
    pub view: &'a View,
    determinizer: Determinizer,
    /// The game's score needs the end of each rollout; points alone do not.
    plays_to_the_end: bool,
}

impl<'a> GinSearch<'a> {
    pub fn for_hard(view: &'a View) -> Self {
        let determinizer = Determinizer::rough(&view.public, view.hand);
        Self { view, determinizer, plays_to_the_end: utility::urgency(view) > 0.0 }
    }

    pub fn for_expert(view: &'a View) -> Self {
        let coach = Self::for_coach(view);
        Self { determinizer: coach.determinizer.hurried(), ..coach }
    }

    pub fn for_coach(view: &'a View) -> Self {
        Self {
            determinizer: Determinizer::reading(&view.public, view.hand),
            ..Self::for_hard(view)
        }
    }

    /// Plays a world on from a move as far as the horizon, in draws from the stock, and forecasts the lead.
    pub fn forecast(&self, world: &mut World, made: Move, horizon: usize) -> f32 {
        world.advance(made, horizon, &TRAINED);
        world.forecast(self.view.seat, &TRAINED)
    }

    /// Plays the rest of a world whose forecast was `lead`.
    pub fn finish(&self, world: &mut World, lead: f32) -> Payoff {
        if world.state.public.to_move().is_some() {
            world.advance(Move::Draw, usize::MAX, &TRAINED);
        }
        // A control variate: what came after the forecast is luck.
        let luck = world.state.lead(self.view.seat) - lead;
        Payoff { points: lead, utility: utility::by_chance(self.view, world.state.points()) - luck }
    }
}

/// What a take gains over a draw, in points.
fn take_prior(take: &Take<'_>) -> f32 {
    match take.after {
        0 => GIN_TAKE,
        _ if take.is_tempting() => TRAINED.value(take),
        _ => WASTED_TAKE,
    }
}

/// What each sensible discard gains over the best.
fn discard_priors(discard: &Discard<'_>) -> impl Iterator<Item = (Move, f32)> + use<> {
    let scores = TRAINED.scores(discard);
    let best = highest(&scores).1;
    scores.into_iter().map(move |(card, score)| (Move::Discard(card), score - best))
}

impl Search for GinSearch<'_> {
    type Game = Gin;

    fn candidates(&self, width: usize) -> Vec<Candidate<Move>> {
        let view = self.view;
        let info_set = InfoSet::new(&view.public, view.hand);
        let take = || info_set.take().map(|take| (Move::Take, take_prior(&take)));
        let mut knocking = None;
        let priors = match (view.public.phase, info_set.knock()) {
            (Phase::Offer { .. }, _) => [(Move::Pass, 0.0)].into_iter().chain(take()).collect(),
            (Phase::Draw, _) => [(Move::Draw, 0.0)].into_iter().chain(take()).collect(),
            (Phase::MustDraw(_), _) => vec![(Move::Draw, 0.0)],
            _ if view.allows(Move::BigGin) => vec![(Move::BigGin, 0.0)],
            (_, Some(knock)) if knock.left == 0 => vec![(Move::Knock(knock.card), 0.0)],
            (_, knock) => {
                knocking = knock.map(|knock| (Move::Knock(knock.card), TRAINED.value(&knock)));
                discard_priors(&Discard(info_set)).chain(knocking).collect()
            }
        };
        let mut candidates = Candidate::shortlist(priors, width);

        // No prior knows the score, and the score bears most on a knock.
        if let Some((knock, _)) = knocking.filter(|_| utility::urgency(view) > 0.0) {
            if candidates.iter().all(|it| it.action != knock) {
                candidates.push(Candidate { action: knock, prior: 0.0 });
            }
            for candidate in &mut candidates {
                candidate.prior = candidate.prior.max(-PRIOR_SD);
            }
        }
        candidates
    }

    fn reach(&self) -> f32 {
        if self.plays_to_the_end { f32::INFINITY } else { REACH * PRIOR_SD }
    }

    fn move_of(action: Move) -> Move {
        action
    }
}

impl RolloutPolicy for GinSearch<'_> {
    type World = World;
    type Action = Move;

    fn prior_sd(&self) -> f32 {
        PRIOR_SD
    }

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        let View { seat, hand, public, .. } = self.view;
        let others = self.determinizer.hands(BATCH, rng);
        let imagine = |other| {
            let has_waited = deadwood(other) <= public.limit && self.view.opponent().turns > 0;
            let is_casual = !has_waited && rng.random_bool(CASUAL_SHARE);
            let mut player_types =
                [if is_casual { PlayerType::Casual } else { PlayerType::Patient }; 2];
            player_types[*seat] = PlayerType::Patient;
            for (player_type, needed) in player_types.iter_mut().zip(utility::needed(self.view)) {
                if needed <= NEARLY_HOME {
                    *player_type = PlayerType::Eager;
                }
            }
            let mut hands = [other; 2];
            hands[*seat] = *hand;
            let stock = shuffled(self.determinizer.unseen - other, rng);
            World { state: DealState::imagined(public.clone(), hands, &stock), player_types }
        };
        others.into_iter().map(imagine).collect()
    }

    fn roll_out(&self, world: &World, action: Move, horizon: usize) -> Payoff {
        /// With so few cards in the stock, the next turns decide the deal.
        const ENDING: usize = 12;
        let horizon = if self.view.public.stock <= ENDING { horizon.max(2) } else { horizon };
        let mut world = world.clone();
        let lead = self.forecast(&mut world, action, horizon);
        match self.plays_to_the_end {
            true => self.finish(&mut world, lead),
            false => Payoff { points: lead, utility: lead },
        }
    }
}

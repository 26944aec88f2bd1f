//! Plays the policy's best moves out against hands that fit the opponent's play.

use rand::RngExt;

use super::info_set::{Discard, InfoSet, Knock, PlayerType, Take};
use super::linear_belief::Evidence;
use super::network_belief::{self, History};
use super::world::World;
use super::{Reason, linear_policy, network_policy, utility};
use crate::bots::Finding;
use crate::bots::learning::{Greedy, highest};
use crate::bots::search::{BATCH, Candidate, Effort, Payoff, Policy, RolloutPolicy, Search};
use crate::cards::{Card, CardSet, Rng, shuffled};
use crate::games::Points;
use crate::games::gin::melds::deadwood;
use crate::games::gin::state::DealState;
use crate::games::gin::{Ending, Gin, Move, Phase, View};

pub const HARD: Effort = Effort { rollouts: 800, width: 4 };
pub const EXPERT: Effort = Effort { rollouts: 1200, width: 4 };
pub const ADVICE: Effort = Effort { rollouts: 3600, width: 6 };

pub const FINDINGS: &[Finding] = &[
    Finding { key: "win", is_welcome: true },
    Finding { key: "gin", is_welcome: true },
    Finding { key: "undercut", is_welcome: false },
];

/// So near the target most knocks win the game, and a bonus adds nothing.
const NEARLY_HOME: Points = 10;

/// The points that one unit of the linear policy's score usually stands for.
const POINTS_A_UNIT: f32 = 0.25;
/// The least score of a knock under the linear policy, which knows no score or bonus and so must not rule one out.
const LEAST_KNOCK: f32 = -0.5;
/// The prior of a take that makes gin, in points: far above any other move.
const GIN_TAKE: f32 = 20.0;
/// The prior of a take that does nothing for the hand: about what a turn is worth.
const WASTED_TAKE: f32 = -4.0;
/// How many draws the network's rollout plays before it takes the value network's forecast.
const ROLLOUT_DRAWS: usize = 4;
/// In standard deviations of the prior.
const REACH: f32 = 5.0;

pub struct GinSearch<'a> {
    view: &'a View,
    policy: Policy,
    evidence: Evidence,
    /// Findings and the game's score need the end of each rollout; points alone do not.
    plays_to_the_end: bool,
}

impl<'a> GinSearch<'a> {
    pub fn for_bot(view: &'a View, policy: Policy) -> Self {
        let plays_to_the_end = policy == Policy::Linear || utility::urgency(view) > 0.0;
        Self { view, policy, evidence: Evidence::new(&view.public, view.hand), plays_to_the_end }
    }

    pub fn for_coach(view: &'a View) -> Self {
        Self { plays_to_the_end: true, ..Self::for_bot(view, Policy::Network) }
    }

    /// What a take gains over a draw, in points.
    fn take_prior(&self, take: &Take<'_>) -> f32 {
        match self.policy {
            Policy::Linear => POINTS_A_UNIT * linear_policy::TRAINED.score(take, true),
            Policy::Network if take.after == 0 => GIN_TAKE,
            Policy::Network if take.is_tempting() => network_policy::TRAINED.value(take),
            Policy::Network => WASTED_TAKE,
        }
    }

    /// What a knock gains over the best discard.
    fn knock_prior(&self, knock: &Knock<'_>) -> f32 {
        match self.policy {
            Policy::Linear => {
                POINTS_A_UNIT * linear_policy::TRAINED.score(knock, true).max(LEAST_KNOCK)
            }
            Policy::Network => network_policy::TRAINED.value(knock),
        }
    }

    /// What each sensible discard gains over the best.
    fn discard_priors(&self, discard: &Discard<'_>) -> Vec<(Card, f32)> {
        let (scores, unit) = match self.policy {
            Policy::Linear => (linear_policy::TRAINED.ranking(discard), POINTS_A_UNIT),
            Policy::Network => (network_policy::TRAINED.scores(discard).to_vec(), 1.0),
        };
        let best = highest(&scores).1;
        scores.into_iter().map(|(card, score)| (card, unit * (score - best))).collect()
    }

    /// A batch of likely hands for the opponent.
    pub fn opponents_hands(&self, rng: &mut Rng) -> Vec<CardSet> {
        let history = (self.policy == Policy::Network).then(|| History::new(&self.view.public));
        let finer =
            history.as_ref().map(|history| |hand| history.fit(hand, &network_belief::TRAINED));
        self.evidence.hands(BATCH, finer, rng)
    }

    /// The type that an opponent is taken for if not patient, and how often.
    fn hasty_type(&self) -> (PlayerType, f64) {
        match self.policy {
            Policy::Linear => (PlayerType::Eager, 0.5),
            Policy::Network => (PlayerType::Casual, 0.3),
        }
    }

    /// Makes a move and plays on, to the end or to where a forecast of the seat's lead will do.
    fn look_ahead(&self, world: &mut World, made: Move) -> f32 {
        match self.policy {
            Policy::Linear => {
                world.state.apply(made);
                while let Some(mover) = world.state.public.to_move() {
                    let info_set = InfoSet::of(&world.state);
                    let made = info_set
                        .choose(world.player_types[mover], &mut Greedy(&linear_policy::TRAINED));
                    world.state.apply(made);
                }
                world.state.lead(self.view.seat)
            }
            Policy::Network => {
                world.advance(made, ROLLOUT_DRAWS, &network_policy::TRAINED);
                world.forecast(self.view.seat, &network_policy::TRAINED)
            }
        }
    }
}

impl Search for GinSearch<'_> {
    type Game = Gin;

    fn candidates(&self, width: usize) -> Vec<Candidate<Move>> {
        let view = self.view;
        let info_set = InfoSet::new(&view.public, view.hand);
        let take = || info_set.take().map(|take| (Move::Take, self.take_prior(&take)));
        let mut knocking = None;
        let priors = match (view.public.phase, info_set.knock()) {
            (Phase::Offer { .. }, _) => [(Move::Pass, 0.0)].into_iter().chain(take()).collect(),
            (Phase::Draw, _) => [(Move::Draw, 0.0)].into_iter().chain(take()).collect(),
            (Phase::MustDraw(_), _) => vec![(Move::Draw, 0.0)],
            _ if view.allows(Move::BigGin) => vec![(Move::BigGin, 0.0)],
            (_, Some(knock)) if knock.left == 0 => vec![(Move::Knock(knock.card), 0.0)],
            (_, knock) => {
                knocking = knock.map(|knock| (Move::Knock(knock.card), self.knock_prior(&knock)));
                let discards = self.discard_priors(&Discard(info_set)).into_iter();
                discards.map(|(card, prior)| (Move::Discard(card), prior)).chain(knocking).collect()
            }
        };
        let mut candidates = Candidate::shortlist(priors, width);

        // No prior knows the score, and the score bears most on a knock.
        if let Some((knock, _)) = knocking.filter(|_| utility::urgency(view) > 0.0) {
            if candidates.iter().all(|it| it.action != knock) {
                candidates.push(Candidate { action: knock, prior: 0.0 });
            }
            for candidate in &mut candidates {
                candidate.prior = candidate.prior.max(-self.prior_sd());
            }
        }
        candidates
    }

    fn reach(&self) -> f32 {
        if self.plays_to_the_end { f32::INFINITY } else { REACH * self.prior_sd() }
    }

    fn actions_for(&self, made: Move) -> Vec<Move> {
        Vec::from_iter(self.view.allows(made).then_some(made))
    }

    fn move_of(action: Move) -> Move {
        action
    }

    fn reason(&self, action: Move, _: Option<usize>) -> Reason {
        Reason::of(self.view, action)
    }
}

impl RolloutPolicy for GinSearch<'_> {
    type World = World;
    type Action = Move;

    /// In points.
    fn prior_sd(&self) -> f32 {
        match self.policy {
            Policy::Linear => 1.0,
            Policy::Network => 0.7,
        }
    }

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        let View { seat, hand, public, .. } = self.view;
        let (hasty, chance) = self.hasty_type();
        let others = self.opponents_hands(rng);
        let imagine = |other| {
            let has_waited = deadwood(other) <= public.limit && self.view.opponent().turns > 0;
            let is_hasty = !has_waited && rng.random_bool(chance);
            let mut player_types = [if is_hasty { hasty } else { PlayerType::Patient }; 2];
            player_types[*seat] = PlayerType::Patient;
            for (player_type, needed) in player_types.iter_mut().zip(utility::needed(self.view)) {
                if needed <= NEARLY_HOME {
                    *player_type = PlayerType::Eager;
                }
            }
            let mut hands = [other; 2];
            hands[*seat] = *hand;
            let stock = shuffled(self.evidence.unseen - other, rng);
            World { state: DealState::imagined(public.clone(), hands, &stock), player_types }
        };
        others.into_iter().map(imagine).collect()
    }

    fn roll_out(&self, world: &World, action: Move) -> Payoff {
        let seat = self.view.seat;
        let mut world = world.clone();
        let lead = self.look_ahead(&mut world, action);
        if !self.plays_to_the_end {
            return Payoff { points: lead, utility: lead, ..Payoff::default() };
        }
        if world.state.public.to_move().is_some() {
            world.advance(Move::Draw, usize::MAX, &network_policy::TRAINED);
        }

        let end = world.state.showdown();
        let points = world.state.points();
        let ended = |winner, endings: &[Ending]| {
            end.is_some_and(|it| it.winner == winner && endings.contains(&it.ending))
        };
        let utility = match self.policy {
            Policy::Linear => utility::with_bonus(self.view, points),
            Policy::Network => utility::by_chance(self.view, points),
        };
        // A control variate: what came after the forecast is luck.
        let luck = (points[seat] - points[1 - seat]) as f32 - lead;
        Payoff {
            points: lead,
            utility: utility - luck,
            success: false,
            findings: [
                points[seat] > 0,
                ended(seat, &[Ending::Gin, Ending::BigGin]),
                ended(1 - seat, &[Ending::Undercut]),
            ],
        }
    }
}

//! Trains the networks of Dou Dizhu: first the play, then the auction, then the reading of both.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::backpropagation::NetworkGradients;
use super::task::{Hyperparameters, TrainingTask, explore};
use crate::bots::doudizhu::bidding;
use crate::bots::doudizhu::info_set::MOST_CHOICES;
use crate::bots::doudizhu::network_belief::BeliefModel;
use crate::bots::doudizhu::network_bidding::NetworkBid;
use crate::bots::doudizhu::network_policy::NetworkPlay;
use crate::bots::doudizhu::world::{Action, World, action, size_of_win};
use crate::bots::learning::{Features, Network};
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::Rng;
use crate::games::doudizhu::{AllPass, Bidding, Deal, Doudizhu, Move, Rules, SEATS, next};
use crate::games::{Game, Seat, Setup};

/// What to play. Each choice learns from the forecasts that follow its options in the real deal, and
/// the value network by TD(λ), from its own later forecasts and the result.
pub struct NetworkPolicyTask;

/// See [`explore`].
const TEMPERATURE: f32 = 0.13;
/// How often a deal goes on with a play that is not the best, so that what follows it is known too.
const EXPLORATION: f64 = 0.08;
/// How much of a forecast's target comes from beyond the next forecast.
const LAMBDA: f32 = 0.55;
/// How many choices follow an option before the forecast is taken.
const LOOK_AHEAD: usize = 1;

/// Half of the landlords are the best hand, as after an auction, and half are any hand.
fn at_first_lead(rng: &mut Rng) -> World {
    let mut world = World::dealt(Rules::default(), rng);
    let bidders = if rng.random() { SEATS } else { 1 };
    let strength = |&seat: &Seat| bidding::strength(world.hands[seat]);
    world.appoint((0..bidders).max_by_key(strength).unwrap_or(0));
    world
}

impl TrainingTask for NetworkPolicyTask {
    const SCHEDULE: Hyperparameters = Hyperparameters {
        steps: 60_000,
        episodes_a_step: 96,
        learning_rate: 0.0035,
        weight_decay: 0.04,
    };

    fn episode(&self, network: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        let mut world = at_first_lead(rng);
        let mut trail = Vec::new();
        let landlord = world.public.turn;
        while let Some(seat) = world.public.to_move() {
            let playing = NetworkPlay::new(&world);
            if let Some((only, _)) = playing.turn.only_choice() {
                drop(playing);
                world.make(action(only));
                continue;
            }
            let size = size_of_win(world.public.multiplier());
            let tried = |&play| {
                let mut world = world;
                world.advance(action(play), LOOK_AHEAD, network);
                (play, world.forecast(seat, network) / size)
            };
            let plays = explore(&network.scores(&playing), TEMPERATURE, rng);
            let worths: ArrayVec<_, { MOST_CHOICES }> =
                plays.iter().filter(|_| plays.len() > 1).map(tried).collect();
            gradients.regress_advantages(&playing, &worths);
            drop(playing);
            trail.push(world);
            let stray = worths
                .get(1..)
                .and_then(|it| it.choose(rng))
                .filter(|_| rng.random_bool(EXPLORATION));
            if stray.is_some() {
                let worth = worths[0].1 * if seat == landlord { size } else { -size };
                learn_from(&mut trail, worth, gradients);
            }
            world.make(action(stray.map_or(plays[0], |it| it.0)));
        }
        learn_from(&mut trail, world.worth(landlord), gradients);
    }
}

/// Teaches the forecast of each position that led to one with this worth for the landlord.
fn learn_from(trail: &mut Vec<World>, mut worth: f32, gradients: &mut NetworkGradients<'_>) {
    while let Some(world) = trail.pop() {
        let size = size_of_win(world.public.multiplier());
        let foreseen = size * gradients.regress(&world, worth / size);
        worth = LAMBDA * worth + (1.0 - LAMBDA) * foreseen;
    }
}

fn random_rules(rng: &mut Rng) -> Rules {
    let bidding = [Bidding::Once, Bidding::Once, Bidding::Open, Bidding::Rob].choose(rng);
    Rules {
        bidding: bidding.copied().unwrap_or_default(),
        all_pass: if rng.random_ratio(1, 6) { AllPass::First } else { AllPass::Redeal },
        doubling: rng.random_ratio(1, 4),
        ..Rules::default()
    }
}

/// What to say. Each word is tried in the real deal, and learns from the points that it brings.
pub struct BiddingTask<'a> {
    pub policy: &'a Network,
}

impl TrainingTask for BiddingTask<'_> {
    const SCHEDULE: Hyperparameters = Hyperparameters {
        steps: 4000,
        episodes_a_step: 192,
        learning_rate: 0.002,
        weight_decay: 0.3,
    };

    fn episode(&self, network: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        let mut world = World::dealt(random_rules(rng), rng);
        let is_casual = [(); SEATS].map(|()| rng.random_ratio(1, 3));
        let says = |world: &World| match is_casual[world.public.turn] {
            true => bidding::casual(&world.public, world.hand()),
            false => network.best(&NetworkBid { public: &world.public, hand: world.hand() }),
        };
        // The play depends only on who is landlord, so each seat's is played once.
        let mut ends = [None; SEATS];
        let mut points = |mut world: World, made: Move| {
            let seat = world.public.turn;
            world.make((made, None));
            while world.public.to_move().is_some() && !world.public.is_playing() {
                world.make((says(&world), None));
            }
            let (public, Some(landlord)) = (world.public, world.public.landlord()) else {
                return 0.0;
            };
            let mut end = *ends[landlord].get_or_insert_with(|| {
                world.roll_out(|world| NetworkPlay::new(world).best(self.policy));
                world.public
            });
            end.stake = public.stake;
            end.doubled = public.doubled;
            end.points()[seat] as f32
        };
        while world.public.to_move().is_some() && !world.public.is_playing() {
            let speaking = NetworkBid { public: &world.public, hand: world.hand() };
            let worths = Vec::from_iter(speaking.options().map(|made| (made, points(world, made))));
            gradients.regress_advantages(&speaking, &worths);
            let stray = worths.choose(rng).filter(|_| rng.random_ratio(1, 12));
            world.make((stray.map_or_else(|| says(&world), |it| it.0), None));
        }
    }
}

/// Who holds the unseen cards, in the deals of strong, casual and weak players.
pub struct NetworkBeliefTask<'a> {
    pub policy: &'a Network,
    pub bidding: &'a Network,
}

impl NetworkBeliefTask<'_> {
    /// Strong players differ from the policy in close decisions, and so do these.
    fn choose(&self, world: &World, level: Level, rng: &mut Rng) -> Action {
        let public = &world.public;
        let hand = world.hand();
        let is_close_call = rng.random_ratio(1, 4);
        let mut near_best = |temperature| {
            let scores = self.policy.scores(&NetworkPlay::new(world));
            action(explore(&scores, temperature, rng).choose(rng).copied().flatten())
        };
        match level {
            _ if !public.is_playing() => (self.bidding.best(&NetworkBid { public, hand }), None),
            Level::Hard => near_best(TEMPERATURE / 3.0),
            _ if is_close_call => near_best(TEMPERATURE / 5.0),
            _ => NetworkPlay::new(world).best(self.policy),
        }
    }
}

impl TrainingTask for NetworkBeliefTask<'_> {
    const SCHEDULE: Hyperparameters = Hyperparameters {
        steps: 8000,
        episodes_a_step: 48,
        learning_rate: 0.002,
        weight_decay: 0.1,
    };

    fn episode(&self, _: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        use Level::{Easy, Expert, Hard, Medium};
        let mut world = World::dealt(random_rules(rng), rng);
        let landlord = rng.random_ratio(1, 4).then_some(0);
        let hands = world.hands.map(|it| it.to_string());
        let kitty = world.kitty.to_string();
        let rules = world.public.rules;
        let deal = Deal { hands, kitty, first: None, landlord };
        let mut deal = Doudizhu::start(&Setup { rules, deal, totals: Vec::new() })
            .expect("a fresh deal is sound");
        landlord.into_iter().for_each(|seat| world.appoint(seat));
        let company = [Easy, Medium, Medium, Hard, Hard, Expert, Expert, Expert];
        let levels = [(); SEATS].map(|()| company[rng.random_range(0..8u32) as usize]);

        while let Some(seat) = deal.to_move() {
            let view = deal.view(seat);
            if view.public.is_playing() && rng.random_ratio(1, 3) {
                BeliefModel::new(&view).deal(|question| {
                    let rank = question.rank;
                    let given = question.partial.hands[0];
                    let truth = world.hands[next(seat)].count(rank) - given.count(rank);
                    gradients.classify(question, truth);
                    truth
                });
            }
            let made = match levels[seat] {
                level @ (Easy | Medium) => {
                    Doudizhu::decide(&view, level, &SearchContext::seeded(0)).best().choice
                }
                level => self.choose(&world, level, rng).0,
            };
            world.make((made, view.check(made).expect("bots play legally")));
            deal.play(made).expect("bots play legally");
        }
    }
}

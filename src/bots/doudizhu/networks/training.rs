//! Trains the expert's networks: first the play, then the auction, then the reading of both.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::questions::{self, NetworkPlay};
use super::reading::{self, BeliefModel};
use super::speaking::{self, NetworkBid};
use crate::bots::doudizhu::bidding;
use crate::bots::doudizhu::tables::policy;
use crate::bots::doudizhu::tables::training::at_first_lead;
use crate::bots::doudizhu::world::{Action, World, action};
use crate::bots::learning::{
    Greedy, Networks, Plan, Pupil, Question, Syllabus, Weights, worth_trying,
};
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::Rng;
use crate::games::doudizhu::{AllPass, Bidding, Deal, Doudizhu, Move, Rules, SEATS, next};
use crate::games::{Game, Setup};

/// What to play. Each choice learns from the forecasts that follow its options in the real deal, and
/// the forecast from its own later values and the result.
pub struct NetworkPolicyTask;

/// See [`worth_trying`].
const REACH: f32 = 0.1;
/// How often a deal goes on with a play that is not the best, so that what follows it is known too.
const STRAYING: f64 = 0.08;
/// How much of a forecast's lesson comes from beyond the next forecast.
const FORESIGHT: f32 = 0.7;
/// How many choices follow an option before the forecast is taken.
const LOOK_AHEAD: usize = 1;

impl Syllabus for NetworkPolicyTask {
    const CELLS: &'static [usize] = questions::CELLS;
    const PLAN: Plan = Plan { steps: 24_000, lessons_a_step: 96, rate: 0.0025, fading: 0.05 };

    fn lesson(&self, networks: &Networks, rng: &mut Rng, pupil: &mut Pupil<'_>) {
        let (mut world, mut trail) = (at_first_lead(rng), Vec::new());
        let landlord = world.public.turn;
        while let Some(seat) = world.public.to_move() {
            let playing = NetworkPlay::new(&world);
            if let Some((only, _)) = playing.turn.only_choice() {
                drop(playing);
                world.make(action(only));
                continue;
            }
            let tried = |&play| {
                let mut world = world;
                world.advance(action(play), LOOK_AHEAD, networks);
                (play, world.forecast(seat, networks))
            };
            let plays = worth_trying(&networks.scores(&playing), REACH, rng);
            let worths: ArrayVec<_, { policy::MOST_CHOICES }> =
                plays.iter().filter(|_| plays.len() > 1).map(tried).collect();
            pupil.compare(&playing, &worths);
            drop(playing);
            trail.push(world);
            let stray =
                worths.get(1..).and_then(|it| it.choose(rng)).filter(|_| rng.random_bool(STRAYING));
            if stray.is_some() {
                let worth = if seat == landlord { worths[0].1 } else { -worths[0].1 };
                learn_from(&mut trail, worth, pupil);
            }
            world.make(action(stray.map_or(plays[0], |it| it.0)));
        }
        learn_from(&mut trail, world.worth(landlord), pupil);
    }
}

/// Teaches the forecast of each position that led to one with this worth for the landlord.
fn learn_from(trail: &mut Vec<World>, mut worth: f32, pupil: &mut Pupil<'_>) {
    while let Some(world) = trail.pop() {
        let foreseen = pupil.value(&world, worth);
        worth = FORESIGHT * worth + (1.0 - FORESIGHT) * foreseen;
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
    pub policy: &'a Networks,
}

impl Syllabus for BiddingTask<'_> {
    const CELLS: &'static [usize] = speaking::CELLS;
    const PLAN: Plan = Plan { steps: 3000, lessons_a_step: 192, rate: 0.002, fading: 0.3 };

    fn lesson(&self, networks: &Networks, rng: &mut Rng, pupil: &mut Pupil<'_>) {
        let mut world = World::dealt(random_rules(rng), rng);
        let is_casual = [(); SEATS].map(|()| rng.random_ratio(1, 3));
        let says = |world: &World| match is_casual[world.public.turn] {
            true => bidding::casual(&world.public, world.hand()),
            false => networks.best(&NetworkBid { public: &world.public, hand: world.hand() }),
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
            (end.stake, end.doubled) = (public.stake, public.doubled);
            end.points()[seat] as f32
        };
        while world.public.to_move().is_some() && !world.public.is_playing() {
            let speaking = NetworkBid { public: &world.public, hand: world.hand() };
            let worths = Vec::from_iter(speaking.options().map(|made| (made, points(world, made))));
            pupil.compare(&speaking, &worths);
            let stray = worths.choose(rng).filter(|_| rng.random_ratio(1, 12));
            world.make((stray.map_or_else(|| says(&world), |it| it.0), None));
        }
    }
}

/// Who holds the unseen cards, in the deals of strong, casual and weak players.
pub struct NetworkBeliefTask<'a> {
    pub tables: &'a Weights,
    pub policy: &'a Networks,
    pub bidding: &'a Networks,
}

impl NetworkBeliefTask<'_> {
    /// Strong players differ from the policy in close decisions, and so do these.
    fn choose(&self, world: &World, level: Level, rng: &mut Rng) -> Action {
        let (public, hand) = (&world.public, world.hand());
        match level {
            _ if !public.is_playing() => (self.bidding.best(&NetworkBid { public, hand }), None),
            Level::Hard => policy::choose(world, &mut Greedy(self.tables)),
            _ if rng.random_ratio(1, 4) => {
                let scores = self.policy.scores(&NetworkPlay::new(world));
                action(worth_trying(&scores, REACH / 4.0, rng).choose(rng).copied().flatten())
            }
            _ => NetworkPlay::new(world).best(self.policy),
        }
    }
}

impl Syllabus for NetworkBeliefTask<'_> {
    const CELLS: &'static [usize] = reading::CELLS;
    const PLAN: Plan = Plan { steps: 5000, lessons_a_step: 48, rate: 0.002, fading: 0.1 };

    fn lesson(&self, _: &Networks, rng: &mut Rng, pupil: &mut Pupil<'_>) {
        use Level::{Easy, Expert, Hard, Medium};
        let mut world = World::dealt(random_rules(rng), rng);
        let landlord = rng.random_ratio(1, 4).then_some(0);
        let (hands, kitty) = (world.hands.map(|it| it.to_string()), world.kitty.to_string());
        let (rules, deal) = (world.public.rules, Deal { hands, kitty, first: None, landlord });
        let mut deal = Doudizhu::start(&Setup { rules, deal, totals: Vec::new() })
            .expect("a fresh deal is sound");
        landlord.into_iter().for_each(|seat| world.appoint(seat));
        let company = [Easy, Medium, Medium, Hard, Hard, Expert, Expert, Expert];
        let levels = [(); SEATS].map(|()| company[rng.random_range(0..8u32) as usize]);

        while let Some(seat) = deal.to_move() {
            let view = deal.view(seat);
            if view.public.is_playing() && rng.random_ratio(1, 3) {
                BeliefModel::new(&view).deal(|question| {
                    let (rank, given) = (question.rank, question.partial.hands[0]);
                    let truth = world.hands[next(seat)].count(rank) - given.count(rank);
                    pupil.reveal(question, truth);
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

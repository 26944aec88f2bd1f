//! Trains the tables of Dou Dizhu by self-play.

use rand::RngExt;

use super::policy;
use crate::bots::doudizhu::bidding::strength;
use crate::bots::doudizhu::world::World;
use crate::bots::learning::{Course, Gradient, Learner, Schedule, Weights};
use crate::cards::Rng;
use crate::games::doudizhu::{Rules, SEATS};

/// How often one deal is played, so that its luck can be subtracted.
const REPLAYS: usize = 6;

/// Half of the landlords are the best hand, as after an auction, and half are any hand.
pub fn at_first_lead(rng: &mut Rng) -> World {
    let mut world = World::dealt(Rules::default(), rng);
    let bidders = if rng.random() { SEATS } else { 1 };
    world.appoint((0..bidders).max_by_key(|&seat| strength(world.hands[seat])).unwrap_or(0));
    world
}

/// What to play, as landlord and as either peasant.
pub struct LinearPolicyTask;

impl Course for LinearPolicyTask {
    const WEIGHTS: usize = policy::WEIGHTS;
    const SCHEDULE: Schedule =
        Schedule { steps: 3000, lessons_a_step: 256, rate: 0.06, curiosity: 0.01 };

    fn lesson(&self, weights: &Weights, rng: &mut Rng, gradient: &mut Gradient) {
        let start = at_first_lead(rng);
        let mut tries: [Vec<_>; SEATS] = Default::default();
        for _ in 0..REPLAYS {
            let (mut world, mut learners) =
                (start, [(); SEATS].map(|()| Learner::new(weights, rng.random())));
            world.roll_out(|world| policy::choose(world, &mut learners[world.public.turn]));
            for (seat, learner) in learners.into_iter().enumerate() {
                tries[seat].push((learner, world.worth(seat)));
            }
        }
        tries.iter().for_each(|seat| gradient.reinforce(seat));
    }
}

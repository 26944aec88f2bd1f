//! Trains the linear policy of Dou Dizhu by self-play.

use rand::RngExt;

use super::reinforce::{LinearGradients, Trajectory};
use super::task::{Hyperparameters, TrainingTask};
use crate::bots::doudizhu::bidding::strength;
use crate::bots::doudizhu::linear_policy;
use crate::bots::doudizhu::world::World;
use crate::bots::learning::Linear;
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

impl TrainingTask for LinearPolicyTask {
    type Model = Linear;
    const SCHEDULE: Hyperparameters =
        Hyperparameters { entropy_bonus: 0.01, ..Hyperparameters::new(3000, 256, 0.06) };

    fn episode(&self, weights: &Linear, rng: &mut Rng, gradients: &mut LinearGradients) {
        let start = at_first_lead(rng);
        let mut tries: [Vec<_>; SEATS] = Default::default();
        for _ in 0..REPLAYS {
            let mut world = start;
            let mut trajectories = [(); SEATS].map(|()| Trajectory::new(weights, rng.random()));
            world.roll_out(|world| {
                linear_policy::choose(world, &mut trajectories[world.public.turn])
            });
            for (seat, trajectory) in trajectories.into_iter().enumerate() {
                tries[seat].push((trajectory, world.worth(seat)));
            }
        }
        tries.iter().for_each(|seat| gradients.reinforce(seat));
    }
}

//! Trains the tables of Dou Dizhu by self-play.

use rand::RngExt;

use super::bidding::strength;
use super::policy::{self, World};
use crate::cards::Dice;
use crate::games::doudizhu::standing::deal_out;
use crate::games::doudizhu::{HAND, Hand, KITTY, Open, Rules, SEATS};
use crate::games::learning::{Course, Gradient, Learner, Schedule, Weights};

/// How often one deal is played, so that its luck can be subtracted.
const REPLAYS: usize = 6;

/// What to play, as landlord and as either peasant.
pub struct Playing;

impl Course for Playing {
    const WEIGHTS: usize = policy::WEIGHTS;
    const SCHEDULE: Schedule =
        Schedule { steps: 3000, lessons_a_step: 256, rate: 0.06, curiosity: 0.01 };

    fn lesson(&self, weights: &Weights, dice: &mut Dice, gradient: &mut Gradient) {
        let [a, b, c, kitty] = deal_out(Hand::PACK, [HAND, HAND, HAND, KITTY], dice);
        let mut start = World { open: Open::new(Rules::default(), 0), hands: [a, b, c], kitty };
        // Half of the landlords are the best hand, as after an auction, and half are any hand.
        let bidders = if dice.random() { SEATS } else { 1 };
        start
            .open
            .appoint((0..bidders).max_by_key(|&seat| strength(start.hands[seat])).unwrap_or(0));
        start.hand_over_kitty();

        let mut tries: [Vec<_>; SEATS] = Default::default();
        for _ in 0..REPLAYS {
            let (mut world, mut learners) =
                (start, std::array::from_fn(|_| Learner::new(weights, dice.random())));
            world.play_out(&mut learners);
            for (seat, learner) in learners.into_iter().enumerate() {
                tries[seat].push((learner, world.worth(seat)));
            }
        }
        tries.iter().for_each(|seat| gradient.reinforce(seat));
    }
}

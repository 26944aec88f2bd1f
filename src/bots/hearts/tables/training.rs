//! Trains the tables of Hearts by self-play.

use rand::RngExt;

use super::policy::{self, LinearPass, LinearPlay};
use crate::bots::hearts::world::{Goal, World};
use crate::bots::learning::{Chooser, Course, Gradient, Learner, Schedule, Weights};
use crate::cards::{CardSet, Rng, Suit, four_hands};
use crate::games::Seat;
use crate::games::hearts::{Direction, Rules, SEATS, Score};

/// How often one deal is played, so that its luck can be subtracted.
const REPLAYS: usize = 4;

/// What to pass and to play, ducking and shooting.
pub struct LinearPolicyTask;

impl Course for LinearPolicyTask {
    const WEIGHTS: usize = policy::WEIGHTS;
    const SCHEDULE: Schedule =
        Schedule { steps: 8000, lessons_a_step: 768, rate: 0.05, curiosity: 0.08 };

    fn lesson(&self, weights: &Weights, rng: &mut Rng, gradient: &mut Gradient) {
        let rules = Rules { jack_of_diamonds: rng.random_ratio(1, 8), ..Rules::default() };
        let (hands, direction) =
            (four_hands(rng), Direction::ALL[rng.random_range(0..4u32) as usize]);
        // Now and then the strongest hand shoots, so that it learns how and the others learn to defend.
        let shooter = rng.random_ratio(1, 6).then(|| strongest_seat(&hands));
        let goals =
            std::array::from_fn(
                |seat| if Some(seat) == shooter { Goal::Shoot } else { Goal::Duck },
            );

        let mut tries: [Vec<_>; SEATS] = Default::default();
        for _ in 0..REPLAYS {
            let mut world = World { goals, ..World::dealt(rules, hands, direction) };
            let mut learners: [_; SEATS] =
                std::array::from_fn(|_| Learner::new(weights, rng.random()));
            if direction != Direction::Hold {
                world.passed = std::array::from_fn(|seat| {
                    LinearPass::new(&world, seat).choose_three(&mut learners[seat])
                });
                world.exchange();
            }
            world.roll_out(|world| {
                learners[world.public.turn()].choose(&LinearPlay::new(
                    &world.public,
                    world.hand(),
                    world.goal(),
                ))
            });
            let score = Score::new(&world.public, [0; SEATS]);
            for (seat, learner) in learners.into_iter().enumerate() {
                let reward = match goals[seat] {
                    Goal::Duck => score.lead(seat),
                    Goal::Shoot if score.shooter == Some(seat) => 26.0,
                    Goal::Shoot => 0.1 * score.lead(seat),
                };
                tries[seat].push((learner, reward));
            }
        }
        tries.iter().for_each(|seat| gradient.reinforce(seat));
    }
}

pub fn strongest_seat(hands: &[CardSet; SEATS]) -> Seat {
    (0..SEATS).max_by_key(|&seat| strength(hands[seat])).unwrap_or(0)
}

/// High cards, with high hearts counted twice.
fn strength(hand: CardSet) -> usize {
    let honours = |cards: CardSet| {
        cards.iter().map(|card| card.rank().index().saturating_sub(7)).sum::<usize>()
    };
    honours(hand) + honours(hand.in_suit(Suit::Hearts))
}

//! Trains the linear policy of Hearts by self-play.

use rand::RngExt;

use super::reinforce::{LinearGradients, Trajectory};
use super::task::{Hyperparameters, TrainingTask};
use crate::bots::hearts::linear_policy::{LinearPass, LinearPlay};
use crate::bots::hearts::world::{Goal, World};
use crate::bots::learning::{Chooser, Linear};
use crate::cards::{CardSet, Rng, Suit, four_hands};
use crate::games::Seat;
use crate::games::hearts::{Direction, Rules, SEATS, Score};

/// How often one deal is played, so that its luck can be subtracted.
const REPLAYS: usize = 4;

/// What to pass and to play, ducking and shooting.
pub struct LinearPolicyTask;

impl TrainingTask for LinearPolicyTask {
    type Model = Linear;
    const SCHEDULE: Hyperparameters =
        Hyperparameters { entropy_bonus: 0.08, ..Hyperparameters::new(8000, 768, 0.05) };

    fn episode(&self, weights: &Linear, rng: &mut Rng, gradients: &mut LinearGradients) {
        let rules = Rules { jack_of_diamonds: rng.random_ratio(1, 8), ..Rules::default() };
        let hands = four_hands(rng);
        let direction = Direction::ALL[rng.random_range(0..4u32) as usize];
        // Now and then the strongest hand shoots, so that it learns how and the others learn to defend.
        let shooter = rng.random_ratio(1, 6).then(|| strongest_seat(&hands));
        let goals =
            std::array::from_fn(
                |seat| if Some(seat) == shooter { Goal::Shoot } else { Goal::Duck },
            );

        let mut tries: [Vec<_>; SEATS] = Default::default();
        for _ in 0..REPLAYS {
            let mut world = World { goals, ..World::dealt(rules, hands, direction) };
            let mut trajectories: [_; SEATS] =
                std::array::from_fn(|_| Trajectory::new(weights, rng.random()));
            if direction != Direction::Hold {
                world.passed = std::array::from_fn(|seat| {
                    LinearPass::new(&world, seat).choose_three(&mut trajectories[seat])
                });
                world.exchange();
            }
            world.roll_out(|world| {
                trajectories[world.public.turn()].choose(&LinearPlay::new(
                    &world.public,
                    world.hand(),
                    world.goal(),
                ))
            });
            let score = Score::new(&world.public, [0; SEATS]);
            for (seat, trajectory) in trajectories.into_iter().enumerate() {
                let reward = match goals[seat] {
                    Goal::Duck => score.lead(seat),
                    Goal::Shoot if score.shooter == Some(seat) => 26.0,
                    Goal::Shoot => 0.1 * score.lead(seat),
                };
                tries[seat].push((trajectory, reward));
            }
        }
        tries.iter().for_each(|seat| gradients.reinforce(seat));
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

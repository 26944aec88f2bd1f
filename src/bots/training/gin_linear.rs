//! Trains the linear models of Gin Rummy by self-play.

use rand::RngExt;

use super::reinforce::{LinearGradients, Trajectory};
use super::task::{Hyperparameters, TrainingTask};
use crate::bots::gin::info_set::{InfoSet, PlayerType};
use crate::bots::gin::linear_belief::{Evidence, LastCard};
use crate::bots::learning::{Greedy, Linear};
use crate::cards::{CardSet, Rng, shuffled};
use crate::games::gin::state::DealState;
use crate::games::gin::{HAND, Rules};

/// How often one deal is played, so that its luck can be subtracted.
const REPLAYS: usize = 4;

/// Seat 0 learns; this is seat 1.
fn sparring(rng: &mut Rng) -> PlayerType {
    [PlayerType::Patient, PlayerType::Patient, PlayerType::Eager, PlayerType::Casual]
        [rng.random_range(0..4u32) as usize]
}

/// One deal in five has a lower knock limit, as under Oklahoma.
pub fn deal(rng: &mut Rng) -> DealState {
    let knock_limit = if rng.random_ratio(1, 5) { rng.random_range(0..10) } else { 10 };
    let pack = shuffled(CardSet::DECK, rng);
    let hands = [pack[..HAND].into(), pack[HAND..2 * HAND].into()];
    let rules = Rules { knock_limit, ..Rules::default() };
    DealState::new(rules, rng.random::<bool>().into(), hands, pack[2 * HAND], &pack[2 * HAND + 1..])
}

/// When to take, what to throw and when to knock.
pub struct LinearPolicyTask;

impl TrainingTask for LinearPolicyTask {
    type Model = Linear;
    const SCHEDULE: Hyperparameters =
        Hyperparameters { entropy_bonus: 0.05, ..Hyperparameters::new(3000, 1024, 0.03) };

    fn episode(&self, weights: &Linear, rng: &mut Rng, gradients: &mut LinearGradients) {
        let start = deal(rng);
        let sparring = sparring(rng);
        let tries: [_; REPLAYS] = std::array::from_fn(|_| {
            let mut state = start.clone();
            let mut trajectory = Trajectory::new(weights, rng.random());
            while let Some(seat) = state.public.to_move() {
                let turn = InfoSet::of(&state);
                state.apply(match seat {
                    0 => turn.choose(PlayerType::Patient, &mut trajectory),
                    _ => turn.choose(sparring, &mut Greedy(weights)),
                });
            }
            (trajectory, state.lead(0))
        });
        gradients.reinforce(&tries);
    }
}

/// What an opponent holds, given how it has played.
pub struct LinearBeliefTask<'a> {
    pub policy: &'a Linear,
}

impl TrainingTask for LinearBeliefTask<'_> {
    type Model = Linear;
    const SCHEDULE: Hyperparameters = Hyperparameters::new(1500, 512, 0.05);

    fn episode(&self, weights: &Linear, rng: &mut Rng, gradients: &mut LinearGradients) {
        let mut state = deal(rng);
        let sparring = sparring(rng);
        while let Some(seat) = state.public.to_move() {
            if seat == 0 && state.hands[0].len() > HAND {
                let evidence = Evidence::new(&state.public, state.hands[0]);
                if let Some(&hidden) = shuffled(state.hands[1] & evidence.unseen, rng).first() {
                    let question =
                        LastCard { evidence: &evidence, known: state.hands[1].without(hidden) };
                    gradients.classify(weights, &question, Some(hidden));
                }
            }
            let player_type = if seat == 0 { PlayerType::Patient } else { sparring };
            state.apply(InfoSet::of(&state).choose(player_type, &mut Greedy(self.policy)));
        }
    }
}

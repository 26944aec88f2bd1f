//! Trains Gin Rummy's tables by self-play.

use rand::RngExt;

use super::policy::{self, Temper, Turn};
use super::reading::{self, LastCard, Signs};
use crate::bots::learning::{Course, Gradient, Greedy, Learner, Schedule, Weights};
use crate::cards::{CardSet, Rng, shuffled};
use crate::games::gin::round::Round;
use crate::games::gin::{HAND, Rules};

/// How often one deal is played, so that its luck can be subtracted.
const REPLAYS: usize = 4;

/// Seat 0 learns; this is seat 1.
fn sparring(rng: &mut Rng) -> Temper {
    [Temper::Patient, Temper::Patient, Temper::Eager, Temper::Casual]
        [rng.random_range(0..4u32) as usize]
}

/// One deal in five has a lower knock limit, as under Oklahoma.
pub fn deal(rng: &mut Rng) -> Round {
    let knock_limit = if rng.random_ratio(1, 5) { rng.random_range(0..10) } else { 10 };
    let pack = shuffled(CardSet::DECK, rng);
    let hands = [pack[..HAND].into(), pack[HAND..2 * HAND].into()];
    let rules = Rules { knock_limit, ..Rules::default() };
    Round::new(rules, rng.random::<bool>().into(), hands, pack[2 * HAND], &pack[2 * HAND + 1..])
}

/// When to take, what to throw and when to knock.
pub struct Playing;

impl Course for Playing {
    const WEIGHTS: usize = policy::WEIGHTS;
    const SCHEDULE: Schedule =
        Schedule { steps: 3000, lessons_a_step: 1024, rate: 0.03, curiosity: 0.05 };

    fn lesson(&self, weights: &Weights, rng: &mut Rng, gradient: &mut Gradient) {
        let (start, sparring) = (deal(rng), sparring(rng));
        let tries: [_; REPLAYS] = std::array::from_fn(|_| {
            let (mut round, mut learner) = (start.clone(), Learner::new(weights, rng.random()));
            while let Some(seat) = round.public.to_move() {
                let turn = Turn::of(&round);
                round.apply(match seat {
                    0 => turn.choose(Temper::Patient, &mut learner),
                    _ => turn.choose(sparring, &mut Greedy(weights)),
                });
            }
            (learner, round.lead(0))
        });
        gradient.reinforce(&tries);
    }
}

/// What an opponent holds, given how it has played.
pub struct Reading<'a> {
    pub policy: &'a Weights,
}

impl Course for Reading<'_> {
    const WEIGHTS: usize = reading::WEIGHTS;
    const SCHEDULE: Schedule =
        Schedule { steps: 1500, lessons_a_step: 512, rate: 0.05, curiosity: 0.0 };

    fn lesson(&self, weights: &Weights, rng: &mut Rng, gradient: &mut Gradient) {
        let (mut round, sparring) = (deal(rng), sparring(rng));
        while let Some(seat) = round.public.to_move() {
            if seat == 0 && round.hands[0].len() > HAND {
                let signs = Signs::new(&round.public, round.hands[0]);
                if let Some(&hidden) = shuffled(round.hands[1] & signs.unseen, rng).first() {
                    let question =
                        LastCard { signs: &signs, known: round.hands[1].without(hidden) };
                    gradient.teach(weights, &question, Some(hidden));
                }
            }
            let temper = if seat == 0 { Temper::Patient } else { sparring };
            round.apply(Turn::of(&round).choose(temper, &mut Greedy(self.policy)));
        }
    }
}

//! Policy gradient with steps scaled by each weight's usual gradient.

use rayon::prelude::*;

use super::{Chooser, Decision, Weights, chances, draw};
use crate::bots::learning::Tally;
use crate::cards::{Rng, derive_seed, seeded_rng};

/// Something that tables can be trained to do.
pub trait Course: Sync {
    const WEIGHTS: usize;
    const SCHEDULE: Schedule;

    /// Plays one position, and adds what it teaches to the gradient.
    fn lesson(&self, weights: &Weights, rng: &mut Rng, gradient: &mut Gradient);
}

#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub steps: usize,
    pub lessons_a_step: usize,
    /// The first step's size; it falls in a straight line to nothing.
    pub rate: f32,
    /// The reward, in points, for keeping options open; it falls with the rate.
    pub curiosity: f32,
}

/// Fixed, so that the weights do not depend on the number of cores.
const CHUNKS: usize = 4;

pub fn train<C: Course>(course: &C, mut on_step: impl FnMut()) -> Weights {
    let schedule = C::SCHEDULE;
    let mut weights = Weights::zeros(C::WEIGHTS);
    let mut usual_square = vec![0.0f32; C::WEIGHTS];
    for step in 0..schedule.steps {
        let left = 1.0 - step as f32 / schedule.steps as f32;
        let chunks: Vec<Gradient> = (0..CHUNKS)
            .into_par_iter()
            .map(|chunk| {
                let mut rng = seeded_rng(derive_seed(step as u64, chunk as u64));
                let curiosity = schedule.curiosity * (0.15 + 0.85 * left);
                let mut gradient = Gradient { sums: vec![0.0; C::WEIGHTS], curiosity };
                for _ in 0..schedule.lessons_a_step / CHUNKS {
                    course.lesson(&weights, &mut rng, &mut gradient);
                }
                gradient
            })
            .collect();
        let forgetting = (1.0 / (step + 1) as f32).max(0.01);
        for (cell, (weight, square)) in weights.0.iter_mut().zip(&mut usual_square).enumerate() {
            let slope: f32 = chunks.iter().map(|chunk| chunk.sums[cell]).sum();
            // The floor keeps the average clear of subnormal numbers, which are slow.
            *square += forgetting * (slope * slope + 1e-9 - *square);
            // The added 2 keeps a cell that is seldom seen from leaping at each sight.
            *weight += schedule.rate * left * slope / (square.sqrt() + 2.0);
        }
        on_step();
    }
    weights
}

pub struct Gradient {
    sums: Vec<f32>,
    curiosity: f32,
}

impl Gradient {
    /// Takes several tries at one position, each with its reward, and makes the choices of those
    /// that did better than the rest likelier.
    pub fn reinforce(&mut self, tries: &[(Learner<'_>, f32)]) {
        let usual = tries.iter().map(|(_, reward)| reward).sum::<f32>() / tries.len() as f32;
        for (learner, reward) in tries {
            for mark in &learner.marks {
                self.sums[mark.cell] +=
                    (reward - usual) * mark.likelihood + self.curiosity * mark.entropy;
            }
        }
    }

    /// Makes the option that is known to be right likelier.
    pub fn teach<D: Decision>(&mut self, weights: &Weights, decision: &D, right: D::Option)
    where
        D::Option: PartialEq,
    {
        let chances = chances(decision.options().map(|option| weights.score(decision, option)));
        for (option, chance) in decision.options().zip(chances) {
            let slope = f32::from(u8::from(option == right)) - chance;
            decision.describe(option, &mut Each(|cell, amount| self.sums[cell] += slope * amount));
        }
    }
}

/// How a cell bears on the chance of the choice that was made, and on the spread of all chances.
struct Mark {
    cell: usize,
    likelihood: f32,
    entropy: f32,
}

/// Draws one seat's choices by lot, and remembers which cells were behind them.
pub struct Learner<'a> {
    weights: &'a Weights,
    rng: Rng,
    marks: Vec<Mark>,
}

impl<'a> Learner<'a> {
    pub fn new(weights: &'a Weights, seed: u64) -> Self {
        Self { weights, rng: seeded_rng(seed), marks: Vec::with_capacity(1024) }
    }
}

impl Chooser for Learner<'_> {
    fn choose<D: Decision>(&mut self, decision: &D) -> D::Option {
        let chances =
            chances(decision.options().map(|option| self.weights.score(decision, option)));
        let drawn = draw(&chances, &mut self.rng);
        let surprise = |chance: f32| -libm::logf(chance.max(1e-9));
        let entropy: f32 = chances.iter().map(|&chance| chance * surprise(chance)).sum();
        for (index, (option, &chance)) in decision.options().zip(&chances).enumerate() {
            let likelihood = f32::from(u8::from(index == drawn)) - chance;
            if likelihood.abs() > 1e-3 {
                let entropy = chance * (surprise(chance) - entropy);
                let mut note = |cell, amount: f32| {
                    self.marks.push(Mark {
                        cell,
                        likelihood: likelihood * amount,
                        entropy: entropy * amount,
                    });
                };
                decision.describe(option, &mut Each(&mut note));
            }
        }
        decision.options().nth(drawn).expect("one chance for each option")
    }
}

struct Each<F>(F);

impl<F: FnMut(usize, f32)> Tally for Each<F> {
    fn add(&mut self, cell: usize, amount: f32) {
        self.0(cell, amount);
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::bots::learning::{Cells, Greedy};

    /// Three doors, with a prize behind the one that the hint names.
    struct Doors {
        hint: usize,
    }

    impl Decision for Doors {
        type Option = usize;

        fn options(&self) -> impl Iterator<Item = usize> {
            0..3
        }

        fn describe(&self, door: usize, tally: &mut impl Tally) {
            Cells::within(0..9, tally).pick([(self.hint, 3), (door, 3)]);
        }
    }

    struct FollowTheHint;

    impl Course for FollowTheHint {
        const WEIGHTS: usize = 9;
        const SCHEDULE: Schedule =
            Schedule { steps: 30, lessons_a_step: 64, rate: 0.1, curiosity: 0.01 };

        fn lesson(&self, weights: &Weights, rng: &mut Rng, gradient: &mut Gradient) {
            let doors = Doors { hint: rng.random_range(0..3) };
            gradient.reinforce(&[(); 2].map(|()| {
                let mut learner = Learner::new(weights, rng.random());
                let prize = if learner.choose(&doors) == doors.hint { 1.0 } else { 0.0 };
                (learner, prize)
            }));
        }
    }

    #[test]
    fn training_finds_the_rewarded_choice_and_survives_storing() {
        let stored = Weights::from_bytes(&train(&FollowTheHint, || ()).to_bytes());
        assert_eq!([0, 1, 2].map(|hint| Greedy(&stored).choose(&Doors { hint })), [0, 1, 2]);
    }
}

//! Determinized Monte Carlo search, as a race: every candidate is rolled out in the same sampled
//! worlds (common random numbers), and clear losers are dropped as the samples double.

use std::ops::Range;

use rayon::prelude::*;

use crate::bots::{Depth, Estimate, SearchContext};
use crate::cards::{Rng, derive_seed, seeded_rng};
use crate::interval::Z_95;

/// How a game samples the hidden cards of one information set, and plays a sample out.
pub trait RolloutPolicy: Sync {
    /// A determinization: one way that the hidden cards may lie.
    type World;
    /// A move, with anything else that the rollouts after it are to keep to.
    type Action: Copy + PartialEq + Sync;

    /// The standard deviation of an action's true utility about its prior.
    fn prior_sd(&self) -> f32;

    /// [`BATCH`] worlds that fit all that the seat has seen.
    fn determinize(&self, rng: &mut Rng) -> Vec<Self::World>;

    fn roll_out(&self, world: &Self::World, action: Self::Action, horizon: usize) -> Payoff;
}

/// How much work a search may do.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub rollouts: usize,
    /// How many actions it tries.
    pub width: usize,
    /// How far a rollout goes, in its game's own steps, before a forecast stands for the rest.
    pub horizon: usize,
}

impl Effort {
    pub fn at(self, depth: Depth) -> Self {
        let Self { rollouts, width, horizon } = self;
        match depth {
            Depth::Glance => Self { rollouts: rollouts / 16, width: width - 2, horizon },
            Depth::Usual => self,
            Depth::Long => Self { rollouts: 16 * rollouts, width: 2 * width, horizon: 2 * horizon },
        }
    }
}

/// Worlds are sampled in numbered batches, so the result does not depend on the number of cores.
pub const BATCH: usize = 32;

#[derive(Clone, Copy, Debug, Default)]
pub struct Payoff {
    /// The seat's lead over the others in this deal.
    pub points: f32,
    /// The points, and what it is worth to win or lose the match with them.
    pub utility: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate<Action> {
    pub action: Action,
    /// Its worth beside the first candidate, as guessed before any rollout.
    pub prior: f32,
}

impl<Action: Copy> Candidate<Action> {
    /// The best few actions by their guessed worth.
    pub fn shortlist(mut guessed: Vec<(Action, f32)>, width: usize) -> Vec<Self> {
        guessed.sort_by(|a, b| b.1.total_cmp(&a.1));
        let candidate =
            |&(action, guess): &(Action, f32)| Self { action, prior: guess - guessed[0].1 };
        guessed.iter().take(width).map(candidate).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Evaluation<Action> {
    pub action: Action,
    pub utility: f32,
    pub estimate: Estimate,
}

impl<Action> Evaluation<Action> {
    /// The evaluation on another action, from its payoffs and this winner's in the same worlds.
    fn beside(&self, best: &[Payoff], action: Action, own: &[Payoff], gain: f32) -> Self {
        let points = Difference::between(own, best, |payoff| payoff.points);
        Self {
            action,
            // An action dropped early must not outrank the winner on its few worlds.
            utility: self.utility + gain.min(0.0),
            estimate: Estimate {
                points: self.estimate.points + points.mean,
                margin: points.margin(),
                utility_margin: Difference::between(own, best, |payoff| payoff.utility).margin(),
                ..Estimate::default()
            },
        }
    }
}

/// An action stays in the race while it trails the leader by fewer standard errors than this.
const STILL_IN_DOUBT: f32 = 1.5;

/// Doubles the worlds until the rollouts are spent, dropping clear losers on the way.
///
/// The winner's evaluation comes first.
///
/// The first candidate is the policy's favourite, and the yardstick for the others. A noisy result
/// is pulled towards its prior, so that the favourite is left only for a clear gain.
pub fn race<P: RolloutPolicy>(
    policy: &P,
    candidates: &[Candidate<P::Action>],
    effort: Effort,
    context: &SearchContext,
) -> Vec<Evaluation<P::Action>> {
    let mut results = vec![Vec::new(); candidates.len()];
    let mut running: Vec<usize> = (0..candidates.len()).collect();
    let mut batches = 0;
    let mut spent = 0;
    loop {
        let affordable = effort.rollouts.saturating_sub(spent) / (BATCH * running.len());
        let more = if batches == 0 { 2 } else { batches.min(affordable) };
        let actions = Vec::from_iter(running.iter().map(|&index| candidates[index].action));
        let roll_out = |world: &P::World, action| policy.roll_out(world, action, effort.horizon);
        let round = play_batches(policy, &actions, batches..batches + more, context, roll_out);
        running.iter().zip(round).for_each(|(&index, payoffs)| results[index].extend(payoffs));
        batches += more;
        spent += more * BATCH * running.len();

        let gains: Vec<f32> = candidates
            .iter()
            .zip(&results)
            .map(|(candidate, payoffs)| {
                believed_gain(candidate.prior, policy.prior_sd(), payoffs, &results[0])
            })
            .collect();
        let leader = running
            .iter()
            .copied()
            .fold(0, |best, index| if gains[index] > gains[best] { index } else { best });
        let in_doubt = |index: usize| {
            let spread =
                Difference::between(&results[index], &results[leader], |payoff| payoff.utility);
            index != leader
                && gains[leader] - gains[index]
                    < STILL_IN_DOUBT * spread.error.min(policy.prior_sd())
        };
        let settled = !running.iter().any(|&index| in_doubt(index));
        if more == 0 || settled || context.stop.is_raised() {
            return evaluations(candidates, &results, &gains, leader);
        }
        running.retain(|&index| index == 0 || index == leader || in_doubt(index));
    }
}

/// What `play` makes of each action in the worlds of these batches. Once the search is stopped, only
/// the first is played.
pub fn play_batches<P: RolloutPolicy, T: Send + Copy>(
    policy: &P,
    actions: &[P::Action],
    batches: Range<usize>,
    context: &SearchContext,
    play: impl Fn(&P::World, P::Action) -> T + Sync,
) -> Vec<Vec<T>> {
    let first = batches.start;
    let played: Vec<Vec<Vec<T>>> = batches
        .into_par_iter()
        .filter(|&batch| batch == first || !context.stop.is_raised())
        .map(|batch| {
            let worlds = worlds_of(policy, batch, context);
            let play = |&action| worlds.iter().map(|world| play(world, action)).collect();
            actions.iter().map(play).collect()
        })
        .collect();
    (0..actions.len())
        .map(|action| played.iter().flat_map(|batch| &batch[action]).copied().collect())
        .collect()
}

fn worlds_of<P: RolloutPolicy>(policy: &P, batch: usize, context: &SearchContext) -> Vec<P::World> {
    policy.determinize(&mut seeded_rng(derive_seed(context.seed, batch as u64)))
}

/// Enough worlds to tell a chance to within a few in a hundred.
pub fn sample_worlds<P: RolloutPolicy<World: Send>>(
    policy: &P,
    context: &SearchContext,
) -> Vec<P::World> {
    const BATCHES: usize = 32;
    (0..BATCHES).into_par_iter().flat_map_iter(|batch| worlds_of(policy, batch, context)).collect()
}

/// Of a figure over sampled worlds, or over what came of them.
pub fn mean<T>(samples: &[T], of: impl Fn(&T) -> f32) -> f32 {
    samples.iter().map(of).sum::<f32>() / samples.len() as f32
}

fn evaluations<Action: Copy>(
    candidates: &[Candidate<Action>],
    results: &[Vec<Payoff>],
    gains: &[f32],
    leader: usize,
) -> Vec<Evaluation<Action>> {
    let best = &results[leader];
    let winner = Evaluation {
        action: candidates[leader].action,
        utility: mean(best, |payoff| payoff.utility),
        estimate: Estimate { points: mean(best, |payoff| payoff.points), ..Estimate::default() },
    };
    let others = (0..candidates.len()).filter(|&index| index != leader);
    let rate = |index: usize| {
        winner.beside(best, candidates[index].action, &results[index], gains[index] - gains[leader])
    };
    [winner].into_iter().chain(others.map(rate)).collect()
}

/// The mean difference of two actions over the worlds that both were played in, and its standard error.
struct Difference {
    mean: f32,
    error: f32,
}

impl Difference {
    fn between(action: &[Payoff], other: &[Payoff], of: impl Fn(&Payoff) -> f32) -> Self {
        let gaps = || action.iter().zip(other).map(|(a, b)| of(a) - of(b));
        let count = action.len().min(other.len()) as f32;
        let mean = gaps().sum::<f32>() / count;
        let variance = gaps().map(|gap| (gap - mean) * (gap - mean)).sum::<f32>() / (count - 1.0);
        Self { mean, error: (variance / count).sqrt() }
    }

    /// At 95%.
    fn margin(&self) -> f32 {
        Z_95 as f32 * self.error
    }
}

/// The posterior mean of an action's gain over the favourite: its prior and its rollouts, each weighted
/// by its precision.
fn believed_gain(prior: f32, prior_sd: f32, action: &[Payoff], favourite: &[Payoff]) -> f32 {
    let seen = Difference::between(action, favourite, |payoff| payoff.utility);
    let trust = prior_sd * prior_sd / (prior_sd * prior_sd + seen.error * seen.error);
    trust * seen.mean + (1.0 - trust) * prior
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    const EFFORT: Effort = Effort { rollouts: 4000, width: 3, horizon: 0 };

    /// An action is its true worth; each world adds luck that all actions share, and some of their own.
    struct Noisy;

    impl RolloutPolicy for Noisy {
        type World = u64;
        type Action = f32;

        fn prior_sd(&self) -> f32 {
            1.0
        }

        fn determinize(&self, rng: &mut Rng) -> Vec<u64> {
            (0..BATCH).map(|_| rng.random()).collect()
        }

        fn roll_out(&self, &world: &u64, action: f32, _: usize) -> Payoff {
            let own = seeded_rng(world ^ u64::from(action.to_bits())).random_range(-3.0..3.0);
            let points = action + seeded_rng(world).random_range(-50.0..50.0) + own;
            Payoff { points, utility: points }
        }
    }

    fn run(threads: usize) -> Vec<(f32, Estimate)> {
        let candidates = [0.0, 1.0, -4.0].map(|action| Candidate { action, prior: -0.1 });
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let evaluations =
            pool.install(|| race(&Noisy, &candidates, EFFORT, &SearchContext::seeded(7)));
        evaluations.iter().map(|evaluation| (evaluation.action, evaluation.estimate)).collect()
    }

    #[test]
    fn shared_worlds_reveal_a_small_gain_under_much_luck() {
        let evaluations = run(2);
        assert_eq!((evaluations[0].0, evaluations[0].1.margin), (1.0, 0.0));
        let loss = evaluations[0].1.points - evaluations[2].1.points;
        assert!((loss - 5.0).abs() < evaluations[2].1.margin, "{evaluations:?}");
    }

    #[test]
    fn the_number_of_cores_changes_nothing() {
        assert_eq!(run(1), run(3));
    }
}

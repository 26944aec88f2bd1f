//! Races candidate moves by playing each out in the same sampled worlds.

use rayon::prelude::*;

use super::{Bots, Estimate, Rated, Thought};
use crate::cards::{Dice, derive_seed, dice};

/// What a game tells the search.
pub trait Playouts: Sync {
    /// One way that the hidden cards may lie.
    type World;
    type Plan: Copy + Sync;

    /// How far, in points, a plan's true worth usually lies from its prior.
    const DOUBT: f32;

    /// [`BATCH`] worlds that fit all that the seat has seen.
    fn worlds(&self, dice: &mut Dice) -> Vec<Self::World>;

    fn play_out(&self, world: &Self::World, plan: Self::Plan) -> Payoff;
}

/// Worlds are sampled in numbered batches, so the result does not depend on the number of cores.
pub const BATCH: usize = 32;

#[derive(Clone, Copy, Debug, Default)]
pub struct Payoff {
    /// The seat's lead over the others in this deal.
    pub points: f32,
    /// The points, and what it is worth to win or lose the match with them.
    pub utility: f32,
    /// Whether a rare prize that the game's reasons speak of, such as a moon, came off.
    pub coup: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate<Plan> {
    pub plan: Plan,
    /// Its worth beside the first candidate, as guessed before any play-out.
    pub prior: f32,
    /// Played out to the end, however badly it does.
    pub pinned: bool,
}

impl<Plan: Copy + PartialEq> Candidate<Plan> {
    /// The best few plans by their guessed worth, and the one that was asked about.
    pub fn shortlist(
        mut guessed: Vec<(Plan, f32)>,
        width: usize,
        asked: Option<Plan>,
    ) -> Vec<Self> {
        guessed.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (best, worst) = (guessed[0].1, guessed[guessed.len() - 1].1);
        if let Some(plan) = asked.filter(|&plan| guessed.iter().all(|other| other.0 != plan)) {
            guessed.push((plan, worst));
        }
        let all = guessed.into_iter().map(|(plan, guess)| Self {
            plan,
            prior: guess - best,
            pinned: asked == Some(plan),
        });
        all.enumerate()
            .filter(|(place, it)| *place < width || it.pinned)
            .map(|(_, it)| it)
            .collect()
    }
}

/// How much work a search may do.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub playouts: usize,
    /// How many plans it tries.
    pub width: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict<Plan> {
    pub plan: Plan,
    pub utility: f32,
    pub estimate: Estimate,
    /// In how many of a hundred play-outs the coup came off.
    pub coups: usize,
}

impl<Plan> Verdict<Plan> {
    pub fn rated<G: Bots>(&self, choice: G::Move, reason: G::Reason) -> Rated<G> {
        Rated { choice, utility: self.utility, estimate: Some(self.estimate), reason }
    }
}

/// Doubles the worlds until `budget` play-outs are spent, dropping clear losers on the way.
///
/// The winner's verdict comes first.
///
/// The first candidate is the policy's favourite, and the yardstick for the others. A noisy result
/// is pulled towards its prior, so that the favourite is left only for a clear gain.
pub fn race<P: Playouts>(
    playouts: &P,
    candidates: &[Candidate<P::Plan>],
    budget: usize,
    thought: &Thought,
) -> Vec<Verdict<P::Plan>> {
    let mut results = vec![Vec::new(); candidates.len()];
    let mut running: Vec<usize> = (0..candidates.len()).collect();
    let (mut batches, mut spent) = (0, 0);
    loop {
        let affordable = budget.saturating_sub(spent) / (BATCH * running.len());
        let more = if batches == 0 { 2 } else { batches.min(affordable) };
        let round: Vec<Vec<Vec<Payoff>>> = (batches..batches + more)
            .into_par_iter()
            .filter(|&batch| batch == 0 || !thought.stop.is_raised())
            .map(|batch| {
                let worlds = playouts.worlds(&mut dice(derive_seed(thought.seed, batch as u64)));
                let play =
                    |plan| worlds.iter().map(|world| playouts.play_out(world, plan)).collect();
                running.iter().map(|&index| play(candidates[index].plan)).collect()
            })
            .collect();
        for batch in round {
            running.iter().zip(batch).for_each(|(&index, payoffs)| results[index].extend(payoffs));
        }
        batches += more;
        spent += more * BATCH * running.len();

        let gains: Vec<f32> = candidates
            .iter()
            .zip(&results)
            .map(|(candidate, payoffs)| {
                believed_gain(candidate.prior, P::DOUBT, payoffs, &results[0])
            })
            .collect();
        let leader = running
            .iter()
            .copied()
            .fold(0, |best, index| if gains[index] > gains[best] { index } else { best });
        let in_doubt = |index: usize| {
            let spread =
                Difference::between(&results[index], &results[leader], |payoff| payoff.utility);
            index != leader && gains[leader] - gains[index] < 1.5 * spread.error.min(P::DOUBT)
        };
        let settled = !running.iter().any(|&index| in_doubt(index));
        if more == 0 || settled || thought.stop.is_raised() {
            return verdicts(candidates, &results, &gains, leader);
        }
        running.retain(|&index| {
            index == 0 || index == leader || candidates[index].pinned || in_doubt(index)
        });
    }
}

fn verdicts<Plan: Copy>(
    candidates: &[Candidate<Plan>],
    results: &[Vec<Payoff>],
    gains: &[f32],
    leader: usize,
) -> Vec<Verdict<Plan>> {
    let mean = |of: fn(&Payoff) -> f32| {
        results[leader].iter().map(of).sum::<f32>() / results[leader].len() as f32
    };
    let (points, utility) = (mean(|payoff| payoff.points), mean(|payoff| payoff.utility));
    let verdict = |index: usize| {
        let behind = Difference::between(&results[index], &results[leader], |payoff| payoff.points);
        Verdict {
            plan: candidates[index].plan,
            coups: 100 * results[index].iter().filter(|payoff| payoff.coup).count()
                / results[index].len(),
            // A plan dropped early must not outrank the leader on its few worlds.
            utility: utility + (gains[index] - gains[leader]).min(0.0),
            estimate: Estimate { points: points + behind.mean, margin: 1.96 * behind.error },
        }
    };
    std::iter::once(leader)
        .chain((0..candidates.len()).filter(|&index| index != leader))
        .map(verdict)
        .collect()
}

/// The mean difference of two plans over the worlds that both were played in, and its standard error.
struct Difference {
    mean: f32,
    error: f32,
}

impl Difference {
    fn between(plan: &[Payoff], other: &[Payoff], of: fn(&Payoff) -> f32) -> Self {
        let gaps = || plan.iter().zip(other).map(|(a, b)| of(a) - of(b));
        let count = plan.len().min(other.len()) as f32;
        let mean = gaps().sum::<f32>() / count;
        let variance = gaps().map(|gap| (gap - mean) * (gap - mean)).sum::<f32>() / (count - 1.0);
        Self { mean, error: (variance / count).sqrt() }
    }
}

/// A plan's gain over the favourite: its prior and its play-outs, each weighed by how sure it is.
fn believed_gain(prior: f32, doubt: f32, plan: &[Payoff], favourite: &[Payoff]) -> f32 {
    let seen = Difference::between(plan, favourite, |payoff| payoff.utility);
    let trust = doubt * doubt / (doubt * doubt + seen.error * seen.error);
    trust * seen.mean + (1.0 - trust) * prior
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// A plan is its true worth; each world adds luck that all plans share, and some of their own.
    struct Noisy;

    impl Playouts for Noisy {
        type World = u64;
        type Plan = f32;
        const DOUBT: f32 = 1.0;

        fn worlds(&self, dice: &mut Dice) -> Vec<u64> {
            (0..BATCH).map(|_| dice.random()).collect()
        }

        fn play_out(&self, &world: &u64, plan: f32) -> Payoff {
            let own = dice(world ^ u64::from(plan.to_bits())).random_range(-3.0..3.0);
            let points = plan + dice(world).random_range(-50.0..50.0) + own;
            Payoff { points, utility: points, coup: false }
        }
    }

    fn run(threads: usize) -> Vec<(f32, Estimate)> {
        let candidates =
            [0.0, 1.0, -4.0].map(|plan| Candidate { plan, prior: -0.1, pinned: false });
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let verdicts = pool.install(|| race(&Noisy, &candidates, 4000, &Thought::seeded(7)));
        verdicts.iter().map(|verdict| (verdict.plan, verdict.estimate)).collect()
    }

    #[test]
    fn shared_worlds_reveal_a_small_gain_under_much_luck() {
        let verdicts = run(2);
        assert_eq!((verdicts[0].0, verdicts[0].1.margin), (1.0, 0.0));
        let loss = verdicts[0].1.points - verdicts[2].1.points;
        assert!((loss - 5.0).abs() < verdicts[2].1.margin, "{verdicts:?}");
    }

    #[test]
    fn the_number_of_cores_changes_nothing() {
        assert_eq!(run(1), run(3));
    }
}

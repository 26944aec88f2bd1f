//! How fast Thirteen Water's levels and grades are, and what each level gives up to the solver:
//! `cargo bench --bench splits`.

use std::time::{Duration, Instant};

use cardroom::unstable::thirteen::{
    HAND, Preset, Rules, Solution, Specials, Sweep, Thirteen, View, Wheel, rated,
};
use cardroom::unstable::{Bots, CardSet, Interval, Level, SearchContext, seeded_rng, shuffled};

const HANDS: usize = 1000;
const SEED: u64 = 4047;

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed());
    result
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    format!("mean {mean:.2?}, slowest {:.2?}", times[times.len() - 1])
}

fn measure(preset: Preset, hands: &[CardSet]) {
    let rules = preset.rules();
    let mut losses = [(); 4].map(|()| Vec::new());
    let mut searches = Vec::new();
    let mut grades = Vec::new();
    // The first hand also unpacks the pool, which `first_grades` times.
    Solution::new(hands[0], &rules);
    for &hand in hands {
        let view = View::alone(hand, rules);
        let choose = |level| {
            let chosen = Thirteen::decide(&view, level, &SearchContext::seeded(0)).best().choice;
            view.check(chosen).expect("bots make legal moves")
        };
        let chosen = [
            choose(Level::Easy),
            choose(Level::Medium),
            timed(&mut searches, || choose(Level::Hard)),
        ];
        let (solution, _) = timed(&mut grades, || {
            let solution = Solution::new(hand, &rules);
            let explained = rated(&solution.appraise(chosen[0]), &solution);
            (solution, explained)
        });
        let appraisals = chosen.map(|shown| solution.appraise(shown));
        for (losses, appraisal) in
            losses.iter_mut().zip(appraisals.into_iter().chain([solution.strongest_back()]))
        {
            losses.push(f64::from(solution.loss(&appraisal)));
        }
    }
    println!("{}\n  hard: {}\n  grade: {}", preset.key(), summary(searches), summary(grades));
    for (name, losses) in ["easy", "medium", "hard", "strongest back"].into_iter().zip(losses) {
        let Interval { mean, margin } = Interval::of(&losses);
        println!("  {name} gives up {mean:.3} ± {:.3}", margin.unwrap_or_default());
    }
}

/// The first grade under each of the 96 scorings, in an order that makes most unpack a pool.
fn first_grades(hands: &[CardSet]) -> Vec<Duration> {
    let mut times = Vec::new();
    for (number, &hand) in hands.iter().enumerate().take(96) {
        let rules = Rules {
            specials: Specials::ALL[number % 3],
            wheel: Wheel::ALL[number / 3 % 2],
            sweep: Sweep::ALL[number / 6 % 4],
            row_bonus: number / 24 % 2 == 1,
            home_run: number / 48 == 1,
            ..Rules::default()
        };
        timed(&mut times, || Solution::new(hand, &rules));
    }
    times
}

fn main() {
    let mut rng = seeded_rng(SEED);
    let hands: Vec<CardSet> =
        (0..HANDS).map(|_| shuffled(CardSet::DECK, &mut rng)[..HAND].into()).collect();
    println!("the first grade under each scoring: {}", summary(first_grades(&hands)));
    println!("{HANDS} hands at four seats; points a hand against one opponent, with 95% intervals");
    Preset::ALL.iter().for_each(|&preset| measure(preset, &hands));
}

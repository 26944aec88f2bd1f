//! What the coach makes of the levels below its own, and how long a review takes.
//!
//! `cargo bench --bench grades [-- GAME…]`

use std::time::{Duration, Instant};

use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{
    Bots, Decision, Doudizhu, Gin, Hearts, Holdem, Interval, Level, Play, SearchContext, Stop,
    judge, seeded_rng,
};

const DEALS: u64 = 200;
/// For the games whose advice takes longest.
const FEWER_DEALS: u64 = 60;
const FIRST_SEED: u64 = 61_000;

/// Seat 0 plays at the level, and the others at `medium`.
fn play<G: Bots>(level: Level, seed: u64) -> Play<G> {
    let setup = G::lone_deal(&Default::default(), seed as usize, &mut seeded_rng(seed));
    let mut play = Play::<G>::start(setup).expect("a sound deal");
    while let Some(seat) = play.state().to_move() {
        let context = SearchContext::seeded(1000 * seed + play.moves().len() as u64);
        let analysis = G::decide(
            &play.state().view(seat),
            if seat == 0 { level } else { Level::Medium },
            &context,
        );
        play.make(analysis.best().choice).expect("a legal move");
    }
    play
}

fn survey<G: Bots>(deals: u64) {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    if !named.is_empty() && !named.iter().any(|name| name == G::ID.key()) {
        return;
    }
    let mut times = Vec::new();
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let review = |seed| {
            let decisions = Decision::all_of(0, &play::<G>(level, seed));
            let started = Instant::now();
            let loss: f32 = decisions.iter().map(|it| judge(it, Stop::default()).mark.loss).sum();
            times.push(started.elapsed());
            (f64::from(loss), decisions.len() as f64)
        };
        let (losses, counts): (Vec<f64>, Vec<f64>) =
            (FIRST_SEED..FIRST_SEED + deals).map(review).unzip();
        // The decisions of one deal are not independent, so the interval is over deals.
        let count = Interval::of(&counts).mean;
        let mean = losses.iter().sum::<f64>() / counts.iter().sum::<f64>();
        let misses = Vec::from_iter(
            losses.iter().zip(&counts).map(|(loss, made)| (loss - mean * made) / count),
        );
        let margin = Interval::of(&misses).margin.unwrap_or_default();
        println!(
            "{} {}: {mean:.3} ± {margin:.3} a decision, {count:.1} decisions a deal",
            G::ID.key(),
            level.key()
        );
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!(
        "{}: a review takes {mean:.2?}, and at most {:.2?}",
        G::ID.key(),
        times.iter().max().unwrap_or(&mean)
    );
}

fn main() {
    survey::<Gin>(FEWER_DEALS);
    survey::<Hearts>(FEWER_DEALS);
    survey::<Thirteen>(DEALS);
    survey::<Doudizhu>(FEWER_DEALS);
    survey::<Holdem>(DEALS);
}

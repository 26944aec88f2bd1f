//! What the coach makes of the levels below its own, how still its grades hold, and how long it takes.
//!
//! `cargo bench --bench grades [-- GAME…]`

use std::time::{Duration, Instant};

use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{
    Bots, Decision, Doudizhu, GameId, Gin, Hearts, Holdem, Interval, Level, Play, SearchContext,
    Stop, judge, judge_in, seeded_rng,
};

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

/// The same deal with other suits, in a game where they are alike.
fn renamed<G: Bots>(play: &Play<G>) -> Play<G> {
    if matches!(G::ID, GameId::Hearts | GameId::Doudizhu) {
        return play.clone();
    }
    let rename = |word: &str| match word.as_bytes() {
        [rank, suit, _] if let Some(at) = b"cdhs".iter().position(|it| it == suit) => {
            format!("{}{}{}", *rank as char, b"hscd"[at] as char, &word[2..])
        }
        _ => word.into(),
    };
    let text = serde_json::to_string(&play.record()).expect("a record is JSON");
    let text = String::from_iter(text.split_inclusive([' ', '"']).map(rename));
    Play::replay(&serde_json::from_str(&text).expect("a record")).expect("the same deal")
}

fn survey<G: Bots>(deals: u64) {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    if !named.is_empty() && !named.iter().any(|name| name == G::ID.key()) {
        return;
    }
    let mut times = Vec::new();
    let mut slowest = Duration::ZERO;
    let mut mistakes = 0;
    let mut excused = 0;
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let review = |seed| {
            let play = play::<G>(level, seed);
            let decisions = Decision::all_of(0, &play);
            let mut loss = 0.0;
            let mut time = Duration::ZERO;
            for (decision, twin) in decisions.iter().zip(Decision::all_of(0, &renamed(&play))) {
                let started = Instant::now();
                let mark = judge(decision, Stop::default()).mark;
                time += started.elapsed();
                slowest = slowest.max(started.elapsed());
                loss += mark.loss;
                if mark.grade.is_mistake() {
                    let again = judge_in(&twin, &SearchContext::seeded(seed)).mark;
                    mistakes += 1;
                    excused += u32::from(!again.grade.is_slip());
                }
            }
            times.push(time);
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
        "{}: a review takes {mean:.2?}, and at most {:.2?}; a decision at most {slowest:.2?}",
        G::ID.key(),
        times.iter().max().unwrap_or(&mean)
    );
    println!("{}: a second opinion finds {excused} of {mistakes} mistakes sound", G::ID.key());
}

fn main() {
    survey::<Gin>(60);
    survey::<Hearts>(60);
    survey::<Thirteen>(200);
    // Its two lowest levels are the closest.
    survey::<Doudizhu>(200);
    survey::<Holdem>(200);
}

//! What the coach makes of the levels below its own, how still its grades and ratings hold, and how long it takes.
//!
//! `cargo bench --bench grades [-- GAME…]`

use std::time::{Duration, Instant};

use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{
    Bots, Decision, Doudizhu, GameId, Gin, Hearts, Holdem, Interval, LEVEL_RATINGS, Level, Mark,
    Play, Rating, SearchContext, Showing, Stop, at_level, judge, judge_in, seeded_rng,
    sparring_deal,
};
use rand::seq::IndexedRandom;

const SEED: u64 = 62;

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

/// How often a run of deals rates the levels in order, and how often its margin covers a level's own
/// rating. The runs are drawn from the deals that were played.
fn rate(game: GameId, showings: &[Vec<Option<Showing>>]) {
    const RUNS: usize = 2000;
    let length = if game == GameId::Holdem { 200 } else { 30 };
    let rng = &mut seeded_rng(SEED);
    let mut ordered = 0;
    let mut covered = [0; 3];
    for _ in 0..RUNS {
        let rating = |deals: &Vec<Option<Showing>>| {
            let run = Vec::from_iter((0..length).filter_map(|_| *deals.choose(rng)?));
            Rating::of(game, &run).expect("some deal has a decision")
        };
        let ratings = Vec::from_iter(showings.iter().map(rating));
        ordered += usize::from(ratings.is_sorted_by(|a, b| a.value < b.value));
        for (level, Rating { value, margin }) in ratings.into_iter().enumerate() {
            covered[level] += usize::from((value - LEVEL_RATINGS[level]).abs() <= margin);
        }
    }
    let [ordered, easy, medium, hard] =
        [ordered, covered[0], covered[1], covered[2]].map(|it| 100 * it / RUNS);
    println!(
        "{}: {length} deals rate in order {ordered}%; covered {easy}%, {medium}%, {hard}%",
        game.key()
    );
}

fn survey<G: Bots>(deals: usize) {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    if !named.is_empty() && !named.iter().any(|name| name == G::ID.key()) {
        return;
    }
    let mut times = Vec::new();
    let mut slowest = Duration::ZERO;
    let mut mistakes = 0;
    let mut excused = 0;
    let mut showings = Vec::new();
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let review = |number| {
            let (play, seat) =
                sparring_deal::<G>(&Default::default(), SEED, number, at_level::<G>(level));
            let twins = Decision::all_of(seat, &renamed(&play));
            let mut marks = Vec::new();
            let mut time = Duration::ZERO;
            for (decision, twin) in Decision::all_of(seat, &play).iter().zip(twins) {
                let started = Instant::now();
                let mark = judge(decision, Stop::default()).mark;
                time += started.elapsed();
                slowest = slowest.max(started.elapsed());
                marks.push(mark);
                if mark.grade.is_mistake() {
                    let again = judge_in(&twin, &SearchContext::seeded(number as u64)).mark;
                    mistakes += 1;
                    excused += u32::from(!again.grade.is_slip());
                }
            }
            times.push(time);
            marks
        };
        let reviews = Vec::from_iter((0..deals).map(review));
        let loss = |marks: &Vec<Mark>| marks.iter().map(|it| f64::from(it.loss)).sum::<f64>();
        // The decisions of one deal are not independent, so the interval is over deals.
        let count = reviews.iter().map(Vec::len).sum::<usize>() as f64 / deals as f64;
        let mean = reviews.iter().map(loss).sum::<f64>() / deals as f64 / count;
        let misses =
            Vec::from_iter(reviews.iter().map(|it| (loss(it) - mean * it.len() as f64) / count));
        let margin = Interval::of(&misses).margin.unwrap_or_default();
        println!(
            "{} {}: {mean:.3} ± {margin:.3} a decision, {count:.1} decisions a deal",
            G::ID.key(),
            level.key()
        );
        showings.push(reviews.iter().map(|marks| Showing::of(marks)).collect());
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!(
        "{}: a review takes {mean:.2?}, and at most {:.2?}; a decision at most {slowest:.2?}",
        G::ID.key(),
        times.iter().max().unwrap_or(&mean)
    );
    println!("{}: a second opinion finds {excused} of {mistakes} mistakes sound", G::ID.key());
    rate(G::ID, &showings);
}

fn main() {
    survey::<Gin>(120);
    survey::<Hearts>(120);
    survey::<Thirteen>(1000);
    survey::<Doudizhu>(150);
    survey::<Holdem>(600);
}

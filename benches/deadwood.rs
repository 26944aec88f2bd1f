//! Least deadwood of random ten-card hands, beside the crate `gin-rummy`: `cargo bench --bench deadwood`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cardroom::unstable::{CardSet, deadwood, seeded_rng, shuffled};

const HANDS: usize = 100_000;
const ROUNDS: usize = 21;

fn timed<H: Copy>(hands: &[H], solve: impl Fn(H) -> u8) -> (Duration, Vec<u8>) {
    let started = Instant::now();
    let answers = black_box(hands.iter().map(|&hand| solve(black_box(hand))).collect());
    (started.elapsed(), answers)
}

fn main() {
    let mut rng = seeded_rng(1);
    let ours: Vec<CardSet> =
        (0..HANDS).map(|_| shuffled(CardSet::DECK, &mut rng)[..10].into()).collect();
    let convert = |hand: &CardSet| {
        hand.iter()
            .map(|card| card.to_string().parse::<gin_rummy::Card>().expect("the same notation"))
            .collect()
    };
    let theirs: Vec<gin_rummy::Hand> = ours.iter().map(convert).collect();

    // The two take turns, so that a busy machine slows both alike.
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        let own = timed(&ours, deadwood);
        let peer = timed(&theirs, gin_rummy::deadwood);
        assert!(own.1 == peer.1, "the answers differ");
        times[0].push(own.0);
        times[1].push(peer.0);
    }
    let [own, peer] = times.map(|mut times| {
        times.sort_unstable();
        times[ROUNDS / 2].as_secs_f64() * 1e9 / HANDS as f64
    });
    println!("{HANDS} hands, the same answers; the median of {ROUNDS} rounds");
    println!(
        "cardroom {own:.1} ns a hand, gin-rummy {peer:.1} ns: {:.1} times as fast",
        peer / own
    );
}

//! How the exploitability of the Hold'em expert's river falls as its solver works.
//!
//! `cargo bench --bench rivers`

use cardroom::unstable::exploitability::{EXPERT_ROUNDS, exploitability, rivers};

const SPOTS: usize = 50;
const ROUNDS: [usize; 4] = [5, 15, 40, EXPERT_ROUNDS];

fn main() {
    let spots = Vec::from_iter(rivers().take(SPOTS).map(|view| exploitability(&view, ROUNDS)));
    for (at, rounds) in ROUNDS.into_iter().enumerate() {
        let percents = || spots.iter().map(|spot| 100.0 * spot[at]);
        let mean = percents().sum::<f32>() / SPOTS as f32;
        let most = percents().fold(0.0, f32::max);
        println!(
            "{rounds} rounds: {mean:.2}% of the pot over {SPOTS} rivers, and at most {most:.2}%"
        );
    }
}

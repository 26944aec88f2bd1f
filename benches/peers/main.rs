//! The experts against the Monte Carlo bots of two other crates, on mirrored deals.
//!
//! `cargo bench --bench peers [-- OPTIONS]`

mod duel;
mod gin;
mod hearts;

use cardroom::unstable::Level;
use clap::Parser;

use self::duel::{Duel, Outcome};

#[derive(Parser)]
struct Options {
    /// Only the matches whose names hold this text.
    #[arg(default_value = "")]
    only: String,
    /// In place of each match's own number of shuffles.
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    deals: Option<u64>,
    #[arg(long, default_value_t = 8101)]
    seed: u64,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Options { only, deals, seed, .. } = Options::parse();
    let hold = |name: &str, worlds, usual_deals, equal_time, run: fn(Duel) -> Outcome| {
        let deals = deals.unwrap_or(usual_deals);
        if name.contains(&only) {
            let duel = Duel { level: Level::Expert, worlds, deals, seed, equal_time };
            println!("{name}, {deals} shuffles: {}", run(duel));
        }
    };
    hold("gin mc:512", 512, 1000, true, Duel::run::<gin::GinEngine>);
    hold("hearts mc:128", 128, 600, true, Duel::run::<hearts::HeartsEngine>);
}

//! The experts against the Monte Carlo bots of two other crates, on mirrored deals.
//!
//! `cargo bench -p peers --bench duels [-- OPTIONS]`

mod duel;
mod gin;
mod hearts;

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
    /// Lets ours take more time than the peer.
    #[arg(long)]
    full_search: bool,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Options { only, deals, seed, full_search, .. } = Options::parse();
    let hold = |name: &str, worlds, usual_deals, run: fn(Duel) -> Outcome| {
        let deals = deals.unwrap_or(usual_deals);
        if name.contains(&only) {
            let duel = Duel { worlds, deals, seed, equal_time: !full_search };
            println!("{name}, {deals} shuffles: {}", run(duel));
        }
    };
    hold("gin mc:512", 512, 300, Duel::run::<gin::GinEngine>);
    hold("hearts mc:128", 128, 400, Duel::run::<hearts::HeartsEngine>);
}

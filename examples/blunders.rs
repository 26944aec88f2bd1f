//! Has each level play many deals, and lists its costliest moves by a much longer search.
//!
//! `cargo run --release --example blunders -- GAME [LEVEL…] [--deals N] [--worst N] [--seed N]`
//!
//! It prints a position a line, in the format of `tests/blunders` but for the `rule`. The level plays one
//! seat, and `medium` the others.

use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{
    Bots, Decision, Depth, Doudizhu, GameId, Gin, Hearts, Holdem, Level, Play, SearchContext,
    at_level, derive_seed, sparring_deal,
};
use clap::Parser;
use rayon::prelude::*;
use serde_json::json;

#[derive(Parser)]
struct Options {
    #[arg(value_parser = |key: &str| by_key(GameId::ALL, GameId::key, key))]
    game: GameId,
    /// All four, unless some are named.
    #[arg(value_parser = |key: &str| by_key(Level::ALL, Level::key, key))]
    levels: Vec<Level>,
    /// For each level.
    #[arg(long, default_value_t = 2000)]
    deals: usize,
    /// How many moves of each level are listed.
    #[arg(long, default_value_t = 20)]
    worst: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn by_key<T: Copy>(all: &[T], key_of: fn(T) -> &'static str, key: &str) -> Result<T, String> {
    let keys = || Vec::from_iter(all.iter().map(|&it| key_of(it))).join(", ");
    all.iter().copied().find(|&it| key_of(it) == key).ok_or_else(|| format!("one of {}", keys()))
}

/// Successive halving: each depth rates the moves that are left, and keeps so many times those listed.
const SIEVES: [(Depth, usize); 3] = [(Depth::Glance, 10), (Depth::Usual, 2), (Depth::Long, 1)];

/// A move, with what the latest search made of it.
struct Suspect<'a, G: Bots> {
    play: &'a Play<G>,
    decision: Decision<G>,
    best: G::Move,
    /// In the utility of the game's analysis, so that high stakes do not crowd the list.
    loss: f32,
}

impl<G: Bots> Suspect<'_, G> {
    fn rate(&mut self, context: &SearchContext) {
        let Decision { view, made, .. } = &self.decision;
        let analysis = G::analyse(view, Some(*made), context);
        let own = analysis.moves().iter().find(|rated| rated.choice == *made);
        self.best = analysis.best().choice;
        self.loss = analysis.best().utility - own.expect("the move asked about is rated").utility;
    }
}

fn list<G: Bots>(options: &Options, level: Level)
where
    Play<G>: Sync,
{
    let deals = (0..options.deals).into_par_iter();
    let plays: Vec<_> = deals
        .map(|number| {
            sparring_deal::<G>(&Default::default(), options.seed, number, at_level::<G>(level))
        })
        .collect();
    let mut suspects = Vec::from_iter(plays.iter().flat_map(|(play, seat)| {
        let decisions = Decision::all_of(*seat, play).into_iter();
        decisions.map(move |decision| Suspect { play, best: decision.made, decision, loss: 0.0 })
    }));
    eprintln!("{}: {} decisions in {} deals", level.key(), suspects.len(), options.deals);

    for (depth, times) in SIEVES {
        let seeded = SearchContext::seeded(derive_seed(options.seed, depth as u64));
        let context = SearchContext { depth, ..seeded };
        suspects.par_iter_mut().for_each(|suspect| suspect.rate(&context));
        suspects.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        suspects.truncate(times * options.worst);
    }

    for Suspect { play, decision, best, loss } in suspects {
        let mut line = json!({
            "level": level.key(),
            "loss": (f64::from(loss) * 100.0).round() / 100.0,
            "blunder": decision.made.to_string(),
            "best": best.to_string(),
        });
        if let (Some(line), serde_json::Value::Object(record)) =
            (line.as_object_mut(), json!(play.until(decision.at).record()))
        {
            line.extend(record);
        }
        println!("{line}");
    }
}

fn main() {
    let options = Options::parse();
    for &level in if options.levels.is_empty() { Level::ALL } else { &options.levels } {
        match options.game {
            GameId::Gin => list::<Gin>(&options, level),
            GameId::Hearts => list::<Hearts>(&options, level),
            GameId::Thirteen => list::<Thirteen>(&options, level),
            GameId::Doudizhu => list::<Doudizhu>(&options, level),
            GameId::Holdem => list::<Holdem>(&options, level),
        }
    }
}

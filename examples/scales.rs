//! Marks out each game's rating scale: it measures how severe each level's decisions are on average.
//!
//! `cargo run --release --example scales [GAME…]`

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{
    Bots, Decision, Doudizhu, GameId, Gin, Hearts, Holdem, Level, Showing, Stop, at_level, judge,
    sparring_deal,
};

const SEED: u64 = 71;

fn severity<G: Bots>(level: Level, deals: usize) -> f64 {
    let showing = |number| {
        let (play, seat) =
            sparring_deal::<G>(&Default::default(), SEED, number, at_level::<G>(level));
        let decisions = Decision::all_of(seat, &play);
        Showing::of(&Vec::from_iter(decisions.iter().map(|it| judge(it, Stop::default()).mark)))
    };
    let (mean, margin) = Showing::mean(&Vec::from_iter((0..deals).filter_map(showing)));
    println!("{} {}: {mean:.4} ± {margin:.4}", G::ID.key(), level.key());
    (mean * 1e4).round() / 1e4
}

fn mark_out<G: Bots>(deals: usize) -> Result<()> {
    let named = Vec::from_iter(std::env::args().skip(1));
    if !named.is_empty() && !named.iter().any(|name| name == G::ID.key()) {
        return Ok(());
    }
    // The expert seldom slips, so fewer deals place it as well.
    let deals_of = |level| if level == Level::Expert { deals / 3 } else { deals };
    let scale = Vec::from_iter(Level::ALL.iter().map(|&it| severity::<G>(it, deals_of(it))));
    ensure!(scale.is_sorted_by(|a, b| a > b), "the coach does not put the levels in order");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/coach/scales.json");
    let mut scales: BTreeMap<GameId, Vec<f64>> = serde_json::from_slice(&fs::read(&path)?)?;
    scales.insert(G::ID, scale);
    Ok(fs::write(path, serde_json::to_string_pretty(&scales)? + "\n")?)
}

fn main() -> Result<()> {
    mark_out::<Gin>(150)?;
    mark_out::<Hearts>(150)?;
    mark_out::<Thirteen>(3000)?;
    mark_out::<Doudizhu>(180)?;
    mark_out::<Holdem>(720)
}

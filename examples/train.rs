//! Rebuilds the trained tables under `assets/weights`: `cargo run --release --example train -- gin hearts`.

use std::path::Path;

use anyhow::{Context, Result, bail};
use cardroom::unstable::learning::{Course, Weights, train};
use cardroom::unstable::{gin_training, hearts_training};
use indicatif::ProgressBar;

fn rebuild<C: Course>(name: &str, course: &C) -> Result<Weights> {
    let progress = ProgressBar::new(C::SCHEDULE.steps as u64);
    let bytes = train(course, || progress.inc(1)).to_bytes();
    progress.finish_and_clear();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/weights").join(name);
    std::fs::write(&path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{name}: {} bytes in {:.0?}", bytes.len(), progress.elapsed());
    Ok(Weights::from_bytes(&bytes))
}

fn main() -> Result<()> {
    let games: Vec<String> = std::env::args().skip(1).collect();
    if games.is_empty() {
        bail!("name the games to train: gin, hearts or both");
    }
    for game in games {
        match game.as_str() {
            "gin" => {
                let policy = rebuild("gin-policy.bin", &gin_training::Playing)?;
                rebuild("gin-reading.bin", &gin_training::Reading { policy: &policy })?
            }
            "hearts" => rebuild("hearts-policy.bin", &hearts_training::Playing)?,
            _ => bail!("no tables to train for {game}"),
        };
    }
    Ok(())
}

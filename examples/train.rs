//! Rebuilds the trained tables under `assets/weights`: all of them, or those named.
//!
//! `cargo run --release --example train [gin-policy] [gin-reading] [hearts-policy]`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cardroom::unstable::learning::{Course, Weights, train};
use cardroom::unstable::{gin_training, hearts_training};
use indicatif::ProgressBar;

const ALL: [&str; 3] = ["gin-policy", "gin-reading", "hearts-policy"];

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/weights").join(name).with_extension("bin")
}

fn rebuild<C: Course>(name: &str, course: &C) -> Result<()> {
    let progress = ProgressBar::new(C::SCHEDULE.steps as u64);
    let bytes = train(course, || progress.inc(1)).to_bytes();
    progress.finish_and_clear();
    fs::write(path(name), &bytes).with_context(|| format!("cannot write {name}"))?;
    println!("{name}: {} bytes in {:.0?}", bytes.len(), progress.elapsed());
    Ok(())
}

fn main() -> Result<()> {
    let named: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = named.iter().find(|name| !ALL.contains(&name.as_str())) {
        bail!("there is no {unknown}, only {}", ALL.join(", "));
    }
    let wanted = |name: &str| named.is_empty() || named.iter().any(|each| each == name);
    if wanted("gin-policy") {
        rebuild("gin-policy", &gin_training::Playing)?;
    }
    if wanted("gin-reading") {
        let policy =
            Weights::from_bytes(&fs::read(path("gin-policy")).context("cannot read gin-policy")?);
        rebuild("gin-reading", &gin_training::Reading { policy: &policy })?;
    }
    if wanted("hearts-policy") {
        rebuild("hearts-policy", &hearts_training::Playing)?;
    }
    Ok(())
}

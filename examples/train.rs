//! Rebuilds the trained assets: all of them, or those named.
//!
//! `cargo run --release --example train [NAME…]`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cardroom::unstable::learning::{Course, Networks, Syllabus, Weights, fit, train};
use cardroom::unstable::thirteen::{Preset, training as pools};
use cardroom::unstable::{doudizhu_training, gin_training, hearts_training, holdem_training};
use indicatif::ProgressBar;

const ALL: [&str; 14] = [
    "gin-policy",
    "gin-reading",
    "gin-expert",
    "gin-portrait",
    "hearts-policy",
    "hearts-expert",
    "hearts-reading",
    "thirteen-pools",
    "doudizhu-policy",
    "doudizhu-expert",
    "doudizhu-bidding",
    "doudizhu-reading",
    "holdem-blueprint",
    "holdem-shrewd",
];

fn path(folder: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("assets")
        .join(folder)
        .join(name)
        .with_extension("bin")
}

fn store(folder: &str, name: &str, bytes: &[u8], progress: &ProgressBar) -> Result<()> {
    progress.finish_and_clear();
    fs::write(path(folder, name), bytes).with_context(|| format!("cannot write {name}"))?;
    println!("{name}: {} bytes in {:.0?}", bytes.len(), progress.elapsed());
    Ok(())
}

fn rebuild<C: Course>(name: &str, course: &C) -> Result<()> {
    let progress = ProgressBar::new(C::SCHEDULE.steps as u64);
    store("weights", name, &train(course, || progress.inc(1)).to_bytes(), &progress)
}

fn refit<S: Syllabus>(name: &str, syllabus: &S) -> Result<()> {
    let progress = ProgressBar::new(S::PLAN.steps as u64);
    store("weights", name, &fit(syllabus, S::PLAN, |_| progress.inc(1)).to_bytes(), &progress)
}

/// From the file, which may be newer than the copy that is built in.
fn read(name: &str) -> Result<Vec<u8>> {
    fs::read(path("weights", name)).with_context(|| format!("cannot read {name}"))
}

fn main() -> Result<()> {
    let named: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = named.iter().find(|name| !ALL.contains(&name.as_str())) {
        bail!("there is no {unknown}, only {}", ALL.join(", "));
    }
    let wanted = |name: &str| named.is_empty() || named.iter().any(|each| each == name);
    if wanted("gin-policy") {
        rebuild("gin-policy", &gin_training::LinearPolicyTask)?;
    }
    if wanted("gin-reading") {
        let policy = Weights::from_bytes(&read("gin-policy")?);
        rebuild("gin-reading", &gin_training::LinearBeliefTask { policy: &policy })?;
    }
    if wanted("gin-expert") {
        refit("gin-expert", &gin_training::NetworkPolicyTask)?;
    }
    if wanted("gin-portrait") {
        let tables = &Weights::from_bytes(&read("gin-policy")?);
        let policy = &Networks::from_bytes(&read("gin-expert")?);
        refit("gin-portrait", &gin_training::NetworkBeliefTask { tables, policy })?;
    }
    if wanted("hearts-policy") {
        rebuild("hearts-policy", &hearts_training::LinearPolicyTask)?;
    }
    let tables = &Weights::from_bytes(&read("hearts-policy")?);
    if wanted("hearts-expert") {
        refit("hearts-expert", &hearts_training::NetworkPolicyTask { tables })?;
    }
    if wanted("hearts-reading") {
        let policy = &Networks::from_bytes(&read("hearts-expert")?);
        refit("hearts-reading", &hearts_training::NetworkBeliefTask { tables, policy })?;
    }
    if wanted("doudizhu-policy") {
        rebuild("doudizhu-policy", &doudizhu_training::LinearPolicyTask)?;
    }
    if wanted("doudizhu-expert") {
        refit("doudizhu-expert", &doudizhu_training::NetworkPolicyTask)?;
    }
    let policy = &Networks::from_bytes(&read("doudizhu-expert")?);
    if wanted("doudizhu-bidding") {
        refit("doudizhu-bidding", &doudizhu_training::BiddingTask { policy })?;
    }
    if wanted("doudizhu-reading") {
        let tables = &Weights::from_bytes(&read("doudizhu-policy")?);
        let bidding = &Networks::from_bytes(&read("doudizhu-bidding")?);
        refit(
            "doudizhu-reading",
            &doudizhu_training::NetworkBeliefTask { tables, policy, bidding },
        )?;
    }
    if wanted("holdem-blueprint") {
        let progress = ProgressBar::new(2 * holdem_training::ROUNDS as u64);
        let bytes = holdem_training::blueprint(|| progress.inc(1));
        store("weights", "holdem-blueprint", &bytes, &progress)?;
    }
    if wanted("holdem-shrewd") {
        let progress = ProgressBar::new(holdem_training::Imitation::DEALS);
        let moves = holdem_training::Imitation::watch(|| progress.inc(1));
        progress.finish_and_clear();
        refit("holdem-shrewd", &moves)?;
    }
    for &preset in Preset::ALL.iter().filter(|_| wanted("thirteen-pools")) {
        let progress = ProgressBar::new((pools::WARM_UP + pools::ROUNDS) as u64);
        store("pools", preset.key(), &pools::pool(preset, || progress.inc(1)), &progress)?;
    }
    Ok(())
}

//! How `stats` and the first frame fare as the history grows.
//!
//! `cargo bench --bench history`

mod memory;

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{Bots, Doudizhu, Gin, Hearts, Holdem, Level, at_level, sparring_deal};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::{Value, json};

const SIZES: [usize; 2] = [10_000, 100_000];
const RUNS: usize = 41;
const BINARY: &str = env!("CARGO_BIN_EXE_cardroom");

fn deal_line<G: Bots>(seed: u64) -> Value {
    let (play, _) = sparring_deal::<G>(&Default::default(), seed, 0, at_level::<G>(Level::Medium));
    json!({
        "version": 1, "date": "2026-01-01T00:00:00Z", "game": G::ID, "levels": ["medium"], "assisted": false,
        "type": "deal", "number": 1, "seat": 0, "points": play.state().points(), "feats": [], "record": play.record(),
    })
}

/// A hundred deals of the five games, over and over under new ids.
fn write_history(home: &Path, deals: usize) -> Result<()> {
    let games = [
        deal_line::<Gin>,
        deal_line::<Hearts>,
        deal_line::<Thirteen>,
        deal_line::<Doudizhu>,
        deal_line::<Holdem>,
    ];
    let mut lines = Vec::from_iter((0..20).flat_map(|seed| games.map(|line| line(seed))));
    let mut file = BufWriter::new(File::create(home.join("history.jsonl"))?);
    for number in 0..deals {
        let line = &mut lines[number % 100];
        line["match"] = format!("match-{number:016x}").into();
        line["id"] = format!("match-{number:016x}-1").into();
        writeln!(file, "{line}")?;
    }
    Ok(file.flush()?)
}

fn time_stats(home: &Path) -> Result<Duration> {
    let started = Instant::now();
    let status = Command::new(BINARY)
        .arg("stats")
        .env("CARDROOM_HOME", home)
        .stdout(Stdio::null())
        .status()?;
    ensure!(status.success(), "stats failed");
    Ok(started.elapsed())
}

/// Only Linux tells.
fn weigh_stats(home: &Path) -> Result<String> {
    let output = Command::new(std::env::current_exe()?)
        .arg("stats")
        .env("CARDROOM_HOME", home)
        .env(memory::WEIGH, "1")
        .output()?;
    Ok(String::from_utf8(output.stderr)?.trim().into())
}

/// From the start of the program to the last line of its first frame, which offers help.
fn time_first_frame(home: &Path, arguments: &str) -> Result<Duration> {
    let pair = native_pty_system().openpty(PtySize::default())?;
    let mut command = CommandBuilder::new(BINARY);
    let mut screen = pair.master.try_clone_reader()?;
    command.args(["--lang", "en", "--home", home.to_str().context("an odd path")?]);
    command.args(arguments.split_whitespace());
    let started = Instant::now();
    let mut seen = Vec::<u8>::new();
    let mut bytes = [0; 4096];
    let mut child = pair.slave.spawn_command(command)?;
    drop(pair.slave);
    while !seen.windows(4).any(|word| word == b"help") {
        let count = screen.read(&mut bytes)?;
        ensure!(count > 0, "no frame came");
        seen.extend(&bytes[..count]);
    }
    let taken = started.elapsed();
    child.kill()?;
    child.wait()?;
    Ok(taken)
}

/// The median for each size, taking turns.
fn compare(name: &str, homes: [&Path; 2], time: impl Fn(&Path) -> Result<Duration>) -> Result<()> {
    let mut times = [Vec::new(), Vec::new()];
    for turn in 0..2 * RUNS {
        times[turn % 2].push(time(homes[turn % 2])?);
    }
    let [small, large] = times.map(|mut all| *all.select_nth_unstable(RUNS / 2).1);
    println!(
        "{name}: {small:.1?} and {large:.1?}, {:.2} times as long",
        large.div_duration_f64(small)
    );
    Ok(())
}

fn main() -> Result<()> {
    if memory::run_if_weighed() {
        return Ok(());
    }
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    let homes = [folders[0].path(), folders[1].path()];
    for (home, deals) in homes.into_iter().zip(SIZES) {
        write_history(home, deals)?;
        let started = Instant::now();
        let cold = weigh_stats(home)?;
        let taken = started.elapsed();
        println!(
            "{deals} deals: {cold} and {taken:.1?} with no cache, {} with it",
            weigh_stats(home)?
        );
    }
    // For two seconds after a write the file's time proves nothing, so every start checks its bytes.
    std::thread::sleep(Duration::from_secs(3));
    compare("stats", homes, time_stats)?;
    compare("the home screen", homes, |home| time_first_frame(home, ""))?;
    compare("the trainer", homes, |home| time_first_frame(home, "train"))?;
    for game in ["gin", "hearts", "thirteen", "doudizhu", "holdem"] {
        let arguments = format!("play {game} --level expert");
        compare(game, homes, |home| time_first_frame(home, &arguments))?;
    }
    Ok(())
}

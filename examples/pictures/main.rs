//! Takes the pictures of the READMEs from the real screens.
//!
//! `cargo run --release --example pictures`

mod svg;
mod terminal;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use tempfile::TempDir;

use self::terminal::{AS_CARDROOM, Terminal};

const ENTER: &str = "\r";

/// A table some moves into a deal, with the coach's advice.
fn table(home: &Path, lang: &str, game: &str, moves: usize) -> Result<Terminal> {
    let arguments = format!("play {game} --seed 3 --level expert --pace instant --lang {lang}");
    let mut terminal = Terminal::open(home, &arguments, (120, 32))?;
    terminal.press(&["a", ENTER].repeat(moves))?;
    terminal.press(&["a"])?;
    Ok(terminal)
}

fn trainer(home: &Path) -> Result<Terminal> {
    let mut terminal = Terminal::open(home, "train --seed 4", (80, 24))?;
    terminal.press(&["\t", ENTER, "\t", ENTER])?;
    Ok(terminal)
}

/// Of a deal from the sample files, at its first faulted move.
fn review(home: &Path) -> Result<Terminal> {
    let history = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1/history.jsonl");
    std::fs::copy(history, home.join("history.jsonl"))?;
    let mut terminal = Terminal::open(home, "replay", (80, 24))?;
    terminal.press(&["\t"])?;
    Ok(terminal)
}

fn chart(home: &Path) -> Result<Terminal> {
    let arguments = "play holdem --seed 11 --level hard --pace instant";
    let mut terminal = Terminal::open(home, arguments, (80, 24))?;
    terminal.press(&["w", "\t"])?;
    Ok(terminal)
}

fn working(home: &Path) -> Result<Terminal> {
    let arguments = "play gin --seed 5 --level hard --pace instant";
    let mut terminal = Terminal::open(home, arguments, (100, 34))?;
    terminal.press(&["a", ENTER].repeat(9))?;
    terminal.press(&["w"])?;
    Ok(terminal)
}

fn new_home() -> Result<TempDir> {
    let home = tempfile::tempdir()?;
    std::fs::write(home.path().join("config.toml"), "motion = false")?;
    Ok(home)
}

fn save(name: &str, terminals: &[Terminal]) -> Result<()> {
    let picture = svg::draw(&Vec::from_iter(terminals.iter().map(Terminal::screen)));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.svg"));
    std::fs::write(&path, picture).with_context(|| format!("cannot write {}", path.display()))
}

fn take(name: &str, stage: fn(&Path) -> Result<Terminal>) -> Result<()> {
    save(name, &[stage(new_home()?.path())?])
}

/// A moving picture of these tables.
fn tour(name: &str, lang: &str, stops: &[(&str, usize)]) -> Result<()> {
    let home = new_home()?;
    let tables = stops.iter().map(|&(game, moves)| table(home.path(), lang, game, moves));
    save(name, &tables.collect::<Result<Vec<_>>>()?)
}

fn main() -> Result<ExitCode> {
    if std::env::var_os(AS_CARDROOM).is_some() {
        return Ok(cardroom::run());
    }
    tour(
        "tables",
        "en",
        &[("hearts", 5), ("gin", 8), ("thirteen", 1), ("doudizhu", 3), ("holdem", 0)],
    )?;
    tour("tables-zh", "zh", &[("doudizhu", 3), ("thirteen", 1)])?;
    take("trainer", trainer)?;
    take("review", review)?;
    take("working", working)?;
    take("chart", chart)?;
    Ok(ExitCode::SUCCESS)
}

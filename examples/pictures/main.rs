//! Takes the pictures of the READMEs from the real screens.
//!
//! `cargo run --release --example pictures`

mod svg;
mod terminal;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

use self::terminal::{AS_CARDROOM, Terminal};

const ENTER: &str = "\r";

fn hearts(home: &Path, lang: &str) -> Result<Terminal> {
    let arguments = format!("play hearts --seed 3 --level expert --pace instant --lang {lang}");
    let mut terminal = Terminal::open(home, &arguments, (116, 38))?;
    terminal.press(&["a", ENTER].repeat(5))?;
    terminal.press(&["a"])?;
    Ok(terminal)
}

fn doudizhu(home: &Path, lang: &str) -> Result<Terminal> {
    let arguments = format!("play doudizhu --seed 3 --level expert --pace instant --lang {lang}");
    let mut terminal = Terminal::open(home, &arguments, (116, 38))?;
    terminal.press(&["3", "a", ENTER, "a"])?;
    Ok(terminal)
}

fn trainer(home: &Path, lang: &str) -> Result<Terminal> {
    let mut terminal = Terminal::open(home, &format!("train --seed 4 --lang {lang}"), (80, 24))?;
    terminal.press(&["\t", ENTER, "\t", ENTER])?;
    Ok(terminal)
}

/// Of a deal from the sample files, at its first faulted move.
fn review(home: &Path, lang: &str) -> Result<Terminal> {
    let history = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1/history.jsonl");
    std::fs::copy(history, home.join("history.jsonl"))?;
    let mut terminal = Terminal::open(home, &format!("replay --lang {lang}"), (80, 24))?;
    terminal.press(&["\t"])?;
    Ok(terminal)
}

fn chart(home: &Path, lang: &str) -> Result<Terminal> {
    let arguments = format!("play holdem --seed 11 --level hard --pace instant --lang {lang}");
    let mut terminal = Terminal::open(home, &arguments, (80, 24))?;
    terminal.press(&["w", "\t"])?;
    Ok(terminal)
}

fn working(home: &Path, lang: &str) -> Result<Terminal> {
    let arguments = format!("play gin --seed 5 --level hard --pace instant --lang {lang}");
    let mut terminal = Terminal::open(home, &arguments, (100, 34))?;
    terminal.press(&["a", ENTER].repeat(9))?;
    terminal.press(&["w"])?;
    Ok(terminal)
}

fn take(name: &str, lang: &str, stage: fn(&Path, &str) -> Result<Terminal>) -> Result<()> {
    let home = tempfile::tempdir()?;
    std::fs::write(home.path().join("config.toml"), "motion = false")?;
    let picture = svg::draw(stage(home.path(), lang)?.screen());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.svg"));
    std::fs::write(&path, picture).with_context(|| format!("cannot write {}", path.display()))
}

fn main() -> Result<ExitCode> {
    if std::env::var_os(AS_CARDROOM).is_some() {
        return Ok(cardroom::run());
    }
    take("hearts", "en", hearts)?;
    take("trainer", "en", trainer)?;
    take("review", "en", review)?;
    take("working", "en", working)?;
    take("chart", "en", chart)?;
    take("doudizhu-zh", "zh", doudizhu)?;
    Ok(ExitCode::SUCCESS)
}

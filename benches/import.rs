//! How long it takes to import many hands, and in how much memory.
//!
//! `cargo bench --bench import`

mod memory;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

const SAMPLE: &str = include_str!("../tests/histories/pokerstars.txt");

fn main() -> Result<()> {
    if memory::run_if_weighed() {
        return Ok(());
    }
    for hands in [10_000, 100_000] {
        let home = tempfile::tempdir()?;
        let path = home.path().join("hands.txt");
        let mut file = BufWriter::new(File::create(&path)?);
        for copy in 0..hands / 2 {
            writeln!(file, "{}", SAMPLE.replace("#200", &format!("#{copy}0")))?;
        }
        file.flush()?;
        for (name, added) in [("new", hands), ("again", 0)] {
            let started = Instant::now();
            let output = Command::new(std::env::current_exe()?)
                .args(["--lang", "en", "import"])
                .arg(&path)
                .env("CARDROOM_HOME", home.path())
                .env(memory::WEIGH, "1")
                .output()?;
            let taken = started.elapsed();
            ensure!(
                output.stdout.starts_with(format!("Imported {added} ").as_bytes()),
                "{output:?}"
            );
            println!(
                "{hands} hands, {name}: {taken:.2?} and {}",
                String::from_utf8(output.stderr)?.trim()
            );
        }
    }
    Ok(())
}

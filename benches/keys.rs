//! How soon a key is answered with a frame, through a pseudo-terminal of 200×60.
//!
//! `cargo bench --bench keys`

use std::io::{Read, Write};
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const PRESSES: usize = 200;
/// After this long without output, a frame has ended.
const QUIET: Duration = Duration::from_millis(8);

/// The times from each key to the last byte of its frame, shortest first.
fn answer_times(
    arguments: &str,
    keys: [&str; 2],
    home: &tempfile::TempDir,
) -> Result<Vec<Duration>> {
    let pair =
        native_pty_system().openpty(PtySize { cols: 200, rows: 60, ..PtySize::default() })?;
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_cardroom"));
    command.args(arguments.split_whitespace().chain(["--lang", "en"]));
    command.env("CARDROOM_HOME", home.path());
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    let mut child = pair.slave.spawn_command(command)?;
    let (mut screen, mut keyboard) = (pair.master.try_clone_reader()?, pair.master.take_writer()?);
    let (arrived, arrivals) = channel();
    thread::spawn(move || {
        while matches!(screen.read(&mut [0; 1 << 16]), Ok(1..))
            && arrived.send(Instant::now()).is_ok()
        {}
    });
    let last_byte = |quiet| std::iter::from_fn(|| arrivals.recv_timeout(quiet).ok()).last();

    last_byte(Duration::from_secs(1));
    let mut times = Vec::new();
    for key in keys.iter().cycle().take(PRESSES) {
        let pressed = Instant::now();
        keyboard.write_all(key.as_bytes())?;
        let first = arrivals.recv_timeout(Duration::from_secs(5))?;
        times.push(last_byte(QUIET).unwrap_or(first).saturating_duration_since(pressed));
    }
    child.kill()?;
    child.wait()?;
    times.sort();
    Ok(times)
}

fn report(name: &str, times: &[Duration]) {
    println!(
        "{name}: median {:.2?}, 95% within {:.2?}",
        times[PRESSES / 2],
        times[PRESSES * 95 / 100]
    );
}

fn main() -> Result<()> {
    let (home, arrows) = (tempfile::tempdir()?, ["\x1b[C", "\x1b[D"]);
    for game in ["gin", "hearts", "thirteen", "doudizhu", "holdem"] {
        report(
            game,
            &answer_times(&format!("play {game} --seed 5 --pace instant"), arrows, &home)?,
        );
    }

    // No bot thinks for long enough to be timed beside, so its search is kept running, on every core.
    let mut arena = std::process::Command::new(env!("CARGO_BIN_EXE_cardroom"));
    let mut bots = arena
        .args(["arena", "hearts", "hard", "--deals", "100000"])
        .stderr(std::process::Stdio::null())
        .spawn()?;
    let times = answer_times("play hearts --seed 5 --pace instant", arrows, &home);
    bots.kill()?;
    bots.wait()?;
    report("hearts, while bots think on every core", &times?);
    Ok(())
}

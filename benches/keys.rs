//! How soon a key is answered with a frame, through a pseudo-terminal of 200×60.
//!
//! `cargo bench --bench keys`

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

const PRESSES: usize = 200;
/// After this long without output, a frame has ended.
const QUIET: Duration = Duration::from_millis(6);
const LONG: Duration = Duration::from_secs(1);

struct Table {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    arrivals: Receiver<Instant>,
    _open: (Box<dyn MasterPty + Send>, TempDir),
}

impl Table {
    fn open(arguments: &str) -> Result<Self> {
        let home = tempfile::tempdir()?;
        // The frames of a moving card would be taken for answers.
        std::fs::write(home.path().join("config.toml"), "motion = false")?;
        let size = PtySize { cols: 200, rows: 60, ..PtySize::default() };
        let pair = native_pty_system().openpty(size)?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_cardroom"));
        command.args(["play", "--seed", "5", "--lang", "en"]);
        command.args(arguments.split_whitespace());
        command.env("CARDROOM_HOME", home.path());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        let child = pair.slave.spawn_command(command)?;
        let mut screen = pair.master.try_clone_reader()?;
        let keyboard = pair.master.take_writer()?;
        let (arrived, arrivals) = channel();
        thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while matches!(screen.read(&mut bytes), Ok(1..)) && arrived.send(Instant::now()).is_ok()
            {
            }
        });
        let table = Self { child, keyboard, arrivals, _open: (pair.master, home) };
        table.last_byte(LONG);
        Ok(table)
    }

    fn last_byte(&self, quiet: Duration) -> Option<Instant> {
        std::iter::from_fn(|| self.arrivals.recv_timeout(quiet).ok()).last()
    }

    /// The time from a key to the last byte of its frame.
    fn press(&mut self, key: &str) -> Result<Duration> {
        let pressed = Instant::now();
        self.keyboard.write_all(key.as_bytes())?;
        let first = self.arrivals.recv_timeout(5 * LONG)?;
        Ok(self.last_byte(QUIET).unwrap_or(first).saturating_duration_since(pressed))
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn report(name: &str, press: impl FnMut(usize) -> Result<Duration>) -> Result<()> {
    let mut times = (0..PRESSES).map(press).collect::<Result<Vec<_>>>()?;
    times.sort();
    let median = times[PRESSES / 2];
    let most = times[PRESSES * 95 / 100];
    println!("{name}: median {median:.2?}, 95% within {most:.2?}");
    Ok(())
}

fn main() -> Result<()> {
    for game in ["gin", "hearts", "thirteen", "doudizhu", "holdem"] {
        let mut table = Table::open(&format!("{game} --pace instant"))?;
        report(game, |press| table.press(["\x1b[C", "\x1b[D"][press % 2]))?;
    }

    // The advised pass is made and taken back; in between, the next seat thinks about its own.
    let mut table = Table::open("hearts --level expert --pace slow")?;
    table.press("a")?;
    table.last_byte(LONG);
    report("hearts, while a bot thinks", |_| {
        table.press("\r")?;
        let sorting = table.press("s");
        table.press("u")?;
        // Longer than a double press takes.
        table.last_byte(LONG / 3);
        sorting
    })?;
    println!(
        "a waiting table wrote {} times in a second",
        table.arrivals.recv_timeout(LONG).iter().count()
    );
    Ok(())
}

//! What the unit tests share.

use std::cell::RefCell;
use std::net::{IpAddr, SocketAddr};

use proptest::test_runner::{Config, RngSeed};

use crate::bots::{Bots, Level};
use crate::cards::seeded_rng;
use crate::games::Play;
use crate::store::Home;
use crate::store::history::{DealEntry, Entry, Line};
use crate::table::arena::{at_level, spar};
use crate::table::{CannotHost, Door, Seats};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A config directory that lasts as long as the first value.
pub fn empty_home() -> (tempfile::TempDir, Home) {
    let directory = tempfile::tempdir().unwrap();
    let home = Home::find(Some(directory.path().into()));
    (directory, home)
}

/// A whole deal under the default rules, with seat 0 at one level and the others at `medium`.
pub fn played<G: Bots>(level: Level, seed: u64) -> Play<G> {
    let setup = G::lone_deal(&Default::default(), seed as usize, &mut seeded_rng(seed));
    spar(setup, seed, 0, at_level::<G>(level))
}

/// The history's line for a deal that seat 0 has played without help.
pub fn deal_line<G: Bots>(id: &str, play: &Play<G>) -> Line {
    let points = play.state().points().unwrap();
    let record = play.record();
    let levels = vec![Level::Medium; points.len() - 1];
    let entry = DealEntry {
        match_id: id.into(),
        number: 1,
        seat: 0,
        points,
        feats: Vec::new(),
        record,
        forfeited: false,
    };
    Line {
        date: Default::default(),
        ..Line::now(id.into(), G::ID, levels, false, Entry::Deal(entry.into()))
    }
}

pub fn write_history(directory: &std::path::Path, lines: &[Line]) {
    let text = String::from_iter(lines.iter().map(|line| format!("{}\n", serde_json::json!(line))));
    std::fs::write(directory.join("history.jsonl"), text).unwrap();
}

/// The text of every file under a directory, but for snapshots.
pub fn files(directory: &std::path::Path) -> String {
    let read = |path: std::path::PathBuf| match () {
        () if path.ends_with("snapshots") => String::new(),
        () if path.is_dir() => files(&path),
        () => std::fs::read_to_string(path).unwrap(),
    };
    std::fs::read_dir(directory).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

thread_local! {
    /// Of the last table that this test has opened.
    pub static SEATS: RefCell<Option<Seats>> = const { RefCell::new(None) };
}

/// A door that opens no socket. Guests take their [`SEATS`] directly.
pub fn open_door(
    seats: Seats,
    _: Option<SocketAddr>,
    _: &Home,
) -> Result<Box<dyn Door>, CannotHost> {
    struct Painted(SocketAddr, usize);

    impl Door for Painted {
        fn address(&self) -> SocketAddr {
            self.0
        }

        fn fingerprint(&self) -> String {
            format!("SHA256:{}", "f".repeat(43))
        }

        fn invitations(&self) -> Vec<String> {
            (1..=self.1).map(|guest| format!("ssh -p 2222 {guest:c>18}@{}", self.0.ip())).collect()
        }

        fn listen_on(&mut self, ip: IpAddr) -> Result<(), CannotHost> {
            self.0.set_ip(ip);
            Ok(())
        }
    }

    let door = Painted(([127, 0, 0, 1], 2222).into(), seats.codes.len());
    SEATS.set(Some(seats));
    Ok(Box::new(door))
}

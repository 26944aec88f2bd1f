//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A config directory that lasts as long as the first value.
pub fn empty_home() -> (tempfile::TempDir, crate::store::Home) {
    let directory = tempfile::tempdir().unwrap();
    let home = crate::store::Home::find(Some(directory.path().into()));
    (directory, home)
}

//! Running the real binary in a config directory of its own.

// Each test program uses only a part of it.
#![allow(dead_code)]

use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;

pub struct Home(tempfile::TempDir);

impl Home {
    /// With the shortest matches that the rules allow.
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        std::fs::write(
            home.path("config.toml"),
            "level = \"easy\"\ngin.target = 1\nhearts.target = 10\nthirteen.deals = 2\ndoudizhu.deals = 1\nholdem.deals = 2\n",
        )
        .unwrap();
        home
    }

    /// Advice at a full table of limpers needs a solve for most moves.
    pub fn with_three_at_holdem() -> Self {
        let home = Self::new();
        let config = std::fs::read_to_string(home.path("config.toml")).unwrap();
        std::fs::write(home.path("config.toml"), config + "holdem.seats = 3\n").unwrap();
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cardroom"));
        command
            .env("CARDROOM_HOME", self.0.path())
            .env("LANGUAGE", "en")
            .args(arguments.split_whitespace());
        command
    }

    /// The output of a command that must succeed.
    pub fn run(&self, arguments: &str, input: &str) -> String {
        String::from_utf8(
            self.command(arguments)
                .write_stdin(input)
                .assert()
                .success()
                .get_output()
                .stdout
                .clone(),
        )
        .unwrap()
    }

    pub fn stats(&self, game: &str) -> Value {
        serde_json::from_str::<Value>(&self.run("stats --json", "")).unwrap()["games"][game].take()
    }
}

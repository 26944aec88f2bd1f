//! The daily deals, through the real binary in line mode.

mod support;

use std::fs;

use serde_json::Value;
use support::Home;

const DAY: &str = "daily thirteen --date 2026-01-31 --plain";

/// So many deals, each split as advised.
fn advised(deals: usize) -> String {
    "advice\n\n\n".repeat(deals)
}

fn last_lines(said: &str) -> Vec<&str> {
    said.lines().skip(said.lines().count() - 3).collect()
}

fn results(home: &Home) -> Vec<Value> {
    let stats: Value = serde_json::from_str(&home.run("stats --json", "")).unwrap();
    stats["daily"]["results"].as_array().unwrap().clone()
}

#[test]
fn who_splits_as_expert_does_makes_par_and_is_marked_as_assisted() {
    let said = Home::new().run(DAY, &advised(8));
    assert_eq!(
        last_lines(&said),
        [
            "cardroom daily · Thirteen Water · 2026-01-31",
            "======== 0 points against Expert (assisted)",
            "Streak 1 · bots v2"
        ]
    );
}

#[test]
fn only_the_first_attempt_counts() {
    let home = Home::new();
    let first = home.run(DAY, &advised(8));
    let second = home.run(DAY, &advised(8));
    assert!(second.contains("Only the first attempt counts") && !second.contains("Your hand"));
    assert_eq!(last_lines(&first), last_lines(&second));
    assert_eq!((results(&home).len(), &home.stats("thirteen")["deals"]), (1, &8.into()));
}

#[test]
fn the_deals_wait_beside_a_match_and_other_days_whatever_the_time_zone() {
    let home = Home::new();
    home.run("play thirteen --plain --seed 1", &advised(1));
    home.run(DAY, &advised(3));
    for zone in ["<+14>-14", "<-12>12"] {
        home.command("daily thirteen --plain")
            .env("TZ", zone)
            .write_stdin(advised(1))
            .assert()
            .success();
    }
    assert!(home.run("daily thirteen --plain", "").contains("deals of 2026-01-31 are unfinished"));
    assert!(home.run(DAY, "resign\n").contains("Deal 4."));
    assert!(home.run("play thirteen --plain", "").contains("Deal 2."));
    assert!(home.run(DAY, &advised(5)).contains("against Expert"));
}

#[test]
fn a_lost_save_deals_no_finished_deal_again() {
    let home = Home::new();
    home.run(DAY, &advised(3));
    fs::remove_dir_all(home.path("saves")).unwrap();
    assert!(home.run(DAY, "\n").contains("Deal 4."));
    assert_eq!(home.stats("thirteen")["deals"], 3);
}

#[test]
fn a_wrong_clock_loses_no_result_and_no_streak() {
    let home = Home::new();
    home.run(DAY, &advised(8));
    let history = fs::read_to_string(home.path("history.jsonl")).unwrap();
    let ahead = history.lines().map(|line| {
        let mut line: Value = serde_json::from_str(line).unwrap();
        line["date"] = "2999-01-01T00:00:00Z".into();
        format!("{line}\n")
    });
    fs::write(home.path("history.jsonl"), String::from_iter(ahead)).unwrap();
    let said = home.run("daily thirteen --date 2026/02/01 --plain", &advised(8));
    assert!(said.contains("Streak 2") && results(&home).len() == 2, "{said}");
}

#[test]
fn no_setting_changes_the_deals() {
    let home = Home::new();
    fs::write(home.path("config.toml"), "level = 'easy'\nthirteen.seats = 2").unwrap();
    assert_eq!(home.run(DAY, ""), Home::new().run(DAY, ""));
}

#[test]
fn a_date_that_is_none_is_refused() {
    for date in ["2026-02-30", "31-01-2026", "tomorrow", "0-01-01"] {
        Home::new().command(&format!("daily gin --plain --date {date}")).assert().code(2);
    }
}

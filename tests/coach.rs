//! Reviews, practice and the tutor, through the real binary.

mod support;

use serde_json::{Value, json};

use support::Home;

/// With one deal of Hold'em, in which the player has gone all in over a raise with ten-nine.
fn after_a_blunder() -> Home {
    let home = Home::new();
    home.run("play holdem --plain --seed 11", "all in\nyes\n");
    home
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_deal_is_reviewed_from_the_history_or_from_its_record_at_any_seat() {
    let home = after_a_blunder();
    let review = parsed(&home.run("review --json", ""));
    let decision = &review["decisions"][0];
    assert_eq!(
        [&decision["at"], &decision["move"], &decision["grade"], &decision["kind"]],
        [&json!(1), &json!("raise 1000"), &json!("blunder"), &json!("preflop")]
    );
    let record = home.run("review --export", "");
    let stranger = Home::new();
    assert_eq!(parsed(&stranger.run("review - --json", &record)), review);
    assert_eq!(
        parsed(&stranger.run("review - --seat 5 --json", &record))["decisions"][0]["move"],
        "raise 25"
    );
    insta::assert_snapshot!("review", home.run("review", "") + &home.run("review --lang zh", ""));
}

#[test]
fn a_review_gives_the_table_of_moves_and_the_facts_and_tells_its_working() {
    let home = after_a_blunder();
    let decision = parsed(&home.run("review --json", ""))["decisions"][0].take();
    let moves = decision["moves"].as_array().unwrap();
    assert_eq!(moves[0]["move"], decision["best"]);
    let own = moves.iter().find(|it| it["move"] == decision["move"]).unwrap();
    assert_eq!(own["loss"], decision["loss"]);
    assert_ne!(decision["facts"][0]["made"], decision["facts"][0]["best"]);
    let working = home.run("review --working 1", "");
    insta::assert_snapshot!("working", working + &home.run("review --working 1 --lang zh", ""));
}

#[test]
fn line_mode_has_the_lesson_and_the_working_after_advice() {
    let told = Home::new().run("play gin --plain --seed 7", "lesson\nadvice\nlesson\nworking\n");
    assert_eq!(told.matches("There is no lesson now").count(), 1, "{told}");
    assert!(told.contains("the coach's own move") && told.contains("holds a card"), "{told}");
}

#[test]
fn a_record_that_cannot_be_reviewed_gets_its_cause() {
    let home = after_a_blunder();
    let record = home.run("review --export", "");
    let with = |field: &str, value: Value| {
        let mut changed = parsed(&record);
        changed[field] = value;
        changed.to_string()
    };
    for (text, cause) in [
        (record[..90].into(), "cut short"),
        (with("moves", json!(["fold"])), "stops after 1 move"),
        (with("moves", json!(["fold", "check"])), "Move 2 (check): You cannot check"),
        (with("version", json!(99)), "a later cardroom"),
        (record.repeat(2), "more than one record"),
        (with("seat", json!(6)), "no seat 6"),
    ] {
        let failure = home.command("review -").write_stdin(text).assert().code(1);
        let message = String::from_utf8_lossy(&failure.get_output().stderr).into_owned();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn grading_fills_the_statistics_and_a_spreadsheet_gets_text_as_text() {
    let home = after_a_blunder();
    assert_eq!(home.stats("holdem")["skill"]["ungraded"], 1);
    let history = std::fs::read_to_string(home.path("history.jsonl")).unwrap();
    std::fs::write(home.path("history.jsonl"), history.replace("\"match\":\"", "\"match\":\"="))
        .unwrap();
    let csv = home.run("stats --grade --csv", "");
    let row = Vec::from_iter(csv.lines().nth(1).unwrap().split(','));
    assert!(row[2].starts_with("'=holdem") && row[7] == "1015" && row[10] == "1", "{csv}");
    let skill = home.stats("holdem")["skill"].take();
    assert_eq!([&skill["kinds"]["preflop"]["decisions"], &skill["grades"]["blunder"]], [1, 1]);
}

#[test]
fn line_mode_practises_a_mistake_and_counts_no_deal() {
    let home = after_a_blunder();
    assert!(home.run("train --mistakes gin --plain", "").contains("no mistake"));
    let missed = home.run("train --mistakes holdem --plain", "all in\nadvice\n\n\nadvice\nquit\n");
    let told = ["a mistake of yours", "There is a better move", "Advice:", "that you missed"];
    assert!(told.iter().all(|it| missed.contains(it)), "{missed}");
    assert_eq!(home.stats("holdem")["deals"], 1);
}

#[test]
fn line_mode_has_the_tutor_and_the_review() {
    let home = Home::new();
    std::fs::write(home.path("config.toml"), "level = \"easy\"\ntutor = true").unwrap();
    let told =
        home.run("play holdem --plain --seed 3", "all in\nyes\nno\nall in\nyes\nyes\nreview\n");
    assert_eq!(
        [told.matches("Are you sure?").count(), told.matches("Costliest").count()],
        [2, 1],
        "{told}"
    );
}

#[test]
fn line_mode_reads_out_the_chart_at_the_table_and_from_a_review() {
    let home = Home::new();
    let told = home.run("play holdem --plain --seed 11", "chart\nfold\n");
    assert!(told.contains("assisted"), "{told}");
    let chart = home.run("review --chart 1", "");
    assert!(told.contains(&chart), "{told}");
    insta::assert_snapshot!("chart", chart + &home.run("review --chart 1 --lang zh", ""));
}

#[test]
fn a_missed_spot_of_the_drill_comes_back_after_three_others_even_in_a_later_run() {
    let home = Home::new();
    // An answer on advice does not solve a spot.
    home.run("train --preflop --plain --seed 1", &"advice\n\n\n".repeat(4));
    let told = home.run("train --preflop --plain", "advice\n\n");
    assert!(told.contains("missed before"), "{told}");
    let history = std::fs::read_to_string(home.path("history.jsonl")).unwrap();
    let spots = Vec::from_iter(history.lines().map(|line| parsed(line)["spot"].clone()));
    let stands_for = &parsed(history.lines().nth(4).unwrap())["stands_for"];
    assert!(spots[4]["moves"] == spots[0]["moves"] && *stands_for == spots[0]["hand"], "{history}");
}

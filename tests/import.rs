//! Hand histories and records with unseen cards, through the real binary.

mod support;

use serde_json::Value;
use support::Home;

fn home_with_histories() -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("hands")).unwrap();
    for name in ["pokerstars.txt", "ggpoker.txt", "two.phhs"] {
        let sample = format!("{}/tests/histories/{name}", env!("CARGO_MANIFEST_DIR"));
        std::fs::copy(sample, home.path("hands").join(name)).unwrap();
    }
    home
}

/// With the config directory as the current one.
fn run(home: &Home, arguments: &str) -> String {
    let output = home.command(arguments).current_dir(home.path("")).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

fn json(home: &Home, arguments: &str) -> Value {
    serde_json::from_str(&run(home, arguments)).unwrap()
}

#[test]
fn imported_hands_are_stored_once_without_names_and_graded_apart_from_matches() {
    let home = home_with_histories();
    let told = run(&home, "import hands");
    assert!(told.starts_with("Imported 4 hands.\nSkipped 1 hand: none of your cards"), "{told}");
    assert!(run(&home, "import hands").contains("Skipped 4 hands: imported before"));
    let stored = std::fs::read_to_string(home.path("imported.jsonl")).unwrap();
    assert!(stored.lines().count() == 4 && !stored.contains("Zo") && !stored.contains("1f2e"));

    let stats = json(&home, "stats --imported --grade --json");
    let losses = stats["costliest"].as_array().unwrap().iter().map(|it| it["loss"].as_f64());
    assert!(stats["ungraded"] == 0 && losses.is_sorted_by(|a, b| a >= b), "{stats}");
    assert_eq!(home.stats("holdem")["deals"], 0);
    assert_eq!(
        json(&home, "review --hand RC3001 --json"),
        json(&home, "review hands/ggpoker.txt --json")
    );
}

#[test]
fn an_import_that_was_cut_off_is_finished_by_running_it_again() {
    let home = home_with_histories();
    run(&home, "import hands");
    let stored = std::fs::read(home.path("imported.jsonl")).unwrap();
    std::fs::write(home.path("imported.jsonl"), &stored[..stored.len() - 100]).unwrap();
    assert!(run(&home, "import hands").starts_with("Imported 1 hand."));
    assert_eq!(json(&home, "stats --imported --json")["hands"], 4);
}

#[test]
fn records_are_printed_in_order_and_stored_nowhere() {
    let home = home_with_histories();
    let printed = run(&home, "import --records hands/pokerstars.txt");
    let sources =
        printed.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()["source"].take());
    assert_eq!(Vec::from_iter(sources), ["2001", "2002"]);
    assert!(!home.path("imported.jsonl").exists());
}

#[test]
fn advice_on_a_record_with_unseen_hands_lists_only_the_legal_cards() {
    let record = r#"{"game": "hearts", "moves": ["2c", "Ac"], "deal": {"pass": "hold",
        "hands": ["3c 9c Kc 2d 7d Jd 4h 9h Qh 3s 8s Qs As", null, null, null]}}"#;
    let advice: Value = serde_json::from_str(&Home::new().run("advise --json", record)).unwrap();
    let mut moves = Vec::from_iter(
        advice["moves"].as_array().unwrap().iter().map(|it| it["move"].as_str().unwrap()),
    );
    assert!(advice["seat"] == 0 && advice["best"] == moves[0]);
    moves.sort();
    assert_eq!(moves, ["3c", "9c", "Kc"]);
}

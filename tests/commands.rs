//! The commands, through the real binary.

mod support;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use support::Home;

fn fails(home: &Home, arguments: &str, status: i32) -> String {
    let output = home.command(arguments).assert().code(status).stdout("").get_output().clone();
    String::from_utf8(output.stderr).unwrap()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_finds_the_best_melds_in_any_spelling() {
    let home = Home::new();
    let text = home.run("solve gin 7h7d7c 8C,9♣ ♠A 黑桃2 ３ｓ 10d Kh", "");
    assert_eq!(text, "Run: 7♣ 8♣ 9♣.\nRun: A♠ 2♠ 3♠.\nDeadwood 34: 7♦ 7♥ 10♦ K♥.\n");
    let eleven = json_lines(&home.run("solve gin --json 7h 7d 7c 7s 8c 9c As 2s 3s 4d Kh", ""));
    assert_eq!(
        eleven,
        [
            json!({ "melds": ["7c 8c 9c", "As 2s 3s", "7d 7h 7s"], "unmelded": "4d", "deadwood": 4, "discard": "Kh" })
        ]
    );
}

#[test]
fn wrong_usage_names_its_cause_and_exits_with_2() {
    let home = Home::new();
    for (arguments, cause) in [
        ("solve gin As As", "A♠ is there twice"),
        ("solve gin As Xx", "\"Xx\" is not a card"),
        ("solve gin As Ks", "but 2 were given"),
        ("play gim", "Did you mean \"gin\"?"),
        ("play gin --level expert", "one of easy, medium, hard"),
        ("play gin --level easy,hard", "one opponent"),
        ("arena gin easy --deals 0", "cannot be \"0\""),
        ("arena gin easy --rule target=0", "from 1 to 500"),
        ("play --lang zh", "缺少"),
    ] {
        let message = fails(&home, arguments, 2);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn without_a_terminal_the_screens_point_to_line_mode() {
    let home = Home::new();
    assert!(fails(&home, "play gin", 1).contains("--plain"));
    assert!(!home.path("saves").exists());
}

#[test]
fn the_language_comes_from_the_flag_then_the_setting_then_the_locale() {
    let home = Home::new();
    let speaks_chinese = |arguments: &str, locale| {
        let output = home.command(arguments).env("LANGUAGE", locale).output().unwrap().stdout;
        String::from_utf8(output).unwrap().contains("金拉米")
    };
    assert_eq!(speaks_chinese("stats", "zh_CN"), cfg!(target_os = "linux"));
    fs::write(home.path("config.toml"), "language = \"zh\"").unwrap();
    assert!(speaks_chinese("stats", "en") && !speaks_chinese("stats --lang en", "zh_CN"));
}

#[test]
fn config_check_gives_the_line_of_each_fault() {
    let home = Home::new();
    fs::write(home.path("config.toml"), home.run("config default", "")).unwrap();
    assert!(home.run("config check", "").ends_with("is valid.\n"));
    assert_eq!(Path::new(home.run("config path", "").trim()), home.path("config.toml"));
    fs::write(home.path("config.toml"), "pace = \"quick\"\n\n[hearts]\ntarget = 5\n").unwrap();
    let message = fails(&home, "config check", 1);
    assert!(
        message.contains("line 1: \"pace\"") && message.contains("line 4: \"target\""),
        "{message}"
    );
}

#[test]
fn the_engine_answers_each_line_and_goes_on_after_an_error() {
    let hands = [
        "2c 5c 9c 3d 7d Jd 4h 8h Qh 2s 6s Qs As",
        "3c 6c Tc Kc 4d 8d Qd 5h 9h Kh 3s 7s Js",
        "4c 7c Jc 5d 9d Kd 2h 6h Th Ah 4s 8s Ks",
        "8c Qc Ac 2d 6d Td Ad 3h 7h Jh 5s 9s Ts",
    ];
    let request = |op: &str, bot: &str, moves: &[&str]| {
        json!({ "op": op, "bot": bot, "seed": -7, "game": "hearts", "deal": { "hands": hands, "pass": "hold" }, "moves": moves }).to_string()
    };
    let requests = [
        "{".into(),
        "x".repeat(2 << 20),
        request("choose", "expert", &[]),
        request("state", "", &["2c", "4d"]),
        request("state", "", &["2c"]),
        request("choose", "hard", &[]),
    ];
    let replies = json_lines(&Home::new().run("engine", &requests.join("\n")));
    assert!(
        replies[..3].iter().all(|reply| reply["error"].is_string() && reply.get("at").is_none()),
        "{replies:?}"
    );
    assert_eq!(
        replies[3],
        json!({ "error": "Move 1 (4d): You must follow suit: you still have clubs.", "at": 1 })
    );
    assert_eq!(
        replies[4..],
        [json!({ "to_move": 1, "legal": ["3c", "6c", "Tc", "Kc"] }), json!({ "move": "2c" })]
    );
}

#[test]
fn an_arena_seed_gives_the_same_decisions_on_any_number_of_cores() {
    let run = |seed: u32, cores| {
        let output = Home::new()
            .command(&format!("arena hearts hard easy --deals 3 --seed {seed} --trace --json"))
            .env("RAYON_NUM_THREADS", cores)
            .output();
        let mut lines = json_lines(&String::from_utf8(output.unwrap().stdout).unwrap());
        let summary = lines.pop().unwrap();
        (lines, summary["entrants"][0]["gain"].as_f64().unwrap())
    };
    let (decisions, gain) = run(1, "1");
    assert!(
        decisions[0]["reason"].is_string() && decisions[0]["rated"].as_array().unwrap().len() > 1
    );
    assert_eq!((decisions.clone(), gain), run(1, "3"));
    assert_ne!(decisions, run(2, "3").0);
}

#[test]
fn line_mode_plays_a_match_on_advice_across_two_sittings() {
    for game in ["gin", "hearts"] {
        let home = Home::new();
        let first = home.run(&format!("play {game} --plain --seed 5"), "advice\n\nhand\n");
        let second = home.run(&format!("play {game} --plain"), &"advice\n\n".repeat(30));
        let hand = first.lines().rfind(|line| line.starts_with("Your hand")).unwrap();
        assert!(
            second.contains("goes on")
                && second.contains(hand)
                && second.contains("Press Enter for a new match"),
            "{second}"
        );
        assert!(home.stats(game)["groups"]["assisted"]["matches"].as_u64() >= Some(1));
    }
}

#[test]
fn another_level_asks_before_it_abandons_the_saved_match() {
    let home = Home::new();
    home.run("play gin --plain", "");
    assert!(home.run("play gin --plain --level hard", "no\n").contains("goes on, level Easy"));
    assert!(
        home.run("play gin --plain --level hard", "yes\n").contains("a new match against Vera")
    );
    assert_eq!(home.stats("gin")["abandoned"], 1);
}

#[test]
fn a_config_directory_that_cannot_be_made_still_plays_with_one_notice() {
    let home = Home::new();
    let mut command = home.command("play gin --plain --seed 5");
    let output = command
        .arg("--home")
        .arg(home.path("config.toml/inside"))
        .write_stdin("advice\n\n".repeat(5))
        .assert()
        .success()
        .get_output()
        .clone();
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("Cannot write").count(), 1);
    assert!(String::from_utf8(output.stdout).unwrap().contains("You discarded"));
}

#[test]
fn the_files_of_format_1_open_whole() {
    let home = Home::new();
    fs::create_dir(home.path("saves")).unwrap();
    for name in ["config.toml", "history.jsonl", "saves/gin.json", "saves/hearts.json"] {
        fs::copy(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1").join(name),
            home.path(name),
        )
        .unwrap();
    }
    let quietly = |arguments| {
        String::from_utf8(
            home.command(arguments).assert().success().stderr("").get_output().stdout.clone(),
        )
        .unwrap()
    };
    insta::assert_snapshot!(
        "format_1",
        ["stats", "stats --csv", "play gin --plain", "play hearts --plain"].map(quietly).join("\n")
    );
}

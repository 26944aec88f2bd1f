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

const DRAGON: &str = "AhKhQd Jc,10h 9♠ ♦8 梅花7 6H 5d 4c 3h 2d";

#[test]
fn solve_ranks_the_splits_and_grades_a_given_one() {
    let home = Home::new();
    insta::assert_snapshot!(
        "solve_thirteen",
        home.run(&format!("solve thirteen {DRAGON} --split 234/98765"), "")
    );
    let solved = |more: &str| {
        json_lines(&home.run(&format!("solve thirteen {DRAGON} --json {more}"), "")).remove(0)
    };
    let foul = solved("--split 432 / AKQJT / 98765");
    assert_eq!(foul["splits"][0]["move"], "Ah Kh Qd / 6h 5d 4c 3h 2d / Jc Th 9s 8d 7c");
    assert_eq!([&foul["given"]["foul"], &foul["given"]["value"]], [&json!(true), &json!(-6.0)]);
    assert_eq!(solved("--preset fujian")["splits"][0]["move"], "special");
    fs::write(home.path("config.toml"), "thirteen.specials = 'basic'").unwrap();
    assert_eq!(solved("")["splits"][0]["move"], "special");
    assert_ne!(solved("--rule specials=off")["splits"][0]["move"], "special");
}

#[test]
fn the_trainer_in_line_mode_grades_asks_about_a_foul_and_keeps_advice_apart() {
    let home = Home::new();
    let input = "432/akqjt/98765\nno\n432/98765\nmore\nagain\nakq/65432\n\nadvice\n\ndrill quads\n";
    let said = home.run(&format!("train --plain --seed 1 --hand {DRAGON}"), input);
    for part in [
        "Play it anyway?",
        "Mistake: ",
        "Shape 2 of 2",
        "Correct: ",
        "counts as assisted",
        "Hand 3. Quads.",
    ] {
        assert!(said.contains(part), "no {part} in {said}");
    }
    let trainer = json_lines(&home.run("stats --json", "")).remove(0)["trainer"].take();
    assert_eq!([&trainer["hands"], &trainer["groups"]["assisted"]["hands"]], [2, 1]);
    assert_eq!(trainer["groups"]["new"]["correct"], 0);
}

#[test]
fn the_engine_counts_splits_and_values_a_move_against_all_opponents() {
    let hands = [
        "As Ks Qs Js Ts 9h 9d 9c 8h 7d 6c 5s 4d",
        "Ah Kh Qd Jc Th 9s 8d 7c 6h 5d 4c 3h 2d",
        "Ac Ad Kc Kd Qc Qh Jd Jh Tc Td 8c 8s 7h",
    ];
    let request = |(op, bot)| {
        json!({ "op": op, "bot": bot, "seed": 1, "game": "thirteen", "deal": { "hands": hands } })
            .to_string()
    };
    let requests = [("state", ""), ("choose", "medium"), ("choose", "hard"), ("choose", "expert")]
        .map(request);
    let replies = json_lines(&Home::new().run("engine", &requests.join("\n")));
    assert_eq!(replies[0], json!({ "to_move": 0, "legal": [], "splits": 19724 }));
    assert!(replies[1].get("value").is_none() && replies[2]["value"].is_number());
    assert!((replies[3]["value"].as_f64().unwrap() - 2.0 * 5.24).abs() < 0.08, "{}", replies[3]);
}

#[test]
fn solve_finds_the_fewest_plays() {
    let home = Home::new();
    assert_eq!(
        home.run("solve doudizhu 3334 10jqka 王炸", ""),
        "3 plays empty the hand:\n  3 3 3 4 (trio with one)\n  10 J Q K A (straight)\n  the rocket\n"
    );
    let count = |more: &str| {
        json_lines(&home.run(&format!("solve doudizhu 555539 --json {more}"), ""))[0]["count"]
            .clone()
    };
    assert_eq!([count(""), count("--rule four_with=none")], [1, 3]);
    assert_eq!(home.run("solve doudizhu BJ RJ 5 5", ""), home.run("solve doudizhu BR55", ""));
}

#[test]
fn in_line_mode_of_dou_dizhu_a_and_q_are_cards() {
    let said =
        Home::new().run("play doudizhu --plain --seed 3 --level medium", "3\nq\nundo\na\ntable\n");
    for part in ["You bid 3.", "You played queen.", "You played ace.", "Not yet seen: "] {
        assert!(said.contains(part), "no {part} in {said}");
    }
}

#[test]
fn equity_and_the_best_five_are_printed_as_text_and_as_json() {
    let home = Home::new();
    insta::assert_snapshot!("equity", home.run("equity AhKh QQ+ --board 2h 7h 9c", ""));
    let found = json_lines(&home.run("equity --json AhKh QsQd --board 2h7h9c3d", "")).remove(0);
    assert_eq!(
        [&found["exact"], &found["deals"], &found["hands"][1]["hand"]],
        [&json!(true), &json!(44), &json!("QsQd")]
    );
    assert_eq!(
        home.run("solve holdem As 2d 3h 4c 5s Ks Kd", ""),
        "Straight to the 5: 5♠ 4♣ 3♥ 2♦ A♠\n"
    );
    assert!(home.run("solve holdem AsKsQsJsTs --lang zh", "").starts_with("皇家同花顺"));
}

#[test]
fn wrong_usage_names_its_cause_and_exits_with_2() {
    let home = Home::new();
    for (arguments, cause) in [
        ("solve gin As As", "A♠ is there twice"),
        ("solve gin As Xx", "\"Xx\" is not a card"),
        ("solve gin As Ks", "but 2 were given"),
        ("solve thirteen As Ks", "13 cards are needed, but 2"),
        (&format!("solve thirteen {DRAGON} --split akq/6543/jt987"), "leaves out 2♦"),
        ("solve doudizhu BJ 5 5", "a joker and a jack"),
        ("solve doudizhu BJRJ55", "a joker and a jack"),
        ("solve doudizhu 55555", "only four 5s"),
        ("solve doudizhu 333444555666777888999", "1 to 20 cards"),
        ("solve holdem As Ks", "five to seven cards"),
        ("equity AA", "two to six"),
        ("equity JsJd, QQ+, AKs", "where a hand ends"),
        ("equity AA KY", "\"ky\" is no hand"),
        ("equity AA KK --board 2h 3h", "three, four or five"),
        ("equity AsKs AsQs", "cannot all be dealt"),
        ("train --hand As As", "A♠ is there twice"),
        ("arena holdem master", "easy, medium, hard, expert"),
        ("arena gin easy --preset fujian", "no preset"),
        ("play gim", "Did you mean \"gin\"?"),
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
fn completions_and_the_manual_cover_every_command() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = home.run(&format!("completions {shell}"), "");
        assert!(script.contains("equity") && script.contains("mistakes"), "{shell}");
    }
    let page = home.run("man", "");
    for part in [".TH cardroom 1", ".SH \"cardroom arena\"", r"\-\-pace", ".SH \"EXIT STATUS\""] {
        assert!(page.contains(part), "no {part} in {page}");
    }
    assert!(home.run("man --lang zh", "").contains("退出状态"));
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
        request("choose", "master", &[]),
        request("state", "", &["2c", "4d"]),
        request("state", "", &["2c"]),
        request("choose", "expert", &[]),
    ];
    let replies = json_lines(&Home::new().run("engine", &requests.join("\n")));
    assert!(
        replies[..3].iter().all(|reply| reply["error"].is_string() && reply.get("at").is_none()),
        "{replies:?}"
    );
    assert_eq!(
        replies[3],
        json!({ "error": "Move 2 (4d): You must follow suit: you still have clubs.", "at": 1 })
    );
    assert_eq!(
        replies[4..],
        [json!({ "to_move": 1, "legal": ["3c", "6c", "Tc", "Kc"] }), json!({ "move": "2c" })]
    );
}

#[test]
fn the_engine_refuses_an_overlong_line_before_it_ends() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    let home = Home::new();
    let mut engine = Command::new(env!("CARGO_BIN_EXE_cardroom"))
        .arg("engine")
        .env("CARDROOM_HOME", home.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut requests = engine.stdin.take().unwrap();
    let mut reply = String::new();
    requests.write_all(&vec![b'x'; 2 << 20]).unwrap();
    BufReader::new(engine.stdout.take().unwrap()).read_line(&mut reply).unwrap();
    assert!(reply.starts_with(r#"{"error":"#), "{reply}");
    drop(requests);
    assert!(engine.wait().unwrap().success());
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
fn line_mode_resumes_a_match_with_the_same_hand() {
    for game in ["gin", "hearts", "thirteen", "doudizhu", "holdem"] {
        let home = Home::with_three_at_holdem();
        let first = home.run(&format!("play {game} --plain --seed 5"), "advice\n\n\nhand\n");
        let second = home.run(&format!("play {game} --plain"), "hand\n");
        let hand = first
            .lines()
            .rfind(|line| line.starts_with("Your hand") || line.starts_with("You hold"))
            .unwrap();
        assert!(second.contains("goes on") && second.contains(hand), "{second}");
    }
}

#[test]
fn advice_in_an_earlier_sitting_still_marks_the_match_as_assisted() {
    let home = Home::new();
    home.run("play holdem --plain --seed 5", "advice\n");
    let second = home.run("play holdem --plain", &"fold\ncheck\n\n".repeat(12));
    assert!(second.contains("Press Enter for a new match"), "{second}");
    assert_eq!(home.stats("holdem")["groups"]["assisted"]["matches"], 1);
}

#[test]
fn another_level_asks_before_it_abandons_the_saved_match() {
    let home = Home::new();
    home.run("play gin --plain", "advice\n\n");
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

fn with_samples(folder: &str) -> Home {
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(folder);
    for inner in ["", "saves"].into_iter().filter(|it| samples.join(it).exists()) {
        fs::create_dir_all(home.path(inner)).unwrap();
        for file in
            fs::read_dir(samples.join(inner)).unwrap().flatten().filter(|it| it.path().is_file())
        {
            fs::copy(file.path(), home.path(inner).join(file.file_name())).unwrap();
        }
    }
    home
}

/// What these commands print from a copy of the sample files, with no complaint.
fn from_samples(folder: &str, commands: &[&str]) -> String {
    let home = with_samples(folder);
    let quietly = |arguments: &&str| {
        let output = home.command(arguments).assert().success().stderr("").get_output().clone();
        String::from_utf8(output.stdout).unwrap()
    };
    commands.iter().map(quietly).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_files_of_format_1_open_whole() {
    let commands = ["stats", "stats --csv", "play gin --plain", "play hearts --plain"];
    insta::assert_snapshot!("format_1", from_samples("v1", &commands));
    let commands = ["stats --csv", "play doudizhu --plain"];
    insta::assert_snapshot!("format_1_doudizhu", from_samples("v1-doudizhu", &commands));
    let commands = ["stats", "stats --csv", "play holdem --plain"];
    insta::assert_snapshot!("format_1_holdem", from_samples("v1-holdem", &commands));
    insta::assert_snapshot!(
        "format_1_retry",
        from_samples("v1-retry", &["stats --csv", "review --export"])
    );
    let commands = ["stats", "stats --csv", "play thirteen --plain"];
    insta::assert_snapshot!("format_1_thirteen", from_samples("v1-thirteen", &commands));
}

#[test]
fn the_files_of_format_2_open_whole() {
    let commands = [
        "daily --plain --date 2026-01-31",
        "daily thirteen --plain --date 2026-01-31",
        "daily gin --plain --date 2026-01-31",
        "drill gin --list",
        "stats --imported",
    ];
    insta::assert_snapshot!("format_2", from_samples("v2", &commands));

    #[cfg(feature = "host")]
    {
        let home = with_samples("v2-friends");
        let table = home.run("host thirteen --plain --listen 127.0.0.1:0", "start\nplayers\n");
        let is_lasting = |line: &&str| !line.starts_with("ssh ") && !line.starts_with("Host key");
        let mut told = Vec::from_iter(table.lines().filter(is_lasting).map(str::to_owned));
        told.extend(["stats --csv", "review --export"].map(|it| home.run(it, "")));
        assert_eq!(home.stats("holdem")["groups"]["friends"]["deals"], 1);
        insta::assert_snapshot!("format_2_friends", told.join("\n"));
    }
}

#[test]
fn a_history_of_format_1_gets_its_leaks_and_says_what_a_rating_lacks() {
    let home = with_samples("v1-retry");
    let stats: Value = serde_json::from_str(&home.run("stats --grade --json", "")).unwrap();
    let games = stats["games"].as_object().unwrap().values();
    let skill = &games.max_by_key(|game| game["deals"].as_u64()).unwrap()["skill"];
    assert!(skill["rating"].is_null() && skill["deals_needed"].as_u64() > Some(0), "{skill}");
    assert!(skill["leaks"][0]["loss"].as_f64() > Some(0.0), "{skill}");
    insta::assert_snapshot!("report", home.run("review --report", ""));
    assert!(home.run("stats --leaks", "").contains("cardroom review --last"));
}

#[test]
fn a_drill_in_line_mode_sets_puzzles_and_names_the_lessons_that_there_are() {
    let home = Home::new();
    let said = home.run("drill gin feeds --plain", "advice\n\n\n");
    assert!(said.contains("Feeding the opponent, step 1 of 10, 0 of 1 right"), "{said}");
    let refusal = home.command("drill gin food").assert().code(2).get_output().stderr.clone();
    assert!(String::from_utf8(refusal).unwrap().contains("feeds"));
}

#[test]
fn the_spots_that_were_missed_in_format_1_come_back() {
    let home = with_samples("v1-spots");
    let said = home.run("train --preflop --plain --seed 1", &"advice\n\n\n".repeat(3));
    let third = said.split("spot 3, missed before").nth(1).expect(&said);
    assert!(third.contains("Position: button"), "{third}");
}

#[test]
fn line_mode_refuses_a_long_line_and_gives_up_on_an_endless_one() {
    let home = Home::new();
    let said = home.run("play gin --plain --seed 5", &format!("{}\ntake\n", "x".repeat(5000)));
    assert!(said.contains("longer than 4096 bytes") && said.contains("You took"), "{said}");
    #[cfg(unix)]
    for arguments in ["play gin --plain", "train --plain"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_cardroom"));
        command.args(arguments.split(' ')).env("CARDROOM_HOME", home.path(""));
        let output = command.stdin(fs::File::open("/dev/zero").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn the_engine_and_a_review_refuse_rule_for_rules() {
    let home = Home::new();
    home.run("play holdem --plain --seed 3", "fold\n");
    let misspelt =
        home.run("review --export", "").replace("\"rules\"", "\"op\":\"state\",\"rule\"");
    let complaint = home.command("review -").write_stdin(&*misspelt).output().unwrap().stderr;
    for said in
        [String::from_utf8(complaint).unwrap(), home.run("engine", &misspelt).replace('\\', "")]
    {
        assert!(said.contains("no field \"rule\". Did you mean \"rules\"?"), "{said}");
    }
}

#[test]
fn a_comma_joins_the_parts_of_a_range_that_the_shell_has_parted() {
    let home = Home::new();
    let equity = |hands: &str| home.run(&format!("equity {hands} --board 3c 8d 9h"), "");
    for hands in ["JsJd QQ+, AKs", "JsJd QQ+ ,AKs", "JsJd QQ+ , AKs"] {
        assert_eq!(equity(hands), equity("JsJd QQ+,AKs"));
    }
    assert_eq!(equity("AA, KK").lines().count(), equity("AA KK").lines().count());
}

#[test]
fn a_save_whose_totals_were_clamped_goes_on_with_the_sums_of_its_deals() {
    let said = from_samples("v1-clamped", &["play holdem --plain"]);
    assert!(said.contains("Deal 41") && said.contains("You 420333318, Pip −169166660"), "{said}");
}

#[test]
fn review_counts_back_over_all_games_beyond_the_latest_thousand_deals() {
    let home = Home::new();
    home.run("play thirteen --plain --seed 3", "advice\n\n");
    home.run("play holdem --plain --seed 3", "fold\n");
    let lines = json_lines(&fs::read_to_string(home.path("history.jsonl")).unwrap());
    let copies = (0..1005).map(|number| {
        let mut line = lines[1].clone();
        line["id"] = number.to_string().into();
        format!("{line}\n")
    });
    fs::write(home.path("history.jsonl"), format!("{}\n{}", lines[0], String::from_iter(copies)))
        .unwrap();
    let game = |last: u32| {
        json_lines(&home.run(&format!("review --export --last {last}"), ""))[0]["game"].clone()
    };
    assert_eq!([game(1001), game(1005), game(1006)], ["holdem", "holdem", "thirteen"]);
    assert!(fails(&home, "review --last 1007", 1).contains("1006"));
}

#[test]
fn the_record_in_the_docs_ends_the_game_with_the_totals_that_they_give() {
    let page = include_str!("../docs/formats.md");
    let mut request =
        json_lines(page.lines().find(|line| line.starts_with("{\"game\"")).unwrap()).remove(0);
    request["op"] = "state".into();
    let reply = json_lines(&Home::new().run("engine", &request.to_string())).remove(0);
    assert_eq!(reply, json!({ "over": true, "points": [26, 0], "final": [306, 90] }));
}

#[test]
fn holdem_winnings_are_counted_by_position_without_assisted_deals() {
    let home = Home::new();
    home.run("play holdem --plain --seed 3", "all in\nyes\n\nadvice\nfold\n");
    let stats = home.stats("holdem");
    let hijack = json!({ "deals": 1, "big_blinds_per_100": -10_000.0, "big_blinds_margin": null });
    assert_eq!([&stats["deals"], &stats["positions"]], [&json!(2), &json!({ "hj": hijack })]);
}

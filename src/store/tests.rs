use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::history::{Entry, Line, MatchEntry, Outcome};
use super::statistics::Group;
use super::*;
use crate::games::Level;
use crate::games::options::{BadOption, Options, Spec, Values};
use crate::testing::{empty_home, seeded, write_history};

fn with_settings(contents: impl AsRef<[u8]>) -> (TempDir, Home) {
    let (directory, home) = empty_home();
    fs::write(directory.path().join("config.toml"), contents).unwrap();
    (directory, home)
}

fn faults(home: &Home) -> Vec<(usize, SettingFault)> {
    let located = |fault| match fault {
        Fault::Settings { line, cause, .. } => (line, cause),
        other => panic!("{other:?}"),
    };
    home.load_settings().1.into_iter().map(located).collect()
}

#[test]
fn the_example_file_holds_every_key_with_its_default() {
    let mut defaults: Values = General::default().values();
    defaults.extend(
        GameId::ALL.iter().map(|&game| (game.key().into(), Section::Game(game).defaults().into())),
    );
    assert_eq!(toml::from_str::<Value>(EXAMPLE_SETTINGS).unwrap(), Value::from(defaults));
}

#[test]
fn a_wrong_setting_is_named_with_its_line_and_the_others_apply() {
    let (_directory, home) =
        with_settings("level = \"hard\"\npace = 3\n\n[gin]\ntraget = 50\nknock_limit = 5\n");
    let wrong = BadOption::Wrong { spec: General::PACE, value: "3".into() };
    let unknown = BadOption::Unknown { key: "traget".into(), nearest: Some("target") };
    assert_eq!(
        faults(&home),
        [(2, SettingFault::Option(wrong)), (5, SettingFault::Option(unknown))]
    );
    let settings = home.load_settings().0;
    assert_eq!(
        (settings.general().level, settings.rules::<crate::games::gin::Gin>().knock_limit),
        (Level::Hard, 5)
    );
}

#[test]
fn settings_read_the_same_however_an_editor_saved_them() {
    let text = "level = \"Hard\"\r\n[hearts]\r\ntarget = \"50\"\r\n";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = with_settings("level = \"hard\"\n[hearts]\ntarget = 50\n").1.load_settings().0;
    for bytes in [text.as_bytes(), format!("\u{FEFF}{text}").as_bytes(), &utf16] {
        let (_directory, home) = with_settings(bytes);
        assert_eq!((home.load_settings().0, faults(&home)), (clean.clone(), vec![]));
    }
    assert_ne!(clean, Settings::default());
}

#[test]
fn storing_a_setting_keeps_comments_unknown_keys_and_line_ends() {
    let (directory, home) =
        with_settings("# mine\r\npace = \"slow\" # for grandma\r\nfuture = 1\r\n");
    let target = Section::Game(GameId::Gin).specs()[0];
    home.store_settings(&[
        (Section::General, General::PACE, json!("fast")),
        (Section::Game(GameId::Gin), target, json!(50)),
    ])
    .unwrap();
    let stored = fs::read_to_string(directory.path().join("config.toml")).unwrap();
    assert_eq!(
        stored,
        "# mine\r\npace = \"fast\" # for grandma\r\nfuture = 1\r\n\r\n[gin]\r\ntarget = 50\r\n"
    );
}

#[test]
#[cfg(unix)]
fn storing_a_setting_writes_through_a_symbolic_link() {
    let (directory, home) = empty_home();
    let [link, real] = ["config.toml", "dotfiles.toml"].map(|name| directory.path().join(name));
    fs::write(&real, "pace = \"slow\"\n").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    home.store_settings(&[(Section::General, General::PACE, json!("fast"))]).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(real).unwrap(), "pace = \"fast\"\n");
}

#[test]
fn a_settings_file_that_cannot_be_parsed_is_never_overwritten() {
    let (directory, home) = with_settings("level = \"hard\"\npace = = \n");
    assert!(matches!(faults(&home)[..], [(2, SettingFault::Syntax(_))]));
    assert!(home.store_settings(&[(Section::General, General::PACE, json!("fast"))]).is_err());
    assert_eq!(
        fs::read_to_string(directory.path().join("config.toml")).unwrap(),
        "level = \"hard\"\npace = = \n"
    );
}

#[test]
fn a_small_blind_over_the_big_one_is_a_fault_and_no_form_sets_one() {
    let (_directory, home) = with_settings("[holdem]\nseats = 2\nbig_blind = 2\n");
    assert!(matches!(faults(&home)[..], [(3, SettingFault::Option(BadOption::Exceeds(_)))]));
    let holdem = Section::Game(GameId::Holdem);
    let big_blind = Spec::find(holdem.specs(), "big_blind").unwrap();
    let lowered = holdem.stepped(big_blind, &holdem.defaults(), false);
    assert_eq!([&lowered["small_blind"], &lowered["big_blind"]], [1, 1]);
}

#[test]
fn a_number_stops_at_its_default_on_the_way_past() {
    let gin = Section::Game(GameId::Gin);
    let bonus = gin.specs().iter().copied().find(|spec| spec.key == "big_gin_bonus").unwrap();
    assert_eq!(
        [(30, true), (31, true), (35, false)].map(|(from, up)| gin.step(bonus, &from.into(), up)),
        [31, 35, 31]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_settings_file_gives_valid_settings(text in "((level|pace|gin|target|gin.target) ?= ?(5|\"hard\"|1.5|\\[1\\]|\\{\\}|true)\n|\\[\\[?gin\\]?\\]\n|\\PC){0,6}") {
        let (_directory, home) = with_settings(text);
        let settings = home.load_settings().0;
        prop_assert!(Section::all().all(|section| section.specs().iter().all(|spec| spec.check(&settings.values(section)[spec.key]).is_ok())));
    }
}

fn end(id: &str, outcome: Outcome, assisted: bool) -> Line {
    let entry = Entry::Match(MatchEntry { outcome, deals: 0, totals: vec![0, 0] });
    Line {
        version: FORMAT_VERSION,
        id: id.into(),
        date: Default::default(),
        game: GameId::Gin,
        levels: vec![Level::Hard],
        assisted,
        entry,
    }
}

#[test]
fn half_a_line_is_reported_and_kept_and_swallows_nothing() {
    let (directory, home) = empty_home();
    let path = directory.path().join("history.jsonl");
    fs::write(&path, "{\"version\":1,\"id\":\"cut").unwrap();
    home.append_history(&[end("a", Outcome::Won, false)]).unwrap();
    let (statistics, faults) = home.statistics();
    assert!(matches!(faults[..], [Fault::DamagedHistory { line: 1, .. }]));
    assert_eq!(statistics.games[&GameId::Gin].all.wins, 1);
    assert!(fs::read_to_string(path).unwrap().starts_with("{\"version\":1,\"id\":\"cut\n"));
}

#[test]
fn a_line_of_a_later_format_is_not_counted() {
    let (_directory, home) = empty_home();
    home.append_history(&[Line { version: FORMAT_VERSION + 1, ..end("a", Outcome::Won, false) }])
        .unwrap();
    let (statistics, faults) = home.statistics();
    assert!(
        matches!(faults[..], [Fault::LaterHistory { line: 1, .. }])
            && statistics.games[&GameId::Gin].is_empty()
    );
}

#[test]
fn streaks_count_each_match_once_and_leave_assisted_and_abandoned_ones_apart() {
    use Outcome::{Abandoned, Lost, Resigned, Won};
    let (_directory, home) = empty_home();
    let ends = [
        ("a", Won, false),
        ("a", Won, false),
        ("b", Lost, true),
        ("c", Abandoned, false),
        ("d", Won, false),
        ("e", Resigned, false),
        ("f", Won, false),
    ];
    home.append_history(&ends.map(|(id, outcome, assisted)| end(id, outcome, assisted))).unwrap();
    let gin = &home.statistics().0.games[&GameId::Gin];
    let hard = &gin.groups[&Group::Level(Level::Hard)];
    assert_eq!((hard.matches, hard.wins, hard.streak, hard.best_streak), (4, 3, 1, 2));
    assert_eq!((gin.groups[&Group::Assisted].matches, gin.abandoned, gin.all.matches), (1, 1, 5));
}

fn matches(home: &Home) -> u32 {
    home.statistics().0.games[&GameId::Gin].all.matches
}

#[test]
fn the_index_takes_up_new_lines_and_still_drops_a_repeated_one() {
    let (_directory, home) = empty_home();
    let counts = ["a", "b", "a", "c"].map(|id| {
        home.append_history(&[end(id, Outcome::Won, false)]).unwrap();
        [matches(&home), matches(&home)]
    });
    assert_eq!(counts, [[1; 2], [2; 2], [2; 2], [3; 2]]);
}

#[test]
fn a_history_that_was_changed_or_a_cache_that_was_harmed_is_counted_afresh() {
    let (directory, home) = empty_home();
    let [a, b, c] = ["a", "b", "c"].map(|id| end(id, Outcome::Won, false));
    home.append_history(&[a.clone(), b.clone()]).unwrap();
    assert_eq!(matches(&home), 2);
    write_history(directory.path(), &[c.clone(), c.clone(), c]);
    assert_eq!(matches(&home), 1);
    for (name, line, count) in [("statistics.bin", a, 2), ("ids.bin", b, 3)] {
        let path = directory.path().join("cache").join(name);
        let mut bytes = fs::read(&path).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        fs::write(path, bytes).unwrap();
        home.append_history(&[line.clone(), line]).unwrap();
        assert_eq!(matches(&home), count);
    }
}

#[test]
fn a_warm_index_still_names_a_damaged_line() {
    let (directory, home) = empty_home();
    fs::write(directory.path().join("history.jsonl"), "\n{").unwrap();
    for id in ["a", "b"] {
        assert!(matches!(home.statistics().1[..], [Fault::DamagedHistory { line: 2, .. }]));
        home.append_history(&[end(id, Outcome::Won, false)]).unwrap();
        home.statistics();
    }
}

#[test]
fn a_win_rate_has_wilsons_interval() {
    let ends = |hits, tries| {
        crate::games::Interval::of_chance(hits, tries).map(|it| (1000.0 * it).round())
    };
    assert_eq!([ends(0, 10), ends(50, 100)], [[0.0, 278.0], [404.0, 596.0]]);
}

fn with_theme(text: &str) -> (TempDir, Home) {
    let (directory, home) = with_settings("theme = \"Mine\"");
    fs::create_dir(directory.path().join("themes")).unwrap();
    fs::write(directory.path().join("themes/mine.toml"), text).unwrap();
    (directory, home)
}

#[test]
fn a_theme_changes_its_base_and_names_its_faults_by_line() {
    let (_directory, home) =
        with_theme("base = \"light\"\nfelt = \"#ff0000\"\nacent = 1\nbar = \"red\"\n");
    let (palette, light) = (home.palette("mine").0, Palette::built_in("light"));
    assert_eq!(
        (palette.shade(Role::Felt).index, palette.shade(Role::Bar)),
        (196, light.shade(Role::Bar))
    );
    let misspelt = BadOption::Unknown { key: "acent".into(), nearest: Some("accent") };
    assert_eq!(
        faults(&home),
        [(3, SettingFault::Option(misspelt)), (4, SettingFault::NotAColour("bar"))]
    );
}

#[cfg(unix)]
#[test]
fn a_theme_that_links_to_nothing_is_one_fault() {
    let (directory, home) = with_theme("");
    let path = directory.path().join("themes/mine.toml");
    fs::remove_file(&path).unwrap();
    std::os::unix::fs::symlink("nowhere", path).unwrap();
    assert_eq!(home.palette("mine").1.len(), 1);
}

#[test]
fn a_theme_that_is_not_there_is_a_fault_of_the_settings() {
    let (_directory, home) = with_settings("theme = \"lihgt\"");
    assert!(matches!(faults(&home)[..], [(1, SettingFault::NoSuchTheme { .. })]));
    assert_eq!(home.load_settings().0, Settings::default());
}

#[test]
fn every_built_in_theme_is_sound_and_its_text_has_the_contrast_that_wcag_asks_for() {
    use Role::*;
    for (name, text) in BUILT_IN {
        assert_eq!(faults(&with_theme(text).1), []);
        let light = |role| {
            let linear = Palette::built_in(name)
                .shade(role)
                .rgb
                .map(|it| ((f64::from(it) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
        };
        let sets: [(&[Role], &[Role]); 4] = [
            (&[Text, Faint, Accent, Good, Bad, BlueText], &[Felt, Panel, Bar]),
            (&[Black, Red, Green, Blue], &[Face, FaceChosen, FaceFresh]),
            (&[Text], &[Button, Mat]),
            (&[Black], &[Chosen]),
        ];
        for (inks, papers) in sets {
            for (&ink, &paper) in
                inks.iter().flat_map(|ink| papers.iter().map(move |paper| (ink, paper)))
            {
                let ratio = light(ink) / light(paper);
                assert!(ratio.max(1.0 / ratio) >= 4.5, "{name}: {ink:?} on {paper:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_theme_file_panics_or_lets_a_control_character_through(text in "((felt|base|cards|\"\\\\u001b\") ?= ?(5|\"#12é45\"|\"\\\\u009b\"|\\[\"#123456\", -?[0-9]{1,3}\\])\n|\\PC){0,5}") {
        use crate::text::{Explain, Lang, Words};
        for fault in with_theme(&text).1.load_settings().1 {
            prop_assert!(!fault.explain(Words::new(Lang::English)).contains(char::is_control));
        }
    }
}

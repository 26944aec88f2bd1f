use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::bots::Level;
use crate::games::GameId;
use crate::games::options::{BadOption, Options, Spec, Values};
use crate::store::*;
use crate::testing::{empty_home, seeded};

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
    let palette = home.palette("mine").0;
    let light = Palette::built_in("light");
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
        let sets: [(&[Role], &[Role]); 5] = [
            (&[Text, Faint, Accent, Good, Bad, BlueText], &[Felt, Panel, Bar]),
            (&[Black, Red, Green, Blue], &[Face, FaceChosen, FaceFresh]),
            (&[BlackDim, RedDim, GreenDim, BlueDim], &[FaceDim]),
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

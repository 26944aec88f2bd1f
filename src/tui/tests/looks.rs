//! Themes, ASCII and motion.

use super::*;
use crate::tui::ascii::stand_in;

const PAINTED: Start = Start { depth: Depth::Full, ..HOME };

fn inks(player: &Player, symbol: &str) -> Vec<ratatui::style::Color> {
    player
        .screen
        .content
        .iter()
        .filter(|cell| cell.symbol() == symbol)
        .map(|cell| cell.fg)
        .collect()
}

#[test]
fn a_change_of_looks_shows_at_once() {
    let mut player = PAINTED.open();
    let felt = player.click("Settings").screen[(0, 0)].bg;
    assert_ne!(player.click("Felt").sees("Light").screen[(0, 0)].bg, felt);
    assert_eq!(inks(&player, "♦"), inks(&player, "♥"));
    player.keys("↓→");
    assert_ne!(inks(&player, "♦"), inks(&player, "♥"));
    assert!(player.keys("↓→").text().is_ascii());
}

#[test]
fn the_discreet_theme_has_no_colour_and_no_picture() {
    let player = Start { settings: "theme = \"discreet\"", table: HEARTS.table, ..PAINTED }.open();
    assert!(
        player
            .screen
            .content
            .iter()
            .all(|cell| [cell.fg, cell.bg] == [ratatui::style::Color::Reset; 2])
    );
    insta::assert_snapshot!("discreet", player.text());
}

#[test]
fn every_narrow_sign_of_the_screens_has_a_stand_in_from_ascii() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let all = ["src/tui/boards", "src/tui/screens", "src/tui/widgets", "assets/text"]
        .map(|it| crate::testing::files(&root.join(it)))
        .concat();
    let is_lacking =
        |&it: &char| !it.is_ascii() && width(&it.to_string()) == 1 && stand_in(it).is_none();
    assert_eq!(String::from_iter(all.chars().filter(is_lacking)), "");
    insta::assert_snapshot!("ascii", Start { settings: "ascii = true", ..GIN }.open().text());
}

#[test]
fn cards_glide_briefly_by_the_pace_and_then_the_table_is_still() {
    let moving_for = |pace| {
        let mut player = Start { motion: true, pace, ..THIRTEEN }.open();
        let mut time = 0;
        while player.app.deadline().is_some() {
            time += 20;
            player.wait(20);
        }
        assert_eq!(player.text(), THIRTEEN.open().text());
        time
    };
    let [slow, normal, fast, instant] =
        [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant].map(moving_for);
    assert!(
        slow > normal && normal > fast && fast > instant && normal <= 400 && instant == 0,
        "{normal}"
    );
}

#[test]
fn a_key_is_taken_while_cards_are_in_the_air() {
    let mut player = Start { motion: true, pace: Pace::Slow, ..GIN }.open();
    assert_ne!(player.wait(220).text(), GIN.open().text());
    player.keys("⏎");
    assert_eq!(player.saved_moves()[0], "pass");
}

#[test]
fn a_held_enter_makes_one_move() {
    let mut player = Start { pace: Pace::Normal, ..GIN }.open();
    player.wait(300).keys("→");
    (0..40).for_each(|_| _ = player.keys("⏎").wait(30));
    assert_eq!(player.saved_moves(), ["take"]);
}

#[test]
fn a_letter_of_another_layout_gets_a_hint_except_at_a_prompt() {
    let mut player = HEARTS.open();
    for letter in ["ф", "ㅁ", "、"] {
        assert!(!player.keys(letter).sees("Switch your keyboard").keys("→").shows("Switch"));
    }
    assert!(!player.keys("/红").shows("Switch"));
}

#[test]
fn another_encoding_gets_ascii_and_one_notice_and_stores_neither() {
    let mut player = Start { encoding: Some("GBK"), lang: Lang::Chinese, ..PAINTED }.open();
    assert!(player.sees("GBK").text().is_ascii());
    player.keys("⏎").click("Settings").click("Felt");
    assert!(player.text().replace("中文", "").is_ascii() && !player.shows("GBK"));
    assert!(!player.home.load_settings().0.general().ascii);
}

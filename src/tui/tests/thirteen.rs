//! The table and the trainer of Thirteen Water.

use super::*;

const BEST: &str = "/AKQ/55332/JT987⏎";

#[test]
fn a_hand_in_the_trainer_from_the_deal_to_the_statistics() {
    let mut player = TRAINER.open();
    insta::assert_snapshot!("trainer_back", player.keys("\t").text());
    insta::assert_snapshot!("trainer_split", player.keys("⏎\t").text());
    insta::assert_snapshot!("trainer_verdict", player.keys("⏎").text());
    player
        .keys("↓")
        .sees("Shape 2 of 2")
        .keys("r")
        .sees("Not counted")
        .keys(BEST)
        .sees("✓ Correct");
    insta::assert_snapshot!("trainer_drills", player.keys("d").text());
    insta::assert_snapshot!("trainer_statistics", player.keys("⎋⎋").click("Statistics").text());
}

#[test]
fn a_hand_from_a_real_game_is_typed_in_and_a_wrong_one_stays_to_be_mended() {
    let mut player = TRAINER.open();
    player.keys("eAs Ks Qs Js 10s 9h 9d 9c 8h 7d 6c 5s⏎").sees("13 cards are needed, but 12");
    player.keys("4d⏎").sees("Your own hand").keys("a⏎").sees("Expected +5.2").sees("Assisted");
}

#[test]
fn a_foul_is_flagged_and_asked_about_before_it_counts() {
    for start in [TRAINER, THIRTEEN] {
        let mut player = start.open();
        player.keys("11122222").sees("✗ Foul").keys("⏎").sees("Play it anyway?");
        player.keys("⏎").sees("Lay down").keys("⏎y");
        assert!(
            player.shows("which is a foul") || player.shows("✗ Foul: the"),
            "{}",
            player.text()
        );
    }
    let strict = Start { settings: "thirteen.foul = 'refuse'", ..THIRTEEN };
    assert!(!strict.open().keys("11122222⏎").sees("That is a foul").shows("anyway"));
}

#[test]
fn the_mouse_alone_sets_a_hand_and_picks_a_drill() {
    let mut player = TRAINER.open();
    player.click("Straight to J").click("Two pair 5-3").click("Lay down").sees("✓ Correct");
    player.click("menu").click("Drill").click("Five pair").sees("hand 2 · Five pair");
}

#[test]
fn a_preset_sets_the_scoring_of_the_trainer_and_is_stored_as_its_keys() {
    let mut player = TRAINER.open();
    player.keys("⎋").click("Scoring").keys("→→⎋").sees("· Fujian");
    let rules = player.home.load_settings().0.rules::<crate::games::thirteen::Thirteen>();
    assert_eq!(rules, crate::games::thirteen::Preset::Fujian.rules());
}

#[test]
fn the_showdown_turns_a_row_at_a_time_and_gives_nothing_away_early() {
    let mut player = Start { pace: Pace::Normal, ..THIRTEEN }.open();
    player.resize(140, 45).wait(300).keys("a⏎");
    while !player.wait(0).shows("The cards are down.") {
        std::thread::yield_now();
    }
    assert!(!player.wait(500).sees("Front, best first").shows("Middle, best first"));
    assert!(
        player
            .lines()
            .iter()
            .any(|line| line.split_whitespace().collect::<String>().contains("Total0000"))
    );
    insta::assert_snapshot!("thirteen_turning", player.resize(80, 24).wait(2000).text());
    player.keys("⏎").sees("Back, best first");
}

#[test]
fn the_score_sheet_shows_who_beat_whom() {
    insta::assert_snapshot!("thirteen_score_sheet", THIRTEEN.open().keys("a⏎").text());
}

#[test]
fn the_cursor_shows_while_ready_made_rows_are_tried() {
    let mut player = TRAINER.open();
    let before = player.keys("\t⏎\t").text();
    assert_ne!(player.keys("←").text(), before);
}

#[test]
fn the_trainer_asks_a_newcomer_which_scoring_and_keeps_the_answer() {
    let mut player = HOME.open();
    player.click("trainer").sees("Which scoring").click("Fujian").sees("· Fujian");
    assert!(!player.keys("⎋").click("Home").click("trainer").shows("Which scoring"));
}

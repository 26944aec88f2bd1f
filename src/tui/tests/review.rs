//! Reviews, trying again, and the tutor.

use super::*;
use crate::games::hearts::Hearts;
use crate::games::thirteen::Thirteen;
use crate::testing::{deal_line, played};

/// A deal of Hearts, played by a beginner.
const PAST: Start =
    Start { history: || vec![deal_line("a", &played::<Hearts>(Level::Easy, 0))], ..HOME };

/// They count as assisted, so that nothing grades them in the background.
pub fn one_of_each() -> Vec<Line> {
    let line =
        |&game: &GameId| with_game!(game, G => deal_line(game.key(), &played::<G>(Level::Easy, 3)));
    GameId::ALL.iter().map(line).map(|line| Line { assisted: true, ..line }).collect()
}

#[test]
fn a_past_deal_from_its_summary_to_a_second_try() {
    let mut player = PAST.open();
    insta::assert_snapshot!("summary", player.click("Past deals").keys("⏎").text());
    insta::assert_snapshot!("mistake_face_up", player.keys("⏎f").resize(140, 45).text());
    assert!(!player.resize(80, 24).keys("fr").sees("try again").shows("Better"));
    player.keys("a⏎").sees("the coach's own move").keys("p").sees("playing on");
    player.keys("⎋").sees("Better").keys("e").sees("exports").keys("⎋").sees("?");
    insta::assert_snapshot!("skill", player.keys("⎋").click("Statistics").keys("⏎\t").text());
    assert_eq!(player.home.statistics().0.games[&GameId::Hearts].all.deals, 1);
}

#[test]
fn a_decision_opens_its_working_and_each_move_there_its_lesson() {
    let mut player = PAST.open();
    player.click("Past deals").keys("⏎⏎w").sees("yours");
    insta::assert_snapshot!("working", player.text());
    insta::assert_snapshot!("lesson", player.keys("i").text());
    player.keys("⎋").resize(140, 45).keys("w").sees("Better");
}

#[test]
fn the_working_at_the_table_counts_as_advice_and_shows_what_the_opponent_may_hold() {
    let mut player = Start { table: Some((GameId::Gin, 1)), ..HOME }.open();
    insta::assert_snapshot!("working_gin", player.resize(120, 32).keys("a⏎aw").text());
    player.keys("⎋").sees("Assisted");
}

#[test]
fn a_review_answers_keys_while_the_coach_is_at_work() {
    let mut player = Start { pace: Pace::Normal, ..PAST }.open();
    player.click("Past deals").keys("⏎").sees("going over the deal");
    assert!(!player.app.is_busy());
    player.keys("→").sees("decision 1 of");
}

#[test]
fn every_step_of_every_game_can_be_drawn_face_up_and_from_another_seat() {
    let mut player =
        Start { history: one_of_each, pace: Pace::Normal, depth: Depth::Full, ..HOME }.open();
    player.click("Past deals");
    for _ in GameId::ALL {
        player.keys("⏎vf").sees("seat 2");
        let mut steps = 0;
        while player.text() != player.keys("→").text() {
            steps += 1;
            player.resize(140, 45).resize(80, 24);
        }
        assert!(steps >= 2);
        player.keys("⎋↓↓");
    }
}

#[test]
fn a_mistake_comes_back_with_its_answer_hidden_and_then_as_another_position() {
    const SEED: u64 = 2;
    let beginner = || vec![deal_line("a", &played::<Thirteen>(Level::Easy, SEED))];
    let mut player = Start { history: beginner, ..HOME }.open();
    let own = format!("/{}⏎", played::<Thirteen>(Level::Easy, SEED).moves()[0]);
    assert!(
        !player
            .click("Your mistakes")
            .awaits("1 left")
            .keys(&own)
            .sees("There is a better move")
            .shows("Better")
    );
    player.keys("a").sees("Better").keys("⏎").sees("a lesson that you missed");
}

/// It opens all in with a pair of threes.
fn before_the_tutor(settings: &'static str) -> Player {
    let mut player = Start { table: Some((GameId::Holdem, 3)), settings, ..HOME }.open();
    player.keys("/all in⏎y");
    player
}

#[test]
fn the_tutor_stops_a_costly_move_and_the_match_is_then_assisted() {
    let mut player = before_the_tutor("tutor = true");
    insta::assert_snapshot!("tutor", player.sees("Assisted").text());
    player.keys("⏎").sees("to call").keys("/all in⏎y").click("Show the advice").sees("Advice");
    assert_eq!(player.saved_moves(), ["fold"]);
    let mut stubborn = before_the_tutor("tutor = true");
    stubborn.click("Play it anyway").sees("next deal").keys("r").sees("Costliest");
    assert!(!before_the_tutor("").sees("next deal").shows("Assisted"));
}

#[test]
fn the_tutor_lets_a_sound_move_pass() {
    let mut player =
        Start { table: Some((GameId::Holdem, 3)), settings: "tutor = true", ..HOME }.open();
    assert!(!player.keys("25⏎").sees("Raise").shows("Assisted"));
}

//! The rating, the leaks, the drills, the report and the calendar.

use super::*;
use crate::games::thirteen::Thirteen;
use crate::store::history::Entry;
use crate::testing::{deal_line, played};

/// Three matches of Thirteen Water, by a beginner who gets better.
fn improving() -> Vec<Line> {
    let line = |number: usize| {
        let level = if number < 20 { Level::Easy } else { Level::Medium };
        let mut line = deal_line(&number.to_string(), &played::<Thirteen>(level, number as u64));
        if let Entry::Deal(deal) = &mut line.entry {
            deal.match_id = format!("match-{}", number / 12);
            deal.number = 1 + number % 12;
        }
        line
    };
    (0..36).map(line).collect()
}

fn graded() -> Player {
    let mut player = Start { history: improving, ..HOME }.open();
    player.click("Statistics");
    while player.settle().shows("Grading") {
        player.woken.recv_timeout(Duration::from_secs(20)).unwrap();
    }
    player
}

#[test]
fn the_statistics_lead_from_the_overview_to_a_leak_its_examples_and_its_drill() {
    let mut player = graded();
    insta::assert_snapshot!("overview", player.text());
    insta::assert_snapshot!("rating", player.keys("⏎").text());
    player.keys("⏎").sees("a deal").keys("↓⏎").sees("decision 1 of 1").sees("Better");
    player.keys("⎋").click("Drill it").sees("step 1 of 10");
}

#[test]
fn home_shows_the_mistakes_that_wait_and_a_past_match_opens_its_report() {
    let mut player = graded();
    player.keys("⎋").sees("to try again").sees("5 waiting today");
    player.click("Past deals").sees("deal 12").keys("↑⏎").sees("You played at");
    player.keys("1").sees("decision 1 of 1").keys("⎋").sees("Cards and rivals");
}

#[test]
fn a_drill_needs_no_history_in_any_game() {
    for game in ["Gin Rummy", "Hearts", "Thirteen Water", "Dou Dizhu", "Texas Hold'em"] {
        let mut player = HOME.open();
        player.click("Drills");
        while !player.lines().iter().any(|line| line.contains(&format!("▸ {game}"))) {
            player.keys("↓");
        }
        player.keys("⏎⏎").sees("step 1 of 10").keys("a⏎").sees("Best");
    }
}

#[test]
fn the_daily_deals_offer_no_resigning_and_no_new_match() {
    let mut player = HOME.open();
    player.click("Daily deals").click("Thirteen Water").sees("deal 1 of 8").keys("⎋");
    assert!(!player.sees("Home").shows("Resign") && !player.shows("New match"));
    player.click("Home").click("Daily deals").sees("at deal 1 of 8");
}

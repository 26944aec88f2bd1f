//! The table of Texas Hold'em.

use super::*;

/// With a pair of threes, facing the big blind at a table that calls.
const LOOSE: Start = Start { table: Some((GameId::Holdem, 3)), ..HOME };

fn own_first_move(player: Player) -> String {
    player.saved_moves().remove(1)
}

#[test]
fn a_deal_from_the_blinds_to_the_showdown() {
    let mut player = LOOSE.open();
    insta::assert_snapshot!("holdem_bet", player.keys("b").text());
    insta::assert_snapshot!("holdem_flop", player.keys("cc").text());
    insta::assert_snapshot!("holdem_showdown", player.follow_advice_until("next deal").text());
}

#[test]
fn tab_steps_through_the_sizes_and_arrows_adjust() {
    let mut player = LOOSE.open();
    for button in
        ["Raise to 20", "Raise to 25", "Raise to 30", "Raise to 35", "All in 1000", "Raise to 20"]
    {
        player.keys("\t").sees(button);
    }
    player.keys("↑↑↑↓⏎");
    assert_eq!(own_first_move(player), "raise 40");
}

#[test]
fn an_amount_is_typed_or_clicked() {
    let mut typist = LOOSE.open();
    typist.keys("15⏎").sees("The least that you can make it is 20.").keys("120⏎");
    assert_eq!(own_first_move(typist), "raise 120");
    let mut clicker = LOOSE.open();
    clicker.click("Raise to").click("Min").click("+").click("Raise to");
    assert_eq!(own_first_move(clicker), "raise 30");
}

#[test]
fn no_slip_goes_all_in() {
    let mut player = LOOSE.open();
    player
        .keys("\t\t\t\t\t⏎")
        .sees("Go all in")
        .keys("⏎")
        .keys("1000⏎")
        .sees("Go all in")
        .keys("⏎");
    assert_eq!(player.saved_moves(), ["fold"]);
    let mut sure = LOOSE.open();
    sure.keys("/all in⏎y");
    assert_eq!(own_first_move(sure), "raise 1000");
}

#[test]
fn facing_a_bet_one_enter_only_chooses() {
    let mut player = LOOSE.open();
    player.keys("⏎").sees("▸ Call 10");
    assert_eq!(player.saved_moves(), ["fold"]);
}

/// Lets the bots think and the pauses pass.
fn watch_until(player: &mut Player, text: &str) {
    while !player.shows(text) {
        assert!(!player.shows("next deal"), "no {text:?}");
        std::thread::yield_now();
        player.wait(if player.app.deadline().is_some() { 500 } else { 0 });
    }
}

#[test]
fn after_a_fold_enter_skips_every_pause() {
    let mut player = Start { pace: Pace::Normal, ..LOOSE }.open();
    watch_until(&mut player, "f fold");
    player.wait(300).keys("f").sees("skip to the result").keys("⏎");
    while !player.settle().shows("next deal") {
        assert_eq!(player.app.deadline(), None);
    }
}

#[test]
fn an_all_in_shows_the_equities_and_keeps_the_board_and_the_result_back() {
    let mut player = Start { pace: Pace::Normal, ..LOOSE }.open();
    watch_until(&mut player, "f fold");
    player.wait(300).keys("/all in⏎y");
    watch_until(&mut player, "Equity");
    insta::assert_snapshot!("holdem_all_in", player.text());
    watch_until(&mut player, "Turn:");
    player.sees("Equity");
}

#[test]
fn a_tournament_ends_when_the_player_is_out() {
    let mut player = Start { settings: "holdem.blinds_double_every = 5", ..LOOSE }.open();
    player
        .keys("/all in⏎y")
        .sees("Out of the tournament")
        .keys("⏎")
        .sees("You are out of the tournament.");
}

#[test]
fn advice_shows_the_mix_and_its_shares_come_to_a_hundred() {
    let start =
        |seed| Start { table: Some((GameId::Holdem, seed)), ..HOME }.open().keys("a").text();
    let mix = |screen: String| Some(screen.split_once("Mix: ")?.1.lines().next()?.to_string());
    let mix = (0..24).map(start).find_map(mix).unwrap();
    let shares = mix.split("%)").filter_map(|part| part.rsplit_once('(')?.1.parse::<u32>().ok());
    assert_eq!(shares.sum::<u32>(), 100, "{mix}");
}

#[test]
fn the_cursor_stays_on_the_number_of_players_while_opponents_come_and_go() {
    let mut player = HOME.open();
    player.click("Texas Hold'em").click("Players").keys("←←←←").sees("▸ Players");
    assert!(!player.shows("Otto"));
    player.keys("→").sees("▸ Players").sees("Otto");
}

#[test]
fn every_number_of_players_fits_the_smallest_window() {
    let names = ["You", "Pip", "Tilly", "Bo", "Dot", "Ned", "Milo", "Bea", "Sunny"];
    for seats in 2..=names.len() {
        let screen =
            Start { settings: format!("holdem.seats = {seats}").leak(), ..LOOSE }.open().text();
        for name in &names[..seats] {
            assert!(
                screen.contains(&format!(" {name} ")) || screen.contains(&format!("▸{name} ")),
                "{name} in\n{screen}"
            );
        }
    }
    insta::assert_snapshot!(
        "holdem_nine",
        Start { settings: "holdem.seats = 9", ..LOOSE }.open().keys("c").text()
    );
}

#[test]
fn a_setting_shows_stacks_bets_and_the_pot_in_big_blinds() {
    let mut player = Start { settings: "big_blinds = true", ..LOOSE }.open();
    player.sees("100 bb").sees("99.5 bb").sees("● 0.5 bb").sees("Pot 1.5 bb").sees("Call 10");
}

#[test]
fn the_statistics_have_a_page_of_positions() {
    let history = || {
        let deal = |seed: u64| {
            crate::testing::deal_line(
                &seed.to_string(),
                &crate::testing::played::<crate::games::holdem::Holdem>(Level::Medium, seed),
            )
        };
        (0..60).map(deal).collect()
    };
    let mut player = Start { history, ..HOME }.open();
    insta::assert_snapshot!("holdem_figures", player.click("Statistics").keys("⏎\t\t").text());
    insta::assert_snapshot!("holdem_positions", player.keys("\t").text());
}

#[test]
fn the_chart_opens_from_advice_with_the_own_range_and_each_rivals() {
    let mut player = LOOSE.open();
    player.keys("a").sees("w working");
    insta::assert_snapshot!("holdem_chart", player.keys("w\t").text());
    player.keys("↑").sees("43s.").click("AKo").sees("AKo. Raise to");
    player.keys("⎋⎋cc").keys("w\t\t").sees("The range that the coach gives this player");
    insta::assert_snapshot!("holdem_chart_rival", player.text());
}

#[test]
fn a_look_at_the_chart_is_help() {
    LOOSE.open().keys("w⎋").sees("assisted");
}

#[test]
fn the_chart_opens_from_a_decision_of_a_review() {
    let mut player = LOOSE.open();
    player.keys("f").awaits("next deal").keys("r↓w\t").sees("Your range here").sees("33. ");
}

#[test]
fn the_home_screen_leads_to_a_drill_of_first_round_spots() {
    let mut player = HOME.open();
    player.click("Drills").click("pre-flop drill").sees("spot 1").keys("a⏎").sees("Best");
    player.keys("w\t").sees("Your range here").keys("⎋⎋⏎").sees("spot 2").sees("0 of 1 right");
}

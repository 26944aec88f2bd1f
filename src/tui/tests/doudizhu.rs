//! The table of Dou Dizhu.

use super::*;

const DOUDIZHU: Start = Start { table: Some((GameId::Doudizhu, 3)), level: Level::Medium, ..HOME };

/// With 3 3 4 5 5 6 6 8 8 10 10 J Q Q K K A 2 2 and the small joker.
fn as_landlord(start: Start) -> Player {
    let mut player = start.open();
    player.keys("3").sees("Your lead.");
    player
}

#[test]
fn a_deal_from_the_auction_to_the_score_sheet() {
    let mut player = DOUDIZHU.open();
    insta::assert_snapshot!("doudizhu_auction", player.text());
    insta::assert_snapshot!("doudizhu_twenty_cards", player.keys("3\t").text());
    insta::assert_snapshot!("doudizhu_to_beat", player.keys("⏎\t").text());
    insta::assert_snapshot!("doudizhu_score_sheet", player.follow_advice_until("next deal").text());
}

#[test]
fn marked_cards_are_named_or_it_is_said_why_they_will_not_do() {
    let mut player = as_landlord(DOUDIZHU);
    player
        .keys("  ")
        .sees("3 3: pair.")
        .keys("→↑")
        .sees("neither a set")
        .keys("x←↑→↑→↑")
        .sees("five cards or more");
    player.keys("/33⏎").sees("to beat").keys(" ").sees("A single does not answer a pair.");
}

#[test]
fn a_move_is_typed_clicked_or_passed() {
    let mut player = as_landlord(DOUDIZHU);
    player
        .keys("p")
        .sees("may not pass")
        .keys("/10jqka⏎ux")
        .click("Suggest")
        .click("Play")
        .keys("p");
    let moves = player.saved_moves();
    let own = &moves[moves.iter().position(|made| made == "bid 3").unwrap() + 1..];
    assert_eq!([&own[0], &own[3]], ["33", "pass"], "{moves:?}");
}

#[test]
fn with_nothing_to_beat_the_table_enter_passes() {
    let mut player = DOUDIZHU.open();
    player.keys("p").follow_advice_until("cannot beat it").sees("Enter pass");
    let before = player.text();
    assert_ne!(player.keys("⏎").text(), before);
}

#[test]
fn a_setting_hides_the_counter() {
    as_landlord(DOUDIZHU).sees("Not yet seen");
    assert!(
        !as_landlord(Start { settings: "card_counter = false", ..DOUDIZHU }).shows("Not yet seen")
    );
}

#[test]
fn q_asks_before_it_quits() {
    let mut player = DOUDIZHU.open();
    assert!(!player.keys("q").sees("Quit?").keys("⏎").app.is_done());
    assert!(player.keys("qy").app.is_done());
}

#[test]
fn advice_gives_way_to_the_name_of_other_marked_cards() {
    assert!(
        !as_landlord(DOUDIZHU)
            .keys("a")
            .sees("Advice")
            .keys("x\t")
            .sees("3 3: pair.")
            .shows("Advice")
    );
}

#[test]
fn a_low_card_is_not_advised_as_a_fight_for_the_lead() {
    as_landlord(DOUDIZHU).keys("/4⏎a").sees("J: play low first");
}

#[test]
fn help_from_the_menu_is_about_the_game_beneath() {
    DOUDIZHU.open().keys("⎋?").sees("two peasants");
}

#[test]
fn dragging_marks_the_chain_among_the_cards_in_either_order() {
    use crate::games::doudizhu::Move;
    use crate::games::doudizhu::tests::{ending, hand};

    let view = ending(["3345567KK", "89", "TJ"], 0, "").view(0);
    for (sorts, from, to, marked) in
        [(0, 0, 6, "34567"), (0, 8, 7, "KK"), (1, 0, 2, "7KK"), (1, 8, 2, "34567")]
    {
        let mut board = <crate::games::doudizhu::Doudizhu as OnScreen>::Board::default();
        board.follow(&view);
        (0..sorts).for_each(|_| _ = board.update(Action::Sort, &view));
        // The cards are the items from 10 on.
        board.update(Action::Pick(10 + from), &view);
        board.update(Action::Drag(10 + to), &view);
        assert!(
            matches!(board.update(Action::Confirm, &view), Reaction::Play(Move::Play(it)) if it == hand(marked)),
            "{marked}"
        );
    }
}

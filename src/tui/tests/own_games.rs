use insta::assert_snapshot;

use super::*;
use crate::import::Hands;
use crate::store::ImportedHand;

fn at_the_table_of(game: GameId) -> Player {
    let mut player = HOME.open();
    player.click("Your own games").keys("⏎").keys(&"→".repeat(game as usize)).keys("⏎");
    player
}

#[test]
fn a_hand_is_clicked_together_and_a_second_click_puts_a_card_back() {
    let mut player = at_the_table_of(GameId::Holdem);
    player.click("A♠").click("K♥").click("9♦").click("K♥").sees("2 of 2");
    assert_snapshot!("pack", player.text());
    player.keys("⏎").click("BTN").keys("⏎fold fold fold⏎").sees("Advice");
    assert_snapshot!("own_turn", player.text());
    player.keys("\t").sees("Raise to").keys("⎋↑").sees("What did").keys("↓⎋↓⏎").sees("exports");
    assert_eq!(player.home.statistics().0.latest(None).len(), 0);
}

#[test]
fn quitting_asks_first_while_what_was_entered_is_not_saved() {
    let mut player = at_the_table_of(GameId::Holdem);
    player.keys("Ah Kd⏎btn⏎500⏎⎋q").sees("Leave the table?");
    assert!(!player.app.is_done());
}

#[test]
fn a_bid_that_is_made_is_not_offered_again_while_the_kitty_is_asked_for() {
    let mut player = at_the_table_of(GameId::Doudizhu);
    player.keys("333445566789 0JQKA⏎1⏎").sees("Bid 1").keys("3⏎").sees("kitty");
    assert!(!player.shows("Bid 1"), "{}", player.text());
}

#[test]
fn every_game_can_be_drawn_at_each_step_and_a_finished_deal_is_reviewed() {
    let deals = [
        "5s 6s 7s 9c Tc Jc Kd Kh 2d Qs⏎Ks⏎2⏎⏎take⏎knock Qs⏎",
        "♣3 9 K ♦2 7 J ♥4 9 Q ♠3 8 Q A⏎⏎⏎Qs As Qh⏎5c 6d 2h⏎3⏎2c Ac⏎",
        "♠K94 ♥AJ72 ♦Q85 ♣1063⏎⏎⏎⏎⏎",
        "333445566789 0JQKA⏎2⏎3⏎22X⏎4⏎pass⏎",
        "Ah Kd⏎btn⏎500⏎fold fold⏎all in⏎call fold fold⏎Ks 7d 2c⏎9h⏎3s⏎⏎",
    ];
    for (&game, keys) in GameId::ALL.iter().zip(deals) {
        let mut player = at_the_table_of(game);
        player.keys(keys).resize(160, 48);
        if player.shows("The deal is over") {
            player.keys("⏎").sees("Costliest").keys(&"→f".repeat(12)).keys("vp").sees("· review");
        } else {
            player.sees("Advice");
        }
    }
}

#[test]
fn imported_hands_are_graded_and_listed_costliest_first() {
    let mut player = HOME.open();
    let mut importer = player.home.importer().unwrap();
    let history = include_bytes!("../../../tests/histories/pokerstars.txt");
    for hand in Hands::new(&history[..], None).flatten().flatten() {
        let seat = hand.seat.unwrap();
        let points = hand.points.map(|all| all[seat]);
        importer.add(ImportedHand::new(hand.source, hand.date, seat, points, hand.record)).unwrap();
    }
    importer.flush().unwrap();
    player.click("Your own games").keys("↓⏎").awaits("2 imported hands");
    assert_snapshot!("imported", player.text());
    player.click("#2001").sees("· review").keys(&"→".repeat(20)).sees("You win 1850");
}

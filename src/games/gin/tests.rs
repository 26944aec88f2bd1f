use serde_json::{Value, json};

use super::*;
use crate::cards::{CardSet, card, cards, read_cards, write_cards};
use crate::games::Points;
use crate::games::options::Options;

pub const KNOCKER: &str = "5s 6s 7s 9c Tc Jc Kd Kh 2d Qs";
pub const DEFENDER: &str = "8s 9s 3c 3d 3h Ah 4c 6d 7h Jd";
pub const JUNK: &str = "2c 4d 6h 8c Td Qc Qh 8d 4h Th";

/// Seat 0 has the first offer. `pile` is the upcard, then the top of the stock.
fn setup(hands: [&str; 2], pile: &str, rules: Value) -> Setup<Gin> {
    let pile = read_cards(pile).unwrap();
    let rest = CardSet::DECK - cards(hands[0]) - cards(hands[1]) - pile[..].into();
    let stock = write_cards(pile[1..].iter().copied().chain(rest));
    let deal = Deal {
        dealer: 1,
        hands: hands.map(String::from),
        upcard: pile[0].to_string(),
        stock,
        won: [0; 2],
    };
    Setup {
        rules: Rules::from_values(rules.as_object().unwrap()).unwrap(),
        deal,
        totals: Vec::new(),
    }
}

fn played(setup: &Setup<Gin>, moves: &str) -> Gin {
    let mut gin = Gin::start(setup).unwrap();
    moves.split_terminator(", ").for_each(|made| drop(gin.play(made.parse().unwrap()).unwrap()));
    gin
}

pub fn after(hands: [&str; 2], pile: &str, moves: &str) -> Gin {
    played(&setup(hands, pile, json!({})), moves)
}

fn points(hands: [&str; 2], pile: &str, rules: Value, moves: &str) -> Vec<Points> {
    played(&setup(hands, pile, rules), moves).points().unwrap()
}

fn legal(gin: &Gin) -> Vec<Move> {
    Gin::legal(&gin.view(gin.to_move().unwrap()))
}

#[test]
fn after_two_passes_the_non_dealer_must_draw() {
    assert_eq!(legal(&after([KNOCKER, DEFENDER], "Ks", "")), [Move::Take, Move::Pass]);
    let mut gin = after([KNOCKER, DEFENDER], "Ks", "pass, pass");
    assert_eq!((gin.to_move(), legal(&gin)), (Some(0), vec![Move::Draw]));
    assert_eq!(gin.play(Move::Take), Err(Illegal::MustDraw(Compulsion::BothPassed)));
}

#[test]
fn a_card_just_taken_cannot_go_back_but_one_just_drawn_can() {
    let mut gin = after([KNOCKER, DEFENDER], "Ks Ac", "take");
    assert_eq!(gin.play(Move::Discard(card("Ks"))), Err(Illegal::JustTaken(card("Ks"))));
    assert_eq!(gin.play(Move::Knock(card("Ks"))), Err(Illegal::JustTaken(card("Ks"))));
    assert_eq!(after([KNOCKER, DEFENDER], "Ks Ac", "take, Qs, draw, Ac").to_move(), Some(0));
}

#[test]
fn a_knock_needs_ten_deadwood_or_less() {
    let mut gin = after([KNOCKER, DEFENDER], "Ks", "take");
    assert!(legal(&gin).contains(&Move::Knock(card("2d"))));
    assert_eq!(
        gin.play(Move::Knock(card("Kd"))),
        Err(Illegal::TooMuchDeadwood { deadwood: 32, limit: 10 })
    );
}

#[test]
fn the_defender_lays_off_card_after_card() {
    let end = after([KNOCKER, DEFENDER], "Ks", "take, knock Qs").state.showdown().unwrap();
    assert_eq!((end.ending, end.laid_off, end.points()), (Ending::Knock, cards("8s 9s"), 26));
}

#[test]
fn the_defender_breaks_a_set_to_lay_off_more() {
    let hands = ["5s 6s 7s 5h 6h 7h Kd Kh 2d Qc", "8s 8h 8d 9s 9h Ac 3c 4d 2h Jd"];
    let end = after(hands, "Ks", "take, knock Qc").state.showdown().unwrap();
    assert_eq!((end.laid_off, end.spreads[1].deadwood()), (cards("8s 9s 8h 9h"), 28));
}

#[test]
fn of_equal_spreads_the_knocker_shows_the_one_that_takes_fewest_lay_offs() {
    let hands = ["4c 4d 4h 5c 5d 5h 6c 6d Ac Qs", "7c 8c 7d 8d Kh Ks Jh Js 2s 9h"];
    let end = after(hands, "6h", "take, knock Qs").state.showdown().unwrap();
    assert_eq!((end.spreads[0].runs, end.laid_off), (CardSet::EMPTY, CardSet::EMPTY));
}

#[test]
fn gin_earns_its_bonus_and_takes_no_lay_offs() {
    let hands = ["4s 5s 6s 7s 9c Tc Jc Kd Kh Qs", DEFENDER];
    assert_eq!(points(hands, "Ks", json!({}), "take, knock Qs"), [45 + 25, 0]);
    assert_eq!(points(hands, "Ks", json!({ "gin_bonus": 20 }), "take, knock Qs"), [45 + 20, 0]);
}

#[test]
fn big_gin_needs_eleven_melded_cards_and_its_bonus() {
    let hands = ["4s 5s 6s 7s 9c Tc Jc Qc Kd Kh", DEFENDER];
    assert_eq!(points(hands, "Ks", json!({}), "take, big-gin"), [45 + 31, 0]);
    assert_eq!(
        played(&setup(hands, "Ks", json!({ "big_gin_bonus": 0 })), "take").play(Move::BigGin),
        Err(Illegal::NoBigGin)
    );
    assert_eq!(
        after([KNOCKER, DEFENDER], "Ks", "take").play(Move::BigGin),
        Err(Illegal::NotAllMelded)
    );
}

#[test]
fn a_tie_is_an_undercut_unless_the_rules_say_otherwise() {
    let hands = [KNOCKER, "3c 3d 3h 4c 4d 4h 8c 8d 8h 2c"];
    assert_eq!(points(hands, "Ks", json!({}), "take, knock Qs"), [0, 25]);
    assert_eq!(points(hands, "Ks", json!({ "undercut_bonus": 10 }), "take, knock 2d"), [0, 18]);
    let gin = played(&setup(hands, "Ks", json!({ "undercut_on_tie": false })), "take, knock Qs");
    assert_eq!((gin.points().unwrap(), gin.standing.after(&gin).won), (vec![0, 0], [1, 0]));
}

#[test]
fn oklahoma_takes_its_limit_from_the_first_upcard_and_doubles_spades() {
    let limit = |upcard, rules| {
        played(&setup([KNOCKER, DEFENDER], upcard, rules), "take, Qs").state.public.limit
    };
    assert_eq!(
        ["5h", "Ac", "Kc"].map(|upcard| limit(upcard, json!({ "oklahoma": "on" }))),
        [5, 0, 10]
    );
    assert_eq!(limit("5h", json!({ "oklahoma": "on", "knock_limit": 3 })), 3);
    assert_eq!(
        points([KNOCKER, DEFENDER], "Ks", json!({ "oklahoma": "spades" }), "take, knock Qs"),
        [52, 0]
    );
    assert_eq!(
        points([KNOCKER, DEFENDER], "Kc", json!({ "oklahoma": "spades" }), "take, knock Qs"),
        [26, 0]
    );
}

#[test]
fn after_ten_takes_in_a_row_the_next_seat_must_draw() {
    let mut gin = after([KNOCKER, DEFENDER], "Ks", "");
    for _ in 0..10 {
        gin.play(Move::Take).unwrap();
        gin.play(legal(&gin)[0]).unwrap();
    }
    assert_eq!(gin.play(Move::Take), Err(Illegal::MustDraw(Compulsion::TooManyTakes)));
}

#[test]
fn a_discard_that_leaves_two_in_the_stock_kills_the_deal_and_the_dealer_deals_again() {
    let mut gin = after([KNOCKER, DEFENDER], "Ks", "pass, pass");
    for _ in 0..29 {
        gin.play(Move::Draw).unwrap();
        gin.play(Move::Discard(gin.newest.unwrap())).unwrap();
    }
    assert_eq!((gin.points(), gin.standing.after(&gin).dealer), (Some(vec![0, 0]), 1));
}

#[test]
fn the_next_dealer_follows_the_option() {
    let next = |rule| {
        let gin = played(
            &setup([KNOCKER, DEFENDER], "Ks", json!({ "next_dealer": rule })),
            "take, knock Qs",
        );
        gin.standing.after(&gin).dealer
    };
    assert_eq!(["alternate", "winner", "loser"].map(next), [0, 0, 1]);
}

#[test]
fn end_bonuses_come_only_once_the_target_is_reached() {
    let finals = |totals: [Points; 2], won, rules| {
        let mut setup =
            Setup { totals: totals.to_vec(), ..setup([KNOCKER, DEFENDER], "Ks", rules) };
        setup.deal.won = won;
        let gin = played(&setup, "take, knock Qs");
        gin.standing.after(&gin).finish(&setup.rules).map(|finish| finish.totals)
    };
    assert_eq!(finals([80, 40], [3, 2], json!({})), Some(vec![306, 90]));
    assert_eq!(finals([80, 0], [3, 0], json!({})), Some(vec![406, 0]));
    assert_eq!(finals([80, 40], [3, 2], json!({ "end_bonuses": false })), Some(vec![106, 40]));
    assert_eq!(finals([73, 40], [5, 2], json!({})), None);
}

#[test]
fn a_seat_learns_nothing_of_the_other_hand_or_the_stock() {
    let mut one = after([KNOCKER, DEFENDER], "Ks Ac", "take, Qs");
    let mut other = after([KNOCKER, JUNK], "Ks Ad", "take, Qs");
    let seen = |gin: &mut Gin| (Gin::seen_by(&gin.play(Move::Draw).unwrap()[0], 0), gin.view(0));
    assert_eq!(seen(&mut one), seen(&mut other));
}

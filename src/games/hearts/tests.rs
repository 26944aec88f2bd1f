use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::cards::{Suit, card, cards};
use crate::games::Points;
use crate::games::options::Options;
use crate::games::tests::random_positions;
use crate::testing::seeded;

pub const MIXED: [&str; 4] = [
    "2c 5c 9c 3d 7d Jd 4h 8h Qh 2s 6s Qs As",
    "3c 6c Tc Kc 4d 8d Qd 5h 9h Kh 3s 7s Js",
    "4c 7c Jc 5d 9d Kd 2h 6h Th Ah 4s 8s Ks",
    "8c Qc Ac 2d 6d Td Ad 3h 7h Jh 5s 9s Ts",
];

/// Seat 0 wins every trick.
pub const A_SUIT_EACH: [&str; 4] = [
    "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac",
    "2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad",
    "2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah",
    "2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As",
];

/// Seat 1 wins the first trick, and then holds only hearts and the queen.
const ONLY_PENALTIES: [&str; 4] = [
    "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc 2h",
    "Ac 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah Qs",
    "2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad",
    "2s 3s 4s 5s 6s 7s 8s 9s Ts Js 3h Ks As",
];

pub fn setup(hands: [&str; 4], pass: Direction, rules: Value) -> Setup<Hearts> {
    let rules = Rules::from_values(rules.as_object().unwrap()).unwrap();
    Setup { rules, deal: Deal { hands: hands.map(String::from), pass }, totals: Vec::new() }
}

pub fn played(setup: &Setup<Hearts>, moves: &str) -> Hearts {
    let mut deal = Hearts::start(setup).unwrap();
    moves.split_terminator(", ").for_each(|made| drop(deal.play(made.parse().unwrap()).unwrap()));
    deal
}

pub fn after(hands: [&str; 4], rules: Value, moves: &str) -> Hearts {
    played(&setup(hands, Direction::Hold, rules), moves)
}

pub fn view(deal: &Hearts) -> View {
    deal.view(deal.to_move().unwrap())
}

fn refusal(mut deal: Hearts, made: &str) -> Illegal {
    deal.play(made.parse().unwrap()).unwrap_err()
}

fn moon(rules: Value, totals: [Points; 4]) -> Hearts {
    let mut deal = Hearts::start(&Setup {
        totals: totals.to_vec(),
        ..setup(A_SUIT_EACH, Direction::Hold, rules)
    })
    .unwrap();
    while deal.to_move().is_some() {
        deal.play(Hearts::legal(&view(&deal))[0]).unwrap();
    }
    deal
}

#[test]
fn the_seat_that_is_passed_the_two_of_clubs_must_lead_it() {
    for (pass, opener) in [(Direction::Left, 1), (Direction::Across, 2), (Direction::Right, 3)] {
        let deal = played(&setup(MIXED, pass, json!({})), "2c Qs As, Kh Qd Js, Ah Ks Kd, 8c Qc Ac");
        assert_eq!(
            (deal.to_move(), view(&deal).received, view(&deal).playable()),
            (Some(opener), cards("2c Qs As"), cards("2c"))
        );
        assert_eq!(refusal(deal, "As"), Illegal::OpenWithTwoOfClubs);
    }
}

#[test]
fn a_pass_is_three_of_the_dealt_cards() {
    let deal = played(&setup(MIXED, Direction::Left, json!({})), "2c Qs As");
    assert_eq!(Hearts::legal(&view(&deal)).len(), 286);
    assert_eq!(refusal(deal.clone(), "Kh Qd"), Illegal::PassThree { got: 2 });
    assert_eq!(refusal(deal, "Kh Qd Qs"), Illegal::NotHeld(card("Qs")));
}

#[test]
fn a_seat_sees_nothing_of_a_pass_before_all_four_are_made() {
    let with = |pass| played(&setup(MIXED, Direction::Left, json!({})), pass).view(1);
    assert_eq!(with("2c Qs As"), with("4h 8h Qh"));
    assert_eq!(
        Hearts::seen_by(&Event::Passed { seat: 0, to: 1, cards: cards("2c Qs As") }, 1),
        None
    );
}

#[test]
fn the_highest_card_of_the_suit_led_wins_and_leads() {
    assert_eq!(refusal(after(MIXED, json!({}), "2c"), "Qd"), Illegal::FollowSuit(Suit::Clubs));
    assert_eq!(after(MIXED, json!({}), "2c, Kc, 4c, Qc").to_move(), Some(1));
    assert_eq!(after(A_SUIT_EACH, json!({}), "2c, Ad, Ah, As").to_move(), Some(0));
}

#[test]
fn no_penalty_card_falls_on_the_first_trick_unless_nothing_else_is_held() {
    assert_eq!(view(&after(A_SUIT_EACH, json!({}), "2c, Ad")).playable().len(), 13);
    assert_eq!(
        refusal(after(A_SUIT_EACH, json!({}), "2c, Ad, Ah"), "Qs"),
        Illegal::NoPointsOnFirstTrick
    );
    assert!(
        view(&after(A_SUIT_EACH, json!({ "first_trick_points": true }), "2c, Ad, Ah"))
            .playable()
            .contains(QUEEN)
    );
}

#[test]
fn hearts_wait_until_broken_and_the_queen_breaks_them_only_by_option() {
    let queen_falls = "2c, Kc, 4c, Qc, 3s, Ks, 5s, Qs";
    assert_eq!(refusal(after(MIXED, json!({}), queen_falls), "2h"), Illegal::HeartsNotBroken);
    for rules in [json!({ "queen_breaks_hearts": true }), json!({ "heart_lead": "any" })] {
        assert!(view(&after(MIXED, rules, queen_falls)).playable().contains(card("2h")));
    }
}

#[test]
fn a_leader_with_only_penalty_cards_follows_the_option() {
    let leads = |rule| {
        view(&after(ONLY_PENALTIES, json!({ "heart_lead": rule }), "2c, Ac, 2d, 2s"))
            .playable()
            .len()
    };
    assert_eq!(["broken", "spare_queen", "any", "with_queen"].map(leads), [1, 12, 12, 12]);
}

#[test]
fn with_queen_holds_the_queen_back_until_hearts_are_broken() {
    let moves = "2c, Kc, 4c, Qc, 3s, 4s, 5s, As";
    assert!(view(&after(MIXED, json!({}), moves)).playable().contains(QUEEN));
    assert_eq!(
        refusal(after(MIXED, json!({ "heart_lead": "with_queen" }), moves), "Qs"),
        Illegal::QueenWaitsForHearts
    );
}

#[test]
fn a_moon_is_scored_by_the_option() {
    let points = |rules, totals| moon(rules, totals).points().unwrap();
    assert_eq!(points(json!({}), [0; 4]), [0, 26, 26, 26]);
    assert_eq!(points(json!({ "moon": "subtract" }), [0; 4]), [-26, 0, 0, 0]);
    assert_eq!(points(json!({ "moon": "safe" }), [60, 90, 10, 50]), [-26, 0, 0, 0]);
    assert_eq!(points(json!({ "moon": "safe" }), [30, 90, 10, 50]), [0, 26, 26, 26]);
    assert_eq!(points(json!({ "jack_of_diamonds": true }), [0; 4]), [-10, 26, 26, 26]);
}

#[test]
fn a_tie_for_lowest_is_played_off_or_shared() {
    let winners = |rules| {
        let deal = moon(rules, [36, 90, 10, 50]);
        deal.standing.after(&deal).finish(&deal.public.rules).map(|finish| finish.winners)
    };
    assert_eq!([winners(json!({})), winners(json!({ "ties": "share" }))], [None, Some(vec![0, 2])]);
}

#[test]
fn the_pass_goes_round_by_the_option() {
    use Direction::{Across, Hold, Left, Right};
    assert_eq!(
        [Left, Right, Across, Hold].map(|pass| rules::Passing::Cycle.after(pass)),
        [Right, Across, Hold, Left]
    );
    assert_eq!(rules::Passing::NoHold.after(Across), Left);
    assert_eq!(
        Hearts::start(&setup(MIXED, Hold, json!({ "passing": "left" }))).unwrap_err(),
        BadDeal::AgainstRules { field: "pass" }
    );
}

#[test]
fn no_deal_follows_the_end_of_the_match() {
    let start = |total| {
        Hearts::start(&Setup {
            totals: vec![0, 1, 2, total],
            ..setup(MIXED, Direction::Left, json!({}))
        })
        .err()
    };
    assert_eq!([start(99), start(100)], [None, Some(BadDeal::MatchOver)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_seat_never_holds_what_its_play_is_said_to_deny(seed: u64) {
        for deal in random_positions::<Hearts>(seed) {
            prop_assert!((0..SEATS).all(|seat| !deal.hands[seat].overlaps(deal.public.lacks[seat])));
        }
    }
}

use serde_json::json;

use crate::bots::{Bots, Level, SearchContext};
use crate::games::hearts::tests::{MIXED, after, played, setup, view};
use crate::games::hearts::{Direction, Hearts};
use crate::games::{Game, Points, Seat, Setup};

fn choice(deal: &Hearts, level: Level) -> String {
    Hearts::decide(&view(deal), level, &SearchContext::seeded(1)).best().choice.to_string()
}

#[test]
fn every_level_drops_the_queen_under_the_king() {
    let deal = after(MIXED, json!({}), "2c, Kc, 4c, Qc, 3s, Ks, 5s");
    assert!(Level::ALL.iter().all(|&level| choice(&deal, level) == "Qs"));
}

#[test]
fn the_lower_levels_duck_with_their_highest_loser() {
    let deal = after(MIXED, json!({}), "2c, Kc, 4c, Qc, Qd, 5d");
    assert_eq!([choice(&deal, Level::Easy), choice(&deal, Level::Medium)], ["Td", "Td"]);
}

/// Plays the deal out.
fn shooter(mut deal: Hearts, levels: [Level; 4]) -> Option<Seat> {
    while let Some(seat) = deal.to_move() {
        deal.play(choice(&deal, levels[seat]).parse().unwrap()).unwrap();
    }
    deal.view(0).public.shooter()
}

#[test]
fn hard_shoots_the_moon_with_a_hand_that_cannot_be_stopped() {
    let hands = [
        "Ac Kc Qc Ad Kd Ah Kh Qh Jh Th As Ks 2d",
        "2c 3c 4c 3d 4d 5d 6d 2h 3h 2s 3s 4s Qs",
        "5c 6c 7c 7d 8d 9d 4h 5h 6h 5s 6s 7s 8s",
        "8c 9c Tc Jc Td Jd Qd 7h 8h 9h 9s Ts Js",
    ];
    assert_eq!(
        shooter(
            after(hands, json!({}), ""),
            [Level::Hard, Level::Medium, Level::Medium, Level::Medium]
        ),
        Some(0)
    );
}

#[test]
fn from_medium_up_a_moon_is_stopped_that_easy_lets_through() {
    // Seat 0 has all the points and the only clubs left when it leads the king of hearts.
    let hands = [
        "Ac Kc Qc Jc Tc 9c 8c 7c 6c Ad Kd As Kh",
        "2c 2d 3d 4d 5d 6d 2s 3s 4s 5s 2h 3h 4h",
        "3c 7d 8d 9d 6s 7s Qs Ks 5h 6h 7h 8h Qh",
        "4c 5c Td Jd Qd 8s 9s Ts Js 9h Th Jh Ah",
    ];
    let deal = after(
        hands,
        json!({}),
        "2c, 3c, 5c, Ac, Kc, 4h, Qs, 4c, Qc, 3h, Qh, Jh, Jc, 6d, 8h, Th, Tc, 5d, 7h, Qd, \
         9c, 4d, 6h, Jd, Kh, 2h, 5h",
    );
    let against =
        |defender| shooter(deal.clone(), [Level::Hard, Level::Medium, Level::Medium, defender]);
    assert_eq!(
        Vec::from_iter(Level::ALL.iter().copied().map(against)),
        [Some(0), None, None, None]
    );
}

#[test]
fn from_medium_up_the_queen_is_kept_from_a_seat_that_she_would_end_a_lost_match_on() {
    // Seat 3 has no club, and seat 2 is winning the second trick.
    let hands = [
        "2c 3c 4c 5c Td Jd Qd 5h Qh Kh Ah 6s 7s",
        "6c 7c 8c 9c 5d 6d 7d 6h 7h 8h 8s 9s Ts",
        "Tc Jc Qc Kc Ac 8d 9d 9h Th Jh Js Ks As",
        "2d 3d 4d Kd Ad 2h 3h 4h 2s 3s 4s 5s Qs",
    ];
    let sheds_queen = |totals: [Points; 4], level| {
        let setup = Setup { totals: totals.into(), ..setup(hands, Direction::Hold, json!({})) };
        choice(&played(&setup, "2c, 6c, Tc, Ad, Ac"), level) == "Qs"
    };
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        assert!(!sheds_queen([50, 70, 90, 60], level), "{level:?}");
        assert!(sheds_queen([85, 70, 50, 58], level), "{level:?} spares the leader");
    }
}

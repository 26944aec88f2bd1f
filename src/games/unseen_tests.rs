use proptest::prelude::*;
use serde_json::{Value, json};

use super::doudizhu::Doudizhu;
use super::gin::Gin;
use super::hearts::Hearts;
use super::holdem::Holdem;
use super::thirteen::Thirteen;
use super::unseen::FillIn;
use super::{BadRecord, Game, GameId, Impossible, Play, Record, Seat, with_game};
use crate::bots::Level;
use crate::cards::{card, write_cards};
use crate::testing::{played, seeded};

/// The record as one seat could write it down.
pub fn as_seen_by<G: Game>(seat: Seat, play: &Play<G>) -> Record {
    let mut record = play.record();
    let whole = record.clone();
    let Record { deal, moves, .. } = &mut record;
    for other in (0..play.seats()).filter(|&other| other != seat) {
        deal["hands"][other] = Value::Null;
    }
    match G::ID {
        GameId::Gin => {
            let play = Play::<Gin>::replay(&whole).unwrap();
            let drawn = play.events(seat).into_iter().filter_map(|event| match event {
                super::gin::Event::Drew { card, .. } => {
                    Some(card.map_or("??".into(), |it| it.to_string()))
                }
                _ => None,
            });
            deal["stock"] = Vec::from_iter(drawn).join(" ").into();
        }
        GameId::Hearts => {
            let play = Play::<Hearts>::replay(&whole).unwrap();
            let view = play.state().view(seat);
            let known = [view.passed, view.received].map(|it| it.to_string());
            for pass in moves.iter_mut().filter(|it| it.len() > 2 && !known.contains(it)) {
                *pass = "?? ?? ??".into();
            }
            if !matches!(view.phase, super::hearts::Phase::Passing { .. }) {
                deal["leader"] = view.tricks.first().unwrap_or(&view.public.trick).leader.into();
            }
        }
        GameId::Thirteen => {
            let others = moves.iter_mut().enumerate().filter(|it| it.0 != seat);
            others.for_each(|(_, split)| *split = "??".into());
        }
        GameId::Doudizhu => {
            if Play::<Doudizhu>::replay(&whole).unwrap().state().view(seat).kitty.is_empty() {
                deal["kitty"] = "???".into();
            }
        }
        GameId::Holdem => {
            deal["board"] =
                write_cards(Play::<Holdem>::replay(&whole).unwrap().state().view(seat).board)
                    .into();
        }
    }
    record
}

fn check_views<G: FillIn + crate::bots::Bots>(seed: u64) {
    let whole = played::<G>(Level::Easy, seed);
    let seat = seed as usize % whole.seats();
    for kept in 0..=whole.moves().len() {
        let whole = whole.until(kept);
        let seen = Play::<G>::read(&as_seen_by(seat, &whole))
            .map_err(|it| format!("{:?}", it.at()))
            .unwrap();
        assert_eq!(seen.record(), as_seen_by(seat, &whole));
        assert_eq!((seen.is_over(), seen.to_move()), (whole.is_over(), whole.to_move()));
        assert!(seen.knows(seat, kept) || whole.is_over());
        if !whole.is_over() {
            assert_eq!(seen.state().view(seat), whole.state().view(seat));
            assert_eq!(seen.events(seat), whole.events(seat));
        }
        // Only in Hold'em does hiding a hand change a result: it is then mucked.
        assert!(
            G::ID == GameId::Holdem || seen.points().is_none_or(|it| Some(it) == whole.points())
        );
        for (at, (filled, real)) in seen.positions().zip(whole.positions()).enumerate() {
            let is_alike = |other| !seen.knows(other, at) || filled.view(other) == real.view(other);
            assert!((0..whole.seats()).all(is_alike), "move {at}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn hiding_what_a_seat_never_saw_changes_none_of_its_views(seed: u64) {
        for &game in GameId::ALL {
            with_game!(game, G => check_views::<G>(seed));
        }
    }
}

fn read<G: FillIn>(deal: Value, moves: &str) -> Result<Play<G>, BadRecord<G>> {
    let moves = moves.split(',').filter(|it| !it.is_empty()).map(|it| it.trim().into()).collect();
    Play::read(&Record { game: G::ID, rules: Default::default(), deal, totals: Vec::new(), moves })
}

#[track_caller]
fn impossible<G: FillIn>(deal: &Value, moves: &str) -> (usize, Impossible) {
    match read::<G>(deal.clone(), moves) {
        Err(BadRecord::Impossible { at, why }) => (at, why),
        other => panic!("{:?}", other.map(|it| it.record()).map_err(|it| it.at())),
    }
}

fn hearts() -> Value {
    json!({ "hands": ["3c 4c 5c 2d 3d 4d 2h 3h 4h 2s 3s 4s 5s", null, null, null], "pass": "hold" })
}

#[test]
fn in_hearts_the_place_of_a_known_card_shows_who_led() {
    assert_eq!(read::<Hearts>(hearts(), "").ok().unwrap().to_move(), None);
    assert_eq!(read::<Hearts>(hearts(), "2c, 9c").ok().unwrap().to_move(), Some(0));
    assert_eq!(read::<Hearts>(hearts(), "2c, 3c, Ac, 9c").ok().unwrap().to_move(), Some(1));
}

#[test]
fn in_hearts_a_seat_cannot_play_a_suit_that_it_has_shown_out_of() {
    let mut deal = hearts();
    deal["leader"] = 1.into();
    let trick = "2c, Ad, Ac, 3c";
    assert_eq!(
        impossible::<Hearts>(&deal, &format!("{trick}, Kc, 4c, 6c, 7c")),
        (7, Impossible::Denied(card("7c")))
    );
    assert_eq!(
        impossible::<Hearts>(&deal, &format!("{trick}, Ac")),
        (4, Impossible::Played(card("Ac")))
    );
    assert_eq!(impossible::<Hearts>(&deal, "2c, 4c"), (1, Impossible::Elsewhere(card("4c"))));
    assert!(matches!(
        read::<Hearts>(deal, "2c, 6c, 7c, 2d"),
        Err(BadRecord::Illegal { at: 3, .. })
    ));
}

#[test]
fn in_gin_a_knock_against_or_by_an_unseen_hand_is_not_scored() {
    let deal =
        json!({ "dealer": 1, "upcard": "Ks", "hands": ["5s 6s 7s 9c Tc Jc Kd Kh 2d Qs", null] });
    for moves in ["take, knock Qs", "take, Qs, draw, knock 4h", "take, Qs, draw, knock ??"] {
        let play = read::<Gin>(deal.clone(), moves).ok().unwrap();
        assert!(play.is_over() && play.points().is_none(), "{moves}");
    }
    assert_eq!(
        impossible::<Gin>(&deal, "take, Qs, draw, 5s"),
        (3, Impossible::Elsewhere(card("5s")))
    );
    assert!(read::<Gin>(deal, "pass, pass, draw").ok().unwrap().view_to_move().is_none());
}

#[test]
fn in_dou_dizhu_nobody_plays_a_fifth_card_of_a_rank() {
    let deal = json!({ "hands": ["333445566789TJQKA", null, null], "kitty": "22B", "landlord": 0 });
    assert_eq!(impossible::<Doudizhu>(&deal, "333, 444"), (1, Impossible::TooMany('4')));
}

#[test]
fn in_thirteen_water_a_split_shows_its_hand() {
    let deal = json!({ "hands": [null, null] });
    let first = "2c 3d 5h / 7c 7d 8h 9s Jc / Ac Ad Ah Kc Kd";
    let both = format!("{first}, 2d 3h 4s / 6c 6d 8s 9h Jd / Qc Qd Qh Tc Td");
    assert_eq!(
        read::<Thirteen>(deal.clone(), &both).ok().unwrap().points().unwrap()[0].signum(),
        1
    );
    assert_eq!(read::<Thirteen>(deal, &format!("{first}, ??")).ok().unwrap().points(), None);
}

#[test]
fn in_holdem_an_unseen_hand_loses_a_showdown_and_a_missing_card_scores_nothing() {
    let points = |hands: Value, board: &str| {
        let deal = json!({ "hands": hands, "board": board, "stacks": [100, 100], "button": 0 });
        read::<Holdem>(deal, "raise 100, call").ok().unwrap().points()
    };
    assert_eq!(points(json!(["2c 3d", null]), "As Ks Qs Js Ts"), Some(vec![100, -100]));
    assert_eq!(points(json!(["2c 3d", "Ah Ad"]), "As Ks Qs"), None);
    assert_eq!(points(json!([null, "?? ??"]), "As Ks Qs Js Ts"), None);
}

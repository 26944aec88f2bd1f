use super::rating::Draw;
use super::*;
use crate::bots::{SeatRange, Stance, Stop};
use crate::cards::{cards, derive_seed};
use crate::games::Game;
use crate::games::holdem::Rules;
use crate::games::holdem::tests::{dealt, rules};
use crate::interval::Interval;
use crate::poker::{Range, StartingHand, Strength};

/// Seat 0 is the big blind against the button, and is to move.
fn heads_up(hand: &str, board: &str, moves: &str) -> View {
    let view = dealt(&[hand, "2h 3h"], board, &[1000; 2], "{}", moves).view(0);
    assert!(view.is_to_move());
    view
}

fn choice(view: &View, level: Level, seed: u64) -> Move {
    Holdem::decide(view, level, &SearchContext::seeded(seed)).best().choice
}

#[test]
fn a_ladder_agrees_with_counting_every_holding() {
    for board in
        ["Ks 7d 2c", "Ks 7s 2s", "9h 9d 8h 7h", "Ah Th 7h 4h 2c", "Ah Th 7h 4h 2h"].map(cards)
    {
        let ranking = BoardRanking::of(board);
        let any = Range::any();
        let free = Vec::from_iter(any.holdings().iter().copied().filter(|it| !it.overlaps(board)));
        let strengths = Vec::from_iter(free.iter().map(|&hand| Strength::of(hand | board)));
        for (&hand, own) in free.iter().zip(&strengths).step_by(37) {
            let halves: i32 = strengths.iter().map(|other| 1 + own.cmp(other) as i32).sum();
            let counted = halves as f32 / (2 * free.len()) as f32;
            assert!((ranking.rate(hand).beats - counted).abs() < 1e-6, "{hand} on {board}");
        }
    }
}

#[test]
fn a_draw_counts_only_the_outs_that_the_hand_adds_to_the_board() {
    let draw = |hand, board| {
        (
            BoardRanking::of(cards(board)).rate(cards(hand)).draw,
            outs(cards(hand), cards(board)).len(),
        )
    };
    assert_eq!(draw("Ah 5h", "Kh 9h 2c"), (Draw::Strong, 9));
    assert_eq!(draw("Jh Th", "9h 8h 2c"), (Draw::Double, 15));
    assert_eq!(draw("Ac Qd", "Kh Ts 2c"), (Draw::Weak, 4));
    assert_eq!(draw("Ac 2d", "9h 8h 7h 6h"), (Draw::None, 0));
}

#[test]
fn no_level_folds_the_nuts_and_only_easy_calls_small_bets_with_ace_high() {
    let board = "Ks Qs 7s 4d 9c";
    let barrels = "raise 30,call,check,raise 60,call,check,raise 180,call,check,raise 730";
    for seed in 0..3 {
        for &level in Level::ALL {
            assert_eq!(choice(&heads_up("As Js", board, barrels), level, seed), Move::Call);
            assert_eq!(choice(&heads_up("7d 6d", board, barrels), level, seed), Move::Fold);
        }
        let view = heads_up("Ad 5d", board, "raise 20,call,check,raise 40");
        let calls = |level| choice(&view, level, seed) == Move::Call;
        assert_eq!([Level::Easy, Level::Medium].map(calls), [true, false]);
    }
}

#[test]
fn a_table_of_easy_plays_many_hands_and_seldom_loses_a_stack() {
    const DEALS: u64 = 600;
    let mut busts = 0;
    let mut entries = 0;
    for seed in 0..DEALS {
        let mut deal =
            Holdem::start(&Holdem::lone_deal(&Rules::default(), 0, &mut seeded_rng(seed))).unwrap();
        while let Some(seat) = deal.to_move() {
            let view = deal.view(seat);
            deal.play(choice(&view, Level::Easy, derive_seed(seed, view.moves.len() as u64)))
                .unwrap();
        }
        busts += u64::from(deal.points().unwrap().contains(&-Rules::default().starting_chips()));
        entries += (0..6).filter(|&seat| (Holdem::FEATS[0].done_by)(&deal, seat)).count() as u64;
    }
    assert!(busts < DEALS / 20 && entries > 2 * DEALS, "{busts} {entries}");
}

#[test]
fn a_seat_that_keeps_betting_is_read_for_stronger_hands() {
    let board = "Ks 9s 5c 4d Qc";
    let kings_or_better = |moves, effort| {
        let view = heads_up("9d 8d", board, moves);
        let ranges = reading::Reading::of(&view, effort, &Stop::default()).ranges();
        let bar = Strength::of(cards("Kd 2c") | cards(board));
        ranges[1].mean(|it| f32::from(Strength::of(it.cards() | cards(board)) >= bar))
    };
    for effort in [advice::HARD, advice::EXPERT] {
        let checked = kings_or_better("raise 25,call,check,check,check,check", effort);
        let bet = kings_or_better("raise 25,call,check,raise 35,call,check,raise 85,call", effort);
        assert!(bet > checked + 0.15, "{checked} {bet}");
    }
}

#[test]
fn a_chart_shows_the_own_moves_and_only_rivals_who_have_acted() {
    let hands = ["As 5s", "2h 3h", "8c 8d", "Jc Tc", "Kd 4d", "9h 7c"];
    let deal = dealt(&hands, "Kh 7d 2c 4s 9d", &[1000; 6], "{}", "raise 25,fold");
    let view = deal.view(deal.to_move().unwrap());
    let chart = chart::chart(&view, &Stop::default());
    let [own, opener] = &chart.ranges[..] else { panic!("{} ranges", chart.ranges.len()) };
    let cell = |range: &SeatRange, hand| range.cells[StartingHand::of(cards(hand)).index()].clone();
    assert_eq!(chart.moves[cell(own, "As Ah").likeliest().unwrap()].1, Stance::Raise(0));
    assert_eq!(chart.moves[cell(own, "7s 2h").likeliest().unwrap()].1, Stance::Fold);
    assert!(cell(opener, "Ks Kh").is_held() && !cell(opener, "7s 2h").is_held());
    assert!((0.13..0.24).contains(&opener.share()), "{}", opener.share());
}

#[test]
fn the_moves_of_a_chart_add_up_to_the_whole_range_after_the_flop() {
    let view = heads_up("9d 8d", "Ks 9s 5c 4d Qc", "raise 25,raise 105,call");
    let chart = chart::chart(&view, &Stop::default());
    let total: f32 = (0..chart.moves.len()).map(|it| chart.ranges[0].share_of(it)).sum();
    assert!((total - 1.0).abs() < 1e-4, "{total}");
}

#[test]
fn hard_and_expert_play_legally_whatever_the_rules_the_stacks_and_the_rivals() {
    use rand::RngExt;
    let options = [
        "{}",
        r#"{"betting": "pot_limit"}"#,
        r#"{"straddle": true, "ante": 3}"#,
        r#"{"small_blind": 10, "ante": 10, "ante_by": "big_blind"}"#,
        r#"{"small_blind": 1, "big_blind": 1}"#,
    ];
    for seed in 0..10 {
        let rng = &mut seeded_rng(seed);
        let rules =
            Rules { seats: rng.random_range(2..=MOST_SEATS), ..rules(options[seed as usize % 5]) };
        let mut setup = Holdem::lone_deal(&rules, seed as usize, rng);
        let richest = [15, 60, 400][seed as usize % 3];
        setup.deal.stacks.fill_with(|| rng.random_range(1..richest));
        let mut deal = Holdem::start(&setup).unwrap();
        while let Some(seat) = deal.to_move() {
            let view = deal.view(seat);
            let made = if seat == 0 {
                let level = if seed % 4 == 0 { Level::Expert } else { Level::Hard };
                let analysis = Holdem::decide(&view, level, &SearchContext::seeded(seed));
                assert!(
                    analysis
                        .moves()
                        .iter()
                        .all(|it| it.utility.is_finite() && Holdem::allows(&view, it.choice)),
                    "{seed}"
                );
                analysis.best().choice
            } else {
                let legal = Holdem::legal(&view);
                legal[rng.random_range(0..legal.len()).min(rng.random_range(1..4))]
            };
            deal.play(made).unwrap();
        }
    }
}

#[test]
fn hard_bets_for_value_and_bluffs() {
    let bets = |hands: [&str; 4]| {
        // Last to act on the river, so that a check is no trap.
        let moves = "raise 25,call,check,check,check,check,check";
        let views = hands
            .map(|hand| dealt(&["2h 3h", hand], "Ks 9s 5c 4d Qc", &[1000; 2], "{}", moves).view(1));
        let tries =
            views.iter().flat_map(|view| (0..3).map(|seed| choice(view, Level::Hard, seed)));
        tries.filter(|made| matches!(made, Move::Raise(_))).count()
    };
    let value = bets(["Kd Qd", "Jd Td", "Kd Jd", "5d 5h"]);
    let bluffs = bets(["7s 6s", "8d 6d", "7d 6c", "8s 7s"]);
    assert!(value == 12 && bluffs >= 2, "{value} {bluffs}");
}

#[test]
fn characters_of_one_level_play_more_or_fewer_hands() {
    let deals = Vec::from_iter((0..400).map(|seed| {
        let deal =
            Holdem::start(&Holdem::lone_deal(&Rules::default(), 0, &mut seeded_rng(seed))).unwrap();
        (seed, deal.view(deal.to_move().unwrap()))
    }));
    for &level in Level::ALL {
        let plays = |character| {
            let context = |seed| SearchContext { character, ..SearchContext::seeded(seed) };
            let made = deals
                .iter()
                .map(|(seed, view)| Holdem::decide(view, level, &context(*seed)).best().choice);
            made.filter(|&made| made != Move::Fold).count()
        };
        assert!(plays(1) < plays(0) && plays(0) < plays(4), "{level:?}");
    }
}

#[test]
fn from_medium_up_always_raising_and_always_going_all_in_lose() {
    for (level, deals) in [(Level::Medium, 2000), (Level::Hard, 150)] {
        for pots in [1.0, 1000.0] {
            let won = |number: u64| {
                let setup = Holdem::lone_deal(
                    &Rules { seats: 2, ..Rules::default() },
                    0,
                    &mut seeded_rng(number / 2),
                );
                let mut deal = Holdem::start(&setup).unwrap();
                let own = number as usize % 2;
                while let Some(seat) = deal.to_move() {
                    let public = deal.view(0).public;
                    let seed = derive_seed(number, deal.view(0).moves.len() as u64);
                    let raise = public
                        .raise_span(seat)
                        .map(|span| Move::Raise(public.pot_raise(seat, pots).min(*span.end())));
                    let made = if seat == own {
                        choice(&deal.view(seat), level, seed)
                    } else {
                        raise.unwrap_or(public.stay(seat))
                    };
                    deal.play(made).unwrap();
                }
                deal.points().unwrap()[own] as f64
            };
            let won = Interval::of(&Vec::from_iter((0..deals).map(won)));
            assert!(won.mean > 0.0, "{level:?} against {pots} pots: {won:?}");
        }
    }
}

#[test]
fn the_expert_mixes_its_moves_and_bluffs_some_hands_on_the_river() {
    let moves = "raise 25,call,check,check,check,check,check";
    let bets = |hand| {
        let view = dealt(&["2h 3h", hand], "Ks 9s 5c 4d Qc", &[1000; 2], "{}", moves).view(1);
        Vec::from_iter((0..20).map(|seed| choice(&view, Level::Expert, seed)))
    };
    let [value, bluffs] =
        [["Kd Qd", "Jd Td", "Kd Jd"], ["7s 6s", "8d 6d", "7d 6c"]].map(|it| it.map(bets));
    assert!(!value.concat().contains(&Move::Check));
    assert!(bluffs.concat().iter().any(|made| matches!(made, Move::Raise(_))));
    assert!(value.iter().chain(&bluffs).any(|made| made.iter().any(|&it| it != made[0])));
}

#[test]
fn every_level_plays_legally_at_the_highest_stakes() {
    let rules = rules(r#"{"stack": 500, "big_blind": 1000000, "small_blind": 500000, "seats": 3}"#);
    for (number, &level) in Level::ALL.iter().enumerate() {
        let mut deal =
            Holdem::start(&Holdem::lone_deal(&rules, number, &mut seeded_rng(7))).unwrap();
        while let Some(seat) = deal.to_move() {
            let view = deal.view(seat);
            assert!(Holdem::allows(
                &view,
                Holdem::decide(&view, level, &SearchContext::seeded(1)).best().choice
            ));
            deal.play(view.public.stay(seat)).unwrap();
        }
    }
}

#[test]
fn advice_is_the_likeliest_move_of_the_mix_that_it_shows() {
    let river = "raise 25,call,check,check,check,check";
    let mut mixes = 0;
    for moves in ["raise 25", river] {
        for hand in ["Ad 5d", "Kd 9d", "Qd Jd", "Td 8d", "7d 6d", "9d 9h", "Ad Th", "Kd 7h"] {
            let view = heads_up(hand, "Ks 9s 5c 4d Qc", moves);
            let analysis = Holdem::analyse(&view, None, &SearchContext::seeded(1));
            let chances =
                Vec::from_iter(analysis.moves().iter().map(|it| it.estimate.unwrap().chance));
            assert_eq!(chances.iter().max(), chances.first(), "{hand} after {moves}");
            mixes += usize::from((1..100).contains(&chances[0]));
        }
    }
    assert!(mixes > 0);
}

use super::book::{self, Chapter};
use super::realisation::MEETINGS;
use super::*;
use crate::bots::holdem::multiway::Model;
use crate::cards::cards;
use crate::games::holdem::tests::rules;
use crate::games::holdem::{Chips, MOST_SEATS};
use crate::poker::Holding;

/// Blinds of 5 and 10.
fn round(seats: usize, depth: Chips, options: &str, moves: &str) -> Preflop {
    let rules = rules(options);
    let mut round = Preflop::new(rules, PublicState::post(&rules, &vec![10 * depth; seats], 0).0);
    for made in moves.split(',').filter(|it| !it.is_empty()) {
        round.observe(round.public.to_move().unwrap(), made.parse().unwrap(), &Stop::default());
    }
    round
}

/// The percentages of the range of the seat to move that fold, call and raise.
fn shares(round: &Preflop) -> [f32; 3] {
    let strategy = round.strategy(&Stop::default());
    let range = &round.ranges()[round.public.to_move().unwrap()];
    let mut shares = [0.0; 3];
    for branch in &strategy.branches {
        let kind = usize::from(branch.made != Move::Fold)
            + usize::from(matches!(branch.made, Move::Raise(_)));
        shares[kind] += 100.0 * range.mean(|it| strategy.chance(branch, it).unwrap());
    }
    shares
}

fn plays(round: &Preflop) -> f32 {
    100.0 - shares(round)[0]
}

#[test]
fn a_hand_meets_every_holding_that_has_neither_of_its_cards() {
    let weights: ByHand = each(|it| any_hand()[it] * (it * it % 11) as f32);
    let masses = Flops::trained().masses(&weights);
    for (meetings, mass) in MEETINGS.iter().zip(masses) {
        assert_eq!(meetings.iter().zip(weights).map(|(a, b)| a * b).sum::<f32>(), mass);
    }
}

#[test]
fn the_book_opens_every_table_at_every_depth_and_never_folds_aces() {
    let aces = Holding::of(cards("As Ah"));
    for Chapter { depth, has_ante, .. } in Chapter::all().filter(|it| it.seats == 2) {
        let rules = rules(if has_ante { r#"{"ante": 10, "ante_by": "big_blind"}"# } else { "{}" });
        for seats in 2..=MOST_SEATS {
            let opening = PublicState::post(&rules, &vec![10 * depth + rules.ante; seats], 0).0;
            let found = book::look_up(&rules, &opening, &[]).unwrap();
            let strategy = &found.strategy;
            assert!(found.fits, "{seats} seats, {depth} deep");
            assert_eq!(strategy.chance(strategy.branch(Move::Fold).unwrap(), aces), Some(0.0));
        }
    }
}

#[test]
fn later_seats_open_more_hands_and_an_ante_adds_to_them() {
    let opens = |folds: usize, options| plays(&round(9, 100, options, &"fold,".repeat(folds)));
    let by_seat = [0, 3, 5, 6].map(|it| opens(it, "{}"));
    assert!(
        by_seat.is_sorted()
            && (8.0..15.0).contains(&by_seat[0])
            && (36.0..52.0).contains(&by_seat[3]),
        "{by_seat:?}"
    );
    assert!(opens(6, r#"{"ante": 10, "ante_by": "big_blind"}"#) > by_seat[3] + 3.0);
}

/// The published equilibrium of that game pushes 58% of hands at ten big blinds, and calls with 37%.
#[test]
fn a_push_of_ten_big_blinds_is_called_about_as_in_the_game_of_push_or_fold() {
    assert!((plays(&round(2, 10, "{}", "raise 100")) - 37.0).abs() < 5.0);
}

#[test]
fn an_opener_folds_about_half_of_its_range_to_a_3_bet_and_seldom_raises_again() {
    let [folds, _, raises] = shares(&round(6, 100, "{}", "fold,fold,fold,raise 25,fold,raise 105"));
    assert!((40.0..68.0).contains(&folds) && raises < 20.0, "{folds} {raises}");
}

#[test]
fn the_big_blind_defends_less_against_a_larger_raise_and_against_an_earlier_seat() {
    let defends = |moves: &str| plays(&round(6, 100, "{}", moves));
    let by_size = ["raise 20", "raise 25", "raise 40", "raise 1000"]
        .map(|it| defends(&format!("fold,fold,fold,{it},fold")));
    assert!(by_size.is_sorted_by(|a, b| a > b) && by_size[3] > 2.0, "{by_size:?}");
    assert!(defends("raise 25,fold,fold,fold,fold") < by_size[1] - 5.0);
}

#[test]
fn with_deep_stacks_all_hands_open_and_re_raise_in_one_size() {
    for moves in ["", "fold,fold,fold", "raise 25", "raise 30,fold,fold,fold,fold", "call,call"] {
        let strategy = round(6, 100, "{}", moves).strategy(&Stop::default());
        assert_eq!(
            strategy.branches.iter().filter(|it| matches!(it.made, Move::Raise(_))).count(),
            1,
            "{moves}"
        );
    }
}

#[test]
fn the_order_of_the_starting_hands_is_that_of_their_equity_against_a_random_hand() {
    use super::realisation::{MEETINGS, Realisation};
    let file = include_bytes!("../../../../assets/weights/holdem-realisation.bin");
    let model = Realisation::from_file(file).unwrap();
    let equity = |own: StartingHand| {
        let against = |it: StartingHand| MEETINGS[own.index()][it.index()] * model.equity(own, it);
        StartingHand::all().map(against).sum::<f32>()
    };
    let equities = Vec::from_iter(crate::poker::order::best_first().map(equity));
    assert!(equities.len() == StartingHand::COUNT && equities.is_sorted_by(|a, b| a > b));
}

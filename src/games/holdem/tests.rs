use proptest::prelude::*;

use super::standing::Standing;
use super::*;
use crate::cards::seeded_rng;
use crate::games::Match;
use crate::games::options::Options;
use crate::testing::seeded;

/// From the best down, on the dry board.
const HANDS: [&str; 4] = ["As Ah", "Kd Kc", "Qs Js", "8h 6h"];
const DRY: &str = "2c 7d 9c 3d 4s";

pub fn rules(json: &str) -> Rules {
    Rules::from_values(&serde_json::from_str(json).unwrap()).unwrap()
}

/// The last seat has the button.
pub fn dealt(hands: &[&str], board: &str, stacks: &[Chips], options: &str, moves: &str) -> Holdem {
    let hands = hands[..stacks.len()].iter().map(|&hand| hand.into()).collect();
    let deal = Deal {
        hands,
        board: board.into(),
        stacks: stacks.into(),
        button: stacks.len() - 1,
        ..Deal::default()
    };
    let mut deal =
        Holdem::start(&Setup { rules: rules(options), deal, totals: Vec::new() }).unwrap();
    for made in moves.split(',').filter(|made| !made.is_empty()) {
        deal.play(made.parse().unwrap()).unwrap_or_else(|fault| panic!("{made}: {fault:?}"));
    }
    deal
}

fn after(stacks: &[Chips], options: &str, moves: &str) -> Holdem {
    dealt(&HANDS, DRY, stacks, options, moves)
}

/// The seat to move, and its moves.
fn turn(deal: &Holdem) -> String {
    let seat = deal.to_move().unwrap();
    let moves = Vec::from_iter(Holdem::legal(&deal.view(seat)).iter().map(Move::to_string));
    format!("{seat}: {}", moves.join(","))
}

#[test]
fn with_two_seats_the_button_acts_first_before_the_flop_and_last_after_it() {
    assert_eq!(turn(&after(&[1000; 2], "{}", "")), "1: fold,call,raise 20,raise 1000");
    assert_eq!(turn(&after(&[1000; 2], "{}", "call")), "0: check,raise 20,raise 1000");
    assert_eq!(turn(&after(&[1000; 2], "{}", "call,check")), "0: check,raise 10,raise 990");
}

#[test]
fn the_least_raise_adds_the_largest_raise_so_far() {
    assert_eq!(turn(&after(&[1000; 3], "{}", "raise 35")), "0: fold,call,raise 60,raise 1000");
    let mut deal = after(&[1000; 3], "{}", "raise 35");
    assert_eq!(deal.play(Move::Raise(59)), Err(Illegal::TooSmall { least: 60 }));
    assert_eq!(deal.play(Move::Raise(1001)), Err(Illegal::OverStack { most: 1000 }));
    assert_eq!(deal.play(Move::Check), Err(Illegal::Owed(30)));
}

#[test]
fn short_all_ins_reopen_the_betting_only_by_adding_up() {
    assert_eq!(turn(&after(&[70, 1000, 1000], "{}", "raise 50,raise 70,call")), "2: fold,call");
    let twice = after(&[70, 90, 1000, 1000], "{}", "raise 50,call,raise 70,raise 90");
    assert_eq!(turn(&twice), "2: fold,call,raise 130,raise 1000");
}

#[test]
fn nobody_raises_a_table_that_is_all_in() {
    let mut deal = after(&[1000, 300], "{}", "raise 300");
    assert_eq!(deal.play(Move::Raise(600)), Err(Illegal::NobodyToRaise));
}

#[test]
fn a_short_big_blind_does_not_lower_the_price() {
    assert_eq!(after(&[1000, 3, 1000], "{}", "call").public.players[2].bet, 10);
}

#[test]
fn forced_bets_can_end_a_deal_before_any_move() {
    let deal = after(&[1000, 4], "{}", "");
    assert_eq!(deal.points(), Some(vec![4, -4]));
    assert!(matches!(deal.opening_events().last(), Some(Event::Won { seat: 0, chips: 8, .. })));
}

#[test]
fn an_all_in_wins_only_what_it_matched_and_an_uncalled_bet_comes_back() {
    let deal = after(&[100, 300, 1000], "{}", "raise 1000,call,call");
    assert_eq!(deal.points(), Some(vec![200, 100, -300]));
    let pots = deal.ending().into_iter().filter_map(|event| match event {
        Event::Won { seat, pot, chips, .. } => Some((seat, pot, chips)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(pots), [(1, PotName::Side(1), 400), (0, PotName::Main, 300)]);
}

#[test]
fn odd_chips_go_one_each_from_the_seat_after_the_button() {
    let moves = format!("call,call,fold,check{}", ",check".repeat(9));
    let deal = dealt(&HANDS, "Tc Jc Qc 9c 8c", &[1000; 4], "{}", &moves);
    assert_eq!(deal.points(), Some(vec![-5, 35 - 10, -10, -10]), "the king of clubs plays");
    let deal =
        dealt(&["2s 2h", "3d 3h", "4s 4h", "5h 6h"], "Tc Jc Qc Kc Ac", &[1000; 4], "{}", &moves);
    assert_eq!(deal.points(), Some(vec![-5, 2, 2, 1]));
}

#[test]
fn an_ante_is_no_part_of_a_bet_and_the_big_blinds_is_dead_money() {
    let each = after(&[1000; 3], r#"{"ante": 2}"#, "");
    assert_eq!((each.public.pot, turn(&each).as_str()), (21, "2: fold,call,raise 20,raise 998"));
    let dead =
        after(&[20, 1000, 1000], r#"{"ante": 30, "ante_by": "big_blind"}"#, "fold,raise 20,call");
    assert_eq!(dead.points(), Some(vec![50, -50, 0]));
}

#[test]
fn a_straddle_is_the_big_blind_of_the_first_round_only() {
    let straddled = |moves| turn(&after(&[1000; 4], r#"{"straddle": true}"#, moves));
    assert_eq!(straddled(""), "3: fold,call,raise 40,raise 1000");
    assert_eq!(straddled("call,fold,fold"), "2: check,raise 40,raise 1000");
    assert_eq!(straddled("call,fold,fold,check"), "2: check,raise 10,raise 980");
}

#[test]
fn the_pot_limit_counts_the_call() {
    let limited = |moves| turn(&after(&[1000; 3], r#"{"betting": "pot_limit"}"#, moves));
    assert_eq!(limited(""), "2: fold,call,raise 20,raise 35");
    assert_eq!(limited("raise 35"), "0: fold,call,raise 60,raise 115");
}

#[test]
fn pot_odds_leave_out_what_the_seat_cannot_win() {
    let public = after(&[100, 1000], "{}", "raise 1000").public;
    assert_eq!((public.owed(0), public.pot_to_win(0), public.pot_odds(0)), (90, 200, 0.45));
}

#[test]
fn an_all_in_gives_the_equities_before_each_card() {
    let deal = after(&[1000; 2], "{}", "call,check,raise 990,call");
    let aces = deal.ending().into_iter().filter_map(|event| match event {
        Event::Odds(odds) => Some(odds.shares()[0].1),
        _ => None,
    });
    let aces = Vec::from_iter(aces);
    assert_eq!(aces.len(), 2);
    assert!((aces[1] - 42.0 / 44.0).abs() < 1e-9, "{aces:?}");
}

#[test]
fn only_a_showdown_shows_cards_and_never_a_folded_hand() {
    let shown = |moves| after(&[1000; 3], "{}", moves).view(0).hands.map(|hand| hand.len());
    assert_eq!(shown("raise 1000,fold,fold")[..3], [2, 0, 0]);
    assert_eq!(shown("raise 1000,call,fold")[..3], [2, 0, 2]);
    assert!(after(&[1000; 3], "{}", "raise 1000,fold,fold").view(0).board.is_empty());
}

/// The standing once these seats have gone all in, and the earlier seat has won.
fn after_bust(options: &str, winner_first: [usize; 2]) -> (Rules, Standing) {
    let rules = rules(options);
    let standing = Standing::begin(&rules, &mut seeded_rng(0));
    let mut hands = [HANDS[3]; 3];
    hands[winner_first[0]] = HANDS[0];
    hands[winner_first[1]] = HANDS[1];
    let mut deal = dealt(&hands, DRY, &[1000; 3], options, "");
    while let Some(seat) = deal.to_move() {
        let legal = Holdem::legal(&deal.view(seat));
        deal.play(legal[if winner_first.contains(&seat) { legal.len() - 1 } else { 0 }]).unwrap();
    }
    (rules, standing.after(&deal))
}

#[test]
fn a_cash_game_refills_an_empty_stack_and_remembers_the_loss() {
    let (rules, standing) = after_bust(r#"{"seats": 3, "deals": 2}"#, [1, 0]);
    let next = standing.next_deal(&rules, &mut seeded_rng(0));
    assert_eq!((next.deal.stacks, next.deal.button), (vec![1000, 2000, 1000], 0));
    assert_eq!((standing.totals(), standing.finish(&rules)), (vec![-1000, 1000, 0], None));
}

#[test]
fn a_tournament_doubles_its_blinds_and_drops_the_broke() {
    let options = r#"{"seats": 3, "blinds_double_every": 1}"#;
    let (rules, standing) = after_bust(options, [0, 1]);
    let next = standing.next_deal(&rules, &mut seeded_rng(0));
    assert_eq!(
        (standing.seating(), next.rules.big_blind, standing.finish(&rules)),
        (vec![0, 2], 20, None)
    );
    assert_eq!(after_bust(options, [1, 0]).1.seating(), [1, 2]);
}

#[test]
fn a_record_with_impossible_stacks_or_blinds_is_refused() {
    let fault = |stacks: &[Chips], options| {
        let hands = HANDS[..2].iter().map(|&hand| hand.into()).collect();
        let deal =
            Deal { hands, board: DRY.into(), stacks: stacks.into(), button: 0, ..Deal::default() };
        Holdem::start(&Setup { rules: rules(options), deal, totals: Vec::new() }).unwrap_err()
    };
    assert_eq!(fault(&[10], "{}"), BadDeal::StacksCount { wanted: 2, got: 1 });
    assert_eq!(fault(&[10, 0], "{}"), BadDeal::Stack { most: RICHEST, got: 0 });
    assert_eq!(fault(&[10, 10], r#"{"small_blind": 11}"#), BadDeal::BlindsReversed);
}

#[test]
fn the_highest_stakes_are_dealt_as_they_are_written_and_go_on_doubling() {
    let rules = rules(r#"{"stack": 500, "big_blind": 1000000, "blinds_double_every": 1}"#);
    assert_eq!(Holdem::lone_deal(&rules, 0, &mut seeded_rng(1)).deal.stacks, [500_000_000; 6]);
    assert_eq!(rules.after_deals(12).big_blind, 4_096_000_000);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn chips_are_conserved_and_a_folded_seat_never_wins(
        seed: u64,
        stacks in prop::collection::vec(1..200 as Chips, 2..=MOST_SEATS),
        (ante, is_dead, straddle, is_limited) in (0..8, any::<bool>(), any::<bool>(), any::<bool>()),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 40),
    ) {
        let ante_by = ["all", "big_blind"][usize::from(is_dead)];
        let betting = ["no_limit", "pot_limit"][usize::from(is_limited)];
        let rules = rules(&serde_json::json!({ "ante": ante, "ante_by": ante_by, "straddle": straddle, "betting": betting }).to_string());
        let deal = Deal::shuffled(stacks.clone(), seed as usize % stacks.len(), &mut seeded_rng(seed));
        let mut deal = Holdem::start(&Setup { rules, deal, totals: Vec::new() }).unwrap();
        for pick in picks.iter().cycle() {
            let PublicState { pot, players, .. } = deal.public;
            prop_assert_eq!(pot + players.iter().map(|it| it.stack).sum::<Chips>(), stacks.iter().sum::<Chips>());
            prop_assert!(players.iter().all(|it| it.stack >= 0));
            let Some(seat) = deal.to_move() else { break };
            deal.play(*pick.get(&Holdem::legal(&deal.view(seat)))).unwrap();
        }
        let points = deal.points().unwrap();
        prop_assert_eq!(points.iter().sum::<Chips>(), 0);
        for (seat, player) in deal.public.players[..stacks.len()].iter().enumerate() {
            prop_assert!(player.is_live || points[seat] == player.stack - stacks[seat] && !deal.takes_a_pot(seat));
            prop_assert!(points[seat] >= -stacks[seat]);
        }
    }
}

#[test]
fn a_three_bet_is_the_second_raise_before_the_flop() {
    // The button opens, the small blind raises again, and the big blind has only two raises to answer.
    let deal = dealt(
        &HANDS[..3],
        "2c 7d 9c 3d 4s",
        &[1000; 3],
        "{}",
        "raise 25,raise 100,raise 300,fold,fold",
    );
    let opener = deal.public.button;
    let answers = [0, 1, 2].map(|later| deal.answer_to_open((opener + later) % 3));
    assert_eq!(answers, [None, Some(Move::Raise(100)), None]);
}

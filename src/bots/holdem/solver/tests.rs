use rand::RngExt;

use super::cfr::{Hands, Node, Profile, Subgame, Terminal};
use super::exploitability::{EXPERT_ROUNDS, exploitability, rivers};
use super::river::River;
use super::solved::PLAYING;
use super::*;
use crate::cards::{CardSet, cards, seeded_rng};
use crate::games::Game;
use crate::games::holdem::tests::dealt;
use crate::poker::{Range, Strength};

/// Kuhn poker: a jack, a queen and a king, an ante of 1 and one bet of 1.
struct Kuhn;

impl Hands for Kuhn {
    fn settle(&self, sure: f32, stake: f32, other: &[f32], worth: &mut [f32]) {
        for (own, worth) in worth.iter_mut().enumerate() {
            let against =
                |card: usize| other[card] * (sure + if own > card { stake } else { -stake });
            *worth = (0..3).filter(|&card| card != own).map(against).sum();
        }
    }
}

#[test]
fn the_first_player_of_kuhn_poker_loses_an_eighteenth() {
    let choice = |player, first| Node::Choice { player, branches: first..first + 2 };
    let end = |first: f32, stake| Node::End(Terminal { sure: [first, -first], stake });
    let shown = |stake| end(0.0, stake);
    let folded = |first| end(first, 0.0);
    let nodes = [
        choice(0, 1),
        choice(1, 3),
        choice(1, 5),
        shown(1.0),
        choice(0, 7),
        folded(1.0),
        shown(2.0),
        folded(-1.0),
        shown(2.0),
    ];
    let subgame =
        Subgame { nodes: &nodes, hands: &Kuhn, ranges: [vec![1.0; 3], vec![1.0; 3]], habits: &[] };
    let strategy = &subgame.solve(2000, &Stop::default());
    for (player, value) in [(0, -1.0 / 18.0), (1, 1.0 / 18.0)] {
        for is_best in [false, true] {
            let worths =
                subgame.worth(0, Profile { player, strategy, is_best }, &[1.0; 3], &mut |_, _| ());
            let mean = worths.iter().sum::<f32>() / 6.0;
            assert!((mean - value).abs() < 0.002, "{player} {is_best} {mean}");
        }
    }
}

#[test]
fn a_showdown_of_ranges_agrees_with_comparing_every_two_holdings() {
    let board = cards("Ah Th 7h 7c 2c");
    let rng = &mut seeded_rng(1);
    let free = |it: &CardSet| !it.overlaps(board);
    let holdings = Vec::from_iter(Range::any().holdings().iter().copied().filter(free));
    let (river, hand_of) = River::new(board, &holdings);
    let weights = Vec::from_iter(holdings.iter().map(|_| rng.random::<f32>()));
    let mut worth = weights.clone();
    river.settle(0.25, 2.0, &weights, &mut worth);
    for (&own, &hand) in holdings.iter().zip(&hand_of).step_by(29) {
        let gets = |other| Strength::of(own | board).cmp(&Strength::of(other | board)) as i8;
        let met = holdings.iter().zip(&hand_of).filter(|(other, _)| !other.overlaps(own));
        let counted: f32 =
            met.map(|(&it, &at)| weights[at] * (0.25 + 2.0 * f32::from(gets(it)))).sum();
        assert!((worth[hand] - counted).abs() < 0.05, "{own}");
    }
}

#[test]
fn exploitability_on_the_river_falls_to_under_a_hundredth_of_the_pot() {
    for view in rivers().skip(1).take(3) {
        let [early, later, last] = exploitability(&view, [4, 20, EXPERT_ROUNDS]);
        assert!(early > later && later > last && last < 0.01, "{early} {later} {last}");
    }
}

#[test]
fn a_call_of_all_in_is_worth_the_hands_share_of_the_pot_and_a_fold_loses_what_was_paid() {
    for moves in ["raise 30,call,check,raise 970", "raise 30,call,check,check,check,raise 970"] {
        let view = dealt(&["Ah 5h", "2d 3d"], "Kh 9h 2c 7s 3c", &[1000; 2], "{}", moves).view(0);
        let solution = solve(&view, None, PLAYING, &Stop::default());
        let [fold, call] = [Move::Fold, Move::Call].map(|made| solution.of(made).unwrap().worth);
        assert!((fold + 30.0).abs() < 0.1 && (0.2..0.7).contains(&solution.wins), "{fold}");
        assert!(
            (call - (2000.0 * solution.wins - 1000.0)).abs() < 10.0,
            "{call} {}",
            solution.wins
        );
    }
}

#[test]
fn a_round_that_was_kept_gives_the_same_answer_as_a_new_one() {
    let view = dealt(
        &["Ah 5h", "2d 3d"],
        "Kh 9h 2c 7s 3c",
        &[900; 2],
        "{}",
        "raise 30,call,check,raise 33,call",
    )
    .view(0);
    let chances = || {
        Vec::from_iter(
            solve(&view, None, PLAYING, &Stop::default()).branches.iter().map(|it| it.chance),
        )
    };
    let new = chances();
    let kept = chances();
    LATEST.lock().unwrap().clear();
    assert!(new == kept && kept == chances());
}

#[test]
fn a_solve_that_is_stopped_is_not_remembered() {
    let view = rivers().nth(7).unwrap();
    let stopped = Stop::default();
    stopped.raise();
    let (start, root, _) = betting(&view, Street::River).unwrap();
    let [cut_short, whole] =
        [stopped, Stop::default()].map(|stop| solved(&view, start, root, &[], PLAYING, &stop));
    assert!(whole.guarantee() > cut_short.guarantee());
}

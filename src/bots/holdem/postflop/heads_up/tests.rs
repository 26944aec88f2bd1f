use super::hands::Showdown;
use super::round::Future;
use super::*;
use crate::bots::holdem::lanes::Sheet;
use crate::bots::holdem::postflop::runouts;
use crate::cards::cards;
use crate::poker::{Range, Strength, equity::equities};

fn range(text: &str, board: CardSet) -> Vec<(Holding, f32)> {
    let range: Range = text.parse().unwrap();
    range
        .holdings()
        .iter()
        .filter(|it| !it.overlaps(board))
        .map(|&it| (Holding::of(it), 1.0))
        .collect()
}

/// The pot is 1, and each has so many pots behind.
fn solved(
    board: &str,
    ranges: [&str; 2],
    bets: &'static [f32],
    behind: f32,
    detail: Detail,
) -> Subgame {
    let board = cards(board);
    let sizes = Sizes { bets, raises: &[1.0], committing: 1.0 };
    let close = if board.len() < 5 && behind > 0.0 { Close::Deal } else { Close::Showdown };
    let tree = Tree::of_sizes(sizes, &[0.5], 0.5 + behind, close);
    let ranges = ranges.map(|it| range(it, board));
    let mut subgame =
        Subgame::new(Setup { board, ranges, tree, sizes, most: 0.5 + behind, detail });
    iterations(150).for_each(|it| subgame.iterate(it));
    subgame
}

fn mean(numbers: Vec<f32>) -> f32 {
    numbers.iter().sum::<f32>() / numbers.len() as f32
}

#[test]
fn a_showdown_agrees_with_comparing_every_two_holdings_that_share_no_card() {
    let board = cards("Ah Th 7h 7c 2d");
    let holdings = ["22+,A2s+,KTo+", "77+,K2s+,A9o+"]
        .map(|it| Vec::from_iter(range(it, board).iter().map(|it| it.0)));
    let ranks = runouts::ranks(board, &[CardSet::EMPTY], &holdings.concat()).remove(0);
    let showdown =
        Showdown::new([&holdings[0], &holdings[1]], ranks.split_at(holdings[0].len()).into());
    let held =
        |player: usize| showdown.origins[player].iter().map(move |&it| (player, usize::from(it)));
    let held = [0, 1].map(|player| {
        Vec::from_iter(held(player).map(|(player, it)| holdings[player][it].cards()))
    });

    let [mut reach, mut masses, mut edges] = <[Sheet; 3]>::default();
    reach.clear(held[1].len(), 1);
    (0..held[1].len()).for_each(|row| reach.row_mut(row)[0].0[3] = (row % 7) as f32);
    (&showdown).mass(0, &reach, &mut masses);
    (&showdown).edge(0, &reach, &mut edges);
    for (row, &own) in held[0].iter().enumerate() {
        let met = || held[1].iter().enumerate().filter(|it| !it.1.overlaps(own));
        let sign =
            |other| f32::from(Strength::of(own | board).cmp(&Strength::of(other | board)) as i8);
        assert_eq!(masses.row(row)[0].0[3], met().map(|it| (it.0 % 7) as f32).sum::<f32>());
        assert_eq!(
            edges.row(row)[0].0[3],
            met().map(|it| (it.0 % 7) as f32 * sign(*it.1)).sum::<f32>()
        );
    }
}

#[test]
fn with_no_chips_behind_a_hand_is_worth_its_exact_equity() {
    for (board, detail) in [
        ("Kh 9h 2c", Detail::Levels),
        ("Kh 9h 2c 8d", Detail::Levels),
        ("Kh 9h 2c 8d", Detail::Exact),
    ] {
        let ranges = ["AhQh", "99+,AQs+,JTs,KQo"];
        let exact =
            equities(&ranges.map(|it| it.parse().unwrap()), cards(board), cards(""), |_| {})
                .unwrap()
                .hands[0]
                .share;
        let value = solved(board, ranges, &[], 0.0, detail).values(0, 0)[0];
        assert!((0.5 + value - exact as f32).abs() < 1e-4, "{board}: {value} {exact}");
    }
}

/// The textbook game: the nuts or nothing, against a hand that beats only a bluff.
#[test]
fn a_polar_range_bluffs_once_for_two_value_bets_of_the_pot_and_is_called_half_the_time() {
    let subgame = solved("Ks 9d 7c 4h 2s", ["QQ", "AA,33"], &[1.0], 1.0, Detail::Exact);
    let tree = Tree::of_sizes(
        Sizes { bets: &[1.0], raises: &[1.0], committing: 1.0 },
        &[0.5],
        1.5,
        Close::Showdown,
    );
    let branches = |at: usize| match &tree.nodes[at] {
        Node::Choice { branches, .. } => branches.clone(),
        leaf => panic!("{leaf:?}"),
    };
    let bet = branches(branches(0).start).start + 1;
    let [checks, bets] = [bet - 1, bet].map(|it| subgame.average(1, it));
    let bets = mean(bets.iter().zip(checks).map(|(bets, checks)| bets / (bets + checks)).collect());
    assert!((bets - 0.75).abs() < 0.02, "{bets}");
    assert!((subgame.folds(1, bet) - 0.5).abs() < 0.03, "{}", subgame.folds(1, bet));
    assert!((mean(subgame.values(1, 0)) - 0.25).abs() < 0.01);
}

#[test]
fn a_turn_is_solved_through_its_rivers_and_levels_of_strength_come_near_its_value() {
    let ranges = ["22-TT,A2s+,JTs,87s,KQo", "88+,ATs+,QJs,65s,AQo+"];
    let [mut exact, quick] =
        [Detail::Kept, Detail::Levels].map(|it| solved("Ks 9h 5h 4d", ranges, &[0.75], 4.0, it));
    let [first, second] = exact.best_responses();
    assert!((0.0..0.005).contains(&((first + second) / 2.0)), "{first} {second}");
    assert!((mean(quick.values(0, 0)) - mean(exact.values(0, 0))).abs() < 0.015);
}

//! Hold'em's turn solver against `native-solver`, on the same trees and ranges, and on the same cores.
//!
//! Each solves until it is exploitable for 0.5% of the pot; looking at that is not timed. The peer
//! runs discounted CFR with alternating updates and merges suits that are alike, its fastest exact setting.
//!
//! `cargo bench --workspace --bench solvers`

use std::time::{Duration, Instant};

use cardroom::unstable::holdem::{
    Close, Detail, Holding, Setup, Sizes, StartingHand, Subgame, Tree, iterations,
};
use cardroom::unstable::{CardSet, read_cards};
use native_solver as peer;

const POT: u32 = 100;
const TARGET: f64 = 0.005;
/// Iterations between looks at the exploitability.
const STEP: usize = 5;

struct Spot {
    board: &'static str,
    stack: u32,
    sizes: &'static [f32],
    /// By player: how many rows and columns of the chart, from the aces, have suited and offsuit hands.
    widths: [[usize; 2]; 2],
}

const SPOTS: [Spot; 4] = [
    Spot { board: "Ks 9h 5h 4d", stack: 900, sizes: &[0.75], widths: [[13, 9], [13, 11]] },
    Spot { board: "Qc Jd 7s 7c", stack: 400, sizes: &[0.5, 1.0], widths: [[13, 6], [9, 5]] },
    Spot { board: "Ah 8h 3h Tc", stack: 150, sizes: &[0.5], widths: [[7, 3], [9, 4]] },
    Spot { board: "8d 7d 6c 2c", stack: 1500, sizes: &[1.0], widths: [[13, 7], [10, 5]] },
];

/// Pairs, and hands within the widths, of which those that miss the top row count half.
fn range([suited, offsuit]: [usize; 2]) -> Vec<(StartingHand, f32)> {
    let is_in = |it: &StartingHand| {
        it.is_pair() || it.row().max(it.column()) < if it.is_suited() { suited } else { offsuit }
    };
    let weight =
        |it: StartingHand| if it.is_pair() || it.row().min(it.column()) == 0 { 1.0 } else { 0.5 };
    StartingHand::all().filter(is_in).map(|it| (it, weight(it))).collect()
}

/// The time, and the bounds on the first player's value in pots.
type Outcome = (Duration, [f64; 2]);

fn is_solved([least, most]: [f64; 2]) -> bool {
    (most - least) / 2.0 <= TARGET
}

fn ours(spot: &Spot) -> Outcome {
    let board = CardSet::from_iter(read_cards(spot.board).expect("the board is well written"));
    let ranges = spot.widths.map(|widths| {
        let hands = range(widths);
        let weight = |it: Holding| {
            Some((it, hands.iter().find(|hand| hand.0 == StartingHand::of(it.cards()))?.1))
        };
        Vec::from_iter(Holding::all().filter(|it| !it.cards().overlaps(board)).filter_map(weight))
    });
    let start = Instant::now();
    let sizes = Sizes { bets: spot.sizes, raises: spot.sizes, committing: 1.0 };
    let most = 0.5 + spot.stack as f32 / POT as f32;
    let tree = Tree::of_sizes(sizes, &[0.5], most, Close::Deal);
    let mut subgame =
        Subgame::new(Setup { board, ranges, tree, sizes, most, detail: Detail::Kept });
    let mut spent = start.elapsed();
    let mut iterations = iterations(usize::MAX);
    loop {
        let start = Instant::now();
        iterations.by_ref().take(STEP).for_each(|it| subgame.iterate(it));
        spent += start.elapsed();
        let [first, second] = subgame.best_responses().map(f64::from);
        if is_solved([-second, first]) {
            return (spent, [-second, first]);
        }
    }
}

fn theirs(spot: &Spot) -> Outcome {
    let board =
        Vec::from_iter(spot.board.split(' ').map(|it| it.parse::<peer::Card>().expect("a card")));
    let ranges = spot.widths.map(|widths| {
        let terms = Vec::from_iter(
            range(widths).into_iter().map(|(hand, weight)| format!("{hand}:{weight}")),
        );
        terms
            .join(",")
            .parse::<peer::Range>()
            .expect("a range")
            .combos(peer::CardSet::from_cards(&board))
    });
    let start = Instant::now();
    let config = peer::GameConfig::new(
        board,
        peer::Chips::whole(POT as _),
        peer::Chips::whole(spot.stack as _),
    )
    .with_bet_sizes(Vec::from_iter(spot.sizes.iter().map(|&it| f64::from(it))))
    .with_max_raises(1)
    .with_suit_isomorphism(true);
    let options =
        peer::TrainerOptions { schedule: peer::UpdateSchedule::Alternating, ..Default::default() };
    let tree = peer::build_tree(&config).expect("the game is legal");
    let mut trainer = peer::Trainer::new(tree, ranges, options).expect("the ranges can be dealt");
    let mut spent = start.elapsed();
    loop {
        let start = Instant::now();
        trainer.train(STEP as u32);
        spent += start.elapsed();
        let peer::Exploitability { oop, ip, .. } = trainer.exploitability();
        let bounds = [-ip, oop].map(|it| it / f64::from(POT));
        if is_solved(bounds) {
            return (spent, bounds);
        }
    }
}

fn main() {
    for spot in &SPOTS {
        let [(own_time, own), (peer_time, peers)] = [ours(spot), theirs(spot)];
        let shown =
            |[least, most]: [f64; 2]| format!("{:+.2}% to {:+.2}%", 100.0 * least, 100.0 * most);
        println!(
            "{}: {:.1} times as fast ({own_time:.2?} against {peer_time:.2?}); the value is {} of the pot, and by the peer {}",
            spot.board,
            peer_time.as_secs_f64() / own_time.as_secs_f64(),
            shown(own),
            shown(peers),
        );
        assert!(own[0] <= peers[1] && peers[0] <= own[1], "the two solve different games");
    }
}

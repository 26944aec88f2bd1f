//! The equities of the starting hands.

use rayon::prelude::*;

use crate::bots::holdem::postflop::heads_up::Matchups;
use crate::bots::holdem::postflop::runouts;
use crate::bots::holdem::preflop::realisation::{MEETINGS, Realisation, odds_against};
use crate::cards::{CardSet, renamings, seeded_rng, shuffled};
use crate::games::holdem::MOST_SEATS;
use crate::poker::{Holding, StartingHand, Strength};

const HANDS: usize = StartingHand::COUNT;

/// Of each against each, exactly: over the 1,755 flops that differ by more than their suits.
pub fn heads_up() -> Vec<u16> {
    let mut flops = std::collections::BTreeMap::<u64, f64>::new();
    for holding in Holding::all().map(Holding::cards) {
        for card in CardSet::DECK - holding {
            let least = renamings().map(|suits| holding.with(card).renamed(suits).bits()).min();
            *flops.entry(least.unwrap_or_default()).or_default() += 1.0;
        }
    }

    let mut sums = vec![[0.0; 2]; HANDS * HANDS];
    for (&flop, count) in &flops {
        let flop = CardSet::from_bits(flop);
        let free = Vec::from_iter(Holding::all().filter(|it| !it.cards().overlaps(flop)));
        let mut ranks = runouts::ranks(flop, &runouts::all(flop), &free);
        ranks.iter_mut().for_each(|it| it.extend_from_within(..));
        let hands = Vec::from_iter(
            free.iter().map(|it| (it.cards(), StartingHand::of(it.cards()).index())),
        );
        for (own, edges) in hands.iter().zip(&Matchups::new([&free, &free], &ranks).edges[0]) {
            for (other, &edge) in hands.iter().zip(edges).filter(|it| !it.0.0.overlaps(own.0)) {
                let [edges, meetings] = &mut sums[own.1 * HANDS + other.1];
                *edges += count * f64::from(edge);
                *meetings += count;
            }
        }
    }
    let equity = |[edges, meetings]: [f64; 2]| (0.5 + edges / meetings / 2.0) * f64::from(u16::MAX);
    sums.into_iter().map(|it| equity(it).round() as u16).collect()
}

/// See [`Realisation::crowds`]. They are sampled from full tables.
pub fn crowds(model: &Realisation) -> Vec<Vec<f32>> {
    const DEALS: u64 = 3_000_000;

    let against = |rivals: usize| {
        let rng = &mut seeded_rng(rivals as u64);
        let mut sums = [[0.0; 2]; HANDS];
        for _ in 0..DEALS {
            let pack = shuffled(CardSet::DECK, rng);
            let (board, rest) = pack.split_at(5);
            let hands = rest.chunks_exact(2).take(rivals + 1).map(CardSet::from);
            let hands = Vec::from_iter(hands.map(|it| (it, Strength::of(it | board.into()))));
            let best = hands.iter().map(|it| it.1).max();
            let winners = hands.iter().filter(|it| Some(it.1) == best).count();
            for (hand, strength) in hands {
                let [won, dealt] = &mut sums[StartingHand::of(hand).index()];
                *won += f64::from(Some(strength) == best) / winners as f64;
                *dealt += 1.0;
            }
        }
        let scale = |(own, [won, dealt]): (StartingHand, [f64; 2])| {
            let meetings = &MEETINGS[own.index()];
            let wins =
                StartingHand::all().map(|other| meetings[other.index()] * model.equity(own, other));
            let equity = wins.sum::<f32>() / meetings.iter().sum::<f32>();
            (won / dealt) as f32 * (1.0 + rivals as f32 * odds_against(equity))
        };
        StartingHand::all().zip(sums).map(scale).collect()
    };
    (2..MOST_SEATS).into_par_iter().map(against).collect()
}

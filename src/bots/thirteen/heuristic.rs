//! Splitting by heuristics.

use crate::cards::Rank;
use crate::games::thirteen::Row;
use crate::games::thirteen::ladder::{Ladder, Rung};
use crate::poker::Kind;

/// A beginner: the best kind of back, the best kind of middle, then the strongest front.
pub fn easy([front, middle, back]: [Rung; 3], ladder: &Ladder) -> f32 {
    let kinds = ladder.kind(back) as usize * Kind::ALL.len() + ladder.kind(middle) as usize;
    kinds as f32 + f32::from(front) / Ladder::RUNGS as f32
}

/// A casual player, who weighs all three rows by feel, and is too fond of a big back.
pub fn medium(rungs: [Rung; 3], ladder: &Ladder) -> f32 {
    let feel = |row: Row| {
        let strength = ladder.strength(rungs[row as usize]);
        let top = strength.ranks().next().map_or(0, Rank::index) as f32 / Rank::ACE.index() as f32;
        // How good the row feels at its lowest and its highest: from 0 to 12, and not trained.
        let (least, most) = match (row, strength.kind()) {
            (Row::Front, Kind::HighCard) => (0.0, 2.0),
            (Row::Front, Kind::Pair) => (3.0, 5.5),
            (Row::Middle, Kind::Pair) => (1.0, 3.0),
            (Row::Middle, Kind::TwoPair) => (4.0, 6.0),
            (Row::Middle, Kind::Trips) => (6.0, 7.0),
            (Row::Middle, Kind::Straight) => (8.0, 9.0),
            (Row::Back, Kind::TwoPair) => (1.0, 2.0),
            (Row::Back, Kind::Trips) => (2.0, 3.0),
            (Row::Back, Kind::Straight) => (4.0, 5.0),
            (Row::Back, Kind::Flush) => (6.5, 7.5),
            (Row::Back, Kind::FullHouse) => (9.0, 10.0),
            (_, Kind::HighCard | Kind::Pair) => (0.0, 0.5),
            (_, Kind::Quads | Kind::StraightFlush) => (12.0, 12.0),
            _ => (10.0, 10.0),
        };
        least + (most - least) * top
    };
    // High kickers go to the front.
    Row::EACH.map(feel).iter().sum::<f32>() + f32::from(rungs[0]) / 1e5
}

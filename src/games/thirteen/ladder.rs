//! Every row's strength as a small number, to index tables by and to compare many at once.

use std::sync::OnceLock;

use super::Wheel;
use crate::cards::{CardSet, Suit};
use crate::poker::{Kind, Strength, each_unsuited};

/// A place on the [`Ladder`]. Signed, since processors compare signed lanes faster.
pub type Rung = i16;

/// What each row of a foul is worth: less than any other.
pub const FOUL: Rung = -1;

/// The 455 fronts and the 7,462 five-card hands, from the weakest up.
pub struct Ladder {
    wheel: Wheel,
    strengths: Vec<Strength>,
}

impl Ladder {
    pub const RUNGS: usize = 455 + 7462;

    pub fn of(wheel: Wheel) -> &'static Self {
        static LADDERS: [OnceLock<Ladder>; 2] = [const { OnceLock::new() }; 2];
        LADDERS[wheel as usize].get_or_init(|| {
            let mut strengths = Vec::new();
            each_unsuited(5, CardSet::EMPTY, 0, &mut |row| {
                let flush = (row.ranks().count_ones() == 5)
                    .then(|| row.whole_ranks().in_suit(Suit::Spades));
                let rows =
                    Some(row).filter(|row| matches!(row.len(), 3 | 5)).into_iter().chain(flush);
                strengths.extend(rows.map(|row| wheel.strength(row)));
            });
            strengths.sort_unstable();
            Self { wheel, strengths }
        })
    }

    pub fn rung(&self, row: CardSet) -> Rung {
        let strength = self.wheel.strength(row);
        self.strengths.partition_point(|&lower| lower < strength) as Rung
    }

    pub fn strength(&self, rung: Rung) -> Strength {
        self.strengths[rung as usize]
    }

    pub fn kind(&self, rung: Rung) -> Kind {
        self.strength(rung).kind()
    }
}

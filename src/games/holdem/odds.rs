//! The equities of hands that are all in.

use std::sync::{Arc, OnceLock};

use crate::cards::CardSet;
use crate::games::Seat;
use crate::poker::Range;
use crate::poker::equity::equities;

/// They are counted only when somebody looks, and then once: before the flop it takes milliseconds.
#[derive(Clone, Debug)]
pub struct Odds {
    hands: Vec<(Seat, CardSet)>,
    board: CardSet,
    shares: Arc<OnceLock<Vec<(Seat, f64)>>>,
}

impl PartialEq for Odds {
    fn eq(&self, other: &Self) -> bool {
        (&self.hands, self.board) == (&other.hands, other.board)
    }
}

impl Odds {
    pub fn new(hands: Vec<(Seat, CardSet)>, board: CardSet) -> Self {
        Self { hands, board, shares: Arc::default() }
    }

    /// Each hand's mean share of a pot that all of them contest.
    pub fn shares(&self) -> &[(Seat, f64)] {
        self.shares.get_or_init(|| {
            let ranges = Vec::from_iter(self.hands.iter().map(|hand| Range::only(hand.1)));
            let found =
                equities(&ranges, self.board, CardSet::EMPTY, |_| {}).map(|found| found.hands);
            let shares = self.hands.iter().zip(found.unwrap_or_default());
            shares.map(|(hand, equity)| (hand.0, equity.share)).collect()
        })
    }
}

//! Families of hands, which pose the same kind of problem.

use crate::cards::CardSet;
use crate::names::choices;
use crate::poker::runs;

choices! {
    pub enum Family {
        /// It holds both, and also belongs to a family by its ranks.
        #[default] StraightOrFlush = "straight_or_flush",
        /// Or none.
        OnePair = "one_pair",
        TwoPair = "two_pair",
        ThreePair = "three_pair",
        FourPair = "four_pair",
        /// Or six.
        FivePair = "five_pair",
        Trips = "trips",
        FullHouse = "full_house",
        FullHouseAndPair = "full_house_and_pair",
        TwoTrips = "two_trips",
        Quads = "quads",
    }
}

impl Family {
    /// The family by ranks comes first.
    pub fn of(hand: CardSet) -> Vec<Self> {
        let [held, twice, thrice, all_four] = hand.layers();
        let by_ranks = match (thrice.count_ones(), (twice & !thrice).count_ones()) {
            _ if all_four != 0 => Self::Quads,
            (0, 0 | 1) => Self::OnePair,
            (0, 2) => Self::TwoPair,
            (0, 3) => Self::ThreePair,
            (0, 4) => Self::FourPair,
            (0, _) => Self::FivePair,
            (1, 0) => Self::Trips,
            (1, 1) => Self::FullHouse,
            (1, _) => Self::FullHouseAndPair,
            _ => Self::TwoTrips,
        };
        let has_both = runs(5).any(|run| held & run == run)
            && hand.lanes().iter().any(|lane| lane.count_ones() >= 5);
        [by_ranks].into_iter().chain(has_both.then_some(Self::StraightOrFlush)).collect()
    }
}

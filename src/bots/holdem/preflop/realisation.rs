//! What a flop is worth: a hand's equity, and what the later betting adds to it or takes away.
//!
//! That part, the hand's equity realisation, is a linear model of two starting hands, their order
//! and their [`Setting`], fitted to the heads-up solver's flops. What one hand gains the other loses.

use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::features::{Setting, TERMS, features, layout_hash};
use crate::bots::holdem::lanes::{LANES, Lanes, keep_lanes, packed};
use crate::bots::holdem::multiway::{Model, Reach, contested, each};
use crate::bots::vectors::with_vectors;
use crate::bots::weight_file::{self, BadWeights};
use crate::games::Seat;
use crate::games::holdem::{MOST_SEATS, PublicState};
use crate::poker::{Holding, StartingHand};

/// The starting hands, in whole lanes.
pub const HANDS: usize = StartingHand::COUNT.next_multiple_of(LANES);
/// A number for each starting hand. As a range it is the weight of each of the hand's holdings.
pub type ByHand = [f32; HANDS];

#[derive(Clone, Serialize, Deserialize)]
pub struct Realisation {
    /// By hand and other hand, in 65,535ths.
    pub equities: Vec<u16>,
    /// Against two to eight random hands, and by hand: its equity over what [`odds_against`] makes of it.
    pub crowds: Vec<Vec<f32>>,
    /// By term and feature.
    pub weights: Vec<Vec<f32>>,
}

/// By hand and other hand: how many of the other's holdings share no card with one of its own.
pub static MEETINGS: LazyLock<Vec<ByHand>> = LazyLock::new(|| {
    let mut counts = vec![[0.0; HANDS]; StartingHand::COUNT];
    let hands = Vec::from_iter(Holding::all().map(|it| (it.cards(), StartingHand::of(it.cards()))));
    for hand in StartingHand::all() {
        let own = hands.iter().find(|it| it.1 == hand).map(|it| it.0).unwrap_or_default();
        for (_, other) in hands.iter().filter(|it| !it.0.overlaps(own)) {
            counts[hand.index()][other.index()] += 1.0;
        }
    }
    counts
});

/// The odds against a hand. Those of several rivals nearly add up (Luce's choice rule).
#[inline(always)]
pub fn odds_against(equity: f32) -> f32 {
    (1.0 - equity) / equity.max(1e-3)
}

impl Realisation {
    pub fn from_file(file: &[u8]) -> Result<Self, BadWeights> {
        postcard::from_bytes(weight_file::open(file, layout_hash())?)
            .map_err(|_| BadWeights::Length)
    }

    pub fn equity(&self, own: StartingHand, other: StartingHand) -> f32 {
        f32::from(self.equities[own.index() * StartingHand::COUNT + other.index()])
            / f32::from(u16::MAX)
    }

    /// By hand in position and other hand: what the first gains by each term of a setting.
    fn gains(&self) -> Vec<[f32; TERMS]> {
        let gain = |hands: [StartingHand; 2]| {
            let features = features(hands, self.equity(hands[0], hands[1]));
            let mut sums = [0.0; TERMS];
            for (at, feature) in features.into_iter().enumerate().filter(|it| it.1 != 0.0) {
                sums.iter_mut()
                    .zip(&self.weights)
                    .for_each(|(sum, weights)| *sum += feature * weights[at]);
            }
            sums
        };
        StartingHand::all()
            .flat_map(|own| StartingHand::all().map(move |other| [own, other]))
            .map(gain)
            .collect()
    }
}

/// What closes the first round.
pub struct Flops {
    realisation: Realisation,
    gains: Vec<[f32; TERMS]>,
    /// By setting, and for a hand out of position and in it.
    tables: Vec<[OnceLock<Table>; 2]>,
}

/// By other hand and own hand: its share of the pot, times their meetings.
type Table = Vec<Lanes>;

impl Flops {
    pub fn new(realisation: Realisation) -> Self {
        Self {
            gains: realisation.gains(),
            realisation,
            tables: (0..Setting::COUNT).map(|_| Default::default()).collect(),
        }
    }

    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Flops> = LazyLock::new(|| {
            let file = include_bytes!("../../../../assets/weights/holdem-realisation.bin");
            Flops::new(
                Realisation::from_file(file).unwrap_or_else(|it| it.stop("holdem-realisation")),
            )
        });
        &TRAINED
    }

    fn table(&self, setting: Setting, has_position: bool) -> &Table {
        let side = usize::from(has_position && setting != Setting::default());
        self.tables[setting.index()][side].get_or_init(|| {
            let terms = setting.terms();
            let gain = |[own, other]: [StartingHand; 2]| {
                let by_term = &self.gains[own.index() * StartingHand::COUNT + other.index()];
                by_term.iter().zip(terms).map(|(a, b)| a * b).sum::<f32>()
            };
            let share = |own: StartingHand, other: StartingHand| {
                let gain = if has_position { gain([own, other]) } else { -gain([other, own]) };
                MEETINGS[own.index()][other.index()] * (self.realisation.equity(own, other) + gain)
            };
            let against =
                |other| packed(&Vec::from_iter(StartingHand::all().map(|own| share(own, other))));
            StartingHand::all().flat_map(against).collect()
        })
    }

    /// By hand: its mean share against a range.
    #[inline(always)]
    fn shares(table: &Table, reach: &Reach<HANDS>) -> ByHand {
        /// Lanes at a time, whose sums stay in registers.
        const BLOCK: usize = HANDS / LANES / 2;

        let mut sums = [0.0; HANDS];
        for (part, sums) in sums.chunks_exact_mut(BLOCK * LANES).enumerate() {
            let mut block = [Lanes::ZERO; BLOCK];
            let rows = table.as_chunks::<BLOCK>().0.chunks_exact(HANDS / LANES / BLOCK);
            for (shares, &weight) in rows.zip(&reach.weights).filter(|it| *it.1 > 0.0) {
                for (sum, &share) in block.iter_mut().zip(&shares[part]) {
                    keep_lanes();
                    *sum += Lanes::splat(weight) * share;
                }
            }
            sums.chunks_exact_mut(LANES)
                .zip(block)
                .for_each(|(sums, it)| sums.copy_from_slice(&it.0));
        }
        each(|it| sums[it] / reach.masses[it].max(f32::MIN_POSITIVE))
    }

    /// By hand: its share of the pot against one rival, once the later rounds have been played.
    #[inline(always)]
    fn realised(
        &self,
        public: &PublicState,
        [seat, rival]: [Seat; 2],
        reach: &Reach<HANDS>,
    ) -> ByHand {
        let has_position = public.seats_to_button(seat) < public.seats_to_button(rival);
        Self::shares(self.table(Setting::of(public, [seat, rival]), has_position), reach)
    }

    #[inline(always)]
    fn in_a_crowd(&self, public: &PublicState, seat: Seat, reaches: &[Reach<HANDS>]) -> ByHand {
        let mut odds = [[0.0; HANDS]; MOST_SEATS];
        let mut gains = [0.0; HANDS];
        for rival in public.rivals(seat) {
            let equities = Self::shares(self.table(Setting::default(), false), &reaches[rival]);
            odds[rival] = each(|it| odds_against(equities[it]));
            if public.players[seat].can_bet() && public.players[rival].can_bet() {
                let realised = self.realised(public, [seat, rival], &reaches[rival]);
                gains = each(|it| gains[it] + realised[it] - equities[it]);
            }
        }

        // Each pair of hands has a part of the pot between them, so the gains still sum to nothing.
        let live = public.live().count() as f32;
        let stake = public.pot as f32 * (2.0 / live).sqrt() / (live - 1.0);
        let mut winnings = [0.0; HANDS];
        for (chips, rivals) in contested(public, seat) {
            let mut against = [1.0; HANDS];
            for &rival in &rivals {
                against = each(|it| against[it] + odds[rival][it]);
            }
            if let Some(crowd) = rivals.len().checked_sub(2) {
                against
                    .iter_mut()
                    .zip(&self.realisation.crowds[crowd])
                    .for_each(|(it, scale)| *it /= scale);
            }
            winnings = each(|it| winnings[it] + chips / against[it]);
        }
        /// Even the worst hand in the worst seat keeps so much of its equity.
        const LEAST_REALISED: f32 = 0.35;
        each(|it| (winnings[it] + stake * gains[it]).max(LEAST_REALISED * winnings[it]))
    }
}

impl Model<HANDS> for Flops {
    /// A hand meets all holdings but those with either of its cards, and its own is among both.
    #[inline(always)]
    fn masses(&self, weights: &ByHand) -> ByHand {
        const SIDE: usize = StartingHand::SIDE;
        /// By row and column of the chart: how many of the hand's holdings have a given card of the
        /// row's rank. A pair is counted in its row and in its column, so it has half in each.
        const WITH_A_CARD: [[f32; SIDE]; SIDE] = {
            let mut counts = [[3.0; SIDE]; SIDE];
            let mut cell = 0;
            while cell < SIDE * SIDE {
                let (row, column) = (cell / SIDE, cell % SIDE);
                if row <= column {
                    counts[row][column] = if row == column { 1.5 } else { 1.0 };
                }
                cell += 1;
            }
            counts
        };

        let chart = &weights.as_chunks::<SIDE>().0[..SIDE];
        let mut by_card = [0.0; SIDE];
        for row in 0..SIDE {
            for column in 0..SIDE {
                by_card[column] += WITH_A_CARD[row][column] * chart[row][column];
            }
        }
        for column in 0..SIDE {
            for row in 0..SIDE {
                by_card[row] += WITH_A_CARD[row][column] * chart[row][column];
            }
        }
        // Four cards of each rank, and two in a holding.
        let total = 2.0 * by_card.iter().sum::<f32>();
        let mut masses = [total; HANDS];
        for (row, masses) in masses.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
            for column in 0..SIDE {
                masses[column] = total - by_card[row] - by_card[column] + chart[row][column];
            }
        }
        masses
    }

    fn winnings(&self, public: &PublicState, seat: Seat, reaches: &[Reach<HANDS>]) -> ByHand {
        with_vectors(
            #[inline(always)]
            || {
                if public.live().count() > 2 {
                    return self.in_a_crowd(public, seat, reaches);
                }
                let mut winnings = [0.0; HANDS];
                for (chips, rivals) in contested(public, seat) {
                    let shares = match rivals.first() {
                        Some(&rival) => self.realised(public, [seat, rival], &reaches[rival]),
                        None => [1.0; HANDS],
                    };
                    winnings = each(|it| winnings[it] + chips * shares[it]);
                }
                winnings
            },
        )
    }
}

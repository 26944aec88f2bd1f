//! What a flop is worth: a hand's equity, and what the later betting adds to it or takes away.
//!
//! That part, the hand's equity realisation, is a linear model of two starting hands, their order
//! and their [`Setting`], fitted to the heads-up solver's flops. What one hand gains the other loses.

use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use crate::bots::holdem::lanes::{LANES, Lanes, keep_lanes, packed};
use crate::bots::holdem::multiway::{Model, Reach, contested, each};
use crate::bots::vectors::with_vectors;
use crate::bots::weight_file::{self, BadWeights};
use crate::cards::{Rank, seed_of};
use crate::games::Seat;
use crate::games::holdem::{MOST_SEATS, PublicState, Street};
use crate::poker::{Holding, StartingHand, runs};

/// The starting hands, in whole lanes.
pub const HANDS: usize = StartingHand::COUNT.next_multiple_of(LANES);
/// A number for each starting hand. As a range it is the weight of each of the hand's holdings.
pub type ByHand = [f32; HANDS];

const TRAITS: usize = 19;
/// The places of the traits that are also taken two at a time, one of each hand: aces win much from
/// a hand that makes second-best pairs, and little from one that misses and folds.
const CROSSED: [usize; 10] = [1, 2, 3, 6, 9, 13, 14, 15, 16, 18];
pub const FEATURES: usize = 4 * TRAITS + CROSSED.len() * CROSSED.len() + 7;
/// Each feature's weight is a polynomial in the setting, of so many terms.
pub const TERMS: usize = 5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Realisation {
    /// By hand and other hand, in 65,535ths.
    pub equities: Vec<u16>,
    /// Against two to eight random hands, and by hand: its equity over what [`odds_against`] makes of it.
    pub crowds: Vec<Vec<f32>>,
    /// By term and feature.
    pub weights: Vec<Vec<f32>>,
}

/// Who raised last before the flop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leader {
    Neither,
    InPosition,
    OutOfPosition,
}

/// What two hands meet in, in steps, so that each setting can have a table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setting {
    /// From 0 for all in, by the stack-to-pot ratio.
    depth: usize,
    /// How narrow the ranges are. A weak hand gives up sooner against a narrow one, and so pays less.
    tightness: usize,
}

impl Setting {
    const DEPTHS: usize = 32;
    const TIGHTNESSES: usize = 7;

    /// At the end of the first round.
    pub fn of(public: &PublicState, seats: [Seat; 2]) -> Self {
        /// By how many seats come after the earlier of the two: about thrice the logarithm of that.
        const BY_POSITION: [usize; MOST_SEATS] = [0, 0, 2, 3, 4, 4, 5, 5, 5];
        const A_RERAISE: usize = 2;

        let behind = public.players[seats[0]].stack.min(public.players[seats[1]].stack) as f32;
        let depth = (Self::DEPTHS as f32 * behind / (behind + 4.0 * public.pot as f32)) as usize;
        let earlier = public.seats_to_blind(seats[0]).max(public.seats_to_blind(seats[1]));
        let tightness = match usize::from(public.raises[Street::Preflop as usize].count) {
            0 => 0,
            _ if depth == 0 => 0,
            raises => BY_POSITION[earlier] + A_RERAISE * (raises - 1),
        };
        Self { depth: depth.min(Self::DEPTHS - 1), tightness: tightness.min(Self::TIGHTNESSES - 1) }
    }

    /// With no chips behind, all are 0.
    pub fn terms(self) -> [f32; TERMS] {
        let depth = self.depth as f32 / Self::DEPTHS as f32;
        let tightness = self.tightness as f32 / Self::TIGHTNESSES as f32;
        [1.0, depth, depth * depth, tightness, tightness * depth].map(|it| it * depth)
    }
}

/// What makes a hand play better or worse than its equity.
fn traits(hand: StartingHand) -> [f32; TRAITS] {
    let [high, low] = hand.ranks();
    let [top, bottom] = [high, low].map(|it| it.index() as f32 / 12.0);
    let both = 1 << high.index() | 1 << low.index();
    let pair = f32::from(hand.is_pair());
    let apart = 1.0 - pair;
    let suited = f32::from(hand.is_suited());
    let straights = apart * runs(5).filter(|run| run & both == both).count() as f32 / 4.0;
    let led_by = |rank: Rank| apart * f32::from(high == rank);
    [
        1.0,
        pair,
        pair * top,
        pair * top * top,
        pair * f32::from(high >= Rank::KING),
        pair * f32::from(high == Rank::ACE),
        suited,
        suited * top,
        suited * bottom,
        straights,
        straights * suited,
        straights * bottom,
        f32::from(straights > 0.0),
        apart * top,
        apart * bottom,
        apart * bottom * bottom,
        led_by(Rank::ACE),
        led_by(Rank::KING),
        led_by(Rank::ACE) * bottom * bottom,
    ]
}

/// Of the hand in position against the other, which it beats with `equity`.
pub fn features(hands: [StartingHand; 2], equity: f32, leader: Leader) -> [f32; FEATURES] {
    static ALL: LazyLock<Vec<[f32; TRAITS]>> =
        LazyLock::new(|| StartingHand::all().map(traits).collect());

    let mut features = [0.0; FEATURES];
    let (by_trait, rest) = features.split_at_mut(4 * TRAITS);
    let (crossed, rest) = rest.split_at_mut(CROSSED.len() * CROSSED.len());
    let [own, other] = hands.map(|it| &ALL[it.index()]);
    let scaled = [(own, equity), (own, 1.0 - equity), (other, equity), (other, 1.0 - equity)];
    for (out, (traits, scale)) in by_trait.chunks_mut(TRAITS).zip(scaled) {
        out.copy_from_slice(&traits.map(|it| it * scale));
    }
    for (out, first) in crossed.chunks_mut(CROSSED.len()).zip(CROSSED) {
        out.copy_from_slice(&CROSSED.map(|second| own[first] * other[second]));
    }

    let lead = 2.0 * equity - 1.0;
    let [a, b] = hands.map(StartingHand::ranks);
    let are_pairs = hands.iter().all(|it| it.is_pair());
    let is_dominated = !are_pairs && a.iter().any(|rank| b.contains(rank));
    rest.copy_from_slice(&[
        lead * lead,
        lead * lead * lead,
        lead * f32::from(are_pairs),
        lead * f32::from(is_dominated),
        f32::from(is_dominated),
        f32::from(leader == Leader::InPosition),
        f32::from(leader == Leader::OutOfPosition),
    ]);
    features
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
    pub fn layout_hash() -> u64 {
        let sample = [StartingHand::at(1, 3), StartingHand::at(5, 0)];
        seed_of(&(
            features(sample, 0.25, Leader::InPosition).to_vec(),
            Setting { depth: 1, tightness: 1 }.terms(),
        ))
    }

    pub fn from_file(file: &[u8]) -> Result<Self, BadWeights> {
        postcard::from_bytes(weight_file::open(file, Self::layout_hash())?)
            .map_err(|_| BadWeights::Length)
    }

    pub fn equity(&self, own: StartingHand, other: StartingHand) -> f32 {
        f32::from(self.equities[own.index() * StartingHand::COUNT + other.index()])
            / f32::from(u16::MAX)
    }

    /// By hand in position and other hand: what the first gains by each term of a setting.
    fn gains(&self) -> Vec<[f32; TERMS]> {
        let gain = |hands: [StartingHand; 2]| {
            let features = features(hands, self.equity(hands[0], hands[1]), Leader::Neither);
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
    /// By depth and tightness, and for a hand out of position and in it.
    tables: Vec<[[OnceLock<Table>; 2]; Setting::TIGHTNESSES]>,
}

struct Table {
    /// By other hand and own hand: its share of the pot, times their meetings.
    shares: Vec<Lanes>,
    /// What it adds that the hand led the betting, or the other did.
    leads: [f32; 2],
}

impl Flops {
    pub fn new(realisation: Realisation) -> Self {
        Self {
            gains: realisation.gains(),
            realisation,
            tables: (0..Setting::DEPTHS).map(|_| Default::default()).collect(),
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
        let tables = &self.tables[setting.depth][setting.tightness];
        tables[usize::from(has_position && setting.depth > 0)].get_or_init(|| {
            let terms = setting.terms();
            let in_setting =
                |by_term: [f32; TERMS]| by_term.iter().zip(terms).map(|(a, b)| a * b).sum::<f32>();
            let gain = |[own, other]: [StartingHand; 2]| {
                in_setting(self.gains[own.index() * StartingHand::COUNT + other.index()])
            };
            let share = |own: StartingHand, other: StartingHand| {
                let gain = if has_position { gain([own, other]) } else { -gain([other, own]) };
                MEETINGS[own.index()][other.index()] * (self.realisation.equity(own, other) + gain)
            };
            let against =
                |other| packed(&Vec::from_iter(StartingHand::all().map(|own| share(own, other))));
            let shares = StartingHand::all().flat_map(against).collect();
            let [in_position, out_of_position] = [FEATURES - 2, FEATURES - 1].map(|at| {
                in_setting(std::array::from_fn(|term| self.realisation.weights[term][at]))
            });
            let leads = if has_position {
                [in_position, out_of_position]
            } else {
                [-out_of_position, -in_position]
            };
            Table { shares, leads }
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
            let rows = table.shares.as_chunks::<BLOCK>().0.chunks_exact(HANDS / LANES / BLOCK);
            for (shares, &weight) in rows.zip(&reach.weights).filter(|it| *it.1 > 0.0) {
                keep_lanes();
                for (sum, &share) in block.iter_mut().zip(&shares[part]) {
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
        let table = self.table(Setting::of(public, [seat, rival]), has_position);
        let lead = match public.raises[Street::Preflop as usize].last_by.map(usize::from) {
            Some(leader) if leader == seat => table.leads[0],
            Some(leader) if leader == rival => table.leads[1],
            _ => 0.0,
        };
        let shares = Self::shares(table, reach);
        each(|it| shares[it] + lead)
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

//! What the model of equity realisation knows of two starting hands, and of the pot that they meet in.

use std::sync::LazyLock;

use crate::cards::{Rank, seed_of};
use crate::games::Seat;
use crate::games::holdem::{MOST_SEATS, PublicState, Street};
use crate::poker::{StartingHand, runs};

const TRAITS: usize = 19;
/// The places of the traits that are also taken two at a time, one of each hand: aces win much from
/// a hand that makes second-best pairs, and little from one that misses and folds.
const CROSSED: [usize; 10] = [1, 2, 3, 6, 9, 13, 14, 15, 16, 18];
pub const FEATURES: usize = 4 * TRAITS + CROSSED.len() * CROSSED.len() + 5;
/// Each feature's weight is a polynomial in the setting, of so many terms.
pub const TERMS: usize = 6;

/// Who raised last before the flop. That seat has the best hands in its range, and the other has few.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Leader {
    OutOfPosition,
    #[default]
    Neither,
    InPosition,
}

/// What two hands meet in, in steps, so that each setting can have a table. The default is all in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setting {
    /// From 0 for all in, by the stack-to-pot ratio.
    depth: usize,
    /// How narrow the ranges are. A weak hand gives up sooner against a narrow one, and so pays less.
    tightness: usize,
    leader: Leader,
}

impl Setting {
    const DEPTHS: usize = 24;
    const TIGHTNESSES: usize = 7;
    const LEADERS: usize = 3;
    pub const COUNT: usize = Self::DEPTHS * Self::TIGHTNESSES * Self::LEADERS;

    /// At the end of the first round.
    pub fn of(public: &PublicState, seats: [Seat; 2]) -> Self {
        /// By how many seats come after the earlier of the two: about thrice the logarithm of that.
        const BY_POSITION: [usize; MOST_SEATS] = [0, 0, 2, 3, 4, 4, 5, 5, 5];
        const A_RERAISE: usize = 2;

        let behind = public.players[seats[0]].stack.min(public.players[seats[1]].stack) as f32;
        let depth = (Self::DEPTHS as f32 * behind / (behind + 4.0 * public.pot as f32)) as usize;
        if depth == 0 {
            return Self::default();
        }
        let raises = public.raises[Street::Preflop as usize];
        let earlier = public.seats_to_blind(seats[0]).max(public.seats_to_blind(seats[1]));
        let tightness = match usize::from(raises.count) {
            0 => 0,
            count => BY_POSITION[earlier] + A_RERAISE * (count - 1),
        };
        let last = seats.into_iter().min_by_key(|&it| public.seats_to_button(it));
        let leader = match public.last_raiser(Street::Preflop).filter(|it| seats.contains(it)) {
            None => Leader::Neither,
            raiser if raiser == last => Leader::InPosition,
            _ => Leader::OutOfPosition,
        };
        Self {
            depth: depth.min(Self::DEPTHS - 1),
            tightness: tightness.min(Self::TIGHTNESSES - 1),
            leader,
        }
    }

    pub fn index(self) -> usize {
        (self.depth * Self::TIGHTNESSES + self.tightness) * Self::LEADERS + self.leader as usize
    }

    /// With no chips behind, all are 0.
    pub fn terms(self) -> [f32; TERMS] {
        let depth = self.depth as f32 / Self::DEPTHS as f32;
        let tightness = self.tightness as f32 / Self::TIGHTNESSES as f32;
        let lead = 0.5 * (self.leader as usize as f32 - 1.0);
        [1.0, depth, depth * depth, tightness, tightness * depth, lead].map(|it| it * depth)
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
pub fn features(hands: [StartingHand; 2], equity: f32) -> [f32; FEATURES] {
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
    ]);
    features
}

/// It changes with the meaning of the weights.
pub fn layout_hash() -> u64 {
    let sample = [StartingHand::at(1, 3), StartingHand::at(5, 0)];
    let setting = Setting { depth: 1, tightness: 1, leader: Leader::InPosition };
    seed_of(&(features(sample, 0.25).to_vec(), setting.terms()))
}

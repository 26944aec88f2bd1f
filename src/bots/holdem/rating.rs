//! What a holding is worth on a board, in the few terms that the heuristics play by.

use std::cmp::Reverse;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::cards::{CardSet, Rank, Suit};
use crate::poker::{Kind, Range, StartingHand, Strength, runs};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Draw {
    #[default]
    None,
    /// An inside straight draw, or one low card to a flush.
    Weak,
    Strong,
    /// To a flush and to a straight.
    Double,
}

impl Draw {
    fn of(hand: CardSet, board: CardSet) -> Self {
        let flush = flush_outs(hand, board);
        let suited =
            hand & flush.first().map_or(CardSet::EMPTY, |out| CardSet::of_suit(out.suit()));
        let is_low = suited.len() == 1 && suited.iter().all(|card| card.rank() < Rank::JACK);
        let flush_worth = if is_low { 4 } else { flush.len() };
        match flush_worth + straight_outs(hand, board).len() {
            0 => Self::None,
            1..8 => Self::Weak,
            8..12 => Self::Strong,
            _ => Self::Double,
        }
    }
}

pub fn flush_outs(hand: CardSet, board: CardSet) -> CardSet {
    let seen = hand | board;
    let is_drawn_to = |&suit: &CardSet| (seen & suit).len() == 4 && hand.overlaps(suit);
    Suit::ALL.map(CardSet::of_suit).into_iter().find(is_drawn_to).unwrap_or_default() - seen
}

fn straight_outs(hand: CardSet, board: CardSet) -> CardSet {
    let held = (hand | board).ranks();
    let shared = board.ranks();
    let mut outs = 0;
    for run in runs(5) {
        match run & !held {
            0 => return CardSet::EMPTY,
            missing if missing.is_power_of_two() && run & !shared != missing => outs |= missing,
            _ => {}
        }
    }
    CardSet::of_ranks(outs)
}

/// The cards that would give the hand a straight or a flush, where it has less and a card is to come.
pub fn outs(hand: CardSet, board: CardSet) -> CardSet {
    match (3..5).contains(&board.len()) && Strength::of(hand | board).kind() < Kind::Straight {
        true => flush_outs(hand, board) | straight_outs(hand, board),
        false => CardSet::EMPTY,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    /// The share of all holdings that it beats now; equal ones count half.
    pub beats: f32,
    pub draw: Draw,
}

impl Rating {
    /// A starting hand as it looks to a player who plays so many times as many hands as is sound.
    pub fn flattered(self, looseness: f32) -> Self {
        let beats = 1.0 - (1.0 - self.beats) / looseness;
        let gap = |it: &&Self| (it.beats - beats).abs();
        let nearest = STARTING.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        nearest.copied().filter(|_| looseness != 1.0).unwrap_or(self)
    }
}

/// High cards count most; a pair, a suit and ranks close together add to them.
/// A point count in the manner of the Chen formula, of which only the order is used.
fn starting_points(hand: CardSet) -> u32 {
    let ranks = hand.ranks();
    let low = ranks.trailing_zeros();
    let high = ranks.ilog2();
    let ace = if high as usize == Rank::ACE.index() { 20 } else { 0 };
    let suited = if hand.lanes().contains(&ranks) { 33 } else { 0 };
    match high - low {
        0 => 290 + 23 * high,
        gap => 20 * high + 10 * low + ace + suited + [16, 9, 4, 0][gap.min(4) as usize - 1],
    }
}

static STARTING: LazyLock<[Rating; StartingHand::COUNT]> = LazyLock::new(|| {
    let mut hands = Range::any().holdings().to_vec();
    hands.sort_by_key(|&hand| (starting_points(hand), Reverse(StartingHand::of(hand).index())));
    let mut ratings = [Rating::default(); StartingHand::COUNT];
    let mut below = 0;
    for same in hands.chunk_by(|&a, &b| StartingHand::of(a) == StartingHand::of(b)) {
        let beats = (2 * below + same.len()) as f32 / (2 * hands.len()) as f32;
        ratings[StartingHand::of(same[0]).index()] = Rating { beats, draw: Draw::None };
        below += same.len();
    }
    ratings
});

/// At most two groups of cards for each rank, taken two at a time.
const RUNGS: usize = 26 * 27 / 2;

/// The strength of every holding on one board.
pub struct BoardRanking {
    pub board: CardSet,
    /// With the number of holdings that have it.
    rungs: ArrayVec<(Strength, u32), RUNGS>,
}

impl BoardRanking {
    pub fn of(board: CardSet) -> Self {
        let suited =
            Suit::ALL.map(CardSet::of_suit).into_iter().find(|&suit| (board & suit).len() >= 3);
        // Cards of one rank differ only in whether they are of the suit that can make a flush.
        let suited = suited.unwrap_or_default();
        let ranks =
            Rank::all().filter(|_| !board.is_empty()).map(|rank| CardSet::of_rank(rank) - board);
        let groups: ArrayVec<CardSet, 26> = ranks
            .flat_map(|cards| [cards & suited, cards - suited])
            .filter(|it| !it.is_empty())
            .collect();
        let mut rungs = ArrayVec::new();
        for (index, &first) in groups.iter().enumerate() {
            for &second in &groups[index..] {
                let count = match first == second {
                    true => first.len() * (first.len() - 1) / 2,
                    false => first.len() * second.len(),
                };
                let hand = CardSet::from(first.first()) | second.last().into();
                rungs.push((Strength::of(hand | board), count as u32));
            }
        }
        Self { board, rungs }
    }

    pub fn rate(&self, hand: CardSet) -> Rating {
        if self.board.is_empty() {
            return STARTING[StartingHand::of(hand).index()];
        }
        let own = Strength::of(hand | self.board);
        let unseen = 52 - self.board.len();
        let halves = |&(other, count): &(Strength, u32)| {
            count * (u32::from(other < own) + u32::from(other <= own))
        };
        let beats =
            self.rungs.iter().map(halves).sum::<u32>() as f32 / (unseen * (unseen - 1)) as f32;
        let may_improve = self.board.len() < 5 && own.kind() < Kind::Flush;
        Rating { beats, draw: if may_improve { Draw::of(hand, self.board) } else { Draw::None } }
    }
}

//! How hard a hand is to get rid of, and the plays that are worth a thought.

use std::cell::RefCell;

use crate::games::doudizhu::combo::bodies;
use crate::games::doudizhu::{Combo, Hand, Kind, Rank, Ranks, Rules};

/// The cheapest way found to part a hand into plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decomposition {
    /// About how many leads its plays need, in hundredths. A high card wins a lead, so it costs less
    /// than nothing.
    pub cost: i16,
    pub plays: u8,
}

const SINGLE: [i16; 15] = [130, 126, 121, 115, 108, 100, 92, 83, 73, 61, 46, 25, -30, -65, -100];
const PAIR: [i16; 13] = [120, 114, 107, 99, 91, 82, 72, 61, 48, 32, 12, -15, -75];
const TRIO: [i16; 13] = [85, 79, 73, 66, 59, 52, 44, 35, 25, 13, -2, -25, -100];
const BOMB: i16 = -120;
const ROCKET: i16 = -190;

/// Each kind of chain: the cards of a rank, the least length, and the cost of the shortest and lowest.
const CHAINS: [(usize, usize, i16); 3] = [(1, 5, 70), (2, 3, 55), (3, 2, 35)];

impl Decomposition {
    pub fn of(hand: Hand) -> Self {
        Self::with_rest(hand).0
    }

    /// With the cards that it puts in no chain.
    pub fn with_rest(hand: Hand) -> (Self, Hand) {
        const SLOTS: usize = 1 << 15;
        thread_local! {
            /// Rollouts meet the same hands again and again. The empty hand's plan fills it at first.
            static KNOWN: RefCell<Vec<(Hand, (Decomposition, Hand))>> = RefCell::new(vec![Default::default(); SLOTS]);
        }
        let slot =
            (hand.bits().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SLOTS.ilog2())) as usize;
        KNOWN.with_borrow_mut(|known| {
            if known[slot].0 != hand {
                known[slot] = (hand, Self::with_chains(hand, 0, Rank::THREE, 0));
            }
            known[slot].1
        })
    }

    /// Tries chains from this kind and rank on, so that no set of them is tried in two orders.
    /// `wings` are the kickers that planes already taken can carry.
    fn with_chains(hand: Hand, first_kind: usize, from: Rank, wings: usize) -> (Self, Hand) {
        let mut best = (Self::by_ranks(hand, wings), hand);
        for (kind, &(width, least, cost)) in CHAINS.iter().enumerate().skip(first_kind) {
            let held = hand.at_least(width).and(Ranks::CHAINABLE);
            for start in held.run_starts(least).filter(|&start| kind > first_kind || start >= from)
            {
                for length in (least..=12 - start.index())
                    .take_while(|&length| held.contains(start.plus(length - 1)))
                {
                    let rest = hand - Ranks::run(start, length).times(width);
                    let wings = wings + length * (width / 3);
                    let (plan, rest) = Self::with_chains(rest, kind, start, wings);
                    let chain = cost - 5 * start.index() as i16 - 8 * (length - least) as i16;
                    let plan = Self { cost: plan.cost + chain, plays: plan.plays + 1 };
                    best = std::cmp::min_by_key(best, (plan, rest), |it| it.0);
                }
            }
        }
        best
    }

    fn by_ranks(mut hand: Hand, wings: usize) -> Self {
        let mut plan = Self::default();
        let mut add = |cost| plan = Self { cost: plan.cost + cost, plays: plan.plays + 1 };
        if hand.contains(Hand::ROCKET) {
            hand = hand - Hand::ROCKET;
            add(ROCKET);
        }
        hand.exactly(4).for_each(|rank| add(BOMB - 2 * rank.index() as i16));
        hand.exactly(3).for_each(|rank| add(TRIO[rank.index()]));
        let mut singles = hand.exactly(1);
        let mut pairs = hand.exactly(2);
        // Each trio carries off the dearest single or pair.
        for _ in 0..wings + hand.exactly(3).len() {
            let single = singles.lowest().map_or(0, |rank| SINGLE[rank.index()]);
            match pairs.lowest().map_or(0, |rank| PAIR[rank.index()]) {
                pair if pair > single.max(0) => pairs.next(),
                _ if single > 0 => singles.next(),
                _ => break,
            };
        }
        singles.for_each(|rank| add(SINGLE[rank.index()]));
        pairs.for_each(|rank| add(PAIR[rank.index()]));
        plan
    }
}

/// Visits each play that would beat the table, with the kickers that the hand misses least, and with
/// the plan of what it leaves.
pub fn sensible_plays(
    hand: Hand,
    to_beat: Option<Combo>,
    rules: &Rules,
    mut visit: impl FnMut(Combo, Decomposition),
) {
    bodies(hand, to_beat, rules, |body| {
        let (count, width) = body.kind.kickers(body.length());
        let rest = hand - body.cards;
        let add_kicker = |kickers: Hand, _| {
            let more = (rest - kickers).at_least(width).map(|rank| kickers + Hand::of(rank, width));
            more.filter(|&more| body.may_carry(more, rules))
                .min_by_key(|&more| Decomposition::of(rest - more))
        };
        if let Some(kickers) = (0..count).try_fold(Hand::EMPTY, add_kicker) {
            visit(body.carrying(kickers), Decomposition::of(rest - kickers));
        }
    });
}

/// Whether the play takes cards from a bomb or the rocket without being it.
pub fn breaks_bomb(hand: Hand, play: Combo) -> bool {
    let rocket = if hand.contains(Hand::ROCKET) { Hand::ROCKET } else { Hand::EMPTY };
    let bombs = hand.among(hand.exactly(4)) + rocket;
    !play.kind.is_explosive() && !play.cards.among(bombs.at_least(1)).is_empty()
}

/// The plays to offer a player, cheapest first: those that spare the hand's chains and sets, then
/// those that do not, then its bombs, and last what would break a bomb.
pub fn suggestions(hand: Hand, to_beat: Option<Combo>, rules: &Rules) -> Vec<Combo> {
    let before = Decomposition::of(hand);
    let mut all = Vec::new();
    sensible_plays(hand, to_beat, rules, |play, after| {
        let spoils = after.plays >= before.plays
            || play.kind < Kind::Straight
                && hand.count(play.rank) > play.kind.width()
                && after.cost > before.cost;
        let cost = (play.cards != hand, breaks_bomb(hand, play), play.kind.is_explosive(), spoils);
        all.push((cost, play.rank, std::cmp::Reverse(play.size()), play));
    });
    all.sort_by_key(|&(cost, rank, size, _)| (cost, rank, size));
    all.into_iter().map(|(.., play)| play).collect()
}

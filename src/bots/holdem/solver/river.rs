//! Every holding on a full board, exactly: two that share a card never meet.

use std::ops::Range;

use super::cfr::Hands;
use crate::cards::CardSet;
use crate::poker::Strength;

/// Its hands are the holdings, from the weakest up.
pub struct River {
    /// Each hand's two cards, by their bits.
    cards: Vec<[u8; 2]>,
    equals: Vec<Range<usize>>,
}

/// The weight of some hands: in all, and of those with each card.
struct Heap {
    all: f32,
    by_card: [f32; 64],
}

impl Heap {
    fn add(&mut self, cards: &[[u8; 2]], weights: &[f32]) {
        for (cards, weight) in cards.iter().zip(weights) {
            self.all += weight;
            cards.iter().for_each(|&card| self.by_card[usize::from(card % 64)] += weight);
        }
    }

    /// Of those without these cards. The hand itself, if it is in the heap, is taken off twice.
    fn apart_from(&self, [a, b]: [u8; 2]) -> f32 {
        self.all - self.by_card[usize::from(a % 64)] - self.by_card[usize::from(b % 64)]
    }
}

impl River {
    /// With the hand that each holding is.
    pub fn new(board: CardSet, holdings: &[CardSet]) -> (Self, Vec<usize>) {
        let mut order =
            Vec::from_iter(holdings.iter().map(|&it| Strength::of(it | board)).zip(0..));
        order.sort_unstable();
        let mut hand_of = vec![0; holdings.len()];
        order.iter().enumerate().for_each(|(hand, &(_, holding))| hand_of[holding] = hand);
        let bits =
            |cards: CardSet| [cards.bits().trailing_zeros() as u8, cards.bits().ilog2() as u8];
        let equals = order.chunk_by(|a, b| a.0 == b.0).map(|same| {
            let first = hand_of[same[0].1];
            first..first + same.len()
        });
        let cards = order.iter().map(|&(_, holding)| bits(holdings[holding])).collect();
        (Self { cards, equals: equals.collect() }, hand_of)
    }
}

impl Hands for River {
    fn settle(&self, sure: f32, stake: f32, other: &[f32], worth: &mut [f32]) {
        let mut heap = Heap { all: 0.0, by_card: [0.0; 64] };
        if stake == 0.0 {
            heap.add(&self.cards, other);
        } else {
            // Wins less losses is the weight below, plus that up to the hand, less that of all.
            for equals in &self.equals {
                let cards = &self.cards[equals.clone()];
                let worth = &mut worth[equals.clone()];
                worth.iter_mut().zip(cards).for_each(|(sum, &it)| *sum = heap.apart_from(it));
                heap.add(cards, &other[equals.clone()]);
                worth.iter_mut().zip(cards).for_each(|(sum, &it)| *sum += heap.apart_from(it));
            }
        }
        for ((worth, &cards), own) in worth.iter_mut().zip(&self.cards).zip(other) {
            *worth = stake * (*worth + own) + (sure - stake) * (heap.apart_from(cards) + own);
        }
    }
}

//! [`Strength::of`] seven cards, by look-up. Each card has a key, and a hand is the sum of its keys.

use std::ops::Add;
use std::sync::LazyLock;

use super::Strength;
use crate::cards::{Card, CardSet, Rank, Suit, derive_seed};

/// A key's low bits are random for each rank, so their sum is a hash of the ranks. Its lowest bits
/// pick a slot, and the next a bucket, whose shift moves its hands to slots of their own.
const SLOTS: usize = 1 << 16;
const BUCKETS: usize = 1 << 14;
/// The first with which no two hands share both slot and bucket.
const SEED: u64 = 0;

/// Its top bits count each suit in four bits. Counting from 3, the fifth card sets the highest.
const SUITS_AT: u32 = 48;
const NO_CARDS: u64 = 0x3333 << SUITS_AT;
const FLUSH: u64 = 0x8888 << SUITS_AT;

/// Some cards on their way to being seven.
#[derive(Clone, Copy, Debug, Default)]
pub struct Partial {
    key: u64,
    pub cards: CardSet,
}

/// The two must share no card.
impl Add for Partial {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { key: self.key + other.key, cards: self.cards | other.cards }
    }
}

pub struct Sevens {
    keys: [u64; 64],
    shifts: Box<[u16; BUCKETS]>,
    plain: Box<[Strength; SLOTS]>,
    /// By the ranks of the suit.
    flushes: Box<[Strength; 1 << 13]>,
}

fn key_of(card: Card) -> u64 {
    derive_seed(SEED, card.rank().index() as u64) >> 32 | 1 << (SUITS_AT + 4 * card.suit() as u32)
}

fn place(key: u64) -> (usize, u16) {
    ((key >> 16) as usize % BUCKETS, key as u16)
}

fn filled<T: Clone + std::fmt::Debug, const N: usize>(
    items: impl Iterator<Item = T>,
) -> Box<[T; N]> {
    Vec::from_iter(items.take(N)).try_into().expect("as many as there are places")
}

impl Sevens {
    /// The tables are made when they are first needed, in a few milliseconds.
    pub fn get() -> &'static Self {
        static TABLES: LazyLock<Sevens> = LazyLock::new(Sevens::build);
        &TABLES
    }

    fn build() -> Self {
        let mut buckets = vec![Vec::new(); BUCKETS];
        each_unsuited(7, CardSet::EMPTY, 0, &mut |hand| {
            if hand.len() == 7 {
                let (bucket, slot) = place(hand.iter().map(key_of).sum());
                buckets[bucket].push((slot, Strength::of(hand)));
            }
        });
        let nothing = Strength::of(CardSet::EMPTY);
        let mut keys = [0; 64];
        CardSet::DECK.iter().for_each(|card| keys[card.bit()] = key_of(card));
        let mut tables = Self {
            keys,
            shifts: filled(std::iter::repeat(0)),
            plain: filled(std::iter::repeat(nothing)),
            flushes: filled(
                (0..).map(|ranks| Strength::of(CardSet::of_ranks(ranks).in_suit(Suit::Clubs))),
            ),
        };
        // The fullest buckets go first, while there is most room.
        let mut order = Vec::from_iter(0..BUCKETS);
        order.sort_by_key(|&bucket| std::cmp::Reverse(buckets[bucket].len()));
        for bucket in order {
            let is_free = |&shift: &u16| {
                buckets[bucket]
                    .iter()
                    .all(|(slot, _)| tables.plain[usize::from(slot ^ shift)] == nothing)
            };
            let shift = (0..=u16::MAX).find(is_free).expect("a quarter of the slots stay free");
            buckets[bucket]
                .iter()
                .for_each(|&(slot, strength)| tables.plain[usize::from(slot ^ shift)] = strength);
            tables.shifts[bucket] = shift;
        }
        tables
    }

    #[inline]
    pub fn partial(&self, cards: CardSet) -> Partial {
        Partial { key: cards.iter().map(|card| self.keys[card.bit()]).sum(), cards }
    }

    /// It must hold exactly seven cards.
    #[inline]
    pub fn strength(&self, hand: Partial) -> Strength {
        self.look_up(hand.key, || hand.cards)
    }

    /// Of seven different cards.
    #[inline]
    pub fn strength_of(&self, cards: &[Card; 7]) -> Strength {
        self.look_up(cards.iter().map(|card| self.keys[card.bit()]).sum(), || cards[..].into())
    }

    #[inline(always)]
    fn look_up(&self, key: u64, cards: impl FnOnce() -> CardSet) -> Strength {
        match (key + NO_CARDS) & FLUSH {
            0 => {
                let (bucket, slot) = place(key);
                self.plain[usize::from(slot ^ self.shifts[bucket])]
            }
            flush => {
                let suit = (flush.trailing_zeros() - SUITS_AT) / 4;
                self.flushes[(cards().bits() >> (16 * suit)) as usize % self.flushes.len()]
            }
        }
    }
}

/// Visits one hand for each choice of ranks, of up to `most` cards. Suits go round, so none is a flush.
pub fn each_unsuited(most: usize, hand: CardSet, lowest: usize, visit: &mut impl FnMut(CardSet)) {
    visit(hand);
    for rank in Rank::all().skip(lowest).filter(|_| hand.len() < most) {
        let card = Card::new(rank, Suit::ALL[hand.len() % 4]);
        if !hand.contains(card) {
            each_unsuited(most, hand.with(card), rank.index(), visit);
        }
    }
}

//! Two ranges holding by holding, with card removal: two holdings that share a card never meet.

use super::round::Future;
use crate::bots::holdem::lanes::{Lanes, Sheet};
use crate::bots::holdem::postflop::runouts::BLOCKED;
use crate::bots::vectors::with_vectors;
use crate::poker::{Holding, place_in_deck};

#[derive(Clone, Copy)]
struct Hand {
    /// In its player's vectors.
    row: u16,
    cards: [u8; 2],
    /// The row of the same holding in the other player's.
    twin: Option<u16>,
}

#[derive(Clone)]
pub struct Hands([Vec<Hand>; 2]);

/// The reach of some hands: in all, and of those with each card.
struct Tally {
    all: Lanes,
    by_card: [Lanes; 64],
}

impl Tally {
    const EMPTY: Self = Self { all: Lanes::ZERO, by_card: [Lanes::ZERO; 64] };

    #[inline(always)]
    fn add(&mut self, hand: &Hand, reach: Lanes) {
        self.all += reach;
        for card in hand.cards {
            let sum = &mut self.by_card[usize::from(card % 64)];
            *sum += reach;
        }
    }

    /// The hand's twin, if it was added, is taken off twice.
    #[inline(always)]
    fn apart_from(&self, hand: &Hand) -> Lanes {
        let [first, second] = hand.cards;
        let blocked =
            self.by_card[usize::from(first % 64)] + self.by_card[usize::from(second % 64)];
        self.all - blocked
    }
}

impl Hands {
    pub fn new(holdings: [&[Holding]; 2]) -> Self {
        Self([0, 1].map(|player| {
            let mut twins = vec![None; Holding::COUNT];
            holdings[1 - player]
                .iter()
                .zip(0..)
                .for_each(|(it, row)| twins[it.index()] = Some(row));
            let hand = |(holding, row): (&Holding, u16)| {
                let cards = [holding.cards().first(), holding.cards().last()];
                let cards = cards.map(|it| it.map_or(0, place_in_deck) as u8);
                Hand { row, cards, twin: twins[holding.index()] }
            };
            holdings[player].iter().zip(0..).map(hand).collect()
        }))
    }

    pub fn counts(&self) -> [usize; 2] {
        self.0.each_ref().map(Vec::len)
    }

    /// See [`Future::mass`].
    pub fn mass(&self, player: usize, reach: &Sheet, out: &mut Sheet) {
        let width = reach.width();
        out.reshape(self.0[player].len(), width);
        with_vectors(
            #[inline(always)]
            || {
                for part in 0..width {
                    let reach_of = |row: u16| reach.cells()[usize::from(row) * width + part];
                    let mut tally = Tally::EMPTY;
                    for hand in &self.0[1 - player] {
                        tally.add(hand, reach_of(hand.row));
                    }
                    for (hand, out) in
                        self.0[player].iter().zip(out.cells_mut().chunks_exact_mut(width))
                    {
                        let twin = hand.twin.map_or(Lanes::ZERO, reach_of);
                        out[part] = tally.apart_from(hand) + twin;
                    }
                }
            },
        );
    }
}

/// The hands that one whole board allows, from the weakest up, in rows of their own.
pub struct Showdown {
    hands: Hands,
    /// By player and row: how many of the other's hands are weaker, and how many no stronger.
    places: [Vec<[u16; 2]>; 2],
    /// By player and row: the row of the same holding before this board.
    pub origins: [Vec<u16>; 2],
}

impl Showdown {
    /// The ranks are by player and holding.
    pub fn new(holdings: [&[Holding]; 2], ranks: [&[u8]; 2]) -> Self {
        let origins = ranks.map(|ranks| {
            let rank = |row: &u16| ranks[usize::from(*row)];
            let mut rows = Vec::from_iter((0..ranks.len() as u16).filter(|it| rank(it) != BLOCKED));
            rows.sort_by_key(rank);
            rows
        });
        let in_order = |player: usize| origins[player].iter().map(|&row| usize::from(row));
        let kept = [0, 1].map(|it| Vec::from_iter(in_order(it).map(|row| holdings[it][row])));
        let ranks = [0, 1].map(|it| Vec::from_iter(in_order(it).map(|row| ranks[it][row])));
        let places = [0, 1].map(|player| {
            let others: &[u8] = &ranks[1 - player];
            let place = |&rank: &u8| {
                [others.partition_point(|&it| it < rank), others.partition_point(|&it| it <= rank)]
            };
            ranks[player].iter().map(|rank| place(rank).map(|it| it as u16)).collect()
        });
        Self { hands: Hands::new([&kept[0], &kept[1]]), places, origins }
    }

    pub fn counts(&self) -> [usize; 2] {
        self.hands.counts()
    }
}

impl Future for &Showdown {
    fn mass(&mut self, player: usize, reach: &Sheet, out: &mut Sheet) {
        self.hands.mass(player, reach, out);
    }

    /// One sweep up the ranks finds what each hand beats, and one down them what beats it.
    fn edge(&mut self, player: usize, reach: &Sheet, out: &mut Sheet) {
        let [own, others] = [player, 1 - player].map(|it| &self.hands.0[it]);
        let places = &self.places[player];
        let width = reach.width();
        out.reshape(own.len(), width);
        with_vectors(
            #[inline(always)]
            || {
                let (reach, out) = (reach.cells(), out.cells_mut());
                for part in 0..width {
                    let mut weaker = Tally::EMPTY;
                    let mut added = 0;
                    for (row, (hand, place)) in own.iter().zip(places).enumerate() {
                        while added < usize::from(place[0]) {
                            weaker.add(&others[added], reach[added * width + part]);
                            added += 1;
                        }
                        out[row * width + part] = weaker.apart_from(hand);
                    }

                    let mut stronger = Tally::EMPTY;
                    let mut left = others.len();
                    for (row, (hand, place)) in own.iter().zip(places).enumerate().rev() {
                        while left > usize::from(place[1]) {
                            left -= 1;
                            stronger.add(&others[left], reach[left * width + part]);
                        }
                        let out = &mut out[row * width + part];
                        *out = *out - stronger.apart_from(hand);
                    }
                }
            },
        );
    }
}

//! Suits, which only the screen cares for. They are drawn by a lot keyed on the whole deal, so that a
//! replay looks the same and a suit betrays nothing.

use std::hash::{Hash, Hasher};

use super::{Hand, Rank, SEATS};
use crate::cards::{Card, CardSet, derive_seed, dice, shuffled};

/// The suited cards of a hand. They add nothing to a view's hash, so they cannot change advice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Suits(pub CardSet);

impl Hash for Suits {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Suits {
    /// For each hand, and then the kitty.
    pub fn deal(hands: [Hand; SEATS], kitty: Hand) -> [Self; SEATS + 1] {
        let seed = hands.iter().fold(0, |seed, hand| derive_seed(seed, hand.bits()));
        let mut pack = shuffled(CardSet::DECK, &mut dice(seed));
        [hands[0], hands[1], hands[2], kitty].map(|hand| {
            let draw = |rank| {
                Some(pack.remove(pack.iter().position(|card| Rank::from(card.rank()) == rank)?))
            };
            Self(hand.cards().filter_map(draw).collect())
        })
    }

    /// The cards of a rank in the order in which they are played. The kitty's go first: were one
    /// kept back, another suit would show that the landlord still holds it.
    pub fn of_rank(self, rank: Rank, kitty: Self) -> impl Iterator<Item = Card> {
        let held = self.0 & rank.in_pack().map_or(CardSet::EMPTY, CardSet::of_rank);
        (held & kitty.0).iter().chain(held - kitty.0)
    }

    /// Takes out the suits of some of its cards.
    pub fn take(&mut self, cards: Hand, kitty: Self) -> Self {
        let each =
            cards.at_least(1).flat_map(|rank| self.of_rank(rank, kitty).take(cards.count(rank)));
        let taken: CardSet = each.collect();
        self.0 -= taken;
        Self(taken)
    }
}

//! The cards behind a strength, to show them.

use std::cmp::Reverse;

use super::Strength;
use crate::cards::{Card, CardSet, Rank};

/// The five of these cards that make their strength.
pub fn best_five(cards: CardSet) -> CardSet {
    let strength = Strength::of(cards);
    let drop_if_spare = |kept: CardSet, card| match kept.without(card) {
        fewer if fewer.len() >= 5 && Strength::of(fewer) == strength => fewer,
        _ => kept,
    };
    cards.iter().fold(cards, drop_if_spare)
}

/// A hand as players lay it: larger groups first, then from the top down, with a low ace last.
pub fn laid_out(hand: CardSet) -> Vec<Card> {
    let strength = Strength::of(hand);
    let is_wheel = strength.is_run() && strength.ranks().next() != Some(Rank::ACE);
    let mut cards = Vec::from_iter(hand);
    cards.sort_by_key(|&card| {
        let is_high = !(is_wheel && card.rank() == Rank::ACE);
        Reverse(((hand & CardSet::of_rank(card.rank())).len(), is_high, card.rank(), card.suit()))
    });
    cards
}

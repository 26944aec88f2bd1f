//! Which hands the trainer deals.

use crate::cards::{CardSet, Rng, shuffled};
use crate::coach::Family;
use crate::games::thirteen::HAND;
use crate::store::Practice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drill {
    #[default]
    Random,
    /// Picked anew for each hand.
    Weakest,
    Family(Family),
}

impl Drill {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Random, Self::Weakest]
            .into_iter()
            .chain(Family::ALL.iter().copied().map(Self::Family))
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Weakest => "weakest",
            Self::Family(family) => family.key(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|drill| drill.key() == key)
    }

    /// Until a weakest family is known, hands are random, which finds it.
    pub(super) fn family(self, practice: &Practice) -> Option<Family> {
        match self {
            Self::Random => None,
            Self::Weakest => practice.weakest(),
            Self::Family(family) => Some(family),
        }
    }
}

pub fn belongs(hand: CardSet, family: Option<Family>) -> bool {
    family.is_none_or(|family| Family::of(hand).contains(&family))
}

/// Deals until a hand belongs.
pub fn deal(family: Option<Family>, rng: &mut Rng) -> CardSet {
    loop {
        let hand = shuffled(CardSet::DECK, rng)[..HAND].into();
        if belongs(hand, family) {
            return hand;
        }
    }
}

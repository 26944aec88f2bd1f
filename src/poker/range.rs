//! The two-card holdings that a player may have, each with a weight.

use super::Holding;
use crate::cards::CardSet;

/// Each holding once, and none without weight; never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range(Vec<(CardSet, u32)>);

impl Range {
    /// The weight of a holding that is always in the range.
    pub const WHOLE: u32 = 1_000_000;

    /// Any two cards.
    pub fn any() -> Self {
        Self(Holding::all().map(|it| (it.cards(), Self::WHOLE)).collect())
    }

    pub fn only(holding: CardSet) -> Self {
        Self(vec![(holding, Self::WHOLE)])
    }

    /// A holding that comes twice takes its later weight. `None` if nothing has any.
    pub fn of(mut weighted: Vec<(CardSet, u32)>) -> Option<Self> {
        weighted.reverse();
        weighted.sort_by_key(|it| it.0.bits());
        weighted.dedup_by_key(|it| it.0);
        weighted.retain(|it| it.1 > 0);
        (!weighted.is_empty()).then_some(Self(weighted))
    }

    pub fn weighted(&self) -> &[(CardSet, u32)] {
        &self.0
    }

    pub fn holdings(&self) -> Vec<CardSet> {
        self.0.iter().map(|it| it.0).collect()
    }
}

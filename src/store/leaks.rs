//! The concepts that a player's slips come down to, summed over their recent deals.

use std::collections::BTreeMap;

use super::statistics::Past;
use crate::coach::{ConceptId, Mark};
use crate::interval::Z_90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Rising,
    Steady,
    Falling,
}

impl Trend {
    /// Steady unless a change is beyond its margin.
    pub fn of(change: f64, margin: f64) -> Self {
        match () {
            () if change > margin => Self::Rising,
            () if change < -margin => Self::Falling,
            () => Self::Steady,
        }
    }

    pub fn key(self) -> &'static str {
        ["rising", "steady", "falling"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Leak {
    pub concept: ConceptId,
    /// A deal's.
    pub loss: f64,
    pub count: usize,
    /// Of how often it happens, from the earlier half of the deals to the later.
    pub trend: Trend,
    /// The costliest few, in that order.
    pub examples: Vec<(Past, Mark)>,
}

impl Leak {
    const EXAMPLES: usize = 4;

    /// The costliest first, from deals that are the oldest first.
    pub fn all(deals: &[&Past]) -> Vec<Self> {
        let mut slips: BTreeMap<ConceptId, Vec<(usize, Mark)>> = BTreeMap::new();
        for (age, deal) in deals.iter().rev().enumerate() {
            for &mark in deal.marks.iter().flatten() {
                mark.concept
                    .into_iter()
                    .for_each(|it| slips.entry(it).or_default().push((age, mark)));
            }
        }
        let half = deals.len() / 2;
        let leak = |(concept, mut slips): (_, Vec<(usize, Mark)>)| {
            let [later, earlier] = [0..half, half..2 * half]
                .map(|ages| slips.iter().filter(|it| ages.contains(&it.0)).count() as f64);
            slips.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
            let example =
                |&(age, mark): &(usize, Mark)| (deals[deals.len() - 1 - age].clone(), mark);
            Self {
                concept,
                loss: slips.iter().map(|it| f64::from(it.1.loss)).sum::<f64>() / deals.len() as f64,
                count: slips.len(),
                // A count's variance is the count. It is a hint, so 90% will do.
                trend: Trend::of(later - earlier, Z_90 * (later + earlier).sqrt()),
                examples: slips.iter().take(Self::EXAMPLES).map(example).collect(),
            }
        };
        let mut leaks = Vec::from_iter(slips.into_iter().map(leak));
        leaks.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        leaks
    }
}

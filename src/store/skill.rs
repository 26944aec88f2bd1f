//! What luck cannot blur: the points that a player's decisions give up.

use std::collections::BTreeMap;

use super::statistics::{GameStatistics, Past};
use crate::coach::{Grade, Topic};
use crate::interval::Samples;

/// Over the graded deals among the latest. Assisted ones show no skill, and are left out.
#[derive(Default)]
pub struct Skill {
    /// The loss of each decision.
    pub all: Samples,
    pub topics: BTreeMap<Topic, Samples>,
    pub grades: BTreeMap<Grade, usize>,
    pub ungraded: usize,
    /// The decisions and their whole loss, a deal each, oldest first.
    deals: Vec<(usize, f64)>,
}

impl GameStatistics {
    pub fn skill(&self) -> Skill {
        Skill::of(&self.past)
    }
}

impl Skill {
    pub fn of<'a>(past: impl IntoIterator<Item = &'a Past>) -> Self {
        let mut skill = Self::default();
        for deal in past.into_iter().filter(|deal| deal.shows_skill()) {
            skill.ungraded += usize::from(deal.marks.is_none());
            for mark in deal.marks.iter().flatten() {
                skill.all.add(mark.loss.into());
                skill.topics.entry(mark.topic).or_default().add(mark.loss.into());
                *skill.grades.entry(mark.grade).or_default() += 1;
            }
            let marks = deal.marks.as_ref().filter(|marks| !marks.is_empty());
            skill.deals.extend(
                marks.map(|it| (it.len(), it.iter().map(|mark| f64::from(mark.loss)).sum())),
            );
        }
        skill
    }

    /// Those in which a decision costs most come first.
    pub fn by_cost(&self) -> Vec<(Topic, Samples)> {
        let mut topics =
            Vec::from_iter(self.topics.iter().map(|(&topic, &losses)| (topic, losses)));
        let mean = |losses: &Samples| losses.sum() / losses.count() as f64;
        topics.sort_by(|a, b| mean(&b.1).total_cmp(&mean(&a.1)));
        topics
    }

    /// The loss a decision over at most `count` stretches of equally many deals, and that many.
    pub fn over_time(&self, count: usize) -> (Vec<f64>, usize) {
        let length = self.deals.len().div_ceil(count.max(1)).max(1);
        let mean = |deals: &[(usize, f64)]| {
            deals.iter().map(|it| it.1).sum::<f64>()
                / deals.iter().map(|it| it.0).sum::<usize>() as f64
        };
        (self.deals.rchunks(length).rev().map(mean).collect(), length)
    }
}

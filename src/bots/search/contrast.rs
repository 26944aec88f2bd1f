//! Two moves side by side, played out in the same worlds.

use super::race::{BATCH, Payoff, mean};
use crate::bots::explanation::Comparison;
use crate::bots::{Concept, MOST_OUTCOMES, Unit};
use crate::interval::t_95;

const MOST_CONCEPTS: usize = 24;
const MOST_CARDS: usize = 13;

/// What came of a play-out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tallies {
    by_concept: [f32; MOST_CONCEPTS],
    /// By place in the hand, for a concept that is about the cards which only one of two moves keeps.
    pub by_card: [u8; MOST_CARDS],
}

impl Tallies {
    pub fn set(&mut self, concept: impl Concept, value: impl Into<f32>) {
        self.by_concept[concept.index()] = value.into();
    }

    pub fn get(&self, concept: impl Concept) -> f32 {
        self.by_concept[concept.index()]
    }
}

/// A rollout that went on to the end of the deal, and was watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayOut {
    pub payoff: Payoff,
    /// The utility of how it really ended, where the payoff goes by a forecast.
    pub result: f32,
    pub outcomes: [bool; MOST_OUTCOMES],
    pub tallies: Tallies,
}

/// How much more of something one move has than another, over the worlds that both were played in.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub mean: f32,
    /// Half the width of its 95% interval.
    pub margin: f32,
}

impl Gap {
    /// The worlds of a batch may come from one random walk, and so be alike. The margin is the wider of
    /// that from single worlds and that from batch means.
    pub fn between(more: &[PlayOut], less: &[PlayOut], of: impl Fn(&PlayOut) -> f32) -> Self {
        let gaps = Vec::from_iter(more.iter().zip(less).map(|(a, b)| of(a) - of(b)));
        let average = |gaps: &[f32]| gaps.iter().sum::<f32>() / gaps.len() as f32;
        let mean = average(&gaps);
        let margin = |samples: &[f32]| {
            let freedom = (samples.len() as f32 - 1.0).max(1.0);
            let variance = samples.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / freedom;
            t_95(freedom.into()) as f32 * (variance / samples.len() as f32).sqrt()
        };
        let batches = Vec::from_iter(gaps.chunks(BATCH).map(average));
        Self { mean, margin: margin(&gaps).max(margin(&batches)) }
    }
}

/// A comparison that has the play-outs of both moves to go by.
pub struct Contrast<'a, C> {
    pub comparison: Comparison<C>,
    pub made: &'a [PlayOut],
    pub best: &'a [PlayOut],
}

impl<C: Concept> Contrast<'_, C> {
    /// For the move made, and for the best.
    pub fn means(&self, concept: C) -> [f32; 2] {
        [self.made, self.best].map(|each| mean(each, |it| it.tallies.get(concept)))
    }

    /// The same for the outcome with this index.
    pub fn chances(&self, outcome: usize) -> [f32; 2] {
        [self.made, self.best].map(|each| mean(each, |it| it.outcomes[outcome].into()))
    }

    /// A count that the view gives. `worth` is the utility of one unit, by rule of thumb.
    pub fn count(&mut self, concept: C, counts: [usize; 2], worth: f32) {
        self.comparison.add(concept, counts.map(|it| it as f32), worth);
    }

    /// A mean of the play-outs, if it differs by more than chance. What a unit is worth comes from a ridge
    /// regression of the results on it, which falls back on `worth` where the tally seldom varies.
    pub fn tally(&mut self, concept: C, worth: f32) {
        /// As many worlds that differ by a unit as the rule of thumb is worth.
        const RIDGE: f32 = 40.0;
        let Some(gap) = self.clear_gap(concept) else { return };
        let result = Gap::between(self.best, self.made, |it| it.result).mean;
        let mut products = 0.0;
        let mut squares = 0.0;
        for (best, made) in self.best.iter().zip(self.made) {
            let off = best.tallies.get(concept) - made.tallies.get(concept) - gap;
            products += concept.better().sign() * off * (best.result - made.result - result);
            squares += off * off;
        }
        let slope = (products + RIDGE * worth) / (squares + RIDGE);
        // A tally that only goes along with the result would otherwise outrank its causes.
        self.comparison.add(concept, self.means(concept), slope.clamp(worth / 2.0, worth));
    }

    /// The chance of winning the match. It accounts for the part of the loss that is not in points.
    pub fn match_score(&mut self, concept: C) {
        let Some(gap) = self.clear_gap(concept) else { return };
        let loss = self.comparison.loss();
        let in_points = Gap::between(self.best, self.made, |it| it.payoff.points).mean;
        let beyond = loss - in_points;
        // Where the points alone would hardly fault the move, nothing else is the cause.
        let accounted = if beyond > loss / 2.0 { loss } else { beyond.max(loss / 5.0) };
        self.comparison.add(concept, self.means(concept), 1.01 * accounted / gap.abs());
    }

    /// How much more of it the best move has, unless that may be chance or is too little to speak of.
    fn clear_gap(&self, concept: C) -> Option<f32> {
        let steps = if concept.unit() == Unit::Share { 4.0 } else { 2.0 };
        let Gap { mean, margin } = Gap::between(self.best, self.made, |it| it.tallies.get(concept));
        let [made, best] = self.means(concept);
        let is_clear = mean.abs() > margin.max(steps * concept.unit().step());
        (is_clear && mean * (best - made) > 0.0).then_some(mean)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn worlds_that_are_alike_within_a_batch_widen_the_margin() {
        let margin = |period: usize| {
            let result = |world: usize| ((world / period) % 2) as f32;
            let each =
                (0..8 * BATCH).map(|it| PlayOut { result: result(it), ..PlayOut::default() });
            let none = vec![PlayOut::default(); 8 * BATCH];
            Gap::between(&Vec::from_iter(each), &none, |it| it.result).margin
        };
        assert!(margin(BATCH) > 5.0 * margin(1));
    }
}

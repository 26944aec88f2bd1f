//! The trainer's statistics, derived from the history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::{HandEntry, HandSource};
use crate::cards::{CardSet, read_exactly};
use crate::coach::{Family, Schedule};
use crate::games::thirteen::HAND;

#[derive(Default, Serialize, Deserialize)]
pub struct Practice {
    /// Hands met for the first time and split without advice. Only these show skill, so the
    /// families hold no others.
    pub fresh: Losses,
    pub families: BTreeMap<Family, Losses>,
    pub repeated: Losses,
    pub assisted: Losses,
    /// Correct hands in a row, without advice.
    pub streak: u32,
    pub best_streak: u32,
    pub missed: Schedule<Problem>,
}

/// A hand, and the player's move. With its suits renamed or another move it is the same problem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Problem {
    pub hand: CardSet,
    pub made: String,
}

impl From<CardSet> for Problem {
    fn from(hand: CardSet) -> Self {
        Self { hand, made: String::new() }
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        let sorted = |Self { hand, .. }: &Self| {
            let mut lanes = hand.lanes();
            lanes.sort_unstable();
            lanes
        };
        self.hand.ranks() == other.hand.ranks() && sorted(self) == sorted(other)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    /// A hand each, oldest first.
    pub each: Vec<f64>,
    pub correct: usize,
}

impl Losses {
    pub fn hands(&self) -> usize {
        self.each.len()
    }

    pub fn mean(&self) -> Option<f64> {
        mean(&self.each)
    }

    /// The means of at most `count` stretches of equal length, and that length. The first may be short.
    pub fn over_time(&self, count: usize) -> (Vec<f64>, usize) {
        let length = self.hands().div_ceil(count.max(1)).max(1);
        (self.each.rchunks(length).rev().filter_map(mean).collect(), length)
    }

    fn add(&mut self, hand: &HandEntry) {
        self.each.push(hand.loss);
        self.correct += usize::from(hand.correct);
    }
}

fn mean(losses: &[f64]) -> Option<f64> {
    (!losses.is_empty()).then(|| losses.iter().sum::<f64>() / losses.len() as f64)
}

impl Practice {
    pub fn hands(&self) -> usize {
        self.fresh.hands() + self.repeated.hands() + self.assisted.hands()
    }

    pub fn add(&mut self, hand: &HandEntry, is_assisted: bool) {
        let read = |cards: &str| read_exactly(cards, HAND).ok().map(CardSet::from_iter);
        let cards = read(&hand.cards);
        match hand.source {
            _ if is_assisted => self.assisted.add(hand),
            HandSource::Repeat => self.repeated.add(hand),
            HandSource::Random | HandSource::Drill | HandSource::Typed => {
                self.fresh.add(hand);
                let families = cards.map(Family::of).unwrap_or_default();
                families.into_iter().for_each(|it| self.families.entry(it).or_default().add(hand));
            }
        }
        let is_solved = hand.correct && !is_assisted;
        self.streak = if is_solved { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(cards) = cards {
            let missed = hand.stands_for.as_deref().and_then(read).map(Problem::from);
            let problem = Problem { hand: cards, made: hand.made.clone() };
            self.missed.note_in_place_of(missed, problem, is_solved);
        }
    }

    /// Where the latest hands lost most, once any has been missed. A family with few hands counts as near the mean of all.
    pub fn weakest(&self) -> Option<Family> {
        const LATEST: usize = 30;
        const DOUBT: f64 = 3.0;
        let usual = self.fresh.mean().filter(|_| self.fresh.correct < self.fresh.hands())?;
        let lately = |losses: &Losses| {
            let latest = &losses.each[losses.hands().saturating_sub(LATEST)..];
            (latest.iter().sum::<f64>() + DOUBT * usual) / (latest.len() as f64 + DOUBT)
        };
        let worst = self.families.iter().max_by(|a, b| lately(a.1).total_cmp(&lately(b.1)));
        worst.map(|(&family, _)| family)
    }
}

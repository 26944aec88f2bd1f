//! Why one move is better than another: the concepts in which the two differ.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A named quantity that a move has a value for, with a direction that is good.
pub trait Concept:
    Copy + Debug + Eq + Send + Sync + Serialize + DeserializeOwned + 'static
{
    const EACH: &[Self];

    /// Its name in JSON and in the catalogues.
    fn key(self) -> &'static str;

    fn index(self) -> usize;

    fn better(self) -> Better;

    fn unit(self) -> Unit;

    /// Whether a player feels it as the price of the best move, when the other move has more of it.
    fn is_a_price(self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    More,
    Less,
}

impl Better {
    pub fn sign(self) -> f32 {
        if self == Self::More { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    /// Told to one decimal.
    Amount,
    /// From 0 to 1, and told in whole percent.
    Share,
}

impl Unit {
    /// The least difference that a sentence can show.
    pub fn step(self) -> f32 {
        match self {
            Self::Count => 1.0,
            Self::Amount => 0.1,
            Self::Share => 0.01,
        }
    }
}

/// Declares a game's concepts, a line each: `Name = "key": Less Count, price;`.
macro_rules! concepts {
    (@price) => { false };
    (@price price) => { true };
    ($($(#[$note:meta])* $name:ident = $key:literal: $better:ident $unit:ident $(, $price:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum Concept { $($(#[$note])* $name),* }

        impl $crate::bots::Concept for Concept {
            const EACH: &[Self] = &[$(Self::$name),*];

            fn key(self) -> &'static str {
                [$($key),*][self as usize]
            }

            fn index(self) -> usize {
                self as usize
            }

            fn better(self) -> $crate::bots::Better {
                [$($crate::bots::Better::$better),*][self as usize]
            }

            fn unit(self) -> $crate::bots::Unit {
                [$($crate::bots::Unit::$unit),*][self as usize]
            }

            fn is_a_price(self) -> bool {
                [$(concepts!(@price $($price)?)),*][self as usize]
            }
        }
    };
}
pub(super) use concepts;

/// A concept's value for a move, and for the best move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact<C> {
    pub concept: C,
    pub made: f32,
    pub best: f32,
}

impl<C: Concept> Fact<C> {
    /// Positive where the best move has the better value.
    pub fn advantage(&self) -> f32 {
        self.concept.better().sign() * (self.best - self.made)
    }
}

/// What sets a move apart from the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation<C> {
    /// In the best move's favour, the most telling first.
    pub facts: Vec<Fact<C>>,
    /// What the best move gives up for them.
    pub price: Option<Fact<C>>,
}

impl<C> Default for Explanation<C> {
    fn default() -> Self {
        Self { facts: Vec::new(), price: None }
    }
}

/// Collects the differences between a move and the best, and ranks them.
pub struct Comparison<C> {
    /// In utility, as is what each fact accounts for.
    loss: f32,
    found: Vec<(Fact<C>, f32)>,
    /// They follow from the others, and teach less.
    effects: Vec<C>,
}

impl<C: Concept> Comparison<C> {
    /// A fact that accounts for less of the loss would pass for its cause, and is not.
    const LEAST_SHARE: f32 = 0.12;

    pub fn new(loss: f32) -> Self {
        Self { loss, found: Vec::new(), effects: Vec::new() }
    }

    pub fn loss(&self) -> f32 {
        self.loss
    }

    /// `worth` is the utility of one unit. Values that would be told alike are passed over.
    pub fn add(&mut self, concept: C, [made, best]: [f32; 2], worth: f32) {
        let fact = Fact { concept, made, best };
        let told = |value: f32| (value / concept.unit().step()).round();
        if told(made) != told(best) && (made - best).abs() >= concept.unit().step() {
            self.found.push((fact, worth * fact.advantage()));
        }
    }

    /// For a difference that is the whole story.
    pub fn add_cause(&mut self, concept: C, values @ [made, best]: [f32; 2]) {
        self.add(concept, values, 2.0 * self.loss / (made - best).abs());
    }

    /// Whether anything so far would be told.
    pub fn has_cause(&self) -> bool {
        self.found.iter().any(|it| it.1 > 0.0 && it.1 >= Self::LEAST_SHARE * self.loss)
    }

    /// These come last and in this order, whatever they account for.
    pub fn set_effects(&mut self, effects: &[C]) {
        self.effects = effects.into();
    }

    /// Nothing accounts for more than the whole loss; of several that do, the first added leads.
    pub fn ranked(mut self) -> Explanation<C> {
        self.found.retain(|it| it.1 != 0.0 && it.1.abs() >= Self::LEAST_SHARE * self.loss);
        self.found.sort_by(|a, b| b.1.min(self.loss).total_cmp(&a.1.min(self.loss)));
        let mut facts = Vec::from_iter(self.found.iter().filter(|it| it.1 > 0.0).map(|it| it.0));
        facts.sort_by_key(|fact| self.effects.iter().position(|&it| it == fact.concept));
        let price = self.found.iter().rev().find(|it| it.1 < 0.0 && it.0.concept.is_a_price());
        Explanation { price: price.map(|it| it.0).filter(|_| !facts.is_empty()), facts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::gin::Concept::{Deadwood, Feeds, Outs};

    #[test]
    fn facts_go_by_what_they_account_for_and_one_against_the_best_is_its_price() {
        let mut comparison = Comparison::new(4.0);
        comparison.add(Outs, [2.0, 3.0], 1.0);
        comparison.add(Feeds, [0.6, 0.1], 6.0);
        comparison.add(Deadwood, [20.0, 27.0], 0.2);
        let Explanation { facts, price } = comparison.ranked();
        assert_eq!(Vec::from_iter(facts.iter().map(|it| it.concept)), [Feeds, Outs]);
        assert_eq!(price.map(|it| it.concept), Some(Deadwood));
    }

    #[test]
    fn a_trifle_explains_no_blunder_and_equal_values_explain_nothing() {
        let mut comparison = Comparison::new(10.0);
        comparison.add(Deadwood, [21.0, 20.0], 0.3);
        comparison.add(Feeds, [0.304, 0.296], 1000.0);
        assert_eq!(comparison.ranked(), Explanation::default());
    }
}

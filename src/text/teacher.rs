//! What a game adds to the coach's words. Its sentences, lessons and headings are in `GAME-coach.ftl`.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Cast, Words};
use crate::bots::Bots;
use crate::coach::Assessed;

pub trait Teacher: Bots {
    /// A move as the subject of a sentence: "the 8♣", "knocking".
    fn mention(made: Self::Move, view: &Self::View, words: Words) -> String;

    /// Names the cards and the players that a concept's sentence speaks of.
    fn details(concept: Self::Concept, pair: &Pair<'_, Self>, details: &mut Details);

    /// `None` where there is nothing to believe yet.
    fn grid(_beliefs: &Self::Beliefs, _view: &Self::View, _cast: &Cast) -> Option<Grid> {
        None
    }

    /// In a game whose grades depend on it, once somebody has scored.
    fn match_score(_view: &Self::View, _cast: &Cast) -> Option<String> {
        None
    }

    /// The cards that one who has sat through the deal would remember, and the table does not show.
    fn recap(_view: &Self::View, _words: Words) -> Option<String> {
        None
    }
}

/// A move beside the best.
pub struct Pair<'a, G: Bots> {
    pub made: &'a Assessed<G>,
    pub best: &'a Assessed<G>,
    pub view: &'a G::View,
    pub cast: &'a Cast,
}

impl<G: Bots> Pair<'_, G> {
    pub fn moves(&self) -> [G::Move; 2] {
        [self.made.choice, self.best.choice]
    }

    /// The outcome of this name, for each.
    pub fn outcome(&self, name: &str) -> [f32; 2] {
        let index = G::OUTCOMES.iter().position(|&it| it == name).expect("the game's own outcome");
        [self.made, self.best].map(|it| it.estimate.outcomes[index])
    }
}

/// The arguments of a sentence.
#[derive(Default)]
pub struct Details(pub(super) FluentArgs<'static>);

impl Details {
    pub fn set(&mut self, name: &'static str, value: impl Into<FluentValue<'static>>) {
        self.0.set(name, value);
    }

    /// An empty text is given as `none`, for a sentence that can do without it.
    pub fn optional(&mut self, name: &'static str, text: String) {
        self.set(name, if text.is_empty() { "none".into() } else { text });
    }
}

/// What the coach believes of the hidden cards.
pub struct Grid {
    pub title: String,
    pub headings: Vec<String>,
    pub rows: Vec<(String, Vec<Entry>)>,
    /// What its signs mean.
    pub legend: Option<String>,
    pub notes: Vec<String>,
}

pub enum Entry {
    Chance(f32),
    /// What is known, as a sign and in words.
    Known(char, String),
}

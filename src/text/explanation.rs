//! Why the best move beats another, in sentences; and each concept's name and lesson.

use super::cost::points;
use super::layout::{capitalised, closed_up, whole_percent};
use super::teacher::{Details, Pair};
use super::{Cast, Teacher, Words, percent, say, signed};
use crate::bots::{Concept, Fact, Unit};
use crate::coach::{Assessed, ConceptId};

/// As a leak: "Feeding the opponent".
pub fn name(concept: ConceptId, words: Words) -> String {
    say!(words, format!("{}-leak-{}", concept.game().key(), concept.key()))
}

pub fn lesson(concept: ConceptId, words: Words) -> String {
    say!(words, format!("{}-lesson-{}", concept.game().key(), concept.key()))
}

/// The name and the lesson of the concept that explains a move, for line mode.
pub fn told_lesson<G: Teacher>(concept: Option<G::Concept>, words: Words) -> String {
    match concept.map(ConceptId::of::<G>) {
        Some(it) => {
            say!(words, "lesson-told", name = name(it, words), lesson = lesson(it, words))
        }
        None => say!(words, "lesson-none"),
    }
}

/// `kind` is `fact` or `price`.
fn clause<G: Teacher>(kind: &str, fact: &Fact<G::Concept>, pair: &Pair<'_, G>) -> String {
    let words = pair.cast.words;
    let mut details = Details::default();
    // A sentence can choose its words only by a number.
    for (name, as_number, value) in [("a", "a_percent", fact.made), ("b", "b_percent", fact.best)] {
        let text = signed(value, 1);
        match fact.concept.unit() {
            Unit::Count => details.set(name, value as i32),
            Unit::Amount if text.ends_with(".0") && !text.starts_with('−') => {
                details.set(name, value.round() as i32)
            }
            Unit::Amount => {
                details.set(name, text.trim_start_matches('+').trim_end_matches(".0").to_owned())
            }
            Unit::Share => {
                details.set(name, percent(value.into()));
                details.set(as_number, whole_percent(value.into()));
            }
        }
    }
    details.set("gap", (fact.made - fact.best).abs().round() as i32);
    details.set("made", G::mention(pair.made.choice, pair.view, words));
    details.set("best", G::mention(pair.best.choice, pair.view, words));
    G::details(fact.concept, pair, &mut details);
    closed_up(&words.format(format!("{}-{kind}-{}", G::ID.key(), fact.concept.key()), &details.0))
}

/// Clauses on how a move falls short of the best. The first stands alone; each other may be left out.
pub struct Clauses {
    pub first: String,
    second: Option<String>,
    price: Option<String>,
    rest: Vec<String>,
    words: Words,
}

impl Clauses {
    /// Without another move, there is only the best.
    pub fn new<G: Teacher>(
        made: Option<&Assessed<G>>,
        best: &Assessed<G>,
        view: &G::View,
        cast: &Cast,
    ) -> Self {
        let words = cast.words;
        let alone = |first| Self { first, second: None, price: None, rest: Vec::new(), words };
        let Some(made) = made else {
            let is_forced = G::only_move(view).is_some();
            return alone(say!(words, if is_forced { "why-only-move" } else { "why-no-rival" }));
        };
        let pair = Pair { made, best, view, cast };
        let mut facts = made.explanation.facts.iter().map(|fact| clause("fact", fact, &pair));
        let Some(first) = facts.next() else {
            let other = G::mention(made.choice, view, words);
            return alone(closed_up(&match made.is_clearly_worse() {
                true => say!(
                    words,
                    "why-plays-out",
                    other,
                    points = points(G::ID, made.loss, 0.0, words)
                ),
                false if made.estimate.is_in_mix => say!(words, "why-mixed", other),
                false => say!(words, "why-close", other),
            }));
        };
        let price = made.explanation.price.map(|fact| clause("price", &fact, &pair));
        Self { second: facts.next(), price, rest: facts.collect(), ..alone(first) }
    }

    pub fn sentence(&self, clause: &str) -> String {
        capitalised(say!(self.words, "coach-sentence", text = clause))
    }

    /// What follows the first, as sentences, the most needed first.
    pub fn more(&self) -> Vec<String> {
        self.price.iter().chain(&self.second).map(|it| self.sentence(it)).collect()
    }

    /// The first, the second and the price.
    pub fn brief(&self) -> String {
        let clauses = [&self.first].into_iter().chain(&self.second).chain(&self.price);
        self.words.sentences(clauses.map(|it| self.sentence(it)))
    }

    pub fn all(&self) -> Vec<String> {
        let facts = [&self.first].into_iter().chain(&self.second).chain(&self.rest);
        facts.chain(&self.price).map(|it| self.sentence(it)).collect()
    }
}

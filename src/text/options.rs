//! The names of options and of their values.

use serde_json::Value;

use super::{Words, say};
use crate::games::options::{Domain, Spec};
use crate::games::thirteen::Horse;
use crate::store::Section;

fn key(section: Section, spec: Spec) -> String {
    match section {
        Section::General => format!("option-{}", spec.key),
        Section::Game(game) => format!("{}-option-{}", game.key(), spec.key),
    }
}

pub fn label(section: Section, spec: Spec, words: Words) -> String {
    say!(words, key(section, spec))
}

pub fn value(section: Section, spec: Spec, value: &Value, words: Words) -> String {
    match value {
        Value::Bool(true) => say!(words, "flag-on"),
        Value::Bool(false) => say!(words, "flag-off"),
        Value::String(name) if spec.domain == Domain::Name => {
            say!(words, format!("{}-named", key(section, spec)), name = name.as_str())
        }
        Value::String(choice) if spec.domain == Domain::Choice(Horse::KEYS) => {
            Horse::from(choice.clone())
                .0
                .map_or_else(|| say!(words, "flag-off"), |card| words.card(card))
        }
        Value::String(choice) => say!(words, format!("{}-{choice}", key(section, spec))),
        number => number.to_string(),
    }
}

/// What the option does, with this value.
pub fn help(section: Section, spec: Spec, value: &Value, words: Words) -> String {
    let key = format!("{}-help", key(section, spec));
    // A catalogue can choose by a number only if it gets one.
    match value {
        Value::Number(number) => say!(words, key, value = number.as_i64().unwrap_or_default()),
        Value::String(choice) => say!(words, key, value = choice.as_str()),
        flag => say!(words, key, value = flag.to_string()),
    }
}

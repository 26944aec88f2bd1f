//! Parsers for values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::games::GameId;

/// A parser for a value that has one of these names.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    keys: impl IntoIterator<Item = &'static str>,
    from_key: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(keys).try_map(move |key| from_key(&key.to_lowercase()).ok_or(key))
}

pub fn a_game() -> impl TypedValueParser<Value = GameId> {
    one_of(GameId::ALL.iter().map(|game| game.key()), GameId::from_key)
}

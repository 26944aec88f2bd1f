//! A deal as it is written down, and what can be wrong with that.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::options::{BadOption, Values};
use super::{BadDeal, BadMove, Game, GameId, Points};
use crate::cards::Card;
use crate::names::is_near_miss;

/// One deal with the moves made so far: unchecked until it is replayed.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Record {
    pub game: GameId,
    #[serde(default)]
    pub rules: Values,
    pub deal: Value,
    #[serde(default)]
    pub totals: Vec<Points>,
    #[serde(default)]
    pub moves: Vec<String>,
}

impl Record {
    pub const FIELDS: &[&str] = &["game", "rules", "deal", "totals", "moves"];

    /// The parts of a `deal` by which its shuffle is known, whatever the options and the score.
    pub fn shuffle(deal: &Value) -> [&Value; 3] {
        [&deal["hands"][0], &deal["hands"][1], &deal["board"]]
    }
}

/// A field that was most likely meant as a known one. Other unknown fields are their writer's own
/// business, and are ignored.
#[derive(Debug, PartialEq, Eq)]
pub struct MisspeltField {
    pub written: String,
    pub meant: &'static str,
}

/// A known field that is there, and holds something, has not been misspelt.
pub fn check_fields(object: &Value, known: &[&'static str]) -> Result<(), MisspeltField> {
    let is_lacking = |field: &str| match &object[field] {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        other => other.is_null(),
    };
    let fields = object.as_object().into_iter().flat_map(Values::keys);
    for written in fields.filter(|field| !known.contains(&field.as_str())) {
        if let Some(meant) = known.iter().find(|it| is_lacking(it) && is_near_miss(written, it)) {
            return Err(MisspeltField { written: written.clone(), meant });
        }
    }
    Ok(())
}

#[derive(Debug)]
pub enum BadRecord<G: Game> {
    OtherGame(GameId),
    Rule(BadOption),
    Field(MisspeltField),
    Shape(serde_json::Error),
    Deal(BadDeal),
    Unreadable { at: usize, fault: BadMove },
    Illegal { at: usize, made: G::Move, fault: G::Illegal },
    Impossible { at: usize, why: Impossible },
}

impl<G: Game> BadRecord<G> {
    /// The index of the move at fault.
    pub fn at(&self) -> Option<usize> {
        match self {
            Self::Unreadable { at, .. }
            | Self::Illegal { at, .. }
            | Self::Impossible { at, .. } => Some(*at),
            _ => None,
        }
    }
}

/// Why no way for the unseen cards to lie allows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    Played(Card),
    Elsewhere(Card),
    /// The seat's earlier play has shown it not to hold this.
    Denied(Card),
    /// Where suits do not count: more of a rank, as records write it, than the seat can have.
    TooMany(char),
    NoSuchHand,
    /// Every seat sees such a move, so it cannot be left open.
    Public,
    DealOver,
}

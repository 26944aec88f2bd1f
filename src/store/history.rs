//! The lines of the history: one for each finished deal, end of a match or of a day's deals, and exercise.

use std::ops::Not;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{FIRST_VERSION, Name};
use crate::bots::Level;
use crate::cards::random_seed;
use crate::games::options::Values;
use crate::games::{GameId, Points, Record, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub version: u32,
    /// The match's id, with the deal's number for a deal.
    pub id: String,
    pub date: Timestamp,
    pub game: GameId,
    /// The opponents', in the order of the players.
    pub levels: Vec<Level>,
    pub assisted: bool,
    /// At a shared table: the names of the first players, who are people. The bots come after them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Name>,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Entry {
    Deal(Box<DealEntry>),
    Match(MatchEntry),
    Trainer(Box<HandEntry>),
    Retry(RetryEntry),
    Spot(SpotEntry),
    Puzzle(PuzzleEntry),
    Daily(DailyEntry),
}

/// It holds its own points and feats, so that a later fix to the rules rescores nothing.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct DealEntry {
    #[serde(rename = "match")]
    pub match_id: String,
    pub number: usize,
    pub seat: Seat,
    /// By seat.
    pub points: Vec<Points>,
    pub feats: Vec<String>,
    pub record: Record,
    /// Whether the player left half way and gave up their stake, so that the record stops short.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub forfeited: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchEntry {
    pub outcome: Outcome,
    pub deals: usize,
    /// The player's first.
    pub totals: Vec<Points>,
    /// The cards of the first deal, where no line of its own has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_deal: Option<Value>,
    /// Whether it was left before the player's first move. Such a line counts for nothing, and is
    /// there only to show that the player had help with its cards.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unplayed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    /// Counts as a loss.
    Resigned,
    /// Replaced by a new match; neither won nor lost.
    Abandoned,
}

impl Outcome {
    pub fn key(self) -> &'static str {
        ["won", "lost", "resigned", "abandoned"][self as usize]
    }
}

/// The first answer to a hand of the trainer. Points are against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandEntry {
    pub cards: String,
    pub rules: Values,
    pub source: HandSource,
    #[serde(rename = "move")]
    pub made: String,
    pub best: String,
    pub value: f64,
    pub loss: f64,
    pub correct: bool,
    /// The cards of the missed hand whose lesson it brought back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stands_for: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HandSource {
    Random,
    Drill,
    Typed,
    /// It was missed before.
    Repeat,
}

/// The first answer to a mistake that came back as practice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RetryEntry {
    /// The id of the deal's line, and the index of the move.
    pub deal: String,
    pub at: usize,
    /// The id of the puzzle that was set in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    #[serde(rename = "move")]
    pub made: String,
    pub loss: f64,
    pub correct: bool,
}

/// A decision of Hold'em's first round, at the default blinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub seats: usize,
    /// In big blinds.
    pub stack: Points,
    /// Whether the big blind pays as much again as an ante.
    pub ante: bool,
    pub moves: Vec<String>,
    /// Such as `AKs`.
    pub hand: String,
}

/// The first answer to a spot of the drill. The loss is in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpotEntry {
    pub spot: Spot,
    /// The hand that was missed in this spot, and whose lesson it brought back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stands_for: Option<String>,
    #[serde(rename = "move")]
    pub made: String,
    pub loss: f64,
    pub correct: bool,
}

/// The first answer to a puzzle of a drill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleEntry {
    pub puzzle: String,
    pub concept: String,
    #[serde(rename = "move")]
    pub made: String,
    pub loss: f64,
    pub correct: bool,
}

/// The end of a day's deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyEntry {
    /// Which deals they were, whatever the clock said.
    pub day: Date,
    /// A deal each: the player's, and what `expert` made in their place.
    pub results: Vec<f64>,
    pub pars: Vec<f64>,
    /// The bots' version.
    pub bots: u32,
}

impl Entry {
    /// Of the first format that has such a line.
    fn version(&self) -> u32 {
        if matches!(self, Self::Puzzle(_) | Self::Daily(_)) { 2 } else { FIRST_VERSION }
    }
}

impl super::format::Versioned for Line {
    fn version(&self) -> u32 {
        self.version
    }
}

impl Line {
    pub fn now(id: String, game: GameId, levels: Vec<Level>, assisted: bool, entry: Entry) -> Self {
        let date = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        Self {
            version: entry.version(),
            id,
            date,
            game,
            levels,
            assisted,
            people: Vec::new(),
            entry,
        }
    }

    /// Of an exercise, which has no opponents. Its id starts with `kind`.
    pub fn exercise(kind: &str, game: GameId, assisted: bool, entry: Entry) -> Self {
        Self::now(format!("{kind}-{:016x}", random_seed()), game, Vec::new(), assisted, entry)
    }

    /// The first format has no such line, so that no release takes it for a match against bots.
    pub fn among(self, people: &[Name]) -> Self {
        let version = if people.is_empty() { self.version } else { 2 };
        Self { version, people: people.into(), ..self }
    }

    /// The cards of a deal that it shows the player to have seen, as a record writes them.
    pub fn cards_seen(&self) -> Option<&Value> {
        match &self.entry {
            Entry::Deal(deal) => Some(&deal.record.deal),
            Entry::Match(end) => end.first_deal.as_ref(),
            _ => None,
        }
    }
}

impl DealEntry {
    pub fn own_points(&self) -> Points {
        self.points.get(self.seat).copied().unwrap_or(0)
    }

    pub fn opponents(&self) -> usize {
        self.points.len().max(2) - 1
    }

    pub fn others_mean(&self) -> f64 {
        let all: f64 = self.points.iter().map(|&points| points as f64).sum();
        (all - self.own_points() as f64) / self.opponents() as f64
    }
}

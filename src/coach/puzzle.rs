//! The bank of puzzles: positions from bots' play whose clear best move turns on one concept.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::ConceptId;
use crate::cards::seed_of;
use crate::games::{GameId, Record, Seat};

/// `examples/puzzles.rs` mines them. Those of a concept come in order, the easiest first.
fn file(game: GameId) -> &'static str {
    match game {
        GameId::Gin => include_str!("../../assets/coach/gin-puzzles.jsonl"),
        GameId::Hearts => include_str!("../../assets/coach/hearts-puzzles.jsonl"),
        GameId::Thirteen => include_str!("../../assets/coach/thirteen-puzzles.jsonl"),
        GameId::Doudizhu => include_str!("../../assets/coach/doudizhu-puzzles.jsonl"),
        GameId::Holdem => include_str!("../../assets/coach/holdem-puzzles.jsonl"),
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// The key of the concept that the tempting move goes against.
    pub concept: String,
    pub answer: String,
    pub seat: Seat,
    /// The index of the move that is asked for. The record has the tempting one there.
    pub at: usize,
    /// Of the whole deal.
    pub record: Record,
}

impl Puzzle {
    pub fn bank(game: GameId) -> &'static [Self] {
        static BANKS: [OnceLock<Vec<Puzzle>>; GameId::ALL.len()] =
            [const { OnceLock::new() }; GameId::ALL.len()];
        let read = |line| serde_json::from_str(line).expect("a test reads the bank");
        BANKS[game as usize].get_or_init(|| file(game).lines().map(read).collect())
    }

    /// The easiest first.
    pub fn on(concept: ConceptId) -> Vec<&'static Self> {
        Self::bank(concept.game()).iter().filter(|it| it.concept == concept.key()).collect()
    }

    /// Those that have puzzles.
    pub fn concepts(game: GameId) -> Vec<ConceptId> {
        ConceptId::all(game).filter(|&concept| !Self::on(concept).is_empty()).collect()
    }

    /// What the history knows it by, in this bank and in any later one.
    pub fn id(&self) -> String {
        format!("{:016x}", seed_of(&(self.record.deal.to_string(), self.at)))
    }
}

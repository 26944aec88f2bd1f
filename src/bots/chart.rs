//! Ranges of starting hands at one decision, to be drawn as 13×13 charts.

use crate::games::holdem::Position;
use crate::games::{Game, Seat};
use crate::poker::StartingHand;

#[derive(Clone, Debug)]
pub struct Chart<G: Game> {
    pub hand: StartingHand,
    /// From the most timid to the boldest.
    pub moves: Vec<(G::Move, Stance)>,
    /// The seat's own, and then its rivals' in the order of play.
    pub ranges: Vec<SeatRange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Fold,
    /// A check or a call.
    Stay,
    /// Counted from the smallest.
    Raise(usize),
}

#[derive(Clone, Debug)]
pub struct SeatRange {
    pub seat: Seat,
    pub position: Position,
    /// By starting hand.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    /// How many of the hand's holdings the cards in sight allow.
    pub combos: f32,
    /// How much of those the range has, beside its likeliest hand.
    pub held: f32,
    /// By move, in the seat's own range.
    pub chances: Vec<f32>,
}

impl Cell {
    /// With less, a hand is in a range only because anybody may slip.
    const LEAST_HELD: f32 = 0.08;
    /// From this share on, a hand counts as always held, or always played one way.
    pub const MOSTLY: f32 = 0.75;

    pub fn is_held(&self) -> bool {
        self.held >= Self::LEAST_HELD
    }

    /// The place of its likeliest move.
    pub fn likeliest(&self) -> Option<usize> {
        (0..self.chances.len()).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b]))
    }
}

impl SeatRange {
    fn combos(&self, share: impl Fn(&Cell) -> f32) -> f32 {
        self.cells.iter().map(|cell| cell.combos * share(cell)).sum()
    }

    /// Of all holdings.
    pub fn share(&self) -> f32 {
        self.combos(|cell| cell.held) / self.combos(|_| 1.0)
    }

    /// How much of the range makes the move at this place. Hands too rare to be solved for are left out.
    pub fn share_of(&self, place: usize) -> f32 {
        let chance = |cell: &Cell| cell.held * cell.chances.get(place).unwrap_or(&0.0);
        self.combos(chance) / self.combos(|cell| cell.held * cell.chances.iter().sum::<f32>())
    }
}

//! Each game's part of the table: its cursor, and how its cards lie.

mod board;
mod doudizhu;
mod gin;
mod hearts;
mod holdem;
mod thirteen;

pub use board::{Board, OnScreen, Reaction, Scene, beside_sheet};
pub use thirteen::{Arranger, comparison};

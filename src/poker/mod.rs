//! Poker hands: their strength as one comparable integer, ranges of holdings, and equity.

pub mod equity;
mod five;
mod holding;
pub mod order;
mod pattern;
mod range;
mod range_notation;
mod sevens;
mod strength;
#[cfg(test)]
mod tests;

pub use five::{best_five, laid_out};
pub use holding::{Holding, StartingHand, place_in_deck};
pub use range::Range;
pub use range_notation::{BadRange, COMMAS};
pub use sevens::{Partial, Sevens, each_unsuited};
pub use strength::{Kind, Strength, runs};

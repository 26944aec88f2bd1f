//! Poker hands: their strength as one comparable integer, ranges of holdings, and equity.

pub mod equity;
mod five;
mod holding;
mod range;
mod sevens;
mod strength;
#[cfg(test)]
mod tests;

pub use five::{best_five, laid_out};
pub use holding::{Holding, StartingHand, place_in_deck};
pub use range::{BadRange, COMMAS, Range};
pub use sevens::{Partial, Sevens, each_unsuited};
pub use strength::{Kind, Strength, runs};

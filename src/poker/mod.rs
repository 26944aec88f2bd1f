//! The strength of a poker hand, as one comparable integer.

mod strength;
#[cfg(test)]
mod tests;

pub use strength::{Kind, Strength, runs};

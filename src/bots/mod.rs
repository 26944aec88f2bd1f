//! The players: what all share, and then a folder a game. They get a seat's view, never a deal.

mod analysis;
mod chart;
#[cfg(test)]
mod concept_tests;
mod explanation;
mod learning;
mod level;
mod search;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod vectors;
mod weight_file;

pub mod doudizhu;
pub mod gin;
pub mod hearts;
pub mod holdem;
pub mod thirteen;

pub use analysis::{
    Analysis, Bots, Charter, Depth, Estimate, MOST_OUTCOMES, Rated, SearchContext, Stop, rounded,
};
pub use chart::{Cell, Chart, SeatRange, Stance};
pub use explanation::{Better, Concept, Explanation, Fact, Unit};
pub use level::Level;

/// Results of the daily deals compare only within one version. Raise it when any bot plays differently.
pub const VERSION: u32 = 2;

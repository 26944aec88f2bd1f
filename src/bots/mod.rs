//! The players: what all share, and then a folder a game. They get a seat's view, never a deal.

mod analysis;
pub mod learning;
mod level;
mod search;
#[cfg(test)]
mod tests;
mod vectors;

pub mod doudizhu;
pub mod gin;
pub mod hearts;
pub mod holdem;
pub mod thirteen;

pub use analysis::{
    Analysis, Bots, Estimate, Finding, MOST_FINDINGS, Rated, SearchContext, Stop, rounded,
};
pub use level::Level;

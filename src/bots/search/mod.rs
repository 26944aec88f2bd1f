//! The search of every game that rolls its moves out.

mod drivers;
mod race;

pub use drivers::{Search, advise, decide};
pub use race::{BATCH, Candidate, Effort, Payoff, RolloutPolicy};

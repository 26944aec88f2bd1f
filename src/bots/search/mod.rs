//! The search of every game that rolls its moves out.

mod advice;
mod contrast;
mod decision;
mod race;

pub use advice::{Coaching, advise};
pub use contrast::{Contrast, PlayOut, Tallies};
pub use decision::{Search, decide};
pub use race::{BATCH, Candidate, Effort, Payoff, RolloutPolicy, mean, sample_worlds};

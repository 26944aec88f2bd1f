//! Policies made of look-up tables, and how they learn by self-play.
//!
//! An option's score is a sum of table cells, each picked by a few small facts of the position.

mod tables;
mod training;

pub use tables::{Cells, Chooser, Decision, Greedy, Tally, Weights, chances};
pub use training::{Course, Gradient, Learner, Schedule, train};

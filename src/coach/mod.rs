//! Judging moves, and bringing mistakes back as practice.

mod family;
mod grade;
mod judge;
mod schedule;
#[cfg(test)]
mod tests;
mod topic;

pub use family::Family;
pub use grade::{Bounds, Grade};
pub use judge::{Decision, Judgement, Mark, advise, costliest, judge};
pub use schedule::Schedule;
pub use topic::Topic;

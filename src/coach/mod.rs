//! Judging moves, and bringing mistakes back as practice.

mod advice;
mod family;
mod grade;
mod judge;
mod schedule;
#[cfg(test)]
mod tests;
mod topic;

pub use advice::{Advice, Assessed, advise, beliefs};
pub use family::Family;
pub use grade::{Bounds, Grade};
pub use judge::{Decision, Judgement, Mark, costliest, judge, judge_in};
pub use schedule::Schedule;
pub use topic::Topic;

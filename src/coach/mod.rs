//! Judging moves, rating a player, and bringing mistakes back as practice.

mod advice;
mod concept_id;
mod family;
mod grade;
mod judge;
mod puzzle;
mod rating;
mod schedule;
#[cfg(test)]
mod tests;
mod topic;

pub use advice::{Advice, Assessed, advise, beliefs};
pub use concept_id::ConceptId;
pub use family::Family;
pub use grade::{Bounds, Grade};
pub use judge::{Decision, Judgement, Mark, costliest, judge, judge_in};
pub use puzzle::Puzzle;
pub use rating::{Band, LEVEL_RATINGS, Rating, Showing};
pub use schedule::Schedule;
pub use topic::Topic;

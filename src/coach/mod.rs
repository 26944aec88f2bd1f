//! Judging moves, and bringing mistakes back as practice.

mod grade;
mod schedule;

pub use grade::{Bounds, Grade};
pub use schedule::Schedule;

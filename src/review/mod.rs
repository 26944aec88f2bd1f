//! Going over finished deals: where they come from, grading them, and practising their mistakes.

mod case;
mod grader;
mod mistakes;
mod study;
#[cfg(test)]
mod tests;

pub use case::{BadCase, Case, LONGEST_RECORD};
pub use grader::{Graded, Grader};
pub use mistakes::{Attempt, Exercise, Mistakes};
pub use study::{BadStudy, Study};

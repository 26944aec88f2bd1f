//! Going over finished deals: where they come from, grading them, and practising their mistakes.

mod grader;
mod mistakes;
mod replay;
mod source;
#[cfg(test)]
mod tests;

pub use grader::{Graded, Grader};
pub use mistakes::{Attempt, Mistakes, PastMistake};
pub use replay::{BadReplay, Replay};
pub use source::{BadSource, LONGEST_RECORD, ReviewSource};

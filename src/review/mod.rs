//! Going over finished deals: where they come from, grading them, and practising decisions.

mod drill;
mod grader;
mod mistakes;
mod preflop_drill;
mod replay;
mod report;
mod source;
mod syllabus;
#[cfg(test)]
mod tests;
pub mod transcript;

pub use drill::PuzzleDrill;
pub use grader::{Graded, Grader};
pub use mistakes::{Attempt, Mistakes, PastMistake};
pub use preflop_drill::PreflopDrill;
pub use replay::{BadReplay, Replay};
pub use report::Report;
pub use source::{BadSource, LONGEST_RECORD, Origin, ReviewSource};
pub use syllabus::Syllabus;

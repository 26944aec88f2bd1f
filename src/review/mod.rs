//! Going over finished deals: where they come from, grading them, and practising decisions.

mod grader;
mod mistakes;
mod preflop_drill;
mod replay;
mod source;
#[cfg(test)]
mod tests;

pub use grader::{Graded, Grader};
pub use mistakes::{Attempt, Mistakes, PastMistake};
pub use preflop_drill::PreflopDrill;
pub use replay::{BadReplay, Replay};
pub use source::{BadSource, LONGEST_RECORD, ReviewSource};

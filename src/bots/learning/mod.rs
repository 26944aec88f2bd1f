//! Policies made of look-up tables or of small networks, and how they learn by self-play.
//!
//! Both describe an option by cells, each picked by a few small facts of the position. Tables add up
//! a number for each cell; a network adds up a row, and so also learns how the cells bear on each other.

mod cells;
mod networks;
mod tables;

pub use cells::{Cells, Tally};
pub use networks::fitting::{Plan, Syllabus, fit};
pub use networks::pupil::{Pupil, worth_trying};
pub use networks::{Networks, Question, highest};
pub use tables::training::{Course, Gradient, Learner, Schedule, train};
pub use tables::{Chooser, Decision, Greedy, Weights, chances, draw};

/// No decision has more options: at most a card of the pack each.
const MOST_OPTIONS: usize = 52;

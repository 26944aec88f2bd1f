//! Policies made of look-up tables or of small networks, and how they learn by self-play.
//!
//! Both describe an option by cells, each picked by a few small facts of the position. Tables add up
//! a number for each cell; a network adds up a row, and so also learns how the cells bear on each other.

mod cells;
mod fitting;
mod network;
mod pupil;
mod tables;
mod training;

pub use cells::{Cells, Tally};
pub use fitting::{Plan, Syllabus, fit};
pub use network::{Networks, Question, highest};
pub use pupil::{Pupil, worth_trying};
pub use tables::{Chooser, Decision, Greedy, Weights, chances, draw};
pub use training::{Course, Gradient, Learner, Schedule, train};

/// No decision has more options: at most a card of the pack each.
const MOST_OPTIONS: usize = 52;

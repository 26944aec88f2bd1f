//! A match in progress, for any game: its players, moves, undo, saving and thinking.

pub mod arena;
mod catching_up;
mod progress;
mod round;
mod saving;
mod sitting;
#[cfg(test)]
mod tests;
mod thinking;
mod wish;

pub use progress::{PERSON, Plan, Table};
pub use round::{Host, Round, Turn};
pub use saving::Damage;
pub use sitting::{Opening, Sitting, Trouble};
pub use thinking::{Job, Question};
pub use wish::MatchRequest;

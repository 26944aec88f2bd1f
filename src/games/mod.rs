//! The games, as pure state machines.

mod deal;
pub mod doudizhu;
mod game;
pub mod gin;
pub mod hearts;
pub mod holdem;
mod list;
pub mod options;
mod play;
mod record;
#[cfg(test)]
pub mod tests;
pub mod thirteen;
mod units;
pub mod unseen;
#[cfg(test)]
pub mod unseen_tests;

pub use deal::{BadDeal, DealPart, HIGHEST_TOTAL};
pub use game::{Aim, BadMove, Feat, Finish, Game, Match, Rate, Setup};
pub use list::GameId;
pub(crate) use list::with_game;
pub use play::Play;
pub use record::{BadRecord, Impossible, MisspeltField, Record, check_fields};
pub use units::{Points, Seat};

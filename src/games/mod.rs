//! The games, as pure state machines.

mod deal;
pub mod doudizhu;
mod game;
pub mod gin;
pub mod hearts;
pub mod holdem;
mod list;
pub mod options;
mod record;
#[cfg(test)]
pub mod tests;
pub mod thirteen;
mod units;

pub use deal::{BadDeal, DealPart, HIGHEST_TOTAL};
pub use game::{Aim, BadMove, Feat, Finish, Game, Match, Rate, Setup};
pub use list::GameId;
pub(crate) use list::with_game;
pub use record::{BadRecord, MisspeltField, Play, Record, check_fields};
pub use units::{Points, Seat};

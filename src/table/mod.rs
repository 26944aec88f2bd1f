//! The table: one host for any game and any front end, and the arena.
//!
//! A front end holds a [`Handle`] and nothing else. What has hidden cards or seeds is private to this folder.

pub mod arena;
mod bot;
mod catching_up;
mod clock;
mod code;
mod company;
mod daily;
mod door;
mod feed;
mod handle;
mod host;
mod hosting;
mod job;
mod live_deal;
mod live_match;
mod opening;
mod pacing;
mod person;
mod protocol;
mod request;
mod restoring;
mod saved_match;
mod sharing;
mod stakes;
#[cfg(test)]
mod tests;

pub use company::{Companion, Company, Courtesy, Notice, Phrase};
pub use door::{CannotHost, Door, OpenDoor, Seats};
pub use handle::Handle;
pub use hosting::{Hosting, TableRequest, check_guests, most_guests, open_shared, with_room_for};
pub use job::Job;
pub use opening::{open_match, open_practice};
pub use pacing::Paced;
pub use person::FrontEnd;
pub use protocol::{
    Change, Command, MatchEnd, News, Observation, Occupant, Preferences, Refusal, Scoreboard,
    ToMove,
};
pub use request::{MatchRequest, OWNER, Opening, daily_deals};
pub use restoring::Damage;
pub use saved_match::Trouble;

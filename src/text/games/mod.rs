//! Each game's [`Narrator`](super::Narrator).

pub mod doudizhu;
mod gin;
mod hearts;
pub mod holdem;
pub mod thirteen;

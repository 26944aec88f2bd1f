//! Each game's [`Narrator`](super::Narrator).

mod gin;
mod hearts;
pub mod thirteen;

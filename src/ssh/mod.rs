//! The way in for guests: a small SSH server. Only keys come in, and only screens or lines go out.
//!
//! The connections share one thread. Each guest's front end has a thread of its own, so that none waits for another.

mod connection;
mod inlet;
mod keyboard;
mod limits;
mod listener;
mod output;
mod screen;
mod server;
mod visit;

pub use server::open_door;
pub use visit::LineGuest;

//! What `expert` plays and reads by: small networks, and their training.

pub mod portrait;
pub mod questions;
pub mod training;

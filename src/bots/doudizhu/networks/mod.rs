//! What `expert` plays and reads by: small networks, and their training.

pub mod questions;
pub mod reading;
pub mod shape;
pub mod speaking;
pub mod training;

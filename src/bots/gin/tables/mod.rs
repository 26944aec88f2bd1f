//! What `hard` plays by: look-up tables, and their training. The networks build on their facts of a turn.

pub mod policy;
pub mod reading;
pub mod training;

//! Everything that a player reads, in English and Chinese, from the catalogues in `assets/text`.

mod catalogue;
mod faults;
mod games;
mod layout;
mod narrator;
pub mod options;
pub mod statistics;
pub mod table;
#[cfg(test)]
mod tests;
mod words;

pub use catalogue::Lang;
pub(crate) use catalogue::say;
pub use faults::{Explain, explain_all};
pub use layout::{columns, width, wrap};
pub use narrator::{Cast, Narrator, Paragraph, read_move, rules_page};
pub use words::Words;

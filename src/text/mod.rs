//! Everything that a player reads, in English and Chinese, from the catalogues in `assets/text`.

mod catalogue;
pub mod chart;
pub mod coach;
mod faults;
mod games;
mod layout;
mod narrator;
pub mod options;
pub mod poker;
pub mod statistics;
pub mod table;
#[cfg(test)]
mod tests;
pub mod trainer;
mod words;

pub use catalogue::Lang;
pub(crate) use catalogue::say;
pub use faults::{Explain, explain_all};
pub use games::{doudizhu, holdem, thirteen};
pub use layout::{clipped, columns, number, padded, percent, signed, signed_points, width, wrap};
pub use narrator::{Cast, Narrator, Paragraph, rules_page};
pub use words::Words;

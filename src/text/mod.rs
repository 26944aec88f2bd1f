//! Everything that a player reads, in English and Chinese, from the catalogues in `assets/text`.

mod cast;
mod catalogue;
pub mod chart;
pub mod coach;
pub mod company;
pub mod cost;
pub mod daily;
pub mod explanation;
mod faults;
pub mod form;
mod games;
pub mod import;
mod layout;
mod narrator;
pub mod options;
pub mod poker;
mod rules_page;
pub mod statistics;
pub mod table;
mod teacher;
#[cfg(test)]
mod tests;
pub mod trainer;
pub mod transcript;
mod words;
pub mod working;

pub use cast::Cast;
pub use catalogue::Lang;
pub(crate) use catalogue::say;
pub use faults::{Explain, explain_all, no_turn};
pub use games::{doudizhu, holdem, thirteen};
pub use layout::{
    capitalised, clipped, columns, number, padded, percent, shortened, signed, signed_points,
    whole_percent, width, wrap,
};
pub use narrator::Narrator;
pub use rules_page::{Paragraph, rules_page};
pub use teacher::{Entry, Grid, Teacher};
pub use words::Words;

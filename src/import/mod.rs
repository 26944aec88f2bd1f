//! Other programs' histories of Hold'em, turned into records.

mod amount;
mod files;
mod hand;
mod header;
mod phh;
mod reader;
mod site;
#[cfg(test)]
mod tests;

pub use files::{files_in, is_history};
pub use hand::{Imported, Skip};
pub use reader::{BadFile, Hands, LARGEST_FILE, LONGEST_LINE};

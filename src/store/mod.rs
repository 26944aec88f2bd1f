//! What is kept between runs: settings, saved matches and history, and the statistics made from it.

mod cache;
mod document;
mod fault;
mod files;
mod format;
mod grades;
pub mod history;
mod history_file;
mod home;
mod in_progress;
mod index;
mod outbox;
mod palette;
mod played;
mod practice;
mod save_file;
mod saves;
mod settings;
mod settings_file;
mod skill;
pub mod statistics;
#[cfg(test)]
mod tests;
mod writer;

pub use fault::{BadLine, Fault, SettingFault};
pub use format::{FORMAT_VERSION, is_of_later_format};
pub use grades::ReviewKey;
pub use home::Home;
pub use in_progress::SaveSummary;
pub use outbox::Lost;
pub use palette::{BUILT_IN, Cards, Palette, Role};
pub use played::Logged;
pub use practice::{Losses, Practice, Problem};
pub use save_file::{Busy, SaveFile};
pub use saves::Save;
pub use settings::{EXAMPLE_SETTINGS, General, Language, Pace, Section, Settings};
pub use skill::Skill;

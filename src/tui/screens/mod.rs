//! The screens. Each turns actions into requests; drawing changes nothing.

mod analysis;
mod calendar;
mod chart;
mod dialog;
pub mod drills;
mod env;
mod frame;
mod guard;
mod home;
mod imported;
mod lesson;
mod menu;
mod new_match;
mod page;
mod picker;
mod playing;
mod report;
mod review;
mod screen;
mod settings;
mod statistics;
mod table;
mod trainer;
mod verdict;
mod working;

pub use analysis::open_analysis;
pub use calendar::Calendar;
pub use dialog::Dialog;
pub use env::{Env, SettingChange};
pub use home::HomeScreen;
pub use page::Page;
pub use review::{PastDeals, PracticeScreen, open_review};
pub use screen::{Request, Screen, StatisticsPage};
pub use statistics::StatisticsScreen;
pub use table::open_table;
pub use trainer::TrainerScreen;

//! Games from somewhere else: the analysis table, and the way to it and to the imported hands.

mod pack;
mod setup;
mod table;

pub use table::open_analysis;

use self::setup::AnalysisSetup;
use super::Request;
use super::imported::ImportedScreen;
use super::picker::{Pickable, Picker};
use crate::store::Home;
use crate::text::{Words, say};

pub fn own_games(home: &Home, words: Words) -> Picker {
    let item = |name: &str, open: fn(Home) -> Request| -> Pickable {
        let home = home.clone();
        let [title, blurb] = ["title", "blurb"].map(|part| say!(words, format!("{name}-{part}")));
        (title, blurb, Box::new(move || open(home.clone())))
    };
    let items = vec![
        item("analysis", |home| Request::Open(Box::new(AnalysisSetup::new(&home)))),
        item("imported", |home| {
            Request::OpenWithWake(Box::new(move |wake| Box::new(ImportedScreen::new(&home, wake))))
        }),
    ];
    Picker::new(say!(words, "own-title"), items, 0)
}

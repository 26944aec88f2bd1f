//! What a screen provides, and what it may ask of the app.

use jiff::civil::Date;
use ratatui::layout::Rect;
use std::time::Instant;

use super::env::{Env, SettingChange};
use crate::background::Wake;
use crate::games::GameId;
use crate::games::options::Values;
use crate::review::{ReviewSource, Syllabus};
use crate::table::{MatchRequest, TableRequest};
use crate::text::Words;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Way};

pub trait Screen {
    fn bindings(&self, env: &Env) -> Vec<Binding>;

    fn update(&mut self, action: Action, env: &Env) -> Option<Request>;

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env);

    /// Whether the screen beneath shows around it.
    fn is_pop_up(&self) -> bool {
        false
    }

    /// Whether it is a shared table, which goes on beneath other screens.
    fn is_shared(&self) -> bool {
        false
    }

    /// What to ask before the program ends while this screen is open.
    fn question_before_quitting(&self, _words: Words) -> Option<String> {
        None
    }

    /// Whether the mouse is left to the terminal, for selecting.
    fn has_text_to_copy(&self) -> bool {
        false
    }

    /// Whether its cards glide.
    fn has_motion(&self) -> bool {
        false
    }

    /// The game whose rules the help shows, with the options that differ from the defaults.
    fn game_for_help(&self, _env: &Env) -> Option<(GameId, Values)> {
        None
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Vertical(way)]
    }

    /// Does what time and other threads have made due. Only the top screen is asked, and a shared table.
    fn advance(&mut self, _env: &Env) {}

    /// The screen above it has closed.
    fn uncovered(&mut self) {}

    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Whether keys should wait their turn.
    fn is_busy(&self, _env: &Env) -> bool {
        false
    }

    /// What has gone wrong with its files since it was last asked.
    fn notices(&mut self, _words: Words) -> Vec<String> {
        Vec::new()
    }
}

pub enum Request {
    Open(Box<dyn Screen>),
    /// For a screen that waits for another thread.
    OpenWithWake(Box<dyn FnOnce(Wake) -> Box<dyn Screen>>),
    /// Opens a screen in place of the top one.
    Replace(Box<dyn Screen>),
    Close,
    /// Closes the pop-ups, and gives an action to the screen beneath them.
    Deliver(Action),
    Home,
    Train,
    /// At the move with this index, or else at the summary.
    Review(Box<ReviewSource>, Option<usize>),
    PastDeals,
    Mistakes,
    Drills,
    Drill(Syllabus),
    PreflopDrill,
    Calendar(Date),
    /// `None` opens the overview.
    Statistics(Option<StatisticsPage>),
    Store(Vec<SettingChange>),
    /// Stores the changes, then goes to a table.
    Sit(MatchRequest, Vec<SettingChange>),
    Host(TableRequest),
    Quit,
}

impl Request {
    pub(in crate::tui) fn open(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Open(Box::new(screen)))
    }
}

/// What a page is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatisticsPage {
    Game(GameId),
    Trainer,
}

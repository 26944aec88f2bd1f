//! The screens. Each turns actions into requests; drawing changes nothing.

mod dialog;
mod frame;
mod guard;
mod home;
mod menu;
mod new_match;
mod page;
mod picker;
mod playing;
mod review;
mod settings;
mod statistics;
mod table;
mod trainer;

use std::time::Instant;

use ratatui::layout::Rect;
use serde_json::Value;

pub use dialog::Dialog;
pub use home::HomeScreen;
pub use page::Page;
pub use review::{PastDeals, PracticeScreen, open_review};
pub use statistics::{StatisticsScreen, Subject};
pub use table::open_table;
pub use trainer::TrainerScreen;

use super::canvas::Canvas;
use super::keys::{Action, Binding, Way};
use crate::games::GameId;
use crate::games::options::{Options, Spec, Values};
use crate::review::ReviewSource;
use crate::store::{General, Pace, Section, Settings, Wake};
use crate::table::{FrontEnd, MatchRequest};
use crate::text::{Lang, Words};

pub trait Screen {
    fn bindings(&self, env: &Env) -> Vec<Binding>;

    fn update(&mut self, action: Action, env: &Env) -> Option<Request>;

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env);

    /// Whether the screen beneath shows around it.
    fn is_pop_up(&self) -> bool {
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

    /// Does what time and other threads have made due. Only the top screen is asked.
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

/// A setting and its new value.
pub type SettingChange = (Section, Spec, Value);

pub enum Request {
    Open(Box<dyn Screen>),
    /// Opens a screen in place of the top one.
    Replace(Box<dyn Screen>),
    Close,
    /// Closes the pop-ups, and gives an action to the screen beneath them.
    Deliver(Action),
    Home,
    Train,
    Review(Box<ReviewSource>),
    PastDeals,
    Mistakes,
    /// `None` opens the first page that has figures.
    Statistics(Option<Subject>),
    Store(Vec<SettingChange>),
    /// Stores the changes, then goes to a table.
    Sit(MatchRequest, Vec<SettingChange>),
    Quit,
}

impl Request {
    fn open(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Open(Box::new(screen)))
    }
}

/// What every screen may look at.
pub struct Env {
    pub settings: Settings,
    /// The general settings, with the pace of the command line in place of the stored one.
    pub general: General,
    pub words: Words,
    /// The names of all that there are.
    pub themes: Vec<String>,
    /// The window, less the bottom line.
    pub area: Rect,
    pub now: Instant,
}

impl Env {
    pub fn new(settings: Settings, lang: Option<Lang>, pace: Option<Pace>) -> Self {
        let stored = settings.general();
        let words = Words::new(lang.unwrap_or_else(|| Lang::chosen(stored.language)));
        let general = General { pace: pace.unwrap_or(stored.pace), ..stored };
        Self { settings, general, words, themes: Vec::new(), area: Rect::ZERO, now: Instant::now() }
    }

    /// Takes up changed settings. The language and pace in use stay unless they were the ones changed.
    pub fn refresh(&mut self, language: bool, pace: bool) {
        let kept = ((!language).then_some(self.words.lang), (!pace).then_some(self.general.pace));
        *self = Self {
            area: self.area,
            now: self.now,
            themes: std::mem::take(&mut self.themes),
            ..Self::new(self.settings.clone(), kept.0, kept.1)
        };
    }

    fn front_end(&self, wake: &Wake) -> FrontEnd {
        FrontEnd { preferences: (&self.general).into(), wake: wake.clone() }
    }

    /// A section's values as they apply now.
    fn values(&self, section: Section) -> Values {
        match section {
            Section::General => self.general.values(),
            Section::Game(_) => self.settings.values(section).clone(),
        }
    }

    /// The changes that would give a section these values.
    fn changes(&self, section: Section, values: &Values) -> Vec<SettingChange> {
        let now = self.values(section);
        let changed = section.specs().iter().filter(|spec| values[spec.key] != now[spec.key]);
        changed.map(|&spec| (section, spec, values[spec.key].clone())).collect()
    }

    /// The changes that move a line of a form on by a step.
    fn stepped(&self, section: Section, spec: Spec, way: Way) -> Vec<SettingChange> {
        if spec == General::THEME {
            let now =
                self.themes.iter().position(|name| **name == self.general.theme.0).unwrap_or(0);
            let next = self.themes.get(way.step(now, self.themes.len()));
            return Vec::from_iter(next.map(|name| (section, spec, name.as_str().into())));
        }
        self.changes(section, &section.stepped(spec, &self.values(section), way == Way::Forward))
    }
}

//! The menu over a table.

use ratatui::layout::Rect;

use super::new_match::NewMatch;
use super::picker::draw_list;
use super::picker::pick;
use super::settings::SettingsScreen;
use super::{Dialog, Env, Page, Request, Screen};
use crate::games::GameId;
use crate::store::{General, Section};
use crate::text::{options, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    GoOn,
    Talk,
    Players,
    Log,
    Sheet,
    Pace,
    Settings,
    Resign,
    NewMatch(GameId),
    Home,
    CloseTable,
    Quit,
}

/// What kind of table the menu is over.
#[derive(Clone, Copy)]
pub enum Over {
    Match(GameId),
    DailyDeals,
    HostsTable,
    GuestsTable,
}

pub struct Menu {
    over: Over,
    /// The question before resigning, while the match runs.
    resignation: Option<String>,
    log: Vec<String>,
    sheet: Vec<String>,
    cursor: usize,
}

impl Menu {
    pub fn new(
        over: Over,
        resignation: Option<String>,
        log: Vec<String>,
        sheet: Vec<String>,
    ) -> Self {
        Self { over, resignation, log, sheet, cursor: 0 }
    }

    fn items(&self) -> Vec<Item> {
        use Item::{
            CloseTable, GoOn, Home, Log, NewMatch, Pace, Players, Quit, Resign, Settings, Sheet,
            Talk,
        };
        let mut items = match self.over {
            Over::Match(game) => vec![GoOn, Log, Sheet, Pace, Resign, NewMatch(game), Home, Quit],
            Over::DailyDeals => vec![GoOn, Log, Sheet, Pace, Home, Quit],
            Over::HostsTable => vec![GoOn, Talk, Players, Log, Sheet, Settings, Resign, CloseTable],
            Over::GuestsTable => vec![GoOn, Talk, Players, Log, Sheet, Settings, Quit],
        };
        items.retain(|&item| self.resignation.is_some() || item != Resign);
        items
    }
}

impl Item {
    fn label(self) -> &'static str {
        match self {
            Self::GoOn => "menu-go-on",
            Self::Talk => "menu-say",
            Self::Players => "menu-players",
            Self::Log => "menu-log",
            Self::Sheet => "sheet-title",
            Self::Pace => "option-pace",
            Self::Settings => "settings-title",
            Self::Resign => "menu-resign",
            Self::NewMatch(_) => "menu-new-match",
            Self::Home => "menu-home",
            Self::CloseTable => "menu-close-table",
            Self::Quit => "home-quit",
        }
    }
}

fn change_pace(way: Way, env: &Env) -> Option<Request> {
    Some(Request::Store(env.stepped(Section::General, General::PACE, way)))
}

impl Screen for Menu {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        vec![
            Binding::new(Keys::Vertical, "key-choose"),
            Binding::new(Keys::Tab, "key-choose").shown(Show::Never),
            Binding::new(Keys::Sideways, "key-change")
                .when(self.items()[self.cursor] == Item::Pace),
            Binding::new(Keys::Enter, "key-select"),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-go-on"),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let items = self.items();
        match action {
            Action::Sideways(way) if items[self.cursor] == Item::Pace => {
                return change_pace(way, env);
            }
            Action::Back => return Some(Request::Close),
            _ => {}
        }
        match items[pick(&mut self.cursor, items.len(), action)?] {
            Item::GoOn => Some(Request::Close),
            Item::Log => Request::open(Page::log(&self.log, env)),
            Item::Sheet => Request::open(Page::sheet(&self.sheet, env)),
            Item::Pace => change_pace(Way::Forward, env),
            Item::Resign => Request::open(Dialog::question(
                self.resignation.clone()?,
                Request::Deliver(Action::Resign),
            )),
            Item::NewMatch(game) => {
                Request::open(NewMatch::new(game, self.resignation.is_some(), env))
            }
            Item::Talk => Some(Request::Deliver(Action::Talk)),
            Item::Players => Some(Request::Deliver(Action::Players)),
            Item::Settings => Request::open(SettingsScreen::among_friends()),
            Item::CloseTable => Request::open(Dialog::question(
                say!(env.words, "confirm-close-table"),
                Request::Home,
            )),
            Item::Home => Some(Request::Home),
            Item::Quit => Some(Request::Quit),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let pace = options::value(
            Section::General,
            General::PACE,
            &env.general.pace.key().into(),
            env.words,
        );
        let text = |item: Item| {
            (
                say!(env.words, item.label()),
                if item == Item::Pace { format!("‹ {pace} ›") } else { String::new() },
            )
        };
        let items: Vec<_> = self.items().into_iter().map(text).collect();
        draw_list(canvas, area, &say!(env.words, "menu-title"), &items, self.cursor);
    }

    fn is_pop_up(&self) -> bool {
        true
    }
}

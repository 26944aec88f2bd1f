//! The menu over a table.

use ratatui::layout::Rect;

use super::new_match::NewMatch;
use super::picker::draw_list;
use super::{Dialog, Env, Page, Request, Screen};
use crate::games::GameId;
use crate::store::{General, Section};
use crate::text::{options, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    GoOn,
    Log,
    Sheet,
    Pace,
    Resign,
    NewMatch,
    Home,
    Quit,
}

const ITEMS: [(Item, &str); 8] = [
    (Item::GoOn, "menu-go-on"),
    (Item::Log, "menu-log"),
    (Item::Sheet, "sheet-title"),
    (Item::Pace, "option-pace"),
    (Item::Resign, "menu-resign"),
    (Item::NewMatch, "menu-new-match"),
    (Item::Home, "menu-home"),
    (Item::Quit, "home-quit"),
];

pub struct Menu {
    /// Of a new match. The daily deals offer none.
    game: Option<GameId>,
    /// The question before resigning, while the match runs.
    resignation: Option<String>,
    log: Vec<String>,
    sheet: Vec<String>,
    cursor: usize,
}

impl Menu {
    pub fn new(
        game: Option<GameId>,
        resignation: Option<String>,
        log: Vec<String>,
        sheet: Vec<String>,
    ) -> Self {
        Self { game, resignation, log, sheet, cursor: 0 }
    }

    fn items(&self) -> Vec<(Item, &'static str)> {
        ITEMS
            .into_iter()
            .filter(|&(item, _)| self.resignation.is_some() || item != Item::Resign)
            .filter(|&(item, _)| self.game.is_some() || item != Item::NewMatch)
            .collect()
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
                .when(self.items()[self.cursor].0 == Item::Pace),
            Binding::new(Keys::Enter, "key-select"),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-go-on"),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let items = self.items();
        match action {
            Action::Vertical(way) | Action::Next(way) => {
                self.cursor = way.step(self.cursor, items.len());
                return None;
            }
            Action::Sideways(way) if items[self.cursor].0 == Item::Pace => {
                return change_pace(way, env);
            }
            Action::Back => return Some(Request::Close),
            Action::Pick(index) if index < items.len() => self.cursor = index,
            Action::Confirm => {}
            _ => return None,
        }
        match items[self.cursor].0 {
            Item::GoOn => Some(Request::Close),
            Item::Log => Request::open(Page::log(&self.log, env)),
            Item::Sheet => Request::open(Page::sheet(&self.sheet, env)),
            Item::Pace => change_pace(Way::Forward, env),
            Item::Resign => Request::open(Dialog::question(
                self.resignation.clone()?,
                Request::Deliver(Action::Resign),
            )),
            Item::NewMatch => {
                Request::open(NewMatch::new(self.game?, self.resignation.is_some(), env))
            }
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
        let text = |(item, key)| {
            (
                say!(env.words, key),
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

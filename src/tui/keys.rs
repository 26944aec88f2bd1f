//! What keys do. A screen's one list of bindings feeds the handler, the help and the bottom line.

use ratatui::crossterm::event::KeyCode;
use tui_input::InputRequest;

use crate::cards::Card;
use crate::table::Phrase;

/// What a key or a click asks of a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Sideways(Way),
    Vertical(Way),
    Page(Way),
    Next(Way),
    Confirm,
    Mark,
    Type,
    Letter(char),
    /// The first of a typed number.
    Digit(char),
    Erase,
    Edit(InputRequest),
    Advice,
    Working,
    Lesson,
    Undo,
    Claim,
    Sort,
    Help,
    Back,
    Quit,
    Resign,
    /// Yes to a warning about a move.
    Insist,
    /// Or fold.
    Pass,
    /// Check or call.
    Stay,
    AskToQuit,
    GoHome,
    Clear,
    Number(usize),
    Again,
    Review,
    PlayOn,
    FaceUp,
    Summary,
    NextSeat,
    Export,
    OwnHand,
    Drills,
    Talk,
    Say(Phrase),
    Players,
    Rename,
    Network,
    Drill(usize),
    Preset(usize),
    /// A click on a card of the hand.
    Card(Card),
    /// A click on a screen's numbered item, or on one of its arrows.
    Pick(usize),
    /// The mouse has been dragged on to such an item.
    Drag(usize),
    Adjust(usize, Way),
}

impl Action {
    /// Whether it marks or unmarks, where moving the cursor does not.
    pub fn changes_the_choice(self) -> bool {
        use Action::{Card, Clear, Drag, Mark, Next, Number, Pick, Vertical};
        matches!(
            self,
            Mark | Next(_) | Vertical(_) | Clear | Card(_) | Pick(_) | Drag(_) | Number(_)
        )
    }

    pub fn is_move_key(self) -> bool {
        matches!(self, Self::Confirm | Self::Pass | Self::Stay | Self::Card(_) | Self::Pick(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

impl Way {
    /// The neighbouring index among `count`, going round at the ends.
    pub fn step(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        (index + if self == Self::Forward { 1 } else { count - 1 }) % count
    }
}

/// A key, or the few that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    Sideways,
    Vertical,
    Pages,
    Tab,
    Enter,
    Space,
    Escape,
    Backspace,
    /// From 1 to this.
    Numbers(usize),
    /// Each begins a typed number.
    Digits,
    Letter(char, Action),
    /// Every printable key, and those that edit a line.
    Text,
}

impl Keys {
    pub fn action(self, key: KeyCode) -> Option<Action> {
        use KeyCode::{
            BackTab, Backspace, Char, Down, Enter, Esc, Left, PageDown, PageUp, Right, Tab, Up,
        };
        Some(match (self, key) {
            (Self::Text, Char(letter)) => Action::Letter(letter),
            (Self::Text, Left) => Action::Edit(InputRequest::GoToPrevChar),
            (Self::Text, Right) => Action::Edit(InputRequest::GoToNextChar),
            (Self::Text, KeyCode::Home) => Action::Edit(InputRequest::GoToStart),
            (Self::Text, KeyCode::End) => Action::Edit(InputRequest::GoToEnd),
            (Self::Text, KeyCode::Delete) => Action::Edit(InputRequest::DeleteNextChar),
            (Self::Digits, Char(digit @ '0'..='9')) => Action::Digit(digit),
            (Self::Text | Self::Backspace, Backspace) => Action::Erase,
            (Self::Numbers(last), Char(digit)) => Action::Number(
                Some(digit.to_digit(10)? as usize).filter(|it| (1..=last).contains(it))?,
            ),
            (Self::Sideways, Left | Char('h' | 'H')) => Action::Sideways(Way::Back),
            (Self::Sideways, Right | Char('l' | 'L')) => Action::Sideways(Way::Forward),
            (Self::Vertical, Up | Char('k' | 'K')) => Action::Vertical(Way::Back),
            (Self::Vertical, Down | Char('j' | 'J')) => Action::Vertical(Way::Forward),
            (Self::Pages, PageUp) => Action::Page(Way::Back),
            (Self::Pages, PageDown | Char(' ')) => Action::Page(Way::Forward),
            (Self::Tab, BackTab) => Action::Next(Way::Back),
            (Self::Tab, Tab) => Action::Next(Way::Forward),
            (Self::Enter, Enter) => Action::Confirm,
            (Self::Space, Char(' ')) => Action::Mark,
            (Self::Escape, Esc) => Action::Back,
            (Self::Letter(letter, action), Char(typed)) if typed.eq_ignore_ascii_case(&letter) => {
                action
            }
            _ => return None,
        })
    }

    /// As written on the keyboard, with what a click on each part does.
    pub fn caps(self) -> Vec<(String, Action)> {
        let pair = |back: &str, forward: &str, action: fn(Way) -> Action| {
            vec![(back.into(), action(Way::Back)), (forward.into(), action(Way::Forward))]
        };
        match self {
            Self::Sideways => pair("←", "→", Action::Sideways),
            Self::Vertical => pair("↑", "↓", Action::Vertical),
            Self::Pages => pair("PgUp ", "PgDn", Action::Page),
            Self::Tab => vec![("Tab".into(), Action::Next(Way::Forward))],
            Self::Enter => vec![("Enter".into(), Action::Confirm)],
            Self::Space => vec![("Space".into(), Action::Mark)],
            Self::Escape => vec![("Esc".into(), Action::Back)],
            Self::Letter(letter, action) => vec![(letter.into(), action)],
            Self::Numbers(last) => {
                let cap = |number| format!("{number}{}", if number < last { " " } else { "" });
                (1..=last).map(|it| (cap(it), Action::Number(it))).collect()
            }
            Self::Digits => vec![("0-9".into(), Action::Type)],
            Self::Text | Self::Backspace => vec![("Backspace".into(), Action::Erase)],
        }
    }
}

/// How hard the bottom line tries to show a binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Show {
    /// It does not apply now, or needs no mention.
    Never,
    IfRoom,
    Usually,
    Always,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub keys: Keys,
    /// The catalogue's entry for what it does.
    pub label: &'static str,
    pub show: Show,
}

impl Binding {
    pub const HELP: Self = Self::new(Keys::Letter('?', Action::Help), "key-help");
    pub const QUIT: Self =
        Self::new(Keys::Letter('q', Action::Quit), "key-quit").shown(Show::IfRoom);

    pub const fn new(keys: Keys, label: &'static str) -> Self {
        Self { keys, label, show: Show::Always }
    }

    pub fn letter(letter: char, action: Action, label: &'static str) -> Self {
        Self::new(Keys::Letter(letter, action), label)
    }

    pub const fn shown(self, show: Show) -> Self {
        Self { show, ..self }
    }

    pub const fn when(self, applies: bool) -> Self {
        if applies { self } else { self.shown(Show::Never) }
    }
}

/// The later of two such bindings could never be reached.
pub fn letter_bound_twice(bindings: &[Binding]) -> Option<char> {
    let letters = || {
        bindings.iter().filter_map(|it| {
            if let Keys::Letter(letter, action) = it.keys { Some((letter, action)) } else { None }
        })
    };
    letters().find(|own| letters().any(|other| other.0 == own.0 && other.1 != own.1)).map(|it| it.0)
}

//! A card as a frame holds it: its face, size and look, and where it lies, comes from and goes to.

use ratatui::layout::Position;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::theme::{Face, Theme};
use crate::cards::{Card, Suit};
use crate::store::Cards;
use crate::text::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CardSize {
    /// One line inside its edge.
    Tiny,
    Small,
    Medium,
    /// With pips.
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Chosen,
    /// Newly come into the hand.
    Fresh,
    Dim,
}

/// What a face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Card(Card),
    Joker { is_big: bool },
}

impl From<Card> for Picture {
    fn from(card: Card) -> Self {
        Self::Card(card)
    }
}

impl Picture {
    /// What stands for a joker's suit.
    pub fn star(is_big: bool) -> &'static str {
        if is_big { "★" } else { "☆" }
    }

    /// Its rank and suit as they are printed, and their ink.
    pub fn index(self, face: Face, words: Words) -> (String, String, Style) {
        match self {
            Self::Card(card) => {
                (card.rank().label().into(), card.suit().symbol().into(), face.ink(card.suit()))
            }
            Self::Joker { is_big } => {
                let ink = face.ink(if is_big { Suit::Hearts } else { Suit::Spades });
                (say!(words, "joker-index"), Self::star(is_big).into(), ink)
            }
        }
    }
}

impl CardSize {
    const FALLING: [Self; 3] = [Self::Large, Self::Medium, Self::Small];

    /// The size that a table of this area has room for.
    pub fn fitting(table: Rect, theme: &Theme) -> Self {
        Self::largest(theme, |size| match size {
            Self::Large => table.width >= 90 && table.height >= 31,
            Self::Medium => table.width >= size.narrowest_table() && table.height >= 26,
            Self::Small | Self::Tiny => true,
        })
    }

    /// What a table with these cards needs before it gives room to anything at its side.
    pub fn narrowest_table(self) -> u16 {
        [80, 80, 88, 100][self as usize]
    }

    /// The largest that fits, or else the smallest. Cards that are only text do not grow.
    pub fn largest(theme: &Theme, fits: impl Fn(Self) -> bool) -> Self {
        let is_allowed = |&size: &Self| size == Self::Small || theme.cards != Cards::Text;
        Self::FALLING.into_iter().filter(is_allowed).find(|&size| fits(size)).unwrap_or(Self::Tiny)
    }

    pub fn of_height(height: u16) -> Self {
        Self::FALLING.into_iter().find(|size| size.height() == height).unwrap_or(Self::Tiny)
    }

    /// `small` is for every size but the largest.
    pub fn pick<T>(self, small: T, large: T) -> T {
        if self == Self::Large { large } else { small }
    }

    pub fn width(self) -> u16 {
        [5, 5, 7, 11][self as usize]
    }

    pub fn height(self) -> u16 {
        [3, 5, 7, 9][self as usize]
    }

    pub fn at(self, x: u16, y: u16) -> Rect {
        Rect::new(x, y, self.width(), self.height())
    }
}

impl Look {
    pub fn face(self, theme: &Theme) -> Face {
        match self {
            Self::Plain => theme.face,
            Self::Chosen => theme.face_chosen,
            Self::Fresh => theme.face_fresh,
            Self::Dim => theme.face_dim,
        }
    }

    /// Corners, then the horizontal and the vertical line: without colour, the look shows by shape.
    pub fn outline(self) -> [&'static str; 6] {
        match self {
            Self::Chosen => ["┏", "┓", "┗", "┛", "━", "┃"],
            Self::Fresh => ["╔", "╗", "╚", "╝", "═", "║"],
            Self::Plain => ["╭", "╮", "╰", "╯", "─", "│"],
            Self::Dim => ["╭", "╮", "╰", "╯", "╌", "╎"],
        }
    }
}

/// Where a card comes from when it appears, and goes to when it is gone: the middle of each place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub from: Option<Position>,
    pub to: Option<Position>,
}

impl Route {
    pub fn from(place: Rect) -> Self {
        Self { from: Some(middle(place)), to: None }
    }

    pub fn to(self, place: Option<Rect>) -> Self {
        Self { to: place.map(middle), ..self }
    }
}

fn middle(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + area.height / 2)
}

/// A card of one frame.
#[derive(Clone, Copy, Debug)]
pub struct Laid {
    pub picture: Picture,
    pub area: Rect,
    pub look: Look,
    pub route: Route,
}

impl Laid {
    pub fn size(&self) -> CardSize {
        CardSize::of_height(self.area.height)
    }

    /// A covered card is drawn narrower than it is.
    pub fn middle(&self) -> Position {
        middle(self.size().at(self.area.x, self.area.y))
    }
}

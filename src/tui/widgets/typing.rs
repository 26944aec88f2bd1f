//! A line of text being typed.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::tui::canvas::{Canvas, width};
use crate::tui::keys::{Action, Binding, Keys};

/// Longer than any move or hand, with its cards in words.
const LONGEST: usize = 300;
/// A refused text of this length stays to be mended; a shorter one is quicker to type again.
const WORTH_MENDING: usize = 5;

#[derive(Default)]
pub struct Typing(String);

pub enum Typed {
    GoesOn(Typing),
    Cancelled,
    Entered(Typing),
}

impl Typing {
    pub fn text(&self) -> &str {
        &self.0
    }

    /// What is left to edit once it has been refused.
    pub fn refused(self) -> Option<Self> {
        (self.0.chars().count() >= WORTH_MENDING).then_some(self)
    }

    pub fn bindings(enter: &'static str) -> Vec<Binding> {
        vec![
            Binding::new(Keys::Text, "key-erase"),
            Binding::new(Keys::Enter, enter),
            Binding::new(Keys::Escape, "key-cancel"),
        ]
    }

    pub fn update(mut self, action: Action) -> Typed {
        match action {
            Action::Back => return Typed::Cancelled,
            Action::Confirm if self.0.trim().is_empty() => return Typed::Cancelled,
            Action::Confirm => return Typed::Entered(self),
            Action::Erase if self.0.pop().is_none() => return Typed::Cancelled,
            Action::Letter(letter) if self.0.chars().count() < LONGEST => {
                // A pasted line break or tab parts two cards.
                self.0.extend(if letter.is_whitespace() {
                    Some(' ')
                } else {
                    Some(letter).filter(|it| !it.is_control())
                })
            }
            _ => {}
        }
        Typed::GoesOn(self)
    }

    /// A text too long for the line shows its end.
    pub fn draw(&self, canvas: &mut Canvas<'_>, line: Rect) {
        let mut tails = self.0.char_indices().map(|(start, _)| &self.0[start..]);
        let tail = tails.find(|tail| width(tail) + 3 <= line.width).unwrap_or_default();
        let theme = canvas.theme;
        canvas.line(
            line,
            vec![
                Span::styled("› ", theme.accent),
                Span::styled(tail.to_owned(), theme.strong),
                Span::styled("█", theme.accent),
            ],
        );
    }
}

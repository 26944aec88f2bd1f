//! A line of text being typed.

use ratatui::layout::Rect;
use ratatui::text::Span;
use tui_input::{Input, InputRequest};

use crate::tui::canvas::{Canvas, width};
use crate::tui::keys::{Action, Binding, Keys};

/// Longer than any move or hand, with its cards in words.
const LONGEST: usize = 300;
/// A refused text of this length stays to be mended; a shorter one is quicker to type again.
const WORTH_MENDING: usize = 5;

#[derive(Default)]
pub struct Typing(Input);

pub enum Typed {
    GoesOn(Typing),
    Cancelled,
    Entered(Typing),
}

impl Typing {
    pub fn of(text: &str) -> Self {
        Self(text.into())
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// What is left to edit once it has been refused. The prompt stays open, or what is typed next
    /// would be taken for keys.
    pub fn refused(self) -> Self {
        if self.text().chars().count() >= WORTH_MENDING { self } else { Self::default() }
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
            Action::Confirm if self.text().trim().is_empty() => return Typed::Cancelled,
            Action::Confirm => return Typed::Entered(self),
            _ => self.edit(action),
        }
        Typed::GoesOn(self)
    }

    pub fn edit(&mut self, action: Action) {
        let request = match action {
            Action::Edit(request) => request,
            Action::Erase => InputRequest::DeletePrevChar,
            Action::Letter(_) if self.text().chars().count() >= LONGEST => return,
            // A pasted line break or tab parts two cards.
            Action::Letter(letter) if letter.is_whitespace() => InputRequest::InsertChar(' '),
            Action::Letter(letter) if !letter.is_control() => InputRequest::InsertChar(letter),
            _ => return,
        };
        self.0.handle(request);
    }

    /// A text too long for the line scrolls with its cursor.
    pub fn draw(&self, canvas: &mut Canvas<'_>, line: Rect) {
        let theme = canvas.theme;
        let mut letters = self.text().chars();
        let before = String::from_iter(letters.by_ref().take(self.0.cursor()));
        let mut tails = before.char_indices().map(|(start, _)| &before[start..]);
        let tail = tails.find(|tail| width(tail) + 4 <= line.width).unwrap_or_default();
        let cursor = match letters.next() {
            Some(letter) => Span::styled(letter.to_string(), theme.accent.reversed()),
            None => Span::styled("█", theme.accent),
        };
        canvas.line(
            line,
            vec![
                Span::styled("› ", theme.accent),
                Span::styled(tail.to_owned(), theme.strong),
                cursor,
                Span::styled(String::from_iter(letters), theme.strong),
            ],
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_backspace_too_many_nor_a_refusal_closes_the_prompt() {
        let Typed::GoesOn(mut typing) = Typing::default().update(Action::Erase) else { panic!() };
        typing.edit(Action::Letter('x'));
        assert_eq!(typing.refused().text(), "");
    }
}

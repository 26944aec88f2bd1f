//! A notice to read, or a question to answer.

use ratatui::layout::Rect;

use super::{Env, Request, Screen};
use crate::text::{say, wrap};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::buttons;

pub struct Dialog {
    paragraphs: Vec<String>,
    /// What yes asks for. A notice has none.
    on_yes: Option<Request>,
    /// No comes first, so that a stray Enter loses nothing.
    chosen: usize,
    /// In place of the message lines, so that the cards stay in sight.
    is_low: bool,
}

const YES: usize = 1;

impl Dialog {
    pub fn notice(paragraphs: Vec<String>) -> Self {
        Self { paragraphs, on_yes: None, chosen: 0, is_low: false }
    }

    pub fn question(question: String, on_yes: Request) -> Self {
        Self { paragraphs: vec![question], on_yes: Some(on_yes), chosen: 0, is_low: false }
    }

    pub fn question_of_a_move(question: String, on_yes: Request) -> Self {
        Self { is_low: true, ..Self::question(question, on_yes) }
    }
}

impl Screen for Dialog {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let asks = self.on_yes.is_some();
        vec![
            Binding::new(Keys::Sideways, "key-choose").when(asks),
            Binding::new(Keys::Tab, "key-choose").shown(Show::Never),
            Binding::new(Keys::Enter, if asks { "key-select" } else { "key-go-on" }),
            Binding::new(Keys::Letter('y', Action::Pick(YES)), "key-yes").when(asks),
            Binding::new(Keys::Letter('n', Action::Pick(0)), "key-no").when(asks),
            Binding::new(Keys::Escape, "key-back").when(asks),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &Env) -> Option<Request> {
        match action {
            Action::Sideways(way) | Action::Next(way) if self.on_yes.is_some() => {
                self.chosen = way.step(self.chosen, 2)
            }
            Action::Confirm if self.chosen == YES => return self.on_yes.take(),
            Action::Pick(YES) => return self.on_yes.take(),
            Action::Confirm | Action::Pick(_) | Action::Back => return Some(Request::Close),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, Env { words, .. }: &Env) {
        let (width, title, labels) = match self.on_yes {
            Some(_) => (
                if self.is_low { area.width } else { 52 },
                String::new(),
                vec![say!(words, "button-no"), say!(words, "button-yes")],
            ),
            None => (74, say!(words, "notice-title"), vec![say!(words, "button-go-on")]),
        };
        let text = self.paragraphs.join(if self.paragraphs.len() > 3 { "\n" } else { "\n\n" });
        let height = wrap(&text, usize::from(width) - 4).len() as u16;
        let gap = u16::from(!self.is_low);
        let mut place = centre(area, width, height + 3 + 2 * gap);
        if self.is_low {
            place.y = area.bottom() - place.height;
        }
        let inside = canvas.panel(place, &title);
        canvas.paragraph(Rect { y: inside.y + gap, height, ..inside }, &text, canvas.theme.text);
        buttons(canvas, row(inside, inside.height - 1), &labels, Some(self.chosen), 0);
    }

    fn is_pop_up(&self) -> bool {
        true
    }
}

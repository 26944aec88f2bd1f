//! A concept's lesson, over the screen that spoke of it.

use ratatui::layout::Rect;

use super::{Env, Request, Screen};
use crate::coach::ConceptId;
use crate::text::{Teacher, Words, explanation, wrap};
use crate::tui::canvas::{Canvas, centre};
use crate::tui::keys::{Action, Binding, Keys, Show};

const WIDTH: u16 = 64;

struct Lesson {
    name: String,
    text: String,
}

pub fn binding<C>(concept: Option<C>) -> Binding {
    Binding::letter('i', Action::Lesson, "key-lesson").when(concept.is_some())
}

pub fn open<G: Teacher>(concept: Option<G::Concept>, words: Words) -> Option<Request> {
    let concept = ConceptId::of::<G>(concept?);
    let name = explanation::name(concept, words);
    Request::open(Lesson { name, text: explanation::lesson(concept, words) })
}

impl Screen for Lesson {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        vec![
            Binding::new(Keys::Escape, "key-back"),
            Binding::new(Keys::Enter, "key-back").shown(Show::Never),
            Binding::letter('i', Action::Back, "key-back").shown(Show::Never),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &Env) -> Option<Request> {
        matches!(action, Action::Back | Action::Confirm).then_some(Request::Close)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Env) {
        let height = wrap(&self.text, usize::from(WIDTH) - 4).len() as u16;
        let inside = canvas.panel(centre(area, WIDTH, height + 4), &self.name);
        canvas.paragraph(Rect { y: inside.y + 1, height, ..inside }, &self.text, canvas.theme.text);
        canvas.target(area, Action::Back);
    }

    fn is_pop_up(&self) -> bool {
        true
    }
}

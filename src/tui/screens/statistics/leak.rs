//! One leak: its lesson, its drill, and the player's own examples.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::review::Syllabus;
use crate::store::{Home, Leak};
use crate::text::{Words, explanation, form, say, wrap};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding};
use crate::tui::screens::picker::{self, Picker};
use crate::tui::screens::report::review_of;
use crate::tui::screens::{Env, Request, Screen};
use crate::tui::widgets::list;

const WIDTH: u16 = 66;

pub struct LeakScreen {
    leak: Leak,
    cursor: usize,
    home: Home,
}

impl LeakScreen {
    pub fn new(leak: Leak, home: &Home) -> Self {
        Self { leak, cursor: 0, home: home.clone() }
    }

    fn items(&self, words: Words) -> Vec<(String, String)> {
        let has_puzzles = Syllabus::Concept(self.leak.concept).has_puzzles();
        let note = say!(words, if has_puzzles { "drill-blurb" } else { "mistakes-blurb" });
        let drill = [(say!(words, "leak-drill"), note)];
        let examples = self.leak.examples.iter().map(|(past, mark)| {
            (form::deal_name(past, words), form::slip_cost(past.game, mark, words))
        });
        drill.into_iter().chain(examples).collect()
    }
}

impl Screen for LeakScreen {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        Picker::keys()
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        if action == Action::Back {
            return Some(Request::Close);
        }
        let count = self.items(env.words).len();
        match picker::pick(&mut self.cursor, count, action)?.checked_sub(1) {
            None => Some(Request::Drill(Syllabus::Concept(self.leak.concept))),
            Some(example) => {
                let (past, mark) = &self.leak.examples[example];
                Some(review_of(past, Some(mark.at), &self.home, env))
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, &Env { words, .. }: &Env) {
        let lesson = explanation::lesson(self.leak.concept, words);
        let height = wrap(&lesson, usize::from(WIDTH) - 4).len() as u16;
        let items = self.items(words);
        let frame = centre(area, WIDTH, height + items.len() as u16 + 7);
        let inside = canvas.panel(frame, &explanation::name(self.leak.concept, words));
        canvas.line(
            row(inside, 1),
            Line::styled(form::leak_figures(&self.leak, words), canvas.theme.strong),
        );
        canvas.paragraph(Rect { y: inside.y + 3, height, ..inside }, &lesson, canvas.theme.text);
        list(canvas, Rect { y: inside.y + height + 4, ..inside }, &items, self.cursor, 1);
    }

    fn is_pop_up(&self) -> bool {
        true
    }
}

//! A list over a screen, of which each line asks for something.

use ratatui::layout::Rect;

use super::{Env, Request, Screen};
use crate::tui::canvas::{Canvas, centre, width};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::list;

/// A label, a note for its right, and what choosing it asks for.
pub type Pickable = (String, String, Box<dyn Fn() -> Request>);

pub struct Picker {
    title: String,
    items: Vec<Pickable>,
    cursor: usize,
}

impl Picker {
    pub fn new(title: String, items: Vec<Pickable>, cursor: usize) -> Self {
        Self { title, items, cursor }
    }

    pub fn keys() -> Vec<Binding> {
        vec![
            Binding::new(Keys::Vertical, "key-choose"),
            Binding::new(Keys::Tab, "key-choose").shown(Show::Never),
            Binding::new(Keys::Enter, "key-select"),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-back"),
            Binding::QUIT,
        ]
    }
}

/// Moves the cursor of a list of so many, and gives the item that the action chooses.
pub fn pick(cursor: &mut usize, count: usize, action: Action) -> Option<usize> {
    match action {
        Action::Vertical(way) | Action::Next(way) => *cursor = way.step(*cursor, count),
        Action::Pick(index) if index < count => *cursor = index,
        _ => {}
    }
    Some(*cursor).filter(|&it| it < count && [Action::Confirm, Action::Pick(it)].contains(&action))
}

/// Draws a list in a frame, in the middle of an area.
pub fn draw_list(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    items: &[(String, String)],
    cursor: usize,
) {
    let height = |spacing| (items.len() as u16 - 1) * spacing + 5;
    let spacing = if area.height >= height(2).max(32) { 2 } else { 1 };
    let has_notes = items.iter().filter(|(_, note)| !note.is_empty()).count() > 1;
    let widest = items.iter().map(|(label, note)| width(label) + width(note) + 9).max();
    let wide = widest.unwrap_or(0).max(if has_notes { 46 } else { 36 });
    let inside = canvas.panel(centre(area, wide, height(spacing)), title);
    list(canvas, Rect { y: inside.y + 1, ..inside }, items, cursor, spacing);
}

impl Screen for Picker {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        Self::keys()
    }

    fn update(&mut self, action: Action, _: &Env) -> Option<Request> {
        if action == Action::Back {
            return Some(Request::Close);
        }
        Some(self.items[pick(&mut self.cursor, self.items.len(), action)?].2())
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Env) {
        let items: Vec<_> =
            self.items.iter().map(|item| (item.0.clone(), item.1.clone())).collect();
        draw_list(canvas, area, &self.title, &items, self.cursor);
    }

    fn is_pop_up(&self) -> bool {
        true
    }
}

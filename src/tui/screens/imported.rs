//! The hands that were imported: their rating, their leaks, and the costliest of them.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::picker::{self, Picker};
use super::report::review_of;
use super::statistics::LeakScreen;
use super::{Env, Request, Screen, verdict};
use crate::background::Wake;
use crate::review::Grader;
use crate::store::{Fault, Form, Home, ImportedHands, Shelf};
use crate::text::{Words, clipped, explain_all, explanation, form, import, say};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::{list, meter};

/// How many stand above the hands.
const LEAKS: usize = 3;

pub struct ImportedScreen {
    hands: ImportedHands,
    form: Form,
    faults: Vec<Fault>,
    grader: Grader,
    /// Through the leaks, and on through the hands.
    cursor: usize,
    home: Home,
}

fn frame(area: Rect) -> Rect {
    centre(area, 104, 40)
}

/// How many hands show at once.
fn room(area: Rect) -> usize {
    usize::from(frame(area).height).saturating_sub(LEAKS + 8).max(1)
}

impl ImportedScreen {
    pub fn new(home: &Home, wake: Wake) -> Self {
        let (hands, faults) = home.imported();
        let grader = Grader::start(Grader::sources(hands.ungraded(), home), home, wake);
        Self { form: hands.form(), hands, faults, grader, cursor: 0, home: home.clone() }
    }

    fn leaks(&self) -> usize {
        self.form.leaks.len().min(LEAKS)
    }

    fn draw_hands(&self, canvas: &mut Canvas<'_>, area: Rect, room: usize) {
        let theme = canvas.theme;
        let chosen = self.cursor.checked_sub(self.leaks());
        // A page at a time, so that a click scrolls nothing.
        let first = chosen.map_or(0, |it| it - it % room);
        for ((index, hand), y) in
            self.hands.costliest().iter().enumerate().skip(first).take(room).zip(0..)
        {
            let line = row(area, y);
            let is_chosen = chosen == Some(index);
            let [number, date, result, what, loss] = import::cells(hand, canvas.words);
            let date_width = if area.width >= 96 { 17 } else { 0 };
            let [mark, date_at, number_at, result_at, loss_at] =
                [3, date_width, 15, 17, 7].map(Constraint::Length);
            let places = Layout::horizontal([
                mark,
                date_at,
                number_at,
                Constraint::Fill(1),
                result_at,
                loss_at,
            ]);
            let [mark, places @ ..] = places.areas::<6>(line);
            if is_chosen {
                canvas.fill(line, theme.chosen);
                canvas.line(mark, Line::styled("▸", theme.chosen));
            } else {
                canvas.line(mark, verdict::mark(Some(hand.2.grade), theme));
            }
            let cells = [
                (date, theme.faint),
                (number, theme.faint),
                (what, theme.text),
                (result, theme.faint),
                (loss, theme.strong),
            ];
            for (column, ((text, style), place)) in cells.into_iter().zip(places).enumerate() {
                let text = clipped(&text, usize::from(place.width).max(2) - 1);
                let text = Line::styled(text, if is_chosen { theme.chosen } else { style });
                canvas.line(place, if column >= 3 { text.right_aligned() } else { text });
            }
            canvas.target(line, Action::Pick(self.leaks() + index));
        }
    }
}

impl Screen for ImportedScreen {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        [Binding::new(Keys::Pages, "key-page").shown(Show::IfRoom)]
            .into_iter()
            .chain(Picker::keys())
            .collect()
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let hands = self.hands.costliest();
        let count = self.leaks() + hands.len();
        match action {
            Action::Back => return Some(Request::Close),
            Action::Page(Way::Back) => self.cursor = self.cursor.saturating_sub(room(env.area)),
            Action::Page(Way::Forward) => {
                self.cursor = (self.cursor + room(env.area)).min(count.max(1) - 1)
            }
            _ => {}
        }
        let picked = picker::pick(&mut self.cursor, count, action)?;
        match picked.checked_sub(self.leaks()).map(|index| hands[index]) {
            Some((past, _, worst)) => Some(review_of(past, Some(worst.at), &self.home, env)),
            None => Request::open(LeakScreen::new(self.form.leaks[picked].clone(), &self.home)),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, &Env { words, .. }: &Env) {
        let theme = canvas.theme;
        let inside = canvas.panel(frame(area), &say!(words, "imported-title"));
        if self.hands.count == 0 {
            let note = Line::styled(say!(words, "imported-none"), theme.text).centered();
            canvas.line(centre(inside, inside.width, 1), note);
            return;
        }
        let heights = [1, 2, 1, LEAKS as u16 + 1, 1].map(Constraint::Length);
        let [rating, count, leaks_title, leaks, hands_title, hands] =
            Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)])).areas(inside);
        canvas.labelled(
            rating,
            &say!(words, "rating-title"),
            &import::rating(&self.form, words),
            "",
        );
        let all = self.hands.past.len();
        let done = all - self.form.ungraded;
        if done < all {
            let used = canvas
                .line(count, Line::styled(say!(words, "rating-progress", done, all), theme.faint));
            let bar = Rect { x: used.right() + 2, width: 24, height: 1, ..count };
            meter(canvas, bar, done as f64 / all as f64, theme.accent);
        } else {
            canvas.line(count, Line::styled(import::count(&self.hands, words), theme.faint));
        }

        canvas.line(
            leaks_title,
            Line::styled(say!(words, "leak-title", unit = "big_blinds"), theme.accent),
        );
        let named = self.form.leaks.iter().take(LEAKS);
        let items = Vec::from_iter(
            named.map(|it| (explanation::name(it.concept, words), form::leak_figures(it, words))),
        );
        list(canvas, leaks, &items, self.cursor, 1);
        if items.is_empty() {
            canvas.line(leaks, Line::styled(say!(words, "leak-none"), theme.faint));
        }
        canvas.line(hands_title, Line::styled(say!(words, "imported-costliest"), theme.accent));
        self.draw_hands(canvas, hands, room(area));
    }

    fn advance(&mut self, _: &Env) {
        let graded = Vec::from_iter(self.grader.graded());
        if graded.is_empty() {
            return;
        }
        // The cursor stays on its hand while others come in above it.
        let place = self.cursor.checked_sub(self.leaks()).filter(|_| self.cursor > 0);
        let chosen = place.and_then(|it| Some(self.hands.costliest().get(it)?.0.review));
        graded.into_iter().for_each(|it| it.add_among(&mut self.hands.past));
        self.form = self.hands.form();
        if let Some(place) =
            self.hands.costliest().iter().position(|it| Some(it.0.review) == chosen)
        {
            self.cursor = self.leaks() + place;
        }
    }

    fn uncovered(&mut self) {
        self.home.give_marks(Shelf::Imported, &mut self.hands.past);
        self.form = self.hands.form();
    }

    fn notices(&mut self, words: Words) -> Vec<String> {
        explain_all(&std::mem::take(&mut self.faults), words)
    }
}

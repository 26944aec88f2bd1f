//! The parts of a screen that shows a deal: the title, the felt, a column at the side, and the lines
//! that speak to the player.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::text::{Cast, Narrator, say, wrap};
use crate::tui::canvas::Canvas;
use crate::tui::sprite::CardSize;
use crate::tui::theme::Theme;

const SIDE_WIDTH: u16 = 30;

pub struct Frame {
    pub title: Rect,
    pub felt: Rect,
    /// Empty in a narrow window.
    pub side: Rect,
    pub size: CardSize,
    status: Rect,
}

impl Frame {
    pub fn new(area: Rect, theme: &Theme) -> Self {
        let padding = u16::from(area.height >= 40);
        let heights =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(3 + 2 * padding)];
        let [title, middle, status] = Layout::vertical(heights).areas(area);
        let size = CardSize::fitting(middle, theme);
        let has_side = middle.width >= SIDE_WIDTH + size.narrowest_table();
        let widths =
            [Constraint::Fill(1), Constraint::Length(if has_side { SIDE_WIDTH } else { 0 })];
        let [felt, side] = Layout::horizontal(widths).areas(middle);
        Self { title, felt, side, size, status }
    }

    pub fn whole(&self) -> Rect {
        self.title.union(self.status)
    }

    /// Clears the three lines beneath the felt, and gives them.
    pub fn status(&self, canvas: &mut Canvas<'_>) -> Rect {
        canvas.fill(self.status, canvas.theme.panel);
        self.status.inner(Margin::new(1, (self.status.height - 3) / 2))
    }
}

/// A headline, and beneath it the rest.
pub fn draw_lines(canvas: &mut Canvas<'_>, area: Rect, (headline, detail): (String, String)) {
    let rest = draw_headline(canvas, area, &headline);
    canvas.paragraph(rest, &detail, canvas.theme.text);
}

/// Gives back the lines beneath it.
pub fn draw_headline(canvas: &mut Canvas<'_>, area: Rect, headline: &str) -> Rect {
    let taken = canvas.paragraph(area, headline, canvas.theme.strong).clamp(1, 2);
    Rect { y: area.y + taken, height: area.height - taken, ..area }
}

/// The first event, and the others.
pub fn news<G: Narrator>(events: &[G::Event], cast: &Cast) -> (String, String) {
    let mut told = events.iter().map(|event| G::event(event, cast));
    (told.next().unwrap_or_default(), cast.words.sentences(told))
}

/// As many of the latest events as fit.
pub fn draw_log<G: Narrator>(
    canvas: &mut Canvas<'_>,
    area: Rect,
    events: &[G::Event],
    cast: &Cast,
) {
    if area.is_empty() {
        return;
    }
    let theme = canvas.theme;
    let inside = canvas.panel(area, &say!(canvas.words, "log-title"));
    if events.is_empty() {
        canvas.paragraph(inside, &say!(canvas.words, "log-empty"), theme.faint);
    }
    let newest_first =
        G::log(events, cast).into_iter().rev().enumerate().flat_map(|(age, entry)| {
            let lines = wrap(&entry, inside.width.into()).into_iter().rev();
            lines.map(move |line| (line, if age == 0 { theme.text } else { theme.faint }))
        });
    let lines = Vec::from_iter(newest_first.take(inside.height.into()));
    for ((text, style), line) in lines.iter().rev().zip(inside.rows()) {
        canvas.line(line, canvas.prose(text, *style));
    }
}

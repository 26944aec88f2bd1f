//! A game's first page: the rating over time, and the leaks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::store::{Form, Trend};
use crate::text::{cost, explanation, form, say};
use crate::tui::canvas::{Canvas, row};
use crate::tui::keys::Action;
use crate::tui::widgets::{meter, rating_chart};

/// How many are listed at most.
pub const LEAKS: usize = 6;

/// `cursor` is the chosen leak, and the number by which the first is clicked.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: &Form, cursor: (usize, usize), gap: u16) {
    let theme = canvas.theme;
    let words = canvas.words;
    let list = Constraint::Length(1 + LEAKS as u16 * (1 + gap));
    let heights = [Constraint::Length(1 + gap), Constraint::Fill(1), Constraint::Length(2), list];
    let [headline, chart, axis, leaks] = Layout::vertical(heights).areas(area);
    canvas.labelled(headline, &say!(words, "rating-title"), &form::rating(form, words), "");

    let (deals, course): (Vec<_>, Vec<_>) = form.course(chart.width.into()).into_iter().unzip();
    let plot = rating_chart(canvas, chart, &course);
    if let Some((&first, &last)) = deals.first().zip(deals.last()) {
        let axis = Rect { x: plot.x, width: plot.width, ..axis };
        let [first, last] =
            [first, last].map(|deal| Line::styled(say!(words, "axis-deal", deal), theme.faint));
        canvas.line(axis, first);
        canvas.line(axis, last.right_aligned());
        let basis = say!(words, "rating-basis", count = form.deals);
        canvas.line(axis, Line::styled(basis, theme.faint).centered());
    }
    draw_leaks(canvas, leaks, form, cursor, gap);
}

fn draw_leaks(
    canvas: &mut Canvas<'_>,
    area: Rect,
    form: &Form,
    (cursor, first): (usize, usize),
    gap: u16,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let title = say!(words, "leak-title", unit = cost::unit(form.game));
    canvas.line(area, Line::styled(title, theme.accent));
    let Some(costliest) = form.leaks.first() else {
        canvas.line(row(area, 2), Line::styled(say!(words, "leak-none"), theme.faint));
        return;
    };
    for (index, leak) in form.leaks.iter().take(LEAKS).enumerate() {
        let line = row(area, (1 + index as u16) * (1 + gap));
        let [name, loss, count, trend] = [40, 5, 5, 9].map(Constraint::Length);
        let [name, bar, loss, count, trend] =
            Layout::horizontal([name, Constraint::Fill(1), loss, count, trend])
                .spacing(1)
                .areas(line);
        let (mark, style) = if index == cursor { ('▸', theme.chosen) } else { (' ', theme.text) };
        if index == cursor {
            canvas.fill(name, theme.chosen);
        }
        canvas.line(
            name,
            Line::styled(format!("{mark} {}", explanation::name(leak.concept, words)), style),
        );
        meter(canvas, bar, leak.loss / costliest.loss, theme.bad);
        canvas
            .line(loss, Line::styled(cost::amount(leak.loss as f32), theme.strong).right_aligned());
        canvas.line(count, Line::styled(format!("×{}", leak.count), theme.faint).right_aligned());
        let style = if leak.trend == Trend::Rising { theme.bad } else { theme.good };
        canvas
            .line(trend, Line::styled(say!(words, "leak-trend", trend = leak.trend.key()), style));
        canvas.target(line, Action::Pick(first + index));
    }
}

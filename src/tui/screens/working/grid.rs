//! What the coach believes of the hidden cards, as a grid of chances.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::text::{Entry, Grid, percent, wrap};
use crate::tui::canvas::{Canvas, row, width};

fn notes(grid: &Grid) -> String {
    grid.notes.join(" ")
}

pub fn height(grid: &Grid, room: u16) -> u16 {
    let notes = if grid.notes.is_empty() { 0 } else { wrap(&notes(grid), room.into()).len() };
    (2 + grid.rows.len() + notes) as u16
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, grid: &Grid) {
    /// From these chances up, a cell stands out a little and then much.
    const FAIR: f32 = 0.3;
    const LIKELY: f32 = 0.55;
    let theme = canvas.theme;
    canvas.line(area, Line::styled(grid.title.as_str(), theme.accent));
    if let Some(legend) = &grid.legend {
        canvas.line(area, Line::styled(legend.as_str(), theme.faint).right_aligned());
    }
    let names = grid.rows.iter().map(|it| width(&it.0)).max().unwrap_or(0) + 1;
    let widest = grid.headings.iter().map(|it| width(it)).max().unwrap_or(0);
    let even = area.width.saturating_sub(names) / grid.headings.len().max(1) as u16;
    let step = (widest + 3).max(6).min(even);
    let cell = |column: u16, y: u16| Rect {
        x: area.x + names + column * step,
        width: step,
        ..row(area, y)
    };
    for (column, heading) in (0..).zip(&grid.headings) {
        canvas.line(cell(column, 1), canvas.prose(heading, theme.faint).right_aligned());
    }
    for (y, (name, entries)) in (2..).zip(&grid.rows) {
        canvas.line(row(area, y), canvas.prose(name, theme.strong));
        for (column, entry) in (0..).zip(entries) {
            let (text, style) = match *entry {
                Entry::Known('·', _) => ("·".into(), theme.rule),
                Entry::Known('●', _) => ("●".into(), theme.good),
                Entry::Known(sign, _) => (sign.into(), theme.accent),
                Entry::Chance(chance @ LIKELY..) => (percent(chance.into()), theme.accent),
                Entry::Chance(chance @ FAIR..) => (percent(chance.into()), theme.strong),
                Entry::Chance(chance) => (percent(chance.into()), theme.faint),
            };
            canvas.line(cell(column, y), Line::styled(text, style).right_aligned());
        }
    }
    let top = 2 + grid.rows.len() as u16;
    let rest = Rect { y: area.y + top, height: area.height.saturating_sub(top), ..area };
    canvas.paragraph(rest, &notes(grid), theme.text);
}

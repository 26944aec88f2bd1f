//! What more than one page of the statistics draws.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::GameId;
use crate::store::statistics::GameStatistics;
use crate::text::{cost, say};
use crate::tui::canvas::{Canvas, row};
use crate::tui::widgets::{lead_chart, time_axis};

/// Aligned lines, of which the first is the heading.
pub fn draw_table(canvas: &mut Canvas<'_>, area: Rect, lines: Vec<String>) {
    for (text, y) in lines.into_iter().zip(0..) {
        let style = if y == 0 { canvas.theme.accent } else { canvas.theme.text };
        canvas.line(row(area, y), Line::styled(text, style));
    }
}

pub fn draw_leads(canvas: &mut Canvas<'_>, area: Rect, game: GameId, figures: &GameStatistics) {
    let theme = canvas.theme;
    let words = canvas.words;
    let title = say!(words, "stats-lead-chart", unit = cost::unit(game));
    canvas.line(area, Line::styled(title, theme.accent));
    let chart = Rect { y: area.y + 1, height: area.height - 2, ..area };
    lead_chart(canvas, chart, &Vec::from_iter(figures.recent_leads.iter().copied()));
    let is_assisted = figures.recent_leads.iter().any(|it| it.assisted);
    let legend = if is_assisted { say!(words, "stats-legend") } else { String::new() };
    draw_axis(canvas, row(area, area.height - 1), &legend);
}

pub fn draw_axis(canvas: &mut Canvas<'_>, area: Rect, legend: &str) {
    let order = say!(canvas.words, "axis-order");
    time_axis(canvas, area, &order, legend);
}

//! Hold'em's winnings by position.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::parts::draw_table;
use crate::store::statistics::GameStatistics;
use crate::text::{columns, statistics};
use crate::tui::canvas::{Canvas, row, width};

/// The table, and beside each row a bar to the left for a loss and to the right for a gain.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, figures: &GameStatistics) {
    let theme = canvas.theme;
    let lines = columns(&statistics::position_rows(figures, canvas.words), 3);
    let used = lines.first().map_or(0, |line| width(line)) + 3;
    draw_table(canvas, area, lines);

    let side = area.width.saturating_sub(used + 1) / 2;
    let zero = area.x + used + side;
    let means =
        Vec::from_iter(figures.by_position.values().filter_map(|won| Some(won.interval()?.mean)));
    let reach = means.iter().fold(1.0, |reach: f64, mean| reach.max(mean.abs()));
    for (mean, y) in means.into_iter().zip(1..) {
        let length = (mean.abs() / reach * f64::from(side)).round() as u16;
        let (x, style) =
            if mean < 0.0 { (zero - length, theme.bad) } else { (zero + 1, theme.good) };
        canvas.line(Rect { x: zero, width: 1, ..row(area, y) }, Line::styled("│", theme.rule));
        canvas.line(
            Rect { x, width: length, ..row(area, y) },
            Line::styled("━".repeat(length.into()), style),
        );
    }
}

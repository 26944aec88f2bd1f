//! Hold'em's winnings by position.

use ratatui::layout::Rect;

use super::parts::draw_table;
use crate::store::statistics::GameStatistics;
use crate::text::{columns, statistics};
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::widgets::{signed_meter, span_of};

/// The table, and beside each row a bar to the left for a loss and to the right for a gain.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, figures: &GameStatistics) {
    let theme = canvas.theme;
    let lines = columns(&statistics::position_rows(figures, canvas.words), 3);
    let used = lines.first().map_or(0, |line| width(line)) + 3;
    draw_table(canvas, area, lines);

    let means =
        Vec::from_iter(figures.by_position.values().filter_map(|won| Some(won.interval()?.mean)));
    let span = span_of(means.iter().copied());
    let bars = Rect { x: area.x + used, width: area.width.saturating_sub(used), ..area };
    for (mean, y) in means.into_iter().zip(1..) {
        signed_meter(
            canvas,
            row(bars, y),
            mean,
            span,
            if mean < 0.0 { theme.bad } else { theme.good },
        );
    }
}

//! A game's page of figures: a column for each level, and the latest matches.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::parts::{draw_leads, draw_table};
use crate::games::GameId;
use crate::store::statistics::GameStatistics;
use crate::text::{columns, say, statistics};
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::widgets::meter;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, game: GameId, figures: &GameStatistics, gap: u16) {
    const SIDE: u16 = 15;
    let mut rows = statistics::rows(game, figures, canvas.words);
    // Where room is short, the levels that were never played give way to the side panel.
    for column in (1..rows[0].len()).rev() {
        let is_blank = rows[1..].iter().all(|row| row[column] == statistics::BLANK);
        if is_blank && width(&columns(&rows, 2)[0]) + 3 + SIDE > area.width {
            rows.iter_mut().for_each(|row| _ = row.remove(column));
        }
    }
    let lines = columns(&rows, if area.width > 100 { 42 / rows[0].len().max(6) } else { 2 });
    let heights = [Constraint::Length(lines.len() as u16 + 1 + gap), Constraint::Fill(1)];
    let [top, chart] = Layout::vertical(heights).areas(area);
    let [table, side] =
        Layout::horizontal([Constraint::Length(width(&lines[0])), Constraint::Fill(1)])
            .spacing(3 + 3 * gap)
            .areas(top);
    draw_table(canvas, table, lines);
    if side.width >= SIDE {
        draw_matches(canvas, side, figures);
    }
    if chart.height >= 6 {
        draw_leads(canvas, chart, game, figures);
    }
}

/// The share of matches won, and a mark for each of the latest.
fn draw_matches(canvas: &mut Canvas<'_>, area: Rect, figures: &GameStatistics) {
    const MARK_ROWS: u16 = 3;
    let theme = canvas.theme;
    let words = canvas.words;
    let all = &figures.all;
    canvas.line(row(area, 0), Line::styled(say!(words, "stats-all-matches"), theme.accent));
    canvas.line(
        row(area, 1),
        Line::styled(
            say!(words, "stats-won-of", wins = all.wins, matches = all.matches),
            theme.text,
        ),
    );
    meter(canvas, row(area, 2), all.win_rate().unwrap_or(0.0), theme.good);
    canvas.line(
        row(area, 3),
        Line::styled(say!(words, "stats-abandoned-short", count = figures.abandoned), theme.faint),
    );

    canvas.line(row(area, 5), Line::styled(say!(words, "stats-recent"), theme.accent));
    let stride = width(&say!(words, "stats-won")) + 1;
    let across = (area.width / stride).max(1);
    let skipped = figures.recent_matches.len().saturating_sub((across * MARK_ROWS).into());
    for (recent, index) in figures.recent_matches.iter().skip(skipped).zip(0..) {
        let (key, style) = if recent.result {
            ("stats-won", theme.good.bold())
        } else {
            ("stats-lost", theme.bad)
        };
        let (star, style) = if recent.assisted { ("*", theme.faint) } else { ("", style) };
        canvas.put(
            area.x + index % across * stride,
            area.y + 6 + index / across,
            &(say!(words, key) + star),
            style,
        );
    }
}

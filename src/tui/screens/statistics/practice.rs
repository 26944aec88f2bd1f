//! The trainer's page of the statistics.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::parts::{draw_axis, draw_table};
use crate::coach::Family;
use crate::store::Practice;
use crate::text::{columns, say, trainer};
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::widgets::{bar_chart, bar_room, meter};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, practice: &Practice, gap: u16) {
    let theme = canvas.theme;
    let words = canvas.words;
    let heights = [
        Constraint::Length(Family::ALL.len() as u16 + 1 + gap),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ];
    let [top, caption, chart, axis] = Layout::vertical(heights).areas(area);
    let groups = columns(&trainer::groups(practice, words), 2 + 2 * usize::from(gap));
    let widths = [Constraint::Length(width(&groups[0]).max(35)), Constraint::Fill(1)];
    let [left, right] = Layout::horizontal(widths).spacing(3 + 3 * gap).areas(top);

    let notes_at = groups.len() as u16 + 1;
    draw_table(canvas, left, groups);
    for (note, y) in trainer::notes(practice, words).into_iter().zip(notes_at..) {
        canvas.line(row(left, y), Line::styled(note, theme.faint));
    }
    draw_families(canvas, right, practice);

    let (means, length) = practice.fresh.over_time(bar_room(chart));
    canvas.line(caption, Line::styled(say!(words, "practice-over-time"), theme.accent));
    draw_axis(canvas, axis, &say!(words, "practice-legend", length));
    bar_chart(canvas, chart, &means);
}

/// A line a family: its name, its count of hands, and its mean loss as a meter and a figure.
fn draw_families(canvas: &mut Canvas<'_>, area: Rect, practice: &Practice) {
    const NAME_WIDTH: u16 = 23;
    let theme = canvas.theme;
    let words = canvas.words;
    let families = trainer::by_cost(practice);
    canvas.line(area, Line::styled(say!(words, "practice-by-family"), theme.accent));
    let costliest = families.iter().filter_map(|(_, losses)| losses.mean()).fold(0.1, f64::max);
    for ((family, losses), y) in families.into_iter().zip(1..) {
        let line = row(area, y);
        canvas.line(line, Line::styled(trainer::family(family, words), theme.text));
        let hands = Line::styled(format!("×{}", losses.hands()), theme.faint).right_aligned();
        canvas.line(Rect { width: NAME_WIDTH - 1, ..line }, hands);
        let bar = Rect {
            x: line.x + NAME_WIDTH,
            width: line.width.saturating_sub(NAME_WIDTH + 5),
            ..line
        };
        meter(canvas, bar, losses.mean().unwrap_or(0.0) / costliest, theme.bad);
        canvas.line(line, Line::styled(trainer::mean_loss(losses), theme.text).right_aligned());
    }
}

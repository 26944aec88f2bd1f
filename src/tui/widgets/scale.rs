//! Ratings, on the scale that the levels mark out.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::chart::span_meter;
use crate::bots::Level;
use crate::coach::{LEVEL_RATINGS, Rating};
use crate::text::form;
use crate::tui::canvas::{Canvas, row, width};

const ENDS: [f64; 2] = [800.0, 2100.0];

fn share(rating: f64) -> f64 {
    ((rating - ENDS[0]) / (ENDS[1] - ENDS[0])).clamp(0.0, 1.0)
}

fn levels() -> impl Iterator<Item = (Level, f64)> {
    Level::ALL.iter().copied().zip(LEVEL_RATINGS)
}

fn column(area: Rect, rating: f64) -> u16 {
    area.x + (share(rating) * f64::from(area.width.saturating_sub(1))).round() as u16
}

/// The levels' names over their places; where they would run together, only the first and the last.
pub fn scale_heading(canvas: &mut Canvas<'_>, area: Rect) {
    let label = |(level, rating)| {
        let name = form::level(level, canvas.words);
        let x = column(area, rating).saturating_sub(width(&name) / 2);
        (x.min(area.right().saturating_sub(width(&name))), name)
    };
    let mut labels = Vec::from_iter(levels().map(label));
    if !labels.is_sorted_by(|a, b| a.0 + width(&a.1) < b.0) {
        labels.drain(1..labels.len() - 1);
    }
    for (x, name) in &labels {
        canvas.put(*x, area.y, name, canvas.theme.faint);
    }
}

/// A line with a tick for each level, and the rating with its margin.
pub fn scale_meter(canvas: &mut Canvas<'_>, area: Rect, Rating { value, margin }: Rating) {
    let span = [value - margin, value + margin];
    span_meter(canvas, area, share(value), span.map(share));
    let covered = column(area, span[0])..=column(area, span[1]);
    for x in levels().map(|it| column(area, it.1)).filter(|x| !covered.contains(x)) {
        canvas.put(x, area.y, "┼", canvas.theme.rule);
    }
}

/// The rating over time, across a named line for each level. Gives back the part beside the names.
pub fn rating_chart(canvas: &mut Canvas<'_>, area: Rect, course: &[Rating]) -> Rect {
    let theme = canvas.theme;
    let names = Vec::from_iter(
        levels().map(|(level, rating)| format!("{} {rating}", form::level(level, canvas.words))),
    );
    let indent = names.iter().map(|it| width(it)).max().unwrap_or(0) + 1;
    let plot = Rect { x: area.x + indent, width: area.width.saturating_sub(indent), ..area };
    // In half cells from the top.
    let floor = course.iter().map(|it| it.value).fold(ENDS[0], f64::min);
    let depth = |rating: f64| {
        ((ENDS[1] - rating) / (ENDS[1] - floor) * f64::from((2 * area.height).saturating_sub(1)))
            .round() as u16
    };
    for ((_, rating), name) in levels().zip(names) {
        let line = row(area, depth(rating) / 2);
        canvas.line(
            Rect { width: indent - 1, ..line },
            Line::styled(name, theme.faint).right_aligned(),
        );
        canvas.put(plot.x, line.y, &"╌".repeat(plot.width.into()), theme.rule);
    }
    let Some(last) = course.len().checked_sub(1) else { return plot };
    let at = |x: u16| {
        let place = f64::from(x) / f64::from(plot.width.max(2) - 1) * last as f64;
        let [before, after] =
            [place.floor(), place.ceil()].map(|it| course[(it as usize).min(last)].value);
        depth(before + (after - before) * place.fract())
    };
    for x in 0..plot.width {
        let [before, here] = [at(x.saturating_sub(1)), at(x)];
        let filled = here.min(before + 1)..=here.max(before.saturating_sub(1));
        for y in 0..plot.height {
            let halves = [2 * y, 2 * y + 1].map(|it| filled.contains(&it));
            canvas.pixels(Position::new(plot.x + x, plot.y + y), halves, theme.good);
        }
    }
    plot
}

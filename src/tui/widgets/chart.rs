//! Charts.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::store::statistics::Recent;
use crate::tui::canvas::{Canvas, row};

/// The columns of a chart that its scale takes.
const AXIS: u16 = 5;

/// A line filled from the left, by a share from 0 to 1.
pub fn meter(canvas: &mut Canvas<'_>, area: Rect, share: f64, style: Style) {
    let filled = (share.clamp(0.0, 1.0) * f64::from(area.width)).ceil() as usize;
    canvas.line(area, Line::styled("─".repeat(area.width.into()), canvas.theme.rule));
    canvas.line(area, Line::styled("━".repeat(filled), style));
}

/// A bar for each of the latest results, up from the middle line for a lead and down for a loss.
pub fn lead_chart(canvas: &mut Canvas<'_>, area: Rect, leads: &[Recent<f64>]) {
    let theme = canvas.theme;
    let (side, room) = (area.height.saturating_sub(1) / 2, area.width.saturating_sub(AXIS));
    let stride = (room / leads.len().max(1) as u16).clamp(2, 4);
    let leads = &leads[leads.len().saturating_sub(usize::from(room / stride))..];
    let reach = leads.iter().fold(1.0f64, |reach, lead| reach.max(lead.result.abs())).ceil();

    for (line, label) in
        [(0, format!("{reach:+}")), (side, "0".into()), (2 * side, format!("{:+}", -reach))]
    {
        canvas.line(
            Rect { width: AXIS - 1, ..row(area, line) },
            Line::styled(label, theme.faint).right_aligned(),
        );
    }
    let zero = area.y + side;
    canvas.put(area.x + AXIS, zero, &"─".repeat(room.into()), theme.rule);
    for (lead, left) in leads.iter().zip((area.x + AXIS..).step_by(stride.into())) {
        let style = match lead.result {
            _ if lead.assisted => theme.faint,
            ..0.0 => theme.bad,
            _ => theme.good,
        };
        // In half cells, from the middle of the axis.
        let reach = (lead.result / reach * f64::from(2 * side + 1)).abs().ceil() as i32;
        let halves = if lead.result < 0.0 { 1..1 + reach } else { 1 - reach..1 };
        for y in area.y..=zero + side {
            let upper = 2 * (i32::from(y) - i32::from(zero));
            for x in left..left + stride - 1 {
                canvas.pixels(
                    Position::new(x, y),
                    [upper, upper + 1].map(|half| halves.contains(&half)),
                    style,
                );
            }
        }
    }
}

/// How many bars a [`bar_chart`] has room for. More than two dozen would show noise, not a trend.
pub fn bar_room(area: Rect) -> usize {
    (area.width.saturating_sub(AXIS) / 3).min(24).into()
}

/// A bar for each value, up from zero.
pub fn bar_chart(canvas: &mut Canvas<'_>, area: Rect, values: &[f64], style: Style) {
    let (theme, height, room) =
        (canvas.theme, area.height.saturating_sub(1), area.width.saturating_sub(AXIS));
    let reach = (10.0 * values.iter().copied().fold(0.1, f64::max)).ceil() / 10.0;
    for (line, label) in [(0, format!("{reach:.1}")), (height, "0".into())] {
        canvas.line(
            Rect { width: AXIS - 1, ..row(area, line) },
            Line::styled(label, theme.faint).right_aligned(),
        );
    }
    canvas.put(area.x + AXIS, area.y + height, &"─".repeat(room.into()), theme.rule);
    let stride = (room / values.len().max(1) as u16).clamp(2, 8);
    for (value, left) in values.iter().zip((area.x + AXIS..).step_by(stride.into())) {
        // In half cells; the upper half of the axis is the first.
        let halves = (value / reach * f64::from(2 * height)).round() as u16 + 1;
        for at in Rect::new(left, area.y, stride - 1, height + 1).positions() {
            let upper = 2 * (area.y + height - at.y);
            canvas.pixels(
                at,
                [upper < halves, (1..=halves).contains(&upper)],
                if halves > 1 { style } else { theme.good },
            );
        }
    }
}

/// A total on its way to the target: a meter, with the two numbers at its right.
pub fn progress(canvas: &mut Canvas<'_>, area: Rect, total: i32, target: i32, style: Style) {
    let target_text = Span::styled(format!(" / {target}"), canvas.theme.faint);
    let length = area.width.saturating_sub(5 + target_text.width() as u16);
    meter(canvas, Rect { width: length, ..area }, f64::from(total) / f64::from(target), style);
    canvas.line(
        area,
        Line::from(vec![Span::styled(total.to_string(), style), target_text]).right_aligned(),
    );
}

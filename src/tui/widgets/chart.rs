//! Charts.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::store::statistics::Recent;
use crate::tui::canvas::{Canvas, row};

/// A line filled from the left, by a share from 0 to 1.
pub fn meter(canvas: &mut Canvas<'_>, area: Rect, share: f64, style: Style) {
    let filled = (share.clamp(0.0, 1.0) * f64::from(area.width)).ceil() as usize;
    canvas.line(area, Line::styled("─".repeat(area.width.into()), canvas.theme.rule));
    canvas.line(area, Line::styled("━".repeat(filled), style));
}

/// A bar for each of the latest results, up from the middle line for a lead and down for a loss.
pub fn lead_chart(canvas: &mut Canvas<'_>, area: Rect, leads: &[Recent<f64>]) {
    const AXIS: u16 = 5;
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

//! Charts.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::Points;
use crate::store::statistics::Recent;
use crate::text::signed;
use crate::tui::canvas::{Canvas, row, width};

/// The columns of a chart that its scale takes.
const AXIS: u16 = 5;

/// A line filled from the left, by a share from 0 to 1.
pub fn meter(canvas: &mut Canvas<'_>, area: Rect, share: f64, style: Style) {
    let filled = (share.clamp(0.0, 1.0) * f64::from(area.width)).ceil() as usize;
    canvas.line(area, Line::styled("─".repeat(area.width.into()), canvas.theme.rule));
    canvas.line(area, Line::styled("━".repeat(filled), style));
}

/// A bar from a zero line: to the left for a loss and to the right for a gain. `span` holds zero, and all
/// the values that are drawn to this scale.
pub fn signed_meter(canvas: &mut Canvas<'_>, area: Rect, value: f64, span: [f64; 2], style: Style) {
    let cells = f64::from(area.width.saturating_sub(1)) / (span[1] - span[0]).max(1e-9);
    let zero = (-span[0] * cells).round() as u16;
    let room = if value < 0.0 { zero } else { area.width.saturating_sub(zero + 1) };
    let length = ((value.abs() * cells).ceil() as u16).min(room);
    let x = area.x + if value < 0.0 { zero - length } else { zero + 1 };
    canvas.line(Rect { x: area.x + zero, width: 1, ..area }, Line::styled("│", canvas.theme.rule));
    canvas.line(Rect { x, width: length, ..area }, Line::styled("━".repeat(length.into()), style));
}

/// The least and the greatest of some values and zero.
pub fn span_of(values: impl IntoIterator<Item = f64>) -> [f64; 2] {
    values.into_iter().fold([0.0; 2], |[low, high], value| [value.min(low), value.max(high)])
}

/// The line beneath a chart: which way time runs, and a legend if there is room.
pub fn time_axis(canvas: &mut Canvas<'_>, area: Rect, order: &str, legend: &str) {
    let faint = canvas.theme.faint;
    let area = Rect { x: area.x + AXIS, width: area.width.saturating_sub(AXIS), ..area };
    if width(legend) + width(order) + 2 <= area.width {
        canvas.line(area, Line::styled(legend, faint).right_aligned());
    }
    canvas.line(area, Line::styled(order, faint));
}

/// A line from 0 to 1, with a mark at a share and the span round it filled.
pub fn span_meter(canvas: &mut Canvas<'_>, area: Rect, share: f64, span: [f64; 2]) {
    let theme = canvas.theme;
    let cell = |share: f64| (share * f64::from(area.width.saturating_sub(1))).round() as u16;
    let [from, to] = span.map(cell);
    canvas.line(area, Line::styled("─".repeat(area.width.into()), theme.rule));
    canvas.line(
        Rect { x: area.x + from, ..area },
        Line::styled("━".repeat(usize::from(to - from) + 1), theme.good),
    );
    canvas.line(Rect { x: area.x + cell(share), ..area }, Line::styled("●", theme.strong));
}

/// The first values of so many, joined up, and filled towards zero. Gives back the column of each.
pub fn course_chart(canvas: &mut Canvas<'_>, area: Rect, values: &[f64], count: usize) -> Vec<u16> {
    let theme = canvas.theme;
    let left = area.x + AXIS;
    let room = area.width.saturating_sub(AXIS + 1);
    let top = values.iter().copied().fold(1.0, f64::max).ceil();
    let bottom = values.iter().copied().fold(-1.0, f64::min).floor();
    // In half cells from the top.
    let depth = |value: f64| {
        ((top - value) / (top - bottom) * f64::from(2 * area.height - 1)).round() as u16
    };
    for value in [top, bottom, 0.0] {
        let label = Line::styled(signed(value, 0), theme.faint).right_aligned();
        let place = Rect { width: AXIS - 1, ..row(area, depth(value) / 2) };
        canvas.line(place, " ".repeat(AXIS.into()));
        canvas.line(place, label);
    }
    canvas.put(left, area.y + depth(0.0) / 2, &"─".repeat(usize::from(room) + 1), theme.rule);
    let stride = f64::from(room) / count.saturating_sub(1).max(1) as f64;
    for x in 0..=room {
        let place = f64::from(x) / stride;
        let (Some(before), Some(after)) =
            (values.get(place as usize), values.get((place - 1e-9).ceil() as usize))
        else {
            break;
        };
        let value = before + (after - before) * place.fract();
        let filled = depth(value.max(0.0))..=depth(value.min(0.0));
        let style = if value < 0.0 { theme.bad } else { theme.good };
        for y in 0..area.height {
            canvas.pixels(
                Position::new(left + x, area.y + y),
                [2 * y, 2 * y + 1].map(|it| filled.contains(&it)),
                style,
            );
        }
    }
    (0..values.len()).map(|index| left + (index as f64 * stride).round() as u16).collect()
}

/// A bar for each of the latest results, up from the middle line for a lead and down for a loss.
pub fn lead_chart(canvas: &mut Canvas<'_>, area: Rect, leads: &[Recent<f64>]) {
    let theme = canvas.theme;
    let side = area.height.saturating_sub(1) / 2;
    let room = area.width.saturating_sub(AXIS);
    let stride = (room / leads.len().max(1) as u16).clamp(2, 4);
    let leads = &leads[leads.len().saturating_sub(usize::from(room / stride))..];
    let reach = leads.iter().fold(1.0f64, |reach, lead| reach.max(lead.result.abs())).ceil();

    for (line, label) in [(0, signed(reach, 0)), (side, "0".into()), (2 * side, signed(-reach, 0))]
    {
        canvas.line(
            Rect { width: AXIS - 1, ..row(area, line) },
            Line::styled(label, theme.faint).right_aligned(),
        );
    }
    let zero = area.y + side;
    canvas.put(area.x + AXIS, zero, &"─".repeat(room.into()), theme.rule);
    for (lead, left) in leads.iter().zip((area.x + AXIS..).step_by(stride.into())) {
        let style = if lead.result < 0.0 { theme.bad } else { theme.good };
        // In half cells, from the middle of the axis.
        let reach = (lead.result / reach * f64::from(2 * side + 1)).abs().ceil() as i32;
        let halves = if lead.result < 0.0 { 1..1 + reach } else { 1 - reach..1 };
        for y in area.y..=zero + side {
            let upper = 2 * (i32::from(y) - i32::from(zero));
            for x in left..left + stride - 1 {
                let filled = [upper, upper + 1].map(|half| halves.contains(&half));
                if lead.assisted && y != zero && filled.contains(&true) {
                    canvas.put(x, y, "░", style);
                } else {
                    canvas.pixels(Position::new(x, y), filled, style);
                }
            }
        }
    }
}

/// How many bars a [`bar_chart`] has room for. More than two dozen would show noise, not a trend.
pub fn bar_room(area: Rect) -> usize {
    (area.width.saturating_sub(AXIS) / 3).min(24).into()
}

/// A bar for each value, up from zero.
pub fn bar_chart(canvas: &mut Canvas<'_>, area: Rect, values: &[f64]) {
    let theme = canvas.theme;
    let style = theme.bad;
    let height = area.height.saturating_sub(1);
    let room = area.width.saturating_sub(AXIS);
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
pub fn progress(canvas: &mut Canvas<'_>, area: Rect, total: Points, target: Points, style: Style) {
    let target_text = Span::styled(format!(" / {target}"), canvas.theme.faint);
    let length = area.width.saturating_sub(5 + target_text.width() as u16);
    meter(canvas, Rect { width: length, ..area }, total as f64 / target as f64, style);
    canvas.line(
        area,
        Line::from(vec![Span::styled(total.to_string(), style), target_text]).right_aligned(),
    );
}

//! Lines that frame a screen, and rows of things to choose.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::text::say;
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::{Action, Binding, Show};

/// A title with its details, and something else at the right. A detail that does not fit is left out.
pub fn title_bar(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    details: &[String],
    right: &str,
) {
    let theme = canvas.theme;
    canvas.fill(area, theme.bar);
    let area = area.inner(Margin::new(1, 0));
    let mut line = Line::from(Span::styled(title.to_owned(), theme.accent));
    for detail in details {
        if line.width() as u16 + width(detail) + width(right) + 5 <= area.width {
            line.extend([
                Span::styled(" · ", theme.rule),
                Span::styled(detail.clone(), theme.text),
            ]);
        }
    }
    canvas.line(area, line);
    canvas.line(area, canvas.prose(right, theme.text).right_aligned());
}

/// The keys that apply now, each also a target. The least needed give way when room is short.
pub fn key_bar(canvas: &mut Canvas<'_>, area: Rect, bindings: &[Binding]) {
    const GAP: u16 = 2;
    let theme = canvas.theme;
    let words = canvas.words;
    let mut shown: Vec<_> = bindings
        .iter()
        .filter(|binding| binding.show != Show::Never)
        .map(|binding| (binding, say!(words, binding.label)))
        .collect();
    let length = |(binding, label): &(&Binding, String)| {
        binding.keys.caps().iter().map(|cap| width(&cap.0)).sum::<u16>() + 1 + width(label)
    };
    while shown.iter().map(|item| length(item) + GAP).sum::<u16>() > area.width {
        let Some(least) = (0..shown.len()).rev().min_by_key(|&index| shown[index].0.show) else {
            break;
        };
        shown.remove(least);
    }
    let is_roomy = shown.iter().map(|item| length(item) + GAP + 1).sum::<u16>() <= area.width;

    canvas.fill(area, theme.bar);
    let mut x = area.x + 1;
    for item @ (binding, label) in &shown {
        let caps = binding.keys.caps();
        let end = x + length(item);
        for (cap, action) in &caps {
            canvas.put(x, area.y, cap, theme.accent);
            canvas.target(Rect::new(x, area.y, end - x, 1), *action);
            x += width(cap);
        }
        canvas.put(x + 1, area.y, label, theme.faint);
        x = end + GAP + u16::from(is_roomy);
    }
}

/// Buttons in the middle of a line; the first is item number `first`.
pub fn buttons(
    canvas: &mut Canvas<'_>,
    area: Rect,
    labels: &[String],
    chosen: Option<usize>,
    first: usize,
) {
    choices(canvas, area, labels, chosen, first, [canvas.theme.button, canvas.theme.chosen]);
}

/// Without a background, to stand right beneath other buttons.
pub fn quiet_buttons(
    canvas: &mut Canvas<'_>,
    area: Rect,
    labels: &[String],
    chosen: Option<usize>,
    first: usize,
) {
    choices(canvas, area, labels, chosen, first, [canvas.theme.faint, canvas.theme.accent]);
}

fn choices(
    canvas: &mut Canvas<'_>,
    area: Rect,
    labels: &[String],
    chosen: Option<usize>,
    first: usize,
    [plain, marked]: [Style; 2],
) {
    let text: u16 = labels.iter().map(|label| width(label)).sum();
    let count = labels.len() as u16;
    // Where room is short, the gaps and then the padding give way.
    let spacings = [(4, 2), (4, 1), (3, 1), (2, 1), (2, 0)];
    let total = |(padding, gap): (u16, u16)| (text + count * (padding + gap)).saturating_sub(gap);
    let (padding, gap) = spacings.into_iter().find(|&it| total(it) <= area.width).unwrap_or((2, 0));
    let mut x = centre(area, total((padding, gap)), 1).x;
    for (index, label) in labels.iter().enumerate() {
        let (mark, style) = if chosen == Some(index) { ('▸', marked) } else { (' ', plain) };
        let before = " ".repeat(((padding - 1) / 2).into());
        let after = " ".repeat((padding / 2).into());
        canvas.put(x, area.y, &format!("{mark}{before}{label}{after}"), style);
        canvas.target(Rect::new(x, area.y, width(label) + padding, 1), Action::Pick(first + index));
        x += width(label) + padding + gap;
    }
}

pub fn tabs(canvas: &mut Canvas<'_>, area: Rect, labels: &[String], chosen: usize) {
    buttons(canvas, area, labels, Some(chosen), 0);
}

/// A choice a line, each with a note at its right.
pub fn list(
    canvas: &mut Canvas<'_>,
    area: Rect,
    items: &[(String, String)],
    chosen: usize,
    spacing: u16,
) {
    let theme = canvas.theme;
    for (index, (label, note)) in items.iter().enumerate() {
        let line = row(area, index as u16 * spacing);
        let (mark, strong, faint) = if index == chosen {
            ('▸', theme.chosen, theme.chosen.not_bold())
        } else {
            (' ', theme.strong, theme.faint)
        };
        if index == chosen {
            canvas.fill(line, theme.chosen);
        }
        canvas.line(line, Line::styled(format!("{note} "), faint).right_aligned());
        canvas.line(line, Line::styled(format!("{mark} {label}"), strong));
        canvas.target(line, Action::Pick(index));
    }
}

//! A list of options to change, with help for the one under the cursor.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, row};
use crate::tui::keys::{Action, Way};

pub struct Field {
    /// Starts a new part of the form.
    pub heading: Option<String>,
    pub label: String,
    pub value: String,
    pub help: String,
    pub is_default: bool,
}

#[derive(Clone, Default)]
pub struct Form {
    pub cursor: usize,
}

impl Form {
    /// The number of the button that ends a form, which lies beyond any field's.
    pub const START: usize = 1000;

    const VALUE_WIDTH: u16 = 22;
    /// Under the fields: a rule and two lines of help.
    const HELP_HEIGHT: u16 = 3;

    /// Moves the cursor, and says which field is to change.
    pub fn update(&mut self, action: Action, fields: usize) -> Option<(usize, Way)> {
        match action {
            Action::Vertical(way) | Action::Next(way) => {
                self.cursor = way.step(self.cursor, fields)
            }
            Action::Pick(index) if index < fields => self.cursor = index,
            Action::Sideways(way) => return Some((self.cursor, way)),
            Action::Adjust(index, way) if index < fields => {
                self.cursor = index;
                return Some((index, way));
            }
            _ => {}
        }
        None
    }

    /// The height that shows every field.
    pub fn height(fields: &[Field]) -> u16 {
        Self::lines(fields).len() as u16 + Self::HELP_HEIGHT
    }

    /// For each line its field, and whether the line is that field's heading; `None` for a gap.
    fn lines(fields: &[Field]) -> Vec<Option<(usize, bool)>> {
        let lines_of = |(index, field): (usize, &Field)| {
            let heading = field.heading.iter().flat_map(|_| [None, Some((index, true))]);
            heading.skip(usize::from(index == 0)).chain([Some((index, false))]).collect::<Vec<_>>()
        };
        fields.iter().enumerate().flat_map(lines_of).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, fields: &[Field]) {
        let theme = canvas.theme;
        let lines = Self::lines(fields);
        let room = area.height.saturating_sub(Self::HELP_HEIGHT);
        let at = lines.iter().position(|&line| line == Some((self.cursor, false))).unwrap_or(0);
        // The cursor stays low in the window, so that a click near the top scrolls nothing.
        let first = (at + 3).min(lines.len()).saturating_sub(room.into());
        for (line, y) in lines[first..].iter().zip(0..room) {
            match *line {
                Some((index, true)) => {
                    _ = canvas.line(
                        row(area, y),
                        Line::styled(
                            fields[index].heading.clone().unwrap_or_default(),
                            theme.accent,
                        ),
                    )
                }
                Some((index, false)) => {
                    self.draw_field(canvas, row(area, y), index, &fields[index])
                }
                None => {}
            }
        }
        canvas.line(row(area, room), Line::styled("─".repeat(area.width.into()), theme.rule));
        if first + usize::from(room) < lines.len() {
            let more = canvas.line(row(area, room), Line::styled(" ▼ ", theme.accent).centered());
            canvas.target(
                more,
                Action::Pick(
                    lines[first + usize::from(room)..]
                        .iter()
                        .flatten()
                        .map(|line| line.0)
                        .next()
                        .unwrap_or(0),
                ),
            );
        }
        let help = Rect { y: area.y + room + 1, height: Self::HELP_HEIGHT - 1, ..area };
        canvas.paragraph(
            help,
            fields.get(self.cursor).map_or("", |field| &field.help),
            theme.faint,
        );
    }

    fn draw_field(&self, canvas: &mut Canvas<'_>, area: Rect, index: usize, field: &Field) {
        let theme = canvas.theme;
        let (mark, label, value, arrows) = match () {
            () if index == self.cursor => ('▸', theme.chosen, theme.chosen, theme.chosen),
            () if field.is_default => (' ', theme.text, theme.text, theme.rule),
            () => (' ', theme.text, theme.accent, theme.rule),
        };
        if index == self.cursor {
            canvas.fill(area, theme.chosen);
        }
        canvas.line(area, Line::styled(format!("{mark} {}", field.label), label));
        let cell = Rect {
            x: area.right().saturating_sub(Self::VALUE_WIDTH),
            width: Self::VALUE_WIDTH,
            ..area
        };
        canvas.line(cell, Line::styled(field.value.clone(), value).centered());
        canvas.line(cell, Line::styled(" ‹", arrows));
        canvas.line(cell, Line::styled("› ", arrows).right_aligned());
        canvas.target(area, Action::Pick(index));
        canvas.target(cell, Action::Adjust(index, Way::Forward));
        canvas.target(Rect { width: 4, ..cell }, Action::Adjust(index, Way::Back));
    }
}

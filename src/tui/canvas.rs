//! What widgets draw on: a buffer that clips, with the theme, the words and the click targets.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::keys::Action;
use super::sprite::{Laid, Picture, Route};
use super::theme::Theme;
use crate::cards::Suit;
use crate::text::{self, Words};

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub words: Words,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Action)>,
    /// Of the cards that are drawn next.
    pub route: Route,
    pub laid: Vec<Laid>,
    /// Cards that are on their way, and so not yet drawn in their place.
    pub airborne: Vec<Picture>,
}

/// The cells that a text fills.
pub fn width(text: &str) -> u16 {
    text::width(text).try_into().unwrap_or(u16::MAX)
}

/// A rectangle of this size in the middle of another, and no larger than it.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// One line of an area, counted from its top; empty if the area has no such line.
pub fn row(area: Rect, line: u16) -> Rect {
    Rect::new(area.x, area.y.saturating_add(line), area.width, (line < area.height).into())
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, words: Words) -> Self {
        Self {
            buffer,
            theme,
            words,
            targets: Vec::new(),
            route: Route::default(),
            laid: Vec::new(),
            airborne: Vec::new(),
        }
    }

    pub fn target(&mut self, area: Rect, action: Action) {
        self.targets.push((area, action));
    }

    /// Draws cards that come and go by a route.
    pub fn routed<T>(&mut self, route: Route, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.route, route);
        let drawn = draw(self);
        self.route = outer;
        drawn
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.buffer.area);
        for y in area.top()..area.bottom() {
            // A wide character just outside would be drawn over the first column.
            let outside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = outside.filter(|cell| width(cell.symbol()) > 1) {
                cell.set_char(' ');
            }
        }
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, style);
    }

    /// Writes from a cell, and keeps the background unless the style has one.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        self.write(Rect::new(x, y, width(text), 1), &Line::styled(text, style));
    }

    /// Writes a line within an area, by its alignment, and says where it fell.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        let used =
            Rect { width: area.width.min(line.width() as u16), height: area.height.min(1), ..area };
        let spare = area.width - used.width;
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            _ => 0,
        };
        let used = Rect { x: used.x + indent, ..used };
        self.write(used, &line);
        used
    }

    fn write(&mut self, area: Rect, line: &Line<'_>) {
        let area = area.intersection(self.buffer.area);
        let mut x = area.x;
        for span in line.iter().filter(|_| !area.is_empty()) {
            let style =
                Style::new().remove_modifier(Modifier::all()).patch(line.style).patch(span.style);
            let paper = self.buffer.cell((x, area.y)).map(|cell| cell.bg);
            let end = self
                .buffer
                .set_stringn(x, area.y, &span.content, (area.right() - x).into(), style)
                .0;
            // The cell behind a wide character is reset, and may show again under a later pop-up.
            let written = Rect::new(x, area.y, end - x, 1);
            written.positions().for_each(|Position { x, y }| {
                let cell = &mut self.buffer[(x, y)];
                if cell.bg == Color::Reset {
                    cell.bg = style.bg.or(paper).unwrap_or_default();
                }
            });
            x = end;
        }
    }

    /// Paints the upper and the lower half of a cell.
    pub fn pixels(&mut self, at: Position, halves: [bool; 2], style: Style) {
        let Some(cell) = self.buffer.cell_mut(at).filter(|_| halves != [false; 2]) else { return };
        match style.fg.filter(|_| self.theme.is_solid()) {
            // Many fonts leave a seam above `▀` and `█`, so the upper half is always background.
            Some(ink) => {
                let lower = if cell.symbol() == "▄" { cell.fg } else { cell.bg };
                let [upper, lower] = [(halves[0], cell.bg), (halves[1], lower)]
                    .map(|(set, old)| if set { ink } else { old });
                cell.reset();
                cell.set_char(if upper == lower { ' ' } else { '▄' }).set_fg(lower).set_bg(upper);
            }
            None => self.put(
                at.x,
                at.y,
                ["▀", "▄", "█"][usize::from(halves[0]) + 2 * usize::from(halves[1]) - 1],
                style,
            ),
        }
    }

    /// A sentence, with the cards that it names in their colours.
    pub fn prose(&self, text: &str, style: Style) -> Line<'static> {
        let mut line = Line::default();
        let symbols = Suit::ALL.map(Suit::symbol);
        for piece in text.split_inclusive(symbols) {
            let before_suit = piece.strip_suffix(symbols);
            let suit = symbols.iter().position(|&symbol| piece.ends_with(symbol));
            let plain = before_suit.map_or(piece, |rest| {
                rest.trim_end_matches(|c: char| c.is_ascii_digit() || "AKQJ".contains(c))
            });
            line.push_span(Span::styled(plain.to_owned(), style));
            line.push_span(Span::styled(
                piece[plain.len()..].to_owned(),
                style.patch(self.theme.suit_text[suit.unwrap_or(0)]),
            ));
        }
        line
    }

    /// Wraps text into an area, and says how many lines it took.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let lines = text::wrap(text, area.width.into());
        for (line, y) in lines.iter().zip(0..) {
            self.line(row(area, y), self.prose(line, style));
        }
        lines.len() as u16
    }

    /// A label, and beside it a paragraph whose first words stand out. Gives back the room beneath that.
    pub fn labelled(&mut self, area: Rect, label: &str, lead: &str, text: &str) -> Rect {
        let indent = self.line(area, Line::styled(label, self.theme.accent)).width + 2;
        let area = Rect { x: area.x + indent, width: area.width.saturating_sub(indent), ..area };
        let used = self.paragraph(area, text, self.theme.text);
        self.line(area, self.prose(lead, self.theme.strong));
        row(area, used)
    }

    /// Draws a framed panel, and gives back the room inside.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let area = area.intersection(self.buffer.area);
        self.fill(area, self.theme.panel);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.rule)
            .render(area, self.buffer);
        if !title.is_empty() {
            self.line(
                row(area, 0),
                Line::styled(format!(" {title} "), self.theme.accent).centered(),
            );
        }
        area.inner(Margin::new(2, 1))
    }

    /// Darkens all that is drawn so far, to lie behind a pop-up.
    pub fn recede(&mut self) {
        self.targets.clear();
        for colour in self.buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
            if let Color::Rgb(red, green, blue) = *colour {
                *colour = Color::Rgb(red / 2, green / 2, blue / 2);
            }
        }
    }
}

//! The running score of a match.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::games::Points;
use crate::text::{Cast, columns, number, say, signed_points};
use crate::tui::canvas::{Canvas, centre, row, width};

pub struct Sheet {
    /// A heading, a line a deal and the totals, all aligned.
    lines: Vec<String>,
    /// Drawn where those are too wide: a heading, and each player's last deal and total, highest first.
    brief: Option<Vec<String>>,
}

impl Sheet {
    /// Besides the deals: the frame, the heading, a rule and the totals.
    const TRIM: u16 = 5;
    const WIDEST: u16 = 28;

    /// From the points of each deal and the totals, both by player.
    pub fn new(deals: &[Vec<Points>], totals: &[Points], cast: &Cast) -> Self {
        let words = cast.words;
        let mut order = Vec::from_iter(0..totals.len());
        order.sort_by_key(|&player| std::cmp::Reverse(totals[player]));
        let standing = |player: usize| {
            let last = deals.last().map_or(0, |deal| deal[player]);
            let last = if last == 0 { "·".into() } else { signed_points(last) };
            vec![cast.players[player].clone(), last, signed_points(totals[player])]
        };
        let heading = vec![String::new(), say!(words, "sheet-last"), say!(words, "sheet-total")];
        let brief = Vec::from_iter([heading].into_iter().chain(order.into_iter().map(standing)));

        let cells = |label: String, points: &[Points], zero: &str| {
            let cell = |points: Points| {
                format!("{:>3}", if points == 0 { zero.into() } else { number(points) })
            };
            std::iter::once(label).chain(points.iter().copied().map(cell)).collect()
        };
        let mut rows: Vec<Vec<String>> =
            vec![std::iter::once(say!(words, "sheet-deal")).chain(cast.players.clone()).collect()];
        rows.extend(
            deals.iter().zip(1u32..).map(|(points, deal)| cells(deal.to_string(), points, "·")),
        );
        rows.push(cells(say!(words, "sheet-total"), totals, "0"));
        let lines = columns(&rows, if rows[0].len() > 3 { 1 } else { 3 });
        Self { brief: (width(&lines[0]) > Self::WIDEST).then(|| columns(&brief, 2)), lines }
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    pub fn width(&self) -> u16 {
        width(&self.brief.as_ref().unwrap_or(&self.lines)[0]) + 4
    }

    pub fn height(&self) -> u16 {
        self.brief
            .as_ref()
            .map_or(self.lines.len() as u16 - 2 + Self::TRIM, |it| it.len() as u16 + 2)
    }

    /// In the middle of an area, with as many of the latest deals as fit.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        self.draw_across(canvas, centre(area, self.width(), self.height()));
    }

    /// Fills a frame.
    pub fn draw_across(&self, canvas: &mut Canvas<'_>, frame: Rect) {
        let theme = canvas.theme;
        let inside =
            canvas.panel(frame, &say!(canvas.words, "sheet-title")).outer(Margin::new(1, 0));
        let inside = centre(inside, self.width() - 4, inside.height);
        if let Some(brief) = &self.brief {
            for (text, y) in brief.iter().zip(0..) {
                canvas.line(
                    row(inside, y),
                    Line::styled(text.clone(), if y == 0 { theme.faint } else { theme.text }),
                );
            }
            return;
        }
        let [heading, deals @ .., totals] = &self.lines[..] else { return };
        let deals =
            &deals[deals.len().saturating_sub(frame.height.saturating_sub(Self::TRIM).into())..];
        let rule = "─".repeat(inside.width.into());
        let deals = deals.iter().map(|deal| (deal, theme.text));
        let lines = [(heading, theme.faint)]
            .into_iter()
            .chain(deals)
            .chain([(&rule, theme.rule), (totals, theme.accent)]);
        for ((text, style), y) in lines.zip(0..) {
            canvas.line(row(inside, y), Line::styled(text.clone(), style));
        }
    }
}

//! The statistics screen.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{Env, Request, Screen};
use crate::games::GameId;
use crate::store::statistics::{GameStatistics, Statistics};
use crate::text::{columns, say, statistics};
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::{lead_chart, meter, tabs};

pub struct StatisticsScreen {
    games: Vec<(GameId, GameStatistics)>,
    tab: usize,
}

impl StatisticsScreen {
    /// Opens at the first game that has been played.
    pub fn new(Statistics(games): Statistics) -> Self {
        let games: Vec<_> = games.into_iter().collect();
        Self { tab: games.iter().position(|(_, figures)| !figures.is_empty()).unwrap_or(0), games }
    }
}

impl Screen for StatisticsScreen {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        vec![
            Binding::new(Keys::Sideways, "key-game"),
            Binding::new(Keys::Tab, "key-game").shown(Show::Never),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-back"),
            Binding::new(Keys::Enter, "key-back").shown(Show::Never),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &Env) -> Option<Request> {
        match action {
            Action::Back | Action::Confirm => return Some(Request::Close),
            Action::Sideways(way) | Action::Next(way) => {
                self.tab = way.step(self.tab, self.games.len())
            }
            Action::Pick(tab) if tab < self.games.len() => self.tab = tab,
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, &Env { words, .. }: &Env) {
        let (theme, (game, figures)) = (canvas.theme, &self.games[self.tab]);
        let inside = canvas.panel(centre(area, 124, 38), &say!(words, "stats-title"));
        let gap = u16::from(inside.height > 26);
        tabs(
            canvas,
            row(inside, gap),
            &self.games.iter().map(|(game, _)| words.game(*game)).collect::<Vec<_>>(),
            self.tab,
        );
        if figures.is_empty() {
            canvas.line(
                centre(inside, inside.width, 1),
                Line::styled(say!(words, "stats-none"), theme.faint).centered(),
            );
            return;
        }

        let lines = columns(
            &statistics::rows(*game, figures, words),
            if inside.width > 100 { 7 } else { 2 },
        );
        let heights = [
            Constraint::Length(2 + gap),
            Constraint::Length(lines.len() as u16 + gap),
            Constraint::Length(1),
            Constraint::Fill(1),
        ];
        let [_, top, caption, chart] = Layout::vertical(heights).areas(inside);
        let [table, side] =
            Layout::horizontal([Constraint::Length(width(&lines[0])), Constraint::Fill(1)])
                .spacing(3 + 3 * gap)
                .areas(top);
        for (text, y) in lines.into_iter().zip(0..) {
            canvas.line(
                row(table, y),
                Line::styled(text, if y == 0 { theme.accent } else { theme.text }),
            );
        }
        draw_matches(canvas, side, figures);
        canvas.line(caption, Line::styled(say!(words, "stats-lead-chart"), theme.accent));
        canvas
            .line(caption, Line::styled(say!(words, "stats-legend"), theme.faint).right_aligned());
        lead_chart(canvas, chart, &Vec::from_iter(figures.recent_leads.iter().copied()));
    }
}

/// The share of matches won, and a mark for each of the latest.
fn draw_matches(canvas: &mut Canvas<'_>, area: Rect, figures: &GameStatistics) {
    const MARK_ROWS: u16 = 3;
    let (theme, words, all) = (canvas.theme, canvas.words, &figures.all);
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
        Line::styled(say!(words, "stats-abandoned", count = figures.abandoned), theme.faint),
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
        let style = if recent.assisted { theme.faint } else { style };
        canvas.put(
            area.x + index % across * stride,
            area.y + 6 + index / across,
            &say!(words, key),
            style,
        );
    }
}

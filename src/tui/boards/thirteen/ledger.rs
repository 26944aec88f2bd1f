//! What each two seats settle: a line a pair, which names the winner of each part.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::drawing::{Drawing, Stage};
use crate::games::Points;
use crate::games::thirteen::{Duel, Row};
use crate::text::thirteen::{extra_name, rows};
use crate::text::{say, shortened, signed_points};
use crate::tui::canvas::{Canvas, row};

const LEAST_PAIR_WIDTH: u16 = 15;
const HORSE: &str = " ♞";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Row(Row),
    Extra,
    HomeRun,
    Special,
    Total,
}

impl Part {
    /// `None` where the part has no place in this duel.
    fn points(self, duel: &Duel, has_special: bool) -> Option<Points> {
        match self {
            Self::Row(row) => Some(duel.rows[row as usize]).filter(|_| !has_special),
            Self::Extra => Some(duel.extra).filter(|&points| points != 0),
            Self::HomeRun => Some(duel.home_run).filter(|&points| points != 0),
            Self::Special => Some(duel.special).filter(|_| has_special),
            Self::Total => Some(duel.total()),
        }
    }

    fn shown_from(self) -> Stage {
        match self {
            Self::Row(row) => Stage::Turned(row),
            Self::Extra | Self::Special => Stage::Swept,
            Self::HomeRun | Self::Total => Stage::Settled,
        }
    }
}

impl Drawing<'_> {
    pub(super) fn draw_ledger(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        let cast = self.scene.cast;
        let duels = &self.showdown.duels;
        let inside = canvas.panel(area.outer(Margin::new(1, 0)), "");
        let has_special = |duel: &Duel| {
            duel.seats.iter().any(|&seat| self.showdown.hands[seat].special().is_some())
        };
        // A special hand rules out a home run, so the two share a column.
        let last = if duels.iter().any(has_special) { Part::Special } else { Part::HomeRun };
        let parts = Row::EACH.map(Part::Row).into_iter().chain([Part::Extra, last, Part::Total]);
        let pair = |duel: &Duel| {
            let [who, whom] = duel.seats.map(|seat| cast.name(seat));
            say!(words, "thirteen-versus", who, whom) + if duel.horse == 0 { "" } else { HORSE }
        };
        let widest = duels.iter().map(|it| crate::text::width(&pair(it)) as u16 + 1).max();
        let pair_width = widest.unwrap_or(0).min(inside.width / 3).max(LEAST_PAIR_WIDTH);
        let width = (inside.width - pair_width) / 6;

        for (duel, line) in duels.iter().zip(inside.rows()) {
            let pair = pair(duel);
            let pair =
                if self.stage == Stage::Settled { &pair } else { pair.trim_end_matches(HORSE) };
            canvas.line(
                Rect { width: pair_width, ..line },
                Line::styled(pair, if self.is_own(duel) { theme.strong } else { theme.faint }),
            );
        }
        for (part, x) in parts.zip((inside.x + pair_width..).step_by(width.into())) {
            let entries =
                duels.iter().zip(inside.rows()).filter(|_| part.shown_from() <= self.stage);
            let entries: Vec<_> = entries
                .filter_map(|(duel, line)| {
                    Some((duel, line, part.points(duel, has_special(duel))?))
                })
                .collect();
            let heading = match part {
                Part::Row(place) => rows::place(place, words),
                _ if entries.is_empty() => continue,
                Part::Extra => extra_name(&self.scene.view.rules, words),
                Part::HomeRun => say!(words, "thirteen-part-home-run"),
                Part::Special => say!(words, "thirteen-part-special"),
                Part::Total => say!(words, "thirteen-part-total"),
            };
            canvas.put(x - 1, row(area, 0).y, &format!(" {heading} "), theme.faint);
            for (duel, line, points) in entries {
                let winner = duel.seats[usize::from(points < 0)];
                let style = match () {
                    () if !self.is_own(duel) || points == 0 => theme.faint,
                    () if winner == self.scene.view.seat => theme.good,
                    () => theme.bad,
                };
                let text = match points {
                    0 => say!(words, "thirteen-tie"),
                    _ => {
                        let points = signed_points(points.abs());
                        let who = shortened(
                            cast.name(winner),
                            usize::from(width) - points.len().min(5) - 2,
                        );
                        say!(words, "named-total", who, points)
                    }
                };
                canvas.put(
                    x,
                    line.y,
                    &text,
                    if part == Part::Total { style.bold() } else { style },
                );
            }
        }
    }

    fn is_own(&self, duel: &Duel) -> bool {
        duel.seats.contains(&self.scene.view.seat)
    }
}

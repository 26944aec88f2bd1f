//! The first step of a review: the costliest decisions, and how the expected result moved.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::ReviewScreen;
use crate::text::{clipped, coach, cost, say, signed};
use crate::tui::boards::OnScreen;
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::keys::Action;
use crate::tui::screens::frame::draw_headline;
use crate::tui::screens::verdict;
use crate::tui::sprite::CardSize;
use crate::tui::widgets::{course_chart, meter};

impl<G: OnScreen> ReviewScreen<G> {
    pub(super) fn draw_summary(&self, canvas: &mut Canvas<'_>, area: Rect, size: CardSize) {
        let inside = canvas.panel(area, &say!(canvas.words, "review-summary"));
        let inside = inside.inner(Margin::new(size.pick(0, 2), size.pick(0, 1)));
        let [list, chart] = match area.height >= 20 {
            true => Layout::vertical([Constraint::Length(6), Constraint::Fill(1)])
                .spacing(1)
                .areas(inside),
            false => Layout::horizontal([Constraint::Fill(11), Constraint::Fill(9)])
                .spacing(2)
                .areas(inside),
        };
        self.draw_costliest(canvas, list);
        self.draw_course(canvas, chart);
    }

    fn draw_costliest(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        let listed = self.listed();
        canvas.line(area, Line::styled(say!(words, "review-costliest"), theme.accent));
        if listed.is_empty() && !self.is_judging() {
            let key =
                if self.judgements.is_empty() { "review-no-decisions" } else { "review-flawless" };
            canvas.paragraph(
                Rect { y: area.y + 2, height: area.height - 2, ..area },
                &say!(words, key),
                theme.good,
            );
        }
        let is_wide = area.width > 70;
        for (place, number) in listed.into_iter().enumerate() {
            let judgement = &self.judgements[number];
            let view = &self.replay.decisions[number].view;
            let line = row(area, place as u16 + if is_wide { 1 } else { 2 });
            let is_chosen = place == self.cursor;
            let or_chosen = |style| if is_chosen { theme.chosen } else { style };
            let name = |made| G::move_name(made, view, words);
            let grade = judgement.mark.grade;
            let own = coach::staged::<G>(name(judgement.made().choice), view, words);
            let room = line.width - 24;
            let both = say!(
                words,
                "review-instead",
                own = own.as_str(),
                best = name(judgement.best().choice)
            );
            let text = if width(&both) <= room { both } else { clipped(&own, room.into()) };
            canvas.fill(line, or_chosen(theme.panel));
            let lead = format!(
                "{} {:>2}  {}",
                if is_chosen { '▸' } else { ' ' },
                number + 1,
                coach::grade(grade, words)
            );
            canvas.line(line, Line::styled(lead, or_chosen(verdict::style(grade, theme))));
            let text = if is_chosen {
                Line::styled(text, theme.chosen)
            } else {
                canvas.prose(&text, theme.text)
            };
            canvas.line(Rect { x: line.x + 17, width: line.width - 24, ..line }, text);
            let loss = format!("−{} ", cost::amount(judgement.mark.loss));
            canvas.line(line, Line::styled(loss, or_chosen(theme.strong)).right_aligned());
            canvas.target(line, Action::Pick(number));
        }
    }

    fn draw_course(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        let outcome = self.replay.outcome();
        canvas.line(area, Line::styled(coach::expected(G::ID, words), theme.accent));
        let points = outcome.map(|it| signed(it, usize::from(it.fract() != 0.0)));
        let end = points.map_or_else(
            || say!(words, "review-unscored"),
            |points| say!(words, "review-outcome", points),
        );
        canvas.line(area, Line::styled(end, theme.faint).right_aligned());
        let mut values = Vec::from_iter(self.judgements.iter().map(|it| f64::from(it.expected())));
        values.extend(outcome.filter(|_| !self.is_judging()).map(f64::from));
        let chart = Rect { y: area.y + 1, height: area.height - 3, ..area };
        let columns = course_chart(canvas, chart, &values, self.replay.decisions.len() + 1);
        self.draw_axis(canvas, row(area, area.height - 1), &columns);
        for (number, (judgement, x)) in self.judgements.iter().zip(columns).enumerate() {
            let place = Rect::new(x, chart.bottom(), 1, 1);
            if judgement.mark.grade.is_slip() {
                canvas.line(place, verdict::mark(Some(judgement.mark.grade), theme));
            }
            canvas.target(
                Rect { y: chart.y, height: chart.height + 1, ..place },
                Action::Pick(number),
            );
        }
    }

    /// As many numbers as have room, each beneath its decision.
    fn draw_axis(&self, canvas: &mut Canvas<'_>, line: Rect, columns: &[u16]) {
        let style = canvas.theme.faint;
        let decisions = self.replay.decisions.iter().enumerate();
        let counts = Vec::from_iter(
            decisions.map(|(at, it)| G::clock(&it.view).unwrap_or(("review-axis", at + 1))),
        );
        let Some(&(unit, _)) = counts.first() else { return };
        let mut free = canvas.line(line, Line::styled(say!(canvas.words, unit), style)).right() + 1;
        for (&(_, count), &x) in counts.iter().zip(columns) {
            if x >= free && count > 0 {
                let place = Rect { x, width: line.right() - x, ..line };
                free = canvas.line(place, Line::styled(count.to_string(), style)).right() + 1;
            }
        }
    }

    pub(super) fn draw_totals(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        let done = self.judgements.len();
        let all = self.replay.decisions.len();
        if self.is_judging() {
            let rest = draw_headline(canvas, area, &say!(words, "review-judging", done, all));
            return meter(
                canvas,
                Rect { width: 60, ..rest },
                done as f64 / all as f64,
                theme.accent,
            );
        }
        let rest = draw_headline(canvas, area, &coach::total(&self.judgements, words));
        let counts = coach::counts(&self.judgements, words).into_iter();
        let counts = counts.flat_map(|(grade, text)| {
            [verdict::mark(Some(grade), theme), Span::styled(format!(" {text}   "), theme.text)]
        });
        canvas.line(rest, Line::from_iter(counts));
    }
}

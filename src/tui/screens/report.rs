//! The report on a match: beside its final score, or by itself over the list of past deals.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Dialog, Env, Request, Screen, verdict};
use crate::background::Wake;
use crate::games::GameId;
use crate::review::{Grader, Report, ReviewSource};
use crate::store::Home;
use crate::store::statistics::{Past, Statistics};
use crate::text::{clipped, cost, form, say, signed};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::{meter, scale_heading, scale_meter, signed_meter, span_of};

/// Opens a past deal at a move, or says that it is gone.
pub fn review_of(past: &Past, at: Option<usize>, home: &Home, env: &Env) -> Request {
    match ReviewSource::of_past(past, home) {
        Some(source) => Request::Review(source.into(), at),
        None => Request::Open(Box::new(Dialog::notice(vec![say!(env.words, "past-gone")]))),
    }
}

/// It grades what the match still lacks, and fills in as it goes.
pub struct ReportPanel {
    match_id: String,
    statistics: Statistics,
    report: Report,
    grader: Grader,
    home: Home,
}

impl ReportPanel {
    pub const HEIGHT: u16 = 17;

    pub fn new(game: GameId, match_id: String, home: &Home, wake: Wake) -> Self {
        let statistics = home.statistics().0;
        let report = Report::of(&statistics, game, &match_id);
        let grader = Grader::start(Grader::sources(report.ungraded.clone(), home), home, wake);
        Self { match_id, statistics, report, grader, home: home.clone() }
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    pub fn is_empty(&self) -> bool {
        self.report.deals == 0
    }

    fn listed(&self) -> usize {
        if self.report.ungraded.is_empty() { self.report.costliest.len() } else { 0 }
    }

    pub fn binding(&self) -> Binding {
        Binding::new(Keys::Numbers(self.listed()), "key-costliest").when(self.listed() > 0)
    }

    /// Counted from 1.
    pub fn open_decision(&self, number: usize, env: &Env) -> Option<Request> {
        let (past, mark) = self.report.costliest.get(number.checked_sub(1)?)?;
        Some(review_of(past, Some(mark.at), &self.home, env))
    }

    pub fn collect(&mut self) {
        if self.grader.graded().map(|graded| graded.add_to(&mut self.statistics)).count() > 0 {
            self.report = Report::of(&self.statistics, self.report.game, &self.match_id);
        }
    }

    pub fn draw_in(&self, canvas: &mut Canvas<'_>, frame: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        let report = &self.report;
        let inside = canvas.panel(frame, &say!(words, "report-title"));
        if !report.ungraded.is_empty() {
            let all = report.deals;
            let done = all - report.ungraded.len();
            let middle = centre(inside, inside.width, 2);
            canvas.line(
                middle,
                Line::styled(say!(words, "rating-progress", done, all), theme.text).centered(),
            );
            return meter(canvas, row(middle, 1), done as f64 / all as f64, theme.accent);
        }
        let heights = [4, 1 + Report::LISTED as u16, 3].map(Constraint::Length);
        let [rating, costliest, shares] = Layout::vertical(heights).spacing(1).areas(Rect {
            y: inside.y + 1,
            height: inside.height.saturating_sub(1),
            ..inside
        });
        canvas.paragraph(
            Rect { height: 2, ..rating },
            &form::played_at(report, words),
            theme.strong,
        );
        if let Some(played_at) = report.rating {
            scale_heading(canvas, row(rating, 2));
            scale_meter(canvas, row(rating, 3), played_at);
        }
        self.draw_costliest(canvas, costliest);

        let parts = form::shares(report, words);
        let span = span_of(parts.iter().map(|it| it.1));
        for ((name, share), y) in parts.into_iter().zip(0..) {
            let widths = [Constraint::Length(17), Constraint::Fill(1), Constraint::Length(7)];
            let [label, bar, figure] = Layout::horizontal(widths).areas(row(shares, y));
            let style = if y == 2 { theme.strong } else { theme.text };
            canvas.line(label, Line::styled(name, style));
            signed_meter(
                canvas,
                bar,
                share,
                span,
                if share < 0.0 { theme.bad } else { theme.good },
            );
            canvas.line(figure, Line::styled(signed(share, 1), style).right_aligned());
        }
    }

    fn draw_costliest(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        canvas.line(area, Line::styled(form::costliest_heading(&self.report, words), theme.accent));
        if self.report.costliest.is_empty() {
            canvas.line(row(area, 1), Line::styled(say!(words, "review-flawless"), theme.faint));
        }
        for ((past, mark), number) in self.report.costliest.iter().zip(1..) {
            let line = row(area, number);
            let what = clipped(&form::slip(past, mark, words), usize::from(line.width) - 8);
            let key = Span::styled(format!("{number} "), theme.accent);
            canvas.line(line, vec![key, Span::styled(what, theme.text)]);
            let loss = Line::styled(cost::amount(mark.loss), verdict::style(mark.grade, theme));
            canvas.line(line, loss.right_aligned());
            canvas.target(line, Action::Number(number.into()));
        }
    }
}

impl Screen for ReportPanel {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        vec![
            self.binding(),
            Binding::new(Keys::Escape, "key-back"),
            Binding::new(Keys::Enter, "key-back").shown(Show::Never),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        match action {
            Action::Number(number) => self.open_decision(number, env),
            Action::Back | Action::Confirm => Some(Request::Close),
            _ => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Env) {
        self.draw_in(canvas, centre(area, 62, Self::HEIGHT));
    }

    fn is_pop_up(&self) -> bool {
        true
    }

    fn advance(&mut self, _: &Env) {
        self.collect();
    }
}

//! Drawing the trainer: its title, its felt, and the lines that speak to the player.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Asked, Stage, TrainerScreen};
use crate::bots::thirteen::solver::{Appraisal, Solution};
use crate::coach::Bounds;
use crate::games::thirteen::Thirteen;
use crate::text::thirteen::{self, rows};
use crate::text::{Narrator, say, trainer as text, wrap};
use crate::trainer::Verdict;
use crate::tui::boards::comparison::{self, Side};
use crate::tui::canvas::{Canvas, row};
use crate::tui::keys::{Action, Way};
use crate::tui::screens::verdict;
use crate::tui::widgets::title_bar;

impl TrainerScreen {
    pub(super) fn draw_trainer(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let graded = match self.stage {
            Stage::Graded(verdict, rank) => self.solution.as_ref().map(|it| (verdict, rank, it)),
            _ => None,
        };
        let padding = u16::from(area.height >= 40);
        let lines = if graded.is_some() && area.width < 120 { 4 } else { 3 };
        let heights =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(lines + 2 * padding)];
        let [title, felt, status] = Layout::vertical(heights).areas(area);
        self.draw_title(canvas, title);
        canvas.fill(status, canvas.theme.panel);
        let status = status.inner(Margin::new(1, padding));
        match graded {
            Some((verdict, rank, solution)) => {
                let [splits, recent] =
                    Layout::vertical([Constraint::Fill(1), Constraint::Length(1 + padding)])
                        .areas(felt);
                draw_splits(canvas, splits, &verdict, rank, solution);
                self.draw_recent(canvas, recent.inner(Margin::new(1, 0)));
            }
            None => self.arranger.draw(canvas, felt),
        }
        match (&self.typing, graded) {
            (None, Some((verdict, rank, solution))) if self.refusal.is_none() => {
                draw_verdict(canvas, status, &verdict, rank, solution)
            }
            _ => self.draw_prompt(canvas, status),
        }
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let words = canvas.words;
        let exercise = self.trainer.exercise();
        let is_retry = exercise.is_answered && !matches!(self.stage, Stage::Graded(..));
        let note = match () {
            () if is_retry => Some(say!(words, "trainer-retry")),
            () => exercise.is_assisted.then(|| say!(words, "level-assisted")),
        };
        let number = say!(words, "trainer-hand", number = self.trainer.hand_number());
        let details = [
            Some(number),
            note,
            Some(text::kind(&self.trainer, words)),
            Some(rows::scoring(&exercise.view.rules, words)),
        ];
        let streak = say!(words, "trainer-streak", streak = self.trainer.practice().streak);
        title_bar(
            canvas,
            area,
            &say!(words, "trainer-title"),
            &Vec::from_iter(details.into_iter().flatten()),
            &streak,
        );
    }

    /// A bar for each of the latest new hands, which is full at a blunder.
    fn draw_recent(&self, canvas: &mut Canvas<'_>, area: Rect) {
        const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        const SHOWN: usize = 24;
        let theme = canvas.theme;
        let words = canvas.words;
        let losses = &self.trainer.practice().fresh.each;
        let bar = |&loss: &f64| {
            let height = if loss > f64::from(Bounds::of::<Thirteen>().tie()) {
                1 + (6.0 * loss.min(1.0)) as usize
            } else {
                0
            };
            Span::styled(
                BARS[height],
                verdict::style(Bounds::of::<Thirteen>().grade(loss as f32), theme),
            )
        };
        if !losses.is_empty() {
            let label = Span::styled(format!("{}  ", say!(words, "trainer-recent")), theme.faint);
            let bars = losses[losses.len().saturating_sub(SHOWN)..].iter().map(bar);
            canvas.line(area, Line::from_iter([label].into_iter().chain(bars)));
        }
        if self.trainer.will_come_back() {
            canvas.line(
                area,
                Line::styled(say!(words, "trainer-comes-back"), theme.faint).right_aligned(),
            );
        }
    }

    fn draw_prompt(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        let view = self.view();
        let (prompt, hint) = match self.typing {
            Some((_, Asked::Hand)) => {
                (say!(words, "trainer-ask-hand"), say!(words, "trainer-hand-hint"))
            }
            Some((_, Asked::Split)) => {
                (thirteen::prompt(view, words), Thirteen::typing_hint(view, words))
            }
            None => (thirteen::prompt(view, words), self.arranger.tip(words)),
        };
        canvas.line(area, Line::styled(prompt, theme.strong));
        let skipped = 1 + u16::from(self.typing.is_some());
        let rest = Rect { y: area.y + skipped, height: area.height - skipped, ..area };
        self.typing.iter().for_each(|(typing, _)| typing.draw(canvas, row(area, 1)));
        match (&self.refusal, self.stage, &self.solution) {
            (Some(why), ..) => _ = canvas.paragraph(rest, why, theme.bad.bold()),
            (_, Stage::Advised, Some(solution)) if self.typing.is_none() => {
                let choice = Thirteen::move_name(solution.best().choice(), view, words);
                let reason = text::advice(solution, words).first;
                let line = say!(words, "advice-line", choice, reason);
                canvas.labelled(rest, &say!(words, "advice-label"), "", &line);
            }
            _ => {
                _ = canvas.paragraph(
                    rest,
                    &hint,
                    if self.typing.is_some() { theme.faint } else { theme.text },
                )
            }
        };
    }
}

/// The player's beside one of the solver's.
fn draw_splits(
    canvas: &mut Canvas<'_>,
    area: Rect,
    verdict: &Verdict,
    rank: usize,
    solution: &Solution,
) {
    let words = canvas.words;
    let side = |title, &Appraisal { shown, value, outlook }: &Appraisal| Side {
        title,
        shown,
        wins: outlook.wins,
        value,
    };
    let is_best = verdict.loss == 0.0 && rank > 0;
    let own =
        side(say!(words, if is_best { "trainer-own-best" } else { "trainer-own" }), &verdict.own);
    let other = side(text::rank_title(rank, solution, words), &solution.ranked()[rank]);
    let title = comparison::draw(canvas, area, &own, &other);
    if solution.ranked().len() > 1 {
        for (arrow, way, x) in
            [("‹", Way::Back, title.right() - 4), ("›", Way::Forward, title.right() - 2)]
        {
            canvas.put(x + 1, title.y, arrow, canvas.theme.accent);
            canvas.target(Rect::new(x, title.y, 2, 1), Action::Vertical(way));
        }
    }
}

fn draw_verdict(
    canvas: &mut Canvas<'_>,
    area: Rect,
    verdict: &Verdict,
    rank: usize,
    solution: &Solution,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let mark = if verdict.is_correct() { '✓' } else { '✗' };
    let headline = format!("{mark} {}", text::headline(verdict, solution, words));
    canvas.line(area, Line::styled(headline, verdict::style(verdict.grade, theme)));
    let area = Rect { y: area.y + 1, height: area.height - 1, ..area };
    let clauses = text::why(verdict, rank, solution, words);
    let fits = |text: &str| wrap(text, area.width.into()).len() <= area.height.into();
    let why = words.sentences_that_fit(clauses.sentence(&clauses.first), clauses.more(), fits);
    canvas.paragraph(area, &why, theme.text);
}

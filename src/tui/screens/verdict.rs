//! A grade as a mark, and a judgement or advice in a few lines.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::coach::{Advice, Grade, Judgement};
use crate::text::{coach, say, table, wrap};
use crate::tui::boards::{OnScreen, Scene};
use crate::tui::canvas::{Canvas, width};
use crate::tui::theme::Theme;

pub fn style(grade: Grade, theme: &Theme) -> Style {
    match grade {
        Grade::Best | Grade::Good => theme.good,
        Grade::Inaccuracy => theme.accent,
        Grade::Mistake | Grade::Blunder => theme.bad.bold(),
    }
}

/// One cell wide. `None` is a decision that is not judged yet.
pub fn mark(grade: Option<Grade>, theme: &Theme) -> Span<'static> {
    grade.map_or(Span::styled("·", theme.faint), |it| {
        Span::styled(["★", "✓", "~", "?", "✗"][it as usize], style(it, theme))
    })
}

/// The grade and the cost, and beneath them the coach's move and why, unless that is to stay hidden.
pub fn draw<G: OnScreen>(
    canvas: &mut Canvas<'_>,
    area: Rect,
    judgement: &Judgement<G>,
    shows_answer: bool,
    &Scene { view, cast, .. }: &Scene<'_, G>,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let grade = judgement.mark.grade;
    let label = coach::answer_label(judgement, words);
    let best = G::move_name(judgement.best().choice, view, words);
    let lines = |text: &str| wrap(text, usize::from(area.width - width(&label) - 2)).len() as u16;
    let (text, more) = match shows_answer {
        true => coach::answer(judgement, &best, view, cast),
        false => {
            let hint = coach::objection(judgement, view, words).1;
            (say!(words, "retry-there-is-better"), Vec::from_iter(hint))
        }
    };
    // The first sentence is said whole, over the edge of the felt if need be; more only as far as it fits.
    let extra = (lines(&text) + 1).saturating_sub(area.height);
    let area = Rect { y: area.y - extra, height: area.height + extra, ..area };
    canvas.fill(area.outer(Margin::new(1, 0)), theme.panel);
    let text = words.sentences_that_fit(text, more, |it| lines(it) < area.height);

    let name =
        Span::styled(format!(" {}  ", coach::grade(grade, words)), style(grade, theme).bold());
    let own = G::move_name(judgement.made().choice, view, words);
    let cost = canvas
        .prose(&coach::cost(judgement.made(), judgement.was_advised(), &own, words), theme.strong);
    canvas.line(area, Line::from_iter([mark(Some(grade), theme), name].into_iter().chain(cost)));
    let rest = Rect { y: area.y + 1, height: area.height - 1, ..area };
    match shows_answer {
        true => {
            _ = canvas.labelled(
                rest,
                &label,
                if text.starts_with(&best) { &best } else { "" },
                &text,
            )
        }
        false => _ = canvas.paragraph(rest, &text, theme.text),
    }
}

pub fn draw_advice<G: OnScreen>(
    canvas: &mut Canvas<'_>,
    area: Rect,
    advice: &Advice<G>,
    &Scene { view, cast, .. }: &Scene<'_, G>,
) {
    let words = canvas.words;
    let choice = G::move_name(advice.best().choice, view, canvas.words);
    let label = say!(words, "advice-label");
    let clauses = coach::advised(advice, view, cast);
    let text = say!(words, "advice-line", choice = choice.as_str(), reason = &clauses.first);
    let text = say!(words, "coach-sentence", text);
    let lines = |text: &str| wrap(text, usize::from(area.width - width(&label) - 2)).len() as u16;
    // The first sentence is said whole, in place of the prompt if need be.
    let extra = lines(&text).saturating_sub(area.height).min(1);
    let area = Rect { y: area.y - extra, height: area.height + extra, ..area };
    canvas.fill(area, canvas.theme.panel);
    let text = words.sentences_that_fit(text, clauses.more(), |it| lines(it) <= area.height);
    let rest = canvas.labelled(area, &label, &choice, &text);
    let mut others = Vec::from_iter(table::alternatives(advice, view, words));
    while width(&others.join(" · ")) > rest.width {
        others.pop();
    }
    canvas.line(rest, canvas.prose(&others.join(" · "), canvas.theme.faint));
}

//! The tutor's question before a costly move.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::coach::Judgement;
use crate::text::{coach, say};
use crate::tui::boards::OnScreen;
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::buttons;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    ThinkAgain,
    ShowAdvice,
    PlayAnyway,
}

/// The harmless one comes first, so that a stray Enter costs nothing.
const ANSWERS: [(Answer, &str); 3] = [
    (Answer::ThinkAgain, "tutor-think-again"),
    (Answer::ShowAdvice, "tutor-show-advice"),
    (Answer::PlayAnyway, "tutor-play-anyway"),
];
/// Beyond the number of anything on a board.
const FIRST_BUTTON: usize = 1000;

pub struct Objection<G: OnScreen> {
    judgement: Box<Judgement<G>>,
    chosen: usize,
}

pub fn bindings(lesson: Binding) -> Vec<Binding> {
    vec![
        Binding::new(Keys::Sideways, "key-choose"),
        Binding::new(Keys::Tab, "key-choose").shown(Show::Never),
        Binding::new(Keys::Enter, "key-select"),
        lesson,
        Binding::letter('a', Action::Advice, "key-advice"),
        Binding::letter('y', Action::Insist, "key-anyway"),
        Binding::HELP,
        Binding::new(Keys::Escape, "key-back"),
        Binding::QUIT,
    ]
}

impl<G: OnScreen> Objection<G> {
    pub fn to(judgement: Box<Judgement<G>>) -> Self {
        Self { judgement, chosen: 0 }
    }

    pub fn made(&self) -> G::Move {
        self.judgement.made().choice
    }

    pub fn concept(&self) -> Option<G::Concept> {
        self.judgement.made().concept()
    }

    pub fn update(&mut self, action: Action) -> Option<Answer> {
        match action {
            Action::Sideways(way) | Action::Next(way) => {
                self.chosen = way.step(self.chosen, ANSWERS.len());
                None
            }
            Action::Confirm => Some(ANSWERS[self.chosen].0),
            Action::Advice => Some(Answer::ShowAdvice),
            Action::Insist => Some(Answer::PlayAnyway),
            Action::Pick(number @ FIRST_BUTTON..) => {
                ANSWERS.get(number - FIRST_BUTTON).map(|it| it.0)
            }
            Action::Pick(_) | Action::Card(_) => Some(Answer::ThinkAgain),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, view: &G::View, just_assisted: bool) {
        let theme = canvas.theme;
        let words = canvas.words;
        let (warning, hint) = coach::objection(&self.judgement, view, words);
        canvas.line(area, canvas.prose(&warning, theme.accent));
        let used =
            canvas.line(row(area, 1), Line::styled(hint.unwrap_or_default(), theme.strong)).width;
        let notes = ["now-assisted", "now-assisted-short"].map(|key| say!(words, key));
        let note =
            notes.into_iter().find(|note| just_assisted && used + width(note) + 2 <= area.width);
        canvas.line(
            row(area, 1),
            Line::styled(note.unwrap_or_default(), theme.faint).right_aligned(),
        );
        let labels = ANSWERS.map(|(_, key)| say!(words, key));
        buttons(canvas, row(area, 2), &labels, Some(self.chosen), FIRST_BUTTON);
    }
}

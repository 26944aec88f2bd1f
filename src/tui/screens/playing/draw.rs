//! Drawing a deal in play, and the lines that speak to the player.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Counsel, Playing, Remark};
use crate::table::Observation;
use crate::text::{Cast, say, table};
use crate::tui::boards::{Board, OnScreen, Scene};
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::keys::Action;
use crate::tui::screens::Env;
use crate::tui::screens::frame::{Frame, draw_headline, news};
use crate::tui::screens::verdict::draw_advice;

impl<G: OnScreen> Playing<G> {
    /// With no score sheet.
    pub fn scene<'a>(&'a self, cast: &'a Cast, frame: &Frame, env: &Env) -> Scene<'a, G> {
        let Observation { view, events, lingering, scoreboard, .. } = self.seen();
        Scene {
            lingering,
            ..Scene::new(view, cast, events, scoreboard.totals.clone(), frame.size, env.general)
        }
    }

    pub fn draw_felt(&self, canvas: &mut Canvas<'_>, frame: &Frame, scene: &Scene<'_, G>) {
        if !self.is_own_turn() || self.deadline().is_some() {
            canvas.target(frame.whole(), Action::Confirm);
        }
        self.board.draw(canvas, frame.felt, scene);
    }

    pub fn draw_status(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>) {
        let theme = canvas.theme;
        let words = canvas.words;
        let Scene { cast, events, lingering, .. } = scene;
        if let Counsel::Objection(objection) = &self.counsel {
            return objection.draw(canvas, area, scene.view, self.just_assisted);
        }
        let (mut headline, detail) = match (self.is_own_turn(), lingering) {
            (true, []) => (self.board.prompt(scene), self.board.hint(scene).unwrap_or_default()),
            (false, []) => news::<G>(&events[events.len().saturating_sub(1)..], cast),
            _ => news::<G>(lingering, cast),
        };
        // Under the advice there is seldom room for the mix.
        if let Counsel::Advice(advice) = &self.counsel {
            headline = table::mix(advice, scene.view, words).unwrap_or(headline);
        }
        if self.just_assisted {
            let mut notes = ["now-assisted", "now-assisted-short"].map(|key| say!(words, key));
            match notes.iter().find(|&note| width(&headline) + width(note) + 2 <= area.width) {
                Some(note) => {
                    _ = canvas.line(area, Line::styled(note.clone(), theme.faint).right_aligned())
                }
                None => headline = std::mem::take(&mut notes[0]),
            }
        }
        let rest = draw_headline(canvas, area, &headline);
        match (&self.typed, &self.remark, &self.counsel) {
            (Some(typed), remark, _) => {
                typed.draw(canvas, rest);
                let beneath = match remark {
                    Some(Remark::Refusal(why)) => canvas.prose(why, theme.bad.bold()),
                    _ if self.is_own_turn() => {
                        canvas.prose(&G::typing_hint(scene.view, words), theme.faint)
                    }
                    _ => Line::default(),
                };
                canvas.line(row(rest, 1), beneath);
            }
            (_, Some(Remark::Refusal(why)), _) => _ = canvas.paragraph(rest, why, theme.bad.bold()),
            (_, Some(Remark::Note(note)), _) => _ = canvas.paragraph(rest, note, theme.text),
            _ if self.seen().is_coach_thinking => {
                _ = canvas.paragraph(rest, &say!(words, "advice-thinking"), theme.faint)
            }
            (.., Counsel::Advice(advice)) => draw_advice(canvas, rest, advice, scene),
            _ => {
                let used = canvas.paragraph(rest, &detail, theme.text);
                if let Some(recap) = G::recap(scene.view, words).filter(|_| self.is_test) {
                    let line = row(rest, used.min(rest.height - 1));
                    canvas.fill(line, theme.panel);
                    canvas.line(line, canvas.prose(&recap, theme.faint));
                }
            }
        }
    }
}

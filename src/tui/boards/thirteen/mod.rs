//! The board of Thirteen Water: setting the hand, then the showdown.

mod arranger;
pub mod comparison;
mod drawing;
mod felt;
mod ledger;
mod setting;
mod showdown;
#[cfg(test)]
mod tests;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

pub use arranger::Arranger;

use super::board::DrawComparison;
use super::{Board, OnScreen, Reaction, Scene};
use crate::games::thirteen::{Move, Phase, Thirteen, View};
use crate::text::thirteen::rows;
use crate::text::{padded, say};
use crate::tui::canvas::{Canvas, centre};
use crate::tui::keys::{Action, Binding};
use crate::tui::widgets::{Sort, chips};

impl OnScreen for Thirteen {
    type Board = ThirteenBoard;
}

#[derive(Default)]
pub struct ThirteenBoard {
    /// It stays as it was laid down while the others think.
    arranger: Option<Arranger>,
}

/// The other hands, in the place of the buttons.
fn draw_face_up(
    canvas: &mut Canvas<'_>,
    area: Rect,
    &Scene { view, cast, face_up, .. }: &Scene<'_, Thirteen>,
) {
    let others = Vec::from_iter(face_up.iter().filter(|it| it.seat != view.seat));
    if others.is_empty() {
        return;
    }
    let height = (area.height / 6).max(3);
    let list = Rect { y: area.bottom() - height, height, ..area };
    canvas.fill(list, canvas.theme.felt);
    for (theirs, line) in others.into_iter().zip(centre(list, 60, 3).rows()) {
        let name = Span::styled(padded(cast.name(theirs.seat), 9), canvas.theme.strong);
        let cards = chips(canvas, Sort::ByRank.arrange(theirs.hand, |card| card.rank().index()));
        canvas.line(line, Line::from_iter([name].into_iter().chain(cards)));
    }
}

impl Board<Thirteen> for ThirteenBoard {
    const COMPARISON: Option<DrawComparison<Thirteen>> = Some(comparison::draw_judged);

    fn follow(&mut self, view: &View) {
        if view.is_to_move() {
            self.arranger = Some(Arranger::new(view, self.arranger.as_ref()));
        }
    }

    fn select(&mut self, made: Move, _: &View) {
        self.arranger.iter_mut().for_each(|arranger| arranger.select(made));
    }

    fn bindings(&self, _: &View) -> Vec<Binding> {
        self.arranger.iter().flat_map(Arranger::bindings).collect()
    }

    fn update(&mut self, action: Action, view: &View) -> Reaction<Thirteen> {
        let arranger = self.arranger.as_mut().filter(|_| view.is_to_move());
        arranger.map_or(Reaction::Stay, |arranger| arranger.update(action))
    }

    fn cancel(&mut self) -> bool {
        self.arranger.as_mut().is_some_and(Arranger::cancel)
    }

    fn title(scene: &Scene<'_, Thirteen>) -> (Vec<String>, String) {
        (vec![rows::scoring(&scene.view.rules, scene.cast.words)], scene.own_total())
    }

    fn hint(&self, scene: &Scene<'_, Thirteen>) -> Option<String> {
        self.arranger.as_ref().map(|arranger| arranger.tip(scene.cast.words))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Thirteen>) {
        match (&scene.view.phase, &self.arranger) {
            (Phase::Over(showdown), _) => showdown::draw_turning(canvas, area, showdown, scene),
            (_, Some(arranger)) => {
                arranger.draw(canvas, area);
                draw_face_up(canvas, area, scene);
            }
            (_, None) => {}
        }
    }

    fn draw_result(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Thirteen>) {
        if let Phase::Over(showdown) = &scene.view.phase {
            showdown::draw_settled(canvas, area, showdown, scene);
        }
    }

    fn verdict(scene @ Scene { view, cast, totals, .. }: &Scene<'_, Thirteen>) -> (String, String) {
        let (Phase::Over(showdown), words) = (&view.phase, cast.words) else {
            return Default::default();
        };
        let totals = words.list(cast.totals(totals));
        let headline =
            [scene.own_result(showdown.points(view.seat)), say!(words, "plain-score", totals)];
        (words.sentences(headline), say!(words, "thirteen-how-to-read"))
    }
}

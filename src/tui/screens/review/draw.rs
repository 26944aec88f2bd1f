//! Drawing a review: the table at one step, with a mark for each decision.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::ReviewScreen;
use super::steps::Step;
use crate::text::{Cast, clipped, cost, say};
use crate::tui::boards::{Board, OnScreen, Scene};
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::keys::{Action, Way};
use crate::tui::screens::frame::{Frame, draw_lines, draw_log, news};
use crate::tui::screens::{Env, verdict};
use crate::tui::widgets::title_bar;

/// Of the title's width, for the marks.
const MOST_MARKS: usize = 28;

impl<G: OnScreen> ReviewScreen<G> {
    pub(super) fn draw_review(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let frame = Frame::new(area, canvas.theme);
        let replay = &self.replay;
        let position = &self.position;
        let step = self.now();
        let cast = Cast::of_replay(replay, env.words);
        let events = &position.events;
        let totals = replay.totals(replay.play.points().filter(|_| step == Step::Result));
        let scene = Scene {
            lingering: &events[events.len() - position.fresh..],
            face_up: if self.is_face_up && step != Step::Summary { &position.views } else { &[] },
            ..Scene::new(&position.view, &cast, events, totals, frame.size, env.general)
        };
        // Nothing on the felt can be played, so a click there only steps on.
        let targets = canvas.targets.len();
        let compared =
            self.judgement_at(step).filter(|_| !self.is_face_up).zip(G::Board::COMPARISON);
        match (step, compared) {
            (Step::Result, _) => G::Board::draw_result(canvas, frame.felt, &scene),
            (_, Some((judgement, draw))) => draw(canvas, frame.felt, judgement, &scene),
            _ => position.board.draw(canvas, frame.felt, &scene),
        }
        canvas.targets.truncate(targets);
        canvas.target(frame.felt, Action::Sideways(Way::Forward));
        if step == Step::Summary {
            let height = G::Board::lines_above_hand(frame.felt, &scene);
            self.draw_summary(canvas, Rect { height, ..frame.felt }, frame.size);
        }
        self.draw_title(canvas, frame.title, &cast);
        if !frame.side.is_empty() {
            let listed = (replay.decisions.len() as u16 + 2).min(frame.side.height * 3 / 5);
            let [top, bottom] = Layout::vertical([Constraint::Length(listed), Constraint::Fill(1)])
                .areas(frame.side);
            self.draw_decisions(canvas, top);
            draw_log::<G>(canvas, bottom, events, &cast);
        }

        let status = frame.status(canvas);
        match (step, self.judgement_at(step)) {
            _ if let Some(note) = &self.note => {
                _ = canvas.paragraph(status, note, canvas.theme.text)
            }
            (Step::Summary, _) => self.draw_totals(canvas, status),
            (_, Some(judgement)) => verdict::draw(canvas, status, judgement, true, &scene),
            (Step::Decision(number), _) => {
                let own = G::move_name(replay.decisions[number].made, scene.view, env.words);
                draw_lines(canvas, status, (own, say!(env.words, "advice-thinking")))
            }
            (Step::After(_), _) => draw_lines(canvas, status, news::<G>(scene.lingering, &cast)),
            (Step::Result, _) => draw_lines(canvas, status, G::Board::verdict(&scene)),
        }
    }

    /// The numbers of so many decisions, round the one that is being looked at.
    fn window(&self, room: usize) -> std::ops::Range<usize> {
        let decisions = &self.replay.decisions;
        let passed = decisions.iter().filter(|it| it.at < self.position.moves).count();
        let end = (passed + room / 2 + 1).max(room).min(decisions.len());
        end.saturating_sub(room)..end
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect, cast: &Cast) {
        let words = canvas.words;
        let replay = &self.replay;
        let shown = self.window(MOST_MARKS);
        let seat = replay
            .source
            .own()
            .is_none()
            .then(|| say!(words, "seat-number", seat = replay.source.seat + 1));
        let place = match self.now() {
            Step::Decision(number) => Some(say!(
                words,
                "review-decision",
                number = number + 1,
                all = replay.decisions.len()
            )),
            _ => None,
        };
        let stage = place.as_ref().and_then(|_| G::stage(&self.position.view, words));
        let score = G::match_score(&self.position.view, cast);
        let details = Vec::from_iter(
            [Some(say!(words, "review-title")), score, seat, place, stage].into_iter().flatten(),
        );
        title_bar(canvas, area, &words.game(G::ID), &details, &" ".repeat(shown.len()));
        for (x, number) in (area.right() - 1 - shown.len() as u16..).zip(shown) {
            let mark =
                verdict::mark(self.judgements.get(number).map(|it| it.mark.grade), canvas.theme);
            let is_now = self.now() == Step::Decision(number);
            let place = canvas.line(
                Rect { x, width: 1, ..area },
                if is_now { mark.style(canvas.theme.chosen) } else { mark },
            );
            canvas.target(place, Action::Pick(number));
        }
    }

    fn draw_decisions(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        let inside = canvas.panel(area, &say!(words, "review-decisions"));
        for (number, y) in self.window(inside.height.into()).zip(0..) {
            let line = row(inside, y);
            let decision = &self.replay.decisions[number];
            let mark = self.judgements.get(number).map(|it| it.mark);
            let name = format!(
                "{:>2}   {}",
                number + 1,
                G::move_name(decision.made, &decision.view, words)
            );
            let loss = mark
                .filter(|it| it.grade.is_slip())
                .map(|it| format!(" −{}", cost::amount(it.loss)));
            let loss = loss.unwrap_or_default();
            let name = clipped(&name, line.width.saturating_sub(width(&loss)).into());
            let sign = verdict::mark(mark.map(|it| it.grade), theme);
            let parts = [
                canvas.prose(&name, theme.text),
                Line::styled(loss, theme.strong).right_aligned(),
                sign.into(),
            ];
            if self.now() == Step::Decision(number) {
                canvas.fill(line, theme.chosen);
            }
            for (mut part, place) in
                parts.into_iter().zip([line, line, Rect { x: line.x + 3, width: 1, ..line }])
            {
                part.iter_mut()
                    .filter(|_| self.now() == Step::Decision(number))
                    .for_each(|it| it.style = theme.chosen);
                canvas.line(place, part);
            }
            canvas.target(line, Action::Pick(number));
        }
    }
}

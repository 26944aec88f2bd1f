//! A decision tried again, and the deal played on from it. None of it is part of a match.

use std::sync::mpsc::Sender;
use std::time::Instant;

use ratatui::layout::Rect;

use crate::background::Wake;
use crate::coach::{Assessed, Judgement};
use crate::games::GameId;
use crate::games::options::Values;
use crate::review::{Attempt, Replay};
use crate::table::{Command, open_practice};
use crate::text::{Cast, say};
use crate::tui::boards::{Board, OnScreen};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::screens::frame::{Frame, draw_lines, draw_log};
use crate::tui::screens::playing::{Playing, Reply};
use crate::tui::screens::{Env, Request, Screen, lesson, verdict, working};
use crate::tui::widgets::title_bar;

enum Stage<G: OnScreen> {
    Trying,
    Judged { judgement: Box<Judgement<G>>, shows_answer: bool },
    PlayingOn,
    Over,
}

/// What makes a retry one exercise of many.
pub struct Series {
    /// For the title.
    pub details: Vec<String>,
    /// Hears of the first answer.
    pub report: Option<Sender<Attempt>>,
}

pub struct RetryScreen<G: OnScreen> {
    replay: Replay<G>,
    at: usize,
    playing: Playing<G>,
    wake: Wake,
    stage: Stage<G>,
    pub series: Option<Series>,
}

impl<G: OnScreen> RetryScreen<G> {
    /// `at` is the index of one of the seat's moves.
    pub fn new(replay: Replay<G>, at: usize, wake: Wake, env: &Env) -> Self {
        let mut playing =
            Playing::new(open_practice(&replay, at, env.front_end(&wake), env.now), env);
        playing.is_test = true;
        playing.cast = Some(Cast::of_replay(&replay, env.words));
        Self { replay, at, playing, wake, stage: Stage::Trying, series: None }
    }

    pub fn play_on(&mut self, first: Option<G::Move>, env: &Env) {
        self.stage = Stage::PlayingOn;
        self.playing.is_test = false;
        if let Some(made) = first {
            self.playing.send(Command::PlayAnyway(made), env);
        }
    }

    fn try_again(&mut self, env: &Env) {
        self.stage = Stage::Trying;
        self.playing.is_test = true;
        self.playing
            .sit_at(open_practice(&self.replay, self.at, env.front_end(&self.wake), env.now), env);
    }

    fn concept(&self) -> Option<G::Concept> {
        let Stage::Judged { judgement, .. } = &self.stage else { return None };
        judgement.compared().and_then(Assessed::concept)
    }

    fn judged(&mut self, judgement: Box<Judgement<G>>) {
        let attempt = Attempt::of(&judgement, self.playing.seen().is_assisted);
        self.stage = Stage::Judged { judgement, shows_answer: attempt.is_good };
        if let Some(report) = self.series.as_mut().and_then(|series| series.report.take()) {
            let _ = report.send(attempt);
        }
    }
}

impl<G: OnScreen> Screen for RetryScreen<G> {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let done = if self.series.is_some() { "key-next-mistake" } else { "key-back" };
        let again = Binding::letter('r', Action::Again, "key-retry");
        let own = match self.stage {
            Stage::Trying | Stage::PlayingOn => return self.playing.bindings(None, "key-back"),
            Stage::Judged { shows_answer, .. } => vec![
                Binding::new(Keys::Enter, if shows_answer { done } else { "key-retry" }),
                Binding::letter('a', Action::Advice, "key-answer").when(!shows_answer),
                again.when(shows_answer),
                Binding::letter('p', Action::PlayOn, "key-play-on")
                    .when(self.replay.play.is_whole()),
            ],
            Stage::Over => vec![Binding::new(Keys::Enter, done), again],
        };
        let back = Binding::new(Keys::Escape, "key-back").shown(Show::Usually);
        let has_answer = matches!(self.stage, Stage::Judged { shows_answer: true, .. });
        let aids = [working::binding().when(has_answer), lesson::binding(self.concept())];
        own.into_iter().chain(aids).chain([Binding::HELP, back, Binding::QUIT]).collect()
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        match (&mut self.stage, action) {
            _ if !self.playing.admits(action, env) => {}
            (Stage::Trying | Stage::PlayingOn, Action::Back) if self.playing.cancel() => {}
            (_, Action::Back) => return Some(Request::Close),
            (Stage::Trying | Stage::PlayingOn, _) => return self.playing.update(action, env),
            (_, Action::Again) | (Stage::Judged { shows_answer: false, .. }, Action::Confirm) => {
                self.try_again(env)
            }
            (_, Action::Confirm) => return Some(Request::Close),
            (Stage::Judged { judgement, shows_answer }, Action::Advice) => {
                *shows_answer = true;
                self.playing.select(judgement.best().choice);
            }
            (_, Action::Lesson) => return lesson::open::<G>(self.concept(), env.words),
            (Stage::Judged { judgement, shows_answer: true }, Action::Working) => {
                return working::open(
                    &self.playing.seen().view,
                    Cast::of_replay(&self.replay, env.words),
                    Some(judgement),
                );
            }
            (Stage::Judged { judgement, shows_answer }, Action::PlayOn)
                if self.replay.play.is_whole() =>
            {
                let is_corrected = *shows_answer && judgement.mark.grade.is_slip();
                let made = if is_corrected { judgement.best() } else { judgement.made() }.choice;
                self.play_on(Some(made), env);
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let frame = Frame::new(area, canvas.theme);
        let words = env.words;
        let cast = Cast::of_replay(&self.replay, words);
        let mut scene = self.playing.scene(&cast, &frame, env);
        // The player has not sat through this deal, and so has had no cards to count.
        scene.general.card_counter = true;
        match &self.stage {
            Stage::Judged { judgement, shows_answer: true }
                if let Some(draw) = G::Board::COMPARISON =>
            {
                draw(canvas, frame.felt, judgement, &scene)
            }
            Stage::Over => G::Board::draw_result(canvas, frame.felt, &scene),
            _ => self.playing.draw_felt(canvas, &frame, &scene),
        }
        draw_log::<G>(canvas, frame.side, scene.events, &cast);

        let key = if matches!(self.stage, Stage::PlayingOn | Stage::Over) {
            "retry-playing-on"
        } else {
            "retry-title"
        };
        let mut details =
            self.series.as_ref().map_or_else(|| vec![say!(words, key)], |it| it.details.clone());
        let (more, right) = G::Board::title(&scene);
        details.extend(more);
        title_bar(canvas, frame.title, &words.game(G::ID), &details, &right);

        let status = frame.status(canvas);
        match &self.stage {
            Stage::Trying | Stage::PlayingOn => {
                return self.playing.draw_status(canvas, status, &scene);
            }
            Stage::Judged { judgement, shows_answer } => {
                verdict::draw(canvas, status, judgement, *shows_answer, &scene)
            }
            Stage::Over => draw_lines(canvas, status, G::Board::verdict(&scene)),
        }
        canvas.target(area, Action::Confirm);
    }

    fn has_motion(&self) -> bool {
        true
    }

    fn game_for_help(&self, _: &Env) -> Option<(GameId, Values)> {
        Some((G::ID, self.replay.play.record().rules))
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Sideways(way)]
    }

    fn advance(&mut self, env: &Env) {
        if let Some(Reply::Judged(judgement)) = self.playing.advance(env) {
            self.judged(judgement);
        }
        if self.playing.seen().is_done() {
            self.stage = Stage::Over;
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.playing.deadline()
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.playing.is_busy(env)
    }
}

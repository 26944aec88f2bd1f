//! A match of any game: its deals, their score sheets, and its end.

mod ending;

use std::sync::mpsc::{Sender, channel};
use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};

use super::frame::{Frame, draw_lines, draw_log};
use super::menu::Menu;
use super::playing::Playing;
use super::{Dialog, Env, Request, Screen};
use crate::games::options::{Options, Values};
use crate::games::{GameId, Points, with_game};
use crate::review::{Grader, ReviewSource};
use crate::store::history::Outcome;
use crate::store::{Busy, Home, Wake};
use crate::table::{MatchRequest, Opening, Sitting, Turn};
use crate::text::{Cast, Explain, Words, say, table};
use crate::tui::boards::{Board, OnScreen, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Way};
use crate::tui::widgets::{Sheet, title_bar};

/// The table, and over it the question whether to give up a saved match for one at another level.
pub fn open_table(
    match_request: &MatchRequest,
    home: &Home,
    env: &Env,
    wake: Wake,
) -> Result<Vec<Box<dyn Screen>>, Busy> {
    with_game!(match_request.game, G => {
        let sitting = Sitting::<G>::open(home, match_request.opening, match_request.plan(&env.settings))?;
        let question = match_request.other_levels(&sitting).map(|levels| {
            let (saved, wished) = (table::opposition(&sitting.plan().levels, env.words), table::opposition(&levels, env.words));
            let fresh = Request::Sit(MatchRequest { opening: Opening::Fresh, ..match_request.clone() }, Vec::new());
            Box::new(Dialog::question(say!(env.words, "confirm-level", saved, wished), fresh)) as Box<dyn Screen>
        });
        Ok([Box::new(TableScreen::new(sitting, home, wake, env)) as Box<dyn Screen>].into_iter().chain(question).collect())
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Play,
    ScoreSheet,
    MatchOver,
}

struct TableScreen<G: OnScreen> {
    playing: Playing<G, Sitting<G>>,
    stage: Stage,
    /// Finished deals are graded while the match goes on.
    grading: (Sender<ReviewSource>, Grader),
}

impl<G: OnScreen> TableScreen<G> {
    fn new(sitting: Sitting<G>, home: &Home, wake: Wake, env: &Env) -> Self {
        let (finished, sources) = channel();
        Self {
            stage: if sitting.turn() == Turn::DealOver { Stage::ScoreSheet } else { Stage::Play },
            grading: (finished, Grader::start(sources, home, wake.clone())),
            playing: Playing::new(sitting, wake, env),
        }
    }

    fn sitting(&self) -> &Sitting<G> {
        &self.playing.host
    }

    /// This deal, once it is finished.
    fn source(&self) -> Option<ReviewSource> {
        ReviewSource::of_line(self.sitting().deal_line()?)
    }

    fn go_on(&mut self, env: &Env) {
        // Not sooner, or a review that is opened from the score sheet would do the same work beside it.
        let is_worth_grading = !self.sitting().is_assisted() || env.general.tutor;
        if let Some(source) =
            self.source().filter(|_| self.stage == Stage::ScoreSheet && is_worth_grading)
        {
            let _ = self.grading.0.send(source);
        }
        let sitting = &mut self.playing.host;
        match (self.stage, sitting.outcome()) {
            (Stage::ScoreSheet, Some(_)) => return self.enter(Stage::MatchOver, env),
            (_, Some(_)) => sitting.restart(sitting.rematch()),
            (_, None) => sitting.change(|table| table.next_deal()),
        }
        self.stage = Stage::Play;
        self.playing.begin_deal(env);
    }

    fn enter(&mut self, stage: Stage, env: &Env) {
        self.stage = stage;
        self.playing.rest(env);
    }

    /// The points of each deal and the totals. They give away nothing that is still to be shown.
    fn scores(&self) -> (Vec<Vec<Points>>, Vec<Points>) {
        match self.playing.showing.held_back() {
            0 => (self.sitting().sheet(), self.sitting().running_totals()),
            _ => self.sitting().before_this_deal(),
        }
    }

    fn menu(&self, words: Words) -> Option<Request> {
        let cast = Cast::of(self.sitting(), words);
        let sheet = Sheet::new(self.scores(), &cast).lines().to_vec();
        let log = self.playing.events().iter().map(|event| G::event(event, &cast)).collect();
        let resignation =
            self.sitting().outcome().is_none().then(|| table::resignation(self.sitting(), words));
        Request::open(Menu::new(G::ID, resignation, log, sheet))
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>) {
        let (words, sitting) = (canvas.words, self.sitting());
        let (mut details, right) = G::Board::title(scene);
        let deal = match sitting.progress() {
            Some([deal, deals]) => say!(words, "title-deal-of", deal, deals),
            None => say!(words, "title-deal", deal = sitting.deal_number()),
        };
        details.insert(0, deal);
        details.push(table::opposition(&sitting.plan().levels, words));
        details.extend(sitting.is_assisted().then(|| say!(words, "level-assisted")));
        let right = if self.stage == Stage::Play { &right } else { "" };
        title_bar(canvas, area, &words.game(G::ID), &details, right);
    }

    fn draw_side(&self, canvas: &mut Canvas<'_>, area: Rect, sheet: &Sheet, scene: &Scene<'_, G>) {
        let share = if self.stage == Stage::Play { area.height / 3 } else { area.height * 2 / 3 };
        let heights = [Constraint::Length(sheet.height().min(share.max(9))), Constraint::Fill(1)];
        let [top, bottom] = Layout::vertical(heights).areas(area);
        sheet.draw_across(canvas, top);
        draw_log::<G>(canvas, bottom, scene.events, scene.cast);
    }
}

impl<G: OnScreen> Screen for TableScreen<G> {
    fn bindings(&self, env: &Env) -> Vec<Binding> {
        let enter = match self.stage {
            Stage::Play => return self.playing.bindings("key-menu", env),
            Stage::ScoreSheet if self.sitting().outcome().is_none() => "key-next-deal",
            Stage::ScoreSheet => "key-go-on",
            Stage::MatchOver => "key-new-match",
        };
        vec![
            Binding::new(Keys::Enter, enter),
            Binding::letter('r', Action::Review, "key-review")
                .when(self.sitting().points().is_some()),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-menu"),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        match (self.stage, action) {
            _ if !self.playing.admits(action, env) => {}
            (_, Action::Resign) => {
                self.playing.host.change(|table| table.leave_as(Outcome::Resigned));
                self.enter(Stage::MatchOver, env);
            }
            (Stage::Play, Action::Back) if self.playing.cancel() => {}
            (_, Action::Back) => return self.menu(env.words),
            (Stage::Play, _) => return self.playing.update(action, env),
            (_, Action::Review) => return self.source().map(Box::new).map(Request::Review),
            (_, Action::Confirm) => self.go_on(env),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let (frame, sitting) = (Frame::new(area, canvas.theme), self.sitting());
        let (view, cast, events) =
            (sitting.view(), Cast::of(sitting, env.words), self.playing.events());
        let (deals, totals) = self.scores();
        let sheet = Sheet::new((deals, totals.clone()), &cast);
        let scene = Scene {
            lingering: self.playing.showing.lingering(),
            sheet: frame.side.is_empty().then_some(&sheet),
            ..Scene::new(&view, &cast, &events, totals, frame.size, env.general)
        };
        if self.stage != Stage::Play {
            canvas.target(area, Action::Confirm);
        }
        match self.stage {
            Stage::Play => self.playing.draw_felt(canvas, &frame, &scene),
            Stage::ScoreSheet => G::Board::draw_result(canvas, frame.felt, &scene),
            Stage::MatchOver => ending::draw(canvas, frame.felt, sitting, &scene),
        }
        if !frame.side.is_empty() {
            self.draw_side(canvas, frame.side, &sheet, &scene);
        }
        self.draw_title(canvas, frame.title, &scene);
        let status = frame.status(canvas);
        match self.stage {
            Stage::Play => self.playing.draw_status(canvas, status, &scene),
            Stage::ScoreSheet => draw_lines(canvas, status, G::Board::verdict(&scene)),
            Stage::MatchOver => {
                let bonuses = G::bonuses(sitting, &cast);
                let key = if bonuses.is_empty() { "ending-again" } else { "ending-bonuses" };
                draw_lines(canvas, status, (say!(env.words, key), bonuses.join("\n")));
            }
        }
    }

    fn has_motion(&self) -> bool {
        true
    }

    fn game_for_help(&self, _: &Env) -> Option<(GameId, Values)> {
        Some((G::ID, self.sitting().plan().rules.changes()))
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Sideways(way)]
    }

    fn advance(&mut self, env: &Env) {
        self.grading.1.graded().for_each(drop);
        if self.stage == Stage::Play && self.playing.advance(env).is_some() {
            self.enter(Stage::ScoreSheet, env);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.playing.showing.deadline().filter(|_| self.stage == Stage::Play)
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.playing.is_busy(env)
    }

    fn notices(&mut self, words: Words) -> Vec<String> {
        self.playing.host.troubles().iter().map(|trouble| trouble.explain(words)).collect()
    }
}

//! A match of any game: its deals, their score sheets, and its end.

mod ending;

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};

use super::frame::{Frame, draw_lines, draw_log};
use super::menu::Menu;
use super::playing::{Playing, Reply};
use super::report::ReportPanel;
use super::{Dialog, Env, Request, Screen};
use crate::games::options::{Options, Values};
use crate::games::{GameId, with_game};
use crate::store::{Busy, DayResult, Home};
use crate::table::{Command, MatchEnd, MatchRequest, Scoreboard, open_match};
use crate::text::{Cast, Explain, Words, daily, say, table};
use crate::tui::boards::{Board, OnScreen, Scene};
use crate::tui::canvas::{Canvas, centre};
use crate::tui::keys::{Action, Binding, Keys, Way};
use crate::tui::widgets::{Sheet, title_bar};
use crate::wake::Wake;

/// The table, and over it the question whether to give up a saved match for one at another level.
pub fn open_table(
    request: &MatchRequest,
    home: &Home,
    env: &Env,
    wake: &Wake,
) -> Result<Vec<Box<dyn Screen>>, Busy> {
    with_game!(request.game, G => open::<G>(request, home, env, wake))
}

fn open<G: OnScreen>(
    request: &MatchRequest,
    home: &Home,
    env: &Env,
    wake: &Wake,
) -> Result<Vec<Box<dyn Screen>>, Busy> {
    let (handle, troubles) =
        open_match::<G>(request, &env.settings, home, env.front_end(wake), env.now)?;
    let scoreboard = &handle.observation().scoreboard;
    let question = request.other_levels(scoreboard).map(|levels| {
        let question = table::change_of_level(scoreboard, &levels, env.words);
        Box::new(Dialog::question(question, Request::Sit(request.afresh(), Vec::new())))
            as Box<dyn Screen>
    });
    let screen = TableScreen {
        is_past_last_sheet: scoreboard.day.is_some() && scoreboard.end.is_some(),
        playing: Playing::new(handle, env),
        report: None,
        home: home.clone(),
        wake: wake.clone(),
        notices: troubles.iter().map(|trouble| trouble.explain(env.words)).collect(),
    };
    Ok([Box::new(screen) as Box<dyn Screen>].into_iter().chain(question).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Play,
    ScoreSheet,
    MatchOver,
}

struct TableScreen<G: OnScreen> {
    playing: Playing<G>,
    /// Whether the player has gone on from the last deal's score sheet.
    is_past_last_sheet: bool,
    /// Once the match is over.
    report: Option<ReportPanel>,
    notices: Vec<String>,
    home: Home,
    wake: Wake,
}

impl<G: OnScreen> TableScreen<G> {
    fn scoreboard(&self) -> &Scoreboard<G> {
        &self.playing.seen().scoreboard
    }

    fn stage(&self) -> Stage {
        let shows_end = |end: &MatchEnd<G>| self.is_past_last_sheet || end.was_left();
        if !self.playing.seen().is_done() {
            Stage::Play
        } else if self.scoreboard().end.as_ref().is_some_and(shows_end) {
            Stage::MatchOver
        } else {
            Stage::ScoreSheet
        }
    }

    fn go_on(&mut self, env: &Env) {
        self.is_past_last_sheet =
            self.stage() == Stage::ScoreSheet && self.scoreboard().end.is_some();
        if self.is_past_last_sheet {
            self.playing.rest(env);
        } else {
            self.playing.send(Command::NextDeal, env);
        }
    }

    fn day_result(&self) -> Option<&DayResult> {
        self.report.as_ref()?.statistics().days.result(self.scoreboard().day?, G::ID)
    }

    fn draw_ending(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>) {
        let report = self.report.as_ref().filter(|report| !report.is_empty());
        let across = report.map_or(0, |_| (area.width / 2).clamp(46, 62));
        let [score, side] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(across)]).areas(area);
        match self.day_result() {
            Some(result) => ending::draw_day(canvas, score, result),
            None => ending::draw(canvas, score, self.scoreboard(), scene),
        }
        if let Some(report) = report {
            report.draw_in(canvas, centre(side, across - 2, ReportPanel::HEIGHT));
        }
    }

    fn sheet(&self, cast: &Cast) -> Sheet {
        Sheet::new(&self.scoreboard().sheet, &self.scoreboard().totals, cast)
    }

    fn menu(&self, words: Words) -> Option<Request> {
        let cast = Cast::of(self.scoreboard(), words);
        let log = self.playing.seen().events.iter().map(|event| G::event(event, &cast)).collect();
        let resignation = table::resignation(self.scoreboard(), words);
        Request::open(Menu::new(
            Some(G::ID).filter(|_| self.scoreboard().day.is_none()),
            resignation,
            log,
            self.sheet(&cast).lines().to_vec(),
        ))
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>) {
        let words = canvas.words;
        let scoreboard = self.scoreboard();
        let (mut details, right) = G::Board::title(scene);
        let deal = match scoreboard.progress {
            Some([deal, deals]) => say!(words, "title-deal-of", deal, deals),
            None => say!(words, "title-deal", deal = scoreboard.deal_number),
        };
        if let Some(day) = scoreboard.day {
            details = vec![say!(words, "daily-of", day = day.to_string())];
        }
        details.insert(0, deal);
        details.push(table::opposition(&scoreboard.levels(), words));
        details.extend(self.playing.seen().is_assisted.then(|| say!(words, "level-assisted")));
        let right =
            if self.stage() == Stage::Play && scoreboard.day.is_none() { &right } else { "" };
        title_bar(canvas, area, &words.game(G::ID), &details, right);
    }

    fn draw_side(&self, canvas: &mut Canvas<'_>, area: Rect, sheet: &Sheet, scene: &Scene<'_, G>) {
        let share = if self.stage() == Stage::Play { area.height / 3 } else { area.height * 2 / 3 };
        // Room for a line a player, where the sheet lists them so.
        let least = (scene.cast.players.len() as u16 + 3).max(9);
        let heights =
            [Constraint::Length(sheet.height().min(share.max(least))), Constraint::Fill(1)];
        let [top, bottom] = Layout::vertical(heights).areas(area);
        sheet.draw_across(canvas, top);
        draw_log::<G>(canvas, bottom, scene.events, scene.cast);
    }
}

impl<G: OnScreen> Screen for TableScreen<G> {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let enter = match self.stage() {
            Stage::Play => return self.playing.bindings("key-menu"),
            Stage::ScoreSheet if self.scoreboard().end.is_none() => "key-next-deal",
            Stage::ScoreSheet => "key-go-on",
            Stage::MatchOver if self.scoreboard().day.is_some() => "key-calendar",
            Stage::MatchOver => "key-new-match",
        };
        let own = [Binding::new(Keys::Enter, enter)].into_iter();
        let more = [
            Binding::letter('r', Action::Review, "key-review").when(self.playing.seen().can_review),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-menu"),
            Binding::QUIT,
        ];
        own.chain(self.report.as_ref().map(ReportPanel::binding)).chain(more).collect()
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        match (self.stage(), action) {
            _ if !self.playing.admits(action, env) => {}
            (_, Action::Resign) => drop(self.playing.send(Command::Resign, env)),
            (Stage::Play, Action::Back) if self.playing.cancel() => {}
            (_, Action::Back) => return self.menu(env.words),
            (Stage::Play, _) => return self.playing.update(action, env),
            (_, Action::Review) => {
                if let Reply::Review(source) = self.playing.send(Command::Review, env)? {
                    return Some(Request::Review(source, None));
                }
            }
            (_, Action::Number(number)) => return self.report.as_ref()?.open_decision(number, env),
            (Stage::MatchOver, Action::Confirm) if let Some(day) = self.scoreboard().day => {
                return Some(Request::Calendar(day));
            }
            (_, Action::Confirm) => self.go_on(env),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let frame = Frame::new(area, canvas.theme);
        let stage = self.stage();
        let cast = Cast::of(self.scoreboard(), env.words);
        let sheet = self.sheet(&cast);
        let scene = Scene {
            sheet: frame.side.is_empty().then_some(&sheet),
            ..self.playing.scene(&cast, &frame, env)
        };
        if stage != Stage::Play {
            canvas.target(area, Action::Confirm);
        }
        match stage {
            Stage::Play => self.playing.draw_felt(canvas, &frame, &scene),
            Stage::ScoreSheet => G::Board::draw_result(canvas, frame.felt, &scene),
            Stage::MatchOver => self.draw_ending(canvas, frame.felt, &scene),
        }
        if !frame.side.is_empty() {
            self.draw_side(canvas, frame.side, &sheet, &scene);
        }
        self.draw_title(canvas, frame.title, &scene);

        let status = frame.status(canvas);
        match stage {
            Stage::Play => self.playing.draw_status(canvas, status, &scene),
            Stage::ScoreSheet => draw_lines(canvas, status, G::Board::verdict(&scene)),
            Stage::MatchOver
                if let Some((result, report)) = self.day_result().zip(self.report.as_ref()) =>
            {
                let lines = daily::shared(result, &report.statistics().days, env.words);
                canvas.paragraph(status, &lines.join("\n"), canvas.theme.strong);
            }
            Stage::MatchOver => {
                let bonuses = G::bonuses(self.scoreboard(), &cast);
                let key = if bonuses.is_empty() { "ending-again" } else { "ending-bonuses" };
                draw_lines(canvas, status, (say!(env.words, key), bonuses.join("\n")));
            }
        }
    }

    fn has_motion(&self) -> bool {
        true
    }

    fn game_for_help(&self, _: &Env) -> Option<(GameId, Values)> {
        Some((G::ID, self.scoreboard().rules.changes()))
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Sideways(way)]
    }

    fn advance(&mut self, env: &Env) {
        self.playing.advance(env);
        let is_over = self.stage() == Stage::MatchOver;
        match &mut self.report {
            _ if !is_over => self.report = None,
            Some(report) => report.collect(),
            None => {
                if let Some(Reply::Report(id)) = self.playing.send(Command::Report, env) {
                    self.report = Some(ReportPanel::new(G::ID, id, &self.home, self.wake.clone()));
                }
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.playing.deadline()
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.playing.is_busy(env)
    }

    fn notices(&mut self, _: Words) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }
}

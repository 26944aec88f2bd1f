//! A match of any game: its deals, their score sheets, and its end.

mod company;
mod ending;
mod lobby;
pub mod opening;

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};

use self::company::Overlay;
use self::lobby::Lobby;
use super::frame::{Frame, draw_lines, draw_log};
use super::menu::{Menu, Over};
use super::playing::{Playing, Reply};
use super::report::ReportPanel;
use super::{Env, Request, Screen};
use crate::background::Wake;
use crate::games::GameId;
use crate::games::options::{Options, Values};
use crate::store::statistics::Group;
use crate::store::{DayResult, Home};
use crate::table::{Command, Courtesy, Handle, MatchEnd, Scoreboard, Trouble};
use crate::text::{self, Cast, Explain, Words, daily, say, table};
use crate::tui::boards::{Board, OnScreen, Scene};
use crate::tui::canvas::{Canvas, centre};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::{Sheet, title_bar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Lobby,
    Play,
    ScoreSheet,
    MatchOver,
}

struct TableScreen<G: OnScreen> {
    /// At a shared table. It comes first, so that the guests are seen off before the table closes.
    lobby: Option<Lobby>,
    playing: Playing<G>,
    /// Whether the player has gone on from the last deal's score sheet.
    is_past_last_sheet: bool,
    /// Once the match is over.
    report: Option<ReportPanel>,
    notices: Vec<String>,
    /// As of the last advance.
    now: Instant,
    home: Home,
    wake: Wake,
}

impl<G: OnScreen> TableScreen<G> {
    fn boxed(
        handle: Handle<G>,
        lobby: Option<Lobby>,
        troubles: &[Trouble<G>],
        home: &Home,
        env: &Env,
        wake: &Wake,
    ) -> Box<dyn Screen> {
        let scoreboard = &handle.observation().scoreboard;
        Box::new(Self {
            lobby,
            is_past_last_sheet: scoreboard.day.is_some() && scoreboard.end.is_some(),
            playing: Playing::new(handle, env),
            report: None,
            notices: troubles.iter().map(|trouble| trouble.explain(env.words)).collect(),
            now: env.now,
            home: home.clone(),
            wake: wake.clone(),
        })
    }

    fn overlay(&self) -> Option<Overlay<'_>> {
        let Scoreboard { company, you, .. } = self.scoreboard();
        Some(Overlay {
            company: company.as_ref()?,
            you: *you,
            notice: self.playing.notice,
            now: self.now,
        })
    }

    fn has_stand_in(&self) -> bool {
        self.overlay().is_some_and(|it| it.company.people[it.you].has_stand_in)
    }

    /// Whether the player has asked for the next deal, and waits for the others.
    fn is_ready(&self) -> bool {
        self.overlay().is_some_and(|it| it.company.people[it.you].is_ready)
    }

    /// Whether the others play on without the player.
    fn is_watching(&self) -> bool {
        self.scoreboard().end.as_ref().is_some_and(|end| end.goes_on)
            && self.stage() == Stage::MatchOver
    }

    fn update_lobby(&mut self, action: Action, env: &Env) -> Option<Request> {
        let scoreboard = &self.playing.seen().scoreboard;
        let lobby = self.lobby.as_mut()?;
        if action == Action::Back && !lobby.takes_back(scoreboard.company.as_ref()?) {
            return self.menu(env.words);
        }
        let courtesy = lobby.update(action, scoreboard, env.words)?;
        self.playing.send(Command::Company(courtesy), env);
        None
    }

    fn scoreboard(&self) -> &Scoreboard<G> {
        &self.playing.seen().scoreboard
    }

    fn stage(&self) -> Stage {
        let shows_end = |end: &MatchEnd<G>| self.is_past_last_sheet || end.was_left();
        let company = self.scoreboard().company.as_ref();
        if self.lobby.as_ref().zip(company).is_some_and(|(lobby, company)| lobby.is_shown(company))
        {
            Stage::Lobby
        } else if self.scoreboard().is_out() {
            Stage::MatchOver
        } else if !self.playing.seen().is_done() {
            Stage::Play
        } else if self.scoreboard().end.as_ref().is_some_and(shows_end) {
            Stage::MatchOver
        } else {
            Stage::ScoreSheet
        }
    }

    fn go_on(&mut self, env: &Env) {
        if self.stage() == Stage::ScoreSheet && self.scoreboard().end.is_some() {
            self.is_past_last_sheet = true;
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
        let log = G::log(&self.playing.seen().events, &cast);
        let resignation = table::resignation(self.scoreboard(), words);
        let over = match &self.lobby {
            Some(lobby) if lobby.is_hosts() => Over::HostsTable,
            Some(_) => Over::GuestsTable,
            None if self.scoreboard().day.is_some() => Over::DailyDeals,
            None => Over::Match(G::ID),
        };
        Request::open(Menu::new(over, resignation, log, self.sheet(&cast).lines().to_vec()))
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, G>) {
        let words = canvas.words;
        let scoreboard = self.scoreboard();
        let (mut details, right) =
            if scoreboard.is_out() { Default::default() } else { G::Board::title(scene) };
        let deal = match scoreboard.progress {
            Some([deal, deals]) => say!(words, "title-deal-of", deal, deals),
            None => say!(words, "title-deal", deal = scoreboard.deal_number),
        };
        if let Some(day) = scoreboard.day {
            details = vec![say!(words, "daily-of", day = day.to_string())];
        }
        details.insert(0, deal);
        let against = Group::against(&scoreboard.levels());
        details.push(table::group(if self.is_shared() { Group::Friends } else { against }, words));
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
        let talk = self
            .is_shared()
            .then(|| Binding::letter('t', Action::Talk, "key-say").shown(Show::Usually));
        let enter = match self.stage() {
            Stage::Lobby => {
                let lobby = self.lobby.as_ref().zip(self.scoreboard().company.as_ref());
                return lobby.map_or(Vec::new(), |(lobby, company)| lobby.bindings(company));
            }
            _ if self.has_stand_in() => "key-sit-in",
            Stage::Play => return self.playing.bindings(talk, "key-menu"),
            Stage::ScoreSheet if self.scoreboard().end.is_none() => "key-next-deal",
            Stage::ScoreSheet => "key-go-on",
            Stage::MatchOver if self.scoreboard().day.is_some() => "key-calendar",
            Stage::MatchOver if self.is_watching() => "key-next-deal",
            Stage::MatchOver if self.is_shared() => "key-rematch",
            Stage::MatchOver => "key-new-match",
        };
        // A bot that holds a seat never asks for the next deal, so a player who is out may have to.
        let has_bot =
            self.overlay().is_some_and(|it| it.company.people.iter().any(|it| it.has_stand_in));
        let has_say = !self.is_ready() && (has_bot || !self.is_watching());
        let own = [Binding::new(Keys::Enter, enter).when(has_say)].into_iter().chain(talk);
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
            (_, Action::Talk) => return Request::open(company::phrases(env.words)),
            (_, Action::Say(phrase)) => {
                drop(self.playing.send(Command::Company(Courtesy::Say(phrase)), env))
            }
            (stage, Action::Players) => self.lobby.as_mut()?.is_asked_for = stage != Stage::Lobby,
            (Stage::Lobby, _) if action != Action::Resign => return self.update_lobby(action, env),
            (_, Action::Confirm) if self.has_stand_in() => {
                self.playing.send(Command::Company(Courtesy::SitIn), env);
                self.playing.rest(env);
            }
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
        if let Some(lobby) = self.lobby.as_ref().filter(|_| stage == Stage::Lobby) {
            lobby.draw(canvas, area, self.scoreboard(), &cast);
            return self.overlay().iter().for_each(|it| it.draw_notice(canvas, area, &cast));
        }
        let sheet = self.sheet(&cast);
        let scene = Scene {
            sheet: frame.side.is_empty().then_some(&sheet),
            ..self.playing.scene(&cast, &frame, env)
        };
        if stage != Stage::Play {
            canvas.target(area, Action::Confirm);
        }
        match stage {
            Stage::Lobby | Stage::Play => self.playing.draw_felt(canvas, &frame, &scene),
            Stage::ScoreSheet => G::Board::draw_result(canvas, frame.felt, &scene),
            Stage::MatchOver => self.draw_ending(canvas, frame.felt, &scene),
        }
        if !frame.side.is_empty() {
            self.draw_side(canvas, frame.side, &sheet, &scene);
        }
        self.draw_title(canvas, frame.title, &scene);

        let status = frame.status(canvas);
        match stage {
            Stage::Lobby | Stage::Play => self.playing.draw_status(canvas, status, &scene),
            Stage::ScoreSheet => draw_lines(canvas, status, G::Board::verdict(&scene)),
            Stage::MatchOver
                if let Some((result, report)) = self.day_result().zip(self.report.as_ref()) =>
            {
                let lines = daily::shared(result, &report.statistics().days, env.words);
                canvas.paragraph(status, &lines.join("\n"), canvas.theme.strong);
            }
            Stage::MatchOver if self.is_shared() => {
                let key = if self.is_watching() { "friends-watching" } else { "friends-rematch" };
                let tally = text::company::tally(self.scoreboard(), &cast).unwrap_or_default();
                draw_lines(canvas, status, (say!(env.words, key), tally));
            }
            Stage::MatchOver => {
                let bonuses = G::bonuses(self.scoreboard(), &cast);
                let key = if bonuses.is_empty() { "ending-again" } else { "ending-bonuses" };
                draw_lines(canvas, status, (say!(env.words, key), bonuses.join("\n")));
            }
        }
        if let Some(overlay) = self.overlay() {
            overlay.draw_notice(canvas, frame.title, &cast);
            overlay.draw_turn(canvas, status, &cast);
        }
    }

    fn is_shared(&self) -> bool {
        self.lobby.is_some()
    }

    fn has_text_to_copy(&self) -> bool {
        self.stage() == Stage::Lobby && self.lobby.as_ref().is_some_and(Lobby::is_hosts)
    }

    fn question_before_quitting(&self, words: Words) -> Option<String> {
        self.lobby.as_ref()?.is_hosts().then(|| say!(words, "confirm-close-table"))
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
        self.now = env.now;
        self.playing.advance(env);
        self.is_past_last_sheet &= self.scoreboard().end.is_some();
        let is_over = self.stage() == Stage::MatchOver && !self.is_shared();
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
        self.playing.deadline().into_iter().chain(self.overlay().and_then(|it| it.deadline())).min()
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.stage() != Stage::Lobby && self.playing.is_busy(env)
    }

    fn notices(&mut self, _: Words) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }
}

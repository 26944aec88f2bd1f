//! The stack of screens, and what they ask for.

use std::collections::{HashSet, VecDeque};
use std::time::Instant;

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use super::canvas::{Canvas, centre, row};
use super::depth::Depth;
use super::input::Gesture;
use super::keys::{Action, Binding, Keys, Way, letter_bound_twice};
use super::motion::Motion;
use super::screens::{
    self, Calendar, Dialog, Env, HomeScreen, Page, PastDeals, PracticeScreen, Request, Screen,
    SettingChange, StatisticsScreen, TrainerScreen,
};
use super::sprite::Laid;
use super::theme::Theme;
use super::widgets::key_bar;
use super::{Launch, Start, ascii};
use crate::background::Wake;
use crate::games::GameId;
use crate::review::{ReviewSource, Syllabus};
use crate::store::statistics::Statistics;
use crate::store::{Cards, General, Home, Pace, Section, Settings};
use crate::table::{MatchRequest, OpenDoor, TableRequest};
use crate::text::{Explain, explain_all, say, wrap};
use crate::trainer::Brief;

const SMALLEST: Size = Size::new(80, 24);

pub struct App {
    env: Env,
    home: Home,
    open_door: Option<OpenDoor>,
    depth: Depth,
    theme: Theme,
    motion: Motion,
    /// The window at the last frame.
    drawn_at: Rect,
    wake: Wake,
    /// Empty once the player has quit.
    stack: Vec<Box<dyn Screen>>,
    /// Gestures that wait for a busy screen.
    waiting: VecDeque<Gesture>,
    targets: Vec<(Rect, Action)>,
    /// Notices still to show, and all that were ever raised, so that none nags.
    notices: Vec<String>,
    told: HashSet<String>,
    /// Whether the last key was a letter of a layout or an input method that no binding can use.
    is_foreign_key: bool,
}

impl App {
    /// It fails with the reason why the first table did not open.
    pub fn new(launch: Launch, depth: Depth, wake: Wake) -> Result<Self, String> {
        let Launch { home, settings, faults, forced_lang, forced_pace, encoding, start, open_door } =
            launch;
        home.on_write_fault(wake.clone());
        let mut env = Env::new(settings, forced_lang, forced_pace);
        env.themes = home.theme_names();
        env.can_host = open_door.is_some();
        if encoding.is_some() {
            env.keep_to_ascii();
        }
        let mut app = Self {
            // What is wrong with it is among the faults of the settings.
            theme: Theme::new(&home.palette(&env.general.theme.0).0, depth, &env.general),
            env,
            home,
            open_door,
            depth,
            motion: Motion::default(),
            drawn_at: Rect::ZERO,
            wake,
            stack: Vec::new(),
            waiting: VecDeque::new(),
            targets: Vec::new(),
            notices: Vec::new(),
            told: HashSet::new(),
            is_foreign_key: false,
        };
        app.notices
            .extend(encoding.map(|encoding| say!(app.env.words, "other-encoding", encoding)));
        app.report(&faults);
        match start {
            Start::Home => app.go_home(),
            Start::Table(match_request) => app.sit(&match_request)?,
            Start::Host(request) => app.host(&request)?,
            Start::Guest(seats, player, lang) => {
                app.env.guest_lang = Some(lang);
                app.stack.extend(screens::join_table(&seats, player, &app.env, &app.wake));
            }
            Start::Trainer(brief) => app.train(brief),
            Start::Review(source) => {
                app.go_home();
                app.review(*source, None);
            }
            Start::Mistakes(game) => app.practise(game),
            Start::Drill(syllabus) => app.drill(syllabus),
            Start::PreflopDrill(seed) => app.drill_spots(seed),
            Start::Analysis(game, rules) => {
                app.go_home();
                app.grant(screens::open_analysis(game, rules, &app.home));
            }
            Start::Calendar(day) => app.open_calendar(day),
        }
        Ok(app)
    }

    pub fn settings(&self) -> &Settings {
        &self.env.settings
    }

    pub fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn wants_mouse(&self) -> bool {
        self.env.general.mouse && !self.stack.last().is_some_and(|it| it.has_text_to_copy())
    }

    pub fn is_shared(&self) -> bool {
        self.stack.first().is_some_and(|screen| screen.is_shared())
    }

    /// When [`step`](Self::step) next has something to do by itself.
    pub fn deadline(&self) -> Option<Instant> {
        let screen = self.stack.last().filter(|_| self.fits())?;
        let beneath = self.stack.first().filter(|it| it.is_shared()).and_then(|it| it.deadline());
        [screen.deadline(), beneath, self.motion.deadline()].into_iter().flatten().min()
    }

    pub fn resize(&mut self, size: Size) {
        self.env.area = Rect::new(0, 0, size.width, size.height.saturating_sub(1));
    }

    pub fn receive(&mut self, gesture: Gesture) {
        self.waiting.push_back(gesture);
    }

    /// Lets the top screen move on, and takes one gesture. Says whether more can be taken at once;
    /// a frame is drawn in between, so that a click lands on what is really there.
    pub fn step(&mut self, now: Instant) -> bool {
        self.env.now = now;
        if !self.is_busy()
            && let Some(gesture) = self.waiting.pop_front()
        {
            self.handle(gesture);
        }
        self.collect_notices();
        if !self.notices.is_empty() && !self.is_done() {
            self.stack.push(Box::new(Dialog::notice(std::mem::take(&mut self.notices))));
        }
        let top = self.stack.len().checked_sub(1).filter(|_| self.fits());
        for (place, screen) in self.stack.iter_mut().enumerate() {
            if Some(place) == top || screen.is_shared() {
                screen.advance(&self.env);
            }
        }
        !self.waiting.is_empty() && !self.is_busy()
    }

    /// Leaves every table, and gives back what went wrong too late to show.
    pub fn close(mut self) -> Vec<String> {
        self.clear();
        self.notices
    }

    fn fits(&self) -> bool {
        self.env.area.width >= SMALLEST.width && self.env.area.height + 1 >= SMALLEST.height
    }

    pub fn is_busy(&self) -> bool {
        self.fits() && self.stack.last().is_some_and(|screen| screen.is_busy(&self.env))
    }

    fn bindings(&self) -> Vec<Binding> {
        let top = self.stack.last().filter(|_| self.fits());
        let bindings = top.map_or(vec![Binding::QUIT], |screen| screen.bindings(&self.env));
        debug_assert_eq!(letter_bound_twice(&bindings), None);
        bindings
    }

    fn handle(&mut self, gesture: Gesture) {
        let bindings = self.bindings();
        let by_key = |key| bindings.iter().find_map(|binding| binding.keys.action(key));
        self.is_foreign_key = matches!(gesture, Gesture::Key(key @ KeyCode::Char(letter)) if !letter.is_ascii() && by_key(key).is_none());
        let target = |at| self.targets.iter().rfind(|(area, _)| area.contains(at)).map(|hit| hit.1);
        let actions: Vec<Action> = match gesture {
            Gesture::Interrupt => return self.clear(),
            Gesture::Key(key) => by_key(key).into_iter().collect(),
            Gesture::Edit(request) => {
                let is_typing = bindings.iter().any(|binding| binding.keys == Keys::Text);
                Vec::from_iter(is_typing.then_some(Action::Edit(request)))
            }
            Gesture::Click(at) => Vec::from_iter(target(at)),
            Gesture::Drag(at) => match target(at) {
                Some(Action::Pick(number)) => vec![Action::Drag(number)],
                _ => Vec::new(),
            },
            Gesture::Wheel { down } => {
                let way = if down { Way::Forward } else { Way::Back };
                self.stack
                    .last()
                    .filter(|_| self.fits())
                    .map_or(Vec::new(), |screen| screen.wheel(way))
            }
            // A paste is text or nothing: it must never play as keys.
            Gesture::Paste(text) => {
                text.chars().filter_map(|letter| Keys::Text.action(KeyCode::Char(letter))).collect()
            }
        };
        actions.into_iter().for_each(|action| self.act(action));
    }

    fn act(&mut self, action: Action) {
        let bindings = self.bindings();
        let taught = self.stack.iter().rev().find_map(|screen| screen.game_for_help(&self.env));
        let question = self
            .stack
            .iter()
            .filter(|_| self.fits())
            .find_map(|it| it.question_before_quitting(self.env.words));
        let request = match action {
            Action::Quit | Action::AskToQuit if let Some(question) = question => {
                while self.stack.pop_if(|screen| screen.is_pop_up()).is_some() {}
                Request::open(Dialog::question(question, Request::Quit))
            }
            Action::Quit => Some(Request::Quit),
            Action::Help => Some(Request::Open(Box::new(Page::help(&bindings, taught, &self.env)))),
            _ => self.stack.last_mut().and_then(|screen| screen.update(action, &self.env)),
        };
        request.into_iter().for_each(|request| self.grant(request));
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Open(screen) => self.stack.push(screen),
            Request::OpenWithWake(open) => self.stack.push(open(self.wake.clone())),
            Request::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Request::Close => {
                self.stack.pop();
                self.stack.last_mut().into_iter().for_each(|screen| screen.uncovered());
            }
            Request::Deliver(action) => {
                while self.stack.pop_if(|screen| screen.is_pop_up()).is_some() {}
                self.act(action);
            }
            Request::Home => self.go_home(),
            Request::Train => self.train(Brief::default()),
            Request::Review(source, at) => self.review(*source, at),
            Request::Mistakes => self.practise(None),
            Request::Drills => {
                let games = screens::drills::games(self.statistics().ladders, self.env.words);
                self.stack.push(Box::new(games));
            }
            Request::Drill(syllabus) => self.drill(syllabus),
            Request::PreflopDrill => self.drill_spots(None),
            Request::Calendar(day) => self.open_calendar(day),
            Request::PastDeals => {
                let screen = PastDeals::new(self.statistics(), &self.home);
                self.stack.push(Box::new(screen));
            }
            Request::Statistics(subject) => {
                let screen = StatisticsScreen::new(
                    self.statistics(),
                    subject,
                    &self.home,
                    self.wake.clone(),
                );
                self.stack.push(Box::new(screen));
            }
            Request::Store(changes) => self.store(&changes),
            Request::Sit(match_request, changes) => {
                self.store(&changes);
                let seated = self.sit(&match_request);
                self.or_go_home(seated);
            }
            Request::Host(request) => {
                let opened =
                    self.host(&TableRequest { language: self.env.words.lang.setting(), ..request });
                self.or_go_home(opened);
            }
            Request::Quit => self.clear(),
        }
    }

    /// Closes every screen, which lets go of any saved match.
    fn clear(&mut self) {
        self.collect_notices();
        self.stack.clear();
    }

    fn go_home(&mut self) {
        self.clear();
        let (saves, faults) = self.home.matches_in_progress();
        self.stack.push(Box::new(HomeScreen::new(&saves, &self.home, &self.env, &self.wake)));
        self.report(&faults);
    }

    fn or_go_home(&mut self, opened: Result<(), String>) {
        if let Err(reason) = opened {
            self.go_home();
            self.notices.push(reason);
        }
    }

    fn sit(&mut self, match_request: &MatchRequest) -> Result<(), String> {
        self.clear();
        let opened = screens::open_table(match_request, &self.home, &self.env, &self.wake);
        self.stack = opened.map_err(|busy| busy.explain(self.env.words))?;
        Ok(())
    }

    fn host(&mut self, request: &TableRequest) -> Result<(), String> {
        self.clear();
        let Some(open_door) = self.open_door else { return Ok(()) };
        let opened = screens::host_table(request, open_door, &self.home, &self.env, &self.wake);
        self.stack.push(opened.map_err(|fault| fault.explain(self.env.words))?);
        Ok(())
    }

    fn train(&mut self, brief: Brief) {
        self.clear();
        self.stack = TrainerScreen::open(brief, &self.home, &self.env, self.wake.clone());
    }

    fn review(&mut self, source: ReviewSource, at: Option<usize>) {
        match screens::open_review(source, at, &self.home, self.wake.clone()) {
            Ok(screen) => self.stack.push(screen),
            Err(fault) => self.notices.push(fault.explain(self.env.words)),
        }
    }

    fn practise(&mut self, game: Option<GameId>) {
        self.clear();
        self.stack.push(Box::new(PracticeScreen::of_mistakes(
            game.map(Syllabus::Game),
            &self.home,
            self.wake.clone(),
        )));
    }

    fn open_calendar(&mut self, day: Date) {
        self.clear();
        let calendar =
            Calendar::new(day, self.statistics().days, self.home.matches_in_progress().0);
        self.stack.push(Box::new(calendar));
    }

    fn drill(&mut self, syllabus: Syllabus) {
        self.clear();
        self.stack.push(Box::new(PracticeScreen::of_puzzles(
            syllabus,
            &self.home,
            self.wake.clone(),
        )));
    }

    fn drill_spots(&mut self, seed: Option<u64>) {
        self.clear();
        let screen = PracticeScreen::of_spots(seed, &self.env, &self.home, self.wake.clone());
        self.stack.push(Box::new(screen));
    }

    fn statistics(&mut self) -> Statistics {
        let (statistics, faults) = self.home.statistics();
        self.report(&faults);
        statistics
    }

    fn store(&mut self, changes: &[SettingChange]) {
        for (section, spec, value) in changes {
            self.env.settings.set(*section, *spec, value.clone());
        }
        let touches =
            |spec| changes.iter().any(|change| (change.0, change.1) == (Section::General, spec));
        self.env.refresh(touches(General::LANGUAGE), touches(General::PACE));
        let (palette, faults) = self.home.palette(&self.env.general.theme.0);
        self.theme = Theme::new(&palette, self.depth, &self.env.general);
        self.report(&faults);
        if !changes.is_empty() && self.env.guest_lang.is_none() {
            self.report(self.home.store_settings(changes).err().as_slice());
        }
    }

    fn report(&mut self, faults: &[impl Explain]) {
        self.notify(explain_all(faults, self.env.words));
    }

    fn collect_notices(&mut self) {
        let words = self.env.words;
        let notices = self.stack.iter_mut().flat_map(|screen| screen.notices(words)).collect();
        self.notify(notices);
        // Each outage is news, even in the same words as the last.
        self.notices.extend(explain_all(&self.home.write_faults(), words));
    }

    fn notify(&mut self, notices: Vec<String>) {
        self.notices.extend(notices.into_iter().filter(|notice| self.told.insert(notice.clone())));
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let whole = buffer.area;
        let is_resized = std::mem::replace(&mut self.drawn_at, whole) != whole;
        self.resize(whole.as_size());
        let Env { general, now, .. } = self.env;
        let has_motion = self.fits() && self.stack.last().is_some_and(|screen| screen.has_motion());
        let glides = has_motion && general.motion && self.theme.cards != Cards::Text;
        if !glides || is_resized {
            self.motion.land();
        }
        let laid = self.paint(buffer);
        // Cards that a new size of window has moved have not been played.
        let pace = if glides && !(is_resized && self.motion.has_begun()) {
            general.pace
        } else {
            Pace::Instant
        };
        if has_motion && self.motion.follow(laid, pace, now) {
            self.paint(buffer);
        }
        if general.ascii {
            ascii::restrict(buffer);
        }
    }

    /// Gives back the cards of the screens.
    fn paint(&mut self, buffer: &mut Buffer) -> Vec<Laid> {
        let whole = buffer.area;
        let mut canvas = Canvas::new(buffer, &self.theme, self.env.words);
        canvas.airborne = self.motion.airborne(self.env.now);
        canvas.fill(whole, self.theme.felt);
        if !self.fits() {
            draw_too_small(&mut canvas, whole);
            self.targets.clear();
            return Vec::new();
        }
        let [area, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(whole);
        let lowest = self.stack.iter().rposition(|screen| !screen.is_pop_up()).unwrap_or(0);
        for screen in &self.stack[lowest..] {
            if screen.is_pop_up() {
                canvas.recede();
            }
            screen.draw(&mut canvas, area, &self.env);
        }
        let laid = std::mem::take(&mut canvas.laid);
        canvas.airborne.clear();
        self.motion.draw(&mut canvas, self.env.now);
        if self.is_foreign_key {
            canvas.fill(bottom, self.theme.chosen);
            canvas.line(
                bottom,
                Line::styled(say!(self.env.words, "switch-input"), self.theme.chosen).centered(),
            );
        } else {
            key_bar(&mut canvas, bottom, &self.bindings());
        }
        self.targets = canvas.targets;
        laid
    }
}

fn draw_too_small(canvas: &mut Canvas<'_>, area: Rect) {
    let Size { width: columns, height: rows } = SMALLEST;
    let lines = wrap(
        &say!(canvas.words, "too-small", width = area.width, height = area.height, columns, rows),
        area.width.into(),
    );
    let area = centre(area, area.width, lines.len() as u16);
    for (line, y) in lines.into_iter().zip(0..) {
        canvas.line(row(area, y), Line::styled(line, canvas.theme.text).centered());
    }
}

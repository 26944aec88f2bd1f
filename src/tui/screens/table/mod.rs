//! The table of any game: turns, pauses, advice, undo and typed moves.

mod draw;
mod ending;
mod pacing;

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::layout::Rect;

use self::pacing::pause;
use super::guard::Guard;
use super::menu::Menu;
use super::{Dialog, Env, Request, Screen};
use crate::games::options::{Options, Values};
use crate::games::{Analysis, GameId, Match, with_game};
use crate::store::history::Outcome;
use crate::store::{Busy, Home, Pace, Wake};
use crate::table::{Opening, Question, Sitting, Thinker, Turn, Wish};
use crate::text::{Cast, Explain, Words, say, table};
use crate::tui::boards::{Beat, Board, OnScreen, Step};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::{Sheet, Typed, Typing};

/// The table, and over it the question whether to give up a saved match for one at another level.
pub fn open_table(
    wish: &Wish,
    home: &Home,
    env: &Env,
    wake: Wake,
) -> Result<Vec<Box<dyn Screen>>, Busy> {
    with_game!(wish.game, G => {
        let sitting = Sitting::<G>::open(home, wish.opening, wish.plan(&env.settings), wake.clone())?;
        let question = wish.other_levels(&sitting).map(|levels| {
            let (saved, wished) = (table::opposition(&sitting.plan().levels, env.words), table::opposition(&levels, env.words));
            let fresh = Request::Sit(Wish { opening: Opening::Fresh, ..wish.clone() }, Vec::new());
            Box::new(Dialog::question(say!(env.words, "confirm-level", saved, wished), fresh)) as Box<dyn Screen>
        });
        Ok([Box::new(TableScreen::new(sitting, wake, env)) as Box<dyn Screen>].into_iter().chain(question).collect())
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Play,
    ScoreSheet,
    MatchOver,
}

enum Advice<G: OnScreen> {
    Unasked,
    Awaited(Thinker<Analysis<G>>),
    Given(Analysis<G>),
}

/// What the table says about the player's last key.
enum Remark {
    Refusal(String),
    Note(String),
}

struct TableScreen<G: OnScreen> {
    sitting: Sitting<G>,
    board: G::Board,
    stage: Stage,
    wake: Wake,
    /// What the last move brought about, shown until the instant.
    lingering: Option<(Vec<G::Event>, Instant)>,
    /// What it brought about besides, to be shown part by part.
    coming: VecDeque<Vec<G::Event>>,
    guard: Guard,
    bot: Option<Thinker<Analysis<G>>>,
    advice: Advice<G>,
    typed: Option<Typing>,
    /// A move that the player has been warned of.
    doubted: Option<G::Move>,
    remark: Option<Remark>,
    /// Whether the last key made the match assisted.
    just_assisted: bool,
    /// Whether the rest of this deal is played without pauses.
    is_skipping: bool,
}

impl<G: OnScreen> TableScreen<G> {
    fn new(sitting: Sitting<G>, wake: Wake, env: &Env) -> Self {
        let mut screen = Self {
            stage: if sitting.turn() == Turn::DealOver { Stage::ScoreSheet } else { Stage::Play },
            sitting,
            board: G::Board::default(),
            wake,
            lingering: None,
            coming: VecDeque::new(),
            guard: Guard::default(),
            bot: None,
            advice: Advice::Unasked,
            typed: None,
            doubted: None,
            remark: None,
            just_assisted: false,
            is_skipping: false,
        };
        screen.changed(Beat::Move, env);
        screen
    }

    fn cast(&self, words: Words) -> Cast {
        Cast::of(&self.sitting, words)
    }

    fn is_persons_turn(&self) -> bool {
        self.sitting.turn() == Turn::Person
    }

    fn forced_move(&self, env: &Env) -> Option<G::Move> {
        self.sitting.forced_move().filter(|_| env.general.play_forced_moves)
    }

    /// Starts afresh from the position as it now is, after a pause.
    fn changed(&mut self, beat: Beat, env: &Env) {
        self.board.follow(&self.sitting.view());
        self.bot = self.sitting.question().map(|question| question.put(self.wake.clone()));
        (self.advice, self.remark, self.just_assisted) = (Advice::Unasked, None, false);
        self.coming.clear();
        self.linger(Vec::new(), beat, env);
        self.guard.raise(env);
    }

    fn linger(&mut self, events: Vec<G::Event>, beat: Beat, env: &Env) {
        // A plain move needs no pause when the player is next: it stays on the table while they think.
        let is_awaited =
            self.is_persons_turn() && self.coming.is_empty() && self.forced_move(env).is_none();
        let pace = if self.is_skipping { Pace::Instant } else { env.general.pace };
        let length = pause(beat, pace).filter(|_| !(is_awaited && beat == Beat::Move));
        self.lingering = length.map(|length| (events, env.now + length));
    }

    /// Shows the next part of the last move that needs a pause.
    fn show_next(&mut self, env: &Env) {
        while self.lingering.is_none()
            && let Some(events) = self.coming.pop_front()
        {
            let beat = events.iter().map(G::Board::beat).max().unwrap_or(Beat::None);
            self.linger(events, beat, env);
        }
    }

    fn unfold(&mut self, events: &[G::Event], env: &Env) {
        let parts = events.chunk_by(|a, b| !G::Board::pauses_between(a, b));
        self.coming = parts.map(<[_]>::to_vec).collect();
        self.show_next(env);
    }

    fn play(&mut self, made: G::Move, env: &Env) {
        match self.sitting.change(|table| table.play(made)) {
            Ok(events) => {
                self.changed(Beat::None, env);
                self.unfold(&events, env);
            }
            Err(fault) => self.remark = Some(Remark::Refusal(G::refusal(&fault, env.words))),
        }
    }

    /// Plays the person's move, unless it needs a question first.
    fn offer(&mut self, made: G::Move, env: &Env) -> Option<Request> {
        let view = self.sitting.view();
        let is_advised = matches!(&self.advice, Advice::Given(it) if it.best().choice == made);
        let Some(warning) = G::warning(made, &view, env.words).filter(|_| !is_advised) else {
            self.play(made, env);
            return None;
        };
        self.board.select(made, &view);
        self.doubted = Some(made);
        Request::open(Dialog::question(warning, Request::Deliver(Action::Insist)))
    }

    fn go_on(&mut self, env: &Env) {
        self.stage = match (self.stage, self.sitting.outcome()) {
            (Stage::ScoreSheet, Some(_)) => return self.enter(Stage::MatchOver, env),
            (_, Some(_)) => {
                self.sitting.restart(self.sitting.rematch());
                Stage::Play
            }
            (_, None) => {
                self.sitting.change(|table| table.next_deal());
                Stage::Play
            }
        };
        self.changed(Beat::Move, env);
        self.unfold(&self.sitting.events(), env);
    }

    fn enter(&mut self, stage: Stage, env: &Env) {
        (self.stage, self.typed, self.is_skipping) = (stage, None, false);
        self.changed(Beat::None, env);
    }

    fn ask_advice(&mut self) {
        match &self.advice {
            Advice::Given(analysis) => {
                self.board.select(analysis.best().choice, &self.sitting.view())
            }
            _ => {
                let question = Question::Advice { view: self.sitting.view() };
                self.advice = Advice::Awaited(question.put(self.wake.clone()));
            }
        }
        self.just_assisted = !self.sitting.is_assisted();
        self.sitting.change(|table| table.mark_assisted());
    }

    fn undo(&mut self, env: &Env) {
        let was_assisted = self.sitting.is_assisted();
        let Some(undone) = self.sitting.change(|table| table.undo(env.general.play_forced_moves))
        else {
            self.remark = Some(Remark::Refusal(say!(env.words, "nothing-to-undo")));
            return;
        };
        self.is_skipping = false;
        self.changed(Beat::None, env);
        let view = self.sitting.view();
        self.board.select(undone, &view);
        self.remark = Some(Remark::Note(say!(
            env.words,
            "undone",
            choice = G::move_name_at(undone, &view, env.words)
        )));
        self.just_assisted = !was_assisted;
    }

    fn type_move(&mut self, typing: Typing, action: Action, env: &Env) -> Option<Request> {
        match typing.update(action) {
            Typed::Cancelled => {}
            Typed::GoesOn(typing) => self.typed = Some(typing),
            Typed::Entered(typing) if !self.is_persons_turn() => {
                (self.typed, self.lingering) = (Some(typing), None)
            }
            Typed::Entered(typing) => match G::read(typing.text(), &self.sitting.view()) {
                Ok(made) => return self.offer(made, env),
                Err(fault) => {
                    self.remark = Some(Remark::Refusal(fault.explain(env.words)));
                    self.typed = typing.refused();
                }
            },
        }
        None
    }

    fn update_play(&mut self, action: Action, env: &Env) -> Option<Request> {
        let (view, is_move_key) = (self.sitting.view(), action.is_move_key());
        let was_lingering = self.lingering.is_some();
        if is_move_key || self.is_persons_turn() && action != Action::Sort {
            self.lingering = None;
        }
        // Once other cards are chosen, what the board says of them matters more than the advice.
        if matches!(
            action,
            Action::Mark
                | Action::Next(_)
                | Action::Vertical(_)
                | Action::Clear
                | Action::Card(_)
                | Action::Pick(_)
                | Action::Number(_)
        ) {
            self.advice = Advice::Unasked;
        }
        match action {
            Action::Undo if self.sitting.turn() != Turn::DealOver => self.undo(env),
            Action::Confirm if G::Board::is_only_watching(&view) => self.is_skipping = true,
            _ if is_move_key && (was_lingering || !self.is_persons_turn()) => self.guard.raise(env),
            Action::Advice if self.is_persons_turn() => self.ask_advice(),
            // Also while others play, or the `q` of `/qs` would quit.
            Action::Type => self.typed = Some(Typing::default()),
            Action::Digit(digit) => {
                return self.type_move(Typing::default(), Action::Letter(digit), env);
            }
            Action::Insist => self.doubted.take().into_iter().for_each(|made| self.play(made, env)),
            _ => match self.board.update(action, &view) {
                Step::Stay => {}
                Step::Ask => self.guard.raise(env),
                Step::Play(made) => return self.offer(made, env),
            },
        }
        None
    }

    /// What has been shown of this deal.
    fn events(&self) -> Vec<G::Event> {
        let mut events = self.sitting.events();
        events.truncate(events.len() - self.coming.iter().map(Vec::len).sum::<usize>());
        events
    }

    /// The points of each deal and the totals. They give away nothing that is still to be shown.
    fn scores(&self) -> (Vec<Vec<i32>>, Vec<i32>) {
        match self.coming.is_empty() {
            true => (self.sitting.sheet(), self.sitting.standing().totals()),
            false => self.sitting.before_this_deal(),
        }
    }

    fn log(&self, words: Words) -> Vec<String> {
        let cast = self.cast(words);
        self.events().iter().map(|event| G::event(event, &cast)).collect()
    }

    fn menu(&self, words: Words) -> Option<Request> {
        let sheet = Sheet::new(self.scores(), &self.cast(words)).lines().to_vec();
        Request::open(Menu::new(G::ID, self.sitting.outcome().is_none(), self.log(words), sheet))
    }
}

impl<G: OnScreen> Screen for TableScreen<G> {
    fn bindings(&self, env: &Env) -> Vec<Binding> {
        let asking = Binding { keys: Keys::Letter('q', Action::AskToQuit), ..Binding::QUIT };
        let quit = if G::Board::QUIT_KEY_IS_A_RANK && self.stage == Stage::Play {
            asking
        } else {
            Binding::QUIT
        };
        let common = [Binding::HELP, Binding::new(Keys::Escape, "key-menu"), quit];
        let advice = Binding::new(Keys::Letter('a', Action::Advice), "key-advice");
        let is_own = self.is_persons_turn();
        let own = match self.stage {
            Stage::Play if self.typed.is_some() => return Typing::bindings("key-play"),
            Stage::Play => {
                let can_undo = self.sitting.can_undo(env.general.play_forced_moves);
                let view = self.sitting.view();
                let board =
                    self.board.bindings(&view).into_iter().map(|binding| binding.when(is_own));
                let hurry =
                    if G::Board::is_only_watching(&view) { "key-skip" } else { "key-hurry" };
                let aids = [
                    advice.when(is_own),
                    Binding::new(Keys::Letter('u', Action::Undo), "key-undo")
                        .shown(Show::Usually)
                        .when(can_undo),
                    Binding::new(Keys::Letter('s', Action::Sort), "key-sort").shown(Show::Usually),
                    Binding::new(Keys::Letter('/', Action::Type), "key-type")
                        .shown(Show::IfRoom)
                        .when(is_own),
                ];
                board
                    .chain([Binding::new(Keys::Enter, hurry).when(!is_own)])
                    .chain(aids)
                    .filter(|it| G::Board::SORTS || it.keys != Keys::Letter('s', Action::Sort))
                    .collect()
            }
            Stage::ScoreSheet if self.sitting.outcome().is_none() => {
                vec![Binding::new(Keys::Enter, "key-next-deal")]
            }
            Stage::ScoreSheet => vec![Binding::new(Keys::Enter, "key-go-on")],
            Stage::MatchOver => vec![Binding::new(Keys::Enter, "key-new-match")],
        };
        own.into_iter().chain(common).collect()
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        if self.lingering.is_none() && self.guard.stops(action, env) {
            return None;
        }
        (self.guard, self.remark, self.just_assisted) = (Guard::default(), None, false);
        match (self.typed.take(), self.stage, action) {
            (Some(typed), ..) => return self.type_move(typed, action, env),
            (_, _, Action::AskToQuit) => {
                return Request::open(Dialog::question(
                    say!(env.words, "confirm-quit"),
                    Request::Quit,
                ));
            }
            (_, _, Action::Resign) => {
                self.sitting.change(|table| table.leave_as(Outcome::Resigned));
                self.enter(Stage::MatchOver, env);
            }
            (_, Stage::Play, Action::Back) if self.board.cancel() => {}
            (_, _, Action::Back) => return self.menu(env.words),
            (_, Stage::Play, _) => return self.update_play(action, env),
            (_, _, Action::Confirm) => self.go_on(env),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        self.draw_table(canvas, area, env);
    }

    fn topic(&self, _: &Env) -> Option<(GameId, Values)> {
        Some((G::ID, self.sitting.plan().rules.changes()))
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Sideways(way)]
    }

    fn advance(&mut self, env: &Env) {
        if let Advice::Awaited(thinker) = &self.advice
            && let Some(analysis) = thinker.answer()
        {
            self.board.select(analysis.best().choice, &self.sitting.view());
            self.advice = Advice::Given(analysis);
        }
        self.lingering.take_if(|(_, until)| *until <= env.now);
        self.show_next(env);
        while self.stage == Stage::Play && self.lingering.is_none() {
            let bots =
                self.bot.as_ref().and_then(Thinker::answer).map(|analysis| analysis.best().choice);
            match bots.or_else(|| self.forced_move(env)) {
                Some(made) => self.play(made, env),
                None if self.sitting.turn() == Turn::DealOver => self.enter(Stage::ScoreSheet, env),
                None => return,
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.lingering.as_ref().map(|(_, until)| *until)
    }

    fn is_busy(&self, env: &Env) -> bool {
        matches!(self.advice, Advice::Awaited(_))
            || env.general.pace == Pace::Instant && self.bot.is_some()
    }

    fn flush(&mut self) {
        self.sitting.flush();
    }

    fn notices(&mut self, words: Words) -> Vec<String> {
        self.sitting.troubles().iter().map(|trouble| trouble.explain(words)).collect()
    }
}

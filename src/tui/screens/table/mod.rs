//! The table of any game: turns, pauses, advice, undo and typed moves.

mod draw;
mod ending;
mod pacing;

use std::time::Instant;

use ratatui::layout::Rect;

use self::pacing::{GUARD, pause};
use super::menu::Menu;
use super::{Dialog, Env, Request, Screen};
use crate::games::options::{Options, Values};
use crate::games::{Analysis, GameId, with_game};
use crate::store::history::Outcome;
use crate::store::{Busy, Home, Pace, Wake};
use crate::table::{Opening, Question, Sitting, Thinker, Turn, Wish};
use crate::text::{Cast, Explain, Words, read_move, say, table};
use crate::tui::boards::{Beat, Board, OnScreen, Step};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::Sheet;

/// Longer than any move.
const LONGEST_TYPED: usize = 60;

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
    Awaited(Thinker<G>),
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
    /// Until then a move key is taken for the second half of a double press.
    guard: Option<Instant>,
    bot: Option<Thinker<G>>,
    advice: Advice<G>,
    typed: Option<String>,
    remark: Option<Remark>,
    /// Whether the last key made the match assisted.
    just_assisted: bool,
}

impl<G: OnScreen> TableScreen<G> {
    fn new(sitting: Sitting<G>, wake: Wake, env: &Env) -> Self {
        let mut screen = Self {
            stage: if sitting.turn() == Turn::DealOver { Stage::ScoreSheet } else { Stage::Play },
            sitting,
            board: G::Board::default(),
            wake,
            lingering: None,
            guard: None,
            bot: None,
            advice: Advice::Unasked,
            typed: None,
            remark: None,
            just_assisted: false,
        };
        screen.changed(Vec::new(), Beat::Move, env);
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

    /// Starts afresh from the position as it now is.
    fn changed(&mut self, events: Vec<G::Event>, beat: Beat, env: &Env) {
        self.board.follow(&self.sitting.view());
        self.bot =
            self.sitting.question().map(|question| Thinker::start(question, self.wake.clone()));
        (self.advice, self.remark, self.just_assisted) = (Advice::Unasked, None, false);
        // A plain move needs no pause when the player is next: it stays on the table while they think.
        let is_awaited = self.is_persons_turn() && self.forced_move(env).is_none();
        let length = pause(beat, env.general.pace).filter(|_| !(is_awaited && beat == Beat::Move));
        self.lingering = length.map(|length| (events, env.now + length));
        self.raise_guard(env);
    }

    fn raise_guard(&mut self, env: &Env) {
        self.guard = (env.general.pace != Pace::Instant).then(|| env.now + GUARD);
    }

    fn play(&mut self, made: G::Move, env: &Env) {
        match self.sitting.change(|table| table.play(made)) {
            Ok(events) => {
                let beat = events.iter().map(G::Board::beat).max().unwrap_or(Beat::None);
                self.changed(events, beat, env);
            }
            Err(fault) => self.remark = Some(Remark::Refusal(G::refusal(&fault, env.words))),
        }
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
        self.changed(Vec::new(), Beat::Move, env);
    }

    fn enter(&mut self, stage: Stage, env: &Env) {
        (self.stage, self.typed) = (stage, None);
        self.changed(Vec::new(), Beat::None, env);
    }

    fn ask_advice(&mut self) {
        match &self.advice {
            Advice::Given(analysis) => {
                self.board.select(analysis.best().choice, &self.sitting.view())
            }
            _ => {
                self.advice = Advice::Awaited(Thinker::start(
                    Question::Advice { view: self.sitting.view() },
                    self.wake.clone(),
                ))
            }
        }
        self.just_assisted |= !self.sitting.is_assisted();
        self.sitting.change(|table| table.mark_assisted());
    }

    fn undo(&mut self, env: &Env) {
        let was_assisted = self.sitting.is_assisted();
        let Some(undone) = self.sitting.change(|table| table.undo(env.general.play_forced_moves))
        else {
            self.remark = Some(Remark::Refusal(say!(env.words, "nothing-to-undo")));
            return;
        };
        self.changed(Vec::new(), Beat::None, env);
        self.board.select(undone, &self.sitting.view());
        self.remark =
            Some(Remark::Note(say!(env.words, "undone", choice = G::move_name(undone, env.words))));
        self.just_assisted = !was_assisted;
    }

    fn type_move(&mut self, mut typed: String, action: Action, env: &Env) {
        match action {
            Action::Back => return,
            Action::Confirm if typed.trim().is_empty() => return,
            Action::Erase if typed.pop().is_none() => return,
            Action::Letter(letter)
                if !letter.is_control() && typed.chars().count() < LONGEST_TYPED =>
            {
                typed.push(letter)
            }
            Action::Confirm if !self.is_persons_turn() => self.lingering = None,
            Action::Confirm => {
                match read_move::<G>(&typed) {
                    Ok(made) => self.play(made, env),
                    Err(fault) => self.remark = Some(Remark::Refusal(fault.explain(env.words))),
                }
                return;
            }
            _ => {}
        }
        self.typed = Some(typed);
    }

    fn update_play(&mut self, action: Action, env: &Env) {
        let (view, is_move_key) = (self.sitting.view(), is_move_key(action));
        let was_lingering = self.lingering.is_some();
        if is_move_key || self.is_persons_turn() && action != Action::Sort {
            self.lingering = None;
        }
        match action {
            Action::Undo if self.sitting.turn() != Turn::DealOver => self.undo(env),
            _ if is_move_key && (was_lingering || !self.is_persons_turn()) => self.raise_guard(env),
            Action::Advice if self.is_persons_turn() => self.ask_advice(),
            // Also while others play, or the `q` of `/qs` would quit.
            Action::Type => self.typed = Some(String::new()),
            _ => match self.board.update(action, &view) {
                Step::Stay => {}
                Step::Ask => self.raise_guard(env),
                Step::Play(made) => self.play(made, env),
            },
        }
    }

    fn log(&self, words: Words) -> Vec<String> {
        let cast = self.cast(words);
        self.sitting.events().iter().map(|event| G::event(event, &cast)).collect()
    }

    fn menu(&self, words: Words) -> Option<Request> {
        let sheet = Sheet::new(&self.sitting, words).lines().to_vec();
        Request::open(Menu::new(G::ID, self.sitting.outcome().is_none(), self.log(words), sheet))
    }
}

fn is_move_key(action: Action) -> bool {
    matches!(action, Action::Confirm | Action::Card(_) | Action::Pick(_))
}

impl<G: OnScreen> Screen for TableScreen<G> {
    fn bindings(&self, env: &Env) -> Vec<Binding> {
        let common = [Binding::HELP, Binding::new(Keys::Escape, "key-menu"), Binding::QUIT];
        let advice = Binding::new(Keys::Letter('a', Action::Advice), "key-advice");
        let is_own = self.is_persons_turn();
        let own = match self.stage {
            Stage::Play if self.typed.is_some() => {
                return vec![
                    Binding::new(Keys::Text, "key-erase"),
                    Binding::new(Keys::Enter, "key-play"),
                    Binding::new(Keys::Escape, "key-cancel"),
                ];
            }
            Stage::Play => {
                let can_undo = self.sitting.can_undo(env.general.play_forced_moves);
                let board = self
                    .board
                    .bindings(&self.sitting.view())
                    .into_iter()
                    .map(|binding| binding.when(is_own));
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
                    .chain([Binding::new(Keys::Enter, "key-hurry").when(!is_own)])
                    .chain(aids)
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
        let is_guarded =
            self.lingering.is_none() && self.guard.is_some_and(|until| env.now < until);
        if is_guarded && is_move_key(action) {
            return None;
        }
        (self.guard, self.remark) = (None, None);
        match (self.typed.take(), self.stage, action) {
            (Some(typed), ..) => self.type_move(typed, action, env),
            (_, _, Action::Resign) => {
                self.sitting.change(|table| table.leave_as(Outcome::Resigned));
                self.enter(Stage::MatchOver, env);
            }
            (_, Stage::Play, Action::Back) if self.board.cancel() => {}
            (_, _, Action::Back) => return self.menu(env.words),
            (_, Stage::Play, _) => self.update_play(action, env),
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

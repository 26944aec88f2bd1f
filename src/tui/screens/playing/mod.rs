//! A seat at a deal of any game, on the screen. It turns keys into commands, and keeps only what the
//! host need not know: the cursor, a half-typed move, and what the message lines say.

mod draw;
mod tutor;

use std::time::Instant;

use self::tutor::{Answer, Objection};
use super::guard::Guard;
use super::{Dialog, Env, Request, lesson, working};
use crate::coach::{Advice, Assessed, Judgement};
use crate::review::ReviewSource;
use crate::store::Pace;
use crate::table::{Change, Command, Handle, News, Notice, Observation, ToMove};
use crate::text::{Cast, Explain, say, table};
use crate::tui::boards::{Board, OnScreen, Reaction};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::{Typed, Typing};

/// What the coach has to say about this turn.
enum Counsel<G: OnScreen> {
    Nothing,
    Advice(Advice<G>),
    Objection(Objection<G>),
}

/// What the table says about the player's last key.
enum Remark {
    Refusal(String),
    Note(String),
}

/// News that leads to another screen, or is for the one around the deal.
pub enum Reply<G: OnScreen> {
    Working,
    Judged(Box<Judgement<G>>),
    Review(Box<ReviewSource>),
    Report(String),
}

pub struct Playing<G: OnScreen> {
    handle: Handle<G>,
    /// Whether a move is only tried.
    pub is_test: bool,
    /// Where the names are not the table's own.
    pub cast: Option<Cast>,
    /// The latest at a shared table: of whom, and when it came.
    pub notice: Option<(usize, Notice, Instant)>,
    board: G::Board,
    guard: Guard,
    counsel: Counsel<G>,
    typed: Option<Typing>,
    /// A move that the player has been warned of.
    doubted: Option<G::Move>,
    remark: Option<Remark>,
    /// Whether the last key made the match assisted.
    just_assisted: bool,
}

impl<G: OnScreen> Playing<G> {
    pub fn new(handle: Handle<G>, env: &Env) -> Self {
        let mut playing = Self {
            handle,
            is_test: false,
            cast: None,
            notice: None,
            board: G::Board::default(),
            guard: Guard::default(),
            counsel: Counsel::Nothing,
            typed: None,
            doubted: None,
            remark: None,
            just_assisted: false,
        };
        playing.follow(env);
        playing
    }

    /// Moves to another table, with the hand sorted as it was.
    pub fn sit_at(&mut self, handle: Handle<G>, env: &Env) {
        self.handle = handle;
        self.rest(env);
    }

    pub fn seen(&self) -> &Observation<G> {
        self.handle.observation()
    }

    fn is_own_turn(&self) -> bool {
        self.seen().to_move == ToMove::You
    }

    /// Of what the coach has said about this turn.
    fn concept(&self) -> Option<G::Concept> {
        match &self.counsel {
            Counsel::Nothing => None,
            Counsel::Advice(advice) => advice.tempting().and_then(Assessed::concept),
            Counsel::Objection(objection) => objection.concept(),
        }
    }

    /// Starts afresh from the position as it now is.
    fn follow(&mut self, env: &Env) {
        self.board.follow(&self.handle.observation().view);
        self.counsel = Counsel::Nothing;
        self.remark = None;
        self.just_assisted = false;
        self.guard.raise(env);
    }

    /// Drops all that was going on, and guards against the second half of a double press.
    pub fn rest(&mut self, env: &Env) {
        self.typed = None;
        self.follow(env);
    }

    pub fn select(&mut self, made: G::Move) {
        self.board.select(made, &self.handle.observation().view);
    }

    pub fn send(&mut self, command: Command<G>, env: &Env) -> Option<Reply<G>> {
        self.handle.send(command, env.now);
        self.receive(env)
    }

    /// Does what time and other threads have made due.
    pub fn advance(&mut self, env: &Env) -> Option<Reply<G>> {
        self.handle.send(Command::Prefer((&env.general).into()), env.now);
        self.handle.advance(env.now);
        self.receive(env)
    }

    fn receive(&mut self, env: &Env) -> Option<Reply<G>> {
        let was_done = self.seen().is_done();
        let mut reply = None;
        while let Some(news) = self.handle.receive() {
            for news in news {
                reply = self.hear(news, env).or(reply);
            }
        }
        if self.seen().is_done() && !was_done {
            self.rest(env);
        }
        reply
    }

    fn hear(&mut self, news: News<G>, env: &Env) -> Option<Reply<G>> {
        match news {
            News::Changed(Change::Undone(undone)) => {
                self.rest(env);
                self.select(undone);
                let choice = G::move_name(undone, &self.seen().view, env.words);
                self.remark = Some(Remark::Note(say!(env.words, "undone", choice)));
            }
            News::Changed(_) | News::Started => self.follow(env),
            News::Notice(player, notice) => self.notice = Some((player, notice, env.now)),
            // The observation has the events, and the chart is reached through the working.
            News::Shown(_) | News::Chart => {}
            News::Refused(refusal) => {
                self.remark = Some(Remark::Refusal(table::refusal::<G>(&refusal, env.words)))
            }
            News::Judging(made) => {
                self.counsel = Counsel::Nothing;
                self.select(made);
            }
            News::Advice(advice) => {
                self.select(advice.best().choice);
                self.counsel = Counsel::Advice(advice);
            }
            News::Objection(judgement) => {
                self.guard.raise(env);
                self.counsel = Counsel::Objection(Objection::to(judgement));
            }
            News::Judged(judgement) => {
                self.guard.raise(env);
                return Some(Reply::Judged(judgement));
            }
            News::Working => return Some(Reply::Working),
            News::Assisted => self.just_assisted = true,
            News::Report(match_id) => return Some(Reply::Report(match_id)),
            News::Review(source) => return Some(Reply::Review(source)),
        }
        None
    }

    /// Sends the person's move, unless it needs a question first.
    fn offer(&mut self, made: G::Move, env: &Env) -> Option<Request> {
        let is_advised = matches!(&self.counsel, Counsel::Advice(it) if it.best().choice == made);
        let warning = G::warning(made, &self.seen().view, env.words);
        let Some(warning) = warning.filter(|_| !is_advised) else {
            self.submit(made, env);
            return None;
        };
        self.select(made);
        self.doubted = Some(made);
        Request::open(Dialog::question_of_a_move(warning, Request::Deliver(Action::Insist)))
    }

    fn submit(&mut self, made: G::Move, env: &Env) {
        self.send(if self.is_test { Command::Try(made) } else { Command::Play(made) }, env);
    }

    fn type_move(&mut self, typing: Typing, action: Action, env: &Env) -> Option<Request> {
        match typing.update(action) {
            Typed::Cancelled => {}
            Typed::GoesOn(typing) => self.typed = Some(typing),
            Typed::Entered(typing) if !self.is_own_turn() => {
                self.typed = Some(typing);
                self.send(Command::Hurry, env);
            }
            Typed::Entered(typing) => match G::read(typing.text(), &self.seen().view) {
                Ok(made) => return self.offer(made, env),
                Err(fault) => {
                    self.remark = Some(Remark::Refusal(fault.explain(env.words)));
                    self.typed = Some(typing.refused());
                }
            },
        }
        None
    }

    /// Whether an action counts: the second half of a double press does not.
    pub fn admits(&mut self, action: Action, env: &Env) -> bool {
        if self.deadline().is_none() && self.guard.stops(action, env) {
            return false;
        }
        self.guard = Guard::default();
        self.remark = None;
        self.just_assisted = false;
        true
    }

    /// Withdraws what is half done, and says whether there was any.
    pub fn cancel(&mut self) -> bool {
        let is_objecting = matches!(self.counsel, Counsel::Objection(_));
        if is_objecting {
            self.counsel = Counsel::Nothing;
        }
        is_objecting || self.typed.take().is_some() || self.board.cancel()
    }

    pub fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        if action == Action::AskToQuit {
            return Request::open(Dialog::question(say!(env.words, "confirm-quit"), Request::Quit));
        }
        if let Some(typed) = self.typed.take() {
            return self.type_move(typed, action, env);
        }
        if action == Action::Lesson {
            return lesson::open::<G>(self.concept(), env.words);
        }
        if let Counsel::Objection(objection) = &mut self.counsel {
            let command = match objection.update(action)? {
                Answer::ThinkAgain => None,
                Answer::ShowAdvice => Some(Command::Advice),
                Answer::PlayAnyway => Some(Command::PlayAnyway(objection.made())),
            };
            self.counsel = Counsel::Nothing;
            self.guard.raise(env);
            self.send(command?, env);
            return None;
        }
        self.update_turn(action, env)
    }

    fn update_turn(&mut self, action: Action, env: &Env) -> Option<Request> {
        let was_pausing = self.deadline().is_some();
        let is_own = self.is_own_turn();
        let is_over = self.seen().to_move == ToMove::Nobody;
        if action == Action::Confirm && G::Board::is_only_watching(&self.seen().view) {
            self.send(Command::Skip, env);
            return None;
        }
        if was_pausing && (action.is_move_key() || is_own && action != Action::Sort) {
            self.send(Command::Hurry, env);
        }
        // Once other cards are chosen, what the board says of them matters more than the advice.
        if action.changes_the_choice() {
            self.counsel = Counsel::Nothing;
        }
        match action {
            Action::Undo if !is_over => drop(self.send(Command::Undo, env)),
            Action::Claim => drop(self.send(Command::Claim, env)),
            _ if action.is_move_key() && (was_pausing || !is_own) => self.guard.raise(env),
            Action::Advice if is_own => drop(self.send(Command::Advice, env)),
            Action::Working if is_own => {
                if let Reply::Working = self.send(Command::Working, env)? {
                    let own = || Cast::of(&self.seen().scoreboard, env.words);
                    return working::open::<G>(
                        &self.seen().view,
                        self.cast.clone().unwrap_or_else(own),
                        None,
                    );
                }
            }
            // Also while others play, or the `q` of `/qs` would quit.
            Action::Type => self.typed = Some(Typing::default()),
            Action::Digit(digit) => {
                return self.type_move(Typing::default(), Action::Letter(digit), env);
            }
            Action::Insist => {
                self.doubted.take().into_iter().for_each(|made| self.submit(made, env))
            }
            _ => match self.board.update(action, &self.handle.observation().view) {
                Reaction::Stay => {}
                Reaction::Ask => self.guard.raise(env),
                Reaction::Play(made) => return self.offer(made, env),
            },
        }
        None
    }

    /// With one of the screen's own, which gives way while a move is typed. `escape` labels that key.
    pub fn bindings(&self, extra: Option<Binding>, escape: &'static str) -> Vec<Binding> {
        match (&self.typed, &self.counsel) {
            (Some(_), _) => return Typing::bindings("key-play"),
            (_, Counsel::Objection(_)) => return tutor::bindings(lesson::binding(self.concept())),
            _ => {}
        }
        let Observation { view, can_undo, scoreboard, to_move, .. } = self.seen();
        let can_hurry = *to_move != ToMove::OtherPerson || self.deadline().is_some();
        let is_own = self.is_own_turn();
        let is_advised = matches!(self.counsel, Counsel::Advice(_));
        let hurry = if G::Board::is_only_watching(view) { "key-skip" } else { "key-hurry" };
        let quit = if G::Board::QUIT_KEY_IS_A_RANK { Action::AskToQuit } else { Action::Quit };
        let help = [
            Binding::letter('a', Action::Advice, "key-advice").when(is_own && !is_advised),
            working::binding().when(is_advised),
            lesson::binding(self.concept()),
            Binding::letter('u', Action::Undo, "key-undo").shown(Show::Usually).when(*can_undo),
        ];
        let help = help.into_iter().filter(|_| scoreboard.company.is_none());
        let hurry = Binding::new(Keys::Enter, hurry).when(!is_own && can_hurry);
        let aids = [
            (G::can_claim(view) && !self.is_test)
                .then(|| Binding::letter('f', Action::Claim, "key-claim")),
            G::Board::SORTS
                .then(|| Binding::letter('s', Action::Sort, "key-sort").shown(Show::Usually)),
            Some(Binding::letter('/', Action::Type, "key-type").shown(Show::IfRoom).when(is_own)),
            extra,
        ];
        let common = [
            Binding::HELP,
            Binding::new(Keys::Escape, escape),
            Binding { keys: Keys::Letter('q', quit), ..Binding::QUIT },
        ];
        let board = self.board.bindings(view).into_iter().map(|binding| binding.when(is_own));
        board.chain([hurry]).chain(help).chain(aids.into_iter().flatten()).chain(common).collect()
    }

    /// The end of the pause, if there is one.
    pub fn deadline(&self) -> Option<Instant> {
        self.seen().pause_ends
    }

    /// Whether keys should wait their turn.
    pub fn is_busy(&self, env: &Env) -> bool {
        self.seen().is_coach_thinking
            || env.general.pace == Pace::Instant && self.seen().to_move == ToMove::Bot
    }
}

//! Playing a deal of any game: turns, advice, undo, typed moves and the tutor.

mod draw;
mod showing;
mod tutor;

pub use showing::parts;

use self::showing::Showing;
use self::tutor::{Answer, Objection};
use super::guard::Guard;
use super::{Dialog, Env, Request};
use crate::bots::Analysis;
use crate::coach::{Judgement, judge};
use crate::store::{Pace, Wake};
use crate::table::{Host, Job, Question, Round, Turn};
use crate::text::{Explain, say};
use crate::tui::boards::{Beat, Board, OnScreen, Step};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::{Typed, Typing};

/// What the coach is doing about this turn.
enum Coaching<G: OnScreen> {
    Nothing,
    Advising(Job<Analysis<G>>),
    Advised(Analysis<G>),
    /// A move that waits to be made.
    Judging(Job<Judgement<G>>),
    Objecting(Objection<G>),
}

/// What the table says about the player's last key.
enum Remark {
    Refusal(String),
    Note(String),
}

/// Why play has halted.
pub enum Halt<G: OnScreen> {
    /// All of it has been shown.
    DealOver,
    /// In a test: the move that the player has chosen, which is not made.
    Answered(Box<Judgement<G>>),
}

pub struct Playing<G: OnScreen, H> {
    pub host: H,
    /// Whether a move is only judged.
    pub is_test: bool,
    pub showing: Showing<G>,
    board: G::Board,
    wake: Wake,
    guard: Guard,
    bot: Option<Job<Analysis<G>>>,
    coaching: Coaching<G>,
    typed: Option<Typing>,
    /// A move that the player has been warned of.
    doubted: Option<G::Move>,
    remark: Option<Remark>,
    /// Whether the last key made the match assisted.
    pub just_assisted: bool,
}

impl<G: OnScreen, H: Host<G>> Playing<G, H> {
    pub fn new(host: H, wake: Wake, env: &Env) -> Self {
        let mut playing = Self {
            host,
            is_test: false,
            showing: Showing::default(),
            board: G::Board::default(),
            wake,
            guard: Guard::default(),
            bot: None,
            coaching: Coaching::Nothing,
            typed: None,
            doubted: None,
            remark: None,
            just_assisted: false,
        };
        playing.changed(Beat::Move, &[], env);
        playing
    }

    fn round(&self) -> &Round<G> {
        self.host.round()
    }

    fn is_persons_turn(&self) -> bool {
        self.round().turn() == Turn::Person
    }

    fn forced_move(&self, env: &Env) -> Option<G::Move> {
        self.round().forced_move().filter(|_| env.general.play_forced_moves)
    }

    /// Starts afresh from the position as it now is, after a pause and the events that led to it.
    fn changed(&mut self, beat: Beat, events: &[G::Event], env: &Env) {
        self.board.follow(&self.host.round().view());
        self.bot = self.round().question().map(|question| question.put(self.wake.clone()));
        (self.coaching, self.remark, self.just_assisted) = (Coaching::Nothing, None, false);
        let is_awaited = self.is_persons_turn() && self.forced_move(env).is_none();
        self.showing.begin(beat, events, is_awaited, env);
        self.guard.raise(env);
    }

    /// The host has a new deal.
    pub fn begin_deal(&mut self, env: &Env) {
        self.changed(Beat::Move, &self.round().events(), env);
    }

    /// Drops all that was going on, and guards against the second half of a double press.
    pub fn rest(&mut self, env: &Env) {
        (self.typed, self.showing.is_skipping) = (None, false);
        self.changed(Beat::None, &[], env);
    }

    pub fn select(&mut self, made: G::Move) {
        self.board.select(made, &self.host.round().view());
    }

    pub fn play(&mut self, made: G::Move, env: &Env) {
        match self.host.change_round(|round| round.play(made)) {
            Ok(events) => self.changed(Beat::None, &events, env),
            Err(fault) => self.remark = Some(Remark::Refusal(G::refusal(&fault, env.words))),
        }
    }

    fn is_advised(&self, made: G::Move) -> bool {
        matches!(&self.coaching, Coaching::Advised(it) if it.best().choice == made)
    }

    /// Plays the person's move, unless it needs a question first.
    fn offer(&mut self, made: G::Move, env: &Env) -> Option<Request> {
        let warning = G::warning(made, &self.round().view(), env.words);
        let Some(warning) = warning.filter(|_| !self.is_advised(made)) else {
            self.submit(made, env);
            return None;
        };
        self.select(made);
        self.doubted = Some(made);
        Request::open(Dialog::question_of_a_move(warning, Request::Deliver(Action::Insist)))
    }

    /// Plays the person's move, or lets the coach look at it first.
    fn submit(&mut self, made: G::Move, env: &Env) {
        let round = self.round();
        let is_tutored = env.general.tutor && !self.is_advised(made) && round.is_a_choice(made);
        if !(is_tutored || self.is_test && round.check(made).is_ok()) {
            return self.play(made, env);
        }
        let decision = round.decision(made);
        self.select(made);
        self.coaching =
            Coaching::Judging(Job::start(move |stop| judge(&decision, stop), self.wake.clone()));
    }

    fn mark_assisted(&mut self) {
        self.just_assisted = !self.round().is_assisted();
        self.host.change_round(Round::mark_assisted);
    }

    fn ask_advice(&mut self) {
        match &self.coaching {
            Coaching::Advised(analysis) => self.select(analysis.best().choice),
            _ => {
                let question = Question::Advice { view: self.round().view() };
                self.coaching = Coaching::Advising(question.put(self.wake.clone()));
            }
        }
        self.mark_assisted();
    }

    fn undo(&mut self, env: &Env) {
        let (was_assisted, skip_forced) =
            (self.round().is_assisted(), env.general.play_forced_moves);
        let Some(undone) = self.host.change_round(|round| round.undo(skip_forced)) else {
            self.remark = Some(Remark::Refusal(say!(env.words, "nothing-to-undo")));
            return;
        };
        self.rest(env);
        self.select(undone);
        let choice = G::move_name(undone, &self.round().view(), env.words);
        self.remark = Some(Remark::Note(say!(env.words, "undone", choice)));
        self.just_assisted = !was_assisted;
    }

    fn type_move(&mut self, typing: Typing, action: Action, env: &Env) -> Option<Request> {
        match typing.update(action) {
            Typed::Cancelled => {}
            Typed::GoesOn(typing) => self.typed = Some(typing),
            Typed::Entered(typing) if !self.is_persons_turn() => {
                self.typed = Some(typing);
                self.showing.cut_short();
            }
            Typed::Entered(typing) => match G::read(typing.text(), &self.round().view()) {
                Ok(made) => return self.offer(made, env),
                Err(fault) => {
                    self.remark = Some(Remark::Refusal(fault.explain(env.words)));
                    self.typed = typing.refused();
                }
            },
        }
        None
    }

    /// Whether an action counts: the second half of a double press does not.
    pub fn admits(&mut self, action: Action, env: &Env) -> bool {
        if self.showing.deadline().is_none() && self.guard.stops(action, env) {
            return false;
        }
        (self.guard, self.remark, self.just_assisted) = (Guard::default(), None, false);
        true
    }

    /// Withdraws what is half done, and says whether there was any.
    pub fn cancel(&mut self) -> bool {
        let is_objecting = matches!(self.coaching, Coaching::Objecting(_));
        if is_objecting {
            self.coaching = Coaching::Nothing;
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
        if let Coaching::Objecting(objection) = &mut self.coaching {
            let (made, answer) = (objection.made(), objection.update(action)?);
            self.coaching = Coaching::Nothing;
            self.guard.raise(env);
            match answer {
                Answer::ThinkAgain => {}
                Answer::ShowAdvice => self.ask_advice(),
                Answer::PlayAnyway => self.play(made, env),
            }
            return None;
        }
        self.update_turn(action, env)
    }

    fn update_turn(&mut self, action: Action, env: &Env) -> Option<Request> {
        let (view, is_move_key) = (self.round().view(), action.is_move_key());
        let was_lingering = self.showing.deadline().is_some();
        if is_move_key || self.is_persons_turn() && action != Action::Sort {
            self.showing.cut_short();
        }
        // Once other cards are chosen, what the board says of them matters more than the advice.
        if action.changes_the_choice() {
            self.coaching = Coaching::Nothing;
        }
        match action {
            Action::Undo if self.round().turn() != Turn::DealOver => self.undo(env),
            Action::Confirm if G::Board::is_only_watching(&view) => self.showing.is_skipping = true,
            _ if is_move_key && (was_lingering || !self.is_persons_turn()) => self.guard.raise(env),
            Action::Advice if self.is_persons_turn() => self.ask_advice(),
            // Also while others play, or the `q` of `/qs` would quit.
            Action::Type => self.typed = Some(Typing::default()),
            Action::Digit(digit) => {
                return self.type_move(Typing::default(), Action::Letter(digit), env);
            }
            Action::Insist => {
                self.doubted.take().into_iter().for_each(|made| self.submit(made, env))
            }
            _ => match self.board.update(action, &view) {
                Step::Stay => {}
                Step::Ask => self.guard.raise(env),
                Step::Play(made) => return self.offer(made, env),
            },
        }
        None
    }

    /// `escape` is the label of that key.
    pub fn bindings(&self, escape: &'static str, env: &Env) -> Vec<Binding> {
        match (&self.typed, &self.coaching) {
            (Some(_), _) => return Typing::bindings("key-play"),
            (_, Coaching::Objecting(_)) => return tutor::bindings(),
            _ => {}
        }
        let (view, is_own) = (self.round().view(), self.is_persons_turn());
        let hurry = if G::Board::is_only_watching(&view) { "key-skip" } else { "key-hurry" };
        let quit = if G::Board::QUIT_KEY_IS_A_RANK { Action::AskToQuit } else { Action::Quit };
        let aids = [
            Some(Binding::new(Keys::Enter, hurry).when(!is_own)),
            Some(Binding::letter('a', Action::Advice, "key-advice").when(is_own)),
            Some(
                Binding::letter('u', Action::Undo, "key-undo")
                    .shown(Show::Usually)
                    .when(self.round().can_undo(env.general.play_forced_moves)),
            ),
            G::Board::SORTS
                .then(|| Binding::letter('s', Action::Sort, "key-sort").shown(Show::Usually)),
            Some(Binding::letter('/', Action::Type, "key-type").shown(Show::IfRoom).when(is_own)),
        ];
        let common = [
            Binding::HELP,
            Binding::new(Keys::Escape, escape),
            Binding { keys: Keys::Letter('q', quit), ..Binding::QUIT },
        ];
        let board = self.board.bindings(&view).into_iter().map(|binding| binding.when(is_own));
        board.chain(aids.into_iter().flatten()).chain(common).collect()
    }

    /// Does what time and other threads have made due.
    pub fn advance(&mut self, env: &Env) -> Option<Halt<G>> {
        match &self.coaching {
            Coaching::Advising(thinker) if let Some(analysis) = thinker.answer() => {
                self.select(analysis.best().choice);
                self.coaching = Coaching::Advised(analysis);
            }
            Coaching::Judging(thinker) if let Some(judgement) = thinker.answer() => {
                self.coaching = Coaching::Nothing;
                self.guard.raise(env);
                match judgement.mark.grade.is_mistake() {
                    _ if self.is_test => return Some(Halt::Answered(judgement.into())),
                    false => self.play(judgement.made.choice, env),
                    true => {
                        self.coaching = Coaching::Objecting(Objection::to(judgement));
                        self.mark_assisted();
                    }
                }
            }
            _ => {}
        }
        self.showing.advance(env);
        while self.showing.deadline().is_none() {
            let bots = self.bot.as_ref().and_then(Job::answer).map(|it| it.best().choice);
            match bots.or_else(|| self.forced_move(env)) {
                Some(made) => self.play(made, env),
                None => return (self.round().turn() == Turn::DealOver).then_some(Halt::DealOver),
            }
        }
        None
    }

    /// Whether keys should wait their turn.
    pub fn is_busy(&self, env: &Env) -> bool {
        matches!(self.coaching, Coaching::Advising(_) | Coaching::Judging(_))
            || env.general.pace == Pace::Instant && self.bot.is_some()
    }

    /// What has been shown of this deal.
    pub fn events(&self) -> Vec<G::Event> {
        let mut events = self.round().events();
        events.truncate(events.len() - self.showing.held_back());
        events
    }
}

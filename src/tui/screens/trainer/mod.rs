//! The Thirteen Water trainer: set a hand, then see it beside the best.

mod draw;
mod menus;

use ratatui::layout::Rect;

use super::guard::Guard;
use super::{Dialog, Env, Request, Screen, lesson};
use crate::background::Wake;
use crate::bots::thirteen::Concept;
use crate::bots::thirteen::solver::Solution;
use crate::cards::read_exactly;
use crate::games::GameId;
use crate::games::options::{Options, Values};
use crate::games::thirteen::{HAND, Move, Preset, Rules, Thirteen, View};
use crate::store::{Home, Section};
use crate::table::Job;
use crate::text::{Explain, Narrator, Words, explain_all, trainer as text};
use crate::trainer::{Brief, Drill, Trainer, Verdict};
use crate::tui::boards::{Arranger, Reaction};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::{Typed, Typing};

pub struct TrainerScreen {
    trainer: Trainer,
    /// Those of the settings, when they were last looked at.
    set_rules: Rules,
    arranger: Arranger,
    wake: Wake,
    /// It is found while the player thinks.
    solver: Job<Solution>,
    solution: Option<Solution>,
    stage: Stage,
    typing: Option<(Typing, Asked)>,
    refusal: Option<String>,
    guard: Guard,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Setting,
    /// These two wait for the solution.
    AskedAdvice,
    Answered(Move),
    Advised,
    /// With the ranked split that stands beside the player's.
    Graded(Verdict, usize),
}

/// What is being typed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Asked {
    Split,
    Hand,
}

fn solve(view: &View, wake: &Wake) -> Job<Solution> {
    let hand = view.hand;
    let rules = view.rules;
    Job::start(move |_| Solution::new(hand, &rules), wake.clone())
}

impl TrainerScreen {
    /// With the question of the scoring over it, the first time.
    pub fn open(brief: Brief, home: &Home, env: &Env, wake: Wake) -> Vec<Box<dyn Screen>> {
        let screen = Self::new(brief, home, env, wake);
        let question =
            screen.trainer.asks_scoring.then(|| Box::new(menus::scorings(env.words)) as _);
        [Box::new(screen) as _].into_iter().chain(question).collect()
    }

    fn new(brief: Brief, home: &Home, env: &Env, wake: Wake) -> Self {
        let set_rules = env.settings.rules::<Thirteen>();
        let trainer = Trainer::open(home, set_rules, brief);
        Self {
            set_rules,
            arranger: Arranger::new(&trainer.exercise().view, None),
            solver: solve(&trainer.exercise().view, &wake),
            trainer,
            wake,
            solution: None,
            stage: Stage::Setting,
            typing: None,
            refusal: None,
            guard: Guard::default(),
        }
    }

    fn view(&self) -> &View {
        &self.trainer.exercise().view
    }

    /// Changes the exercise, and starts afresh on it.
    fn pose(&mut self, change: impl FnOnce(&mut Trainer), env: &Env) {
        change(&mut self.trainer);
        self.solver = solve(self.view(), &self.wake);
        self.solution = None;
        self.arranger = Arranger::new(self.view(), Some(&self.arranger));
        self.stage = Stage::Setting;
        self.guard.raise(env);
    }

    /// A foul is asked about first. It stays on the table, so that it can be mended.
    fn answer(&mut self, made: Move, words: Words) -> Option<Request> {
        match self.view().check(made) {
            Err(fault) => self.refusal = Some(Thirteen::refusal(&fault, words)),
            Ok(_) => {
                self.arranger.select(made);
                if let Some(warning) = Thirteen::warning(made, self.view(), words) {
                    return Request::open(Dialog::question(
                        warning,
                        Request::Deliver(Action::Insist),
                    ));
                }
                self.stage = Stage::Answered(made);
            }
        }
        None
    }

    fn enter(&mut self, typing: Typing, asked: Asked, env: &Env) -> Option<Request> {
        let fault = match asked {
            Asked::Split => match Thirteen::read(typing.text(), self.view()) {
                Ok(made) => return self.answer(made, env.words),
                Err(fault) => fault.explain(env.words),
            },
            Asked::Hand => match read_exactly(typing.text(), HAND) {
                Ok(cards) => {
                    self.pose(|trainer| trainer.take_hand(cards[..].into()), env);
                    return None;
                }
                Err(fault) => fault.explain(env.words),
            },
        };
        self.refusal = Some(fault);
        self.typing = Some((typing.refused(), asked));
        None
    }

    fn update_setting(&mut self, action: Action, env: &Env) -> Option<Request> {
        self.stage = Stage::Setting;
        match action {
            Action::Advice => self.stage = Stage::AskedAdvice,
            Action::Type => self.typing = Some((Typing::default(), Asked::Split)),
            Action::Insist => {
                self.stage = self.arranger.as_move().map_or(self.stage, Stage::Answered)
            }
            _ => match self.arranger.update(action) {
                Reaction::Stay => {}
                Reaction::Ask => self.guard.raise(env),
                Reaction::Play(made) => return self.answer(made, env.words),
            },
        }
        None
    }

    /// Of the explanation that is on the screen.
    fn concept(&self) -> Option<Concept> {
        let solution = self.solution.as_ref()?;
        let compared = match &self.stage {
            Stage::Advised => solution.ranked().get(1),
            Stage::Graded(verdict, rank) => verdict.compared(*rank, solution),
            _ => return None,
        };
        text::concept(compared, solution)
    }

    fn browse(&mut self, way: Way) {
        if let (Stage::Graded(_, rank), Some(solution)) = (&mut self.stage, &self.solution) {
            *rank = way.step(*rank, solution.ranked().len());
        }
    }
}

impl Screen for TrainerScreen {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let letter = Binding::letter;
        let own = match (&self.typing, self.stage) {
            (Some(_), _) => return Typing::bindings("key-select"),
            (_, Stage::Graded(..)) => vec![
                Binding::new(Keys::Enter, "trainer-key-next"),
                Binding::new(Keys::Vertical, "trainer-key-others")
                    .when(self.solution.as_ref().is_some_and(|it| it.ranked().len() > 1)),
                Binding::new(Keys::Sideways, "trainer-key-others").shown(Show::Never),
                Binding::new(Keys::Tab, "trainer-key-others").shown(Show::Never),
                letter('r', Action::Again, "trainer-key-again"),
            ],
            _ => {
                let aids = [
                    letter('a', Action::Advice, "key-advice"),
                    letter('s', Action::Sort, "key-sort").shown(Show::IfRoom),
                    letter('/', Action::Type, "key-type").shown(Show::IfRoom),
                    letter('u', Action::Erase, "thirteen-key-back").shown(Show::Never),
                ];
                self.arranger.bindings().into_iter().chain(aids).collect()
            }
        };
        let common = [
            lesson::binding(self.concept()),
            letter('d', Action::Drills, "trainer-key-drill").shown(Show::IfRoom),
            letter('e', Action::OwnHand, "trainer-key-hand").shown(Show::IfRoom),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-menu"),
            Binding::QUIT,
        ];
        own.into_iter().chain(common).collect()
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        if self.guard.stops(action, env) {
            return None;
        }
        self.refusal = None;
        if let Some((typing, asked)) = self.typing.take() {
            match typing.update(action) {
                Typed::GoesOn(typing) => self.typing = Some((typing, asked)),
                Typed::Cancelled => {}
                Typed::Entered(typing) => return self.enter(typing, asked, env),
            }
            return None;
        }
        match (action, self.stage) {
            (Action::Back, _) if self.arranger.cancel() => {}
            (Action::Back, _) => return Request::open(menus::menu(&self.trainer, env.words)),
            (Action::Lesson, _) => {
                return lesson::open::<Thirteen>(self.concept(), env.words);
            }
            (Action::Preset(index), _) => {
                let values = self.set_rules.with_preset(Preset::KEYS[index]).values();
                return Some(Request::Store(env.changes(Section::Game(GameId::Thirteen), &values)));
            }
            (Action::Drills, _) => return Request::open(menus::drills(&self.trainer, env.words)),
            (Action::Drill(index), _) => {
                let drill = Drill::all().nth(index).unwrap_or_default();
                self.pose(|trainer| trainer.begin_drill(drill), env);
            }
            (Action::OwnHand, _) => self.typing = Some((Typing::default(), Asked::Hand)),
            (Action::Confirm, Stage::Graded(..)) => self.pose(Trainer::next_hand, env),
            (Action::Again, _) => {
                self.arranger = Arranger::new(self.view(), Some(&self.arranger));
                self.stage = Stage::Setting;
            }
            (
                Action::Vertical(way) | Action::Sideways(way) | Action::Next(way),
                Stage::Graded(..),
            ) => self.browse(way),
            (_, Stage::Graded(..)) => {}
            _ => return self.update_setting(action, env),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Env) {
        self.draw_trainer(canvas, area);
    }

    fn has_motion(&self) -> bool {
        true
    }

    fn game_for_help(&self, _: &Env) -> Option<(GameId, Values)> {
        Some((GameId::Thirteen, self.view().rules.changes()))
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Next(way)]
    }

    fn advance(&mut self, env: &Env) {
        let rules = env.settings.rules::<Thirteen>();
        if std::mem::replace(&mut self.set_rules, rules) != rules {
            self.pose(|trainer| trainer.score_by(rules), env);
        }
        self.solution = self.solution.take().or_else(|| self.solver.answer());
        match (self.stage, &self.solution) {
            (Stage::AskedAdvice, Some(solution)) => {
                self.trainer.mark_assisted();
                self.arranger.select(solution.best().choice());
                self.stage = Stage::Advised;
            }
            (Stage::Answered(made), Some(solution)) => {
                let graded =
                    |verdict: Verdict| Stage::Graded(verdict, verdict.counterpart(solution));
                self.stage = self.trainer.answer(made, solution).map_or(Stage::Setting, graded);
                self.guard.raise(env);
            }
            _ => {}
        }
    }

    fn is_busy(&self, _: &Env) -> bool {
        matches!(self.stage, Stage::AskedAdvice | Stage::Answered(_))
    }

    fn notices(&mut self, words: Words) -> Vec<String> {
        explain_all(&self.trainer.faults(), words)
    }
}

//! Going over a finished deal on its own table.

mod draw;
mod past;
mod practice;
mod retry;
mod steps;
mod summary;

use std::sync::mpsc::{Receiver, channel};

use ratatui::layout::Rect;

pub use past::PastDeals;
pub use practice::PracticeScreen;

use self::retry::RetryScreen;
use self::steps::{Position, Step};
use super::{Env, Request, Screen, lesson, working};
use crate::background::Wake;
use crate::coach::{Assessed, Judgement, costliest};
use crate::games::options::Values;
use crate::games::{GameId, with_game};
use crate::review::{Replay, ReviewSource};
use crate::store::{Home, Pace};
use crate::table::Job;
use crate::text::{Cast, Explain, Words, coach, say};
use crate::tui::boards::{Board, OnScreen};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};

pub fn open_review(
    source: ReviewSource,
    at: Option<usize>,
    home: &Home,
    wake: Wake,
) -> Result<Box<dyn Screen>, Box<dyn Explain>> {
    with_game!(source.record.game, G => match Replay::<G>::open(source) {
        Ok(replay) => {
            let number = replay.decisions.iter().position(|decision| Some(decision.at) == at);
            let mut screen = ReviewScreen::new(replay, home, wake);
            screen.go_to(number.map_or(Step::Summary, Step::Decision));
            Ok(Box::new(screen))
        }
        Err(fault) => Err(Box::new(fault)),
    })
}

/// How many of the costliest decisions the summary lists at most.
const LISTED: usize = 5;

struct ReviewScreen<G: OnScreen> {
    replay: Replay<G>,
    /// Of the first decisions; more come until all are judged.
    judgements: Vec<Judgement<G>>,
    judging: (Receiver<Judgement<G>>, Job<()>),
    steps: Vec<Step>,
    step: usize,
    position: Position<G>,
    /// In the summary's list.
    cursor: usize,
    is_face_up: bool,
    /// Whether the board shows the coach's move in place of the player's.
    shows_best: bool,
    /// What the last key did.
    note: Option<String>,
    home: Home,
    wake: Wake,
}

impl<G: OnScreen> ReviewScreen<G> {
    fn new(replay: Replay<G>, home: &Home, wake: Wake) -> Self {
        let (report, reports) = channel();
        let work = (replay.clone(), home.clone(), wake.clone());
        let judge_all = move |stop| {
            let (replay, home, wake) = work;
            replay.review(&home, &stop, |it| report.send(it.clone()).map_or((), |()| wake()));
        };
        Self {
            judgements: Vec::new(),
            judging: (reports, Job::start(judge_all, wake.clone())),
            steps: Step::all(&replay),
            step: 0,
            position: Position::at(Step::Summary, &replay),
            replay,
            cursor: 0,
            is_face_up: false,
            shows_best: false,
            note: None,
            home: home.clone(),
            wake,
        }
    }

    fn now(&self) -> Step {
        self.steps[self.step]
    }

    fn is_judging(&self) -> bool {
        self.judgements.len() < self.replay.decisions.len()
    }

    fn judgement_at(&self, step: Step) -> Option<&Judgement<G>> {
        if let Step::Decision(number) = step { self.judgements.get(number) } else { None }
    }

    fn concept(&self) -> Option<G::Concept> {
        self.judgement_at(self.now())?.compared().and_then(Assessed::concept)
    }

    /// The numbers of the decisions that the summary lists.
    fn listed(&self) -> Vec<usize> {
        costliest(&self.judgements).into_iter().take(LISTED).collect()
    }

    fn go_to(&mut self, step: Step) {
        self.step = self.steps.iter().position(|&it| it == step).unwrap_or(self.step);
        self.position = Position::at(self.now(), &self.replay);
        self.shows_best = false;
    }

    /// To the nearest such step that way; says whether there was one.
    fn seek(
        &mut self,
        way: Way,
        goes_round: bool,
        is_wanted: impl Fn(&Self, Step) -> bool,
    ) -> bool {
        let onward =
            std::iter::successors(Some(self.step), |&it| Some(way.step(it, self.steps.len())));
        let ahead = |&index: &usize| {
            goes_round || (index > self.step) == (way == Way::Forward) && index != self.step
        };
        let mut steps =
            onward.skip(1).take(self.steps.len()).take_while(ahead).map(|index| self.steps[index]);
        let found = steps.find(|&step| is_wanted(self, step));
        found.inspect(|&step| self.go_to(step)).is_some()
    }

    fn next_mistake(&mut self, way: Way, words: Words) {
        let is_slip = |screen: &Self, step| {
            screen.judgement_at(step).is_some_and(|it| it.mark.grade.is_slip())
        };
        if !self.seek(way, true, is_slip) {
            self.note = Some(say!(
                words,
                if self.is_judging() { "review-none-yet" } else { "review-no-mistake" }
            ));
        }
    }

    fn toggle_best(&mut self) {
        if let Some(judgement) = self.judgement_at(self.now()) {
            let shown = if self.shows_best { judgement.made() } else { judgement.best() }.choice;
            self.position.board.select(shown, &self.position.view);
            self.shows_best ^= true;
        }
    }
}

impl<G: OnScreen> Screen for ReviewScreen<G> {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let is_summary = self.now() == Step::Summary;
        let is_decision = matches!(self.now(), Step::Decision(_));
        let has_list = is_summary && !self.listed().is_empty();
        let has_better = self.judgement_at(self.now()).is_some_and(|it| !it.was_advised())
            && (G::Board::COMPARISON.is_none() || self.is_face_up);
        let has_others = self.replay.known_seats(0).count() > 1;
        let aside = if is_decision { Show::IfRoom } else { Show::Usually };
        vec![
            Binding::new(Keys::Sideways, "key-step").shown(if is_decision {
                Show::Usually
            } else {
                Show::Always
            }),
            Binding::new(Keys::Vertical, if has_list { "key-choose" } else { "key-decision" })
                .shown(Show::IfRoom),
            Binding::new(Keys::Enter, if has_list { "key-open" } else { "key-go-on" })
                .when(has_list),
            Binding::new(Keys::Tab, "key-mistake"),
            Binding::letter(
                'b',
                Action::Advice,
                if self.shows_best { "key-own-move" } else { "key-better" },
            )
            .when(has_better),
            Binding::letter('r', Action::Again, "key-retry").shown(Show::Usually).when(is_decision),
            working::binding().when(self.judgement_at(self.now()).is_some()),
            lesson::binding(self.concept()),
            Binding::letter('p', Action::PlayOn, "key-play-on")
                .shown(Show::Usually)
                .when(is_decision && self.replay.play.is_whole()),
            Binding::letter(
                'f',
                Action::FaceUp,
                if self.is_face_up { "key-face-down" } else { "key-face-up" },
            )
            .shown(Show::Usually)
            .when(!is_summary && (has_others || G::Board::COMPARISON.is_some())),
            Binding::letter('s', Action::Summary, "key-summary").shown(aside).when(!is_summary),
            Binding::letter('v', Action::NextSeat, "key-seat")
                .shown(if is_summary { aside } else { Show::IfRoom })
                .when(has_others),
            Binding::letter('e', Action::Export, "key-export")
                .shown(if is_summary { aside } else { Show::IfRoom })
                .when(!self.home.is_nowhere()),
            Binding::HELP.shown(if is_summary { Show::Always } else { Show::Usually }),
            Binding::new(Keys::Escape, "key-back"),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let listed = if self.now() == Step::Summary { self.listed() } else { Vec::new() };
        self.note = None;
        match (action, self.now()) {
            (Action::Back, _) => return Some(Request::Close),
            (Action::Vertical(way), _) if !listed.is_empty() => {
                self.cursor = way.step(self.cursor, listed.len())
            }
            (Action::Confirm, _) if let Some(&number) = listed.get(self.cursor) => {
                self.go_to(Step::Decision(number))
            }
            (Action::Confirm, _) => _ = self.seek(Way::Forward, false, |_, _| true),
            (Action::Sideways(way), _) => _ = self.seek(way, false, |_, _| true),
            (Action::Vertical(way), _) => {
                _ = self.seek(way, false, |_, step| !matches!(step, Step::After(_)))
            }
            (Action::Next(way), _) => self.next_mistake(way, env.words),
            (Action::Pick(number), _) => self.go_to(Step::Decision(number)),
            (Action::Summary, _) => self.go_to(Step::Summary),
            (Action::FaceUp, _) => self.is_face_up ^= true,
            (Action::Advice, _) => self.toggle_best(),
            (Action::Lesson, _) => return lesson::open::<G>(self.concept(), env.words),
            (Action::Working, Step::Decision(number)) => {
                let cast = Cast::of_replay(&self.replay, env.words);
                return working::open(
                    &self.replay.decisions[number].view,
                    cast,
                    Some(self.judgements.get(number)?),
                );
            }
            (Action::Export, _) if !self.home.is_nowhere() => {
                self.note = Some(coach::exported(self.replay.source.export(&self.home), env.words))
            }
            (Action::NextSeat, _) => {
                *self = Self {
                    is_face_up: self.is_face_up,
                    ..Self::new(self.replay.next_seat(), &self.home, self.wake.clone())
                }
            }
            (Action::PlayOn, _) if !self.replay.play.is_whole() => {}
            (Action::Again | Action::PlayOn, Step::Decision(number)) => {
                let mut retry = RetryScreen::new(
                    self.replay.clone(),
                    self.replay.decisions[number].at,
                    self.wake.clone(),
                    env,
                );
                if action == Action::PlayOn {
                    retry.play_on(None, env);
                }
                return Request::open(retry);
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        self.draw_review(canvas, area, env);
    }

    fn game_for_help(&self, _: &Env) -> Option<(GameId, Values)> {
        Some((G::ID, self.replay.play.record().rules))
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Sideways(way)]
    }

    fn advance(&mut self, _: &Env) {
        self.judgements.extend(self.judging.0.try_iter());
    }

    /// At this pace every key is taken in order, as if the review had been there at once.
    fn is_busy(&self, env: &Env) -> bool {
        env.general.pace == Pace::Instant && self.is_judging()
    }
}

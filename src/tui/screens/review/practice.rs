//! Decisions to practise, one after another: the player's mistakes, puzzles, or pre-flop spots.

use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::retry::{RetryScreen, Series};
use crate::background::Wake;
use crate::games::holdem::Holdem;
use crate::games::options::Values;
use crate::games::{GameId, with_game};
use crate::review::{
    Attempt, Grader, Mistakes, PastMistake, PreflopDrill, PuzzleDrill, Replay, ReviewSource,
    Syllabus,
};
use crate::store::{Fault, Home};
use crate::text::{Words, coach, explain_all, say};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::screens::{Env, Request, Screen};

struct Current {
    screen: Box<dyn Screen>,
    attempts: Receiver<Attempt>,
}

enum Exercises {
    Mistakes {
        mistakes: Box<Mistakes>,
        /// Looks for more in the deals that were never graded.
        grader: Grader,
        set: Option<Box<PastMistake>>,
    },
    Spots(Box<PreflopDrill>),
    Puzzles(Box<PuzzleDrill>),
}

impl Exercises {
    /// A deal, the index of the move, and details for the title.
    fn next(&mut self, words: Words) -> Option<(ReviewSource, usize, Vec<String>)> {
        match self {
            Self::Mistakes { mistakes, set, .. } => {
                let mistake = set.insert(mistakes.next()?.into());
                Some((
                    mistake.source.clone(),
                    mistake.at,
                    coach::exercise(mistake, mistakes.left(), words),
                ))
            }
            Self::Puzzles(drill) => {
                let (source, at) = drill.next_puzzle()?;
                Some((source, at, coach::puzzle(drill, words)))
            }
            Self::Spots(drill) => {
                let (source, at) = drill.next_spot();
                Some((source, at, coach::spot(drill, words)))
            }
        }
    }

    fn note(&mut self, attempt: Attempt) {
        match self {
            Self::Mistakes { mistakes, set: Some(mistake), .. } => mistakes.note(mistake, attempt),
            Self::Mistakes { .. } => {}
            Self::Spots(drill) => drill.note(attempt),
            Self::Puzzles(drill) => drill.note(attempt),
        }
    }
}

pub struct PracticeScreen {
    exercises: Exercises,
    current: Option<Current>,
    faults: Vec<Fault>,
    wake: Wake,
}

impl PracticeScreen {
    pub fn of_mistakes(syllabus: Option<Syllabus>, home: &Home, wake: Wake) -> Self {
        let (mistakes, faults) = Mistakes::open(syllabus, home);
        let grader = Grader::start(
            Grader::backlog(&mistakes.statistics, mistakes.game, home),
            home,
            wake.clone(),
        );
        let exercises = Exercises::Mistakes { mistakes: mistakes.into(), grader, set: None };
        Self { exercises, current: None, faults, wake }
    }

    pub fn of_spots(seed: Option<u64>, env: &Env, home: &Home, wake: Wake) -> Self {
        let (drill, faults) = PreflopDrill::open(&env.settings.rules::<Holdem>(), seed, home);
        Self { exercises: Exercises::Spots(drill.into()), current: None, faults, wake }
    }

    pub fn of_puzzles(syllabus: Syllabus, home: &Home, wake: Wake) -> Self {
        if !syllabus.has_puzzles() {
            return Self::of_mistakes(Some(syllabus), home, wake);
        }
        let (drill, faults) = PuzzleDrill::open(syllabus, home);
        Self { exercises: Exercises::Puzzles(drill.into()), current: None, faults, wake }
    }

    fn begin(&mut self, env: &Env) -> Option<Current> {
        let (source, at, details) = self.exercises.next(env.words)?;
        let (report, attempts) = channel();
        let screen: Box<dyn Screen> = with_game!(source.record.game, G => {
            let mut retry = RetryScreen::new(Replay::<G>::open(source).ok()?, at, self.wake.clone(), env);
            retry.series = Some(Series { details, report: Some(report) });
            Box::new(retry)
        });
        Some(Current { screen, attempts })
    }

    fn inner(&self) -> Option<&dyn Screen> {
        self.current.as_ref().map(|current| current.screen.as_ref())
    }
}

impl Screen for PracticeScreen {
    fn bindings(&self, env: &Env) -> Vec<Binding> {
        let enter = Binding::new(Keys::Enter, "key-back").shown(Show::Never);
        let idle =
            || vec![enter, Binding::HELP, Binding::new(Keys::Escape, "key-back"), Binding::QUIT];
        self.inner().map_or_else(idle, |screen| screen.bindings(env))
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let Some(current) = &mut self.current else {
            return matches!(action, Action::Back | Action::Confirm).then_some(Request::Home);
        };
        match current.screen.update(action, env) {
            Some(Request::Close) if action == Action::Back => Some(Request::Home),
            Some(Request::Close) => {
                self.current = None;
                None
            }
            request => request,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        if let Some(screen) = self.inner() {
            return screen.draw(canvas, area, env);
        }
        let Exercises::Mistakes { mistakes, .. } = &self.exercises else { return };
        let theme = canvas.theme;
        let words = env.words;
        let inside = canvas.panel(centre(area, 62, 8), &say!(words, "mistakes-title"));
        let (headline, detail) = match mistakes.ungraded() {
            0 => (say!(words, "mistakes-none"), say!(words, "mistakes-how")),
            count => (say!(words, "mistakes-looking"), say!(words, "skill-ungraded", count)),
        };
        canvas.line(row(inside, 1), Line::styled(headline, theme.strong));
        canvas.paragraph(Rect { y: inside.y + 3, height: 2, ..inside }, &detail, theme.faint);
    }

    fn has_motion(&self) -> bool {
        true
    }

    fn game_for_help(&self, env: &Env) -> Option<(GameId, Values)> {
        self.inner()?.game_for_help(env)
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Sideways(way)]
    }

    fn advance(&mut self, env: &Env) {
        if let Exercises::Mistakes { mistakes, grader, .. } = &mut self.exercises {
            grader.graded().for_each(|graded| graded.add_to(&mut mistakes.statistics));
        }
        if self.current.is_none() {
            self.current = self.begin(env);
        }
        if let Some(Current { screen, attempts }) = &mut self.current {
            screen.advance(env);
            attempts.try_iter().for_each(|attempt| self.exercises.note(attempt));
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.inner()?.deadline()
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.inner().is_some_and(|screen| screen.is_busy(env))
    }

    fn notices(&mut self, words: Words) -> Vec<String> {
        explain_all(&std::mem::take(&mut self.faults), words)
    }
}

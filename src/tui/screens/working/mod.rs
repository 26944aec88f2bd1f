//! The coach's working: every move with its cost and outcomes, and what it believes of the hidden cards.

mod draw;
mod grid;

use ratatui::layout::Rect;

use super::{Env, Request, Screen, chart, lesson};
use crate::bots::Stop;
use crate::coach::{Advice, Assessed, Judgement, advise, beliefs};
use crate::store::Pace;
use crate::table::Job;
use crate::text::{Cast, Grid, Narrator, working};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show};

struct Working<G: Narrator> {
    advice: Advice<G>,
    grid: Option<Grid>,
}

struct WorkingScreen<G: Narrator> {
    view: G::View,
    cast: Cast,
    /// The player's own move, if one was made.
    made: Option<G::Move>,
    job: Job<Working<G>>,
    working: Option<Working<G>>,
    /// A place in the table.
    cursor: usize,
    /// In a window too low for both, whether the beliefs stand in place of the explanation.
    shows_beliefs: bool,
}

pub fn binding() -> Binding {
    Binding::letter('w', Action::Working, "key-working")
}

/// Of a view whose seat is to move.
pub fn open<G: Narrator>(
    view: &G::View,
    cast: Cast,
    judged: Option<&Judgement<G>>,
) -> Option<Request> {
    let made = judged.map(|it| it.made().choice);
    let known = judged.map(|it| it.advice.clone());
    let view = view.clone();
    Some(Request::OpenWithWake(Box::new(move |wake| {
        let position = (view.clone(), cast.clone());
        let work = move |stop: Stop| {
            let (view, cast) = position;
            let advice = known.unwrap_or_else(|| advise(&view, stop.clone()));
            Working { advice, grid: G::grid(&beliefs::<G>(&view, stop), &view, &cast) }
        };
        let job = Job::start(work, wake);
        Box::new(WorkingScreen {
            view,
            cast,
            made,
            job,
            working: None,
            cursor: 0,
            shows_beliefs: false,
        })
    })))
}

impl<G: Narrator> WorkingScreen<G> {
    fn choose(&mut self, place: usize) {
        self.cursor = place;
        self.shows_beliefs = false;
    }

    fn concept(&self) -> Option<G::Concept> {
        working::compared(&self.working.as_ref()?.advice, self.cursor).and_then(Assessed::concept)
    }
}

impl<G: Narrator> Screen for WorkingScreen<G> {
    fn bindings(&self, env: &Env) -> Vec<Binding> {
        let is_apart = self.working.as_ref().is_some_and(|it| it.is_apart(env.area));
        let other = match self.shows_beliefs {
            _ if G::CHART.is_some() => "key-chart",
            true => "key-why",
            false => "key-beliefs",
        };
        vec![
            Binding::new(Keys::Vertical, "key-choose"),
            Binding::new(Keys::Tab, other).when(is_apart || G::CHART.is_some()),
            lesson::binding(self.concept()),
            Binding::new(Keys::Escape, "key-back"),
            Binding::new(Keys::Enter, "key-back").shown(Show::Never),
            Binding::letter('w', Action::Back, "key-back").shown(Show::Never),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let count = self.working.as_ref().map_or(1, |it| it.advice.moves().len());
        match action {
            Action::Back | Action::Confirm => return Some(Request::Close),
            Action::Lesson => return lesson::open::<G>(self.concept(), env.words),
            Action::Next(_) if G::CHART.is_some() => {
                return chart::open::<G>(&self.view, self.cast.clone());
            }
            Action::Next(_) => self.shows_beliefs ^= true,
            Action::Vertical(way) => self.choose(way.step(self.cursor, count)),
            Action::Pick(place) if place < count => self.choose(place),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Env) {
        self.draw_working(canvas, area);
    }

    fn is_pop_up(&self) -> bool {
        true
    }

    fn advance(&mut self, _: &Env) {
        if let Some(working) = self.job.answer() {
            self.cursor = self.made.and_then(|made| working.advice.place_of(made)).unwrap_or(0);
            self.working = Some(working);
        }
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.working.is_none() && env.general.pace == Pace::Instant
    }
}

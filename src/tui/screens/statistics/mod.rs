//! The statistics screen: an overview of all games, and behind it the pages of each.

mod figures;
mod leak;
mod overview;
mod parts;
mod positions;
mod practice;
mod rating;
mod skill;

use std::collections::BTreeMap;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

pub use self::leak::LeakScreen;
use super::{Env, Request, Screen, StatisticsPage};
use crate::background::Wake;
use crate::games::GameId;
use crate::review::Grader;
use crate::store::statistics::Statistics;
use crate::store::{Form, Home, Leak};
use crate::text::{Words, say};
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::{meter, tabs};

/// What is shown of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Facet {
    Rating,
    Charts,
    Figures,
    Positions,
}

/// The numbers of what can be clicked: the pages, then the leaks.
const FIRST_LEAK: usize = 10;

pub struct StatisticsScreen {
    statistics: Statistics,
    forms: BTreeMap<GameId, Form>,
    pages: Vec<StatisticsPage>,
    /// The page that is open, or that the overview's cursor is on.
    tab: usize,
    /// `None` for the overview.
    facet: Option<Facet>,
    /// Whether leaving a page leads to the overview.
    has_overview: bool,
    /// Among the leaks.
    cursor: usize,
    /// Catches up on the deals that were never graded, of which there were so many.
    grader: (Grader, usize),
    home: Home,
}

fn forms(statistics: &Statistics) -> BTreeMap<GameId, Form> {
    statistics.games.iter().map(|(&game, figures)| (game, Form::of(game, figures))).collect()
}

impl StatisticsPage {
    fn name(self, words: Words) -> String {
        match self {
            Self::Game(game) => words.game(game),
            Self::Trainer => say!(words, "trainer-name"),
        }
    }
}

impl StatisticsScreen {
    pub fn new(
        statistics: Statistics,
        wanted: Option<StatisticsPage>,
        home: &Home,
        wake: Wake,
    ) -> Self {
        let grader = Grader::start(Grader::backlog(&statistics, None, home), home, wake);
        let games = statistics.games.keys().copied().map(StatisticsPage::Game);
        let mut screen = Self {
            pages: games.chain([StatisticsPage::Trainer]).collect(),
            forms: forms(&statistics),
            grader: (grader, statistics.ungraded(None).count()),
            statistics,
            tab: 0,
            facet: wanted.map(|_| Facet::Rating),
            has_overview: wanted.is_none(),
            cursor: 0,
            home: home.clone(),
        };
        let opens =
            |&page: &StatisticsPage| wanted.map_or(!screen.is_empty(page), |wanted| page == wanted);
        screen.tab = screen.pages.iter().position(opens).unwrap_or(0);
        screen
    }

    fn game(&self) -> Option<GameId> {
        if let StatisticsPage::Game(game) = self.pages[self.tab] { Some(game) } else { None }
    }

    /// The facet that is a step away. The game may lack the one that another game was left on.
    fn facet_after(&self, way: Option<Way>) -> Facet {
        let has_positions =
            self.game().is_some_and(|it| !self.statistics.games[&it].by_position.is_empty());
        let all = [Facet::Rating, Facet::Charts, Facet::Figures, Facet::Positions];
        let facets = &all[..all.len() - usize::from(!has_positions)];
        let now = facets.iter().position(|&it| Some(it) == self.facet).unwrap_or(facets.len() - 1);
        facets[way.map_or(now, |way| way.step(now, facets.len()))]
    }

    /// Those that are in sight.
    fn leaks(&self) -> &[Leak] {
        let form =
            self.game().filter(|_| self.facet == Some(Facet::Rating)).map(|it| &self.forms[&it]);
        form.map_or(&[], |form| &form.leaks[..form.leaks.len().min(rating::LEAKS)])
    }

    fn open_leak(&self) -> Option<Request> {
        Request::open(LeakScreen::new(self.leaks().get(self.cursor)?.clone(), &self.home))
    }

    fn is_empty(&self, page: StatisticsPage) -> bool {
        match page {
            StatisticsPage::Game(game) => self.statistics.games[&game].is_empty(),
            StatisticsPage::Trainer => self.statistics.trainer.hands() == 0,
        }
    }

    fn turn_to(&mut self, tab: usize) {
        self.tab = tab;
        self.cursor = 0;
        self.facet.get_or_insert(Facet::Rating);
    }

    fn draw_page(&self, canvas: &mut Canvas<'_>, inside: Rect) {
        let words = canvas.words;
        let gap = u16::from(inside.height > 26);
        let names = Vec::from_iter(self.pages.iter().map(|page| page.name(words)));
        tabs(canvas, row(inside, gap), &names, self.tab);
        let [_, body] =
            Layout::vertical([Constraint::Length(2 + gap), Constraint::Fill(1)]).areas(inside);
        if self.is_empty(self.pages[self.tab]) {
            let none = Line::styled(say!(words, "stats-none"), canvas.theme.faint);
            canvas.line(centre(inside, inside.width, 1), none.centered());
            return;
        }
        let Some(game) = self.game() else {
            return practice::draw(canvas, body, &self.statistics.trainer, gap);
        };
        let figures = &self.statistics.games[&game];
        match self.facet_after(None) {
            Facet::Rating => {
                rating::draw(canvas, body, &self.forms[&game], (self.cursor, FIRST_LEAK), gap)
            }
            Facet::Charts => skill::draw(canvas, body, game, figures, gap),
            Facet::Figures => figures::draw(canvas, body, game, figures, gap),
            Facet::Positions => positions::draw(canvas, body, figures),
        }
    }

    /// On the frame's lower edge.
    fn draw_grading(&self, canvas: &mut Canvas<'_>, inside: Rect) {
        let all = self.grader.1;
        let done = all.saturating_sub(self.forms.values().map(|form| form.ungraded).sum());
        if done < all {
            let text = format!(" {} ", say!(canvas.words, "rating-progress", done, all));
            let edge = Rect { y: inside.bottom(), height: 1, ..inside };
            let bar = Rect { width: edge.width.saturating_sub(width(&text)), ..edge };
            meter(canvas, bar, done as f64 / all as f64, canvas.theme.accent);
            canvas.line(edge, Line::styled(text, canvas.theme.text).right_aligned());
        }
    }
}

impl Screen for StatisticsScreen {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let next_facet = match self.facet_after(Some(Way::Forward)) {
            Facet::Rating => "key-rating",
            Facet::Charts => "key-charts",
            Facet::Figures => "key-figures",
            Facet::Positions => "holdem-key-positions",
        };
        let has_leaks = !self.leaks().is_empty();
        let own = match self.facet {
            None => vec![
                Binding::new(Keys::Vertical, "key-choose"),
                Binding::new(Keys::Tab, "key-choose").shown(Show::Never),
                Binding::new(Keys::Enter, "key-details"),
            ],
            Some(_) => vec![
                Binding::new(Keys::Sideways, "key-game"),
                Binding::new(Keys::Tab, next_facet).when(self.game().is_some()),
                Binding::new(Keys::Vertical, "key-choose").shown(Show::Usually).when(has_leaks),
                Binding::new(Keys::Enter, "key-open").when(has_leaks),
            ],
        };
        own.into_iter()
            .chain([Binding::HELP, Binding::new(Keys::Escape, "key-back"), Binding::QUIT])
            .collect()
    }

    fn update(&mut self, action: Action, _: &Env) -> Option<Request> {
        match (self.facet, action) {
            (Some(_), Action::Back) if self.has_overview => self.facet = None,
            (_, Action::Back) => return Some(Request::Close),
            (_, Action::Pick(tab)) if tab < self.pages.len() => self.turn_to(tab),
            (None, Action::Vertical(way) | Action::Next(way)) => {
                self.tab = way.step(self.tab, self.pages.len())
            }
            (None, Action::Confirm) => self.turn_to(self.tab),
            (Some(_), Action::Sideways(way)) => self.turn_to(way.step(self.tab, self.pages.len())),
            (Some(_), Action::Next(way)) => self.facet = Some(self.facet_after(Some(way))),
            (Some(_), Action::Vertical(way)) => {
                self.cursor = way.step(self.cursor, self.leaks().len())
            }
            (Some(_), Action::Confirm) => return self.open_leak(),
            (Some(_), Action::Pick(number @ FIRST_LEAK..)) => {
                self.cursor = number - FIRST_LEAK;
                return self.open_leak();
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, &Env { words, .. }: &Env) {
        let size = if self.facet.is_some() { (124, 38) } else { (104, 30) };
        let inside = canvas.panel(centre(area, size.0, size.1), &say!(words, "stats-title"));
        match self.facet {
            Some(_) => self.draw_page(canvas, inside),
            None => overview::draw(canvas, inside, &self.statistics, &self.forms, self.tab),
        }
        self.draw_grading(canvas, inside);
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![if self.facet.is_some() { Action::Sideways(way) } else { Action::Vertical(way) }]
    }

    fn advance(&mut self, _: &Env) {
        if self.grader.0.graded().map(|graded| graded.add_to(&mut self.statistics)).count() > 0 {
            self.forms = forms(&self.statistics);
        }
    }
}

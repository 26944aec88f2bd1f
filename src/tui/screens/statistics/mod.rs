//! The statistics screen.

mod parts;
mod positions;
mod practice;
mod skill;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use self::parts::{draw_leads, draw_table};
use super::{Env, Request, Screen, StatisticsPage};
use crate::games::GameId;
use crate::review::Grader;
use crate::store::Home;
use crate::store::statistics::{GameStatistics, Statistics};
use crate::text::{columns, say, statistics};
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::{meter, tabs};
use crate::wake::Wake;

/// What is shown of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Facet {
    Charts,
    Figures,
    Positions,
}

pub struct StatisticsScreen {
    statistics: Statistics,
    pages: Vec<StatisticsPage>,
    tab: usize,
    facet: Facet,
    /// Catches up on the deals that were never graded.
    grader: Grader,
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
            statistics,
            tab: 0,
            facet: Facet::Charts,
            grader,
        };
        let opens =
            |&page: &StatisticsPage| wanted.map_or(!screen.is_empty(page), |wanted| page == wanted);
        screen.tab = screen.pages.iter().position(opens).unwrap_or(0);
        screen
    }

    /// The facet that is a step away. The game may lack the one that another game was left on.
    fn facet_after(&self, way: Option<Way>) -> Facet {
        let has_positions = matches!(self.pages[self.tab], StatisticsPage::Game(game) if !self.statistics.games[&game].by_position.is_empty());
        let facets =
            &[Facet::Charts, Facet::Figures, Facet::Positions][..if has_positions { 3 } else { 2 }];
        let now = facets.iter().position(|&it| it == self.facet).unwrap_or(facets.len() - 1);
        facets[way.map_or(now, |way| way.step(now, facets.len()))]
    }

    fn is_empty(&self, page: StatisticsPage) -> bool {
        match page {
            StatisticsPage::Game(game) => self.statistics.games[&game].is_empty(),
            StatisticsPage::Trainer => self.statistics.trainer.hands() == 0,
        }
    }
}

impl Screen for StatisticsScreen {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        vec![
            Binding::new(Keys::Sideways, "key-game"),
            Binding::new(Keys::Tab, "key-game").shown(Show::Never),
            Binding::new(
                Keys::Vertical,
                match self.facet_after(Some(Way::Forward)) {
                    Facet::Charts => "key-charts",
                    Facet::Figures => "key-figures",
                    Facet::Positions => "holdem-key-positions",
                },
            )
            .when(self.pages[self.tab] != StatisticsPage::Trainer),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-back"),
            Binding::new(Keys::Enter, "key-back").shown(Show::Never),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &Env) -> Option<Request> {
        match action {
            Action::Back | Action::Confirm => return Some(Request::Close),
            Action::Sideways(way) | Action::Next(way) => {
                self.tab = way.step(self.tab, self.pages.len())
            }
            Action::Vertical(way) => self.facet = self.facet_after(Some(way)),
            Action::Pick(tab) if tab < self.pages.len() => self.tab = tab,
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, &Env { words, .. }: &Env) {
        let inside = canvas.panel(centre(area, 124, 38), &say!(words, "stats-title"));
        let gap = u16::from(inside.height > 26);
        let name = |page: &StatisticsPage| match *page {
            StatisticsPage::Game(game) => words.game(game),
            StatisticsPage::Trainer => say!(words, "trainer-name"),
        };
        tabs(canvas, row(inside, gap), &Vec::from_iter(self.pages.iter().map(name)), self.tab);
        let [_, body] =
            Layout::vertical([Constraint::Length(2 + gap), Constraint::Fill(1)]).areas(inside);
        match self.pages[self.tab] {
            page if self.is_empty(page) => {
                let none = Line::styled(say!(words, "stats-none"), canvas.theme.faint);
                canvas.line(centre(inside, inside.width, 1), none.centered());
            }
            StatisticsPage::Game(game) => {
                let figures = &self.statistics.games[&game];
                match self.facet_after(None) {
                    Facet::Charts => skill::draw(canvas, body, game, figures, gap),
                    Facet::Figures => draw_game(canvas, body, game, figures, gap),
                    Facet::Positions => positions::draw(canvas, body, figures),
                }
            }
            StatisticsPage::Trainer => practice::draw(canvas, body, &self.statistics.trainer, gap),
        }
    }

    fn wheel(&self, way: Way) -> Vec<Action> {
        vec![Action::Sideways(way)]
    }

    fn advance(&mut self, _: &Env) {
        self.grader.graded().for_each(|graded| graded.add_to(&mut self.statistics));
    }
}

fn draw_game(
    canvas: &mut Canvas<'_>,
    area: Rect,
    game: GameId,
    figures: &GameStatistics,
    gap: u16,
) {
    const SIDE: u16 = 15;
    let mut rows = statistics::rows(game, figures, canvas.words);
    // Where room is short, the levels that were never played give way to the side panel.
    for column in (1..rows[0].len()).rev() {
        let is_blank = rows[1..].iter().all(|row| row[column] == statistics::BLANK);
        if is_blank && width(&columns(&rows, 2)[0]) + 3 + SIDE > area.width {
            rows.iter_mut().for_each(|row| _ = row.remove(column));
        }
    }
    let lines = columns(&rows, if area.width > 100 { 42 / rows[0].len().max(6) } else { 2 });
    let heights = [Constraint::Length(lines.len() as u16 + 1 + gap), Constraint::Fill(1)];
    let [top, chart] = Layout::vertical(heights).areas(area);
    let [table, side] =
        Layout::horizontal([Constraint::Length(width(&lines[0])), Constraint::Fill(1)])
            .spacing(3 + 3 * gap)
            .areas(top);
    draw_table(canvas, table, lines);
    if side.width >= SIDE {
        draw_matches(canvas, side, figures);
    }
    if chart.height >= 6 {
        draw_leads(canvas, chart, game, figures);
    }
}

/// The share of matches won, and a mark for each of the latest.
fn draw_matches(canvas: &mut Canvas<'_>, area: Rect, figures: &GameStatistics) {
    const MARK_ROWS: u16 = 3;
    let theme = canvas.theme;
    let words = canvas.words;
    let all = &figures.all;
    canvas.line(row(area, 0), Line::styled(say!(words, "stats-all-matches"), theme.accent));
    canvas.line(
        row(area, 1),
        Line::styled(
            say!(words, "stats-won-of", wins = all.wins, matches = all.matches),
            theme.text,
        ),
    );
    meter(canvas, row(area, 2), all.win_rate().unwrap_or(0.0), theme.good);
    canvas.line(
        row(area, 3),
        Line::styled(say!(words, "stats-abandoned-short", count = figures.abandoned), theme.faint),
    );

    canvas.line(row(area, 5), Line::styled(say!(words, "stats-recent"), theme.accent));
    let stride = width(&say!(words, "stats-won")) + 1;
    let across = (area.width / stride).max(1);
    let skipped = figures.recent_matches.len().saturating_sub((across * MARK_ROWS).into());
    for (recent, index) in figures.recent_matches.iter().skip(skipped).zip(0..) {
        let (key, style) = if recent.result {
            ("stats-won", theme.good.bold())
        } else {
            ("stats-lost", theme.bad)
        };
        let (star, style) = if recent.assisted { ("*", theme.faint) } else { ("", style) };
        canvas.put(
            area.x + index % across * stride,
            area.y + 6 + index / across,
            &(say!(words, key) + star),
            style,
        );
    }
}

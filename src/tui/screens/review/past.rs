//! The list of past deals, to pick one for review.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::coach::Grade;
use crate::games::GameId;
use crate::review::ReviewSource;
use crate::store::Home;
use crate::store::statistics::{Past, Statistics};
use crate::text::{coach, number, padded, say, table};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::screens::verdict;
use crate::tui::screens::{Dialog, Env, Request, Screen};
use crate::tui::widgets::tabs;

/// The numbers of what can be clicked: the tabs, then the deals.
const FIRST_DEAL: usize = 10;
/// Of each column but the last.
const WIDTHS: [usize; 5] = [18, 16, 7, 10, 8];

pub struct PastDeals {
    statistics: Statistics,
    /// 0 for all games, and then each.
    tab: usize,
    cursor: usize,
    home: Home,
}

fn frame(area: Rect) -> Rect {
    centre(area, 84, 36)
}

/// How many deals show at once.
fn room(area: Rect) -> usize {
    frame(area).height.saturating_sub(5).into()
}

impl PastDeals {
    pub fn new(statistics: Statistics, home: &Home) -> Self {
        Self { statistics, tab: 0, cursor: 0, home: home.clone() }
    }

    fn deals(&self) -> Vec<&Past> {
        self.statistics.latest(self.tab.checked_sub(1).map(|index| GameId::ALL[index]))
    }

    fn open(&self, env: &Env) -> Option<Request> {
        let source = ReviewSource::of_past(self.deals().get(self.cursor)?, &self.home);
        let gone = || Request::open(Dialog::notice(vec![say!(env.words, "past-gone")]));
        source.map(Box::new).map(Request::Review).or_else(gone)
    }
}

fn draw_deal(canvas: &mut Canvas<'_>, line: Rect, past: &Past, is_chosen: bool) {
    let theme = canvas.theme;
    let words = canvas.words;
    let opposition = if past.assisted {
        say!(words, "level-assisted")
    } else {
        table::group(past.opposition, words)
    };
    let cells = [
        coach::date(past.second),
        words.game(past.game),
        past.number.to_string(),
        opposition,
        number(past.points),
    ];
    let styles = [theme.faint, theme.strong, theme.faint, theme.faint, theme.text];
    let cells = cells
        .iter()
        .zip(WIDTHS)
        .zip(styles)
        .map(|((cell, width), style)| Span::styled(padded(cell, width), style));
    let mut spans =
        Vec::from_iter([Span::raw(if is_chosen { "▸ " } else { "  " })].into_iter().chain(cells));
    if let Some(marks) = &past.marks {
        let mut slips =
            Vec::from_iter(marks.iter().map(|mark| mark.grade).filter(|it| it.is_slip()));
        slips.sort_by(|a, b| b.cmp(a));
        slips.extend(slips.is_empty().then_some(Grade::Best));
        spans.extend(slips.into_iter().map(|grade| verdict::mark(Some(grade), theme)));
    }
    if is_chosen {
        canvas.fill(line, theme.chosen);
        spans.iter_mut().for_each(|span| span.style = theme.chosen);
    }
    canvas.line(line, spans);
}

impl Screen for PastDeals {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        vec![
            Binding::new(Keys::Vertical, "key-choose"),
            Binding::new(Keys::Pages, "key-page").shown(Show::IfRoom),
            Binding::new(Keys::Sideways, "key-game"),
            Binding::new(Keys::Tab, "key-game").shown(Show::Never),
            Binding::new(Keys::Enter, "key-review"),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-back"),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let last = self.deals().len().saturating_sub(1);
        let moved = |way, by: usize| {
            if way == Way::Back {
                self.cursor.saturating_sub(by)
            } else {
                (self.cursor + by).min(last)
            }
        };
        match action {
            Action::Back => return Some(Request::Close),
            Action::Vertical(way) => self.cursor = moved(way, 1),
            Action::Page(way) => self.cursor = moved(way, room(env.area)),
            Action::Sideways(way) | Action::Next(way) => {
                (self.tab, self.cursor) = (way.step(self.tab, GameId::ALL.len() + 1), 0)
            }
            Action::Pick(tab) if tab <= GameId::ALL.len() => (self.tab, self.cursor) = (tab, 0),
            Action::Pick(number @ FIRST_DEAL..) => {
                self.cursor = (number - FIRST_DEAL).min(last);
                return self.open(env);
            }
            Action::Confirm => return self.open(env),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, &Env { words, .. }: &Env) {
        let theme = canvas.theme;
        let deals = self.deals();
        let inside = canvas.panel(frame(area), &say!(words, "past-title"));
        let games = GameId::ALL.iter().map(|&game| words.game(game));
        tabs(
            canvas,
            inside,
            &Vec::from_iter([say!(words, "past-all")].into_iter().chain(games)),
            self.tab,
        );
        if deals.is_empty() {
            canvas.line(
                centre(inside, inside.width, 1),
                Line::styled(say!(words, "stats-none"), theme.faint).centered(),
            );
            return;
        }
        let [_, heading, list] =
            Layout::vertical([Constraint::Length(2), Constraint::Length(1), Constraint::Fill(1)])
                .areas(inside);
        let names =
            ["past-when", "past-game", "sheet-deal", "option-level", "past-points", "past-marks"];
        let names = names
            .iter()
            .zip(WIDTHS.into_iter().chain([0]))
            .map(|(key, width)| padded(&say!(words, key), width));
        canvas.line(heading, Line::styled(format!("  {}", String::from_iter(names)), theme.accent));
        // A page at a time, so that a click scrolls nothing.
        let first = self.cursor - self.cursor % room(area);
        for ((index, past), y) in deals.iter().enumerate().skip(first).zip(0..list.height) {
            draw_deal(canvas, row(list, y), past, index == self.cursor);
            canvas.target(row(list, y), Action::Pick(FIRST_DEAL + index));
        }
        let place = say!(words, "past-place", number = self.cursor + 1, all = deals.len());
        canvas.line(
            Rect { y: inside.bottom(), ..inside },
            Line::styled(format!(" {place} "), theme.faint).right_aligned(),
        );
    }

    fn uncovered(&mut self) {
        self.home.read_marks(&mut self.statistics);
    }
}

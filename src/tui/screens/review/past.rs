//! The list of past deals by match, to pick one for review or a match for its report.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::coach::Grade;
use crate::games::GameId;
use crate::store::history::Outcome;
use crate::store::statistics::{Group, Past, Statistics};
use crate::store::{Home, Slot};
use crate::text::{Words, coach, form, padded, say, table};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::screens::report::{ReportPanel, review_of};
use crate::tui::screens::verdict;
use crate::tui::screens::{Env, Request, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::tabs;

/// The numbers of what can be clicked: the tabs, then the rows.
const FIRST_ROW: usize = 10;

/// A match's heading goes by its latest deal.
#[derive(Clone, Copy)]
enum Row<'a> {
    Match(&'a Past),
    Deal(&'a Past),
}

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

/// How many rows show at once.
fn room(area: Rect) -> usize {
    frame(area).height.saturating_sub(4).into()
}

impl PastDeals {
    pub fn new(statistics: Statistics, home: &Home) -> Self {
        let mut screen = Self { statistics, tab: 0, cursor: 0, home: home.clone() };
        screen.turn_to(0);
        screen
    }

    /// With the cursor on the latest deal.
    fn turn_to(&mut self, tab: usize) {
        self.tab = tab;
        self.cursor = self.rows().len().min(1);
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let game = self.tab.checked_sub(1).map(|index| GameId::ALL[index]);
        let rows = self.statistics.matches(game).into_iter().flat_map(|deals| {
            [Row::Match(deals[0])].into_iter().chain(deals.into_iter().map(Row::Deal))
        });
        rows.collect()
    }

    fn open(&self, env: &Env) -> Option<Request> {
        Some(match *self.rows().get(self.cursor)? {
            Row::Deal(past) => review_of(past, None, &self.home, env),
            Row::Match(past) => {
                let (game, id, home) = (past.game, past.match_id.clone(), self.home.clone());
                Request::OpenWithWake(Box::new(move |wake| {
                    Box::new(ReportPanel::new(game, id, &home, wake))
                }))
            }
        })
    }
}

fn heading(past: &Past, theme: &Theme, words: Words) -> Vec<Span<'static>> {
    let opposition = if past.assisted { Group::Assisted } else { past.opposition };
    let outcome = match Slot::of(past.game, &past.match_id).occasion.day() {
        Some(_) => "daily",
        None => past.outcome.map_or("none", Outcome::key),
    };
    let style = match past.outcome {
        Some(Outcome::Won) => theme.good,
        Some(Outcome::Lost | Outcome::Resigned) => theme.bad,
        Some(Outcome::Abandoned) | None => theme.faint,
    };
    vec![
        Span::styled(padded(&words.game(past.game), 17), theme.strong),
        Span::styled(padded(&table::group(opposition, words), 11), theme.text),
        Span::styled(padded(&say!(words, "past-outcome", outcome), 14), style),
        Span::styled(coach::date(past.second), theme.faint),
    ]
}

fn deal(past: &Past, theme: &Theme, words: Words) -> Vec<Span<'static>> {
    let style = if past.result < 0.0 { theme.bad } else { theme.text };
    let mut spans = vec![
        Span::styled(
            padded(&format!("  {}", say!(words, "title-deal", deal = past.number)), 17),
            theme.faint,
        ),
        Span::styled(padded(&form::deal_result(past, words), 25), style),
    ];
    if let Some(marks) = &past.marks {
        let mut slips =
            Vec::from_iter(marks.iter().map(|mark| mark.grade).filter(|it| it.is_slip()));
        slips.sort_by(|a, b| b.cmp(a));
        slips.extend(slips.is_empty().then_some(Grade::Best));
        spans.extend(slips.into_iter().map(|grade| verdict::mark(Some(grade), theme)));
    }
    spans
}

fn draw_row(canvas: &mut Canvas<'_>, line: Rect, row: Row<'_>, is_chosen: bool) {
    let theme = canvas.theme;
    let mut spans = match row {
        Row::Match(past) => heading(past, theme, canvas.words),
        Row::Deal(past) => deal(past, theme, canvas.words),
    };
    spans.insert(0, Span::raw(if is_chosen { "▸ " } else { "  " }));
    if is_chosen {
        canvas.fill(line, theme.chosen);
        spans.iter_mut().for_each(|span| span.style = theme.chosen);
    }
    canvas.line(line, spans);
}

impl Screen for PastDeals {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let is_match = matches!(self.rows().get(self.cursor), Some(Row::Match(_)));
        vec![
            Binding::new(Keys::Vertical, "key-choose"),
            Binding::new(Keys::Pages, "key-page").shown(Show::IfRoom),
            Binding::new(Keys::Sideways, "key-game"),
            Binding::new(Keys::Tab, "key-game").shown(Show::Never),
            Binding::new(Keys::Enter, if is_match { "key-report" } else { "key-review" }),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-back"),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, env: &Env) -> Option<Request> {
        let last = self.rows().len().saturating_sub(1);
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
                self.turn_to(way.step(self.tab, GameId::ALL.len() + 1))
            }
            Action::Pick(tab) if tab <= GameId::ALL.len() => self.turn_to(tab),
            Action::Pick(number @ FIRST_ROW..) => {
                self.cursor = (number - FIRST_ROW).min(last);
                return self.open(env);
            }
            Action::Confirm => return self.open(env),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, &Env { words, .. }: &Env) {
        let theme = canvas.theme;
        let rows = self.rows();
        let inside = canvas.panel(frame(area), &say!(words, "past-title"));
        let games = GameId::ALL.iter().map(|&game| words.game(game));
        tabs(
            canvas,
            inside,
            &Vec::from_iter([say!(words, "past-all")].into_iter().chain(games)),
            self.tab,
        );
        if rows.is_empty() {
            canvas.line(
                centre(inside, inside.width, 1),
                Line::styled(say!(words, "stats-none"), theme.faint).centered(),
            );
            return;
        }
        let list = Rect { y: inside.y + 2, height: room(area) as u16, ..inside };
        // A page at a time, so that a click scrolls nothing.
        let first = self.cursor - self.cursor % room(area);
        for ((index, &each), y) in rows.iter().enumerate().skip(first).zip(0..list.height) {
            draw_row(canvas, row(list, y), each, index == self.cursor);
            canvas.target(row(list, y), Action::Pick(FIRST_ROW + index));
        }
        let [number, all] = [self.cursor, rows.len() - 1].map(|place| place / room(area) + 1);
        let place = format!(" {} ", say!(words, "past-place", number, all));
        canvas.line(
            Rect { y: inside.bottom(), ..inside },
            Line::styled(place, theme.faint).right_aligned(),
        );
    }

    fn uncovered(&mut self) {
        self.home.read_marks(&mut self.statistics);
    }
}

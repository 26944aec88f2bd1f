//! The daily deals: how each game stands on a day, the month around it, and the result to share.

use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::picker::pick;
use super::{Env, Request, Screen};
use crate::games::GameId;
use crate::store::{Days, SaveSummary, today};
use crate::table::MatchRequest;
use crate::text::{daily, say};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::list;

/// The numbers of what can be clicked: the games, then the days of the month.
const FIRST_DAY: usize = 10;
const CELL: u16 = 3;

pub struct Calendar {
    days: Days,
    saves: Vec<SaveSummary>,
    day: Date,
    today: Date,
    cursor: usize,
}

impl Calendar {
    pub fn new(day: Date, days: Days, saves: Vec<SaveSummary>) -> Self {
        let waiting = GameId::ALL.iter().position(|&game| days.result(day, game).is_none());
        Self { days, saves, day, today: today(), cursor: waiting.unwrap_or(0) }
    }

    fn is_begun(&self, day: Date) -> bool {
        self.saves.iter().any(|save| save.occasion.day() == Some(day))
    }

    /// A day that is still to come is shut, unless a wrong clock has opened it already.
    fn turn_to(&mut self, day: Option<Date>) {
        let played = self
            .days
            .all()
            .map(|it| it.entry.day)
            .chain(self.saves.iter().filter_map(|it| it.occasion.day()));
        let last = played.fold(self.today.max(self.day), Date::max);
        self.day = day.filter(|day| *day <= last && day.year() >= 1000).unwrap_or(self.day);
    }

    fn draw_month(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        canvas.line(area, Line::styled(daily::month(self.day, words), theme.strong).centered());
        canvas.line(row(area, 1), Line::styled(say!(words, "daily-weekdays"), theme.faint));
        let first = self.day.first_of_month().weekday().to_monday_zero_offset() as u16;
        for (day, place) in daily::days_of_month(self.day).zip(first..) {
            let cell =
                Rect { x: area.x + place % 7 * CELL, width: CELL, ..row(area, 2 + place / 7) };
            let (mark, style) = match () {
                () if !self.days.on(day).is_empty() => ('✓', theme.good),
                () if self.is_begun(day) => ('·', theme.accent),
                () if day == self.today => (' ', theme.strong),
                () if day > self.today => (' ', theme.rule),
                () => (' ', theme.faint),
            };
            let style = if day == self.day { theme.chosen } else { style };
            canvas.line(cell, Line::styled(format!("{:>2}{mark}", day.day()), style));
            canvas.target(cell, Action::Pick(FIRST_DAY + day.day() as usize - 1));
        }
    }
}

impl Screen for Calendar {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        vec![
            Binding::new(Keys::Vertical, "key-game"),
            Binding::new(Keys::Tab, "key-game").shown(Show::Never),
            Binding::new(Keys::Sideways, "key-day"),
            Binding::new(Keys::Pages, "key-month").shown(Show::Usually),
            Binding::new(Keys::Enter, "key-open"),
            Binding::HELP,
            Binding::new(Keys::Escape, "key-back"),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &Env) -> Option<Request> {
        let day = self.day;
        match action {
            Action::Back => return Some(Request::Home),
            Action::Sideways(Way::Back) => self.turn_to(day.yesterday().ok()),
            Action::Sideways(Way::Forward) => self.turn_to(day.tomorrow().ok()),
            Action::Page(Way::Back) => self.turn_to(day.first_of_month().yesterday().ok()),
            Action::Page(Way::Forward) => self.turn_to(day.last_of_month().tomorrow().ok()),
            Action::Pick(number @ FIRST_DAY..) => {
                self.turn_to(daily::days_of_month(day).nth(number - FIRST_DAY))
            }
            _ => {
                let game = GameId::ALL[pick(&mut self.cursor, GameId::ALL.len(), action)?];
                return Some(Request::Sit(MatchRequest::daily(game, day), Vec::new()));
            }
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, &Env { words, .. }: &Env) {
        let theme = canvas.theme;
        let inside = canvas.panel(centre(area, 86, 20), &say!(words, "daily-title"));
        let [_, top, foot] = Layout::vertical([1, 11, 6].map(Constraint::Length)).areas(inside);
        let widths = [Constraint::Fill(1), Constraint::Length(7 * CELL)];
        let [games, month] = Layout::horizontal(widths).spacing(2).areas(top);
        canvas.line(games, Line::styled(self.day.to_string(), theme.accent));
        let streak = daily::streak(&self.days, self.today, words);
        canvas.line(games, Line::styled(streak + " ", theme.text).right_aligned());
        let item = |&game: &GameId| {
            (words.game(game), daily::state(game, self.day, &self.days, &self.saves, words))
        };
        let items = Vec::from_iter(GameId::ALL.iter().map(item));
        list(canvas, Rect { y: games.y + 2, ..games }, &items, self.cursor, 2);
        self.draw_month(canvas, month);

        canvas.line(row(foot, 1), Line::styled("─".repeat(foot.width.into()), theme.rule));
        let foot = Rect { y: foot.y + 2, height: foot.height.saturating_sub(2), ..foot };
        let game = GameId::ALL[self.cursor];
        let Some(result) = self.days.result(self.day, game) else {
            canvas.paragraph(foot, &say!(words, "daily-blurb"), theme.faint);
            return;
        };
        canvas.paragraph(foot, &daily::shared(result, &self.days, words).join("\n"), theme.strong);
        let hint = say!(words, "daily-share-hint", command = daily::command(game, self.day));
        canvas.line(row(foot, 3), Line::styled(hint, theme.faint));
    }
}

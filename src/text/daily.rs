//! The daily deals in words: the result to share, and the calendar.

use jiff::civil::Date;

use super::cost::unit;
use super::{Words, columns, say, signed};
use crate::games::GameId;
use crate::store::{DayResult, Days, SaveSummary};
use crate::table::daily_deals;

/// Without a decimal that is nought.
pub fn points(points: f64) -> String {
    signed(points, 1).trim_end_matches(".0").into()
}

/// Whether a deal did better than its par, the same or worse.
pub fn sign(gain: f64) -> &'static str {
    match () {
        () if gain > 0.05 => "▲",
        () if gain < -0.05 => "▼",
        () => "=",
    }
}

pub fn score(result: &DayResult, words: Words) -> String {
    let assisted = u8::from(result.assisted);
    say!(words, "daily-score", points = points(result.score()), unit = unit(result.game), assisted)
}

/// To paste to a friend. They name no card, and no deal's points.
pub fn shared(result: &DayResult, days: &Days, words: Words) -> [String; 3] {
    let day = result.entry.day;
    let signs = String::from_iter(result.gains().map(sign));
    [
        say!(words, "daily-shared-title", game = words.game(result.game), day = day.to_string()),
        format!("{signs} {}", score(result, words)),
        say!(words, "daily-shared-foot", streak = days.run_to(day), bots = result.entry.bots),
    ]
}

/// A heading, a line a deal and the totals, all aligned.
pub fn table(result: &DayResult, words: Words) -> Vec<String> {
    let entry = &result.entry;
    let row = |name, own: f64, par: f64| vec![name, points(own), points(par), points(own - par)];
    let heading = ["sheet-deal", "you", "level-expert", "daily-gain"].map(|key| say!(words, key));
    let deals = entry.results.iter().zip(&entry.pars).zip(1..);
    let deals = deals.map(|((&own, &par), number): (_, u32)| row(number.to_string(), own, par));
    let total =
        row(say!(words, "sheet-total"), entry.results.iter().sum(), entry.pars.iter().sum());
    columns(&Vec::from_iter([heading.into()].into_iter().chain(deals).chain([total])), 3)
}

/// How one game's deals of a day stand.
pub fn state(game: GameId, day: Date, days: &Days, saves: &[SaveSummary], words: Words) -> String {
    let deals = daily_deals(game);
    match (
        days.result(day, game),
        saves.iter().find(|it| (it.game, it.occasion.day()) == (game, Some(day))),
    ) {
        (Some(result), _) => score(result, words),
        (None, Some(save)) => say!(words, "daily-begun", deal = save.deal, deals),
        (None, None) => say!(words, "daily-waiting", deals),
    }
}

pub fn streak(days: &Days, today: Date, words: Words) -> String {
    say!(words, "daily-streak", streak = days.streak(today), best = days.best_streak())
}

pub fn month(day: Date, words: Words) -> String {
    say!(words, "daily-month", month = day.month(), year = day.year().to_string())
}

/// Of the month that a day is in.
pub fn days_of_month(day: Date) -> impl Iterator<Item = Date> {
    let all = std::iter::successors(Some(day.first_of_month()), |day| day.tomorrow().ok());
    all.take(day.days_in_month() as usize)
}

/// The streak, and the calendar as a sentence.
pub fn calendar_lines(days: &Days, day: Date, today: Date, words: Words) -> [String; 2] {
    let played = days_of_month(day).filter(|&day| !days.on(day).is_empty());
    let played = Vec::from_iter(played.map(|day| day.day().to_string()));
    let count = played.len();
    let calendar =
        say!(words, "daily-played-on", month = month(day, words), count, days = words.list(played));
    [streak(days, today, words), calendar]
}

/// What plays a day's deals, or prints their result.
pub fn command(game: GameId, day: Date) -> String {
    format!("cardroom daily {} --date {day}", game.key())
}

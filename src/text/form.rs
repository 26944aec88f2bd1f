//! A player's rating and leaks, and the report on a match, in words.

use super::cost::{amount, unit};
use super::layout::closed_up;
use super::table::group;
use super::{Words, coach, daily, explanation, number, say, signed};
use crate::bots::Level;
use crate::coach::{Band, LEVEL_RATINGS, Mark, Rating};
use crate::games::{Aim, Game, GameId, with_game};
use crate::review::Report;
use crate::store::statistics::{Group, Past, settles_in_pairs};
use crate::store::{Form, Leak};

pub fn level(level: Level, words: Words) -> String {
    group(Group::Level(level), words)
}

/// "1540 ± 70". It is never good for more than tens.
pub fn figure(Rating { value, margin }: Rating) -> String {
    format!("{} ± {}", 10.0 * (value / 10.0).round(), 10.0 * (margin / 10.0).ceil())
}

/// "between Medium and Hard".
pub fn band(rating: Rating, words: Words) -> String {
    let (band, low, high) = match rating.band() {
        Band::Below(it) => ("below", it, it),
        Band::Near(it) => ("near", it, it),
        Band::Between(low, high) => ("between", low, high),
        Band::Above(it) => ("above", it, it),
    };
    say!(words, "rating-band", band, low = level(low, words), high = level(high, words))
}

/// The rating with its band and its trend, or why there is none yet.
pub fn rating(form: &Form, words: Words) -> String {
    match form.rating() {
        Some(rating) => {
            let trend = form.trend().map_or("none", |it| it.key());
            say!(words, "rating-line", figure = figure(rating), band = band(rating, words), trend)
        }
        None if form.ungraded >= form.lacking() => say!(words, "rating-grading"),
        None => say!(words, "rating-lacking", count = form.lacking() - form.ungraded),
    }
}

/// "2.1 points a deal, 14 times, and falling".
pub fn leak_figures(leak: &Leak, words: Words) -> String {
    let loss = amount(leak.loss as f32);
    let unit = unit(leak.concept.game());
    say!(words, "leak-figures", loss, unit, count = leak.count, trend = leak.trend.key())
}

pub fn leak(leak: &Leak, words: Words) -> String {
    let name = explanation::name(leak.concept, words);
    say!(words, "advice-line", choice = name, reason = leak_figures(leak, words))
}

pub fn work_on(form: &Form, words: Words) -> Option<String> {
    Some(say!(words, "leak-work-on", name = explanation::name(form.leaks.first()?.concept, words)))
}

/// "−66 points", or where points are to be shunned "took 13".
pub fn deal_result(past: &Past, words: Words) -> String {
    match with_game!(past.game, G => G::AIM) {
        Aim::FewestPoints => say!(words, "past-taken", points = number(past.points)),
        Aim::MostPoints => {
            say!(words, "coach-points", amount = daily::points(past.result), unit = unit(past.game))
        }
    }
}

/// What a list of examples knows a deal by.
pub fn deal_name(past: &Past, words: Words) -> String {
    match &past.source {
        Some(number) => say!(words, "imported-number", number = number.as_str()),
        None => say!(words, "leak-example", date = coach::date(past.second), deal = past.number),
    }
}

/// "Blunder, 8.2 points".
pub fn slip_cost(game: GameId, mark: &Mark, words: Words) -> String {
    let points = say!(words, "coach-points", amount = amount(mark.loss), unit = unit(game));
    words.list([coach::grade(mark.grade, words), points])
}

/// "Deal 3: Feeding the opponent".
pub fn slip(past: &Past, mark: &Mark, words: Words) -> String {
    let what = mark.concept.map(|it| explanation::name(it, words));
    let what = what.unwrap_or_else(|| coach::topic(mark.topic, words));
    say!(words, "report-slip", deal = past.number, what)
}

/// The number of a mark's decision in its review, from 1.
pub fn decision_number(past: &Past, mark: &Mark) -> usize {
    past.marks.iter().flatten().filter(|it| it.at <= mark.at).count()
}

pub fn played_at(report: &Report, words: Words) -> String {
    /// Beyond this, the margin takes in more than the levels on either side.
    const WIDEST: f64 = LEVEL_RATINGS[1] - LEVEL_RATINGS[0];
    match report.rating {
        Some(it) if it.margin > WIDEST => say!(words, "report-rating-loose", figure = figure(it)),
        Some(it) => say!(words, "report-rating", figure = figure(it), band = band(it, words)),
        None if report.is_assisted => say!(words, "report-assisted"),
        None => say!(words, "report-no-decisions"),
    }
}

/// Where seats settle in pairs, a decision's cost is against one opponent, and the shares are against all.
pub fn costliest_heading(report: &Report, words: Words) -> String {
    say!(words, "report-costliest", is_each = u8::from(settles_in_pairs(report.game)))
}

/// The decisions' part of the result, the cards' part, and the whole; rounded so that they add up.
pub fn shares(report: &Report, words: Words) -> [(String, f64); 3] {
    let [decisions, result] =
        [report.decisions, report.result].map(|it| (10.0 * it).round() / 10.0);
    [
        (say!(words, "report-decisions"), decisions),
        (say!(words, "report-cards"), result - decisions),
        (closed_up(&say!(words, "report-result", game = report.game.key())), result),
    ]
}

/// All of a report but its costliest decisions, for line mode.
pub fn report_lines(report: &Report, words: Words) -> Vec<String> {
    let share = |(choice, share): (String, f64)| {
        say!(words, "advice-line", choice, reason = signed(share, 1))
    };
    let heading =
        say!(words, "report-heading", game = words.game(report.game), count = report.deals);
    [heading, played_at(report, words)]
        .into_iter()
        .chain(shares(report, words).map(share))
        .collect()
}

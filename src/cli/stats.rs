//! `cardroom stats`: the statistics as text, JSON or CSV.

use std::collections::HashMap;
use std::io;

use serde_json::{Map, Value, json};

use super::context::Context;
use super::failure::Failure;
use super::output::{print_lines, warn_of};
use super::report;
use crate::bots::rounded;
use crate::interval::Samples;
use crate::store::history::Entry;
use crate::store::statistics::{GameStatistics, Past, Statistics, Tally, feats, has_blinds, rates};
use crate::store::{DayResult, Days, Form, Home, Leak, Logged, Losses, Practice, Skill, today};
use crate::text::{Words, columns, daily, form, import, say, statistics, trainer};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long)]
    grade: bool,
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    leaks: bool,
    #[arg(long, conflicts_with = "csv")]
    imported: bool,
}

/// How many of the latest matches the text shows, and of the leaks.
const RECENT: usize = 30;
const LEAKS: usize = 3;

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    warn_of(&context.faults, context.words);
    if arguments.imported {
        return Ok(print_lines(imported(arguments, context))?);
    }
    let (mut statistics, faults) = context.home.statistics();
    warn_of(&faults, context.words);
    if arguments.grade {
        report::grade(statistics.ungraded(None).cloned().collect(), &context.home, |it| {
            it.add_to(&mut statistics)
        });
    }
    if arguments.csv {
        return Ok(print_csv(&statistics, &context.home)?);
    }
    let Statistics { games, trainer, days, .. } = &statistics;
    let words = context.words;
    let forms =
        Vec::from_iter(games.iter().map(|(&game, figures)| (Form::of(game, figures), figures)));
    if arguments.json {
        let games = forms.iter().map(|(form, figures)| (form.game.key(), game_json(form, figures)));
        let all = json!({ "games": Value::from_iter(games), "trainer": trainer_json(trainer), "daily": daily_json(days) });
        return Ok(print_lines([all])?);
    }
    let mut pages = Vec::new();
    if arguments.leaks {
        pages.extend(forms.iter().map(|it| report::of_leaks(&it.0, &statistics, words)));
    } else {
        let overview =
            forms.iter().map(|(form, it)| statistics::overview_line(&it.all, form, words));
        pages.push(overview.chain([daily::streak(days, today(), words)]).collect());
        pages.extend(forms.iter().map(|(form, figures)| game_text(form, figures, words)));
        pages.push(trainer::page(trainer, words));
    }
    Ok(print_lines([Vec::from_iter(pages.iter().map(|page| page.join("\n"))).join("\n\n")])?)
}

fn imported(arguments: &Arguments, &Context { ref home, words, .. }: &Context) -> Vec<String> {
    /// How many hands the text lists.
    const COSTLIEST: usize = 20;

    let (mut hands, faults) = home.imported();
    warn_of(&faults, words);
    if arguments.grade {
        report::grade(hands.ungraded(), home, |it| it.add_among(&mut hands.past));
    }
    let form = hands.form();
    let costliest = hands.costliest();
    if arguments.json {
        let hand = |&(past, loss, _): &(&Past, f32, _)| json!({ "id": past.id, "source": past.source, "loss": rounded(loss), "big_blinds": rounded(past.result as f32) });
        let all = json!({ "hands": hands.count, "ungraded": form.ungraded, "costliest": Value::from_iter(costliest.iter().map(hand)) });
        return vec![with_form(all, &form).to_string()];
    }
    if hands.count == 0 {
        return vec![say!(words, "imported-none")];
    }
    if arguments.leaks {
        return report::of_leaks(&form, &Statistics::default(), words);
    }
    let rating = say!(
        words,
        "advice-line",
        choice = say!(words, "rating-title"),
        reason = import::rating(&form, words)
    );
    let mut lines = vec![import::count(&hands, words), rating];
    lines.extend(
        (form.ungraded > 0).then(|| say!(words, "imported-ungraded", count = form.ungraded)),
    );
    lines.extend(form.leaks.iter().take(LEAKS).map(|leak| form::leak(leak, words)));
    if !costliest.is_empty() {
        let rows = Vec::from_iter(
            costliest.iter().take(COSTLIEST).map(|it| import::cells(it, words).into()),
        );
        lines.extend([String::new(), say!(words, "imported-costliest")]);
        lines.extend(columns(&rows, 2).into_iter().chain([say!(words, "imported-hint")]));
    }
    lines
}

fn game_text(form: &Form, figures: &GameStatistics, words: Words) -> Vec<String> {
    let game = form.game;
    let mut lines = vec![words.game(game)];
    if figures.is_empty() {
        lines.push(say!(words, "stats-none"));
        return lines;
    }
    lines.extend(columns(&statistics::rows(game, figures, words), 3));
    lines.extend(columns(&statistics::position_rows(figures, words), 3));
    lines.push(say!(words, "stats-abandoned", count = figures.abandoned));
    let latest = figures.recent_matches.iter().rev().take(RECENT).rev();
    let results: Vec<_> = latest
        .map(
            |recent| {
                if recent.result { say!(words, "stats-won") } else { say!(words, "stats-lost") }
            },
        )
        .collect();
    lines.extend(
        (!results.is_empty())
            .then(|| say!(words, "stats-recent-line", results = results.join(" "))),
    );
    lines.extend(statistics::skill_lines(game, &figures.skill(), words));
    lines.extend(form.leaks.iter().take(LEAKS).map(|leak| form::leak(leak, words)));
    lines.extend((!form.leaks.is_empty()).then(|| say!(words, "leak-hint")));
    lines
}

fn trainer_json(practice: &Practice) -> Value {
    let tally = |losses: &Losses| json!({ "hands": losses.hands(), "correct": losses.correct, "loss_a_hand": losses.mean() });
    json!({
        "hands": practice.hands(),
        "streak": practice.streak,
        "best_streak": practice.best_streak,
        "unsolved": practice.missed.unsolved(),
        "weakest": practice.weakest(),
        "groups": {
            "new": tally(&practice.fresh),
            "repeated": tally(&practice.repeated),
            "assisted": tally(&practice.assisted),
        },
        "families": practice.families.iter().map(|(family, losses)| (family.key(), tally(losses))).collect::<Value>(),
    })
}

fn daily_json(days: &Days) -> Value {
    let result = |it: &DayResult| json!({ "date": it.entry.day, "game": it.game, "score": rounded(it.score() as f32), "assisted": it.assisted, "bots": it.entry.bots });
    json!({ "streak": days.streak(today()), "best_streak": days.best_streak(), "results": Value::from_iter(days.all().map(result)) })
}

fn game_json(form: &Form, figures: &GameStatistics) -> Value {
    let game = form.game;
    let tally = |tally: &Tally| {
        let mut fields = json!({
            "deals": tally.deals,
            "matches": tally.matches,
            "wins": tally.wins,
            "win_rate": tally.win_rate(),
            "win_rate_interval": tally.win_rate_interval(),
            "streak": tally.streak,
            "best_streak": tally.best_streak,
            "points_a_deal": tally.points_a_deal(),
            "feats": feats(game).into_iter().map(|feat| (feat.into(), tally.feat(feat).into())).collect::<Map<_, _>>(),
        });
        if has_blinds(game) {
            let won = tally.big_blinds_per_100();
            fields["big_blinds_per_100"] = won.map(|won| won.mean).into();
            fields["big_blinds_margin"] = won.and_then(|won| won.margin).into();
            fields["rates"] =
                rates(game).iter().map(|rate| (rate.feat, tally.rate(rate))).collect();
        }
        fields
    };
    let mut all = tally(&figures.all);
    all["skill"] = skill_json(&figures.skill(), form);
    if has_blinds(game) {
        let winnings = |won: &Samples| {
            let interval = won.interval();
            json!({ "deals": won.count(), "big_blinds_per_100": interval.map(|it| it.mean), "big_blinds_margin": interval.and_then(|it| it.margin) })
        };
        all["positions"] = figures
            .by_position
            .iter()
            .map(|(position, won)| (position.key(), winnings(won)))
            .collect();
    }
    all["abandoned"] = figures.abandoned.into();
    all["groups"] =
        figures.groups.iter().map(|(group, figures)| (group.key(), tally(figures))).collect();
    all
}

fn skill_json(skill: &Skill, form: &Form) -> Value {
    /// How many figures the trend has at most.
    const STRETCHES: usize = 20;
    let losses = |losses: &Samples| {
        let loss = losses.interval();
        json!({ "decisions": losses.count(), "loss_a_decision": loss.map(|it| it.mean), "margin": loss.and_then(|it| it.margin) })
    };
    let mut all = losses(&skill.all);
    all["kinds"] = skill.topics.iter().map(|(topic, it)| (topic.key(), losses(it))).collect();
    all["grades"] = skill.grades.iter().map(|(grade, &count)| (grade.key(), count)).collect();
    all["trend"] = skill.over_time(STRETCHES).0.into();
    all["ungraded"] = skill.ungraded.into();
    with_form(all, form)
}

fn with_form(mut all: Value, form: &Form) -> Value {
    all["rating"] = form.rating().map(|it| it.value.round() as i64).into();
    all["rating_margin"] = form.rating().map(|it| it.margin.ceil() as i64).into();
    all["rating_trend"] = form.trend().map(|it| it.key()).into();
    all["deals_needed"] = form.lacking().into();
    let leak = |it: &Leak| json!({ "concept": it.concept.key(), "loss": rounded(it.loss as f32), "count": it.count, "trend": it.trend.key() });
    all["leaks"] = form.leaks.iter().map(leak).collect();
    all
}

/// A spreadsheet would take text that begins like a formula or a number for one.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, "?");
    let is_safe = cell.chars().next().is_none_or(char::is_alphabetic);
    if is_safe { cell } else { format!("'{cell}") }
}

const COLUMNS: [&str; 12] = [
    "date",
    "game",
    "match",
    "deal",
    "levels",
    "assisted",
    "seat",
    "points",
    "others",
    "feats",
    "decisions",
    "loss",
];

fn print_csv(statistics: &Statistics, home: &Home) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(io::stdout().lock());
    write_rows(&mut csv, statistics, home).map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
    csv.flush()
}

fn write_rows(
    csv: &mut csv::Writer<impl io::Write>,
    statistics: &Statistics,
    home: &Home,
) -> csv::Result<()> {
    let latest = statistics.latest(None).into_iter();
    let graded = HashMap::<_, _>::from_iter(
        latest.filter_map(|past| Some((past.review, past.marks.as_ref()?))),
    );
    csv.write_record(COLUMNS)?;
    for Logged { line, review, .. } in home.played() {
        let Entry::Deal(deal) = line.entry else { continue };
        let levels = Vec::from_iter(line.levels.iter().map(|level| level.key()));
        let marks = review.and_then(|key| graded.get(&key));
        let loss = marks.map(|it| it.iter().fold(0.0, |sum, mark| sum + mark.loss));
        csv.serialize((
            line.date,
            line.game,
            as_text(&deal.match_id),
            deal.number,
            levels.join(" "),
            line.assisted,
            deal.seat,
            deal.own_points(),
            format!("{:.2}", deal.others_mean()),
            as_text(&deal.feats.join(" ")),
            marks.map(|it| it.len()),
            loss.map(|loss| format!("{loss:.2}")),
        ))?;
    }
    Ok(())
}

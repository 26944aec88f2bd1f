//! `cardroom daily`: the deals of a day, and the result to share.

use jiff::civil::Date;

use super::context::Context;
use super::failure::Failure;
use super::output::{print_lines, warn_of};
use super::values::{a_game, one_of};
use super::{plain, screens};
use crate::games::{GameId, with_game};
use crate::store::{Pace, SaveSummary, today};
use crate::table::MatchRequest;
use crate::text::{Words, daily, say};
use crate::tui::Start;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, value_parser = a_game())]
    game: Option<GameId>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = a_day)]
    date: Option<Date>,
    #[arg(long, ignore_case = true, value_parser = one_of(Pace::KEYS.iter().copied(), Pace::from_key))]
    pace: Option<Pace>,
    #[arg(long)]
    plain: bool,
}

/// A save is named by its day, in ten characters.
fn a_day(typed: &str) -> Result<Date, String> {
    let day = Date::strptime("%Y-%m-%d", typed.trim().replace(['/', '.'], "-")).ok();
    day.filter(|day| day.year() >= 1000).ok_or_else(|| typed.into())
}

pub fn run(arguments: &Arguments, context: Context) -> Result<(), Failure> {
    let day = arguments.date.unwrap_or_else(today);
    let words = context.words;
    let home = context.home.clone();
    let Some(game) = arguments.game else {
        return match arguments.plain {
            true => calendar(day, &context),
            false => screens::open(context, Start::Calendar(day), arguments.pace),
        };
    };
    let request = MatchRequest::daily(game, day);
    if arguments.plain {
        let others = home.matches_in_progress().0;
        let others =
            others.iter().filter(|save| save.game == game && save.occasion.day() != Some(day));
        print_lines(others.filter_map(|save| unfinished(save, words)))?;
        with_game!(game, G => plain::table::run::<G>(&request, &context))?;
    } else {
        screens::open(context, Start::Table(request), arguments.pace)?;
    }

    let days = home.statistics().0.days;
    let Some(result) = days.result(day, game) else { return Ok(()) };
    let table = daily::table(result, words).into_iter().chain([String::new()]);
    Ok(print_lines(table.filter(|_| arguments.plain).chain(daily::shared(result, &days, words)))?)
}

fn unfinished(save: &SaveSummary, words: Words) -> Option<String> {
    let day = save.occasion.day()?;
    let command = daily::command(save.game, day);
    Some(say!(
        words,
        "daily-unfinished",
        game = words.game(save.game),
        day = day.to_string(),
        command
    ))
}

fn calendar(day: Date, Context { home, words, .. }: &Context) -> Result<(), Failure> {
    let words = *words;
    let (statistics, faults) = home.statistics();
    warn_of(&faults, words);
    let saves = home.matches_in_progress().0;
    let state = |&game: &GameId| {
        let reason = daily::state(game, day, &statistics.days, &saves, words);
        say!(words, "advice-line", choice = words.game(game), reason)
    };
    print_lines([format!("{} · {day}", say!(words, "daily-title"))])?;
    print_lines(GameId::ALL.iter().map(state))?;
    print_lines(
        saves
            .iter()
            .filter(|it| it.occasion.day() != Some(day))
            .filter_map(|it| unfinished(it, words)),
    )?;
    Ok(print_lines(daily::calendar_lines(&statistics.days, day, today(), words))?)
}

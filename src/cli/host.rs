//! `cardroom host`: a table for friends, on the screens or in line mode.

use std::net::SocketAddr;

use super::context::Context;
use super::door::open_door;
use super::failure::Failure;
use super::rules::RuleArguments;
use super::values::{a_game, one_of};
use super::{plain, screens};
use crate::bots::Level;
use crate::games::options::Options;
use crate::games::{GameId, with_game};
use crate::store::{Name, Pace};
use crate::table::{TableRequest, check_guests};
use crate::text::{Explain, company};
use crate::tui::Start;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, value_parser = a_game())]
    game: GameId,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    guests: Option<u16>,
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = |text: &str| text.replace("localhost", "127.0.0.1").parse::<SocketAddr>())]
    listen: Option<SocketAddr>,
    #[arg(long, ignore_case = true, value_parser = one_of(Level::KEYS.iter().copied(), Level::from_key))]
    level: Option<Level>,
    #[arg(long, value_name = "SECONDS")]
    timer: Option<u16>,
    #[arg(long)]
    name: Option<String>,
    #[arg(long)]
    new: bool,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, ignore_case = true, value_parser = one_of(Pace::KEYS.iter().copied(), Pace::from_key))]
    pace: Option<Pace>,
    #[arg(long)]
    plain: bool,
}

pub fn run(arguments: &Arguments, context: Context) -> Result<(), Failure> {
    let &Arguments { game, listen, level, timer, pace, .. } = arguments;
    let words = context.words;
    let guests = arguments.guests.map(usize::from);
    check_guests(game, guests).map_err(|it| Failure::Usage(it.explain(words)))?;
    let read_name =
        |typed| Name::read(typed).ok_or_else(|| Failure::Usage(company::bad_name(words)));
    let rules = with_game!(game, G => arguments.rules.apply::<G>(context.settings.rules::<G>(), words)?.values());
    let request = TableRequest {
        game,
        is_fresh: arguments.new,
        guests,
        rules: arguments.rules.is_given().then_some(rules),
        level,
        timer,
        name: arguments.name.as_deref().map(read_name).transpose()?,
        listen,
        pace: pace.unwrap_or(context.settings.general().pace),
        language: words.lang.setting(),
    };
    if arguments.plain {
        with_game!(game, G => plain::company::host::<G>(&request, open_door, &context))
    } else {
        screens::open(context, Start::Host(request), pace)
    }
}

//! `cardroom play`: to the screens, or to line mode.

use super::context::Context;
use super::failure::Failure;
use super::values::{a_game, one_of};
use super::{plain, screens};
use crate::bots::Level;
use crate::games::{GameId, with_game};
use crate::store::Pace;
use crate::table::{MatchRequest, Opening};
use crate::text::say;
use crate::tui::Start;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, value_parser = a_game())]
    game: GameId,
    #[arg(long)]
    new: bool,
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Level::KEYS.iter().copied(), Level::from_key))]
    level: Vec<Level>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, ignore_case = true, value_parser = one_of(Pace::KEYS.iter().copied(), Pace::from_key))]
    pace: Option<Pace>,
    #[arg(long)]
    plain: bool,
}

pub fn run(arguments: &Arguments, context: Context) -> Result<(), Failure> {
    let &Arguments { game, seed, pace, .. } = arguments;
    let opponents = with_game!(game, G => <G as crate::games::Game>::players(&context.settings.rules::<G>()))
        - 1;
    if arguments.level.len() > opponents {
        return Err(Failure::Usage(say!(
            context.words,
            "play-too-many-levels",
            opponents,
            got = arguments.level.len()
        )));
    }
    let opening = if arguments.new || seed.is_some() { Opening::Fresh } else { Opening::Resume };
    let match_request = MatchRequest { game, opening, levels: arguments.level.clone(), seed };
    if arguments.plain {
        with_game!(game, G => plain::table::run::<G>(&match_request, &context))
    } else {
        screens::open(context, Start::Table(match_request), pace)
    }
}

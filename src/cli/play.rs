//! `cardroom` and `cardroom play`: to the screens, or to line mode.

use super::arguments::{a_game, one_of};
use super::{Context, Failure, plain};
use crate::games::{GameId, Level, with_game};
use crate::store::Pace;
use crate::table::{Opening, Wish};
use crate::text::{Explain, say};
use crate::tui::{self, Launch, Refusal};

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
    let wish = Wish { game, opening, levels: arguments.level.clone(), seed };
    if arguments.plain {
        with_game!(game, G => plain::run::<G>(&wish, &context))
    } else {
        open_screens(context, Some((wish, pace)))
    }
}

pub fn open_screens(context: Context, table: Option<(Wish, Option<Pace>)>) -> Result<(), Failure> {
    let Context { home, settings, faults, forced_lang, words } = context;
    let (wish, forced_pace) = table.unzip();
    match tui::run(Launch {
        home,
        settings,
        faults,
        forced_lang,
        forced_pace: forced_pace.flatten(),
        wish,
    }) {
        Ok(unseen) => {
            unseen.iter().for_each(|notice| super::warn(notice));
            Ok(())
        }
        Err(Refusal::NoTerminal) => Err(Failure::Failed(say!(words, "play-no-terminal"))),
        Err(Refusal::Busy(busy)) => Err(Failure::Failed(busy.explain(words))),
        Err(Refusal::Terminal(error)) => Err(error.into()),
    }
}

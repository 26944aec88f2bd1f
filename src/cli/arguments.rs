//! The shape of the command line. Its help comes from the catalogues: see `usage`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use super::{arena, completions, config, equity, play, review, solve, stats, train};
use crate::games::GameId;
use crate::store::Language;

#[derive(Debug, Parser)]
#[command(name = "cardroom", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Debug, Default, Args)]
pub struct Globals {
    #[arg(long, global = true, value_name = "en|zh", ignore_case = true, value_parser = one_of(["en", "zh"], Language::from_key))]
    pub lang: Option<Language>,
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    Play(play::Arguments),
    Train(train::Arguments),
    Replay(review::Subject),
    Review(review::Arguments),
    Stats(stats::Arguments),
    Solve(solve::Arguments),
    Equity(equity::Arguments),
    Arena(arena::Arguments),
    Engine,
    Config(config::Arguments),
    Completions(completions::Arguments),
    Man,
}

impl Globals {
    /// Picks these out before the real parse, whose help and errors need the language already.
    /// Also tells whether the command is `engine`, which must not touch the settings.
    pub fn find(typed: &[OsString]) -> (Self, bool) {
        let mut found =
            Self { lang: None, home: std::env::var_os("CARDROOM_HOME").map(PathBuf::from) };
        let (mut rest, mut command) = (typed.iter().skip(1), None);
        while let Some(argument) = rest.next() {
            let text = argument.to_string_lossy();
            let (flag, attached) = text
                .split_once('=')
                .map_or((&*text, None), |(flag, value)| (flag, Some(value.into())));
            let value = || attached.or_else(|| rest.next().cloned());
            match flag {
                "--lang" => {
                    found.lang = value().and_then(|lang: OsString| {
                        Language::from_key(&lang.to_str()?.to_lowercase())
                    })
                }
                "--home" => found.home = value().map(PathBuf::from),
                _ => command = command.or(Some(argument)),
            }
        }
        (found, command.is_some_and(|command| command == "engine"))
    }
}

/// A parser for a value that has one of these names.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    keys: impl IntoIterator<Item = &'static str>,
    from_key: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(keys).try_map(move |key| from_key(&key.to_lowercase()).ok_or(key))
}

pub fn a_game() -> impl TypedValueParser<Value = GameId> {
    one_of(GameId::ALL.iter().map(|game| game.key()), GameId::from_key)
}

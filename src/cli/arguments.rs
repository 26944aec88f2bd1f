//! The shape of the command line. Its help comes from the catalogues: see `usage`.

use clap::{Parser, Subcommand};

use super::globals::Globals;
use super::{
    advise, analyse, arena, completions, config, daily, drill, equity, import, play, review, solve,
    stats, subject, train,
};

#[derive(Debug, Parser)]
#[command(name = "cardroom", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    Play(play::Arguments),
    #[cfg(feature = "host")]
    Host(super::host::Arguments),
    Daily(daily::Arguments),
    Drill(drill::Arguments),
    Train(train::Arguments),
    Replay(subject::Subject),
    Review(review::Arguments),
    Advise(advise::Arguments),
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments),
    Import(import::Arguments),
    Stats(stats::Arguments),
    Solve(solve::Arguments),
    Equity(equity::Arguments),
    Arena(arena::Arguments),
    Engine,
    Config(config::Arguments),
    Completions(completions::Arguments),
    Man,
}

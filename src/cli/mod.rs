//! The command line: a file for each sub-command.

mod advise;
mod analyse;
mod arena;
mod arguments;
mod completions;
mod config;
mod context;
mod daily;
#[cfg(feature = "host")]
mod door;
mod drill;
mod engine;
mod equity;
mod failure;
mod globals;
#[cfg(feature = "host")]
mod host;
mod import;
mod man;
mod output;
mod plain;
mod play;
mod report;
mod review;
mod rules;
mod screens;
mod solve;
mod stats;
mod subject;
mod train;
mod usage;
mod values;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use self::arguments::{Arguments, Command};
use self::context::Context;
use self::failure::Failure;
use self::globals::Globals;
use self::output::{close, warn};
use crate::text::{Explain, say};
use crate::tui::Start;

/// Runs cardroom with this process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let typed: Vec<OsString> = std::env::args_os().collect();
    let (globals, is_engine) = Globals::find(&typed);
    let context = Context::new(globals, !is_engine);
    let words = context.words;
    let home = context.home.clone();
    let done = usage::parse(&typed, words)
        .and_then(|arguments| arguments.map_or(Ok(()), |it| dispatch(it, context)));
    close(&home, words);
    let (message, status) = match done {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Io(error)) => (say!(words, "cli-io", cause = error.explain(words)), 1),
        Err(Failure::Failed(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    message.lines().for_each(warn);
    ExitCode::from(status)
}

fn dispatch(arguments: Arguments, context: Context) -> Result<(), Failure> {
    match arguments.command {
        None => screens::open(context, Start::Home, None),
        Some(Command::Play(arguments)) => play::run(&arguments, context),
        #[cfg(feature = "host")]
        Some(Command::Host(arguments)) => host::run(&arguments, context),
        Some(Command::Daily(arguments)) => daily::run(&arguments, context),
        Some(Command::Drill(arguments)) => drill::run(&arguments, context),
        Some(Command::Train(arguments)) => train::run(&arguments, context),
        Some(Command::Replay(subject)) => review::replay(&subject, context),
        Some(Command::Review(arguments)) => review::run(&arguments, &context),
        Some(Command::Advise(arguments)) => advise::run(&arguments, &context),
        Some(Command::Analyse(arguments)) => analyse::run(&arguments, context),
        Some(Command::Import(arguments)) => import::run(&arguments, &context),
        Some(Command::Stats(arguments)) => stats::run(&arguments, &context),
        Some(Command::Solve(arguments)) => solve::run(&arguments, &context),
        Some(Command::Equity(arguments)) => equity::run(&arguments, context.words),
        Some(Command::Arena(arguments)) => arena::run(&arguments, context.words),
        Some(Command::Engine) => engine::run(context.words),
        Some(Command::Config(arguments)) => config::run(&arguments, &context),
        Some(Command::Completions(arguments)) => {
            completions::run(&arguments, usage::command(context.words))
        }
        Some(Command::Man) => man::run(context.words),
    }
}

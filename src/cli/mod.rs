//! The command line: a file for each sub-command.

mod arena;
mod arguments;
mod completions;
mod config;
mod engine;
mod equity;
mod man;
mod plain;
mod play;
mod review;
mod rules;
mod screens;
mod solve;
mod stats;
mod train;
mod usage;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use self::arguments::{Arguments, Command, Globals};
use crate::store::{Fault, Home, Settings};
use crate::text::{Explain, Lang, Words, explain_all, say};
use crate::tui::Start;

/// Why a command gave up, in the words that the player is to read.
#[derive(Debug)]
enum Failure {
    /// The command line was wrong.
    Usage(String),
    Failed(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// What every command starts from.
struct Context {
    home: Home,
    settings: Settings,
    /// What was wrong with the settings file.
    faults: Vec<Fault>,
    /// Set by `--lang`, which outranks the setting.
    forced_lang: Option<Lang>,
    words: Words,
}

impl Context {
    fn new(globals: Globals, reads_settings: bool) -> Self {
        let home = Home::find(globals.home);
        let (settings, faults) =
            if reads_settings { home.load_settings() } else { Default::default() };
        let forced_lang = globals.lang.map(Lang::chosen);
        let words =
            Words::new(forced_lang.unwrap_or_else(|| Lang::chosen(settings.general().language)));
        Self { home, settings, faults, forced_lang, words }
    }
}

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
        Some(Command::Train(arguments)) => train::run(&arguments, context),
        Some(Command::Replay(subject)) => review::replay(&subject, context),
        Some(Command::Review(arguments)) => review::run(&arguments, &context),
        Some(Command::Stats(arguments)) => stats::run(&arguments, &context),
        Some(Command::Solve(arguments)) => solve::run(&arguments, &context),
        Some(Command::Equity(arguments)) => equity::run(&arguments, context.words),
        Some(Command::Arena(arguments)) => arena::run(&arguments, context.words),
        Some(Command::Engine) => engine::run(context.words),
        Some(Command::Config(arguments)) => config::run(&arguments, &context),
        Some(Command::Completions(arguments)) => completions::run(&arguments, context.words),
        Some(Command::Man) => man::run(context.words),
    }
}

/// Writes what still waits, and says what could not be.
fn close(home: &Home, words: Words) {
    if let Some(lost) = home.close() {
        warn_of(&home.write_faults(), words);
        warn(&lost.explain(words));
    }
}

/// If standard error is closed too, there is nobody left to tell.
fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "cardroom: {message}");
}

fn warn_of(faults: &[impl Explain], words: Words) {
    explain_all(faults, words).iter().for_each(|message| warn(message));
}

fn print_lines(lines: impl IntoIterator<Item = impl std::fmt::Display>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))
}

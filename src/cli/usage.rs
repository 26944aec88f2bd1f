//! Help and usage errors, in the player's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::arguments::Arguments;
use super::failure::Failure;
use super::output::print_lines;
use crate::text::{Words, say};

/// The whole command line, with its help.
pub fn command(words: Words) -> Command {
    let command = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true))
        .arg(Arg::new("version").short('V').long("version").action(ArgAction::Version));
    describe(command, "cli", words)
}

/// `None` once help or the version has been printed.
pub fn parse(typed: &[OsString], words: Words) -> Result<Option<Arguments>, Failure> {
    match command(words)
        .try_get_matches_from(typed)
        .and_then(|matches| Arguments::from_arg_matches(&matches))
    {
        Ok(arguments) => Ok(Some(arguments)),
        Err(shown) if !shown.use_stderr() => {
            Ok(print_lines([shown.to_string().trim_end()]).map(|()| None)?)
        }
        Err(error) => Err(Failure::Usage(explain(&error, words))),
    }
}

/// A command's texts are `KEY`, `KEY-examples`, `KEY-ARGUMENT` and so on down its sub-commands.
fn describe(command: Command, key: &str, words: Words) -> Command {
    let examples = textwrap::indent(&say!(words, format!("{key}-examples")), "  ");
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}\n\n{}:\n{examples}",
        say!(words, "cli-heading-usage"),
        say!(words, "cli-heading-examples"),
    );
    let mut places = 0..;
    let with_help = |argument: Arg| {
        // With spaces in Chinese too, or the list could not be wrapped.
        let values = argument.get_possible_values();
        let values = Vec::from_iter(values.iter().map(|value| value.get_name())).join(", ");
        let help = say!(words, format!("{key}-{}", argument.get_id()), values);
        let heading = if argument.is_positional() {
            say!(words, "cli-heading-arguments")
        } else {
            say!(words, "cli-heading-options")
        };
        let takes_values = argument.get_action().takes_values();
        // Under a heading of our own, clap would sort these by name.
        let argument =
            if argument.is_positional() { argument.display_order(places.next()) } else { argument };
        argument
            .help(help)
            .help_heading(heading)
            .hide_possible_values(takes_values)
            .hide_default_value(takes_values)
    };
    command
        .about(say!(words, key))
        .after_help(examples)
        .help_template(template)
        .disable_help_subcommand(true)
        .subcommand_help_heading(say!(words, "cli-heading-commands"))
        .mut_args(with_help)
        .mut_subcommands(|inner| {
            let key = format!("{key}-{}", inner.get_name());
            describe(inner, &key, words)
        })
}

fn explain(error: &clap::Error, words: Words) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument =
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let cause = match (error.kind(), part(ContextKind::InvalidValue), part(ContextKind::ValidValue))
    {
        (ErrorKind::InvalidValue, Some(value), Some(values)) => {
            say!(words, "usage-choice", argument, value, values)
        }
        (ErrorKind::InvalidValue, None, _) => say!(words, "usage-no-value", argument),
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            Some(value),
            _,
        ) => {
            say!(words, "usage-value", argument, value)
        }
        (ErrorKind::MissingRequiredArgument, ..) => say!(words, "usage-missing", argument),
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, ..) => {
            say!(words, "usage-unknown", argument)
        }
        (ErrorKind::ArgumentConflict, ..) => say!(
            words,
            "usage-conflict",
            argument,
            other = part(ContextKind::PriorArg).unwrap_or_default()
        ),
        (kind, ..) => say!(words, "usage-other", detail = kind.to_string()),
    };
    let suggested =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let next = match suggested.into_iter().find_map(part) {
        Some(nearest) => say!(words, "usage-nearest", nearest),
        None => say!(words, "usage-see-help"),
    };
    words.sentences([cause, next])
}

//! `cardroom config`: where the settings are, whether they are sound, and their defaults.

use super::context::Context;
use super::failure::Failure;
use super::output::print_lines;
use crate::store::EXAMPLE_SETTINGS;
use crate::text::{Explain, say};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(value_name = "path|check|default", ignore_case = true)]
    action: Action,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Action {
    Path,
    Check,
    Default,
}

pub fn run(
    arguments: &Arguments,
    Context { home, faults, words, .. }: &Context,
) -> Result<(), Failure> {
    let path = || home.settings_path().map_err(|fault| Failure::Failed(fault.explain(*words)));
    let text = match arguments.action {
        Action::Default => EXAMPLE_SETTINGS.trim_end().into(),
        Action::Path => path()?.display().to_string(),
        Action::Check if faults.is_empty() => {
            let key = if path()?.exists() { "config-sound" } else { "config-absent" };
            say!(words, key, path = path()?.display().to_string())
        }
        Action::Check => {
            let lines: Vec<_> = faults.iter().map(|fault| fault.explain(*words)).collect();
            return Err(Failure::Failed(lines.join("\n")));
        }
    };
    Ok(print_lines([text])?)
}

//! The flags that every command takes.

use clap::Args;
use std::ffi::OsString;
use std::path::PathBuf;

use super::values::one_of;
use crate::store::Language;

#[derive(Debug, Default, Args)]
pub struct Globals {
    #[arg(long, global = true, value_name = "en|zh", ignore_case = true, value_parser = one_of(["en", "zh"], Language::from_key))]
    pub lang: Option<Language>,
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
}

impl Globals {
    /// Picks these out before the real parse, whose help and errors need the language already.
    /// Also tells whether the command is `engine`, which must not touch the settings.
    pub fn find(typed: &[OsString]) -> (Self, bool) {
        let mut found =
            Self { lang: None, home: std::env::var_os("CARDROOM_HOME").map(PathBuf::from) };
        let mut rest = typed.iter().skip(1);
        let mut command = None;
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

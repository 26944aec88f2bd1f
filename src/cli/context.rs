//! What every command starts from.

use super::globals::Globals;
use crate::store::{Fault, Home, Settings};
use crate::text::{Lang, Words};

pub struct Context {
    pub home: Home,
    pub settings: Settings,
    /// What was wrong with the settings file.
    pub faults: Vec<Fault>,
    /// Set by `--lang`, which outranks the setting.
    pub forced_lang: Option<Lang>,
    pub words: Words,
}

impl Context {
    pub fn new(globals: Globals, reads_settings: bool) -> Self {
        let home = Home::find(globals.home);
        let (settings, faults) =
            if reads_settings { home.load_settings() } else { Default::default() };
        let forced_lang = globals.lang.map(Lang::chosen);
        let words =
            Words::new(forced_lang.unwrap_or_else(|| Lang::chosen(settings.general().language)));
        Self { home, settings, faults, forced_lang, words }
    }
}

//! What every screen may look at.

use ratatui::layout::Rect;
use serde_json::Value;
use std::time::Instant;

use crate::background::Wake;
use crate::games::options::{Options, Spec, Values};
use crate::store::{General, Language, Pace, Section, Settings};
use crate::table::FrontEnd;
use crate::text::{Lang, Words};
use crate::tui::keys::Way;

/// A setting and its new value.
pub type SettingChange = (Section, Spec, Value);

pub struct Env {
    pub settings: Settings,
    /// The general settings, with the pace of the command line in place of the stored one.
    pub general: General,
    pub words: Words,
    /// The names of all that there are.
    pub themes: Vec<String>,
    /// For a guest: the language of their own machine.
    pub guest_lang: Option<Lang>,
    pub can_host: bool,
    /// Whether the terminal can show nothing but ASCII, whatever the settings say.
    is_ascii: bool,
    /// The window, less the bottom line.
    pub area: Rect,
    pub now: Instant,
}

impl Env {
    pub fn new(settings: Settings, lang: Option<Lang>, pace: Option<Pace>) -> Self {
        let stored = settings.general();
        let words = Words::new(lang.unwrap_or_else(|| Lang::chosen(stored.language)));
        let general = General { pace: pace.unwrap_or(stored.pace), ..stored };
        Self {
            settings,
            general,
            words,
            themes: Vec::new(),
            guest_lang: None,
            can_host: false,
            is_ascii: false,
            area: Rect::ZERO,
            now: Instant::now(),
        }
    }

    pub fn keep_to_ascii(&mut self) {
        self.is_ascii = true;
        self.general.ascii = true;
        self.words = Words::new(Lang::English);
    }

    /// Takes up changed settings. The language and pace in use stay unless they were the ones changed.
    pub fn refresh(&mut self, language: bool, pace: bool) {
        let is_ascii = self.is_ascii;
        let of_guest =
            self.guest_lang.filter(|_| self.settings.general().language == Language::Auto);
        let lang = if language { of_guest } else { Some(self.words.lang) };
        *self = Self {
            area: self.area,
            now: self.now,
            guest_lang: self.guest_lang,
            can_host: self.can_host,
            themes: std::mem::take(&mut self.themes),
            ..Self::new(self.settings.clone(), lang, (!pace).then_some(self.general.pace))
        };
        if is_ascii {
            self.keep_to_ascii();
        }
    }

    pub(super) fn front_end(&self, wake: &Wake) -> FrontEnd {
        FrontEnd { preferences: (&self.general).into(), wake: wake.clone() }
    }

    /// A section's values as they apply now.
    pub(super) fn values(&self, section: Section) -> Values {
        match section {
            Section::General => self.general.values(),
            Section::Game(_) => self.settings.values(section).clone(),
        }
    }

    /// The changes that would give a section these values.
    pub(super) fn changes(&self, section: Section, values: &Values) -> Vec<SettingChange> {
        let now = self.values(section);
        let changed = section.specs().iter().filter(|spec| values[spec.key] != now[spec.key]);
        changed.map(|&spec| (section, spec, values[spec.key].clone())).collect()
    }

    /// The changes that move a line of a form on by a step.
    pub(super) fn stepped(&self, section: Section, spec: Spec, way: Way) -> Vec<SettingChange> {
        if spec == General::THEME {
            let now =
                self.themes.iter().position(|name| **name == self.general.theme.0).unwrap_or(0);
            let next = self.themes.get(way.step(now, self.themes.len()));
            return Vec::from_iter(next.map(|name| (section, spec, name.as_str().into())));
        }
        self.changes(section, &section.stepped(spec, &self.values(section), way == Way::Forward))
    }
}

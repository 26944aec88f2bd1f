//! The settings.

use std::collections::BTreeMap;
use std::time::Duration;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::BUILT_IN;
use crate::bots::Level;
use crate::games::options::{Cap, Domain, Excess, LONGEST_NAME, Options, Spec, Values};
use crate::games::{Game, GameId, with_game};
use crate::names::choices;

pub const EXAMPLE_SETTINGS: &str = include_str!("../../config.example.toml");

choices! {
    pub enum Language { #[default] Auto = "auto", English = "en", Chinese = "zh" }
}

choices! {
    pub enum Pace { Slow = "slow", #[default] Normal = "normal", Fast = "fast", Instant = "instant" }
}

impl Pace {
    /// What a time at the normal pace comes to; `None` where there are no pauses.
    pub fn scaled(self, normal: Duration) -> Option<Duration> {
        Some(normal * [200, 100, 45].get(self as usize).copied()? / 100)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct ThemeName(pub ArrayString<LONGEST_NAME>);

impl From<String> for ThemeName {
    fn from(name: String) -> Self {
        Self(ArrayString::from(&name).unwrap_or_default())
    }
}

impl From<ThemeName> for String {
    fn from(name: ThemeName) -> Self {
        name.0.to_string()
    }
}

/// The settings that belong to no one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct General {
    pub language: Language,
    pub level: Level,
    pub pace: Pace,
    pub play_forced_moves: bool,
    pub auto_pass: bool,
    pub tutor: bool,
    pub card_counter: bool,
    pub big_blinds: bool,
    pub mouse: bool,
    pub theme: ThemeName,
    pub four_colours: bool,
    pub ascii: bool,
    pub motion: bool,
}

impl Default for General {
    fn default() -> Self {
        Self {
            language: Language::Auto,
            level: Level::Medium,
            pace: Pace::Normal,
            play_forced_moves: false,
            auto_pass: false,
            tutor: false,
            card_counter: true,
            big_blinds: false,
            mouse: true,
            theme: ThemeName(ArrayString::from(BUILT_IN[0].0).unwrap_or_default()),
            four_colours: false,
            ascii: false,
            motion: true,
        }
    }
}

impl General {
    pub const LANGUAGE: Spec = Spec::choice("language", Language::KEYS);
    pub const LEVEL: Spec = Spec::choice("level", Level::KEYS);
    pub const THEME: Spec = Spec { key: "theme", domain: Domain::Name };
    pub const TUTOR: Spec = Spec::flag("tutor");
    pub const PACE: Spec = Spec::choice("pace", Pace::KEYS);
}

impl Options for General {
    const SPECS: &[Spec] = &[
        Self::LANGUAGE,
        Self::LEVEL,
        Self::PACE,
        Spec::flag("play_forced_moves"),
        Spec::flag("auto_pass"),
        Self::TUTOR,
        Spec::flag("card_counter"),
        Spec::flag("big_blinds"),
        Spec::flag("mouse"),
        Self::THEME,
        Spec::flag("four_colours"),
        Spec::flag("ascii"),
        Spec::flag("motion"),
    ];
}

const PRESET: &str = "preset";

/// A part of the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    General,
    Game(GameId),
}

impl Section {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::General).chain(GameId::ALL.iter().copied().map(Self::Game))
    }

    pub fn specs(self) -> &'static [Spec] {
        match self {
            Self::General => General::SPECS,
            Self::Game(game) => with_game!(game, G => <G as Game>::Rules::SPECS),
        }
    }

    fn caps(self) -> &'static [Cap] {
        match self {
            Self::General => General::CAPS,
            Self::Game(game) => with_game!(game, G => <G as Game>::Rules::CAPS),
        }
    }

    /// Lowers each value that is over its cap, and names it.
    fn apply_caps(self, values: &mut Values) -> Vec<Excess> {
        self.caps().iter().filter_map(|cap| cap.apply(values)).collect()
    }

    /// The next or previous value of a setting. A number stops at its default on the way past.
    pub fn step(self, spec: Spec, value: &Value, forward: bool) -> Value {
        let next = spec.step(value, forward);
        let default = self.defaults().remove(spec.key).unwrap_or_default();
        match [value, &default, &next].map(Value::as_i64) {
            [Some(from), Some(usual), Some(to)] if (from - usual) * (usual - to) > 0 => default,
            _ => next,
        }
    }

    /// What stands for its presets in a form, if it has any. No file has this key.
    pub fn preset_spec(self) -> Option<Spec> {
        let Self::Game(game) = self else { return None };
        let keys = with_game!(game, G => <G as Game>::Rules::PRESETS);
        (!keys.is_empty()).then(|| Spec::choice(PRESET, keys))
    }

    /// What a form shows: the preset, then each option.
    pub fn form_specs(self) -> Vec<Spec> {
        self.preset_spec().into_iter().chain(self.specs().iter().copied()).collect()
    }

    /// The value that a form shows.
    pub fn shown(self, spec: Spec, values: &Values) -> Value {
        match self {
            Self::Game(game) if spec.key == PRESET => {
                let preset = with_game!(game, G => <G as Game>::Rules::from_values(values).ok().and_then(|it| it.preset()));
                preset.unwrap_or("custom").into()
            }
            _ => values[spec.key].clone(),
        }
    }

    /// The values once a form has moved one of its lines on by a step.
    pub fn stepped(self, spec: Spec, values: &Values, forward: bool) -> Values {
        let next = self.step(spec, &self.shown(spec, values), forward);
        match self {
            Self::Game(game) if spec.key == PRESET => with_game!(game, G => {
                let rules = <G as Game>::Rules::from_values(values).unwrap_or_default();
                rules.with_preset(next.as_str().unwrap_or_default()).values()
            }),
            _ => {
                let mut values = values.clone();
                values[spec.key] = next;
                self.apply_caps(&mut values);
                values
            }
        }
    }

    pub fn defaults(self) -> Values {
        match self {
            Self::General => General::default().values(),
            Self::Game(game) => with_game!(game, G => <G as Game>::Rules::default().values()),
        }
    }
}

/// A valid value for every key of every section.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings(BTreeMap<Section, Values>);

impl Default for Settings {
    fn default() -> Self {
        Self(Section::all().map(|section| (section, section.defaults())).collect())
    }
}

impl Settings {
    pub fn values(&self, section: Section) -> &Values {
        &self.0[&section]
    }

    pub fn general(&self) -> General {
        General::from_values(self.values(Section::General)).unwrap_or_default()
    }

    pub fn rules<G: Game>(&self) -> G::Rules {
        G::Rules::from_values(self.values(Section::Game(G::ID))).unwrap_or_default()
    }

    pub(super) fn apply_caps(&mut self, section: Section) -> Vec<Excess> {
        section.apply_caps(self.0.entry(section).or_default())
    }

    /// A value that the spec does not allow changes nothing.
    pub fn set(&mut self, section: Section, spec: Spec, value: Value) {
        if spec.check(&value).is_ok() {
            self.0.entry(section).or_default().insert(spec.key.into(), value);
        }
    }
}

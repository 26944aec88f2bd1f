//! `config.toml`, as people write it.

use std::fs;
use std::path::Path;

use serde_json::Value;
use toml_edit::{Document, Item, TableLike};

use super::document::{line_of, parse};
use super::files::{LOCK_WAIT, if_present, lock, replace};
use super::{EXAMPLE_SETTINGS, Fault, General, Home, Section, SettingFault, Settings};
use crate::games::GameId;
use crate::games::options::{BadOption, Cap, Spec};
use crate::names::nearest;

impl Home {
    /// Every setting that is sound applies, whatever is wrong with the others.
    pub fn load_settings(&self) -> (Settings, Vec<Fault>) {
        let Ok(path) = self.settings_path() else { return Default::default() };
        match read(&path) {
            Ok(document) => {
                let mut reader = Reader {
                    home: self,
                    path: &path,
                    text: document.raw(),
                    settings: Settings::default(),
                    faults: Vec::new(),
                };
                reader.read(Section::General, document.as_table());
                (reader.settings, reader.faults)
            }
            Err(fault) => (Settings::default(), vec![fault]),
        }
    }

    /// Changes some values in the file as it is now, and leaves the rest of it as it was written.
    pub fn store_settings(&self, changes: &[(Section, Spec, Value)]) -> Result<(), Fault> {
        let path = self.settings_path()?;
        let _lock = lock(&path, LOCK_WAIT).map_err(Fault::writing(&path))?;
        let document = read(&path)?;
        let uses_crlf = document.raw().contains("\r\n");
        let mut document = document.into_mut();
        for (section, spec, value) in changes {
            let table = match section {
                Section::General => document.as_item_mut(),
                Section::Game(game) => document.entry(game.key()).or_insert_with(toml_edit::table),
            };
            // Where something else has the section's name, that was reported at the start, and stays.
            let Some(table) = table.as_table_like_mut() else { continue };
            let mut new = to_toml(value);
            match table.get_mut(spec.key) {
                Some(Item::Value(old)) => {
                    *new.decor_mut() = old.decor().clone();
                    *old = new;
                }
                _ => drop(table.insert(spec.key, Item::Value(new))),
            }
        }
        let text = document.to_string();
        let text = if uses_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text };
        replace(&path, text.as_bytes()).map_err(Fault::writing(&path))
    }
}

/// A missing file reads as the example, so that the first change writes one with comments.
fn read(path: &Path) -> Result<Document<String>, Fault> {
    let bytes = if_present(fs::read(path)).map_err(Fault::reading(path))?;
    parse(path, bytes.as_deref().unwrap_or(EXAMPLE_SETTINGS.as_bytes()))
}

struct Reader<'a> {
    home: &'a Home,
    path: &'a Path,
    text: &'a str,
    settings: Settings,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    fn read(&mut self, section: Section, table: &dyn TableLike) {
        for (key, item) in table.iter() {
            if let Err(cause) = self.read_item(section, key, item) {
                let line = line_of(self.text, table, key);
                self.faults.push(Fault::Settings { path: self.path.into(), line, cause });
            }
        }
        for excess in self.settings.apply_caps(section) {
            let Cap { key, by } = excess.cap;
            let line = line_of(self.text, table, if table.contains_key(key) { key } else { by });
            let cause = SettingFault::Option(BadOption::Exceeds(excess));
            self.faults.push(Fault::Settings { path: self.path.into(), line, cause });
        }
    }

    fn read_item(&mut self, section: Section, key: &str, item: &Item) -> Result<(), SettingFault> {
        let games = if section == Section::General { GameId::ALL } else { &[] };
        if let Some(&game) = games.iter().find(|game| game.key() == key) {
            self.read(
                Section::Game(game),
                item.as_table_like().ok_or(SettingFault::NotASection(game.key()))?,
            );
            return Ok(());
        }
        let spec = Spec::find(section.specs(), key).map_err(|_| {
            let known = section
                .specs()
                .iter()
                .map(|spec| spec.key)
                .chain(games.iter().map(|game| game.key()));
            SettingFault::Option(BadOption::Unknown {
                key: key.into(),
                nearest: nearest(key, known),
            })
        })?;
        let value = spec.read(&self.to_json(item)).map_err(SettingFault::Option)?;
        if let Some(name) = value.as_str().filter(|_| spec == General::THEME) {
            let known = self.home.theme_names();
            if !known.iter().any(|it| it == name) {
                return Err(SettingFault::NoSuchTheme { name: name.into(), known });
            }
            self.faults.extend(self.home.palette(name).1);
        }
        self.settings.set(section, spec, value);
        Ok(())
    }

    /// A value of any other type is wrong for every option, and is kept as written for the message.
    fn to_json(&self, item: &Item) -> Value {
        let written =
            || item.span().and_then(|span| self.text.get(span)).unwrap_or(item.type_name());
        let plain = item.as_bool().map(Value::from).or(item.as_integer().map(Value::from));
        plain.unwrap_or_else(|| item.as_str().unwrap_or_else(written).into())
    }
}

fn to_toml(value: &Value) -> toml_edit::Value {
    match (value.as_bool(), value.as_i64()) {
        (Some(flag), _) => flag.into(),
        (_, Some(number)) => number.into(),
        _ => value.as_str().unwrap_or_default().into(),
    }
}

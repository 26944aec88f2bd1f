//! Options described once, for records, the settings file and the screens that change them.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::names::nearest;

use crate::cards::{read_cards, tidy};

/// Options by key, as records and files write them.
pub type Values = Map<String, Value>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    pub key: &'static str,
    pub domain: Domain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    Flag,
    /// Any whole number in the range is valid; `step` is how far an arrow key moves it.
    Number {
        least: i64,
        most: i64,
        step: i64,
    },
    Choice(&'static [&'static str]),
    /// Of a file, without its ending.
    Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadOption {
    Unknown { key: String, nearest: Option<&'static str> },
    Wrong { spec: Spec, value: String },
    Exceeds(Excess),
}

/// An option that may not be more than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cap {
    pub key: &'static str,
    pub by: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excess {
    pub cap: Cap,
    pub value: i64,
    pub most: i64,
}

impl Cap {
    /// Lowers the option to its cap, and says so if it was over.
    pub fn apply(self, values: &mut Values) -> Option<Excess> {
        let value = values.get(self.key)?.as_i64()?;
        let most = values.get(self.by)?.as_i64().filter(|&most| value > most)?;
        values[self.key] = most.into();
        Some(Excess { cap: self, value, most })
    }
}

/// A struct whose fields are options.
pub trait Options: Clone + Debug + Default + Send + Sync + Serialize + DeserializeOwned {
    const SPECS: &[Spec];
    /// Where the rules of a deal can grow past what a match may start with.
    const RECORD_SPECS: &[Spec] = Self::SPECS;
    const CAPS: &[Cap] = &[];
    /// The names of well-known sets of rules. They are no options themselves.
    const PRESETS: &[&str] = &[];

    /// With the options that presets cover set as this one has them.
    fn with_preset(&self, _key: &str) -> Self {
        self.clone()
    }

    /// The preset that these options amount to.
    fn preset(&self) -> Option<&'static str> {
        Self::PRESETS.iter().copied().find(|key| self.with_preset(key).values() == self.values())
    }

    /// The defaults, with the given values in their place.
    fn from_values(values: &Values) -> Result<Self, BadOption> {
        checked(Self::SPECS, values)
    }

    /// The same for the rules of one deal.
    fn from_record(values: &Values) -> Result<Self, BadOption> {
        checked(Self::RECORD_SPECS, values)
    }

    fn values(&self) -> Values {
        match serde_json::to_value(self) {
            Ok(Value::Object(values)) => values,
            _ => unreachable!("options are a struct of plain fields"),
        }
    }

    /// Only the values that differ from the defaults.
    fn changes(&self) -> Values {
        let defaults = Self::default().values();
        self.values().into_iter().filter(|(key, value)| defaults.get(key) != Some(value)).collect()
    }
}

fn checked<O: Options>(specs: &[Spec], values: &Values) -> Result<O, BadOption> {
    for (key, value) in values {
        Spec::find(specs, key)?.check(value)?;
    }
    let mut all = O::default().values();
    all.extend(values.clone());
    Ok(serde_json::from_value(all.into()).expect("every value that a spec allows fits its field"))
}

impl Spec {
    pub const fn flag(key: &'static str) -> Self {
        Self { key, domain: Domain::Flag }
    }

    pub const fn number(key: &'static str, least: i64, most: i64, step: i64) -> Self {
        Self { key, domain: Domain::Number { least, most, step } }
    }

    pub const fn choice(key: &'static str, keys: &'static [&'static str]) -> Self {
        Self { key, domain: Domain::Choice(keys) }
    }

    pub fn find(specs: &[Self], key: &str) -> Result<Self, BadOption> {
        specs.iter().copied().find(|spec| spec.key == key).ok_or_else(|| BadOption::Unknown {
            key: key.into(),
            nearest: nearest(key, specs.iter().map(|spec| spec.key)),
        })
    }

    pub fn check(self, value: &Value) -> Result<(), BadOption> {
        let fits = match self.domain {
            Domain::Flag => value.is_boolean(),
            Domain::Number { least, most, .. } => {
                value.as_i64().is_some_and(|n| (least..=most).contains(&n))
            }
            Domain::Choice(keys) => value.as_str().is_some_and(|key| keys.contains(&key)),
            Domain::Name => value.as_str().is_some_and(is_name),
        };
        if fits { Ok(()) } else { Err(BadOption::Wrong { spec: self, value: value.to_string() }) }
    }

    /// Checks a value that a person wrote, who may have quoted a number or capitalised a word.
    pub fn read(self, written: &Value) -> Result<Value, BadOption> {
        let tidied = written.as_str().map(tidy).map(|text| match self.domain {
            // A choice of card may be written as any card is.
            Domain::Choice(keys)
                if !keys.contains(&&*text)
                    && let Ok([card]) = read_cards(&text).as_deref() =>
            {
                card.to_string().to_lowercase().into()
            }
            Domain::Choice(_) | Domain::Name => Value::from(text),
            Domain::Flag | Domain::Number { .. } => text.parse().unwrap_or_default(),
        });
        match tidied {
            Some(value) if self.check(&value).is_ok() => Ok(value),
            _ => self.check(written).map(|()| written.clone()),
        }
    }

    /// The next or the previous value. Choices go round; numbers stop at their ends.
    pub fn step(self, value: &Value, forward: bool) -> Value {
        match self.domain {
            Domain::Flag => (value != true).into(),
            // Only a screen knows which files there are.
            Domain::Name => value.clone(),
            Domain::Number { least, most, step } => {
                let now = value.as_i64().unwrap_or(least);
                let notch =
                    if forward { now.div_euclid(step) + 1 } else { (now - 1).div_euclid(step) };
                (notch * step).clamp(least, most).into()
            }
            Domain::Choice(keys) => {
                let now = keys.iter().position(|key| value == key).unwrap_or(0);
                keys[(now + if forward { 1 } else { keys.len() - 1 }) % keys.len()].into()
            }
        }
    }
}

/// In bytes.
pub const LONGEST_NAME: usize = 36;

pub fn is_name(text: &str) -> bool {
    let is_plain = |it: char| it.is_alphanumeric() && !it.is_uppercase() || "-_ ".contains(it);
    (1..=LONGEST_NAME).contains(&text.len()) && text.chars().all(is_plain)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const TARGET: Spec = Spec::number("target", 1, 500, 25);

    #[test]
    fn a_number_steps_through_round_values_and_stops_at_its_ends() {
        let step = |from: i64, forward| TARGET.step(&from.into(), forward);
        assert_eq!([step(100, true), step(110, false), step(1, true)], [125, 100, 25]);
        assert_eq!([step(25, false), step(500, true)], [1, 500]);
    }

    #[test]
    fn a_person_may_quote_a_number_or_capitalise_a_word() {
        assert_eq!(TARGET.read(&json!("250")), Ok(json!(250)));
        assert_eq!(Spec::choice("level", &["hard"]).read(&json!("Hard")), Ok(json!("hard")));
        assert_eq!(Spec::flag("mouse").read(&json!("True")), Ok(json!(true)));
        assert_eq!(
            TARGET.read(&json!(501)),
            Err(BadOption::Wrong { spec: TARGET, value: "501".into() })
        );
    }

    #[test]
    fn a_misspelt_key_is_offered_its_nearest() {
        let unknown = BadOption::Unknown { key: "traget".into(), nearest: Some("target") };
        assert_eq!(Spec::find(&[TARGET], "traget"), Err(unknown));
    }
}

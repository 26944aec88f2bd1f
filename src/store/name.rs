//! What a person is called at a shared table.

use serde::{Deserialize, Serialize};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Letters and digits that fit a seat's plate, or nothing. A terminal can take none of it for a command.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// In cells.
    pub const WIDEST: usize = 8;

    pub fn read(typed: &str) -> Option<Self> {
        let name = Vec::from_iter(typed.split_whitespace()).join(" ");
        let is_letter = |it: char| it.is_alphanumeric() && it.width() > Some(0);
        let is_text = name.starts_with(is_letter)
            && name.chars().all(|it| is_letter(it) || " -_.'".contains(it));
        (is_text && name.width() <= Self::WIDEST).then_some(Self(name))
    }

    /// `None` until one is given.
    pub fn text(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|it| !it.is_empty())
    }
}

impl From<String> for Name {
    fn from(stored: String) -> Self {
        Self::read(&stored).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_short_text_whether_it_is_typed_or_stored() {
        for (typed, name) in [(" Ann  B. ", "Ann B."), ("小明", "小明"), ("Zoë", "Zoë")] {
            assert_eq!(Name::read(typed).unwrap().text(), Some(name));
        }
        for bad in ["", "\x1b[2J", "a\u{9b}2J", "a\u{202e}b", "=1+1", "Alexandra", "欧阳小明明"]
        {
            assert_eq!(Name::read(bad), None, "{bad:?}");
            assert_eq!(serde_json::from_value::<Name>(bad.into()).unwrap().text(), None);
        }
    }
}

//! 马牌: a card whose holder wins and loses double.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, CardSet, read_cards};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Horse(pub Option<Card>);

impl Horse {
    /// In lower case, as every choice is.
    #[rustfmt::skip]
    pub const KEYS: &[&str] = &[
        "off",
        "as", "ks", "qs", "js", "ts", "9s", "8s", "7s", "6s", "5s", "4s", "3s", "2s",
        "ah", "kh", "qh", "jh", "th", "9h", "8h", "7h", "6h", "5h", "4h", "3h", "2h",
        "ad", "kd", "qd", "jd", "td", "9d", "8d", "7d", "6d", "5d", "4d", "3d", "2d",
        "ac", "kc", "qc", "jc", "tc", "9c", "8c", "7c", "6c", "5c", "4c", "3c", "2c",
    ];

    pub fn is_in(self, hand: CardSet) -> bool {
        self.0.is_some_and(|card| hand.contains(card))
    }
}

impl From<String> for Horse {
    fn from(key: String) -> Self {
        Self(read_cards(&key).ok().and_then(|cards| cards.first().copied()))
    }
}

impl From<Horse> for String {
    fn from(horse: Horse) -> Self {
        horse.0.map_or("off".into(), |card| card.to_string().to_lowercase())
    }
}

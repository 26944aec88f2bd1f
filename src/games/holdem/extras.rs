//! What a real table may have that cardroom's own never does.

use serde::{Deserialize, Serialize};

use super::rules::{Chips, RICHEST};
use crate::games::BadDeal;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// By seat: the live forced bets, in place of the rules' blinds and straddle.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blinds: Vec<Chips>,
    /// By seat: forced chips that count towards no bet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dead: Vec<Chips>,
    /// What the house adds to the pot.
    #[serde(skip_serializing_if = "is_default")]
    pub bonus: Chips,
    /// Whether a seat may fold where it could check.
    #[serde(skip_serializing_if = "is_default")]
    pub free_folds: bool,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Extras {
    pub fn check(&self, seats: usize) -> Result<(), BadDeal> {
        let is_possible = |chips: &Chips| (0..=RICHEST).contains(chips);
        let fits = |all: &[Chips]| [0, seats].contains(&all.len()) && all.iter().all(is_possible);
        let fields = [
            ("blinds", fits(&self.blinds)),
            ("dead", fits(&self.dead)),
            ("bonus", is_possible(&self.bonus)),
        ];
        fields.iter().find(|it| !it.1).map_or(Ok(()), |&(field, _)| Err(BadDeal::Forced { field }))
    }
}

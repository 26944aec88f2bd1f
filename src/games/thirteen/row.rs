//! The three rows.

use crate::names::choices;

choices! {
    pub enum Row { Front = "front", Middle = "middle", #[default] Back = "back" }
}

impl Row {
    pub const EACH: [Self; 3] = [Self::Front, Self::Middle, Self::Back];

    pub fn size(self) -> usize {
        if self == Self::Front { 3 } else { 5 }
    }
}

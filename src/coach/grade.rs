//! How bad a loss is.

use crate::bots::Bots;
use crate::names::choices;

choices! {
    pub enum Grade {
        #[default] Best = "best", Good = "good", Inaccuracy = "inaccuracy", Mistake = "mistake",
        Blunder = "blunder",
    }
}

impl Grade {
    /// Whether the move is faulted at all.
    pub fn is_slip(self) -> bool {
        self >= Self::Inaccuracy
    }

    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}

/// The greatest loss of each grade but the last, in the utility of a game's analysis.
pub struct Bounds([f32; 4]);

impl Bounds {
    pub const fn of<G: Bots>() -> Self {
        Self(G::GRADE_BOUNDS)
    }

    /// The greatest loss that is still correct.
    pub fn tie(&self) -> f32 {
        self.0[0]
    }

    pub fn grade(&self, loss: f32) -> Grade {
        Grade::ALL[self.0.iter().filter(|&&bound| loss > bound).count()]
    }
}

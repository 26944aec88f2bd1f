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

    /// The loss on a scale that flattens out, so that one disaster does not outweigh many deals.
    pub fn severity(&self, loss: f32) -> f32 {
        let [_, good, _, mistake] = self.0;
        libm::log1pf(loss.clamp(0.0, 3.0 * mistake) / good)
    }

    pub fn grade(&self, loss: f32) -> Grade {
        Grade::ALL[self.0.iter().filter(|&&bound| loss > bound).count()]
    }
}

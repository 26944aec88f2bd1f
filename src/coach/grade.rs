//! How bad a loss is.

use crate::games::options::choices;

choices! {
    pub enum Grade {
        #[default] Best = "best", Good = "good", Inaccuracy = "inaccuracy", Mistake = "mistake",
        Blunder = "blunder",
    }
}

/// The greatest loss of each grade but the last, in a game's own points.
pub struct Bounds([f32; 4]);

impl Bounds {
    pub const THIRTEEN: Self = Self([0.03, 0.1, 0.3, 1.0]);

    /// The greatest loss that is still correct.
    pub fn tie(&self) -> f32 {
        self.0[0]
    }

    pub fn grade(&self, loss: f32) -> Grade {
        Grade::ALL[self.0.iter().filter(|&&bound| loss > bound).count()]
    }
}

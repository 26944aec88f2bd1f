//! How bad a loss is.

use crate::games::GameId;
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
    pub const THIRTEEN: Self = Self([0.03, 0.1, 0.3, 1.0]);

    pub fn of(game: GameId) -> Self {
        match game {
            GameId::Gin => Self([0.15, 0.5, 1.5, 4.0]),
            GameId::Hearts => Self([0.1, 0.4, 1.2, 3.5]),
            GameId::Thirteen => Self::THIRTEEN,
            // From a certain win to a certain loss is 2.
            GameId::Doudizhu => Self([0.02, 0.06, 0.16, 0.4]),
            GameId::Holdem => Self([0.05, 0.25, 1.0, 5.0]),
        }
    }

    /// The greatest loss that is still correct.
    pub fn tie(&self) -> f32 {
        self.0[0]
    }

    pub fn grade(&self, loss: f32) -> Grade {
        Grade::ALL[self.0.iter().filter(|&&bound| loss > bound).count()]
    }
}

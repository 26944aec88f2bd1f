//! A split beside the best.

use crate::bots::thirteen::solver::{Appraisal, Solution};
use crate::coach::{Bounds, Grade};
use crate::games::thirteen::{Shown, Thirteen};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub own: Appraisal,
    pub loss: f32,
    pub grade: Grade,
}

impl Verdict {
    pub fn new(shown: Shown, solution: &Solution) -> Self {
        let own = solution.appraise(shown);
        let loss = solution.loss(&own);
        Self { own, loss, grade: Bounds::of::<Thirteen>().grade(loss) }
    }

    pub fn is_correct(&self) -> bool {
        self.grade == Grade::Best
    }

    /// Which of the ranked splits to show beside it: the best, unless nothing tells the two apart.
    /// Then it is the next.
    pub fn counterpart(&self, solution: &Solution) -> usize {
        usize::from(self.is_twin_of_best(solution) && solution.ranked().len() > 1)
    }

    /// What is set against the best while a ranked split is shown: that one, or for the best the player's.
    pub fn compared<'a>(&'a self, rank: usize, solution: &'a Solution) -> Option<&'a Appraisal> {
        match rank {
            0 if self.is_twin_of_best(solution) => solution.ranked().get(1),
            0 => Some(&self.own),
            _ => solution.ranked().get(rank),
        }
    }

    fn is_twin_of_best(&self, solution: &Solution) -> bool {
        self.own.value >= solution.best().value
    }
}

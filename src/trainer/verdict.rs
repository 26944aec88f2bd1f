//! A split beside the best.

use crate::coach::{Bounds, Grade};
use crate::games::thirteen::Shown;
use crate::games::thirteen::solver::{Appraisal, Lesson, Solution};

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
        Self { own, loss, grade: Bounds::THIRTEEN.grade(loss) }
    }

    pub fn is_correct(&self) -> bool {
        self.grade == Grade::Best
    }

    /// Which of the ranked splits to show beside it: the best, unless nothing tells the two apart.
    /// Then it is the next.
    pub fn counterpart(&self, solution: &Solution) -> usize {
        let is_twin = self.is_correct() && self.lesson(0, solution) == Lesson::Same;
        usize::from(is_twin && solution.ranked().len() > 1)
    }

    /// What the best split does better than a ranked one; for the best itself, than the player's.
    pub fn lesson(&self, rank: usize, solution: &Solution) -> Lesson {
        let worse = solution.ranked().get(rank).filter(|_| rank > 0).unwrap_or(&self.own);
        Lesson::new(worse, solution.best(), solution.rules())
    }
}

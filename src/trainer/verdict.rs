//! A split beside the best.

use crate::bots::thirteen::solver::{Appraisal, Lesson, Solution};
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

    /// What the best split does better than a ranked one; for the best itself, than the player's.
    pub fn lesson(&self, rank: usize, solution: &Solution) -> Lesson {
        let worse = match rank {
            0 if self.is_twin_of_best(solution) => solution.ranked().get(1),
            0 => Some(&self.own),
            _ => solution.ranked().get(rank),
        };
        worse.map_or(Lesson::OnlyShape, |worse| {
            Lesson::new(worse, solution.best(), solution.rules())
        })
    }

    fn is_twin_of_best(&self, solution: &Solution) -> bool {
        self.is_correct()
            && Lesson::new(&self.own, solution.best(), solution.rules()) == Lesson::Same
    }
}

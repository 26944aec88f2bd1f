//! The players of Thirteen Water. None needs chance: a hand always gets the same split.

#[cfg(test)]
mod concept_tests;
pub mod concepts;
mod heuristic;
pub mod solver;
#[cfg(test)]
mod tests;

pub use concepts::Concept;

use self::solver::{Appraisal, Pool, Solution};
use super::{Analysis, Bots, Estimate, Level, Rated, SearchContext};
use crate::games::thirteen::ladder::{Ladder, Rung};
use crate::games::thirteen::splits::Splits;
use crate::games::thirteen::{Move, Thirteen, View};
use crate::games::{Game, Seat};
use crate::names::choices;

/// How many shapes the levels below expert keep.
const SHAPES: usize = 4;

choices! {
    pub enum Topic { #[default] Splitting = "splitting" }
}

impl Bots for Thirteen {
    const GRADE_BOUNDS: [f32; 4] = [0.03, 0.1, 0.3, 1.0];
    const TOPICS: &[&str] = Topic::KEYS;
    const OUTCOMES: &[&str] = &["front", "middle", "back", "swept"];

    type Concept = Concept;
    type Beliefs = ();

    fn decide(view: &View, level: Level, context: &SearchContext) -> Analysis<Self> {
        match level {
            Level::Easy => by_feel(view, heuristic::easy),
            Level::Medium => by_feel(view, heuristic::medium),
            Level::Hard => by_tables(view),
            Level::Expert => Self::analyse(view, None, context),
        }
    }

    fn analyse(view: &View, asked: Option<Move>, _: &SearchContext) -> Analysis<Self> {
        let own = asked.and_then(|made| view.check(made).ok());
        let solution = Solution::new(view.hand, &view.rules);
        analysis_of(&solution, own.map(|shown| solution.appraise(shown)).as_ref())
    }

    fn topic(_: &View) -> u8 {
        Topic::Splitting as u8
    }

    fn beliefs(_: &View, _: &SearchContext) {}

    fn outcome(&self, seat: Seat) -> f32 {
        self.points().map_or(0.0, |points| points[seat] as f32 / (points.len() - 1) as f32)
    }
}

/// The best split of each shape, and a player's own.
fn analysis_of(solution: &Solution, own: Option<&Appraisal>) -> Analysis<Thirteen> {
    Analysis::new(solution.ranked().iter().chain(own).map(|it| rated(it, solution)))
}

pub fn rated(appraisal: &Appraisal, solution: &Solution) -> Rated<Thirteen> {
    let best = solution.best();
    let margin = solution.margin(appraisal);
    let [front, middle, back] = appraisal.outlook.wins;
    let estimate = Estimate {
        points: appraisal.value,
        margin,
        utility_margin: margin,
        outcomes: [front, middle, back, appraisal.outlook.swept],
        ..Estimate::default()
    };
    Rated {
        choice: appraisal.choice(),
        utility: appraisal.value.min(best.value),
        estimate: Some(estimate),
        explanation: concepts::compare(appraisal, best, solution.rules()),
    }
}

fn special_value(view: &View) -> Option<f32> {
    view.special().map(|special| view.rules.specials.value(special) as f32)
}

fn best_shapes(
    splits: &Splits,
    score: impl Fn([Rung; 3]) -> f32,
) -> impl Iterator<Item = (Move, f32)> {
    let best = splits
        .best_by_shape(splits.undominated().into_iter().map(|sound| (sound, score(sound.rungs))));
    best.into_iter().take(SHAPES).map(|(sound, score)| (Move::Split(splits.split(sound)), score))
}

fn by_feel(view: &View, feel: fn([Rung; 3], &Ladder) -> f32) -> Analysis<Thirteen> {
    /// Above any split, for these players declare whenever they can.
    const DECLARES: f32 = 100.0;
    let splits = Splits::of(view.hand, view.rules.wheel);
    let shapes = best_shapes(&splits, |rungs| feel(rungs, splits.ladder));
    let declaration = special_value(view).map(|value| (Move::Special, DECLARES + value));
    Analysis::by_score(declaration.into_iter().chain(shapes))
}

fn by_tables(view: &View) -> Analysis<Thirteen> {
    let splits = Splits::of(view.hand, view.rules.wheel);
    let pool = Pool::of(&view.rules);
    let shapes = best_shapes(&splits, |rungs| pool.odds.value(rungs, &view.rules));
    let declaration = special_value(view).map(|value| (Move::Special, value));
    Analysis::by_score(declaration.into_iter().chain(shapes))
}

//! The players of Thirteen Water. None needs chance: a hand always gets the same split.

mod heuristic;
pub mod solver;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::solver::{Appraisal, Lesson, Pool, Solution};
use super::{Analysis, Bots, Estimate, Level, Rated, SearchContext};
use crate::games::thirteen::ladder::{Ladder, Rung};
use crate::games::thirteen::splits::Splits;
use crate::games::thirteen::{Move, Shown, Special, Thirteen, View};
use crate::games::{Game, Points, Seat};
use crate::names::choices;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Feel,
    /// Each row's chance to win, and the expected points against each opponent.
    Chances {
        wins: [f32; 3],
        value: f32,
    },
    Declare {
        special: Special,
        value: Points,
    },
    Foul,
    /// For a move that was asked about: what the best does better.
    FallsShort(Lesson),
}

impl Reason {
    pub fn of(&Appraisal { shown, value, outlook }: &Appraisal, view: &View) -> Self {
        match shown {
            Shown::Sound(_) => Self::Chances { wins: outlook.wins, value },
            Shown::Foul(..) => Self::Foul,
            Shown::Special(special, _) => declaring(view, special),
        }
    }
}

/// How many shapes the levels below expert keep.
const SHAPES: usize = 4;

choices! {
    pub enum Topic { #[default] Splitting = "splitting" }
}

impl Bots for Thirteen {
    const GRADE_BOUNDS: [f32; 4] = [0.03, 0.1, 0.3, 1.0];
    const TOPICS: &[&str] = Topic::KEYS;

    type Reason = Reason;

    fn decide(view: &View, level: Level, context: &SearchContext) -> Analysis<Self> {
        match level {
            Level::Easy => by_feel(view, heuristic::easy),
            Level::Medium => by_feel(view, heuristic::medium),
            Level::Hard => by_tables(view),
            Level::Expert => Self::analyse(view, None, context),
        }
    }

    fn analyse(view: &View, asked: Option<Move>, _: &SearchContext) -> Analysis<Self> {
        let solution = Solution::new(view.hand, &view.rules);
        let rate = |appraisal @ &Appraisal { value, .. }: &Appraisal| {
            let margin = solution.margin(appraisal);
            Rated {
                choice: appraisal.choice(),
                utility: value,
                estimate: Some(Estimate {
                    points: value,
                    margin,
                    utility_margin: margin,
                    ..Estimate::default()
                }),
                reason: Reason::of(appraisal, view),
            }
        };
        let best = solution.best();
        let asked = asked.filter(|&made| made != solution.best().choice());
        let own = asked.and_then(|made| view.check(made).ok()).map(|shown| {
            let own = solution.appraise(shown);
            let reason = Reason::FallsShort(Lesson::new(&own, best, &view.rules));
            Rated { reason, utility: own.value.min(best.value), ..rate(&own) }
        });
        let others = solution.ranked().iter().filter(|it| Some(it.choice()) != asked);
        Analysis::new(others.map(rate).chain(own))
    }

    fn topic(_: &View) -> u8 {
        Topic::Splitting as u8
    }

    fn outcome(&self, seat: Seat) -> f32 {
        self.points().map_or(0.0, |points| points[seat] as f32 / (points.len() - 1) as f32)
    }
}

fn declaring(view: &View, special: Special) -> Reason {
    Reason::Declare { special, value: view.rules.specials.value(special) }
}

/// The declaration, if there is one, rated by `utility` of its value.
fn declaration(view: &View, utility: fn(f32) -> f32) -> Option<Rated<Thirteen>> {
    let special = view.special()?;
    Some(Rated {
        choice: Move::Special,
        utility: utility(view.rules.specials.value(special) as f32),
        estimate: None,
        reason: declaring(view, special),
    })
}

fn best_shapes(
    splits: &Splits,
    score: impl Fn([Rung; 3]) -> f32,
    reason: impl Fn([Rung; 3], f32) -> Reason,
) -> impl Iterator<Item = Rated<Thirteen>> {
    let best = splits
        .best_by_shape(splits.undominated().into_iter().map(|sound| (sound, score(sound.rungs))));
    best.into_iter().take(SHAPES).map(move |(sound, utility)| Rated {
        choice: Move::Split(splits.split(sound)),
        utility,
        estimate: None,
        reason: reason(sound.rungs, utility),
    })
}

fn by_feel(view: &View, feel: fn([Rung; 3], &Ladder) -> f32) -> Analysis<Thirteen> {
    let splits = Splits::of(view.hand, view.rules.wheel);
    let shapes = best_shapes(&splits, |rungs| feel(rungs, splits.ladder), |_, _| Reason::Feel);
    /// Above any split, for these players declare whenever they can.
    const DECLARES: f32 = 100.0;
    Analysis::new(declaration(view, |value| DECLARES + value).into_iter().chain(shapes))
}

fn by_tables(view: &View) -> Analysis<Thirteen> {
    let splits = Splits::of(view.hand, view.rules.wheel);
    let pool = Pool::of(&view.rules);
    let shapes = best_shapes(
        &splits,
        |rungs| pool.odds.value(rungs, &view.rules),
        |rungs, value| Reason::Chances { wins: pool.odds.chances(rungs), value },
    );
    Analysis::new(declaration(view, |value| value).into_iter().chain(shapes))
}

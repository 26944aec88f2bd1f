//! The rating: how severe a player's decisions are on average, on a scale that the four levels mark out.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Mark;
use crate::bots::{Bots, Level};
use crate::games::{GameId, with_game};
use crate::interval::t_95;

/// By level, and the same in every game.
pub const LEVEL_RATINGS: [f64; 4] = [1000.0, 1400.0, 1800.0, 2000.0];
/// For play in which the coach finds nothing at all, and for the worst.
const FLAWLESS: f64 = 2100.0;
const LOWEST: f64 = 100.0;

/// The mean severity of each level, as `examples/scales.rs` has measured it.
static SCALES: LazyLock<BTreeMap<GameId, [f64; 4]>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/coach/scales.json")).expect("a test reads it")
});

/// How one deal was played.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    decisions: f64,
    severity: f64,
}

impl Showing {
    /// `None` for a deal with nothing to decide.
    pub fn of(marks: &[Mark]) -> Option<Self> {
        /// A weak player makes more decisions, many of them trivial. So each deal counts as so many
        /// more, which puts the measure between a loss a decision and a loss a deal.
        const A_DEAL: f64 = 6.0;
        let severity = marks.iter().map(|mark| f64::from(mark.severity)).sum();
        (!marks.is_empty()).then_some(Self { decisions: marks.len() as f64 + A_DEAL, severity })
    }

    /// The mean severity of a decision, and half the width of its 95% interval.
    pub fn mean(deals: &[Self]) -> (f64, f64) {
        /// About that of a mistake. One that may yet come keeps a short, clean run from looking certain.
        const UNSEEN: f64 = 1.5;
        let count = deals.len() as f64;
        let decisions: f64 = deals.iter().map(|it| it.decisions).sum();
        let mean = deals.iter().map(|it| it.severity).sum::<f64>() / decisions;
        // The decisions of one deal are not independent, so the spread is that of deals.
        let squares: f64 = deals.iter().map(|it| (it.severity - mean * it.decisions).powi(2)).sum();
        let freedom = (count - 1.0).max(1.0);
        let error = (squares * count / freedom + UNSEEN * UNSEEN).sqrt() / decisions;
        (mean, t_95(freedom) * error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    /// At 95%.
    pub margin: f64,
}

/// Where a rating stands among the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Below(Level),
    Near(Level),
    Between(Level, Level),
    Above(Level),
}

impl Rating {
    /// The fewest deals that make a rating.
    pub fn least_deals(game: GameId) -> usize {
        with_game!(game, G => G::DEALS_TO_RATE)
    }

    /// From however few deals; `None` from none.
    pub fn of(game: GameId, deals: &[Showing]) -> Option<Self> {
        deals.first()?;
        let (mean, margin) = Showing::mean(deals);
        let [high, value, low] = [mean - margin, mean, mean + margin].map(|it| on_scale(game, it));
        Some(Self { value, margin: (high - value).max(value - low) })
    }

    pub fn band(self) -> Band {
        const NEAR: f64 = 50.0;
        let levels = || Level::ALL.iter().copied().zip(LEVEL_RATINGS);
        let near = levels().find(|it| (it.1 - self.value).abs() <= NEAR);
        let below = levels().rfind(|it| it.1 < self.value);
        let above = levels().find(|it| it.1 > self.value);
        match (near, below, above) {
            (Some((level, _)), ..) => Band::Near(level),
            (_, Some((low, _)), Some((high, _))) => Band::Between(low, high),
            (_, Some((level, _)), None) => Band::Above(level),
            (_, None, _) => Band::Below(Level::Easy),
        }
    }
}

/// Straight from level to level, in the square root of the severity, whose noise is about even.
fn on_scale(game: GameId, severity: f64) -> f64 {
    let levels = SCALES[&game].map(f64::sqrt).into_iter().zip(LEVEL_RATINGS);
    let mut posts = Vec::from_iter(levels.chain([(0.0, FLAWLESS)]));
    posts.dedup_by(|later, earlier| later.0 >= earlier.0);
    let place = severity.max(0.0).sqrt();
    let high = posts.iter().position(|post| post.0 <= place).unwrap_or(posts.len() - 1).max(1);
    let [(from, low), (to, high)] = [posts[high - 1], posts[high]];
    (low + (high - low) * (from - place) / (from - to)).max(LOWEST)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn each_level_stands_at_its_own_rating_in_every_game() {
        for &game in GameId::ALL {
            let ratings = SCALES[&game].map(|severity| on_scale(game, severity).round());
            assert_eq!(ratings, LEVEL_RATINGS, "{game:?}");
        }
    }

    #[test]
    fn a_rating_names_the_levels_that_it_lies_between() {
        let band = |value| Rating { value, margin: 70.0 }.band();
        assert_eq!(band(1540.0), Band::Between(Level::Medium, Level::Hard));
        assert_eq!(band(1430.0), Band::Near(Level::Medium));
        assert_eq!(band(700.0), Band::Below(Level::Easy));
        assert_eq!(band(2090.0), Band::Above(Level::Expert));
    }

    #[test]
    fn more_deals_narrow_the_margin_and_a_clean_run_has_one_too() {
        let margin = |count| {
            let clean = vec![Showing { decisions: 8.0, severity: 0.0 }; count];
            Rating::of(GameId::Gin, &clean).unwrap().margin
        };
        assert!(margin(10) > margin(100) && margin(100) > 0.0);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn worse_decisions_never_rate_higher(severity in 0.0..3.0, more in 0.0..1.0) {
            for &game in GameId::ALL {
                let [better, worse] = [severity, severity + more].map(|it| on_scale(game, it));
                prop_assert!(FLAWLESS >= better && better >= worse && worse >= LOWEST);
            }
        }
    }
}

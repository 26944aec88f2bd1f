//! What a deal's points are worth to a seat that wants to win the game.

use crate::games::Points;
use crate::games::gin::View;

/// By seat: the points that it still needs.
pub fn needed(view: &View) -> [Points; 2] {
    view.standing.totals.map(|total| view.public.rules.target - total)
}

/// How far the chance of winning counts in place of points: not at all while the end is far off.
pub fn urgency(view: &View) -> f32 {
    /// Points always count a little, so that a game that is as good as decided is still played well.
    const MOST: f32 = 0.85;
    /// It is greatest once a seat needs no more points than this, and sets in at twice as many.
    const IN_REACH: f32 = 40.0;
    let [a, b] = needed(view);
    MOST * (2.0 - a.min(b) as f32 / IN_REACH).clamp(0.0, 1.0)
}

/// The lead, and more and more what it does to the chance of winning as the end nears.
pub fn by_chance(view: &View, points: [Points; 2]) -> f32 {
    /// In points: about what makes a point count as a point between even seats a deal or two from the end.
    const GAME_WORTH: f32 = 130.0;
    let urgency = urgency(view);
    let rise = chance_after(view, points) - chance_after(view, [0; 2]);
    (1.0 - urgency) * (points[view.seat] - points[1 - view.seat]) as f32
        + urgency * GAME_WORTH * rise
}

/// The seat's chance of winning the game, once the deal has brought these points.
pub fn chance_after(view: &View, points: [Points; 2]) -> f32 {
    let need = |seat: usize| needed(view)[seat] - points[seat];
    winning_chance(need(view.seat), need(1 - view.seat))
}

/// A race between even players, as a logistic curve over the wins that each still needs.
fn winning_chance(own_need: Points, other_need: Points) -> f32 {
    /// In points.
    const USUAL_WIN: f32 = 30.0;
    /// The last point takes most of a win, too.
    const LAST_WIN: f32 = 0.8;
    /// Makes the curve about that of a normal distribution.
    const STEEPNESS: f32 = 1.5;

    if own_need <= 0 || other_need <= 0 {
        return (own_need <= 0).into();
    }
    let [own, other] = [own_need, other_need].map(|need| LAST_WIN + need as f32 / USUAL_WIN);
    1.0 / (1.0 + libm::expf(STEEPNESS * (own - other) / (own + other).sqrt()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::seeded_rng;
    use crate::games::gin::Gin;
    use crate::games::{Game, Setup};

    fn worth(totals: [Points; 2], points: [Points; 2]) -> f32 {
        let setup = Setup {
            totals: totals.into(),
            ..Gin::lone_deal(&Default::default(), 0, &mut seeded_rng(1))
        };
        by_chance(&Gin::start(&setup).unwrap().view(0), points)
    }

    #[test]
    fn far_from_the_target_a_point_is_a_point() {
        assert_eq!([[30, 0], [0, 7]].map(|points| worth([10, 0], points)), [30.0, -7.0]);
    }

    #[test]
    fn near_the_target_a_sure_knock_beats_a_likely_gin() {
        let worth = |points| worth([95, 90], points);
        assert!(worth([6, 0]) > 0.8 * worth([45, 0]) + 0.2 * worth([0, 12]));
    }
}

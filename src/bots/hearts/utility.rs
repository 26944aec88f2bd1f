//! What a deal's score is worth to a seat that wants to win the match.

use crate::games::hearts::{Rules, SEATS, Score, View};
use crate::games::{Points, Seat};

/// How far the chance of winning counts in place of points: not at all while the end is far off.
pub fn urgency(View { public, standing, .. }: &View) -> f32 {
    /// Points always count a little, so that a match that is as good as decided is still played well.
    const MOST: f32 = 0.7;
    /// It is greatest once the target is no more points off than this, and sets in at twice as many.
    const IN_REACH: f32 = 30.0;
    MOST * (2.0 - to_go(&public.rules, standing.totals) / IN_REACH).clamp(0.0, 1.0)
}

/// The points while the end is far off, and more and more the chance of winning as it nears.
pub fn by_chance(view @ View { seat, .. }: &View, score: &Score) -> f32 {
    /// In points: about what makes a point count as a point between even seats two deals from the end.
    const MATCH_WORTH: f32 = 50.0;
    let urgency = urgency(view);
    if urgency == 0.0 {
        return score.lead(*seat);
    }
    (1.0 - urgency) * score.lead(*seat) + urgency * MATCH_WORTH * chance_after(view, score)
}

/// The seat's chance of winning the match, once the deal has brought this score.
pub fn chance_after(View { public, standing, seat, .. }: &View, score: &Score) -> f32 {
    winning_chance(&public.rules, score.added_to(standing.totals), *seat)
}

fn to_go(rules: &Rules, totals: [Points; SEATS]) -> f32 {
    (rules.target - totals.into_iter().fold(Points::MIN, Points::max)).max(0) as f32
}

/// A lead is the safer, the fewer deals there are left to lose it in.
fn winning_chance(rules: &Rules, totals: [Points; SEATS], seat: Seat) -> f32 {
    if let Some(has_won) = rules.has_won(totals, seat) {
        return has_won.into();
    }
    /// Of the highest total, in points a deal.
    const GROWTH: f32 = 8.0;
    /// The softmax temperature that fits a seat's points in a deal, which spread by about 7.
    const SPREAD: f32 = 5.5;
    let deals = 1.0 + to_go(rules, totals) / GROWTH;
    let spread = SPREAD * deals.sqrt();
    1.0 / totals.iter().map(|total| libm::expf((totals[seat] - total) as f32 / spread)).sum::<f32>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::seeded_rng;
    use crate::games::hearts::Hearts;
    use crate::games::{Game, Setup};

    fn worth(totals: [Points; SEATS], points: [Points; SEATS]) -> f32 {
        let setup = Setup {
            totals: totals.into(),
            ..Hearts::lone_deal(&Rules::default(), 0, &mut seeded_rng(1))
        };
        let score = Score { points, shooter: None, subtracted: false };
        by_chance(&Hearts::start(&setup).unwrap().view(0), &score)
    }

    #[test]
    fn far_from_the_target_it_is_all_one_who_takes_the_queen() {
        let totals = [10, 0, 20, 30];
        assert_eq!(worth(totals, [0, 13, 13, 0]), worth(totals, [0, 0, 13, 13]));
    }

    #[test]
    fn near_the_target_a_few_points_are_worth_taking_to_give_the_leader_the_queen() {
        let totals = [60, 55, 80, 90];
        assert!(worth(totals, [3, 13, 10, 0]) > worth(totals, [0, 0, 13, 13]));
    }
}

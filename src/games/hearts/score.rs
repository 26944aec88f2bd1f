//! What a deal scores.

use serde::Serialize;

use super::SEATS;
use super::rules::Moon;
use super::tricks::PublicState;
use crate::games::{Points, Seat};

const ALL_POINTS: Points = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// After the moon and the jack.
    pub points: [Points; SEATS],
    pub shooter: Option<Seat>,
    /// Whether the moon came off the shooter's score instead of going on the others'.
    pub subtracted: bool,
}

impl Score {
    /// `totals` are those before the deal.
    pub fn new(public: &PublicState, totals: [Points; SEATS]) -> Self {
        let rules = &public.rules;
        let taken = public.won.map(|won| rules.points(won));
        let Some(shooter) = public.shooter() else {
            return Self { points: taken, shooter: None, subtracted: false };
        };
        let added: [Points; SEATS] = std::array::from_fn(|seat| {
            taken[seat] + if seat == shooter { -ALL_POINTS } else { ALL_POINTS }
        });
        let subtracted = match rules.moon {
            Moon::Add => false,
            Moon::Subtract => true,
            Moon::Safe => {
                rules.has_won(std::array::from_fn(|seat| totals[seat] + added[seat]), shooter)
                    == Some(false)
            }
        };
        let points = if subtracted { added.map(|points| points - ALL_POINTS) } else { added };
        Self { points, shooter: Some(shooter), subtracted }
    }

    pub fn added_to(&self, totals: [Points; SEATS]) -> [Points; SEATS] {
        std::array::from_fn(|seat| totals[seat] + self.points[seat])
    }

    /// How many points fewer than the others' mean a seat scored.
    pub fn lead(&self, seat: Seat) -> f32 {
        let others = self.points.iter().sum::<Points>() - self.points[seat];
        others as f32 / 3.0 - self.points[seat] as f32
    }
}

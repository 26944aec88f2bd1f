//! The kinds of player that a rival may be.

use super::blueprint::BlueprintRow;
use super::heuristic;
use super::rating::Rating;
use super::spot::{Mix, Spot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OpponentType {
    /// Plays the blueprint.
    #[default]
    Sound,
    Tight,
    Loose,
    Wild,
}

impl OpponentType {
    pub const ALL: [Self; 4] = [Self::Sound, Self::Tight, Self::Loose, Self::Wild];

    /// How it plays each holding in a spot.
    pub fn policy<'a>(self, spot: &'a Spot) -> impl Fn(Rating) -> Mix + 'a {
        let row = if self == Self::Sound {
            BlueprintRow::of(spot.key())
        } else {
            BlueprintRow::default()
        };
        move |rating| match self {
            Self::Sound | Self::Tight => {
                row.mix(rating).unwrap_or_else(|| heuristic::tight(spot, rating))
            }
            Self::Loose => heuristic::loose(spot, rating),
            Self::Wild => heuristic::wild(),
        }
    }
}

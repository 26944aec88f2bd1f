//! The kinds of player that a rival may be.

use super::blueprint::Row;
use super::rating::Rating;
use super::spot::{Mix, Spot};
use super::thumb;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    /// Plays the blueprint.
    #[default]
    Sound,
    Tight,
    Loose,
    Wild,
}

impl Manner {
    pub const ALL: [Self; 4] = [Self::Sound, Self::Tight, Self::Loose, Self::Wild];

    /// How it plays each holding in a spot.
    pub fn policy<'a>(self, spot: &'a Spot) -> impl Fn(Rating) -> Mix + 'a {
        let row = if self == Self::Sound { Row::of(spot.key()) } else { Row::default() };
        move |rating| match self {
            Self::Sound | Self::Tight => {
                row.mix(rating).unwrap_or_else(|| thumb::tight(spot, rating))
            }
            Self::Loose => thumb::loose(spot, rating),
            Self::Wild => thumb::wild(),
        }
    }
}

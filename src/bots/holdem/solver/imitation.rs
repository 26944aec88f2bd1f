//! The imitation network, which plays like `hard`: a rival who bets whenever an ordinary one would fold too much.

use crate::bots::holdem::rating::{Rating, Texture};
use crate::bots::holdem::spot::{AbstractAction, Mix, Spot};
use crate::bots::learning::{
    Asset, FeatureEncoder, FeatureSink, Features, Layout, Network, Tables, asset, softmax,
};
use crate::games::holdem::{Move, Street};

pub static TRAINED: Asset<Network> = asset!("holdem-imitation", layout);

fn layout() -> Layout {
    let public = Spot::sample(Street::Flop);
    let spot = Spot::new(&public, 1, Texture::Plain);
    Layout(vec![Tables::of(&ImitationFeatures {
        spot: &spot,
        moves: spot.moves(),
        rating: Rating::default(),
    })])
}

/// For a spot in which two seats are left after the flop.
pub fn policy<'a>(spot: &'a Spot) -> impl Fn(Rating) -> Mix + 'a {
    let moves = spot.moves();
    move |rating| {
        let scores = TRAINED.scores(&ImitationFeatures { spot, moves, rating });
        let mut mix = Mix::default();
        let chances = softmax(scores.iter().map(|it| it.1));
        scores.iter().zip(chances).for_each(|(&(choice, _), chance)| mix[choice] = chance);
        mix
    }
}

pub struct ImitationFeatures<'a> {
    pub spot: &'a Spot<'a>,
    pub moves: [Move; AbstractAction::ALL.len()],
    pub rating: Rating,
}

impl Features<Network> for ImitationFeatures<'_> {
    type Option = AbstractAction;
    const SCALE: f32 = 3.0;

    /// Of those that come to the same move, the last.
    fn options(&self) -> impl Iterator<Item = AbstractAction> {
        let is_last = |&it: &AbstractAction| {
            self.moves.get(it as usize + 1) != Some(&self.moves[it as usize])
        };
        AbstractAction::ALL.into_iter().filter(is_last)
    }

    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let Self { spot, rating: Rating { beats, draw, .. }, .. } = *self;
        let public = spot.public;
        let step = |value: f32, steps: &[f32]| {
            (steps.iter().filter(|&&step| value > step).count(), steps.len() + 1)
        };
        let street = (public.street as usize - 1, 3);
        let raises = (spot.raises(), 3);
        let led = |street| {
            (
                spot.led(street)
                    .filter(|_| street < public.street)
                    .map_or(0, |own| 1 + usize::from(own)),
                3,
            )
        };
        features.one_hot([street, raises, (spot.is_last.into(), 2)]);
        features.one_hot([(public.raises[0].count.into(), 3), led(Street::Preflop)]);
        features.one_hot([street, led(Street::Flop), led(Street::Turn)]);
        features.one_hot([step(spot.pot_odds, &[0.0, 0.16, 0.255, 0.325, 0.41])]);
        features.one_hot([step(spot.pots_behind(), &[0.1, 0.8, 2.0, 5.0])]);
        features.one_hot([(spot.texture as usize, 3), street]);
        features.one_hot([(draw as usize, 4)]);
        features.one_hot([step(
            beats,
            &[0.15, 0.3, 0.42, 0.52, 0.62, 0.7, 0.78, 0.85, 0.9, 0.94, 0.97, 0.99],
        )]);
        features.weighted([], 3.0 * beats - 1.5);
    }

    fn encode_option(
        &self,
        choice: AbstractAction,
        features: &mut FeatureEncoder<'_, impl FeatureSink>,
    ) {
        features.one_hot([(choice as usize, 6), (self.spot.raises(), 2)]);
    }
}

//! Behaviour cloning: trains the network that imitates `hard`.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::backpropagation::NetworkGradients;
use super::task::{Hyperparameters, TrainingTask};
use crate::bots::holdem::rating::{BoardRanking, Rating, Texture};
use crate::bots::holdem::solver;
use crate::bots::holdem::solver::imitation::ImitationFeatures;
use crate::bots::holdem::spot::Spot;
use crate::bots::learning::{Features, Network};
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::{Rng, seeded_rng};
use crate::games::holdem::{Holdem, Move, PublicState, Rules};
use crate::games::{Game, Seat};

struct Example {
    public: PublicState,
    seat: Seat,
    texture: Texture,
    rating: Rating,
    made: Move,
}

/// Moves that `hard` has made against itself.
pub struct ImitationTask(Vec<Example>);

impl ImitationTask {
    pub const DEALS: u64 = 9000;

    /// `progress` is called for each deal.
    pub fn watch(progress: impl Fn() + Sync) -> Self {
        let deals = (0..Self::DEALS).into_par_iter().map(|seed| watch_deal(&mut seeded_rng(seed)));
        Self(deals.inspect(|_| progress()).flatten().collect())
    }
}

fn watch_deal(rng: &mut Rng) -> Vec<Example> {
    let stack = [30, 60, 100, 100, 100, 150][rng.random_range(0..6u32) as usize];
    let setup = Holdem::lone_deal(&Rules { seats: 2, stack, ..Rules::default() }, 0, rng);
    let mut deal = Holdem::start(&setup).expect("a fresh deal is sound");
    let mut examples = Vec::new();
    while let Some(seat) = deal.to_move() {
        let view = deal.view(seat);
        let made =
            Holdem::decide(&view, Level::Hard, &SearchContext::seeded(rng.random())).best().choice;
        if solver::applies(&view.public) {
            let ranking = BoardRanking::of(view.board_cards());
            let texture = ranking.texture;
            let rating = ranking.rate(view.hand());
            examples.push(Example { public: view.public, seat, texture, rating, made });
        }
        deal.play(made).expect("bots play legally");
    }
    examples
}

impl TrainingTask for ImitationTask {
    type Model = Network;
    const SCHEDULE: Hyperparameters =
        Hyperparameters { weight_decay: 0.2, ..Hyperparameters::new(2500, 128, 0.004) };

    fn episode(&self, _: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        let Some(example) = self.0.choose(rng) else { return };
        let spot = Spot::new(&example.public, example.seat, example.texture);
        let turn = ImitationFeatures { spot: &spot, moves: spot.moves(), rating: example.rating };
        if let Some(choice) = turn.options().find(|&it| turn.moves[it as usize] == example.made) {
            gradients.classify(&turn, choice);
        }
    }
}

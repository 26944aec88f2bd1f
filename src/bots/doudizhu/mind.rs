//! The two policies that a search can play by: the tables of `hard` and the networks of `expert`.

use super::bidding;
use super::determinizer::Determinizer;
use super::networks::questions::{self, NetworkPlay};
use super::networks::reading::{self, BeliefModel};
use super::networks::speaking::{self, NetworkBid};
use super::tables::policy;
use super::world::{Action, World, action};
use crate::bots::learning::Greedy;
use crate::cards::Rng;
use crate::games::doudizhu::{Hand, Move, PublicState, View};

/// A landlord's, in points. In the auction it counts as 1.
pub const USUAL_WIN: f32 = 6.0;

pub trait Mind: Sync {
    /// How far a move's true worth usually lies from its guess, where a win is 1 and a loss −1.
    const DOUBT: f32;
    /// How much the exact result of a small ending counts beside its rollout. Not wholly, since it
    /// lets every seat see all hands.
    const EXACTNESS: f32;

    fn new(view: &View) -> Self;

    /// The sensible moves, each with its worth as guessed without rollouts.
    fn guesses(world: &World) -> Vec<(Action, f32)>;

    /// A way that the unseen cards may lie.
    fn imagine(&self, determinizer: &Determinizer<'_>, rng: &mut Rng) -> World;

    fn choose(world: &World) -> Action;
}

pub struct Tables;

impl Mind for Tables {
    const DOUBT: f32 = 0.15;
    const EXACTNESS: f32 = 0.0;

    fn new(_: &View) -> Self {
        Self
    }

    fn guesses(world @ World { public, .. }: &World) -> Vec<(Action, f32)> {
        /// What one unit of the tables' score is usually worth.
        const WORTH_A_UNIT: f32 = 0.02;
        if !public.is_playing() {
            let usual = bidding::casual(public, world.hand());
            let guess = |made| ((made, None), if made == usual { 0.0 } else { -WORTH_A_UNIT });
            return public.sayings().map(guess).collect();
        }
        let ranking = policy::TRAINED.ranking(&world.turn());
        ranking.into_iter().map(|((play, _), score)| (action(play), WORTH_A_UNIT * score)).collect()
    }

    fn imagine(&self, determinizer: &Determinizer<'_>, rng: &mut Rng) -> World {
        determinizer.by_the_bids(bidding::casual, rng)
    }

    fn choose(world: &World) -> Action {
        policy::choose(world, &mut Greedy(&policy::TRAINED))
    }
}

/// Before the play there is nothing to read but bids.
pub struct Expert(Option<BeliefModel>);

impl Expert {
    fn says(public: &PublicState, hand: Hand) -> Move {
        speaking::TRAINED.best(&NetworkBid { public, hand })
    }
}

impl Mind for Expert {
    const DOUBT: f32 = 0.1;
    const EXACTNESS: f32 = 0.3;

    fn new(view: &View) -> Self {
        Self(view.public.is_playing().then(|| BeliefModel::new(view)))
    }

    fn guesses(world @ World { public, .. }: &World) -> Vec<(Action, f32)> {
        if !public.is_playing() {
            let points = speaking::TRAINED.scores(&NetworkBid { public, hand: world.hand() });
            return points
                .iter()
                .map(|&(made, points)| ((made, None), points / USUAL_WIN))
                .collect();
        }
        let scores = questions::TRAINED.scores(&NetworkPlay::new(world));
        scores.iter().map(|&(play, worth)| (action(play), worth)).collect()
    }

    fn imagine(&self, determinizer: &Determinizer<'_>, rng: &mut Rng) -> World {
        match &self.0 {
            Some(belief) => determinizer.with(belief.imagine(&reading::TRAINED, rng), Hand::EMPTY),
            None => determinizer.by_the_bids(Self::says, rng),
        }
    }

    fn choose(world: &World) -> Action {
        match world.public.is_playing() {
            true => NetworkPlay::new(world).best(&questions::TRAINED),
            false => (Self::says(&world.public, world.hand()), None),
        }
    }
}

//! The two policies that a search can play by: the tables of `hard` and the networks of `expert`.

use super::bidding;
use super::dealer::Dealer;
use super::networks::questions::{self, Playing};
use super::networks::reading::{self, Reader};
use super::networks::speaking::{self, Speaking};
use super::tables::policy;
use super::world::{Act, World, act};
use crate::bots::learning::Greedy;
use crate::cards::Rng;
use crate::games::doudizhu::{Hand, Move, PublicState, View};

/// A landlord's, in points. In the auction it counts as 1.
pub const USUAL_WIN: f32 = 6.0;

pub trait Mind: Sync {
    /// How far a move's true worth usually lies from its guess, where a win is 1 and a loss −1.
    const DOUBT: f32;
    /// How much the exact result of a small ending counts beside its play-out. Not wholly, since it
    /// lets every seat see all hands.
    const EXACTNESS: f32;

    fn new(view: &View) -> Self;

    /// The sensible moves, each with its worth as guessed without play-outs.
    fn guesses(world: &World) -> Vec<(Act, f32)>;

    /// A way that the unseen cards may lie.
    fn imagine(&self, dealer: &Dealer<'_>, rng: &mut Rng) -> World;

    fn choose(world: &World) -> Act;
}

pub struct Tables;

impl Mind for Tables {
    const DOUBT: f32 = 0.15;
    const EXACTNESS: f32 = 0.0;

    fn new(_: &View) -> Self {
        Self
    }

    fn guesses(world @ World { public, .. }: &World) -> Vec<(Act, f32)> {
        /// What one unit of the tables' score is usually worth.
        const WORTH_A_UNIT: f32 = 0.02;
        if !public.is_playing() {
            let usual = bidding::casual(public, world.hand());
            let guess = |made| ((made, None), if made == usual { 0.0 } else { -WORTH_A_UNIT });
            return public.sayings().map(guess).collect();
        }
        let ranking = policy::TRAINED.ranking(&world.turn());
        ranking.into_iter().map(|((play, _), score)| (act(play), WORTH_A_UNIT * score)).collect()
    }

    fn imagine(&self, dealer: &Dealer<'_>, rng: &mut Rng) -> World {
        dealer.by_the_bids(bidding::casual, rng)
    }

    fn choose(world: &World) -> Act {
        policy::choose(world, &mut Greedy(&policy::TRAINED))
    }
}

/// Before the play there is nothing to read but bids.
pub struct Expert(Option<Reader>);

impl Expert {
    fn says(public: &PublicState, hand: Hand) -> Move {
        speaking::TRAINED.best(&Speaking { public, hand })
    }
}

impl Mind for Expert {
    const DOUBT: f32 = 0.1;
    const EXACTNESS: f32 = 0.3;

    fn new(view: &View) -> Self {
        Self(view.public.is_playing().then(|| Reader::new(view)))
    }

    fn guesses(world @ World { public, .. }: &World) -> Vec<(Act, f32)> {
        if !public.is_playing() {
            let points = speaking::TRAINED.scores(&Speaking { public, hand: world.hand() });
            return points
                .iter()
                .map(|&(made, points)| ((made, None), points / USUAL_WIN))
                .collect();
        }
        let scores = questions::TRAINED.scores(&Playing::new(world));
        scores.iter().map(|&(play, worth)| (act(play), worth)).collect()
    }

    fn imagine(&self, dealer: &Dealer<'_>, rng: &mut Rng) -> World {
        match &self.0 {
            Some(reader) => dealer.with(reader.imagine(&reading::TRAINED, rng), Hand::EMPTY),
            None => dealer.by_the_bids(Self::says, rng),
        }
    }

    fn choose(world: &World) -> Act {
        match world.public.is_playing() {
            true => Playing::new(world).best(&questions::TRAINED),
            false => (Self::says(&world.public, world.hand()), None),
        }
    }
}

//! The auction: a network that gives the points that each word is expected to bring.

use super::shape::Shape;
use super::world::World;
use crate::bots::learning::{Asset, FeatureEncoder, FeatureSink, Features, Layout, Tables, asset};
use crate::cards::seeded_rng;
use crate::games::Seat;
use crate::games::doudizhu::{Hand, Move, Phase, PublicState, Rules, SEATS};

pub static TRAINED: Asset = asset!("doudizhu-network-bidding", layout);

fn layout() -> Layout {
    let world = World::dealt(Rules::default(), &mut seeded_rng(0));
    Layout(vec![Tables::of(&NetworkBid { public: &world.public, hand: world.hand() })])
}

pub struct NetworkBid<'a> {
    pub public: &'a PublicState,
    pub hand: Hand,
}

/// Below 8.
pub fn word(made: Move) -> usize {
    match made {
        Move::Pass | Move::Play(_) => 0,
        Move::Bid(bid) => bid.into(),
        Move::Call => 4,
        Move::Rob => 5,
        Move::Double => 6,
        Move::Redouble => 7,
    }
}

impl Features for NetworkBid<'_> {
    type Option = Move;
    const SCALE: f32 = 4.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Move> {
        self.public.sayings()
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let public = self.public;
        let shape = Shape::of(self.hand);
        let place =
            |seat: Option<Seat>| (seat.map_or(SEATS, |it| (it + SEATS - public.turn) % SEATS), 4);
        let (spoken, caller, leader) = match public.phase {
            Phase::Auction { spoken, caller, leader } => (1 + usize::from(spoken), caller, leader),
            _ => (0, None, public.landlord()),
        };
        shape.encode(features);
        shape.encode_against(Hand::PACK - self.hand, features);
        features.one_hot([(public.rules.bidding as usize, 3), (spoken, 5), place(leader)]);
        features.one_hot([place(caller), (public.doubled.iter().filter(|&&it| it).count(), 3)]);
        features.one_hot([
            (public.rules.all_pass as usize, 2),
            (usize::from(public.rules.doubling), 2),
        ]);
    }

    #[inline(always)]
    fn encode_option(&self, made: Move, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        features.one_hot([(word(made), 8), (usize::from(self.public.stake), 9)]);
    }
}

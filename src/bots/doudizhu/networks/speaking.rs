//! The expert's auction: a network that gives the points that each word is expected to bring.

use std::sync::LazyLock;

use super::shape::Shape;
use crate::bots::learning::{Cells, Networks, Question, Tally};
use crate::games::Seat;
use crate::games::doudizhu::{Hand, Move, Phase, PublicState, SEATS};

pub static TRAINED: LazyLock<Networks> = LazyLock::new(|| {
    Networks::from_bytes(include_bytes!("../../../../assets/weights/doudizhu-bidding.bin"))
});

pub const CELLS: &[usize] = &[494];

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

impl Question for NetworkBid<'_> {
    type Option = Move;
    const UNIT: f32 = 4.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Move> {
        self.public.sayings()
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        let (public, shape) = (self.public, Shape::of(self.hand));
        let place =
            |seat: Option<Seat>| (seat.map_or(SEATS, |it| (it + SEATS - public.turn) % SEATS), 4);
        let (spoken, caller, leader) = match public.phase {
            Phase::Auction { spoken, caller, leader } => (1 + usize::from(spoken), caller, leader),
            _ => (0, None, public.landlord()),
        };
        shape.describe(cells);
        shape.describe_against(Hand::PACK - self.hand, cells);
        cells.pick([(public.rules.bidding as usize, 3), (spoken, 5), place(leader)]);
        cells.pick([place(caller), (public.doubled.iter().filter(|&&it| it).count(), 3)]);
        cells.pick([(public.rules.all_pass as usize, 2), (usize::from(public.rules.doubling), 2)]);
    }

    #[inline(always)]
    fn describe(&self, made: Move, cells: &mut Cells<'_, impl Tally>) {
        cells.pick([(word(made), 8), (usize::from(self.public.stake), 9)]);
    }
}

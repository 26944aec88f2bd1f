//! The moves that are tried after the flop. Sizes are in pots, and the same for every hand.

use crate::bots::holdem::sizing::{self, Menu, all_in, is_last, pots_behind, raise_to};
use crate::games::Seat;
use crate::games::holdem::{Move, PublicState, Street};

/// A bet that would put in this share of a stack puts in all of it.
pub const COMMITTING: f32 = 0.65;

/// How the first seat of a solve may raise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FirstRaise {
    Usual,
    /// A rival who has made this one is taken to have no other.
    Only(Move),
    /// To be graded beside the usual ones.
    Also(Move),
}

impl FirstRaise {
    pub fn amend(self, public: &PublicState, seat: Seat, usual: Menu) -> Menu {
        match self {
            Self::Usual => usual,
            Self::Only(made) => sizing::menu(public, seat, true, [made]),
            Self::Also(made) => sizing::menu(public, seat, true, usual.into_iter().chain([made])),
        }
    }
}

/// With all in too, if that is no more than `largest`.
fn of_sizes(public: &PublicState, seat: Seat, sizes: &[f32], largest: f32) -> Menu {
    let sized = sizes
        .iter()
        .map(|&size| raise_to(public, seat, public.round_raise(seat, size), COMMITTING));
    let shove = (pots_behind(public, seat) <= largest).then(|| all_in(public, seat));
    sizing::menu(public, seat, true, sized.chain(shove))
}

/// Before the river, the seat that is likelier to bet has two sizes and the other one. That makes
/// seven lines into the next round, which one vector holds.
pub fn heads_up(public: &PublicState, seat: Seat) -> Menu {
    let leader = public.last_raiser(Street::ALL[public.street as usize - 1]);
    let is_leader = leader.filter(|&it| public.players[it].is_live).map(|it| it == seat);
    // After a round without a bet, the first seat has not shown weakness by its check and the last one has.
    let is_likelier = is_leader.unwrap_or(is_last(public, seat) == (public.street == Street::Flop));
    let (sizes, largest): (&[f32], _) = match (public.street, public.raise_count()) {
        (Street::Flop, 0) if is_likelier => (&[0.33, 0.75], 1.0),
        (Street::Flop, 0) => (&[0.4], 1.0),
        (Street::Turn, 0) if is_likelier => (&[0.5, 1.0], 1.5),
        (Street::Turn, 0) => (&[0.6], 1.2),
        (_, 0) if is_last(public, seat) => (&[0.5, 0.85, 1.5], 2.5),
        (_, 0) => (&[0.3, 0.75, 1.5], 2.5),
        (Street::River, 1 | 2) => (&[0.7], 2.0),
        (Street::River, _) => (&[], f32::INFINITY),
        (_, 1) => (&[0.6], 1.0),
        _ => (&[], 2.5),
    };
    of_sizes(public, seat, sizes, largest)
}

/// One bet and one raise.
pub fn rough(public: &PublicState, seat: Seat) -> Menu {
    let bet = if public.live().count() > 2 && public.street == Street::Flop { 0.4 } else { 0.6 };
    match public.raise_count() {
        0 => of_sizes(public, seat, &[bet], 0.0),
        1 => of_sizes(public, seat, &[0.6], 0.0),
        _ => of_sizes(public, seat, &[], 2.5),
    }
}

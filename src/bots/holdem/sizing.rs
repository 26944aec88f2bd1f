//! From a raise that is wanted to one that the table allows.

use arrayvec::ArrayVec;

use crate::games::Seat;
use crate::games::holdem::{Chips, Move, PublicState};

pub const MOST_MOVES: usize = 6;
/// A fold, a call, and raises from the smallest up.
pub type Menu = ArrayVec<Move, MOST_MOVES>;

/// As near to a total as the rules allow, which may be a call. A raise that would put in the
/// `committing` share of what the seat can lose puts in all of it.
pub fn raise_to(public: &PublicState, seat: Seat, total: Chips, committing: f32) -> Move {
    public.raise_span(seat).map_or(public.stay(seat), |span| {
        let commits = total as f32 >= committing * public.contested_reach(seat) as f32;
        Move::Raise(if commits { *span.end() } else { total.clamp(*span.start(), *span.end()) })
    })
}

/// Or the pot, where that is the limit.
pub fn all_in(public: &PublicState, seat: Seat) -> Move {
    raise_to(public, seat, Chips::MAX, 1.0)
}

/// Whether a move puts in all that the seat can lose.
pub fn is_all_in(public: &PublicState, seat: Seat, made: Move) -> bool {
    matches!(made, Move::Raise(total) if total >= public.contested_reach(seat))
}

/// What is left to bet after a call, in pots.
pub fn pots_behind(public: &PublicState, seat: Seat) -> f32 {
    (public.contested_reach(seat) - public.price).max(0) as f32
        / (public.pot + public.owed(seat)) as f32
}

/// Whether the seat acts after all rivals from the flop on.
pub fn is_last(public: &PublicState, seat: Seat) -> bool {
    public.rivals(seat).all(|rival| public.seats_to_button(rival) > public.seats_to_button(seat))
}

/// How many times the one raise is the other, counting only what can be called. It is 1 for equal
/// moves, and infinite for moves of different kinds.
pub fn ratio(public: &PublicState, seat: Seat, a: Move, b: Move) -> f32 {
    match (a, b) {
        (Move::Raise(a), Move::Raise(b)) => {
            let [a, b] = [a, b].map(|it| it.min(public.contested_reach(seat)) as f32);
            a.max(b) / a.min(b)
        }
        _ if a == b => 1.0,
        _ => f32::INFINITY,
    }
}

/// A fold if anything is owed, a check or call if it `stays`, and each raise once.
pub fn menu(
    public: &PublicState,
    seat: Seat,
    stays: bool,
    raises: impl IntoIterator<Item = Move>,
) -> Menu {
    let is_free = public.owed(seat) == 0;
    let mut moves = Vec::from_iter((!is_free).then_some(Move::Fold));
    moves.extend((stays || is_free).then_some(public.stay(seat)));
    moves.extend(raises);
    moves.sort_by_key(|made| match made {
        Move::Fold => -1,
        Move::Check | Move::Call => 0,
        Move::Raise(total) => *total,
    });
    moves.dedup();
    moves.into_iter().collect()
}

//! The moves that the first round is solved for. Each spot has one size of raise for all hands, and
//! short stacks may also go all in.

use crate::bots::holdem::multiway::{Movers, Offer, Tree};
use crate::bots::holdem::sizing::{self, Menu, all_in, is_last, pots_behind, raise_to};
use crate::games::Seat;
use crate::games::holdem::{Chips, Move, PublicState, Street};

/// Nobody folds once so much of a stack is in.
pub const COMMITTING: f32 = 0.36;
/// In big blinds: with no more, raises are smaller.
const SHORT: f32 = 32.0;

/// Those who have paid the price of their own will, but for the raiser.
fn callers(public: &PublicState) -> usize {
    let is_in = |&seat: &Seat| {
        let player = public.players[seat];
        player.has_acted && (player.bet == public.price || player.stack == 0)
    };
    public.live().filter(is_in).count().saturating_sub(usize::from(public.raise_count() > 0))
}

/// The raise that card rooms know for the spot: larger out of position, and for each caller.
fn usual_raise(public: &PublicState, seat: Seat) -> Move {
    let price = public.price as f32;
    let blind = public.big_blind as f32;
    let is_short = public.contested_reach(seat) as f32 <= SHORT * blind;
    let is_in = |&rival: &Seat| public.players[rival].has_acted;
    let is_ahead = |rival: Seat| public.seats_to_button(rival) > public.seats_to_button(seat);
    let has_position = public.rivals(seat).filter(is_in).all(is_ahead);
    let callers = callers(public) as f32;
    let [deep, short] = match (public.raise_count(), has_position) {
        (0, true) if callers > 0.0 => [2.5 + callers, 2.0 + callers],
        (0, false) => [3.5 + callers, 2.5 + callers],
        (0, true) if public.rivals(seat).count() == 1 && !is_last(public, seat) => [3.0, 2.5],
        (0, true) => [2.5, 2.0],
        (1, true) => [3.0 + callers, 2.7 + callers],
        (1, false) => [4.2 + callers, 3.5 + callers],
        (_, true) => [2.2; 2],
        (_, false) => [2.6; 2],
    };
    let step = (public.big_blind / 2).max(1);
    let total = (price * if is_short { short } else { deep } / step as f32).round() as Chips * step;
    raise_to(public, seat, total, COMMITTING)
}

/// It leaves out what good players hardly do: a limp that opens the pot from outside the small
/// blind, and a call of a re-raise with nothing yet in the pot.
pub fn whole(public: &PublicState, seat: Seat) -> Menu {
    /// In pots: the largest all-in that is tried beside the usual raise, up to a 3-bet and after it.
    const LARGEST: [f32; 2] = [7.6, 3.0];

    let player = public.players[seat];
    let is_all_in = public.price >= public.contested_reach(seat);
    let stays = match public.raise_count() {
        0 => callers(public) > 0 || public.rivals(seat).count() == 1,
        1 => true,
        _ => player.has_acted,
    };
    let may_shove = pots_behind(public, seat) <= LARGEST[usize::from(public.raise_count() > 1)];
    let shove = may_shove.then(|| all_in(public, seat));
    sizing::menu(
        public,
        seat,
        stays || is_all_in,
        [usual_raise(public, seat)].into_iter().chain(shove),
    )
}

/// Once so many seats have called or raised, the others fold, and a re-raise is all in.
fn offer(public: &PublicState, seat: Seat, movers: Movers, most_movers: usize) -> Offer {
    let whole = whole(public, seat);
    if movers.count() < most_movers || public.live().count() == 2 {
        return Offer { moves: whole, is_whole: true };
    }
    let is_cheap = public.raise_count() < 2 && pots_behind(public, seat) > 1.0;
    let moves = if movers.has(seat) {
        let may_raise = public.raise_span(seat).is_ok();
        let stays = public.raise_count() < 3 || callers(public) == 0 || !may_raise;
        sizing::menu(public, seat, stays, may_raise.then(|| all_in(public, seat)))
    } else {
        // The big blind's price is too good to leave out.
        sizing::menu(public, seat, is_cheap && public.seats_to_blind(seat) == 0, None)
    };
    Offer { is_whole: moves == whole, moves }
}

/// `None` if it has more than `most_nodes`.
pub fn tree(
    root: PublicState,
    movers: Movers,
    most_movers: usize,
    most_nodes: usize,
) -> Option<Tree> {
    let is_open = |public: &PublicState| public.street == Street::Preflop;
    Tree::grow(root, is_open, movers, most_nodes, |public, seat, movers, _| {
        offer(public, seat, movers, most_movers)
    })
}

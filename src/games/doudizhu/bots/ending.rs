//! Solves a small ending exactly, as if all hands lay open.

use super::world::{World, act};
use crate::games::Seat;
use crate::games::doudizhu::combo::plays;

/// In all hands together.
const MOST_CARDS: usize = 13;

pub fn is_small(world: &World) -> bool {
    world.open.is_playing() && world.open.cards.iter().sum::<usize>() <= MOST_CARDS
}

/// Whether the seat's side wins by best play on both sides.
pub fn wins(world: &World, seat: Seat) -> bool {
    let open = &world.open;
    let Some(mover) = open.to_move() else { return open.has_won(seat) };
    let mut plays = plays(world.hand(), open.to_beat(), &open.rules);
    // Long plays end the search soonest.
    plays.sort_by_key(|play| std::cmp::Reverse(play.size()));
    let mut moves = plays.into_iter().map(Some).chain(open.to_beat().map(|_| None));
    let mover_wins = moves.any(|play| {
        let mut world = *world;
        world.make(act(play));
        wins(&world, mover)
    });
    mover_wins == open.are_allies(mover, seat)
}

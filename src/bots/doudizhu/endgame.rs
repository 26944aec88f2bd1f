//! Solves a small endgame by minimax, as if all hands lay open.

use super::world::{World, action};
use crate::games::Seat;
use crate::games::doudizhu::combo::plays;

/// In all hands together.
const MOST_CARDS: usize = 13;

pub fn is_small(world: &World) -> bool {
    world.public.is_playing() && world.public.cards.iter().sum::<usize>() <= MOST_CARDS
}

/// Whether the seat's side wins by best play on both sides.
pub fn wins(world: &World, seat: Seat) -> bool {
    let public = &world.public;
    let Some(mover) = public.to_move() else { return public.has_won(seat) };
    let mut plays = plays(world.hand(), public.to_beat(), &public.rules);
    // Long plays end the search soonest.
    plays.sort_by_key(|play| std::cmp::Reverse(play.size()));
    let mut moves = plays.into_iter().map(Some).chain(public.to_beat().map(|_| None));
    let mover_wins = moves.any(|play| {
        let mut world = *world;
        world.make(action(play));
        wins(&world, mover)
    });
    mover_wins == public.are_allies(mover, seat)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::doudizhu::{Hand, PublicState, Rules};

    /// Seat 0 is the landlord, and leads.
    fn landlord_wins(hands: [&str; 3]) -> bool {
        let hands: [Hand; 3] = hands.map(|hand| hand.parse().unwrap());
        let mut public = PublicState::new(Rules::default(), 0);
        public.appoint(0);
        public.cards = hands.map(Hand::len);
        let world = World { public, hands, kitty: Hand::EMPTY, tells: Default::default() };
        assert!(is_small(&world) && wins(&world, 1) == wins(&world, 2));
        wins(&world, 0)
    }

    #[test]
    fn a_winner_is_cashed_before_the_loser_goes_out() {
        assert!(landlord_wins(["32", "4", "5"]));
        assert!(!landlord_wins(["342", "5", "6"]));
    }

    #[test]
    fn a_peasant_feeds_a_partner_who_has_one_card() {
        assert!(!landlord_wins(["78", "452", "6"]));
        assert!(landlord_wins(["78", "452", "3"]));
    }
}

//! Solves a small endgame for points by alpha-beta, as if all hands lay open.

use super::world::{World, action, size_of_win};
use crate::games::Seat;
use crate::games::doudizhu::SEATS;
use crate::games::doudizhu::combo::plays;

/// In all hands together.
const MOST_CARDS: usize = 13;

pub fn is_small(world: &World) -> bool {
    world.public.is_playing() && world.public.cards.iter().sum::<usize>() <= MOST_CARDS
}

/// What the deal is worth to the seat, by best play on both sides.
pub fn worth(world: &World, seat: Seat) -> f32 {
    let public = &world.public;
    let bombs: usize = world.hands.iter().map(|hand| hand.bombs()).sum();
    let spring = (0..SEATS).any(|seat| public.may_spring(seat));
    let most = size_of_win(public.rules.multiplier(public.bombs + bombs as u8 + u8::from(spring)));
    within(world, seat, -most, most)
}

/// The worth, or the bound that it lies beyond.
fn within(world: &World, seat: Seat, mut least: f32, mut most: f32) -> f32 {
    let public = &world.public;
    let Some(mover) = public.to_move() else { return world.worth(seat).clamp(least, most) };
    let is_ally = public.are_allies(mover, seat);
    let mut plays = plays(world.hand(), public.to_beat(), &public.rules);
    // Long plays end the search soonest.
    plays.sort_by_key(|play| std::cmp::Reverse(play.size()));
    for play in plays.into_iter().map(Some).chain(public.to_beat().map(|_| None)) {
        let mut world = *world;
        world.make(action(play));
        let found = within(&world, seat, least, most);
        *if is_ally { &mut least } else { &mut most } = found;
        if least >= most {
            break;
        }
    }
    if is_ally { least } else { most }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::doudizhu::{Hand, PublicState, Rules};

    /// Seat 0 is the landlord, and leads.
    fn landlords_worth(hands: [&str; 3]) -> f32 {
        let hands: [Hand; 3] = hands.map(|hand| hand.parse().unwrap());
        let mut public = PublicState::new(Rules::default(), 0);
        public.appoint(0);
        public.plays = [2; 3];
        public.cards = hands.map(Hand::len);
        let world = World { public, hands, kitty: Hand::EMPTY, tells: Default::default() };
        assert!(is_small(&world) && worth(&world, 1) == -worth(&world, 0));
        worth(&world, 0)
    }

    #[test]
    fn a_winner_is_cashed_before_the_loser_goes_out() {
        assert_eq!(landlords_worth(["32", "4", "5"]), 1.0);
        assert_eq!(landlords_worth(["342", "5", "6"]), -1.0);
    }

    #[test]
    fn a_peasant_feeds_a_partner_who_has_one_card() {
        assert_eq!(landlords_worth(["78", "452", "6"]), -1.0);
        assert_eq!(landlords_worth(["78", "452", "3"]), 1.0);
    }

    #[test]
    fn a_bomb_is_played_by_the_side_that_wins_and_kept_by_the_side_that_loses() {
        assert_eq!(landlords_worth(["344442", "5", "6"]), size_of_win(2));
        assert_eq!(landlords_worth(["34444", "5", "6"]), size_of_win(2));
        assert_eq!(landlords_worth(["R2", "355556", "3"]), 1.0);
    }
}

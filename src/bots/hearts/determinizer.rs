//! The determinizer: deals the unseen cards in ways that fit the voids, the pass and the play so far.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::network_belief::{self, CardHolder};
use super::observations::Observations;
use super::world::{Goal, World};
use crate::bots::learning::{sample, softmax};
use crate::cards::{CardSet, Rng};
use crate::games::Seat;
use crate::games::hearts::{PENALTIES, View, penalty_points};

impl Observations<'_> {
    /// A seat that keeps winning points is likelier to hold a hand that wants them than can be
    /// told a card at a time. So of several deals one is drawn by those odds (importance resampling),
    /// squared, since a moon that is missed costs far more than one that is feared for nothing.
    pub fn imagine(&self, rng: &mut Rng) -> World {
        /// The tricks with points that bad luck explains.
        const INNOCENT_TRICKS: usize = 2;
        const DEALS_A_TRICK: usize = 5;
        const MOST_DEALS: usize = 15;

        let View { public, tricks, seat, .. } = self.view;
        let Some(suspect) = public.moon_threat().filter(|suspect| suspect != seat) else {
            return self.deal_out(rng);
        };
        let greedy = tricks.iter().chain([&public.trick]);
        let greedy = greedy.filter(|it| it.set().overlaps(PENALTIES) && it.winner() == suspect);
        let deals = DEALS_A_TRICK * greedy.count().saturating_sub(INNOCENT_TRICKS);
        let worlds = Vec::from_iter((0..deals.clamp(1, MOST_DEALS)).map(|_| self.deal_out(rng)));
        let drawn = worlds.choose_weighted(rng, |world| 1.0 + moon_odds(world, suspect).powi(2));
        let mut world = *drawn.expect("every weight is positive");
        let odds = moon_odds(&world, suspect);
        if rng.random_bool(odds / (1.0 + odds)) {
            world.goals[suspect] = Goal::Shoot;
        }
        world
    }

    /// Autoregressive sampling: the belief network deals the unseen cards one by one.
    fn deal_out(&self, rng: &mut Rng) -> World {
        let mut partial = self.certain;
        for card in network_belief::in_order(partial.left) {
            let question =
                CardHolder { seen: self, partial: &partial, card, seats: partial.seats_for(card) };
            let place = match question.seats.len() {
                1 => 0,
                _ => sample(
                    &softmax(network_belief::TRAINED.scores(&question).iter().map(|it| it.1)),
                    rng,
                ),
            };
            let seat = question.seats[place];
            partial.give(card, seat);
        }
        World { hands: partial.hands, ..World::seen_in(self.view) }
    }
}

/// The odds that a seat with this hand is out for the moon. They fall steeply with the cards that
/// outrank its own.
fn moon_odds(world: &World, seat: Seat) -> f64 {
    /// For a hand that nothing outranks.
    const ODDS_A_POINT: f64 = 8.0;
    const STEEPNESS: f64 = 6.0;
    let hand = world.hands[seat];
    let others = CardSet::DECK - hand - world.public.played;
    let outranked: usize =
        hand.iter().map(|card| (others & CardSet::above(card)).len().min(2)).sum();
    // The more points it has already, the less it has to lose.
    let taken = penalty_points(world.public.won[seat]) as f64;
    ODDS_A_POINT * taken * libm::exp(-STEEPNESS * outranked as f64 / hand.len().max(1) as f64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cards::seeded_rng;
    use crate::games::Game;
    use crate::games::hearts::{Hearts, SEATS};
    use crate::games::tests::random_positions;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn sampled_hands_fit_all_that_the_seat_knows(seed: u64) {
            for deal in random_positions::<Hearts>(seed) {
                let Some(seat) = deal.to_move().filter(|&seat| !deal.view(seat).is_passing()) else { continue };
                let view = deal.view(seat);
                let seen = Observations::new(&view);
                let rng = &mut seeded_rng(seed);
                for world in [(); 4].map(|()| seen.imagine(rng)) {
                    prop_assert_eq!(world.hands.map(CardSet::len), std::array::from_fn::<_, SEATS, _>(|seat| deal.view(seat).hand.len()));
                    prop_assert_eq!(world.hands.into_iter().flatten().collect::<CardSet>(), view.hand | view.unseen());
                    prop_assert!((0..SEATS).all(|seat| !world.hands[seat].overlaps(view.public.lacks[seat])));
                    prop_assert!((view.passed - view.public.played - world.hands[view.standing.pass.receiver(seat)]).is_empty());
                }
            }
        }
    }
}

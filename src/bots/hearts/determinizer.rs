//! The determinizer: deals the unseen cards in ways that fit the voids, the pass and the play so far.

use rand::RngExt;

use super::linear_policy::{LinearPlay, TRAINED};
use super::network_belief::{self, CardHolder};
use super::observations::{Observations, ObservedPlay};
use super::world::{Goal, World};
use crate::bots::learning::{Features, sample, softmax};
use crate::cards::{CardSet, Rng, Suit, shuffled};
use crate::games::Seat;
use crate::games::hearts::{SEATS, penalty_points};

/// Deals drawn for each one kept; with fewer, a handful would take all the weight.
const OVERDRAW: usize = 4;
/// People are not the policy: its scores are softened, and some cards are put down to whim.
const SOFTNESS: f32 = 0.5;
const WHIM: f32 = 0.15;

impl Observations<'_> {
    /// Autoregressive sampling: the belief network deals the unseen cards one by one.
    pub fn sample_by_network(&self, rng: &mut Rng) -> World {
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
        let mut world = World { hands: partial.hands, ..World::seen_in(self.view) };
        if let Some(seat) = world.public.moon_threat().filter(|&seat| seat != self.view.seat) {
            let odds = moon_odds(&world, seat);
            if rng.random_bool(odds / (1.0 + odds)) {
                world.goals[seat] = Goal::Shoot;
            }
        }
        world
    }

    /// Importance sampling with systematic resampling: worlds, each about as often as the other seats' play
    /// makes it likely under the linear policy.
    pub fn sample_by_importance(&self, count: usize, rng: &mut Rng) -> Vec<World> {
        let threat = self.view.public.moon_threat().filter(|&seat| seat != self.view.seat);
        let drawn = match threat {
            _ if self.choices.iter().all(Vec::is_empty) => count,
            // Hands that can shoot are rare, and must be among those drawn.
            Some(_) => 4 * OVERDRAW * count,
            None => OVERDRAW * count,
        };
        let weighed: Vec<_> = (0..drawn).map(|_| self.weigh(self.possible(rng), rng)).collect();
        let stride = weighed.iter().map(|(_, weight)| weight).sum::<f64>() / count as f64;
        let mut mark = stride * rng.random::<f64>();
        let mut index = 0;
        let mut next = || {
            while mark >= weighed[index].1 && index + 1 < drawn {
                mark -= weighed[index].1;
                index += 1;
            }
            mark += stride;
            weighed[index].0
        };
        (0..count).map(|_| next()).collect()
    }

    /// Any hands that fit: a card goes to a seat in proportion to its room.
    fn possible(&self, rng: &mut Rng) -> [CardSet; SEATS] {
        let mut partial = self.certain;
        let others = (0..SEATS).filter(|&seat| seat != self.view.seat);
        let free = others.fold(partial.left, |free, seat| free - partial.lacks[seat]);
        for card in shuffled(partial.left - free, rng).into_iter().chain(shuffled(free, rng)) {
            let seats = partial.seats_for(card);
            let all: usize = seats.iter().map(|&seat| partial.room[seat]).sum();
            let mut lot = rng.random_range(0..all as u32) as usize;
            let is_drawn =
                |&seat: &Seat| lot.checked_sub(partial.room[seat]).map(|rest| lot = rest).is_none();
            let seat = seats.into_iter().find(is_drawn).expect("the lot is less than all the room");
            partial.give(card, seat);
        }
        partial.hands
    }

    /// The chance of the cards played, given these hands; and a guess at who is shooting.
    fn weigh(&self, hands: [CardSet; SEATS], rng: &mut Rng) -> (World, f64) {
        let mut world = World { hands, ..World::seen_in(self.view) };
        let mut weight = 1.0;
        for seat in (0..SEATS).filter(|&seat| seat != self.view.seat) {
            let odds =
                if world.public.sole_taker() == Some(seat) { moon_odds(&world, seat) } else { 0.0 };
            let ducking = self.likelihood(seat, hands[seat], Goal::Duck);
            let shooting = if odds > 0.0 {
                odds * self.likelihood(seat, hands[seat], Goal::Shoot)
            } else {
                0.0
            };
            if rng.random::<f64>() * (ducking + shooting) < shooting {
                world.goals[seat] = Goal::Shoot;
            }
            // Not divided by `1 + odds`: it is a strong hand that makes a seat collect all the points.
            weight *= ducking + shooting;
        }
        (world, weight)
    }

    fn likelihood(&self, seat: Seat, hand: CardSet, goal: Goal) -> f64 {
        let chance = |ObservedPlay { before, card }: &ObservedPlay| {
            let hand = hand | (self.played[seat] - before.played);
            let playable = before.playable(hand);
            let options = playable.len();
            if options == 1 {
                return 1.0;
            }
            let turn = LinearPlay::new(before, hand, goal);
            let chances =
                softmax(turn.options().map(|option| SOFTNESS * TRAINED.score(&turn, option)));
            let made = turn
                .options()
                .zip(chances)
                .find(|(option, _)| option == card)
                .map_or(0.0, |made| made.1);
            let is_discard = before.trick.top().is_some_and(|top| top.suit() != card.suit());
            let made = if goal == Goal::Shoot && !is_discard {
                // People shoot more bluntly than the policy, by cashing the top of each suit.
                let tops: CardSet =
                    Suit::ALL.iter().flat_map(|&suit| playable.in_suit(suit).last()).collect();
                f32::midpoint(
                    made,
                    if tops.contains(*card) { 1.0 / tops.len() as f32 } else { 0.0 },
                )
            } else {
                made
            };
            f64::from((1.0 - WHIM) * made + WHIM / options as f32)
        };
        self.choices[seat].iter().map(chance).product()
    }
}

/// The odds that a seat with this hand is out for the moon, before its play is looked at.
/// They fall steeply with the cards that outrank its own, so a seat that plays like a shooter is
/// imagined with a shooter's hand.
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
    use crate::games::hearts::Hearts;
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
                for world in seen.sample_by_importance(3, rng).into_iter().chain([seen.sample_by_network(rng)]) {
                    prop_assert_eq!(world.hands.map(CardSet::len), std::array::from_fn::<_, SEATS, _>(|seat| deal.view(seat).hand.len()));
                    prop_assert_eq!(world.hands.into_iter().flatten().collect::<CardSet>(), view.hand | view.unseen());
                    prop_assert!((0..SEATS).all(|seat| !world.hands[seat].overlaps(view.public.lacks[seat])));
                    prop_assert!((view.passed - view.public.played - world.hands[view.standing.pass.receiver(seat)]).is_empty());
                }
            }
        }
    }
}

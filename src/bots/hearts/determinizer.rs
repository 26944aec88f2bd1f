//! Deals the unseen cards in ways that fit the voids, the pass and the play so far.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::networks::reading::{self, CardHolder};
use super::tables::policy::{LinearPlay, TRAINED};
use super::world::{Goal, World};
use crate::bots::learning::{Decision, chances, draw};
use crate::cards::{Card, CardSet, Rng, Suit, shuffled};
use crate::games::Seat;
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{HAND, SEATS, View, penalty_points};

/// Deals drawn for each one kept; with fewer, a handful would take all the weight.
const OVERDRAW: usize = 4;
/// People are not the policy: its scores are softened, and some cards are put down to whim.
const SOFTNESS: f32 = 0.5;
const WHIM: f32 = 0.15;

/// A card that another seat chose.
pub struct ObservedPlay {
    pub before: PublicState,
    pub card: Card,
}

impl ObservedPlay {
    #[inline(always)]
    pub fn follows(&self) -> bool {
        self.before.trick.top().is_some_and(|top| top.suit() == self.card.suit())
    }
}

/// Hands that are being filled, with nothing that they are known to lack.
#[derive(Clone, Copy)]
pub struct PartialDeal {
    pub hands: [CardSet; SEATS],
    pub room: [usize; SEATS],
    /// Each may go to two seats at least.
    pub left: CardSet,
    lacks: [CardSet; SEATS],
}

impl PartialDeal {
    /// The seats that can take a card and leave a way to deal the rest.
    pub fn seats_for(&self, card: Card) -> ArrayVec<Seat, 3> {
        let able =
            (0..SEATS).filter(|&seat| self.room[seat] > 0 && !self.lacks[seat].contains(card));
        let needy =
            able.clone().find(|&seat| self.room[seat] == (self.left - self.lacks[seat]).len());
        able.filter(|&seat| needy.is_none_or(|needy| needy == seat)).collect()
    }

    pub fn give(&mut self, card: Card, seat: Seat) {
        self.hands[seat] = self.hands[seat].with(card);
        self.room[seat] -= 1;
        self.left = self.left.without(card);
    }
}

pub struct Determinizer<'a> {
    pub view: &'a View,
    /// By seat: the cards that it has played, and each with its position.
    pub played: [CardSet; SEATS],
    pub choices: [Vec<ObservedPlay>; SEATS],
    /// The cards whose place is certain.
    pub certain: PartialDeal,
}

impl<'a> Determinizer<'a> {
    pub fn new(view: &'a View) -> Self {
        let first = view.tricks.first().unwrap_or(&view.public.trick);
        let mut public = PublicState::opened_by(view.public.rules, first.leader);
        let (mut played, mut choices) = <([CardSet; SEATS], [Vec<_>; SEATS])>::default();
        for (seat, card) in
            view.tricks.iter().chain([&view.public.trick]).flat_map(|trick| trick.plays())
        {
            played[seat] = played[seat].with(card);
            choices[seat]
                .extend((seat != view.seat).then_some(ObservedPlay { before: public, card }));
            public.apply(card);
        }

        let mut certain = PartialDeal {
            hands: Default::default(),
            room: played.map(|played| HAND - played.len()),
            left: CardSet::DECK - public.played,
            lacks: public.lacks,
        };
        let receiver = view.standing.pass.receiver(view.seat);
        view.hand.iter().for_each(|card| certain.give(card, view.seat));
        (view.passed - public.played).iter().for_each(|card| certain.give(card, receiver));
        for card in certain.left {
            let mut able =
                (0..SEATS).filter(|&seat| seat != view.seat && !public.lacks[seat].contains(card));
            if let (Some(only), None) = (able.next(), able.next()) {
                certain.give(card, only);
            }
        }
        Self { view, played, choices, certain }
    }

    /// A world as the network reads it.
    pub fn read(&self, rng: &mut Rng) -> World {
        let mut partial = self.certain;
        for card in reading::in_order(partial.left) {
            let question = CardHolder {
                determinizer: self,
                partial: &partial,
                card,
                seats: partial.seats_for(card),
            };
            let place = match question.seats.len() {
                1 => 0,
                _ => draw(&chances(reading::TRAINED.scores(&question).iter().map(|it| it.1)), rng),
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

    /// Worlds, each about as often as the other seats' play makes it likely.
    pub fn likely(&self, count: usize, rng: &mut Rng) -> Vec<World> {
        let threat = self.view.public.moon_threat().filter(|&seat| seat != self.view.seat);
        let drawn = match threat {
            _ if self.choices.iter().all(Vec::is_empty) => count,
            // Hands that can shoot are rare, and must be among those drawn.
            Some(_) => 4 * OVERDRAW * count,
            None => OVERDRAW * count,
        };
        let weighed: Vec<_> = (0..drawn).map(|_| self.weigh(self.possible(rng), rng)).collect();
        let stride = weighed.iter().map(|(_, weight)| weight).sum::<f64>() / count as f64;
        let (mut mark, mut index) = (stride * rng.random::<f64>(), 0);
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
                chances(turn.options().map(|option| SOFTNESS * TRAINED.score(&turn, option)));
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
    let hand = world.hands[seat];
    let others = CardSet::DECK - hand - world.public.played;
    let outranked: usize =
        hand.iter().map(|card| (others & CardSet::above(card)).len().min(2)).sum();
    // The more points it has already, the less it has to lose.
    let taken = penalty_points(world.public.won[seat]) as f64;
    8.0 * taken * libm::exp(-6.0 * outranked as f64 / hand.len().max(1) as f64)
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
                let (determinizer, rng) = (Determinizer::new(&view), &mut seeded_rng(seed));
                for world in determinizer.likely(3, rng).into_iter().chain([determinizer.read(rng)]) {
                    prop_assert_eq!(world.hands.map(CardSet::len), std::array::from_fn::<_, SEATS, _>(|seat| deal.view(seat).hand.len()));
                    prop_assert_eq!(world.hands.into_iter().flatten().collect::<CardSet>(), view.hand | view.unseen());
                    prop_assert!((0..SEATS).all(|seat| !world.hands[seat].overlaps(view.public.lacks[seat])));
                    prop_assert!((view.passed - view.public.played - world.hands[view.standing.pass.receiver(seat)]).is_empty());
                }
            }
        }
    }
}

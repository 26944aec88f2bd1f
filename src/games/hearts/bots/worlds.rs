//! Deals the unseen cards in ways that fit the voids, the pass and the play so far.

use rand::RngExt;

use super::policy::{Goal, TRAINED, Turn, World};
use crate::cards::{Card, CardSet, Dice, Suit, shuffled};
use crate::games::Seat;
use crate::games::hearts::tricks::Open;
use crate::games::hearts::{HAND, SEATS, View, penalty_points};
use crate::games::learning::{Decision, chances};

/// Deals drawn for each one kept; with fewer, a handful would take all the weight.
const OVERDRAW: usize = 4;
/// People are not the policy: its scores are softened, and some cards are put down to whim.
const SOFTNESS: f32 = 0.5;
const WHIM: f32 = 0.15;

/// A card that another seat chose.
struct Choice {
    before: Open,
    card: Card,
}

pub struct Dealer<'a> {
    view: &'a View,
    /// By seat: the cards that it has played.
    played: [CardSet; SEATS],
    choices: Vec<Choice>,
}

impl<'a> Dealer<'a> {
    pub fn new(view: &'a View) -> Self {
        let first = view.tricks.first().unwrap_or(&view.open.trick);
        let mut open = Open::opened_by(view.open.rules, first.leader);
        let mut dealer = Self { view, played: Default::default(), choices: Vec::new() };
        for (seat, card) in
            view.tricks.iter().chain([&view.open.trick]).flat_map(|trick| trick.plays())
        {
            dealer.played[seat] = dealer.played[seat].with(card);
            if seat != view.seat {
                dealer.choices.push(Choice { before: open, card });
            }
            open.apply(card);
        }
        dealer
    }

    /// Worlds, each about as often as the other seats' play makes it likely.
    pub fn likely(&self, count: usize, dice: &mut Dice) -> Vec<World> {
        let threat = self.view.open.moon_threat().filter(|&seat| seat != self.view.seat);
        let drawn = match threat {
            _ if self.choices.is_empty() => count,
            // Hands that can shoot are rare, and must be among those drawn.
            Some(_) => 4 * OVERDRAW * count,
            None => OVERDRAW * count,
        };
        let weighed: Vec<_> = (0..drawn).map(|_| self.weigh(self.possible(dice), dice)).collect();
        let stride = weighed.iter().map(|(_, weight)| weight).sum::<f64>() / count as f64;
        let (mut mark, mut index) = (stride * dice.random::<f64>(), 0);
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

    /// Hands of the right sizes that hold nothing they are known to lack.
    fn possible(&self, dice: &mut Dice) -> [CardSet; SEATS] {
        let View { seat, hand, passed, open, standing, .. } = self.view;
        let others: [Seat; 3] = std::array::from_fn(|step| (seat + 1 + step) % SEATS);
        let mut hands = [CardSet::EMPTY; SEATS];
        hands[*seat] = *hand;
        hands[standing.pass.receiver(*seat)] |= *passed - open.played;

        let mut left = self.view.unseen() - *passed;
        let [a, b, c] = others.map(|other| open.lacks[other]);
        for (other, certain) in others.into_iter().zip([b & c, a & c, a & b]) {
            hands[other] |= left & certain;
            left -= certain;
        }
        let mut room = others.map(|other| HAND - self.played[other].len() - hands[other].len());
        // By seat: the cards left that only the two others can hold. They are dealt first.
        let mut barred = [a, b, c].map(|lacks| (left & lacks).len());
        for card in
            shuffled(left & (a | b | c), dice).into_iter().chain(shuffled(left - a - b - c, dice))
        {
            let lacking = [a, b, c].iter().position(|lacks| lacks.contains(card));
            lacking.inspect(|&index| barred[index] -= 1);
            let all: usize = room.iter().sum();
            // A seat whose room is just enough for the cards left that it can hold must get this one.
            let needy =
                (0..3).find(|&index| Some(index) != lacking && room[index] + barred[index] == all);
            let index = needy.unwrap_or_else(|| {
                let shares: [usize; 3] =
                    std::array::from_fn(
                        |index| if Some(index) == lacking { 0 } else { room[index] },
                    );
                let lot = dice.random_range(0..shares.iter().sum::<usize>() as u32) as usize;
                usize::from(lot >= shares[0]) + usize::from(lot >= shares[0] + shares[1])
            });
            room[index] -= 1;
            hands[others[index]] = hands[others[index]].with(card);
        }
        hands
    }

    /// The chance of the cards played, given these hands; and a guess at who is shooting.
    fn weigh(&self, hands: [CardSet; SEATS], dice: &mut Dice) -> (World, f64) {
        let mut world = World { open: self.view.open, hands, goals: [Goal::Duck; SEATS] };
        let mut weight = 1.0;
        for seat in (0..SEATS).filter(|&seat| seat != self.view.seat) {
            let odds =
                if world.open.sole_taker() == Some(seat) { moon_odds(&world, seat) } else { 0.0 };
            let ducking = self.likelihood(seat, hands[seat], Goal::Duck);
            let shooting = if odds > 0.0 {
                odds * self.likelihood(seat, hands[seat], Goal::Shoot)
            } else {
                0.0
            };
            if dice.random::<f64>() * (ducking + shooting) < shooting {
                world.goals[seat] = Goal::Shoot;
            }
            // Not divided by `1 + odds`: it is a strong hand that makes a seat collect all the points.
            weight *= ducking + shooting;
        }
        (world, weight)
    }

    fn likelihood(&self, seat: Seat, hand: CardSet, goal: Goal) -> f64 {
        let chance = |Choice { before, card }: &Choice| {
            let hand = hand | (self.played[seat] - before.played);
            let playable = before.playable(hand);
            let options = playable.len();
            if options == 1 {
                return 1.0;
            }
            let turn = Turn::new(before, hand, goal);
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
        self.choices.iter().filter(|choice| choice.before.turn() == seat).map(chance).product()
    }
}

/// The odds that a seat with this hand is out for the moon, before its play is looked at.
/// They fall steeply with the cards that outrank its own, so a seat that plays like a shooter is
/// imagined with a shooter's hand.
fn moon_odds(world: &World, seat: Seat) -> f64 {
    let hand = world.hands[seat];
    let others = CardSet::DECK - hand - world.open.played;
    let outranked: usize =
        hand.iter().map(|card| (others & CardSet::above(card)).len().min(2)).sum();
    // The more points it has already, the less it has to lose.
    let taken = f64::from(penalty_points(world.open.won[seat]));
    8.0 * taken * libm::exp(-6.0 * outranked as f64 / hand.len().max(1) as f64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cards::dice;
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
                for world in Dealer::new(&view).likely(4, &mut dice(seed)) {
                    prop_assert_eq!(world.hands.map(CardSet::len), deal.hands.map(CardSet::len));
                    prop_assert_eq!(world.hands.into_iter().flatten().collect::<CardSet>(), view.hand | view.unseen());
                    prop_assert!((0..SEATS).all(|seat| !world.hands[seat].overlaps(view.open.lacks[seat])));
                    prop_assert!((view.passed - view.open.played - world.hands[view.standing.pass.receiver(seat)]).is_empty());
                }
            }
        }
    }
}

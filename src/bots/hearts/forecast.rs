//! A value network's forecast of how a deal will end, between two tricks and with all hands known.
//!
//! A rollout may stop early and take the forecast, which leaves out much of its luck.

use super::facts::{high_spades_code, losers, may_lead_hearts, takers};
use super::world::{Goal, World};
use crate::bots::learning::{FeatureEncoder, FeatureSink, Features, Network};
use crate::cards::{CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::{JACK, QUEEN, SEATS, Score};

/// What one seat can expect.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// As [`Score::lead`] counts it.
    pub lead: f32,
    /// The chance that it shoots the moon.
    #[cfg_attr(
        not(any(test, feature = "training")),
        expect(dead_code, reason = "it rewards a shooter in training")
    )]
    pub moon: f32,
}

/// One seat's place in a world. The other seats are numbered from it.
pub struct Outlook<'a> {
    pub world: &'a World,
    pub seat: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// What the tricks to come add to the seat's lead.
    Gain,
    /// The chance of its moon, times [`Outlook::SCALE`].
    Moon,
}

impl Outlook<'_> {
    pub fn forecast(&self, network: &Network) -> Forecast {
        let public = &self.world.public;
        let lead = self.lead_so_far();
        if public.is_decided() {
            return Forecast { lead, moon: (public.shooter() == Some(self.seat)).into() };
        }
        let scores = network.scores(self);
        let moon = scores.get(1).map_or(0.0, |moon| moon.1 / Self::SCALE);
        Forecast { lead: lead + scores[0].1, moon }
    }

    pub fn lead_so_far(&self) -> f32 {
        Score::new(&self.world.public, [0; SEATS]).lead(self.seat)
    }

    #[inline(always)]
    fn place(&self, other: Seat) -> usize {
        (other + SEATS - self.seat) % SEATS
    }
}

/// The other three of four.
#[inline(always)]
fn rivals(hands: [CardSet; SEATS], place: usize) -> [CardSet; 3] {
    [hands[(place + 1) % SEATS], hands[(place + 2) % SEATS], hands[(place + 3) % SEATS]]
}

/// How many of the hands still have one of these cards after so many rounds.
#[inline(always)]
fn outlasting([a, b, c]: [CardSet; 3], cards: CardSet, rounds: usize) -> usize {
    usize::from((a & cards).len() > rounds)
        + usize::from((b & cards).len() > rounds)
        + usize::from((c & cards).len() > rounds)
}

/// The tricks of a suit that a hand would lose if it led the suit from the top.
#[inline(always)]
fn lost_in(suit: Suit, hand: CardSet, [a, b, c]: [CardSet; 3]) -> usize {
    let held = hand.in_suit(suit);
    losers(held, a.in_suit(suit))
        .max(losers(held, b.in_suit(suit)))
        .max(losers(held, c.in_suit(suit)))
}

/// Each hand's holding as a whole, and how each card fares if the suit is played from the bottom up.
#[inline(always)]
fn encode_suit(
    suit: Suit,
    hands: [CardSet; SEATS],
    features: &mut FeatureEncoder<'_, impl FeatureSink>,
) {
    let holdings = hands.map(|hand| hand.in_suit(suit));
    let kind = ((suit as usize).saturating_sub(1), 3);
    features.shared(
        0..SEATS,
        #[inline(always)]
        |place, features| {
            let held = holdings[place];
            let rivals = rivals(holdings, place);
            let out = rivals[0] | rivals[1] | rivals[2];
            let height = held.first().map_or(0, |card| (out & CardSet::below(card)).len());
            let depth = held.last().map_or(0, |card| (out & CardSet::above(card)).len());
            features.one_hot([(place, 4), kind, (held.len(), 6), (height, 5), (depth, 4)]);
            let fares = held.iter().enumerate().map(
                #[inline(always)]
                |(round, card)| {
                    let followers = outlasting(rivals, out, round);
                    [
                        place,
                        kind.0,
                        round,
                        followers,
                        outlasting(rivals, CardSet::below(card), round),
                    ]
                },
            );
            features.multi_hot(fares, [4, 3, 4, 4, 4]);
        },
    );
}

impl Features for Outlook<'_> {
    type Option = Outcome;
    const SCALE: f32 = 8.0;

    fn head(&self) -> usize {
        2
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Outcome> {
        let may_shoot = self.world.public.may_shoot(self.seat);
        [Outcome::Gain].into_iter().chain(may_shoot.then_some(Outcome::Moon))
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let World { public, goals, .. } = self.world;
        let seat_at = |place: usize| (self.seat + place) % SEATS;
        let hands: [CardSet; SEATS] = std::array::from_fn(|place| self.world.hands[seat_at(place)]);
        let holder = |card| hands.iter().position(|hand| hand.contains(card));
        let leader = self.place(public.turn());
        let live = CardSet::DECK - public.played;
        let hearts = live.in_suit(Suit::Hearts).len();
        let queen = holder(QUEEN);
        let queen_is_out = (usize::from(queen.is_some()), 2);
        let may_lead_hearts = may_lead_hearts(public);
        features.one_hot([(public.tricks_done, 13), (leader, 4), (may_lead_hearts.into(), 2)]);
        features.one_hot([(takers(public, self.seat), 6), (hearts, 14), queen_is_out]);
        features.shared(
            Suit::ALL.into_iter(),
            #[inline(always)]
            |suit, features| encode_suit(suit, hands, features),
        );

        // The leader's ways to be rid of the lead: suits in which a rival cannot get under it.
        let is_exit = |suit: &Suit| {
            let Some(lowest) = hands[leader].in_suit(*suit).first() else { return false };
            let must_beat = |rival: CardSet| {
                rival.overlaps(CardSet::above(lowest)) && !rival.overlaps(CardSet::below(lowest))
            };
            rivals(hands, leader).into_iter().any(must_beat)
        };
        let exits = Suit::ALL.into_iter().filter(is_exit).count();
        features.one_hot([(leader, 4), (exits, 3), queen_is_out, (hearts.div_ceil(3), 4)]);

        let guards = |place: usize| (hands[place] & CardSet::below(QUEEN)).len();
        let place = queen.unwrap_or(0);
        let side_suits = [Suit::Clubs, Suit::Diamonds, Suit::Hearts];
        let shortest = side_suits.map(|suit| hands[place].in_suit(suit).len()).into_iter().min();
        let longest = (1..SEATS).map(|step| guards((place + step) % SEATS)).max();
        features.one_hot_if(
            queen.is_some(),
            [
                (place, 4),
                (guards(place), 6),
                (high_spades_code(hands[place]) / 2, 2),
                (longest.unwrap_or(0), 5),
            ],
        );
        features.one_hot_if(queen.is_some(), [(place, 4), (shortest.unwrap_or(0), 4), (leader, 4)]);
        let catchers = (0..SEATS).filter(|&other| {
            queen.is_some_and(|holder| holder != other)
                && hands[other].overlaps(CardSet::above(QUEEN))
        });
        features.multi_hot(catchers.map(|other| [other, guards(other), place]), [4, 5, 4]);

        let may_shoot = (0..SEATS).filter(|&place| public.may_shoot(seat_at(place)));
        let moons = may_shoot.map(
            #[inline(always)]
            |place| {
                let (hand, rivals) = (hands[place], rivals(hands, place));
                let others = lost_in(Suit::Clubs, hand, rivals)
                    + lost_in(Suit::Diamonds, hand, rivals)
                    + lost_in(Suit::Spades, hand, rivals);
                let is_bold = goals[seat_at(place)] == Goal::Shoot;
                [
                    place,
                    lost_in(Suit::Hearts, hand, rivals),
                    others,
                    is_bold.into(),
                    (place == leader).into(),
                ]
            },
        );
        features.multi_hot(moons, [4, 3, 7, 2, 2]);

        let jack = holder(JACK).filter(|_| public.rules.jack_of_diamonds);
        let place = jack.unwrap_or(0);
        let over = live & CardSet::above(JACK);
        let length = hands[place].in_suit(Suit::Diamonds).len();
        features.one_hot_if(
            jack.is_some(),
            [(place, 4), ((over - hands[place]).len(), 4), (length, 5)],
        );
        let top = over.last().and_then(holder).unwrap_or(place);
        features.one_hot_if(jack.is_some(), [(place, 4), (top, 4)]);
    }

    #[inline(always)]
    fn encode_option(&self, outcome: Outcome, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        features.one_hot([(outcome as usize, 2)]);
    }
}

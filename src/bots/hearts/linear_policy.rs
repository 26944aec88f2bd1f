//! The features of `hard`'s linear policy.

use super::facts::{beside_jack, class, moon_watch, queen_place};
use super::world::{Goal, World};
use crate::bots::learning::{
    Asset, Chooser, FeatureEncoder, FeatureSink, Features, Layout, Linear, Tables, asset,
};
use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{Direction, HAND, JACK, PASSED, QUEEN, Rules, penalty_points};

pub static TRAINED: Asset<Linear> = asset!("hearts-linear-policy", layout);

fn layout() -> Layout {
    let world = World::sample();
    let pass = Tables::of(&LinearPass::new(&world, 0));
    let play = Tables::of(&LinearPlay::new(&world.public, world.hand(), Goal::Duck));
    Layout(vec![pass.clone(), play.clone(), pass, play])
}

/// Which card to add to the pass.
pub struct LinearPass<'a> {
    pub rules: &'a Rules,
    pub direction: Direction,
    /// Without the cards already chosen.
    pub hand: CardSet,
    pub goal: Goal,
}

impl<'a> LinearPass<'a> {
    pub fn new(world: &'a World, seat: Seat) -> Self {
        let World { public, direction, hands, goals, .. } = world;
        Self { rules: &public.rules, direction: *direction, hand: hands[seat], goal: goals[seat] }
    }

    pub fn choose_three(mut self, chooser: &mut impl Chooser) -> CardSet {
        let dealt = self.hand;
        for _ in 0..PASSED {
            self.hand = self.hand.without(chooser.choose(&self));
        }
        dealt - self.hand
    }
}

impl Features<Linear> for LinearPass<'_> {
    type Option = Card;

    /// Each goal has a head for the pass, and then one for the play.
    fn head(&self) -> usize {
        2 * self.goal as usize
    }

    fn options(&self) -> impl Iterator<Item = Card> {
        self.hand.iter()
    }

    fn encode_option(&self, card: Card, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let held = self.hand.in_suit(card.suit());
        let class = class(card, false);
        let rank = card.rank().index();
        let length = (held.len() - 1, 6);
        let under = ((held & CardSet::below(card)).len(), 5);
        let lowest = held.first().map_or(0, |lowest| lowest.rank().index());
        let guards = ((self.hand & CardSet::below(QUEEN)).len(), 6);
        let direction = (self.direction as usize, 3);
        let holds_queen = (usize::from(self.hand.contains(QUEEN)), 2);
        features.one_hot([(card.suit() as usize, 4), (rank, 13), direction]);
        features.one_hot([class, length, (HAND - self.hand.len(), 3), holds_queen]);
        features.one_hot([class, under, (rank / 2, 7)]);
        features.one_hot([class, guards, holds_queen, direction]);
        features.one_hot([class, length, (lowest / 2, 5), (rank / 3, 5)]);
        features.one_hot([class, length, under]);
        features.one_hot([beside_jack(card, self.rules.jack_of_diamonds), length]);
    }
}

/// Which card the seat to move plays.
pub struct LinearPlay<'a> {
    public: &'a PublicState,
    hand: CardSet,
    goal: Goal,
    playable: CardSet,
    unseen: CardSet,
    queen: usize,
    moon: usize,
    moon_points: usize,
    /// By suit: how many seats still to play have none.
    voids: [usize; 4],
    /// Cards that are likely to lose a trick.
    exits: usize,
}

impl<'a> LinearPlay<'a> {
    #[inline]
    pub fn new(public: &'a PublicState, hand: CardSet, goal: Goal) -> Self {
        let seat = public.turn();
        let trick = &public.trick;
        let unseen = CardSet::DECK - hand - public.played;
        let queen = queen_place(public, hand);
        let moon = moon_watch(public);
        let taker = public.sole_taker();
        let hearts_taken = taker.map_or(0, |taker| public.won[taker].in_suit(Suit::Hearts).len());
        let moon_points = usize::from(hearts_taken > 2) + usize::from(hearts_taken > 5);
        let voids = Suit::ALL
            .map(|suit| trick.behind().filter(|&other| public.is_void(other, suit)).count());
        let exits_in = |suit| {
            let out = unseen.in_suit(suit);
            let second_lowest = (out - out.first().into()).first().or(out.first());
            second_lowest.map_or(0, |card| (hand & CardSet::below(card)).len())
        };
        let exits = Suit::ALL.into_iter().map(exits_in).sum();
        let goal = if public.may_shoot(seat) { goal } else { Goal::Duck };
        Self {
            public,
            hand,
            goal,
            playable: public.playable(hand),
            unseen,
            queen,
            moon,
            moon_points,
            voids,
            exits,
        }
    }
}

impl Features<Linear> for LinearPlay<'_> {
    type Option = Card;

    fn head(&self) -> usize {
        2 * self.goal as usize + 1
    }

    fn options(&self) -> impl Iterator<Item = Card> {
        self.playable.iter()
    }

    #[inline]
    fn encode_option(&self, card: Card, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let public = self.public;
        let suit = card.suit();
        let held = self.hand.in_suit(suit);
        let out = self.unseen.in_suit(suit);
        let place = public.trick.cards().len();
        // Leading; ducking in second, third or last place; beating the top card there; discarding.
        let (role, rivals) = match public.trick.top() {
            None => (0, held),
            Some(top) if top.suit() != suit => (7, held),
            Some(top) if card < top => (place, held & CardSet::below(top)),
            Some(_) => (3 + place, held),
        };
        let kind = (role * 6 + class(card, self.queen == 0).0, 48);
        let above = (out & CardSet::above(card)).len();
        let below = (out & CardSet::below(card)).len();
        let length = held.len() - 1;
        let under = (held & CardSet::below(card)).len();
        let is_highest = (usize::from(!rivals.overlaps(CardSet::above(card))), 2);
        let next_exit =
            held.without(card).first().map_or(4, |next| (out & CardSet::below(next)).len().min(3));
        let points = match penalty_points(public.trick.set()) {
            points @ 0..=2 => points as usize,
            points => 2 + usize::from(points > 3),
        };
        let queen = (self.queen, 5);
        let moon = (self.moon, 6);
        let trick = public.tricks_done.div_ceil(2);
        let guards = (self.hand & CardSet::below(QUEEN)).len();
        let holds_high_spade = usize::from(self.hand.overlaps(CardSet::above(QUEEN)));
        let top_heart = (self.hand | self.unseen).in_suit(Suit::Hearts).last();
        let holds_top_heart = usize::from(top_heart.is_some_and(|heart| self.hand.contains(heart)));

        features.one_hot([kind, is_highest]);
        features.one_hot([kind, (above, 5), (below, 6), queen]);
        features.one_hot([kind, (length, 6), (under, 3), is_highest, queen]);
        features.one_hot([
            kind,
            (below, 3),
            (out.len(), 9),
            (self.voids[suit as usize], 3),
            (usize::from(self.queen == 3), 2),
        ]);
        features.one_hot([kind, (points, 4), moon, (self.moon_points, 3), (above, 2)]);
        features.one_hot([kind, (trick, 7), (self.exits, 4), (above, 3)]);
        features.one_hot([kind, queen, (guards, 5), (holds_high_spade, 2), (length, 3)]);
        features.one_hot([(role, 8), (suit as usize, 4), (card.rank().index(), 13), (trick, 4)]);
        features.one_hot([kind, (next_exit, 5), (length, 4), (below, 4)]);
        features.one_hot([kind, moon, (holds_top_heart, 2), (above, 3), (length, 3)]);
        let jack = public
            .rules
            .jack_of_diamonds
            .then(|| {
                [self.hand, self.unseen, public.trick.set()]
                    .iter()
                    .position(|cards| cards.contains(JACK))
            })
            .flatten();
        features.one_hot_if(
            jack.is_some(),
            [(role, 8), beside_jack(card, true), (jack.unwrap_or(0), 3), (above, 3), (length, 3)],
        );
    }
}

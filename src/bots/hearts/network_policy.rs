//! The features of the network that plays: the worth of a card to pass, and of a card to play.

use super::facts::{
    beside_jack, class, exits, high_spades_code, honours, likely_losers, losers, may_lead_hearts,
    moon_watch, next_equal, queen_place, winners,
};
use super::forecast::Outlook;
use super::world::{Goal, World};
use crate::bots::learning::{
    Asset, FeatureEncoder, FeatureSink, Features, Layout, Network, Tables, asset,
};
use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{Direction, JACK, PASSED, QUEEN, SEATS, penalty_points};

pub static TRAINED: Asset = asset!("hearts-network-policy", layout);

fn layout() -> Layout {
    let world = World::sample();
    Layout(vec![
        Tables::of(&NetworkPass::new(&world, 0)),
        Tables::of(&NetworkPlay::new(&world)),
        Tables::of(&Outlook { world: &world, seat: 0 }),
    ])
}

/// Which card to add to the pass.
#[derive(Clone, Copy)]
pub struct NetworkPass {
    dealt: CardSet,
    chosen: CardSet,
    direction: Direction,
    goal: Goal,
    jack_counts: bool,
}

impl NetworkPass {
    pub fn new(world: &World, seat: Seat) -> Self {
        Self {
            dealt: world.hands[seat],
            chosen: CardSet::EMPTY,
            direction: world.direction,
            goal: world.goals[seat],
            jack_counts: world.public.rules.jack_of_diamonds,
        }
    }

    pub fn after(self, chosen: CardSet) -> Self {
        Self { chosen, ..self }
    }

    pub fn with(self, card: Card) -> Self {
        Self { chosen: self.chosen.with(card), ..self }
    }

    pub fn finish(mut self, network: &Network) -> CardSet {
        while self.chosen.len() < PASSED {
            self = self.with(network.best(&self));
        }
        self.chosen
    }

    #[inline(always)]
    fn kept(&self) -> CardSet {
        self.dealt - self.chosen
    }
}

impl Features for NetworkPass {
    type Option = Card;
    const SCALE: f32 = 3.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Card> {
        self.kept().iter()
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let kept = self.kept();
        let goal = (self.goal as usize, 2);
        features.cards([], kept);
        features.cards([], self.chosen);
        features.one_hot([(self.direction as usize, 3), (self.chosen.len(), 3), goal]);
        features
            .one_hot([(usize::from(self.jack_counts), 2), (usize::from(kept.contains(JACK)), 2)]);
        for suit in Suit::ALL {
            let held = kept.in_suit(suit);
            features.one_hot([
                (held.len(), 8),
                (held.first().map_or(0, |it| it.rank().index() / 2), 5),
            ]);
            features.one_hot([(held.len(), 8), (honours(held), 4)]);
        }
        let guards = (kept & CardSet::below(QUEEN)).len();
        features.one_hot([(guards, 7), (high_spades_code(kept), 6)]);
    }

    #[inline(always)]
    fn encode_option(&self, card: Card, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let kept = self.kept().without(card);
        let left = kept.in_suit(card.suit());
        let class = class(card, false);
        let length = (left.len(), 6);
        let under = ((left & CardSet::below(card)).len(), 5);
        let lowest = left.first().map_or(0, |it| it.rank().index());
        features.cards([(self.goal as usize, 2)], CardSet::of(card));
        features.cards([(self.direction as usize, 3)], CardSet::of(card));
        features.one_hot([class, length, (self.chosen.len(), 3)]);
        features.one_hot([class, length, under]);
        features.one_hot([class, length, (lowest / 2, 5)]);
        features.one_hot([class, (honours(left), 4), (self.chosen.in_suit(card.suit()).len(), 3)]);
        features.one_hot([
            class,
            ((kept & CardSet::below(QUEEN)).len(), 6),
            (high_spades_code(kept), 6),
        ]);
        features.one_hot([beside_jack(card, self.jack_counts), length]);
        let Tally { likely_heart_losers: in_hearts, likely_losers: in_all, .. } =
            Tally::of(kept, CardSet::DECK - kept);
        features.one_hot([(self.goal as usize, 2), (in_hearts, 4), (in_all - in_hearts, 9)]);
    }
}

/// Counts for each suit of a hand, against the cards that are out, added up.
#[derive(Default)]
struct Tally {
    winners: usize,
    /// Winners of suits that are still out, and so may be led.
    stoppers: usize,
    exits: usize,
    /// Those that only one card can duck.
    likely_exits: usize,
    losers: usize,
    likely_losers: usize,
    likely_heart_losers: usize,
}

impl Tally {
    #[inline(always)]
    fn of(hand: CardSet, unseen: CardSet) -> Self {
        let mut tally = Self::default();
        for suit in Suit::ALL {
            let (held, out) = (hand.in_suit(suit), unseen.in_suit(suit));
            tally.winners += winners(held, out);
            tally.stoppers += winners(held, out).min(out.len());
            tally.exits += exits(held, out);
            tally.likely_exits += exits(held, out - out.first().into());
            tally.losers += losers(held, out);
            tally.likely_losers += likely_losers(held, out);
            if suit == Suit::Hearts {
                tally.likely_heart_losers = likely_losers(held, out);
            }
        }
        tally
    }
}

/// Which card the seat to move plays.
pub struct NetworkPlay<'a> {
    public: &'a PublicState,
    hand: CardSet,
    unseen: CardSet,
    goal: Goal,
    direction: Direction,
    /// What it passed and has not seen again, and all that it was given.
    passed: CardSet,
    received: CardSet,
    choices: CardSet,
    queen: usize,
    moon: usize,
}

impl<'a> NetworkPlay<'a> {
    #[inline]
    pub fn new(world: &'a World) -> Self {
        let public = &world.public;
        let hand = world.hand();
        let seat = world.public.turn();
        let unseen = CardSet::DECK - hand - public.played;
        let playable = public.playable(hand);
        let mut choices = playable;
        for card in playable {
            choices -= next_equal(public, playable, card).map(|_| card).into();
        }
        Self {
            public,
            hand,
            unseen,
            goal: world.goal(),
            direction: world.direction,
            passed: world.passed[seat] & unseen,
            received: world.passed[world.direction.giver(seat)],
            choices,
            queen: queen_place(public, hand),
            moon: moon_watch(public),
        }
    }

    /// A bit for each other seat that has none of a suit, from the next to play on.
    #[inline(always)]
    fn voids(&self, suit: Suit) -> usize {
        let is_void = |step: usize| self.public.is_void((self.public.turn() + step) % SEATS, suit);
        usize::from(is_void(1)) + 2 * usize::from(is_void(2)) + 4 * usize::from(is_void(3))
    }

    /// 0 without such a card; else 1 and the unseen cards beneath it.
    #[inline(always)]
    fn height(&self, card: Option<Card>) -> usize {
        card.map_or(0, |card| 1 + (self.unseen & CardSet::below(card)).len())
    }

    /// The same, counting those above it.
    #[inline(always)]
    fn depth(&self, card: Option<Card>) -> usize {
        card.map_or(0, |card| 1 + (self.unseen & CardSet::above(card)).len())
    }

    /// Below 4: the card surely loses the trick, likely loses it, likely wins it, or surely wins it.
    #[inline(always)]
    fn fate(&self, card: Card, followers: usize) -> usize {
        let out = self.unseen.in_suit(card.suit());
        let above = (out & CardSet::above(card)).len();
        match self.public.trick.top() {
            Some(top) if !CardSet::above(top).contains(card) => 0,
            _ if above == 0 || followers == 0 => 3,
            None if above == out.len() => 0,
            _ => 1 + usize::from(out.len() - above >= 3),
        }
    }

    /// Where the jack is, if it counts and has not been won.
    #[inline(always)]
    fn jack(&self) -> (usize, usize) {
        let place = match () {
            () if !self.public.rules.jack_of_diamonds => 0,
            () if self.hand.contains(JACK) => 1,
            () if self.unseen.contains(JACK) => 2,
            () => 3 * usize::from(self.public.trick.cards().contains(&JACK)),
        };
        (place, 4)
    }
}

impl Features for NetworkPlay<'_> {
    type Option = Card;
    const SCALE: f32 = 4.0;

    fn head(&self) -> usize {
        1
    }

    /// Of equal cards, the highest.
    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Card> {
        self.choices.iter()
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let Self { public, hand, unseen, .. } = *self;
        let place = (public.trick.cards().len(), 4);
        let goal = (self.goal as usize, 2);
        let queen = (self.queen, 5);
        let direction = (self.direction as usize, 3);
        for suit in Suit::ALL {
            let held = hand.in_suit(suit);
            let out = unseen.in_suit(suit).len();
            let lowest = held.first();
            let highest = held.last();
            let second = ((held - lowest.into()).first(), (held - highest.into()).last());
            features.one_hot([(held.len(), 7), (out, 12)]);
            features.one_hot([(self.height(lowest), 7), (self.height(second.0), 8)]);
            features.one_hot([(self.depth(highest), 6), (self.depth(second.1), 7)]);
            features.one_hot([(self.voids(suit), 8), (held.len(), 2), (out, 2)]);
        }
        features.one_hot([
            queen,
            ((hand & CardSet::below(QUEEN)).len(), 6),
            (high_spades_code(hand) / 2, 3),
        ]);
        features.one_hot([
            queen,
            (high_spades_code(unseen) / 2, 3),
            (high_spades_code(self.passed), 6),
        ]);
        let may_lead_hearts = may_lead_hearts(public);
        features.one_hot([(public.tricks_done, 13), place, (usize::from(may_lead_hearts), 2)]);
        let top = public.trick.top();
        let table = public.trick.set();
        let led = (top.map_or(0, |it| it.suit() as usize), 4);
        features.one_hot([led, place, (self.depth(top), 6)]);
        features.one_hot([
            place,
            (table.in_suit(Suit::Hearts).len(), 4),
            (usize::from(table.contains(QUEEN)), 2),
            ((public.turn() + SEATS - public.trick.winner()) % SEATS, 4),
        ]);

        let taker = public.sole_taker();
        let taken = taker.map_or(CardSet::EMPTY, |seat| public.won[seat]);
        let taker = (taker.map_or(0, |seat| (seat + SEATS - public.turn()) % SEATS), 4);
        let hearts = (taken.in_suit(Suit::Hearts).len().div_ceil(2), 6);
        features.one_hot([taker, hearts, (usize::from(taken.contains(QUEEN)), 2)]);
        features.one_hot([(self.moon, 6), (taken.len() / 4, 9), goal]);
        features.one_hot([self.jack()]);

        // Whether the hand can be rid of the lead, keep it to the end, or stop another's moon.
        let tally = Tally::of(hand, unseen);
        let left = (hand.len().div_ceil(3), 5);
        features.one_hot([(tally.exits, 4), (tally.likely_exits, 5), left]);
        features.one_hot([(tally.winners, 7), left]);
        features.one_hot_if(
            matches!(self.moon, 0 | 2),
            [
                (self.moon / 2, 2),
                (tally.likely_heart_losers, 3),
                (tally.likely_losers, 6),
                (tally.losers, 6),
            ],
        );
        let own_hearts = hand.in_suit(Suit::Hearts);
        let is_threatened = self.moon > 2;
        features.one_hot_if(
            is_threatened,
            [(self.depth(own_hearts.last()), 6), (own_hearts.len(), 4), (hearts.0 / 2, 3)],
        );
        let its_voids = public.sole_taker().map_or(0, |taker| {
            Suit::ALL.into_iter().filter(|&suit| public.is_void(taker, suit)).count()
        });
        features.one_hot_if(is_threatened, [(tally.stoppers, 3), (its_voids, 3), left]);

        for suit in Suit::ALL {
            let passed = self.passed.in_suit(suit);
            let received = self.received.in_suit(suit);
            let low = received.first().map_or(0, |it| 1 + usize::from(it.rank().index() < 7));
            features.one_hot([direction, (passed.len(), 3), (low, 3)]);
        }
        features.one_hot([direction, place, (usize::from(self.passed.contains(QUEEN)), 2)]);
    }

    #[inline(always)]
    fn encode_option(&self, card: Card, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let public = self.public;
        let suit = card.suit();
        let left = self.hand.in_suit(suit).without(card);
        let out = self.unseen.in_suit(suit);
        // Leading, ducking, beating the top card, or discarding.
        let (role, rivals) = match public.trick.top() {
            None => (0, left),
            Some(top) if top.suit() != suit => (3, left),
            Some(top) if card < top => (1, left & CardSet::below(top)),
            Some(_) => (2, left),
        };
        let kind = (role * 6 + class(card, self.queen == 0).0, 24);
        let role = (role, 4);
        let place = public.trick.cards().len();
        let above = out & CardSet::above(card);
        let below = out & CardSet::below(card);
        let is_highest = (usize::from(!rivals.overlaps(CardSet::above(card))), 2);
        let voids_behind = (self.voids(suit) & 0b111 >> place).count_ones() as usize;
        let points = penalty_points(public.trick.set()) as usize;
        features.one_hot([kind, (place, 4), is_highest]);
        features.one_hot([kind, (above.len(), 5), (self.goal as usize, 2)]);
        features.one_hot([kind, (below.len(), 9)]);
        features.one_hot([kind, (left.len(), 5), ((left & CardSet::below(card)).len(), 3)]);
        features.one_hot([kind, (self.queen, 5), (points.div_ceil(3), 3)]);
        features.one_hot([kind, (self.moon, 6), (above.len(), 2)]);
        features.one_hot([role, (out.len(), 12), (voids_behind, 4), (below.len(), 3)]);
        features.one_hot([role, (above.len(), 5), (below.len(), 6)]);
        features.one_hot([role, (self.height(left.first()), 7), (left.len(), 4)]);
        features.one_hot([role, (suit as usize, 4), (self.depth(left.last()), 5)]);
        features.one_hot([role, (suit as usize, 4), (public.tricks_done.div_ceil(2), 7)]);
        features.cards([role], CardSet::of(card));
        features.one_hot([
            role,
            (self.direction as usize, 3),
            (usize::from(above.overlaps(self.passed)), 2),
            (self.received.in_suit(suit).len(), 3),
        ]);
        let fate = (self.fate(card, SEATS - 1 - place - voids_behind), 4);
        let at_stake = match penalty_points(public.trick.set().with(card)) {
            13.. => 3,
            points => points.min(2) as usize,
        };
        features.one_hot([fate, (at_stake, 4), (self.moon, 6), (self.goal as usize, 2)]);
        features.one_hot([fate, (at_stake, 4), (voids_behind, 3), (self.queen, 5)]);
        features.one_hot([role, (exits(left, out), 3), (winners(left, out), 3), (left.len(), 4)]);
        features.one_hot_if(
            self.moon != 1,
            [
                role,
                (usize::from(self.moon > 2), 2),
                (usize::from(suit == Suit::Hearts), 2),
                (likely_losers(left, out), 3),
                (self.depth(left.last()), 4),
            ],
        );
        let jack = self.jack();
        features.one_hot_if(jack.0 > 0, [role, beside_jack(card, true), jack, (above.len(), 3)]);
    }
}

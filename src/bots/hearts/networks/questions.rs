//! What the expert's networks are asked: the worth of a card to pass, and of a card to play.

use std::sync::LazyLock;

use crate::bots::hearts::tables::policy::{beside_jack, class, moon_watch, queen_place};
use crate::bots::hearts::world::{Goal, World};
use crate::bots::learning::{Cells, Networks, Question, Tally};
use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::rules::HeartLead;
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{Direction, JACK, PASSED, QUEEN, SEATS, View, penalty_points};

pub static TRAINED: LazyLock<Networks> = LazyLock::new(|| {
    Networks::from_bytes(include_bytes!("../../../../assets/weights/hearts-expert.bin"))
});

pub const CELLS: &[usize] = &[1496, 4784];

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

    pub fn finish(mut self, networks: &Networks) -> CardSet {
        while self.chosen.len() < PASSED {
            self = self.with(networks.best(&self));
        }
        self.chosen
    }

    #[inline(always)]
    fn kept(&self) -> CardSet {
        self.dealt - self.chosen
    }
}

impl Question for NetworkPass {
    type Option = Card;
    const UNIT: f32 = 3.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Card> {
        self.kept().iter()
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        let (kept, goal) = (self.kept(), (self.goal as usize, 2));
        cells.each([], kept);
        cells.each([], self.chosen);
        cells.pick([(self.direction as usize, 3), (self.chosen.len(), 3), goal]);
        cells.pick([(usize::from(self.jack_counts), 2), (usize::from(kept.contains(JACK)), 2)]);
        for suit in Suit::ALL {
            let held = kept.in_suit(suit);
            cells.pick([(held.len(), 8), (held.first().map_or(0, |it| it.rank().index() / 2), 5)]);
            cells.pick([(held.len(), 8), (honours(held), 4)]);
        }
        let guards = (kept & CardSet::below(QUEEN)).len();
        cells.pick([(guards, 7), (high_spades(kept), 6)]);
    }

    #[inline(always)]
    fn describe(&self, card: Card, cells: &mut Cells<'_, impl Tally>) {
        let kept = self.kept().without(card);
        let (left, class) = (kept.in_suit(card.suit()), class(card, false));
        let (length, under) = ((left.len(), 6), ((left & CardSet::below(card)).len(), 5));
        let lowest = left.first().map_or(0, |it| it.rank().index());
        cells.each([(self.goal as usize, 2)], CardSet::of(card));
        cells.each([(self.direction as usize, 3)], CardSet::of(card));
        cells.pick([class, length, (self.chosen.len(), 3)]);
        cells.pick([class, length, under]);
        cells.pick([class, length, (lowest / 2, 5)]);
        cells.pick([class, (honours(left), 4), (self.chosen.in_suit(card.suit()).len(), 3)]);
        cells.pick([class, ((kept & CardSet::below(QUEEN)).len(), 6), (high_spades(kept), 6)]);
        cells.pick([beside_jack(card, self.jack_counts), length]);
    }
}

/// How many are jacks or better.
#[inline(always)]
pub fn honours(cards: CardSet) -> usize {
    (cards & CardSet::of_ranks(0b1111 << 9)).len()
}

/// Below 6: how many spades stand above the queen, and whether she is there too.
#[inline(always)]
pub fn high_spades(cards: CardSet) -> usize {
    2 * (cards & CardSet::above(QUEEN)).len() + usize::from(cards.contains(QUEEN))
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
        let (public, hand, seat) = (&world.public, world.hand(), world.public.turn());
        let (unseen, playable) = (CardSet::DECK - hand - public.played, public.playable(hand));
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

/// The next higher card of a hand, if it scores the same and nothing that matters lies between.
#[inline(always)]
pub fn next_equal(public: &PublicState, hand: CardSet, card: Card) -> Option<Card> {
    let in_play = (CardSet::DECK - public.played) | public.trick.top().into();
    let special = public.rules.counters() - CardSet::of_suit(Suit::Hearts);
    let next = (in_play & CardSet::above(card)).first()?;
    (hand.contains(next) && !special.contains(next) && !special.contains(card)).then_some(next)
}

impl Question for NetworkPlay<'_> {
    type Option = Card;
    const UNIT: f32 = 4.0;

    fn network(&self) -> usize {
        1
    }

    /// Of equal cards, the highest.
    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Card> {
        self.choices.iter()
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        let Self { public, hand, unseen, .. } = *self;
        let (place, goal) = ((public.trick.cards().len(), 4), (self.goal as usize, 2));
        let (queen, direction) = ((self.queen, 5), (self.direction as usize, 3));
        for suit in Suit::ALL {
            let (held, out) = (hand.in_suit(suit), unseen.in_suit(suit).len());
            let (lowest, highest) = (held.first(), held.last());
            let second = ((held - lowest.into()).first(), (held - highest.into()).last());
            cells.pick([(held.len(), 7), (out, 12)]);
            cells.pick([(self.height(lowest), 7), (self.height(second.0), 8)]);
            cells.pick([(self.depth(highest), 6), (self.depth(second.1), 7)]);
            cells.pick([(self.voids(suit), 8), (held.len(), 2), (out, 2)]);
        }
        cells.pick([queen, ((hand & CardSet::below(QUEEN)).len(), 6), (high_spades(hand) / 2, 3)]);
        cells.pick([queen, (high_spades(unseen) / 2, 3), (high_spades(self.passed), 6)]);
        let may_lead_hearts = public.broken || public.rules.heart_lead == HeartLead::Any;
        cells.pick([(public.tricks_done, 13), place, (usize::from(may_lead_hearts), 2)]);
        let (top, table) = (public.trick.top(), public.trick.set());
        let led = (top.map_or(0, |it| it.suit() as usize), 4);
        cells.pick([led, place, (self.depth(top), 6)]);
        cells.pick([
            place,
            (table.in_suit(Suit::Hearts).len(), 4),
            (usize::from(table.contains(QUEEN)), 2),
            ((public.turn() + SEATS - public.trick.winner()) % SEATS, 4),
        ]);

        let taker = public.sole_taker();
        let taken = taker.map_or(CardSet::EMPTY, |seat| public.won[seat]);
        let taker = (taker.map_or(0, |seat| (seat + SEATS - public.turn()) % SEATS), 4);
        let hearts = (taken.in_suit(Suit::Hearts).len().div_ceil(2), 6);
        cells.pick([taker, hearts, (usize::from(taken.contains(QUEEN)), 2)]);
        cells.pick([(self.moon, 6), (taken.len() / 4, 9), goal]);
        cells.pick([self.jack()]);
        for suit in Suit::ALL {
            let (passed, received) = (self.passed.in_suit(suit), self.received.in_suit(suit));
            let low = received.first().map_or(0, |it| 1 + usize::from(it.rank().index() < 7));
            cells.pick([direction, (passed.len(), 3), (low, 3)]);
        }
        cells.pick([direction, place, (usize::from(self.passed.contains(QUEEN)), 2)]);
    }

    #[inline(always)]
    fn describe(&self, card: Card, cells: &mut Cells<'_, impl Tally>) {
        let (public, suit) = (self.public, card.suit());
        let (left, out) = (self.hand.in_suit(suit).without(card), self.unseen.in_suit(suit));
        // Leading, ducking, beating the top card, or discarding.
        let (role, rivals) = match public.trick.top() {
            None => (0, left),
            Some(top) if top.suit() != suit => (3, left),
            Some(top) if card < top => (1, left & CardSet::below(top)),
            Some(_) => (2, left),
        };
        let kind = (role * 6 + class(card, self.queen == 0).0, 24);
        let (role, place) = ((role, 4), public.trick.cards().len());
        let (above, below) = (out & CardSet::above(card), out & CardSet::below(card));
        let is_highest = (usize::from(!rivals.overlaps(CardSet::above(card))), 2);
        let voids_behind = (self.voids(suit) & 0b111 >> place).count_ones() as usize;
        let points = penalty_points(public.trick.set()) as usize;
        cells.pick([kind, (place, 4), is_highest]);
        cells.pick([kind, (above.len(), 5), (self.goal as usize, 2)]);
        cells.pick([kind, (below.len(), 9)]);
        cells.pick([kind, (left.len(), 5), ((left & CardSet::below(card)).len(), 3)]);
        cells.pick([kind, (self.queen, 5), (points.div_ceil(3), 3)]);
        cells.pick([kind, (self.moon, 6), (above.len(), 2)]);
        cells.pick([role, (out.len(), 12), (voids_behind, 4), (below.len(), 3)]);
        cells.pick([role, (above.len(), 5), (below.len(), 6)]);
        cells.pick([role, (self.height(left.first()), 7), (left.len(), 4)]);
        cells.pick([role, (suit as usize, 4), (self.depth(left.last()), 5)]);
        cells.pick([role, (suit as usize, 4), (public.tricks_done.div_ceil(2), 7)]);
        cells.each([role], CardSet::of(card));
        cells.pick([
            role,
            (self.direction as usize, 3),
            (usize::from(above.overlaps(self.passed)), 2),
            (self.received.in_suit(suit).len(), 3),
        ]);
        if self.jack().0 > 0 {
            cells.pick([role, beside_jack(card, true), self.jack(), (above.len(), 3)]);
        }
    }
}

/// The highest of the playable cards that are as good as this one.
pub fn highest_equal(view: &View, card: Card) -> Card {
    next_equal(&view.public, view.playable(), card).map_or(card, |next| highest_equal(view, next))
}

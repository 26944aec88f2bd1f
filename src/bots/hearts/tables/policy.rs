//! The trained policy: a quick card from one seat's hand and what all can see.

use std::ops::Range;
use std::sync::LazyLock;

use crate::bots::hearts::world::{Goal, World};
use crate::bots::learning::{Cells, Chooser, Decision, Tally, Weights};
use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{Direction, HAND, JACK, PASSED, QUEEN, Rules, penalty_points};

pub static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../assets/weights/hearts-policy.bin"))
});

const PASS: Range<usize> = 0..3000;
const PLAY: Range<usize> = 3000..63_000;
pub const WEIGHTS: usize = 2 * PLAY.end;

impl Goal {
    /// Each goal has tables of its own.
    fn tables(self, section: Range<usize>) -> Range<usize> {
        let start = self as usize * PLAY.end;
        start + section.start..start + section.end
    }
}

/// 0 to 2 for clubs, diamonds and hearts; then a low spade, the queen, and a spade above her.
#[inline(always)]
pub fn class(card: Card, queen_is_gone: bool) -> (usize, usize) {
    let beyond_low =
        if queen_is_gone { 0 } else { usize::from(card >= QUEEN) + usize::from(card > QUEEN) };
    (card.suit() as usize + beyond_low, 6)
}

/// 0 where the jack counts for nothing; then a diamond below it, the jack, and one above.
#[inline(always)]
pub fn beside_jack(card: Card, jack_counts: bool) -> (usize, usize) {
    let place = 1 + usize::from(card >= JACK) + usize::from(card > JACK);
    (if jack_counts && card.suit() == Suit::Diamonds { place } else { 0 }, 4)
}

/// Below 5: gone, in this hand, on the table, perhaps still to fall on this trick, or surely not.
#[inline(always)]
pub fn queen_place(public: &PublicState, hand: CardSet) -> usize {
    match () {
        () if hand.contains(QUEEN) => 1,
        () if public.trick.cards().contains(&QUEEN) => 2,
        () if public.played.contains(QUEEN) => 0,
        () if public.trick.behind().any(|other| !public.lacks[other].contains(QUEEN)) => 3,
        () => 4,
    }
}

/// Below 6, who has points: nobody, several, only the seat to move; or only another, who is winning
/// this trick, is still to play, or has lost it.
#[inline(always)]
pub fn moon_watch(public: &PublicState) -> usize {
    match public.sole_taker() {
        None => usize::from(!public.may_shoot(public.turn())),
        Some(taker) if taker == public.turn() => 2,
        Some(taker) if public.trick.behind().any(|other| other == taker) => 4,
        Some(taker) if taker == public.trick.winner() => 3,
        Some(_) => 5,
    }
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

impl Decision for LinearPass<'_> {
    type Option = Card;

    fn options(&self) -> impl Iterator<Item = Card> {
        self.hand.iter()
    }

    fn describe(&self, card: Card, tally: &mut impl Tally) {
        let held = self.hand.in_suit(card.suit());
        let (class, rank) = (class(card, false), card.rank().index());
        let (length, under) = ((held.len() - 1, 6), ((held & CardSet::below(card)).len(), 5));
        let lowest = held.first().map_or(0, |lowest| lowest.rank().index());
        let guards = ((self.hand & CardSet::below(QUEEN)).len(), 6);
        let direction = (self.direction as usize, 3);
        let holds_queen = (usize::from(self.hand.contains(QUEEN)), 2);
        let mut cells = Cells::within(self.goal.tables(PASS), tally);
        cells.pick([(card.suit() as usize, 4), (rank, 13), direction]);
        cells.pick([class, length, (HAND - self.hand.len(), 3), holds_queen]);
        cells.pick([class, under, (rank / 2, 7)]);
        cells.pick([class, guards, holds_queen, direction]);
        cells.pick([class, length, (lowest / 2, 5), (rank / 3, 5)]);
        cells.pick([class, length, under]);
        cells.pick([beside_jack(card, self.rules.jack_of_diamonds), length]);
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
        let (seat, trick, unseen) =
            (public.turn(), &public.trick, CardSet::DECK - hand - public.played);
        let (queen, moon, taker) =
            (queen_place(public, hand), moon_watch(public), public.sole_taker());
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

impl Decision for LinearPlay<'_> {
    type Option = Card;

    fn options(&self) -> impl Iterator<Item = Card> {
        self.playable.iter()
    }

    #[inline]
    fn describe(&self, card: Card, tally: &mut impl Tally) {
        let (public, suit) = (self.public, card.suit());
        let (held, out, place) =
            (self.hand.in_suit(suit), self.unseen.in_suit(suit), public.trick.cards().len());
        // Leading; ducking in second, third or last place; beating the top card there; discarding.
        let (role, rivals) = match public.trick.top() {
            None => (0, held),
            Some(top) if top.suit() != suit => (7, held),
            Some(top) if card < top => (place, held & CardSet::below(top)),
            Some(_) => (3 + place, held),
        };
        let kind = (role * 6 + class(card, self.queen == 0).0, 48);
        let (above, below) =
            ((out & CardSet::above(card)).len(), (out & CardSet::below(card)).len());
        let (length, under) = (held.len() - 1, (held & CardSet::below(card)).len());
        let is_highest = (usize::from(!rivals.overlaps(CardSet::above(card))), 2);
        let next_exit =
            held.without(card).first().map_or(4, |next| (out & CardSet::below(next)).len().min(3));
        let points = match penalty_points(public.trick.set()) {
            points @ 0..=2 => points as usize,
            points => 2 + usize::from(points > 3),
        };
        let (queen, moon, trick) =
            ((self.queen, 5), (self.moon, 6), public.tricks_done.div_ceil(2));
        let guards = (self.hand & CardSet::below(QUEEN)).len();
        let holds_high_spade = usize::from(self.hand.overlaps(CardSet::above(QUEEN)));
        let top_heart = (self.hand | self.unseen).in_suit(Suit::Hearts).last();
        let holds_top_heart = usize::from(top_heart.is_some_and(|heart| self.hand.contains(heart)));

        let mut cells = Cells::within(self.goal.tables(PLAY), tally);
        cells.pick([kind, is_highest]);
        cells.pick([kind, (above, 5), (below, 6), queen]);
        cells.pick([kind, (length, 6), (under, 3), is_highest, queen]);
        cells.pick([
            kind,
            (below, 3),
            (out.len(), 9),
            (self.voids[suit as usize], 3),
            (usize::from(self.queen == 3), 2),
        ]);
        cells.pick([kind, (points, 4), moon, (self.moon_points, 3), (above, 2)]);
        cells.pick([kind, (trick, 7), (self.exits, 4), (above, 3)]);
        cells.pick([kind, queen, (guards, 5), (holds_high_spade, 2), (length, 3)]);
        cells.pick([(role, 8), (suit as usize, 4), (card.rank().index(), 13), (trick, 4)]);
        cells.pick([kind, (next_exit, 5), (length, 4), (below, 4)]);
        cells.pick([kind, moon, (holds_top_heart, 2), (above, 3), (length, 3)]);
        if public.rules.jack_of_diamonds {
            let jack = [self.hand, self.unseen, public.trick.set()]
                .iter()
                .position(|cards| cards.contains(JACK));
            if let Some(jack) = jack {
                cells.pick([
                    (role, 8),
                    beside_jack(card, true),
                    (jack, 3),
                    (above, 3),
                    (length, 3),
                ]);
            }
        }
    }
}

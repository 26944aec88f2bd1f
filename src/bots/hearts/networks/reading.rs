//! Reads the other hands from the pass and the play: a network deals the unseen cards one by one.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::questions::{high_spades, honours};
use crate::bots::hearts::determinizer::{Determinizer, ObservedPlay, PartialDeal};
use crate::bots::hearts::tables::policy::{beside_jack, class};
use crate::bots::learning::{Cells, Networks, Question, Tally};
use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::{Direction, QUEEN, penalty_points};

pub static TRAINED: LazyLock<Networks> = LazyLock::new(|| {
    Networks::from_bytes(include_bytes!("../../../../assets/weights/hearts-reading.bin"))
});

pub const CELLS: &[usize] = &[2388];

/// The order in which cards are dealt: those that matter most come first.
pub fn in_order(cards: CardSet) -> impl Iterator<Item = Card> {
    std::iter::successors(cards.last(), move |last| {
        CardSet::from_bits(cards.bits() & ((1 << last.bit()) - 1)).last()
    })
}

/// Which seat holds a card, given those dealt so far.
pub struct CardHolder<'a> {
    pub determinizer: &'a Determinizer<'a>,
    pub partial: &'a PartialDeal,
    pub card: Card,
    pub seats: ArrayVec<Seat, 3>,
}

/// Below 3: up to the six, up to the ten, or an honour.
#[inline(always)]
fn band(card: Card) -> usize {
    usize::from(card.rank().index() > 4) + usize::from(card.rank().index() > 8)
}

impl Question for CardHolder<'_> {
    type Option = Seat;
    const UNIT: f32 = 2.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Seat> {
        self.seats.iter().copied()
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        let (view, suit) = (self.determinizer.view, self.card.suit());
        cells.each([], CardSet::of(self.card));
        cells.pick([(view.public.tricks_done, 13), (self.seats.len() - 2, 2)]);
        cells.pick([(suit as usize, 4), (self.partial.left.in_suit(suit).len(), 12)]);
    }

    #[inline(always)]
    fn describe(&self, seat: Seat, cells: &mut Cells<'_, impl Tally>) {
        let Self { determinizer, partial, card, .. } = *self;
        let (view, suit, pass) = (determinizer.view, card.suit(), determinizer.view.standing.pass);
        let (held, played) = (partial.hands[seat], determinizer.played[seat]);
        let (class, all) = (class(card, view.public.played.contains(QUEEN)), held | played);
        let (room, could_hold) =
            (partial.room[seat], (partial.left - view.public.lacks[seat]).len());
        let is_giver = pass != Direction::Hold && pass.giver(view.seat) == seat;
        let kin = usize::from(pass != Direction::Hold) + usize::from(is_giver);
        let (kin, length) = ((kin, 3), (all.in_suit(suit).len(), 7));
        let above = ((view.unseen() | view.hand) & CardSet::above(card)).len();

        cells.pick([(room, 14)]);
        cells.pick([(could_hold - room, 27)]);
        cells.weigh([], room as f32 / could_hold as f32);
        cells.pick([
            kin,
            class,
            (band(card), 3),
            (usize::from(pass.receiver(view.seat) == seat), 2),
        ]);
        cells.pick([kin, (suit as usize, 4), length]);
        cells.pick([length, (held.in_suit(suit).len(), 4), (partial.left.in_suit(suit).len(), 6)]);
        cells.pick([(suit as usize, 4), (high_spades(all), 6), (honours(all.in_suit(suit)), 3)]);
        cells.pick([beside_jack(card, view.public.rules.jack_of_diamonds), kin]);
        let taken = match view.public.sole_taker() {
            Some(taker) if taker == seat => 1 + penalty_points(view.public.won[seat]) as usize / 4,
            _ => 0,
        };
        cells.pick([(taken, 6), (above, 4), (usize::from(suit == Suit::Hearts), 2)]);
        cells.pick([(taken, 3), (honours(all), 8), (band(card), 3)]);

        let given = if is_giver { view.received } else { CardSet::EMPTY };
        let (over, under) = (given & CardSet::above(card), given & CardSet::below(card));
        cells.pick([class, (over.len(), 3), (under.len(), 3), (band(card), 3)]);
        let boldness = if is_giver { 1 + honours(given) } else { 0 };
        cells.pick([class, (band(card), 3), (boldness, 5)]);
        cells.pick([class, (high_spades(given), 6)]);

        let choices = determinizer.choices[seat].iter();
        let alike = choices.clone().filter(|it| it.card.suit() == suit);
        cells.pick_all(alike.map(|it| within_suit(it, card, class.0)), [4, 6, 5, 3, 2]);
        let free = choices.filter(|it| it.card.suit() != suit && !it.follows());
        cells.pick_all(free.map(|it| across_suits(it, card, class.0)), [2, 6, 3, 6, 3]);
    }
}

/// How a card that a seat chose stands to one of the same suit that it might have held.
#[inline(always)]
fn within_suit(choice: &ObservedPlay, card: Card, class: usize) -> [usize; 5] {
    let (ObservedPlay { before, card: chosen }, follows) = (choice, choice.follows());
    let (top, place) = (before.trick.top(), before.trick.cards().len());
    // Leading, discarding, following, or following last.
    let role = if follows { 2 + usize::from(place == 3) } else { usize::from(place > 0) };
    let ducks = [card, *chosen].into_iter().filter(|&it| follows && Some(it) < top).count();
    let risk =
        usize::from(before.tricks_done > 0) + usize::from(penalty_points(before.trick.set()) > 0);
    let between = CardSet::above(card.min(*chosen)) & CardSet::below(card.max(*chosen));
    [
        role,
        2 * ducks + usize::from(card > *chosen),
        class.saturating_sub(1),
        if follows { risk } else { band(*chosen) },
        (between - before.played).len(),
    ]
}

/// The same for a lead or a discard of another suit.
#[inline(always)]
fn across_suits(
    ObservedPlay { before, card: chosen }: &ObservedPlay,
    card: Card,
    own: usize,
) -> [usize; 5] {
    let chosen_class = class(*chosen, before.played.contains(QUEEN)).0;
    [before.trick.cards().len(), chosen_class, band(*chosen), own, band(card)]
}

//! The belief model. It reads the other hands from the pass and the play: a network deals the unseen cards one by one.

use arrayvec::ArrayVec;

use super::facts::{beside_jack, class, high_spades_code, honours};
use super::observations::{Observations, ObservedPlay, PartialDeal};
use crate::bots::learning::{Asset, FeatureEncoder, FeatureSink, Features, Layout, Tables, asset};
use crate::cards::{Card, CardSet, Suit, seeded_rng};
use crate::games::hearts::rules::Passing;
use crate::games::hearts::{Direction, Hearts, QUEEN, Rules, penalty_points};
use crate::games::{Game, Seat};

pub static TRAINED: Asset = asset!("hearts-network-belief", layout);

fn layout() -> Layout {
    let rules = Rules { passing: Passing::None, ..Rules::default() };
    let deal =
        Hearts::start(&Hearts::lone_deal(&rules, 0, &mut seeded_rng(0))).expect("a sound deal");
    let view = deal.view(0);
    let seen = Observations::new(&view);
    let card = view.unseen().first().expect("the other seats hold cards");
    Layout(vec![Tables::of(&CardHolder {
        seen: &seen,
        partial: &seen.certain,
        card,
        seats: seen.certain.seats_for(card),
    })])
}

/// The order in which cards are dealt: those that matter most come first.
pub fn in_order(cards: CardSet) -> impl Iterator<Item = Card> {
    std::iter::successors(cards.last(), move |last| {
        CardSet::from_bits(cards.bits() & ((1 << last.bit()) - 1)).last()
    })
}

/// Which seat holds a card, given those dealt so far.
pub struct CardHolder<'a> {
    pub seen: &'a Observations<'a>,
    pub partial: &'a PartialDeal,
    pub card: Card,
    pub seats: ArrayVec<Seat, 3>,
}

/// Below 3: up to the six, up to the ten, or an honour.
#[inline(always)]
fn band(card: Card) -> usize {
    usize::from(card.rank().index() > 4) + usize::from(card.rank().index() > 8)
}

impl Features for CardHolder<'_> {
    type Option = Seat;
    const SCALE: f32 = 2.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Seat> {
        self.seats.iter().copied()
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let view = self.seen.view;
        let suit = self.card.suit();
        features.cards([], CardSet::of(self.card));
        features.one_hot([(view.public.tricks_done, 13), (self.seats.len() - 2, 2)]);
        features.one_hot([(suit as usize, 4), (self.partial.left.in_suit(suit).len(), 12)]);
    }

    #[inline(always)]
    fn encode_option(&self, seat: Seat, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let Self { seen, partial, card, .. } = *self;
        let view = seen.view;
        let suit = card.suit();
        let pass = seen.view.standing.pass;
        let held = partial.hands[seat];
        let played = seen.played[seat];
        let class = class(card, view.public.played.contains(QUEEN));
        let all = held | played;
        let room = partial.room[seat];
        let could_hold = (partial.left - view.public.lacks[seat]).len();
        let is_giver = pass != Direction::Hold && pass.giver(view.seat) == seat;
        let kin = usize::from(pass != Direction::Hold) + usize::from(is_giver);
        let kin = (kin, 3);
        let length = (all.in_suit(suit).len(), 7);
        let above = ((view.unseen() | view.hand) & CardSet::above(card)).len();

        features.one_hot([(room, 14)]);
        features.one_hot([(could_hold - room, 27)]);
        features.weighted([], room as f32 / could_hold as f32);
        features.one_hot([
            kin,
            class,
            (band(card), 3),
            (usize::from(pass.receiver(view.seat) == seat), 2),
        ]);
        features.one_hot([kin, (suit as usize, 4), length]);
        features.one_hot([
            length,
            (held.in_suit(suit).len(), 4),
            (partial.left.in_suit(suit).len(), 6),
        ]);
        features.one_hot([
            (suit as usize, 4),
            (high_spades_code(all), 6),
            (honours(all.in_suit(suit)), 3),
        ]);
        features.one_hot([beside_jack(card, view.public.rules.jack_of_diamonds), kin]);
        let taken = match view.public.sole_taker() {
            Some(taker) if taker == seat => 1 + penalty_points(view.public.won[seat]) as usize / 4,
            _ => 0,
        };
        features.one_hot([(taken, 6), (above, 4), (usize::from(suit == Suit::Hearts), 2)]);
        features.one_hot([(taken, 3), (honours(all), 8), (band(card), 3)]);

        let given = if is_giver { view.received } else { CardSet::EMPTY };
        let over = given & CardSet::above(card);
        let under = given & CardSet::below(card);
        features.one_hot([class, (over.len(), 3), (under.len(), 3), (band(card), 3)]);
        let boldness = if is_giver { 1 + honours(given) } else { 0 };
        features.one_hot([class, (band(card), 3), (boldness, 5)]);
        features.one_hot([class, (high_spades_code(given), 6)]);

        let choices = seen.choices[seat].iter();
        let alike = choices.clone().filter(|it| it.card.suit() == suit);
        features.multi_hot(alike.map(|it| within_suit(it, card, class.0)), [4, 6, 5, 3, 2]);
        let free = choices.filter(|it| it.card.suit() != suit && !it.follows());
        features.multi_hot(free.map(|it| across_suits(it, card, class.0)), [2, 6, 3, 6, 3]);
    }
}

/// How a card that a seat chose stands to one of the same suit that it might have held.
#[inline(always)]
fn within_suit(choice: &ObservedPlay, card: Card, class: usize) -> [usize; 5] {
    let ObservedPlay { before, card: chosen } = choice;
    let follows = choice.follows();
    let top = before.trick.top();
    let place = before.trick.cards().len();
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

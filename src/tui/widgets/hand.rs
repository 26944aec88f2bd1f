//! Cards in a row: their order and their places.

use ratatui::layout::Rect;

use super::card_face;
use crate::cards::{Card, CardSet, Suit};
use crate::tui::canvas::Canvas;
use crate::tui::sprite::{CardSize, Look, Picture};

/// In the order of a hand, so that they alternate in colour.
pub const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    BySuit,
    ByRank,
}

impl Sort {
    pub fn other(self) -> Self {
        if self == Self::BySuit { Self::ByRank } else { Self::BySuit }
    }

    /// `height` gives the game's own order of ranks.
    pub fn arrange(self, cards: CardSet, height: fn(Card) -> usize) -> Vec<Card> {
        let mut cards: Vec<Card> = SUITS.into_iter().flat_map(|suit| cards.in_suit(suit)).collect();
        let suit = |card: Card| SUITS.iter().position(|&suit| suit == card.suit());
        cards.sort_by_key(|&card| (suit(card).filter(|_| self == Self::BySuit), height(card)));
        cards
    }
}

/// A place for each card of each group, centred on the top of `area`. Cards overlap only if they
/// must, and groups stand apart where there is room.
pub fn spread_out(area: Rect, size: CardSize, groups: &[usize]) -> Vec<Vec<Rect>> {
    let cards = groups.iter().sum::<usize>() as u16;
    let breaks = groups.len().saturating_sub(1) as u16;
    let width = size.width();
    let steps = cards.saturating_sub(breaks + 1);
    let total = |(step, leap): (u16, u16)| steps * step + breaks * leap + width;
    let apart = (size.pick(width + 1, 8)..=width + 1)
        .rev()
        .flat_map(|step| [(step, width + 3), (step, width + 2)]);
    let even = (1..=width + 1).rev().map(|step| (step, step));
    let (step, leap) =
        apart.chain(even).find(|&spacing| total(spacing) <= area.width).unwrap_or((1, 1));

    let mut x = area.x + area.width.saturating_sub(total((step, leap))) / 2;
    let place = |&count: &usize| {
        let places: Vec<Rect> =
            (0..count as u16).map(|index| size.at(x + index * step, area.y)).collect();
        x = places.last().map_or(x, |last| last.x + leap);
        places
    };
    groups.iter().map(place).collect()
}

/// Draws cards from left to right, and gives back the part of each that shows.
pub fn fan(
    canvas: &mut Canvas<'_>,
    cards: impl IntoIterator<Item = (Rect, impl Into<Picture>, Look)>,
) -> Vec<Rect> {
    let mut cards = cards.into_iter().peekable();
    let mut showing = Vec::<Rect>::new();
    while let Some((place, card, look)) = cards.next() {
        let seen = cards.peek().map_or(place.width, |next| place.width.min(next.0.x - place.x));
        // A covered card is drawn narrower, so that its face lies in the part that shows.
        let is_small = place.height <= CardSize::Small.height();
        let width = place.width.min(seen + u16::from(is_small));
        let touches = showing.last().is_some_and(|left| left.right() == place.x);
        card_face(canvas, Rect { width, ..place }, card, look, touches);
        showing.push(Rect { width: seen, ..place });
    }
    showing
}

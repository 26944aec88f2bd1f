//! The 1,326 pairs of private cards, and the 169 starting hands that they come to without their suits.

use std::fmt;
use std::sync::LazyLock;

use crate::cards::{Card, CardSet, Rank, Suit};

/// Two private cards, numbered so that a table can have an entry for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holding(u16);

static CARDS: LazyLock<Vec<CardSet>> = LazyLock::new(|| {
    let deck = CardSet::DECK;
    let under = |high: Card| deck.iter().filter(move |&low| low < high);
    deck.iter().flat_map(|high| under(high).map(move |low| CardSet::of(high).with(low))).collect()
});

/// From 0 to 51.
pub fn place_in_deck(card: Card) -> usize {
    13 * card.suit() as usize + card.rank().index()
}

impl Holding {
    pub const COUNT: usize = 1326;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u16).map(Self)
    }

    /// Of exactly two cards.
    pub fn of(cards: CardSet) -> Self {
        let [low, high] = [cards.first(), cards.last()].map(|it| it.map_or(0, place_in_deck));
        Self((high * high.saturating_sub(1) / 2 + low) as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn cards(self) -> CardSet {
        CARDS[self.index()]
    }
}

/// Such as `QQ`, `AKs` or `T9o`: a cell of the 13×13 chart, which has the aces first and the suited
/// hands above its diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StartingHand(u8);

impl StartingHand {
    pub const SIDE: usize = 13;
    pub const COUNT: usize = Self::SIDE * Self::SIDE;

    /// Row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn at(row: usize, column: usize) -> Self {
        Self((row * Self::SIDE + column) as u8)
    }

    /// Of exactly two cards.
    pub fn of(cards: CardSet) -> Self {
        let ranks = cards.ranks();
        let [high, low] = [ranks.ilog2(), ranks.trailing_zeros()].map(|it| 12 - it as usize);
        if cards.lanes().contains(&ranks) { Self::at(high, low) } else { Self::at(low, high) }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / Self::SIDE
    }

    pub fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    pub fn is_pair(self) -> bool {
        self.row() == self.column()
    }

    pub fn is_suited(self) -> bool {
        self.row() < self.column()
    }

    /// The higher first.
    pub fn ranks(self) -> [Rank; 2] {
        let rank = |line: usize| Rank::all().nth_back(line).unwrap_or(Rank::TWO);
        [rank(self.row().min(self.column())), rank(self.row().max(self.column()))]
    }

    /// One of its holdings.
    pub fn example(self) -> Holding {
        let [high, low] = self.ranks();
        let suit = if self.is_suited() { Suit::Spades } else { Suit::Hearts };
        Holding::of(CardSet::of(Card::new(high, Suit::Spades)).with(Card::new(low, suit)))
    }

    /// How many holdings it stands for.
    pub fn combos(self) -> usize {
        match (self.is_pair(), self.is_suited()) {
            (true, _) => 6,
            (_, true) => 4,
            _ => 12,
        }
    }
}

impl fmt::Display for StartingHand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [high, low] = self.ranks().map(Rank::letter);
        let kind = match (self.is_pair(), self.is_suited()) {
            (true, _) => "",
            (_, true) => "s",
            _ => "o",
        };
        out.pad(&format!("{high}{low}{kind}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::cards;

    #[test]
    fn every_two_cards_have_a_number_of_their_own() {
        assert!(Holding::all().all(|it| it.cards().len() == 2 && Holding::of(it.cards()) == it));
    }

    #[test]
    fn the_chart_has_aces_first_and_suited_hands_above_the_pairs() {
        let place = |text| {
            let hand = StartingHand::of(cards(text));
            (hand.to_string(), hand.row(), hand.column())
        };
        assert_eq!(place("As Ah"), ("AA".into(), 0, 0));
        assert_eq!(place("Kd Ad"), ("AKs".into(), 0, 1));
        assert_eq!(place("2c Td"), ("T2o".into(), 12, 4));
        for hand in StartingHand::all() {
            let holdings = Holding::all().filter(|it| StartingHand::of(it.cards()) == hand);
            assert_eq!(holdings.count(), hand.combos());
            assert_eq!(StartingHand::of(hand.example().cards()), hand);
        }
    }
}

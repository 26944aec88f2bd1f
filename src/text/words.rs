//! A language, and the way that cards are named in it.

use fluent_bundle::FluentArgs;

use super::layout::capitalised;
use super::{Lang, say};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::games::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    pub lang: Lang,
    /// "queen of spades" for a screen reader, where the screens show Q♠.
    spells_cards: bool,
}

impl Words {
    pub fn new(lang: Lang) -> Self {
        Self { lang, spells_cards: false }
    }

    pub fn spoken(self) -> Self {
        Self { spells_cards: true, ..self }
    }

    pub fn is_spoken(self) -> bool {
        self.spells_cards
    }

    /// What [`say!`] calls.
    pub fn format(self, key: impl AsRef<str>, arguments: &FluentArgs<'_>) -> String {
        self.lang.format(key.as_ref(), arguments)
    }

    pub fn game(self, game: GameId) -> String {
        say!(self, format!("{}-name", game.key()))
    }

    pub fn suit(self, suit: Suit) -> String {
        say!(self, "suit", suit = suit.letter().to_string())
    }

    pub fn rank(self, rank: Rank) -> String {
        if self.spells_cards {
            say!(self, "rank-spoken", rank = rank.label())
        } else {
            rank.label().into()
        }
    }

    pub fn card(self, card: Card) -> String {
        if self.spells_cards {
            say!(self, "card-spoken", rank = self.rank(card.rank()), suit = self.suit(card.suit()))
        } else {
            format!("{}{}", card.rank().label(), card.suit().symbol())
        }
    }

    pub fn cards(self, cards: impl IntoIterator<Item = Card>) -> String {
        let names = cards.into_iter().map(|card| self.card(card));
        if self.spells_cards { self.list(names) } else { names.collect::<Vec<_>>().join(" ") }
    }

    /// A sentence for each suit that is held, which is shorter to listen to than each card.
    pub fn by_suit(self, cards: CardSet) -> Vec<String> {
        let held = Suit::ALL.into_iter().filter(|&suit| !cards.in_suit(suit).is_empty());
        let holding = |suit| {
            let ranks = self.list(cards.in_suit(suit).iter().map(|card| self.rank(card.rank())));
            capitalised(say!(self, "suit-holding", suit = self.suit(suit), ranks))
        };
        held.map(holding).collect()
    }

    /// Many cards in little room: "♣ 2 9 K  ♥ 4".
    pub fn in_brief(self, cards: CardSet) -> String {
        if self.spells_cards {
            return self.sentences(self.by_suit(cards));
        }
        let suit = |suit: Suit| {
            let ranks = Vec::from_iter(cards.in_suit(suit).iter().map(|card| card.rank().label()));
            (!ranks.is_empty()).then(|| format!("{} {}", suit.symbol(), ranks.join(" ")))
        };
        Vec::from_iter(Suit::ALL.into_iter().filter_map(suit)).join("  ")
    }

    /// Cards as an example of what to type.
    pub fn typed(cards: impl IntoIterator<Item = Card>) -> String {
        let typed = |card: Card| format!("{}{}", card.rank().label(), card.suit().letter());
        cards.into_iter().map(typed).collect::<Vec<_>>().join(" ")
    }

    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(&say!(self, "list-separator"))
    }

    pub fn names(self, names: impl IntoIterator<Item = impl Into<String>>) -> String {
        Vec::from_iter(names.into_iter().map(Into::into)).join(&say!(self, "name-separator"))
    }

    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(&say!(self, "sentence-separator"))
    }

    /// A text, and after it each further sentence with which the whole still fits.
    pub fn sentences_that_fit(
        self,
        text: String,
        more: impl IntoIterator<Item = String>,
        fits: impl Fn(&str) -> bool,
    ) -> String {
        more.into_iter().fold(text, |text, more| {
            let longer = self.sentences([text.clone(), more]);
            if fits(&longer) { longer } else { text }
        })
    }

    /// The spellings of a typed word that a catalogue entry lists, in both languages, longest first.
    pub fn spellings(key: &str) -> Vec<String> {
        let listed = Lang::ALL.map(|lang| say!(Self::new(lang), key)).join(",");
        let mut spellings: Vec<String> = listed.split(',').map(|word| word.trim().into()).collect();
        spellings.sort_by_key(|word| std::cmp::Reverse(word.len()));
        spellings
    }
}

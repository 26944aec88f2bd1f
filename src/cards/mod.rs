//! Cards, sets of cards, their notation and the shuffle.

mod card;
mod notation;
mod random;
mod set;

pub use card::{Card, Rank, Suit, renamings};
pub use notation::{
    BadCards, Named, UNSEEN_CARD, fold_width, is_separator, rank_or_card, read_cards, read_each,
    read_exactly, read_rank, read_ranks_or_cards, read_slots, read_suit, tidy, write_cards,
};
pub use random::{
    Rng, derive_seed, four_hands, random_seed, seed_of, seeded_rng, shuffled, unforeseeable_rng,
};
pub use set::CardSet;

/// A card as a test writes it.
#[cfg(test)]
pub fn card(text: &str) -> Card {
    read_exactly(text, 1).unwrap()[0]
}

/// A set of cards as a test writes it.
#[cfg(test)]
pub fn cards(text: &str) -> CardSet {
    read_cards(text).unwrap().into_iter().collect()
}

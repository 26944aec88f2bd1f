//! Suits, which only the screen cares for. A card gets one when this seat first sees it, by a lot
//! that is keyed on the seat's own hand. So a replay looks the same, no card is there twice, and no suit
//! depends on a hidden card.

use crate::cards::{Card, CardSet, seed_of, seeded_rng, shuffled};
use crate::games::doudizhu::{Hand, Move, Rank, SEATS, View};
use crate::tui::sprite::Picture;

/// The suited cards of all that a view shows. Jokers need none.
pub struct Suits {
    pub hands: [CardSet; SEATS],
    pub kitty: CardSet,
    /// For each of the view's turns.
    pub turns: Vec<CardSet>,
}

impl Suits {
    pub fn of(view: &View) -> Self {
        let landlord = view.public.landlord();
        let own_kitty = if landlord == Some(view.seat) { view.kitty } else { Hand::EMPTY };
        let dealt = (view.hand() + view.played_by(view.seat)).less(own_kitty);
        let mut pack = shuffled(CardSet::DECK, &mut seeded_rng(seed_of(&dealt)));
        let mut draw = |ranks: Hand| -> CardSet {
            let one = |rank| {
                Some(pack.remove(pack.iter().position(|card| Rank::from(card.rank()) == rank)?))
            };
            ranks.cards().filter_map(one).collect()
        };

        let mut hands = [CardSet::EMPTY; SEATS];
        hands[view.seat] = draw(dealt);
        let kitty = draw(view.kitty);
        if let Some(landlord) = landlord {
            hands[landlord] |= kitty;
        }

        let mut turns = Vec::new();
        for turn in &view.turns {
            let played = if let Move::Play(cards) = turn.made { cards } else { Hand::EMPTY };
            let known = &mut hands[turn.seat];
            *known |= draw(played.less(ranks(*known)));
            let taken = played.cards().filter_map(|rank| take(known, rank, kitty));
            turns.push(taken.collect());
        }
        for (known, &shown) in hands.iter_mut().zip(&view.hands) {
            *known |= draw(shown.less(ranks(*known)));
        }
        Self { hands, kitty, turns }
    }

    /// Some of the cards, as pictures in the order of these ranks.
    pub fn pictures(&self, ranks: impl Iterator<Item = Rank>, mut cards: CardSet) -> Vec<Picture> {
        let picture = |rank| match take(&mut cards, rank, self.kitty) {
            Some(card) => Picture::Card(card),
            None => Picture::Joker { is_big: rank == Rank::BIG_JOKER },
        };
        ranks.map(picture).collect()
    }
}

fn ranks(cards: CardSet) -> Hand {
    cards.iter().map(|card| Rank::from(card.rank())).collect()
}

/// The kitty's card of a rank goes first, as the other seats see it go.
fn take(cards: &mut CardSet, rank: Rank, kitty: CardSet) -> Option<Card> {
    let alike = *cards & CardSet::of_rank(rank.in_pack()?);
    let card = (alike & kitty).first().or(alike.first())?;
    *cards = cards.without(card);
    Some(card)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Level;
    use crate::games::Game;
    use crate::games::doudizhu::Doudizhu;
    use crate::testing::played;

    #[test]
    fn no_card_is_shown_twice_and_none_changes_its_suit() {
        for (seed, seat) in (0..12).zip((0..SEATS).cycle()) {
            let play = played::<Doudizhu>(Level::Medium, seed);
            let own = |suits: &Suits, view: &View| {
                let played = view.turns.iter().zip(&suits.turns).filter(|it| it.0.seat == seat);
                played.fold(suits.hands[seat], |all, (_, &cards)| all | cards)
            };
            let last_view = play.state().view(seat);
            let last = Suits::of(&last_view);
            let mut all =
                Vec::from_iter(last.hands.iter().chain(&last.turns).flat_map(|it| it.iter()));
            let count = all.len();
            all.sort();
            all.dedup();
            assert!(all.len() == count && (count == 52 || last_view.public.landlord().is_none()));
            for view in play.positions().map(|deal| deal.view(seat)) {
                let suits = Suits::of(&view);
                assert!(last.turns.starts_with(&suits.turns));
                assert!((own(&suits, &view) - own(&last, &last_view)).is_empty());
            }
        }
    }
}

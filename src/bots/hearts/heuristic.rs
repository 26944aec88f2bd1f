//! Heuristics, for the levels that do not search.

use crate::cards::{Card, CardSet, Suit};
use crate::games::hearts::moves::triples;
use crate::games::hearts::{JACK, Move, QUEEN, SEATS, View, penalty_points};

/// Passes its highest cards, ducks and sheds the queen, but remembers nothing.
pub fn beginner(view: &View) -> Vec<(Move, f32)> {
    if view.is_passing() {
        return best_passes(view, |cards| {
            cards.iter().map(|card| height(card) + bonus(card == QUEEN, 5.0)).sum()
        });
    }
    let score = |card: Card| match view.public.trick.top() {
        // It leads high clubs and diamonds to be rid of them, whoever may be void.
        None if card.suit() < Suit::Hearts => height(card),
        None => -height(card) - bonus(card == QUEEN, 20.0),
        Some(top) if top.suit() != card.suit() => {
            height(card) + bonus(card == QUEEN, 20.0) + bonus(card.suit() == Suit::Hearts, 13.0)
        }
        Some(top) if card < top => 20.0 + height(card) + bonus(card == QUEEN, 20.0),
        // It hopes to be overtaken, even when nobody is left to play.
        Some(_) => -height(card) - bonus(card == QUEEN, 20.0),
    };
    view.playable().iter().map(|card| (Move::Play(card), score(card))).collect()
}

/// Passes to empty a suit, watches for the queen, and notices when a suit has run out.
pub fn casual(view: &View) -> Vec<(Move, f32)> {
    if view.is_passing() {
        return best_passes(view, |cards| -danger(view, view.hand - cards));
    }
    let score = |card: Card| match view.public.trick.top() {
        None => lead(view, card),
        Some(top) if top.suit() == card.suit() => follow(view, card, top),
        Some(_) => discard(view, card),
    };
    view.playable().iter().map(|card| (Move::Play(card), score(card))).collect()
}

fn best_passes(view: &View, score: impl Fn(CardSet) -> f32) -> Vec<(Move, f32)> {
    let mut passes: Vec<_> =
        triples(view.hand).map(|cards| (Move::Pass(cards), score(cards))).collect();
    passes.sort_by(|a, b| b.1.total_cmp(&a.1));
    passes.truncate(5);
    passes
}

fn height(card: Card) -> f32 {
    card.rank().index() as f32
}

fn bonus(applies: bool, worth: f32) -> f32 {
    if applies { worth } else { 0.0 }
}

fn is_prize(view: &View, card: Card) -> bool {
    view.public.rules.jack_of_diamonds && card == JACK
}

/// Whether this is the ace or king of spades, with the queen in another hand.
fn may_catch_queen(view: &View, card: Card) -> bool {
    CardSet::above(QUEEN).contains(card) && view.unseen().contains(QUEEN)
}

/// How much trouble a hand promises.
fn danger(view: &View, hand: CardSet) -> f32 {
    let of_card = |card: Card| {
        let guards = (hand & CardSet::below(card.min(QUEEN))).len() as f32;
        match card.suit() {
            Suit::Spades if card < QUEEN => -1.0,
            Suit::Spades => (if card == QUEEN { 24.0 } else { 18.0 } - 5.0 * guards).max(1.0),
            Suit::Hearts => (height(card) - 2.0 - 1.5 * guards).max(0.0),
            _ if is_prize(view, card) => -3.0,
            _ => 1.0 + (0.6 * height(card) - guards).max(0.0),
        }
    };
    let voids =
        [Suit::Clubs, Suit::Diamonds].into_iter().filter(|&suit| hand.in_suit(suit).is_empty());
    hand.iter().map(of_card).sum::<f32>() - 2.0 * voids.count() as f32
}

fn lead(view: &View, card: Card) -> f32 {
    let out = view.unseen().in_suit(card.suit());
    let held = view.hand.in_suit(card.suit());
    if card == QUEEN || may_catch_queen(view, card) || is_prize(view, card) {
        return -30.0;
    }
    if out.is_empty() {
        return -25.0;
    }
    let smokes_out_queen =
        card.suit() == Suit::Spades && out.contains(QUEEN) && !held.overlaps(CardSet::above(QUEEN));
    let strips_guards =
        card.suit() == Suit::Spades && !smokes_out_queen && !view.public.played.contains(QUEEN);
    bonus(smokes_out_queen, 10.0)
        - bonus(strips_guards, 6.0)
        - height(card)
        - 0.5 * held.len() as f32
}

fn follow(view: &View, card: Card, top: Card) -> f32 {
    let trick = &view.public.trick;
    let is_last = trick.cards().len() == SEATS - 1;
    if card == QUEEN {
        return if card < top { 100.0 } else { -100.0 };
    }
    if is_prize(view, card) {
        return if card > top && is_last && !trick.set().contains(QUEEN) { 90.0 } else { -50.0 };
    }
    let is_clean = penalty_points(trick.set().with(card)) == 0;
    let is_harmless = is_clean && (is_last || view.public.tricks_done == 0);
    let wins_prize = card > top && view.public.rules.points(trick.set()) < 0;
    if is_harmless || wins_prize {
        50.0 + height(card)
    } else if card < top {
        20.0 + height(card)
    } else if is_last {
        height(card)
    } else {
        -height(card) - bonus(may_catch_queen(view, card), 20.0)
    }
}

fn discard(view: &View, card: Card) -> f32 {
    if card == QUEEN {
        return 100.0;
    }
    let spare_spade =
        card.suit() == Suit::Spades && card < QUEEN && !view.public.played.contains(QUEEN);
    height(card)
        + bonus(may_catch_queen(view, card), 30.0)
        + bonus(card.suit() == Suit::Hearts, 3.0)
        - bonus(spare_spade, 8.0)
        - bonus(is_prize(view, card), 30.0)
}

//! Heuristics, for the levels that do not search.
//!
//! The scores are in ranks and not trained, and only their order matters: the named ones set tiers, and a
//! card's height orders the moves within a tier.

use super::leader_hunt::{Aim, aim};
use super::moon_defence::{Defence, Suspect};
use crate::cards::{Card, CardSet, Suit};
use crate::games::hearts::moves::triples;
use crate::games::hearts::{JACK, Move, QUEEN, SEATS, View, penalty_points};

const ALWAYS: f32 = 100.0;
const NEVER: f32 = -100.0;
/// More than any two ranks differ by.
const TIER: f32 = 20.0;
/// How many passes are given.
const SHORTLIST: usize = 5;

/// Passes its highest cards, ducks and sheds the queen, but remembers nothing.
pub fn beginner(view: &View) -> Vec<(Move, f32)> {
    const QUEEN_OVER_ACES: f32 = 5.0;
    /// Any heart is shed before any plain card.
    const HEART_FIRST: f32 = 13.0;

    if view.is_passing() {
        return best_passes(view, |cards| {
            cards.iter().map(|card| height(card) + bonus(card == QUEEN, QUEEN_OVER_ACES)).sum()
        });
    }
    let score = |card: Card| match view.public.trick.top() {
        // It leads high clubs and diamonds to be rid of them, whoever may be void.
        None if card.suit() < Suit::Hearts => height(card),
        None => -height(card) - bonus(card == QUEEN, TIER),
        Some(top) if top.suit() != card.suit() => {
            height(card)
                + bonus(card == QUEEN, TIER)
                + bonus(card.suit() == Suit::Hearts, HEART_FIRST)
        }
        Some(top) if card < top => TIER + height(card) + bonus(card == QUEEN, TIER),
        // It hopes to be overtaken, even when nobody is left to play.
        Some(_) => -height(card) - bonus(card == QUEEN, TIER),
    };
    view.playable().iter().map(|card| (Move::Play(card), score(card))).collect()
}

/// Passes to empty a suit, watches for the queen and for a moon, and notices when a suit has run out.
pub fn casual(view: &View) -> Vec<(Move, f32)> {
    if view.is_passing() {
        return best_passes(view, |cards| -danger(view, view.hand - cards));
    }
    let suspect = Suspect::of(view);
    let score = |card: Card| {
        let usual = match view.public.trick.top() {
            None => lead(view, card),
            Some(top) if top.suit() == card.suit() => follow(view, card, top),
            Some(_) => discard(view, card),
        };
        match (suspect.as_ref().and_then(|it| it.defence(card)), aim(view, card)) {
            (Some(Defence::Stops), _) => usual.max(0.0) + ALWAYS,
            (Some(Defence::Wastes), _) => usual - TIER,
            (None, Some(Aim::Hits)) => usual + TIER,
            (None, Some(Aim::Misses)) => usual.min(0.0) - TIER,
            (None, None) => usual,
        }
    };
    view.playable().iter().map(|card| (Move::Play(card), score(card))).collect()
}

fn best_passes(view: &View, score: impl Fn(CardSet) -> f32) -> Vec<(Move, f32)> {
    let mut passes: Vec<_> =
        triples(view.hand).map(|cards| (Move::Pass(cards), score(cards))).collect();
    passes.sort_by(|a, b| b.1.total_cmp(&a.1));
    passes.truncate(SHORTLIST);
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
    /// The trouble that a card brings.
    const BARE_QUEEN: f32 = 24.0;
    const BARE_TOP_SPADE: f32 = 18.0;
    const PLAIN_RANK: f32 = 0.6;
    /// The trouble that each saves. A guard is a lower card of the suit.
    const SPADE_GUARD: f32 = 5.0;
    const HEART_GUARD: f32 = 1.5;
    const PRIZE: f32 = 3.0;
    const VOID: f32 = 2.0;

    let of_card = |card: Card| {
        let guards = (hand & CardSet::below(card.min(QUEEN))).len() as f32;
        match card.suit() {
            Suit::Spades if card < QUEEN => -1.0,
            Suit::Spades => (if card == QUEEN { BARE_QUEEN } else { BARE_TOP_SPADE }
                - SPADE_GUARD * guards)
                .max(1.0),
            Suit::Hearts => (height(card) - 2.0 - HEART_GUARD * guards).max(0.0),
            _ if is_prize(view, card) => -PRIZE,
            _ => 1.0 + (PLAIN_RANK * height(card) - guards).max(0.0),
        }
    };
    let voids =
        [Suit::Clubs, Suit::Diamonds].into_iter().filter(|&suit| hand.in_suit(suit).is_empty());
    hand.iter().map(of_card).sum::<f32>() - VOID * voids.count() as f32
}

fn lead(view: &View, card: Card) -> f32 {
    const KEEPS_BACK: f32 = -30.0;
    const NOBODY_FOLLOWS: f32 = -25.0;
    const SMOKES_OUT: f32 = 10.0;
    const STRIPS_GUARDS: f32 = 6.0;
    /// A short suit is the sooner emptied.
    const EACH_HELD: f32 = 0.5;

    let out = view.unseen().in_suit(card.suit());
    let held = view.hand.in_suit(card.suit());
    if card == QUEEN || may_catch_queen(view, card) || is_prize(view, card) {
        return KEEPS_BACK;
    }
    if out.is_empty() {
        return NOBODY_FOLLOWS;
    }
    let smokes_out_queen =
        card.suit() == Suit::Spades && out.contains(QUEEN) && !held.overlaps(CardSet::above(QUEEN));
    let strips_guards =
        card.suit() == Suit::Spades && !smokes_out_queen && !view.public.played.contains(QUEEN);
    bonus(smokes_out_queen, SMOKES_OUT)
        - bonus(strips_guards, STRIPS_GUARDS)
        - height(card)
        - EACH_HELD * held.len() as f32
}

fn follow(view: &View, card: Card, top: Card) -> f32 {
    const CASHES_PRIZE: f32 = 90.0;
    const FREE_TRICK: f32 = 50.0;
    const RISKS_PRIZE: f32 = -50.0;

    let trick = &view.public.trick;
    let is_last = trick.cards().len() == SEATS - 1;
    if card == QUEEN {
        return if card < top { ALWAYS } else { NEVER };
    }
    if is_prize(view, card) {
        return if card > top && is_last && !trick.set().contains(QUEEN) {
            CASHES_PRIZE
        } else {
            RISKS_PRIZE
        };
    }
    let is_clean = penalty_points(trick.set().with(card)) == 0;
    let is_harmless = is_clean && (is_last || view.public.tricks_done == 0);
    let wins_prize = card > top && view.public.rules.points(trick.set()) < 0;
    if is_harmless || wins_prize {
        FREE_TRICK + height(card)
    } else if card < top {
        TIER + height(card)
    } else if is_last {
        height(card)
    } else {
        -height(card) - bonus(may_catch_queen(view, card), TIER)
    }
}

fn discard(view: &View, card: Card) -> f32 {
    /// How much sooner these go.
    const TOP_SPADE: f32 = 30.0;
    const HEART: f32 = 3.0;
    /// How much later these do.
    const SPADE_GUARD: f32 = 8.0;
    const PRIZE: f32 = 30.0;

    if card == QUEEN {
        return ALWAYS;
    }
    let spare_spade =
        card.suit() == Suit::Spades && card < QUEEN && !view.public.played.contains(QUEEN);
    height(card)
        + bonus(may_catch_queen(view, card), TOP_SPADE)
        + bonus(card.suit() == Suit::Hearts, HEART)
        - bonus(spare_spade, SPADE_GUARD)
        - bonus(is_prize(view, card), PRIZE)
}

//! Whether a player who is sound but for one habit gets that named as their first leak.
//!
//! `cargo bench --bench leaks`

use std::collections::BTreeMap;

use cardroom::unstable::{
    Bots, Card, CardSet, Decision, Game, Gin, Hearts, Level, Stop, at_level, gin, hearts, judge,
    sparring_deal,
};

const SEED: u64 = 95;
const DEALS: usize = 30;

/// What it does in place of a sound move, if anything.
type Habit<G> = fn(&<G as Game>::View, <G as Game>::Move) -> Option<<G as Game>::Move>;

fn diagnose<G: Bots>(concept: &str, habit: Habit<G>) {
    let mut losses = BTreeMap::new();
    for number in 0..DEALS {
        let (play, seat) =
            sparring_deal::<G>(&Default::default(), SEED, number, |view, context| {
                let sound = at_level::<G>(Level::Expert)(view, context);
                habit(view, sound).filter(|&made| G::allows(view, made)).unwrap_or(sound)
            });
        for mark in Decision::all_of(seat, &play).iter().map(|it| judge(it, Stop::default()).mark) {
            if let Some(concept) = mark.concept {
                *losses.entry(concept.key()).or_insert(0.0) += mark.loss / DEALS as f32;
            }
        }
    }
    let mut leaks = Vec::from_iter(losses);
    leaks.sort_by(|a, b| b.1.total_cmp(&a.1));
    leaks.truncate(3);
    let verdict = if leaks.first().is_some_and(|it| it.0 == concept) { "named" } else { "MISSED" };
    println!("{} {concept}: {verdict}; {leaks:.2?}", G::ID.key());
}

/// Throws a lone card that lies near one which the opponent has taken.
fn feeds(view: &gin::View, sound: gin::Move) -> Option<gin::Move> {
    let loose = gin::loose(view.hand);
    let is_lone = |&card: &Card| !gin::neighbours(CardSet::of(card)).overlaps(loose.without(card));
    let near = (loose & gin::neighbours(view.opponent().took)).iter().filter(is_lone);
    let card = near.max_by_key(|&card| gin::pips(card))?;
    matches!(sound, gin::Move::Discard(_)).then_some(gin::Move::Discard(card))
}

/// Picks up a card that makes no meld, if it is lower than one of its loose cards.
fn takes_idly(view: &gin::View, _: gin::Move) -> Option<gin::Move> {
    let card = view.public.upcard().filter(|&card| !gin::melds_with(view.hand, card))?;
    gin::loose(view.hand)
        .iter()
        .any(|it| gin::pips(it) > gin::pips(card))
        .then_some(gin::Move::Take)
}

fn knocks_at_once(view: &gin::View, _: gin::Move) -> Option<gin::Move> {
    let knocks = view.hand.iter().filter(|&card| view.allows(gin::Move::Knock(card)));
    knocks.min_by_key(|&card| view.deadwood_without(card)).map(gin::Move::Knock)
}

/// Passes other high cards in place of high spades.
fn keeps_high_spades(view: &hearts::View, sound: hearts::Move) -> Option<hearts::Move> {
    let hearts::Move::Pass(cards) = sound else { return None };
    let spades = CardSet::above(hearts::QUEEN).with(hearts::QUEEN);
    let mut others = Vec::from_iter(view.hand - cards - CardSet::of_suit(hearts::QUEEN.suit()));
    others.sort_by_key(|card| std::cmp::Reverse(card.rank()));
    let instead = CardSet::from_iter(others.into_iter().take((cards & spades).len()));
    Some(hearts::Move::Pass((cards - spades) | instead))
}

/// Plays the ace or king on a trick of spades while the queen is out.
fn ignores_the_queen(view: &hearts::View, _: hearts::Move) -> Option<hearts::Move> {
    let is_spades = view.public.trick.top()?.suit() == hearts::QUEEN.suit();
    let high = (view.hand & CardSet::above(hearts::QUEEN)).last()?;
    (is_spades && view.unseen().contains(hearts::QUEEN)).then_some(hearts::Move::Play(high))
}

/// Spends its last exit card at the first chance after the opening trick.
fn spends_exits(view: &hearts::View, _: hearts::Move) -> Option<hearts::Move> {
    let exits = hearts::exits(view, view.hand);
    exits.last().filter(|_| exits.len() == 1 && view.public.tricks_done > 0).map(hearts::Move::Play)
}

fn main() {
    diagnose::<Gin>("feeds", feeds);
    diagnose::<Gin>("idle_take", takes_idly);
    diagnose::<Gin>("early_knock", knocks_at_once);
    diagnose::<Hearts>("high_spades", keeps_high_spades);
    diagnose::<Hearts>("catches_queen", ignores_the_queen);
    diagnose::<Hearts>("exit", spends_exits);
}

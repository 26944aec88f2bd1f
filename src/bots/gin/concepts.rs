//! What two moves of Gin Rummy can differ in, and the facts of a hand that give the values.

use crate::bots::explanation::concepts;
use crate::cards::{Card, CardSet};
use crate::games::gin::View;
use crate::games::gin::melds::{completers, loose, neighbours, pips};

concepts! {
    /// The chance of winning the game.
    MatchScore = "match_score": More Share;
    /// The cards that stay in melds.
    Meld = "meld": More Count;
    /// How often the discard melds in the other hand.
    Feeds = "feeds": Less Share, price;
    /// The loose cards kept for a meld that can no longer come.
    DeadDraw = "dead_draw": Less Count;
    /// The unseen cards that would make gin.
    GinOuts = "gin_outs": More Count;
    /// The unseen cards that would meld.
    Outs = "outs": More Count, price;
    /// The loose cards from the nine up, late in a deal.
    HighCards = "high_cards": Less Count;
    Deadwood = "deadwood": Less Count, price;
    /// How many of the outs are in the stock, and not in the other hand.
    LiveOuts = "live_outs": More Amount;
    /// These two are of the card that only this move keeps: the unseen cards that would meld it,
    CardOuts = "card_outs": More Count;
    /// and those that could share a meld with it.
    Neighbours = "neighbours": More Count;
    /// How often the card that is picked up melds, where the upcard does not.
    IdleTake = "idle_take": More Share;
    /// The same, where it does.
    MissedTake = "missed_take": More Share;
    /// How often the opponent has the first turn, where the first upcard may be passed.
    FreeTurn = "free_turn": Less Share;
    /// These three are of the discard that ends the turn.
    TakeOuts = "take_outs": More Amount;
    TakeDeadwood = "take_deadwood": Less Amount;
    TakeFeeds = "take_feeds": Less Share;
    Undercut = "undercut": Less Share;
    /// How often the deal is won with a bonus, for gin or for an undercut.
    EarlyKnock = "early_knock": More Share;
    /// How often the deal is lost.
    LateKnock = "late_knock": Less Share, price;
}

/// Whether a card would add to a hand's melds, and not only rob one to make another.
pub fn melds_with(hand: CardSet, card: Card) -> bool {
    completers(hand).contains(card) && loose(hand.with(card)).len() <= loose(hand).len()
}

pub fn outs(view: &View, kept: CardSet) -> CardSet {
    (completers(kept) & view.unseen()).iter().filter(|&card| melds_with(kept, card)).collect()
}

pub fn gin_outs(view: &View, kept: CardSet) -> CardSet {
    view.outs(kept).filter(|&(_, left)| left == 0).map(|(card, _)| card).collect()
}

/// The cards that would meld a loose card with another loose one.
pub fn awaited_by(card: Card, kept: CardSet) -> CardSet {
    let partners = (loose(kept) & neighbours(CardSet::of(card))).without(card);
    let awaited = partners.iter().flat_map(|partner| completers(CardSet::of(card).with(partner)));
    awaited.collect()
}

/// The loose cards that wait only for cards that cannot come.
pub fn dead_draws(view: &View, kept: CardSet) -> CardSet {
    let is_dead = |&card: &Card| {
        let awaited = awaited_by(card, kept) - kept;
        !awaited.is_empty() && !awaited.overlaps(view.unseen())
    };
    loose(kept).iter().filter(is_dead).collect()
}

pub fn high_cards(kept: CardSet) -> CardSet {
    loose(kept).iter().filter(|&card| pips(card) >= 9).collect()
}

/// The unseen cards that would take a loose card into a meld.
pub fn outs_of(view: &View, kept: CardSet, card: Card) -> CardSet {
    let melds_it =
        |&out: &Card| loose(kept).contains(card) && !loose(kept.with(out)).contains(card);
    outs(view, kept).iter().filter(melds_it).collect()
}

pub fn live_neighbours(view: &View, card: Card) -> CardSet {
    neighbours(CardSet::of(card)) & view.unseen()
}

//! Why a move is worth making, from facts that can be checked in the view.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, CardSet};
use crate::games::gin::melds::{
    Spread, completers, deadwood, deadwood_after_discard, loose, neighbours,
};
use crate::games::gin::{Move, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    OnlyMove,
    /// The upcard melds with these cards of the hand.
    Melds {
        with: CardSet,
    },
    LowersDeadwood {
        from: u8,
        to: u8,
    },
    /// The upcard melds with nothing yet, but more unseen cards would with it in hand.
    OpensDraws {
        outs: usize,
    },
    UpcardMeldsNothing(Card),
    /// It would meld, but leave only this much less deadwood.
    UpcardGainsLittle {
        card: Card,
        gain: u8,
    },
    Gin,
    BigGin,
    KnockEarly {
        deadwood: u8,
        opponent_turns: u8,
    },
    Knock {
        deadwood: u8,
    },
    PlayOnForGin {
        outs: usize,
    },
    PlayOnForUndercut {
        deadwood: u8,
    },
    /// No meld that the opponent could hold has room for the card.
    Harmless {
        deadwood: u8,
    },
    /// The opponent threw or left this card of the same rank.
    Unwanted {
        twin: Card,
        deadwood: u8,
    },
    /// A costlier card stays, because it may meld with one that the opponent took.
    HoldsBack {
        dangerous: Card,
        took: Card,
    },
    /// A costlier card stays, because unseen cards would meld it.
    KeepsDraw {
        costlier: Card,
        outs: usize,
    },
    LeastDeadwood {
        deadwood: u8,
        outs: usize,
    },
    Leaves {
        deadwood: u8,
        outs: usize,
    },
}

/// Up to here a hand has seldom had time to get low.
const EARLY_TURNS: u8 = 5;

impl Reason {
    pub fn of(view: &View, made: Move) -> Self {
        let upcard = view.public.upcard().filter(|_| view.allows(Move::Take));
        match (made, upcard) {
            (Move::Take, Some(card)) => taking(view, card),
            (Move::Draw | Move::Pass, Some(card)) => declining(view.hand, card),
            (Move::Take | Move::Draw | Move::Pass, None) => Self::OnlyMove,
            (Move::BigGin, _) => Self::BigGin,
            (Move::Knock(card), _) => match (view.deadwood_without(card), view.opponent().turns) {
                (0, _) => Self::Gin,
                (deadwood, opponent_turns @ ..=EARLY_TURNS) => {
                    Self::KnockEarly { deadwood, opponent_turns }
                }
                (deadwood, _) => Self::Knock { deadwood },
            },
            (Move::Discard(card), _) => discarding(view, card),
        }
    }
}

fn taking(view: &View, card: Card) -> Reason {
    let with = view.hand.with(card);
    let from = deadwood(view.hand);
    let to = deadwood_after_discard(with, CardSet::of(card));
    match Spread::best(with).melds().into_iter().find(|meld| meld.cards.contains(card)) {
        Some(meld) => Reason::Melds { with: meld.cards.without(card) },
        None if to < from => Reason::LowersDeadwood { from, to },
        None => Reason::OpensDraws { outs: view.outs(with).count() },
    }
}

fn declining(hand: CardSet, card: Card) -> Reason {
    if !completers(hand).contains(card) {
        return Reason::UpcardMeldsNothing(card);
    }
    let after = deadwood_after_discard(hand.with(card), CardSet::of(card));
    Reason::UpcardGainsLittle { card, gain: deadwood(hand).saturating_sub(after) }
}

fn discarding(view: &View, card: Card) -> Reason {
    let kept = view.hand.without(card);
    let opponent = view.opponent();
    let deadwood = deadwood(kept);
    if view.allows(Move::Knock(card)) {
        return match view.outs(kept).filter(|&(_, left)| left == 0).count() {
            0 => Reason::PlayOnForUndercut { deadwood },
            outs => Reason::PlayOnForGin { outs },
        };
    }

    let others = (kept - view.public.barred()).iter();
    let costlier: CardSet =
        others.filter(|&other| view.deadwood_without(other) < deadwood).collect();
    let opponent_could_meld = completers(view.unseen() | opponent.took);
    let held_back = (costlier & opponent_could_meld).iter().find_map(|dangerous| {
        let took = (neighbours(CardSet::of(dangerous)) & opponent.took).first()?;
        Some(Reason::HoldsBack { dangerous, took })
    });
    let waiting = costlier.iter().filter_map(|costlier| {
        let melds_it = |&(out, _): &(Card, u8)| !loose(kept.with(out)).contains(costlier);
        let outs = view.outs(kept).filter(melds_it).count();
        (outs > 0 && loose(kept).contains(costlier)).then_some((outs, costlier))
    });
    let waiting = waiting.max().map(|(outs, costlier)| Reason::KeepsDraw { costlier, outs });
    let harmless = (!opponent_could_meld.contains(card)).then_some(Reason::Harmless { deadwood });
    let twin =
        ((opponent.threw | opponent.refused) & CardSet::of_rank(card.rank())).without(card).first();
    let unwanted = twin.map(|twin| Reason::Unwanted { twin, deadwood });

    let outs = view.outs(kept).count();
    let plain = if costlier.is_empty() {
        Reason::LeastDeadwood { deadwood, outs }
    } else {
        Reason::Leaves { deadwood, outs }
    };
    waiting.or(held_back).or(harmless).or(unwanted).unwrap_or(plain)
}

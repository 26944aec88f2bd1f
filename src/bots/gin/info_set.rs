//! The information set of the seat to move, and the three choices that a turn can hold.

use super::heuristic::Heuristic;
use super::prospects::Prospects;
use crate::bots::learning::Network;
use crate::cards::{Card, CardSet, seeded_rng, shuffled};
use crate::games::gin::melds::{completers, deadwood, deadwood_after_discard, loose, pips};
use crate::games::gin::state::{DealState, PublicState, Tells};
use crate::games::gin::{HAND, Move, Phase, Rules};

/// How a seat plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerType {
    /// By the policy, but it knocks as soon as it may.
    Eager,
    /// By the policy.
    Patient,
    /// By heuristics, and it knocks as soon as it may.
    Casual,
}

/// The position of the seat to move.
#[derive(Clone, Copy)]
pub struct InfoSet<'a> {
    pub public: &'a PublicState,
    pub hand: CardSet,
    pub unseen: CardSet,
    pub other: &'a Tells,
}

impl<'a> InfoSet<'a> {
    pub fn new(public: &'a PublicState, hand: CardSet) -> Self {
        let unseen = public.unseen(public.turn, hand);
        let other = &public.tells[1 - public.turn];
        Self { public, hand, unseen, other }
    }

    pub fn of(state: &'a DealState) -> Self {
        Self::new(&state.public, state.hands[state.public.turn])
    }

    #[inline]
    pub fn choose(self, player_type: PlayerType, network: &Network) -> Move {
        let decline = match self.public.phase {
            _ if player_type == PlayerType::Casual => {
                return Heuristic::SPARRING.choose(self.public, self.hand);
            }
            Phase::Offer { .. } => Move::Pass,
            Phase::Draw => Move::Draw,
            Phase::MustDraw(_) => return Move::Draw,
            _ => return self.end_turn(player_type, network),
        };
        let gains =
            |take: Take<'_>| take.after == 0 || take.is_tempting() && network.value(&take) > 0.0;
        if self.take().is_some_and(gains) { Move::Take } else { decline }
    }

    fn end_turn(self, player_type: PlayerType, network: &Network) -> Move {
        if self.public.check(self.hand, Move::BigGin).is_ok() {
            return Move::BigGin;
        }
        match self.knock() {
            Some(knock)
                if knock.left == 0
                    || player_type == PlayerType::Eager
                    || network.value(&knock) > 0.0 =>
            {
                Move::Knock(knock.card)
            }
            _ => Move::Discard(network.best(&Discard(self))),
        }
    }

    pub fn take(self) -> Option<Take<'a>> {
        let card = self.public.upcard()?;
        Some(Take {
            turn: self,
            card,
            after: deadwood_after_discard(self.hand.with(card), CardSet::of(card)),
        })
    }

    /// The knock that keeps the least deadwood, if there is one.
    pub fn knock(self) -> Option<Knock<'a>> {
        let left = deadwood_after_discard(self.hand, self.public.barred());
        let mut cards =
            (self.hand - self.public.barred()).iter().filter(|_| left <= self.public.limit);
        let card = cards.find(|&card| deadwood(self.hand.without(card)) == left)?;
        Some(Knock { turn: self, card, left })
    }

    #[inline(always)]
    pub fn prospects(&self, kept: CardSet) -> Prospects {
        Prospects::of(kept, self.unseen, self.public.limit)
    }
}

/// Whether to take the upcard.
pub struct Take<'a> {
    pub turn: InfoSet<'a>,
    pub card: Card,
    /// The deadwood after taking it and discarding.
    pub after: u8,
}

/// Whether to knock, or to play on for gin or an undercut.
pub struct Knock<'a> {
    pub turn: InfoSet<'a>,
    pub card: Card,
    pub left: u8,
}

/// Which card to throw.
pub struct Discard<'a>(pub InfoSet<'a>);

impl Discard<'_> {
    /// The cards that break no meld, unless there are none.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let InfoSet { public, hand, .. } = self.0;
        let allowed = hand - public.barred();
        let now = deadwood(hand);
        let spare: CardSet =
            allowed.iter().filter(|&card| deadwood(hand.without(card)) <= now).collect();
        if spare.is_empty() { allowed } else { spare }.iter()
    }
}

impl Take<'_> {
    /// Most upcards plainly do nothing for a hand.
    pub fn is_tempting(&self) -> bool {
        let Self { turn: InfoSet { public, hand, .. }, card, after } = *self;
        let is_bargain = pips(card) <= 3 || after <= public.limit;
        completers(hand).contains(card)
            || is_bargain
            || self.fresh_outs() >= 2
            || public.phase != Phase::Draw
    }

    #[inline(always)]
    pub fn fresh_outs(&self) -> usize {
        let InfoSet { hand, unseen, .. } = self.turn;
        ((completers(loose(hand).with(self.card)) - completers(hand)) & unseen).len()
    }
}

/// A deal to measure layouts on.
pub fn sample_deal() -> DealState {
    dealt(Rules::default(), 1, &shuffled(CardSet::DECK, &mut seeded_rng(0)))
}

pub fn dealt(rules: Rules, dealer: usize, pack: &[Card]) -> DealState {
    let hands = [pack[..HAND].into(), pack[HAND..2 * HAND].into()];
    DealState::new(rules, dealer, hands, pack[2 * HAND], &pack[2 * HAND + 1..])
}

//! The trained policy: a quick move from one seat's cards and what both can see.

use std::ops::Range;
use std::sync::LazyLock;

use crate::bots::gin::heuristic::Heuristic;
use crate::bots::gin::prospects::Prospects;
use crate::bots::learning::{Cells, Chooser, Decision, Tally, Weights};
use crate::cards::{Card, CardSet};
use crate::games::gin::melds::{
    completers, deadwood, deadwood_after_discard, higher, loose, lower, neighbours, pips,
    total_pips,
};
use crate::games::gin::state::{DealState, PublicState, Tells, WALL};
use crate::games::gin::{Move, Phase, STOCK};

pub static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../assets/weights/gin-policy.bin"))
});

const TAKE: Range<usize> = 0..800;
const KNOCK: Range<usize> = 800..1600;
const DISCARD: Range<usize> = 1600..3600;
pub const WEIGHTS: usize = DISCARD.end;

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

/// Settles what a turn leaves open: tables do, and so do networks.
pub trait TurnPolicy {
    fn takes(&mut self, take: &Take<'_>) -> bool;
    fn knocks(&mut self, knock: &Knock<'_>) -> bool;
    fn throws(&mut self, discard: &Discard<'_>) -> Card;
}

impl<C: Chooser> TurnPolicy for C {
    fn takes(&mut self, take: &Take<'_>) -> bool {
        self.choose(take)
    }

    fn knocks(&mut self, knock: &Knock<'_>) -> bool {
        self.choose(knock)
    }

    fn throws(&mut self, discard: &Discard<'_>) -> Card {
        self.choose(discard)
    }
}

/// The position of the seat to move.
#[derive(Clone, Copy)]
pub struct InfoSet<'a> {
    pub public: &'a PublicState,
    pub hand: CardSet,
    pub unseen: CardSet,
    pub other: &'a Tells,
    /// How far the deal has gone, from 0 to 9.
    stage: usize,
}

impl<'a> InfoSet<'a> {
    pub fn new(public: &'a PublicState, hand: CardSet) -> Self {
        let (unseen, other) = (public.unseen(public.turn, hand), &public.tells[1 - public.turn]);
        Self { public, hand, unseen, other, stage: (STOCK - public.stock) / 3 }
    }

    pub fn of(state: &'a DealState) -> Self {
        Self::new(&state.public, state.hands[state.public.turn])
    }

    #[inline]
    pub fn choose(self, player_type: PlayerType, policy: &mut impl TurnPolicy) -> Move {
        let decline = match self.public.phase {
            _ if player_type == PlayerType::Casual => {
                return Heuristic::SPARRING.choose(self.public, self.hand);
            }
            Phase::Offer { .. } => Move::Pass,
            Phase::Draw => Move::Draw,
            Phase::MustDraw(_) => return Move::Draw,
            _ => return self.end_turn(player_type, policy),
        };
        let takes = self.take().is_some_and(|take| take.after == 0 || policy.takes(&take));
        if takes { Move::Take } else { decline }
    }

    fn end_turn(self, player_type: PlayerType, policy: &mut impl TurnPolicy) -> Move {
        if self.public.check(self.hand, Move::BigGin).is_ok() {
            return Move::BigGin;
        }
        match self.knock() {
            Some(knock)
                if knock.left == 0 || player_type == PlayerType::Eager || policy.knocks(&knock) =>
            {
                Move::Knock(knock.card)
            }
            _ => Move::Discard(policy.throws(&Discard(self))),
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

impl Decision for Take<'_> {
    type Option = bool;

    fn options(&self) -> impl Iterator<Item = bool> {
        [false, true].into_iter()
    }

    fn describe(&self, takes: bool, tally: &mut impl Tally) {
        if !takes {
            return;
        }
        let InfoSet { public, hand, unseen, stage, .. } = self.turn;
        let (before, with) = (loose(hand), loose(hand.with(self.card)));
        let melds =
            (usize::from(!with.contains(self.card)) + usize::from(with.len() < before.len()), 3);
        let gain = usize::from((total_pips(before) + 1).saturating_sub(self.after));
        let fresh_outs = ((completers(hand.with(self.card)) - completers(hand)) & unseen).len();
        let could_knock = usize::from(total_pips(before) <= public.limit)
            + usize::from(self.after <= public.limit);
        let stage = (stage / 2, 4);
        let mut cells = Cells::within(TAKE, tally);
        cells.pick([melds]);
        cells.pick([melds, stage, (gain, 12)]);
        cells.pick([melds, stage, (before.len(), 8)]);
        cells.pick([melds, stage, (could_knock, 3), (usize::from(self.after) / 3, 5)]);
        cells.pick([melds, (fresh_outs, 5), (usize::from(pips(self.card)) / 2, 6)]);
        cells.pick([melds, (fresh_outs, 5), (before.len(), 6)]);
    }
}

/// Whether to knock, or to play on for gin or an undercut.
pub struct Knock<'a> {
    pub turn: InfoSet<'a>,
    pub card: Card,
    pub left: u8,
}

impl Decision for Knock<'_> {
    type Option = bool;

    fn options(&self) -> impl Iterator<Item = bool> {
        [false, true].into_iter()
    }

    fn describe(&self, knocks: bool, tally: &mut impl Tally) {
        if !knocks {
            return;
        }
        let InfoSet { public, hand, other, stage, .. } = self.turn;
        let kept = self.turn.prospects(hand.without(self.card));
        let (left, half) = (usize::from(self.left), (stage / 2, 5));
        let latest = other.latest.into_iter().flatten().map(pips).map(usize::from).sum::<usize>();
        let mut cells = Cells::within(KNOCK, tally);
        cells.pick([(usize::from(other.turns), 14)]);
        cells.pick([(stage, 10), (left, 11)]);
        cells.pick([half, (kept.gins, 8)]);
        cells.pick([half, (kept.loose.len(), 6), (kept.melds, 4)]);
        cells.pick([half, (other.took.len(), 4), (left / 3, 4)]);
        cells.pick([half, (latest / 3, 7)]);
        cells.pick([half, (usize::from(public.limit) / 3, 4)]);
        cells.pick([(public.stock - WALL, 5), (left / 2, 6)]);
        cells.pick([half, ((kept.loose & completers(other.took)).len(), 3)]);
    }
}

/// Which card to throw.
pub struct Discard<'a>(pub InfoSet<'a>);

impl Decision for Discard<'_> {
    type Option = Card;

    /// The cards that break no meld, unless there are none.
    fn options(&self) -> impl Iterator<Item = Card> {
        let InfoSet { public, hand, .. } = self.0;
        let (allowed, now) = (hand - public.barred(), deadwood(hand));
        let spare: CardSet =
            allowed.iter().filter(|&card| deadwood(hand.without(card)) <= now).collect();
        if spare.is_empty() { allowed } else { spare }.iter()
    }

    #[inline]
    fn describe(&self, card: Card, tally: &mut impl Tally) {
        let InfoSet { public, hand, unseen, other, stage } = self.0;
        let kept = self.0.prospects(hand.without(card));
        let (fine, coarse, count) = ((stage, 8), (stage / 2, 4), (kept.loose.len(), 8));
        let short = usize::from(kept.deadwood.saturating_sub(public.limit));
        let shunned = other.threw | other.refused;
        let mut cells = Cells::within(DISCARD, tally);

        cells.weigh([fine, (usize::from(public.limit) / 5, 3)], f32::from(kept.deadwood) / 2.0);
        cells.weigh([coarse, count], f32::from(kept.deadwood) / 4.0);
        cells.pick([coarse, count]);
        cells.pick([coarse, (short, 12)]);
        cells.pick([coarse, (usize::from(kept.deadwood), 12)]);
        cells.weigh([fine, (kept.loose.len() / 3, 3)], kept.gain as f32 / 15.0);
        cells.weigh([coarse, count], kept.melds as f32);
        cells.weigh([coarse, count], kept.extensions as f32);
        cells.pick([coarse, (kept.gins, 9)]);
        cells.weigh([fine, (short.min(1), 2)], kept.knocks as f32 / 2.0);
        cells.weigh([coarse, count], (neighbours(kept.loose) & unseen).len() as f32 / 4.0);
        cells.weigh([coarse], (kept.outs & neighbours(other.took)).len() as f32);
        cells.weigh([coarse], (kept.outs & neighbours(shunned)).len() as f32);
        cells.weigh([coarse], f32::from(total_pips(kept.loose & completers(other.took))) / 4.0);

        // How likely the card is to meld for the opponent.
        let (alone, possible) = (CardSet::of(card), unseen | other.took);
        let twins = CardSet::of_rank(card.rank());
        let (up, down) = (higher(alone), lower(alone));
        let pairs = [up | higher(up), up | down, down | lower(down)];
        let runs = pairs.into_iter().filter(|&pair| (pair & possible).len() == 2);
        let known_runs = runs.clone().filter(|pair| pair.overlaps(other.took)).count();
        let (runs, sets) = ((runs.count(), 4), ((twins & possible).len(), 4));
        let shunned_near = 2 * usize::from(shunned.overlaps(up | down))
            + usize::from(shunned.overlaps(higher(up) | lower(down)));
        cells.pick([
            coarse,
            sets,
            ((twins & other.took).len(), 3),
            (usize::from(twins.overlaps(shunned)), 2),
        ]);
        cells.pick([coarse, runs, (known_runs, 3), (shunned_near, 4)]);
        cells.pick([coarse, (usize::from(completers(other.took).contains(card)), 2)]);
        cells.pick([fine, (card.rank().index(), 13)]);
        cells.pick([coarse, runs, sets, (usize::from(pips(card)) / 3, 4)]);
    }
}

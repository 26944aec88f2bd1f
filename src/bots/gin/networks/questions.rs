//! What the expert's networks are asked of a turn: what a take or a knock gains, and what each
//! discard is worth. All in points, and from one seat's cards and what both can see.

use std::sync::LazyLock;

use crate::bots::gin::prospects::Prospects;
use crate::bots::gin::tables::policy::{Discard, InfoSet, Knock, Take, TurnPolicy};
use crate::bots::learning::{Cells, Decision, Networks, Question, Tally};
use crate::cards::{Card, CardSet};
use crate::games::gin::melds::{
    completers, higher, highest_pips, loose, lower, near_in_suit, neighbours, paired_ranks, pips,
    total_pips,
};
use crate::games::gin::state::{PublicState, WALL};
use crate::games::gin::{Phase, STOCK};

pub static TRAINED: LazyLock<Networks> = LazyLock::new(|| {
    Networks::from_bytes(include_bytes!("../../../../assets/weights/gin-expert.bin"))
});

/// For a take, a knock, a discard and a forecast.
pub const CELLS: &[usize] = &[2177, 2742, 2650, 3364];

impl TurnPolicy for &Networks {
    fn takes(&mut self, take: &Take<'_>) -> bool {
        take.is_tempting() && self.value(take) > 0.0
    }

    fn knocks(&mut self, knock: &Knock<'_>) -> bool {
        self.value(knock) > 0.0
    }

    fn throws(&mut self, discard: &Discard<'_>) -> Card {
        self.best(discard)
    }
}

/// How far the deal has gone, and what the rules pay.
#[inline(always)]
pub fn describe_deal(public: &PublicState, cells: &mut Cells<'_, impl Tally>) {
    let beyond_usual = |bonus: u8| (f32::from(bonus) - 25.0) / 40.0;
    cells.pick([(public.stock - WALL, STOCK - WALL + 1)]);
    cells.weigh([], public.stock as f32 / 16.0);
    cells.pick([(usize::from(public.limit), 11)]);
    cells.weigh([], beyond_usual(public.rules.gin_bonus));
    cells.weigh([], beyond_usual(public.rules.undercut_bonus));
}

impl InfoSet<'_> {
    /// What tells how near the opponent is to going out.
    #[inline(always)]
    fn describe_opponent(&self, cells: &mut Cells<'_, impl Tally>) {
        let other = self.other;
        let [last, before] =
            other.latest.map(|it| (it.map_or(0, |card| usize::from(pips(card).div_ceil(2))), 6));
        describe_deal(self.public, cells);
        cells.pick([(usize::from(other.turns), 12), (other.took.len(), 4)]);
        cells.pick([last, before]);
    }

    /// Ten cards that the seat may keep, with what the opponent's play says of their outs.
    #[inline(always)]
    fn describe_kept(&self, kept: CardSet, cells: &mut Cells<'_, impl Tally>) -> Prospects {
        let Self { public, other, .. } = *self;
        let (prospects, shunned) = (self.prospects(kept), other.threw | other.refused);
        let (wanted, near) = (completers(other.took), neighbours(other.took));
        let (shown, shunned_near) = (public.tells[public.turn].took & kept, near_in_suit(shunned));
        let (new_melds, betrayed, hinted) =
            (completers(prospects.loose), completers(shown), neighbours(shown));
        prospects.describe(cells);
        let odds = prospects.outs.iter().map(|out| {
            let is_in = |cards: CardSet| usize::from(cards.contains(out));
            [
                is_in(new_melds),
                is_in(near) + is_in(wanted),
                is_in(shunned.whole_ranks()) + is_in(shunned_near),
                is_in(hinted) + is_in(betrayed),
                usize::from(pips(out)) / 4,
            ]
        });
        cells.pick_all(odds, [2, 3, 3, 3, 3]);
        let (adjacent, twins) = (higher(other.took) | lower(other.took), other.took.whole_ranks());
        let stuck = (prospects.loose & near).iter().map(|card| {
            let is_in = |cards: CardSet| usize::from(cards.contains(card));
            [is_in(wanted), is_in(twins), is_in(adjacent), usize::from(pips(card)) / 3]
        });
        cells.pick_all(stuck, [2, 2, 2, 4]);
        prospects
    }

    /// What tells whether a card melds for the opponent.
    #[inline(always)]
    fn describe_danger(&self, card: Card, cells: &mut Cells<'_, impl Tally>) {
        let Self { unseen, other, .. } = *self;
        let (alone, shunned) = (CardSet::of(card), other.threw | other.refused);
        let (up, down, twins) =
            (higher(alone), lower(alone), CardSet::of_rank(card.rank()) - alone);
        let whereabouts = |spot: CardSet| match () {
            () if spot.overlaps(unseen) => (1, 5),
            () if spot.overlaps(other.took) => (2, 5),
            () if spot.overlaps(other.threw) => (3, 5),
            () => (4 * usize::from(spot.overlaps(shunned)), 5),
        };
        let count = |cards: CardSet, size| (cards.len(), size);
        let (adjacent, hidden_twins) = ((up | down) & unseen, twins & unseen);
        let latest = other.latest[0].map_or(0, |it| usize::from(pips(it).div_ceil(2)));
        cells.pick([lower(down), down, up, higher(up)].map(whereabouts));
        cells.pick([
            count(hidden_twins, 4),
            count(twins & other.took, 3),
            count(twins & other.threw, 2),
            count(twins & other.refused, 2),
        ]);
        cells.pick([
            count(adjacent & other.took.whole_ranks(), 2),
            count(adjacent & shunned.whole_ranks(), 3),
            count(hidden_twins & near_in_suit(other.took), 3),
            count(hidden_twins & near_in_suit(shunned), 3),
        ]);
        cells.pick([(card.rank().index(), 13), (latest, 6)]);
        // A taken card that can make no run must be in a set, and the other way round.
        let possible = unseen | other.took;
        let (took_near, took_twins) = (other.took & near_in_suit(alone), other.took & twins);
        let may_run = (higher(took_twins) | lower(took_twins)) & possible;
        let may_set = (took_near.whole_ranks() - took_near) & possible;
        cells.pick([
            count(took_twins, 2),
            count(may_run, 3),
            count(took_near, 3),
            count(may_set, 4),
        ]);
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
    fn fresh_outs(&self) -> usize {
        let InfoSet { hand, unseen, .. } = self.turn;
        ((completers(loose(hand).with(self.card)) - completers(hand)) & unseen).len()
    }
}

impl Question for Take<'_> {
    type Option = ();
    const UNIT: f32 = 8.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        self.turn.describe_opponent(cells);
    }

    #[inline(always)]
    fn describe(&self, (): (), cells: &mut Cells<'_, impl Tally>) {
        let Self { turn: InfoSet { public, hand, unseen, .. }, card, after } = *self;
        let before = self.turn.prospects(hand);
        let (with, wanted) = (loose(hand.with(card)), completers(hand.with(card)) & unseen);
        let melded = (before.loose.len() + 1).saturating_sub(with.len());
        let is_offer = matches!(public.phase, Phase::Offer { .. });
        let spare = with - near_in_suit(with) - paired_ranks(with);
        before.describe(cells);
        cells.pick([(melded, 5), (with.len(), 9), (usize::from(is_offer), 2)]);
        cells.pick([(melded, 4), (usize::from((before.deadwood + 3).saturating_sub(after)), 24)]);
        cells.pick([(usize::from(after), 14), (usize::from(after <= public.limit), 2)]);
        cells.pick([(melded, 2), (self.fresh_outs(), 6), (usize::from(pips(card)) - 1, 10)]);
        cells.pick([
            (with.len(), 6),
            ((wanted & completers(with)).len(), 7),
            ((wanted - completers(with)).len(), 5),
        ]);
        cells.pick([(melded, 3), (spare.len(), 3), (usize::from(highest_pips(spare)) / 2, 6)]);
    }
}

impl Question for Knock<'_> {
    type Option = ();
    const UNIT: f32 = 12.0;

    fn network(&self) -> usize {
        1
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        self.turn.describe_opponent(cells);
    }

    #[inline(always)]
    fn describe(&self, (): (), cells: &mut Cells<'_, impl Tally>) {
        let InfoSet { public, hand, unseen, .. } = self.turn;
        let kept = hand.without(self.card);
        let prospects = self.turn.describe_kept(kept, cells);
        let lay_offs = completers(kept - prospects.loose) & unseen;
        // Playing on, it may do better to keep the card that a knock would throw.
        let other_outs = completers(loose(hand)) & unseen;
        self.turn.describe_danger(self.card, cells);
        cells.weigh([], f32::from(total_pips(lay_offs).min(60)) / 32.0);
        cells.pick([
            (other_outs.len() - (other_outs & prospects.outs).len(), 5),
            (prospects.loose.len(), 5),
        ]);
        cells.pick([
            (usize::from(public.rules.undercut_on_tie), 2),
            ((public.stock - WALL), 3),
            (usize::from(self.left), 11),
        ]);
    }
}

impl Question for Discard<'_> {
    type Option = Card;
    const UNIT: f32 = 6.0;

    fn network(&self) -> usize {
        2
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Card> {
        Decision::options(self)
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        self.0.describe_opponent(cells);
    }

    #[inline(always)]
    fn describe(&self, card: Card, cells: &mut Cells<'_, impl Tally>) {
        self.0.describe_kept(self.0.hand.without(card), cells);
        self.0.describe_danger(card, cells);
    }
}

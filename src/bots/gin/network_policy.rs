//! The features of the network that plays a turn: what a take or a knock gains, and what each
//! discard is worth. All in points, and from one seat's cards and what both can see.

use super::info_set::{Discard, InfoSet, Knock, PlayerType, Take, sample_deal};
use super::prospects::Prospects;
use super::world::{World, encode_deal};
use crate::bots::learning::{Asset, FeatureEncoder, FeatureSink, Features, Layout, Tables, asset};
use crate::cards::{Card, CardSet};
use crate::games::gin::Phase;
use crate::games::gin::melds::{
    completers, higher, highest_pips, loose, lower, near_in_suit, neighbours, paired_ranks, pips,
    total_pips,
};
use crate::games::gin::state::WALL;

pub static TRAINED: Asset = asset!("gin-network-policy", layout);

fn layout() -> Layout {
    let state = sample_deal();
    let info_set = InfoSet::of(&state);
    let card = state.public.upcard().expect("a deal begins with an upcard");
    let take = Take { turn: info_set, card, after: 0 };
    let knock = Knock { turn: info_set, card, left: 0 };
    let world = World { state: state.clone(), player_types: [PlayerType::Patient; 2] };
    Layout(vec![
        Tables::of(&take),
        Tables::of(&knock),
        Tables::of(&Discard(info_set)),
        Tables::of(&world),
    ])
}

impl InfoSet<'_> {
    /// What tells how near the opponent is to going out.
    #[inline(always)]
    fn encode_opponent(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let other = self.other;
        let [last, before] =
            other.latest.map(|it| (it.map_or(0, |card| usize::from(pips(card).div_ceil(2))), 6));
        encode_deal(self.public, features);
        features.one_hot([(usize::from(other.turns), 12), (other.took.len(), 4)]);
        features.one_hot([last, before]);
    }

    /// Ten cards that the seat may keep, with what the opponent's play says of their outs.
    #[inline(always)]
    fn encode_kept(
        &self,
        kept: CardSet,
        features: &mut FeatureEncoder<'_, impl FeatureSink>,
    ) -> Prospects {
        let Self { public, other, .. } = *self;
        let prospects = self.prospects(kept);
        let shunned = other.threw | other.refused;
        let wanted = completers(other.took);
        let near = neighbours(other.took);
        let shown = public.tells[public.turn].took & kept;
        let shunned_near = near_in_suit(shunned);
        let new_melds = completers(prospects.loose);
        let betrayed = completers(shown);
        let hinted = neighbours(shown);
        prospects.encode(features);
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
        features.multi_hot(odds, [2, 3, 3, 3, 3]);
        let adjacent = higher(other.took) | lower(other.took);
        let twins = other.took.whole_ranks();
        let stuck = (prospects.loose & near).iter().map(|card| {
            let is_in = |cards: CardSet| usize::from(cards.contains(card));
            [is_in(wanted), is_in(twins), is_in(adjacent), usize::from(pips(card)) / 3]
        });
        features.multi_hot(stuck, [2, 2, 2, 4]);
        prospects
    }

    /// What tells whether a card melds for the opponent.
    #[inline(always)]
    fn encode_danger(&self, card: Card, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let Self { unseen, other, .. } = *self;
        let alone = CardSet::of(card);
        let shunned = other.threw | other.refused;
        let up = higher(alone);
        let down = lower(alone);
        let twins = CardSet::of_rank(card.rank()) - alone;
        let whereabouts = |spot: CardSet| match () {
            () if spot.overlaps(unseen) => (1, 5),
            () if spot.overlaps(other.took) => (2, 5),
            () if spot.overlaps(other.threw) => (3, 5),
            () => (4 * usize::from(spot.overlaps(shunned)), 5),
        };
        let count = |cards: CardSet, size| (cards.len(), size);
        let adjacent = (up | down) & unseen;
        let hidden_twins = twins & unseen;
        let latest = other.latest[0].map_or(0, |it| usize::from(pips(it).div_ceil(2)));
        features.one_hot([lower(down), down, up, higher(up)].map(whereabouts));
        features.one_hot([
            count(hidden_twins, 4),
            count(twins & other.took, 3),
            count(twins & other.threw, 2),
            count(twins & other.refused, 2),
        ]);
        features.one_hot([
            count(adjacent & other.took.whole_ranks(), 2),
            count(adjacent & shunned.whole_ranks(), 3),
            count(hidden_twins & near_in_suit(other.took), 3),
            count(hidden_twins & near_in_suit(shunned), 3),
        ]);
        features.one_hot([(card.rank().index(), 13), (latest, 6)]);
        // A taken card that can make no run must be in a set, and the other way round.
        let possible = unseen | other.took;
        let took_near = other.took & near_in_suit(alone);
        let took_twins = other.took & twins;
        let may_run = (higher(took_twins) | lower(took_twins)) & possible;
        let may_set = (took_near.whole_ranks() - took_near) & possible;
        features.one_hot([
            count(took_twins, 2),
            count(may_run, 3),
            count(took_near, 3),
            count(may_set, 4),
        ]);
    }
}

impl Features for Take<'_> {
    type Option = ();
    const SCALE: f32 = 8.0;

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        self.turn.encode_opponent(features);
    }

    #[inline(always)]
    fn encode_option(&self, (): (), features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let Self { turn: InfoSet { public, hand, unseen, .. }, card, after } = *self;
        let before = self.turn.prospects(hand);
        let with = loose(hand.with(card));
        let wanted = completers(hand.with(card)) & unseen;
        let melded = (before.loose.len() + 1).saturating_sub(with.len());
        let is_offer = matches!(public.phase, Phase::Offer { .. });
        let spare = with - near_in_suit(with) - paired_ranks(with);
        before.encode(features);
        features.one_hot([(melded, 5), (with.len(), 9), (usize::from(is_offer), 2)]);
        features
            .one_hot([(melded, 4), (usize::from((before.deadwood + 3).saturating_sub(after)), 24)]);
        features.one_hot([(usize::from(after), 14), (usize::from(after <= public.limit), 2)]);
        features.one_hot([(melded, 2), (self.fresh_outs(), 6), (usize::from(pips(card)) - 1, 10)]);
        features.one_hot([
            (with.len(), 6),
            ((wanted & completers(with)).len(), 7),
            ((wanted - completers(with)).len(), 5),
        ]);
        features.one_hot([
            (melded, 3),
            (spare.len(), 3),
            (usize::from(highest_pips(spare)) / 2, 6),
        ]);
    }
}

impl Features for Knock<'_> {
    type Option = ();
    const SCALE: f32 = 12.0;

    fn head(&self) -> usize {
        1
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        self.turn.encode_opponent(features);
    }

    #[inline(always)]
    fn encode_option(&self, (): (), features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let InfoSet { public, hand, unseen, .. } = self.turn;
        let kept = hand.without(self.card);
        let prospects = self.turn.encode_kept(kept, features);
        let lay_offs = completers(kept - prospects.loose) & unseen;
        // Playing on, it may do better to keep the card that a knock would throw.
        let other_outs = completers(loose(hand)) & unseen;
        self.turn.encode_danger(self.card, features);
        features.weighted([], f32::from(total_pips(lay_offs).min(60)) / 32.0);
        features.one_hot([
            (other_outs.len() - (other_outs & prospects.outs).len(), 5),
            (prospects.loose.len(), 5),
        ]);
        features.one_hot([
            (usize::from(public.rules.undercut_on_tie), 2),
            ((public.stock - WALL), 3),
            (usize::from(self.left), 11),
        ]);
    }
}

impl Features for Discard<'_> {
    type Option = Card;
    const SCALE: f32 = 6.0;

    fn head(&self) -> usize {
        2
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Card> {
        self.cards()
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        self.0.encode_opponent(features);
    }

    #[inline(always)]
    fn encode_option(&self, card: Card, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        self.0.encode_kept(self.0.hand.without(card), features);
        self.0.encode_danger(card, features);
    }
}

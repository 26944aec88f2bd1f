//! The features of `hard`'s linear policy.

use super::info_set::{Discard, InfoSet, Knock, Take, sample_deal};
use crate::bots::learning::{
    Asset, FeatureEncoder, FeatureSink, Features, Layout, Linear, Tables, asset,
};
use crate::cards::{Card, CardSet};
use crate::games::gin::melds::{completers, higher, loose, lower, neighbours, pips, total_pips};
use crate::games::gin::state::WALL;

pub static TRAINED: Asset<Linear> = asset!("gin-linear-policy", layout);

fn layout() -> Layout {
    let state = sample_deal();
    let info_set = InfoSet::of(&state);
    let card = state.public.upcard().expect("a deal begins with an upcard");
    let take = Take { turn: info_set, card, after: 0 };
    let knock = Knock { turn: info_set, card, left: 0 };
    Layout(vec![
        Tables::of::<Linear>(&take),
        Tables::of::<Linear>(&knock),
        Tables::of::<Linear>(&Discard(info_set)),
    ])
}

impl Features<Linear> for Take<'_> {
    type Option = bool;

    fn options(&self) -> impl Iterator<Item = bool> {
        [false, true].into_iter()
    }

    fn encode_option(&self, takes: bool, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        if !takes {
            return;
        }
        let InfoSet { public, hand, unseen, stage, .. } = self.turn;
        let before = loose(hand);
        let with = loose(hand.with(self.card));
        let melds =
            (usize::from(!with.contains(self.card)) + usize::from(with.len() < before.len()), 3);
        let gain = usize::from((total_pips(before) + 1).saturating_sub(self.after));
        let fresh_outs = ((completers(hand.with(self.card)) - completers(hand)) & unseen).len();
        let could_knock = usize::from(total_pips(before) <= public.limit)
            + usize::from(self.after <= public.limit);
        let stage = (stage / 2, 4);
        features.one_hot([melds]);
        features.one_hot([melds, stage, (gain, 12)]);
        features.one_hot([melds, stage, (before.len(), 8)]);
        features.one_hot([melds, stage, (could_knock, 3), (usize::from(self.after) / 3, 5)]);
        features.one_hot([melds, (fresh_outs, 5), (usize::from(pips(self.card)) / 2, 6)]);
        features.one_hot([melds, (fresh_outs, 5), (before.len(), 6)]);
    }
}

impl Features<Linear> for Knock<'_> {
    type Option = bool;

    fn head(&self) -> usize {
        1
    }

    fn options(&self) -> impl Iterator<Item = bool> {
        [false, true].into_iter()
    }

    fn encode_option(&self, knocks: bool, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        if !knocks {
            return;
        }
        let InfoSet { public, hand, other, stage, .. } = self.turn;
        let kept = self.turn.prospects(hand.without(self.card));
        let left = usize::from(self.left);
        let half = (stage / 2, 5);
        let latest = other.latest.into_iter().flatten().map(pips).map(usize::from).sum::<usize>();
        features.one_hot([(usize::from(other.turns), 14)]);
        features.one_hot([(stage, 10), (left, 11)]);
        features.one_hot([half, (kept.gins, 8)]);
        features.one_hot([half, (kept.loose.len(), 6), (kept.melds, 4)]);
        features.one_hot([half, (other.took.len(), 4), (left / 3, 4)]);
        features.one_hot([half, (latest / 3, 7)]);
        features.one_hot([half, (usize::from(public.limit) / 3, 4)]);
        features.one_hot([(public.stock - WALL, 5), (left / 2, 6)]);
        features.one_hot([half, ((kept.loose & completers(other.took)).len(), 3)]);
    }
}

impl Features<Linear> for Discard<'_> {
    type Option = Card;

    fn head(&self) -> usize {
        2
    }

    fn options(&self) -> impl Iterator<Item = Card> {
        self.cards()
    }

    #[inline]
    fn encode_option(&self, card: Card, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let InfoSet { public, hand, unseen, other, stage } = self.0;
        let kept = self.0.prospects(hand.without(card));
        let fine = (stage, 8);
        let coarse = (stage / 2, 4);
        let count = (kept.loose.len(), 8);
        let short = usize::from(kept.deadwood.saturating_sub(public.limit));
        let shunned = other.threw | other.refused;

        features
            .weighted([fine, (usize::from(public.limit) / 5, 3)], f32::from(kept.deadwood) / 2.0);
        features.weighted([coarse, count], f32::from(kept.deadwood) / 4.0);
        features.one_hot([coarse, count]);
        features.one_hot([coarse, (short, 12)]);
        features.one_hot([coarse, (usize::from(kept.deadwood), 12)]);
        features.weighted([fine, (kept.loose.len() / 3, 3)], kept.gain as f32 / 15.0);
        features.weighted([coarse, count], kept.melds as f32);
        features.weighted([coarse, count], kept.extensions as f32);
        features.one_hot([coarse, (kept.gins, 9)]);
        features.weighted([fine, (short.min(1), 2)], kept.knocks as f32 / 2.0);
        features.weighted([coarse, count], (neighbours(kept.loose) & unseen).len() as f32 / 4.0);
        features.weighted([coarse], (kept.outs & neighbours(other.took)).len() as f32);
        features.weighted([coarse], (kept.outs & neighbours(shunned)).len() as f32);
        features
            .weighted([coarse], f32::from(total_pips(kept.loose & completers(other.took))) / 4.0);

        // How likely the card is to meld for the opponent.
        let alone = CardSet::of(card);
        let possible = unseen | other.took;
        let twins = CardSet::of_rank(card.rank());
        let up = higher(alone);
        let down = lower(alone);
        let pairs = [up | higher(up), up | down, down | lower(down)];
        let runs = pairs.into_iter().filter(|&pair| (pair & possible).len() == 2);
        let known_runs = runs.clone().filter(|pair| pair.overlaps(other.took)).count();
        let runs = (runs.count(), 4);
        let sets = ((twins & possible).len(), 4);
        let shunned_near = 2 * usize::from(shunned.overlaps(up | down))
            + usize::from(shunned.overlaps(higher(up) | lower(down)));
        features.one_hot([
            coarse,
            sets,
            ((twins & other.took).len(), 3),
            (usize::from(twins.overlaps(shunned)), 2),
        ]);
        features.one_hot([coarse, runs, (known_runs, 3), (shunned_near, 4)]);
        features.one_hot([coarse, (usize::from(completers(other.took).contains(card)), 2)]);
        features.one_hot([fine, (card.rank().index(), 13)]);
        features.one_hot([coarse, runs, sets, (usize::from(pips(card)) / 3, 4)]);
    }
}

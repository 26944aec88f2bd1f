//! Ten cards, and what one more could do for them.

use crate::bots::learning::{FeatureEncoder, FeatureSink};
use crate::cards::CardSet;
use crate::games::gin::melds::{
    completers, deadwood_after_discard, highest_pips, loose, pips, runs_with, total_pips,
};

#[derive(Default)]
pub struct Prospects {
    pub loose: CardSet,
    pub deadwood: u8,
    pub outs: CardSet,
    /// The fall in deadwood, summed over the outs.
    pub gain: usize,
    /// These count outs, by what each would bring.
    pub gins: usize,
    pub knocks: usize,
    pub melds: usize,
    pub extensions: usize,
    live: CardSet,
    limit: u8,
}

impl Prospects {
    /// `live` are the cards that may still come.
    #[inline(always)]
    pub fn of(kept: CardSet, live: CardSet, limit: u8) -> Self {
        let loose = loose(kept);
        let outs = completers(kept) & live;
        let mut found =
            Self { loose, deadwood: total_pips(loose), outs, live, limit, ..Self::default() };
        for out in outs {
            let after = deadwood_after_discard(kept.with(out), CardSet::EMPTY);
            found.gain += usize::from(found.deadwood.saturating_sub(after));
            found.gins += usize::from(after == 0);
            found.knocks += usize::from(after <= limit);
        }
        found.melds = (outs & completers(loose)).len();
        found.extensions = outs.len() - found.melds;
        found
    }

    /// For a network: the hand as a whole, and each loose card with its ways into a meld.
    #[inline(always)]
    pub fn encode(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let Self { loose, live, deadwood, .. } = *self;
        let count = (loose.len(), 8);
        let spare = deadwood - highest_pips(loose);
        let bargains = usize::from((self.limit + 1).saturating_sub(spare));
        features.weighted([], f32::from(deadwood) / 50.0);
        features.weighted([], self.gain.min(300) as f32 / 160.0);
        features.one_hot([(usize::from(deadwood), 32)]);
        features.one_hot([count, (self.melds, 9), (self.extensions, 6)]);
        features.one_hot([(self.gins, 9), (loose.len(), 5)]);
        features.one_hot([
            (self.knocks, 10),
            (bargains.div_ceil(2), 5),
            (usize::from(deadwood <= self.limit), 2),
        ]);

        let one_short = runs_with(loose, live);
        let two_short = runs_with(live, live);
        let ways = loose.iter().map(|card| {
            let twins = CardSet::of_rank(card.rank()).without(card);
            let runs = |sets: [CardSet; 3]| sets.iter().filter(|it| it.contains(card)).count();
            let set = 4 * usize::from(twins.overlaps(loose)) + (twins & live).len();
            [usize::from(pips(card)) - 1, set, runs(one_short), runs(two_short)]
        });
        features.multi_hot(ways, [10, 7, 3, 4]);
    }
}

//! The linear belief model. It reads the opponent's hand from its takes, refusals and discards.
//!
//! A linear model scores how well ten cards fit that evidence, and a Metropolis walk that swaps one card at a
//! time with the stock visits each hand as often as it is likely.

use rand::RngExt;

use super::info_set::sample_deal;
use crate::bots::learning::{
    Asset, FeatureEncoder, FeatureSink, Features, Layout, Linear, Tables, asset,
};
use crate::cards::{Card, CardSet, Rng, shuffled};
use crate::games::gin::HAND;
use crate::games::gin::melds::{completers, loose, near_in_suit, paired_ranks, pips, total_pips};
use crate::games::gin::state::{PublicState, Tells};

pub static TRAINED: Asset<Linear> = asset!("gin-linear-belief", layout);

fn layout() -> Layout {
    let state = sample_deal();
    let evidence = Evidence::new(&state.public, state.hands[0]);
    Layout(vec![Tables::of(&LastCard { evidence: &evidence, known: state.hands[1] })])
}

/// The walk's burn-in, and its thinning.
const FIRST_STEPS: usize = 600;
const STEPS_BETWEEN_HANDS: usize = 100;

/// What the seat to move can tell about the other hand.
#[derive(Clone, Copy)]
pub struct Evidence {
    tells: Tells,
    limit: u8,
    pub unseen: CardSet,
    /// The cards that count more than each of its last two discards.
    dearer: [CardSet; 2],
}

impl Evidence {
    pub fn new(public: &PublicState, hand: CardSet) -> Self {
        let tells = public.tells[1 - public.turn];
        let dearer =
            |thrown: Card| CardSet::DECK.iter().filter(|&card| pips(card) > pips(thrown)).collect();
        let dearer = tells.latest.map(|thrown| thrown.map(dearer).unwrap_or_default());
        Self { tells, limit: public.limit, unseen: public.unseen(public.turn, hand), dearer }
    }

    /// Likely hands for the opponent, by the linear model alone or by a `finer` score. That is asked only
    /// about the swaps that the linear model lets through, and corrects it (delayed acceptance).
    pub fn hands(
        &self,
        count: usize,
        finer: Option<impl Fn(CardSet) -> f32>,
        rng: &mut Rng,
    ) -> Vec<CardSet> {
        let mut cards = shuffled(self.unseen, rng);
        let (held, stock) = cards.split_at_mut(HAND - self.tells.took.len());
        let mut hand = self.tells.took | CardSet::from(&*held);
        let fit = |hand| TRAINED.score(&LastCard { evidence: self, known: hand }, None);
        let amends = |hand, score| finer.as_ref().map_or(0.0, |finer| finer(hand) - score);
        let accepts =
            |gain: f32, rng: &mut Rng| gain >= 0.0 || rng.random::<f32>() < libm::expf(gain);
        let mut score = fit(hand);
        let mut amended = amends(hand, score);
        let mut walk = |steps: usize| {
            for _ in 0..if held.is_empty() { 0 } else { steps } {
                let out = rng.random_range(0..held.len() as u32);
                let into = rng.random_range(0..stock.len() as u32);
                let out = &mut held[out as usize];
                let into = &mut stock[into as usize];
                let swapped = hand.without(*out).with(*into);
                let new = fit(swapped);
                if accepts(new - score, rng)
                    && let newly_amended = amends(swapped, new)
                    && accepts(newly_amended - amended, rng)
                {
                    hand = swapped;
                    score = new;
                    amended = newly_amended;
                    std::mem::swap(out, into);
                }
            }
            hand
        };
        walk(FIRST_STEPS);
        (0..count).map(|_| walk(STEPS_BETWEEN_HANDS)).collect()
    }
}

/// Which unseen card completes a hand, if any is missing. Training asks this of real hands.
pub struct LastCard<'a> {
    pub evidence: &'a Evidence,
    pub known: CardSet,
}

impl Features<Linear> for LastCard<'_> {
    type Option = Option<Card>;

    fn options(&self) -> impl Iterator<Item = Option<Card>> {
        (self.evidence.unseen - self.known).iter().map(Some)
    }

    #[inline]
    fn encode_option(
        &self,
        card: Option<Card>,
        features: &mut FeatureEncoder<'_, impl FeatureSink>,
    ) {
        let Evidence { tells, limit, unseen, dearer } = self.evidence;
        let hand = self.known | card.into();
        let loose = loose(hand);
        let deadwood = total_pips(loose);
        let wanted = completers(hand);
        let paired = paired_ranks(loose) | near_in_suit(loose);
        let lonely = loose - paired;
        let shunned = tells.threw | tells.refused;
        let turns = usize::from(tells.turns);
        let fine = (turns, 12);
        let coarse = (turns.div_ceil(3), 5);
        features.one_hot([fine, (usize::from(deadwood).div_ceil(4), 18)]);
        features.one_hot([fine, (loose.len(), 11)]);
        features.one_hot([fine, (usize::from(deadwood <= *limit), 2)]);
        features.one_hot([coarse, ((loose & tells.took).len(), 3)]);
        features.one_hot([coarse, ((wanted & shunned).len(), 5)]);
        features.one_hot([coarse, (usize::from(wanted.overlaps(tells.latest[0].into())), 2)]);
        features.one_hot([
            coarse,
            ((lonely & dearer[0]).len(), 4),
            ((loose & paired & dearer[0]).len(), 4),
        ]);
        features.one_hot([
            coarse,
            ((lonely & dearer[1]).len(), 4),
            ((loose & paired & dearer[1]).len(), 4),
        ]);
        features.weighted([coarse], f32::from(total_pips(loose & tells.took)) / 4.0);
        features.weighted([fine], f32::from(total_pips(lonely)) / 10.0);
        features.weighted([fine], (completers(loose) & (*unseen - hand)).len() as f32 / 2.0);
        features.weighted([coarse], (loose & shunned.whole_ranks()).len() as f32);
        features.weighted([coarse], (loose & near_in_suit(shunned)).len() as f32);
    }
}

//! The determinizer: finds likely hands for the opponent, by a Metropolis walk that swaps one card at a
//! time with the stock, and so visits each hand as often as it is likely.

use rand::RngExt;

use super::network_belief::{History, TRAINED};
use crate::cards::{CardSet, Rng, shuffled};
use crate::games::gin::HAND;
use crate::games::gin::melds::{completers, loose, total_pips};
use crate::games::gin::state::{PublicState, Tells};

/// The walk's burn-in, and its thinning.
const FIRST_STEPS: usize = 600;
const STEPS_BETWEEN_HANDS: usize = 100;
const HURRIED_STEPS_BETWEEN_HANDS: usize = 32;

/// What a hand's rough score loses, for each turn that the opponent has had to improve it: for a point of
/// deadwood, and for a card in no meld.
const EACH_POINT: f32 = 0.014;
const EACH_LOOSE_CARD: f32 = 0.05;
/// What it loses for a card that was taken and melds with nothing, and for one that was let go and would meld.
const IDLE_TAKE: f32 = 3.0;
const MISSED_MELD: f32 = 1.2;

/// What the seat to move can tell about the other hand.
pub struct Determinizer {
    tells: Tells,
    pub unseen: CardSet,
    /// Without it, hands go by their rough score alone.
    history: Option<History>,
    steps_between_hands: usize,
}

impl Determinizer {
    /// It takes the opponent to meld what it takes, and to lose deadwood as the deal goes on.
    pub fn rough(public: &PublicState, hand: CardSet) -> Self {
        let tells = public.tells[1 - public.turn];
        Self {
            tells,
            unseen: public.unseen(public.turn, hand),
            history: None,
            steps_between_hands: STEPS_BETWEEN_HANDS,
        }
    }

    /// It reads each discard and refusal with the belief network.
    pub fn reading(public: &PublicState, hand: CardSet) -> Self {
        Self { history: Some(History::new(public)), ..Self::rough(public, hand) }
    }

    /// The walk is most of a search's time. Thinned less, its hands are as likely but more alike, which
    /// a bot can bear and the coach's margins cannot.
    pub fn hurried(self) -> Self {
        Self { steps_between_hands: HURRIED_STEPS_BETWEEN_HANDS, ..self }
    }

    /// The logarithm of a hand's chance, but for a constant.
    fn rough_score(&self, hand: CardSet) -> f32 {
        let Tells { took, threw, refused, turns, .. } = self.tells;
        let loose = loose(hand);
        let deadwood =
            EACH_POINT * f32::from(total_pips(loose)) + EACH_LOOSE_CARD * loose.len() as f32;
        -f32::from(turns) * deadwood
            - IDLE_TAKE * (loose & took).len() as f32
            - MISSED_MELD * (completers(hand) & (threw | refused)).len() as f32
    }

    /// The network is asked only about the swaps that the rough score lets through, and corrects it
    /// (delayed acceptance).
    pub fn hands(&self, count: usize, rng: &mut Rng) -> Vec<CardSet> {
        let mut cards = shuffled(self.unseen, rng);
        let (held, stock) = cards.split_at_mut(HAND - self.tells.took.len());
        let mut hand = self.tells.took | CardSet::from(&*held);
        let amends = |hand, score| {
            self.history.as_ref().map_or(0.0, |history| history.fit(hand, &TRAINED) - score)
        };
        let accepts =
            |gain: f32, rng: &mut Rng| gain >= 0.0 || rng.random::<f32>() < libm::expf(gain);
        let mut score = self.rough_score(hand);
        let mut amended = amends(hand, score);
        let mut walk = |steps: usize| {
            for _ in 0..if held.is_empty() { 0 } else { steps } {
                let out = rng.random_range(0..held.len() as u32);
                let into = rng.random_range(0..stock.len() as u32);
                let out = &mut held[out as usize];
                let into = &mut stock[into as usize];
                let swapped = hand.without(*out).with(*into);
                let new = self.rough_score(swapped);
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
        (0..count).map(|_| walk(self.steps_between_hands)).collect()
    }
}

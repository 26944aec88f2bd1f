//! A deal with both hands known, and a value network's forecast of how it will end.
//!
//! A rollout may stop early and take the forecast, which leaves out most of the luck of the draw.

use super::info_set::{InfoSet, PlayerType};
use super::prospects::Prospects;
use crate::bots::learning::{FeatureEncoder, FeatureSink, Features, Network};
use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::gin::melds::{
    completers, deadwood_after_discard, near_in_suit, neighbours, paired_ranks, pips, total_pips,
};
use crate::games::gin::state::{DealState, PublicState, WALL};
use crate::games::gin::{Move, STOCK};

#[derive(Clone)]
pub struct World {
    pub state: DealState,
    pub player_types: [PlayerType; 2],
}

impl World {
    pub fn choose(&self, network: &Network) -> Move {
        InfoSet::of(&self.state).choose(self.player_types[self.state.public.turn], network)
    }

    /// Makes a move and plays on, until so many cards have been drawn and a seat is about to draw the next.
    pub fn advance(&mut self, mut made: Move, mut draws: usize, network: &Network) {
        while made != Move::Draw || draws > 0 {
            draws -= usize::from(made == Move::Draw);
            self.state.apply(made);
            if self.state.public.to_move().is_none() {
                return;
            }
            made = self.choose(network);
        }
    }

    /// A seat's lead in a deal that is over, or in which the seat to move is about to draw.
    pub fn forecast(&self, seat: Seat, network: &Network) -> f32 {
        let Some(mover) = self.state.public.to_move() else { return self.state.lead(seat) };
        let stake = if self.state.public.doubled { 2.0 } else { 1.0 };
        network.value(self) * if mover == seat { stake } else { -stake }
    }

    /// One hand, beside the other. `stock` is known as a set, but not in its order.
    #[inline(always)]
    fn encode_seat(
        &self,
        seat: Seat,
        both: &[Prospects; 2],
        features: &mut FeatureEncoder<'_, impl FeatureSink>,
    ) {
        let DealState { public, hands, .. } = &self.state;
        let hand = hands[seat];
        let own = &both[seat];
        let other = &both[1 - seat];
        own.encode(features);
        features.one_hot([(self.player_types[seat] as usize, 3)]);

        // The cards that it waits for, and that the other seat may let go.
        let shown = public.tells[seat].took;
        let paired = paired_ranks(other.loose) | near_in_suit(other.loose);
        let betrayed = completers(shown);
        let hinted = neighbours(shown);
        let awaited = (completers(hand) & other.loose).iter().map(|card| {
            let after = deadwood_after_discard(hand.with(card), CardSet::of(card));
            let is_in = |cards: CardSet| usize::from(cards.contains(card));
            [
                if after == 0 { 0 } else { 1 + usize::from(completers(own.loose).contains(card)) },
                is_in(paired),
                is_in(hinted) + is_in(betrayed),
                usize::from(pips(card)) - 1,
            ]
        });
        features.multi_hot(awaited, [3, 2, 3, 10]);
        let after_lay_offs = total_pips(own.loose - completers(hands[1 - seat] - other.loose));
        features.one_hot([
            (usize::from(after_lay_offs), 13),
            (usize::from(after_lay_offs <= other.deadwood), 2),
        ]);
    }
}

/// The lead of the seat that is about to draw, before any doubling.
impl Features for World {
    type Option = ();
    const SCALE: f32 = 20.0;

    fn head(&self) -> usize {
        3
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        encode_deal(&self.state.public, features);
    }

    #[inline(always)]
    fn encode_option(&self, (): (), features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let DealState { public, hands, .. } = &self.state;
        let stock = CardSet::DECK - hands[0] - hands[1] - public.discards;
        let both = [
            Prospects::of(hands[0], stock, public.limit),
            Prospects::of(hands[1], stock, public.limit),
        ];
        self.encode_seat(public.turn, &both, features);
        self.encode_seat(1 - public.turn, &both, features);
    }
}

/// How far the deal has gone, and what the rules pay.
#[inline(always)]
pub fn encode_deal(public: &PublicState, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
    let beyond_usual = |bonus: u8| (f32::from(bonus) - 25.0) / 40.0;
    features.one_hot([(public.stock - WALL, STOCK - WALL + 1)]);
    features.weighted([], public.stock as f32 / 16.0);
    features.one_hot([(usize::from(public.limit), 11)]);
    features.weighted([], beyond_usual(public.rules.gin_bonus));
    features.weighted([], beyond_usual(public.rules.undercut_bonus));
}

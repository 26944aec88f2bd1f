//! One way that all the cards may lie, rated for every seat on every street.

use rand::RngExt;

use super::opponent_type::OpponentType;
use super::rating::{BoardRanking, Rating, Texture};
use super::spot::Spot;
use crate::cards::{CardSet, Rng};
use crate::games::Seat;
use crate::games::holdem::{Chips, MOST_SEATS, PublicState, Street};
use crate::poker::Strength;

pub struct World {
    pub opponent_types: [OpponentType; MOST_SEATS],
    ratings: [[Rating; MOST_SEATS]; Street::ALL.len()],
    textures: [Texture; Street::ALL.len()],
    strengths: [Strength; MOST_SEATS],
}

impl World {
    /// A seat that is out has an empty hand. The streets that have gone by are not rated.
    pub fn deal(
        hands: [CardSet; MOST_SEATS],
        opponent_types: [OpponentType; MOST_SEATS],
        now: &BoardRanking,
        rng: &mut Rng,
    ) -> Self {
        let mut board = now.board;
        let held = hands.iter().fold(CardSet::EMPTY, |all, &hand| all | hand);
        let (mut ratings, mut textures) = <([[Rating; MOST_SEATS]; 4], [Texture; 4])>::default();
        let mut rate = |street: Street, ranking: &BoardRanking| {
            let rating = |hand: CardSet| {
                if hand.is_empty() { Rating::default() } else { ranking.rate(hand) }
            };
            ratings[street as usize] = hands.map(rating);
            textures[street as usize] = ranking.texture;
        };
        let current = Street::with_cards(board.len());
        rate(current, now);
        for &street in &Street::ALL[current as usize + 1..] {
            board |= drawn(street.cards() - board.len(), held | board, rng);
            rate(street, &BoardRanking::of(board));
        }
        Self {
            opponent_types,
            ratings,
            textures,
            strengths: hands.map(|hand| Strength::of(hand | board)),
        }
    }

    pub fn spot<'a>(&self, public: &'a PublicState, seat: Seat) -> (Spot<'a>, Rating) {
        let street = public.street as usize;
        (Spot::new(public, seat, self.textures[street]), self.ratings[street][seat])
    }

    /// What the seat is left with, once it has folded or the betting is over.
    pub fn final_stack(&self, public: &PublicState, seat: Seat) -> Chips {
        public.final_stack(seat, |seat| self.strengths[seat])
    }

    /// The seat's share of a pot that all live seats show down for.
    pub fn share(&self, public: &PublicState, seat: Seat) -> f32 {
        let own = self.strengths[seat];
        let others = || public.rivals(seat).map(|rival| self.strengths[rival]);
        f32::from(others().all(|other| other <= own))
            / (1 + others().filter(|&other| other == own).count()) as f32
    }
}

/// So many cards from outside those that are taken.
pub fn drawn(count: usize, taken: CardSet, rng: &mut Rng) -> CardSet {
    let mut cards = CardSet::EMPTY;
    while cards.len() < count {
        cards |= CardSet::from_bits(1 << (rng.random::<u32>() % 64)) - taken;
    }
    cards
}

//! Filling in a deal: a split shows its seat's whole hand.

use serde_json::json;

use super::{HAND, MOST_SEATS, Move, Thirteen, splits};
use crate::cards::CardSet;
use crate::games::deal::Pack;
use crate::games::unseen::{Draft, FillIn, Filled, Knowledge, THROUGHOUT};
use crate::games::{BadRecord, DealPart, Impossible};

impl FillIn for Thirteen {
    fn fill_in(draft: &Draft<'_, Self>) -> Result<Filled<Self>, BadRecord<Self>> {
        let mut pack = Pack::default();
        let mut hands = draft.hands(&mut pack, [2, MOST_SEATS], HAND)?;
        let seats = hands.len();
        if draft.moves.len() > seats {
            return Err(BadRecord::Impossible { at: seats, why: Impossible::DealOver });
        }
        let mut seen = Vec::new();
        for (at, hand) in hands.iter_mut().enumerate().take(draft.moves.len()) {
            let made = draft.made(at)?;
            let shown =
                if let Some(Move::Split(split)) = made { split.cards() } else { CardSet::EMPTY };
            for card in shown - hand.iter().flatten().copied().collect() {
                let gap = hand.iter_mut().find(|slot| slot.is_none());
                let gap = gap.filter(|_| pack.take(DealPart::Hand(at), card).is_ok());
                *gap.ok_or(BadRecord::Impossible { at, why: Impossible::Elsewhere(card) })? =
                    Some(card);
            }
            seen.push(made.filter(|_| !hand.contains(&None)));
        }

        let is_scored = !seen.contains(&None);
        let real = |hand: &Vec<_>| match () {
            () if hand.contains(&None) => 0,
            () if is_scored => THROUGHOUT,
            () => seats,
        };
        let knowledge = Knowledge::new(hands.iter().map(real).collect(), is_scored);
        let texts = Vec::from_iter(hands.iter().map(|hand| pack.fill(hand)));
        let opening = draft.start([("hands", json!(texts))])?;
        let stand_in = |&hand| {
            let sound = splits::every(hand).find(|split| split.foul(draft.rules.wheel).is_none());
            Move::Split(sound.expect("every hand has a split that does not foul"))
        };
        let moves = seen
            .iter()
            .zip(&opening.hands)
            .map(|(made, hand)| made.unwrap_or_else(|| stand_in(hand)));
        Ok(Filled { moves: moves.collect(), opening, knowledge })
    }
}

//! Filling in a deal: a card that comes from an unseen place was in the first such place of its seat.

use serde_json::{Value, json};

use super::{Gin, HAND, Move, STOCK};
use crate::cards::{Card, CardSet};
use crate::games::deal::Pack;
use crate::games::unseen::{Draft, FillIn, Filled, Knowledge, THROUGHOUT, is_open};
use crate::games::{BadRecord, DealPart, Impossible, Seat};

/// Of the slots: two hands, the upcard, and the stock.
const UPCARD: usize = 2 * HAND;

/// Where the cards have gone so far, by their slots.
struct Trail {
    pack: Pack,
    slots: Vec<Option<Card>>,
    held: [Vec<usize>; 2],
    pile: Vec<usize>,
    drawn: usize,
}

impl Trail {
    fn has_unseen(&self, seat: Seat) -> bool {
        self.held[seat].iter().any(|&slot| self.slots[slot].is_none())
    }

    fn draw(&mut self, seat: Seat) {
        self.held[seat].extend(Some(UPCARD + 1 + self.drawn).filter(|&it| it < self.slots.len()));
        self.drawn += 1;
    }

    fn discard(&mut self, seat: Seat, card: Card) -> Result<(), Impossible> {
        let place_of = |wanted| self.held[seat].iter().position(|&it| self.slots[it] == wanted);
        let in_pile = CardSet::from_iter(self.pile.iter().filter_map(|&it| self.slots[it]));
        let place = match (place_of(Some(card)), place_of(None)) {
            (Some(place), _) => place,
            _ if in_pile.contains(card) => return Err(Impossible::Played(card)),
            (_, Some(place)) if self.pack.take(DealPart::Hand(seat), card).is_ok() => place,
            _ => return Err(Impossible::Elsewhere(card)),
        };
        let slot = self.held[seat].remove(place);
        self.slots[slot] = Some(card);
        self.pile.push(slot);
        Ok(())
    }
}

impl FillIn for Gin {
    fn has_other_gaps(deal: &Value) -> bool {
        is_open(&deal["stock"], STOCK) || is_open(&deal["upcard"], 1)
    }

    fn fill_in(draft: &Draft<'_, Self>) -> Result<Filled<Self>, BadRecord<Self>> {
        let mut pack = Pack::default();
        let mut slots = draft.hands(&mut pack, [2, 2], HAND)?.concat();
        slots.extend(draft.pile(&mut pack, "upcard", 1)?);
        slots.extend(draft.pile(&mut pack, "stock", STOCK)?);
        let has_upcard = slots[UPCARD].is_some();
        let held = [0, HAND].map(|first| (first..first + HAND).collect());
        let mut trail = Trail { pack, slots, held, pile: vec![UPCARD], drawn: 0 };

        let start = |seat| if has_upcard && !trail.has_unseen(seat) { THROUGHOUT } else { 0 };
        let mut knowledge = Knowledge::new(vec![start(0), start(1)], true);
        let mut seat = usize::from(draft.field::<Seat>("dealer")? == 0);
        let mut moves = Vec::new();
        for (at, text) in draft.moves.iter().enumerate() {
            let impossible = |why| BadRecord::Impossible { at, why };
            if knowledge.ends_unseen {
                return Err(impossible(Impossible::DealOver));
            }
            // The card of a knock lies face down.
            let may_end_unseen = trail.held[seat].len() > HAND && trail.has_unseen(seat);
            if may_end_unseen && text.starts_with("knock") && draft.made(at)?.is_none() {
                knowledge.ends_unseen = true;
                continue;
            }
            let made = draft.public_move(at)?;
            match made {
                Move::Take => trail.held[seat].extend(trail.pile.pop()),
                Move::Draw => trail.draw(seat),
                Move::Discard(card) | Move::Knock(card) => {
                    trail.discard(seat, card).map_err(impossible)?
                }
                Move::Pass | Move::BigGin => {}
            }
            if trail.has_unseen(seat) {
                knowledge.real[seat] = knowledge.real[seat].min(at + 1);
            }
            let is_showdown = matches!(made, Move::Knock(_) | Move::BigGin);
            if is_showdown && (trail.has_unseen(0) || trail.has_unseen(1)) {
                knowledge.is_scored = false;
                knowledge.real.iter_mut().for_each(|real| *real = (at + 1).min(*real));
                knowledge.ends_unseen = may_end_unseen && trail.has_unseen(seat);
            }
            moves.extend((!knowledge.ends_unseen).then_some(made));
            seat ^= usize::from(matches!(made, Move::Pass | Move::Discard(_)));
        }

        let Trail { mut pack, slots, .. } = trail;
        let hands = [&slots[..HAND], &slots[HAND..UPCARD]].map(|hand| pack.fill(hand));
        let [upcard, stock] =
            [&slots[UPCARD..=UPCARD], &slots[UPCARD + 1..]].map(|it| pack.fill(it));
        let fields = [("hands", json!(hands)), ("upcard", json!(upcard)), ("stock", json!(stock))];
        Ok(Filled { opening: draft.start(fields)?, moves, knowledge })
    }
}

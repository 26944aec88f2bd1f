//! A deal with unseen cards. The betting needs none, so they are simply left out.

use serde_json::{Value, json};

use super::{Holdem, MOST_SEATS};
use crate::cards::CardSet;
use crate::games::deal::Pack;
use crate::games::unseen::{Draft, FillIn, Filled, Knowledge, THROUGHOUT, is_open};
use crate::games::{BadDeal, BadRecord, Game};
use crate::poker::equity::BOARD;

impl FillIn for Holdem {
    fn has_other_gaps(deal: &Value) -> bool {
        is_open(&deal["board"], BOARD)
    }

    fn fill_in(draft: &Draft<'_, Self>) -> Result<Filled<Self>, BadRecord<Self>> {
        let mut pack = Pack::default();
        let hands = draft.hands(&mut pack, [2, MOST_SEATS], 2)?;
        let board = draft.pile(&mut pack, "board", BOARD)?;
        let dealt = board.iter().take_while(|card| card.is_some()).count();
        if let Some(text) = draft.field::<Option<String>>("second_board")? {
            let first = board.iter().flatten().copied().collect::<Vec<_>>();
            let field = BadRecord::Deal(BadDeal::AgainstRules { field: "second_board" });
            let first = Some(first).filter(|_| dealt == BOARD).ok_or(field)?;
            super::state::deal_second_board(&mut pack, &first, &text).map_err(BadRecord::Deal)?;
        }
        let texts = Vec::from_iter(hands.iter().map(|hand| pack.fill(hand)));
        let mut opening =
            draft.start([("hands", json!(texts)), ("board", json!(pack.fill(&board)))])?;
        opening.board.truncate(dealt);
        for (seat, _) in hands.iter().enumerate().filter(|(_, hand)| hand.contains(&None)) {
            opening.hands[seat] = CardSet::EMPTY;
        }

        let moves = (0..draft.moves.len())
            .map(|at| draft.public_move(at))
            .collect::<Result<Vec<_>, _>>()?;
        let mut public = opening.public;
        let mut real = THROUGHOUT;
        for at in 0..=moves.len() {
            if public.street_dealt().cards() > dealt {
                real = real.min(at);
            }
            let Some((&made, Ok(seat))) = moves.get(at).map(|it| (it, public.check(*it))) else {
                break;
            };
            public.apply(seat, made);
        }
        let is_seen = |seat: usize| !opening.hands[seat].is_empty();
        let is_scored = !public.is_showdown() || dealt == BOARD && public.has_winners(is_seen);
        let real = if is_scored { real } else { real.min(moves.len()) };
        let real = (0..opening.seats()).map(|seat| if is_seen(seat) { real } else { 0 }).collect();
        Ok(Filled { opening, moves, knowledge: Knowledge::new(real, is_scored) })
    }
}

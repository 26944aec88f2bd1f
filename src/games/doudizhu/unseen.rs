//! Filling in a deal: each seat was dealt what it has played, but for the landlord's kitty.

use serde_json::{Value, json};

use super::{Doudizhu, HAND, Hand, KITTY, Move, PublicState, Rank, SEATS, View};
use crate::cards::BadCards;
use crate::games::unseen::{Draft, FillIn, Filled, Knowledge, THROUGHOUT, is_unseen_hand};
use crate::games::{BadDeal, BadRecord, DealPart, Impossible};

/// Of the three hands and then the kitty.
const SIZES: [usize; SEATS + 1] = [HAND, HAND, HAND, KITTY];

type Parts = [Hand; SEATS + 1];

fn read_parts(draft: &Draft<'_, Doudizhu>) -> Result<Parts, BadRecord<Doudizhu>> {
    let mut parts = Parts::default();
    let mut all = Hand::EMPTY;
    let texts = draft.hand_texts(SEATS, SEATS)?.into_iter().chain([draft.field("kitty")?]);
    for (index, text) in texts.enumerate() {
        let Some(text) = text else { continue };
        let mut read = || {
            parts[index] = text.replace('?', " ").parse()?;
            all = all.joined(parts[index])?;
            match parts[index].len() + text.matches('?').count() {
                got if got == SIZES[index] => Ok(()),
                got => Err(BadCards::Count { wanted: SIZES[index], got }),
            }
        };
        let part = if index < SEATS { DealPart::Hand(index) } else { DealPart::Field("kitty") };
        read().map_err(|fault| BadRecord::Deal(BadDeal::Cards(part, fault)))?;
    }
    Ok(parts)
}

fn left_over(parts: &Parts) -> Hand {
    parts.iter().fold(Hand::PACK, |left, &part| left - part)
}

/// Gives a card that was not known to the first of these parts with room for it.
fn give(parts: &mut Parts, among: &[usize], rank: Rank) -> Result<(), Impossible> {
    let roomy = among.iter().find(|&&part| parts[part].len() < SIZES[part]);
    let &part = roomy
        .filter(|_| left_over(parts).count(rank) > 0)
        .ok_or(Impossible::TooMany(rank.letter()))?;
    parts[part] = parts[part] + Hand::of(rank, 1);
    Ok(())
}

impl FillIn for Doudizhu {
    fn has_other_gaps(deal: &Value) -> bool {
        is_unseen_hand(&deal["kitty"])
    }

    fn fill_in(draft: &Draft<'_, Self>) -> Result<Filled<Self>, BadRecord<Self>> {
        let start = |mut parts: Parts| {
            left_over(&parts).cards().for_each(|rank| _ = give(&mut parts, &[0, 1, 2, 3], rank));
            let [hands @ .., kitty] = parts.map(|part| part.to_string());
            draft.start([("hands", json!(hands)), ("kitty", json!(kitty))])
        };
        let written = read_parts(draft)?;
        let moves = (0..draft.moves.len())
            .map(|at| draft.public_move(at))
            .collect::<Result<Vec<_>, _>>()?;

        let mut parts = written;
        let mut public: PublicState = start(written)?.public;
        let mut played = [Hand::EMPTY; SEATS];
        let mut hidden_kitty = 0;
        for (at, &made) in moves.iter().enumerate() {
            let seat = public.turn;
            let is_playing = public.is_playing();
            hidden_kitty += usize::from(!is_playing);
            // Judged as if the seat held just these cards, which leaves the rules that all can check.
            let cards = if let Move::Play(cards) = made { cards } else { Hand::EMPTY };
            let view =
                View { seat, public, hands: [cards; SEATS], kitty: Hand::EMPTY, turns: Vec::new() };
            let own: &[usize] =
                if public.landlord() == Some(seat) { &[seat, SEATS] } else { &[seat] };
            let held = own.iter().fold(Hand::EMPTY, |all, &part| all + parts[part]) - played[seat];
            for rank in cards.less(held).cards().filter(|_| is_playing) {
                give(&mut parts, own, rank).map_err(|why| BadRecord::Impossible { at, why })?;
            }
            match view.check(made) {
                Ok(combo) if is_playing => public.lay(combo),
                Ok(_) => public.say(made),
                Err(_) => break,
            }
            played[seat] = played[seat] + cards;
        }
        hidden_kitty += usize::from(public.to_move().is_some() && !public.is_playing());

        // Which of the landlord's cards came from an unseen kitty cannot be told.
        let has_kitty = written[SEATS].len() == KITTY;
        let known = if has_kitty { parts } else { written };
        let gaps = Vec::from_iter((0..=SEATS).filter(|&part| known[part].len() < SIZES[part]));
        let real = |seat| match () {
            () if gaps.len() <= 1 => THROUGHOUT,
            () if gaps.contains(&seat) => 0,
            () if !has_kitty => hidden_kitty,
            // The end shows every hand.
            () => moves.len() + usize::from(public.to_move().is_some()),
        };
        let knowledge = Knowledge::new((0..SEATS).map(real).collect(), true);
        Ok(Filled { opening: start(parts)?, moves, knowledge })
    }
}

//! Filling in a deal, so that every seat has followed suit.

use serde_json::json;

use super::places::{Lots, Places, passed_by};
use super::tricks::{OPENER, PublicState};
use super::{Direction, HAND, Hearts, Move, PASSED, SEATS};
use crate::cards::{CardSet, read_slots};
use crate::games::deal::Pack;
use crate::games::unseen::{Draft, FillIn, Filled, Knowledge, THROUGHOUT};
use crate::games::{BadDeal, BadRecord, Impossible, Seat};

type Fault = BadRecord<Hearts>;

/// The deal with one seat taken to hold the two of clubs.
struct Reading {
    places: Places,
    lots: Lots,
    to_move: Seat,
}

/// After the move with this index has put these cards somewhere.
fn check(places: &Places, cards: CardSet, at: usize) -> Result<Lots, Fault> {
    let homeless = cards.iter().find(|&card| !places.has_place_for(card));
    let why = homeless.map_or(Impossible::NoSuchHand, Impossible::Elsewhere);
    places.fill().ok_or(BadRecord::Impossible { at, why })
}

/// `first` is the index of the first card played.
fn follow(
    draft: &Draft<'_, Hearts>,
    mut places: Places,
    leader: Seat,
    first: usize,
) -> Result<Reading, Fault> {
    let mut public = PublicState::opened_by(*draft.rules, leader);
    places.put(CardSet::of(OPENER), &places.held_by(leader));
    let mut lots =
        places.fill().ok_or(BadRecord::Deal(BadDeal::AgainstRules { field: "leader" }))?;
    for at in first..draft.moves.len() {
        let Move::Play(card) = draft.public_move(at)? else { break };
        let seat = public.turn();
        let impossible = |why| Err(BadRecord::Impossible { at, why });
        match () {
            () if public.is_over() => break,
            () if public.played.contains(card) => return impossible(Impossible::Played(card)),
            () if public.lacks[seat].contains(card) => return impossible(Impossible::Denied(card)),
            () => {}
        }
        places.put(CardSet::of(card), &places.held_by(seat));
        public.apply(card);
        places.deny(public.lacks[seat] - public.played, &places.held_by(seat));
        lots = check(&places, CardSet::of(card), at)?;
    }
    Ok(Reading { places, lots, to_move: public.turn() })
}

/// In how many positions the seat's view is certain.
fn real(places: &Places, seat: Seat, passes: usize) -> usize {
    match () {
        () if !places.is_certain(&Places::dealt_to(seat)) => 0,
        () if !places.is_certain(&[passed_by(seat)]) => seat + 1,
        () if !places.is_certain(&places.held_by(seat)) => passes,
        () => THROUGHOUT,
    }
}

impl FillIn for Hearts {
    fn fill_in(draft: &Draft<'_, Self>) -> Result<Filled<Self>, Fault> {
        let direction = draft.field("pass")?;
        let passes = if direction == Direction::Hold { 0 } else { SEATS };
        let mut places = Places::new(direction);
        for (seat, hand) in draft.hands(&mut Pack::default(), [SEATS; 2], HAND)?.iter().enumerate()
        {
            places.put(hand.iter().flatten().copied().collect(), &Places::dealt_to(seat));
        }
        for (at, text) in draft.moves.iter().enumerate().take(passes) {
            let slots =
                read_slots(text).map_err(|it| BadRecord::Unreadable { at, fault: it.into() })?;
            let cards = CardSet::from_iter(slots.into_iter().flatten().take(PASSED));
            places.put(cards, &[passed_by(at)]);
            check(&places, cards, at)?;
        }

        let leaders = match draft.field::<Option<Seat>>("leader")? {
            Some(seat @ SEATS..) => return Err(BadRecord::Deal(BadDeal::NoSuchSeat(seat))),
            Some(seat) => seat..seat + 1,
            None => 0..SEATS,
        };
        let (readings, faults): (Vec<_>, Vec<_>) =
            leaders.map(|leader| follow(draft, places, leader, passes)).partition(Result::is_ok);
        let mut readings = Vec::from_iter(readings.into_iter().flatten());
        // A record that stops before a known hand has played is taken to stop at its turn.
        let is_own_turn = |it: &Reading| real(&places, it.to_move, passes) == THROUGHOUT;
        if draft.moves.len() > passes && readings.iter().filter(|it| is_own_turn(it)).count() == 1 {
            readings.retain(is_own_turn);
        }
        let Some(reading) = readings.first() else {
            let furthest = faults.into_iter().filter_map(Result::err).max_by_key(BadRecord::at);
            return Err(furthest.expect("each leader has a reading or a fault"));
        };

        let is_clear = readings.len() == 1;
        let real = |seat| match is_clear {
            true => real(&reading.places, seat, passes),
            false => real(&places, seat, passes).min(passes),
        };
        let knowledge = Knowledge {
            is_turn_known: is_clear || draft.moves.len() < passes,
            ..Knowledge::new((0..SEATS).map(real).collect(), is_clear)
        };
        let lots = reading.lots;
        let made = |at| match at < passes {
            true => Ok(draft.made(at)?.unwrap_or_else(|| Move::Pass(lots[passed_by(at)]))),
            false => draft.public_move(at),
        };
        let moves = (0..draft.moves.len()).map(made).collect::<Result<_, _>>()?;
        let hands =
            Vec::from_iter((0..SEATS).map(|it| (lots[it] | lots[passed_by(it)]).to_string()));
        Ok(Filled { opening: draft.start([("hands", json!(hands))])?, moves, knowledge })
    }
}

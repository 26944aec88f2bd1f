//! A seat's updates depend on nothing that the seat cannot know.

use std::sync::Arc;
use std::time::Instant;

use proptest::prelude::*;
use rand::seq::{IndexedMutRandom, IndexedRandom};
use serde_json::Value;

use super::seat::UNAIDED;
use crate::cards::{CardSet, Rng, card, cards, read_cards, seeded_rng};
use crate::games::doudizhu::{self, Doudizhu};
use crate::games::gin::Gin;
use crate::games::hearts::{self, Hearts};
use crate::games::holdem::{self, Holdem};
use crate::games::tests::{in_every_game, random_play};
use crate::games::thirteen::Thirteen;
use crate::games::{Game, Play, Record, Seat};
use crate::store::Pace;
use crate::table::host::Host;
use crate::table::live_deal::LiveDeal;
use crate::table::stakes::Stakes;
use crate::table::{Command, FrontEnd, Handle, Paced, Preferences};
use crate::testing::seeded;

/// Tried at each position for each seat. Those that would make an earlier move illegal are left out.
const SWAPS: usize = 6;

trait Secrets: Paced {
    /// The record with two cards exchanged whose places the rules keep from the seat.
    fn swapped(record: &Record, play: &Play<Self>, seat: Seat, rng: &mut Rng) -> Option<Record>;
}

fn dealt(record: &Record, seat: Seat) -> CardSet {
    cards(record.deal["hands"][seat].as_str().unwrap())
}

fn named_in(moves: &[String]) -> CardSet {
    moves.iter().flat_map(|made| made.split(' ')).flat_map(read_cards).flatten().collect()
}

/// In the deal, and in the moves that were made face down.
fn swap_unknown(record: &Record, known: CardSet, rng: &mut Rng) -> Option<Record> {
    let unknown = Vec::from_iter((CardSet::DECK - known).iter().map(|card| card.to_string()));
    let [first, second] = unknown.sample_array(rng)?;
    let text = serde_json::to_string(record).unwrap();
    let swap = |piece: &str| {
        let word = piece.trim_end_matches([' ', '"']);
        let other = if word == first {
            &second
        } else if word == second {
            &first
        } else {
            word
        };
        format!("{other}{}", &piece[word.len()..])
    };
    let swapped = String::from_iter(text.split_inclusive([' ', '"']).map(swap));
    // The rules may name a card too.
    Some(Record { rules: record.rules.clone(), ..serde_json::from_str(&swapped).unwrap() })
}

impl Secrets for Gin {
    fn swapped(record: &Record, play: &Play<Self>, seat: Seat, rng: &mut Rng) -> Option<Record> {
        let is_over = play.state().to_move().is_none();
        let upcard = card(record.deal["upcard"].as_str().unwrap());
        let shown = if is_over { play.state().view(1 - seat).hand } else { CardSet::EMPTY };
        swap_unknown(
            record,
            play.state().view(seat).hand.with(upcard) | named_in(&record.moves) | shown,
            rng,
        )
    }
}

impl Secrets for Hearts {
    fn swapped(record: &Record, play: &Play<Self>, seat: Seat, rng: &mut Rng) -> Option<Record> {
        let passes =
            play.moves().iter().filter(|made| matches!(made, hearts::Move::Pass(_))).count();
        let mut known = dealt(record, seat) | named_in(&record.moves[passes..]);
        if !matches!(play.state().view(seat).phase, hearts::Phase::Passing { .. }) {
            // Whoever is to lead holds the two of clubs.
            known |= play.state().view(seat).hand.with(card("2c"));
        }
        // Once no points are left, the other cards play themselves.
        swap_unknown(record, known, rng).filter(|_| !play.state().is_decided())
    }
}

impl Secrets for Thirteen {
    fn swapped(record: &Record, play: &Play<Self>, seat: Seat, rng: &mut Rng) -> Option<Record> {
        play.state().to_move()?;
        swap_unknown(record, dealt(record, seat), rng)
    }
}

impl Secrets for Holdem {
    fn swapped(record: &Record, play: &Play<Self>, seat: Seat, rng: &mut Rng) -> Option<Record> {
        let face_up = play.events(seat).into_iter().flat_map(|event| {
            match event {
                holdem::Event::Dealt(board) => board.iter().copied().collect(),
                holdem::Event::Shown { cards, .. } => cards,
                _ => CardSet::EMPTY,
            }
            .iter()
        });
        swap_unknown(record, dealt(record, seat) | face_up.collect(), rng)
    }
}

/// Its cards have no suits, so they are exchanged by place.
impl Secrets for Doudizhu {
    fn swapped(record: &Record, play: &Play<Self>, seat: Seat, rng: &mut Rng) -> Option<Record> {
        play.state().to_move()?;
        let mut piles = Vec::from_iter(
            (0..3).filter(|&other| other != seat).map(|other| format!("/hands/{other}")),
        );
        if !play.events(seat).iter().any(|event| matches!(event, doudizhu::Event::Kitty { .. })) {
            piles.push("/kitty".into());
        }
        let piles: [String; 2] = piles.sample_array(rng)?;
        let [mut first, mut second] = piles.each_ref().map(|pile| {
            Vec::from_iter(record.deal.pointer(pile).and_then(Value::as_str).unwrap().chars())
        });
        std::mem::swap(first.choose_mut(rng)?, second.choose_mut(rng)?);
        let mut swapped = record.clone();
        for (pile, ranks) in piles.iter().zip([first, second]) {
            *swapped.deal.pointer_mut(pile)? = String::from_iter(ranks).into();
        }
        Some(swapped)
    }
}

fn reshuffled<G: Secrets>(play: &Play<G>, seat: Seat, rng: &mut Rng) -> Play<G> {
    (0..SWAPS).fold(play.clone(), |so_far, _| {
        let record = G::swapped(&so_far.record(), &so_far, seat, rng);
        record.and_then(|record| Play::replay(&record).ok()).unwrap_or(so_far)
    })
}

/// All that a seat is told when the play's last move is made at a table of people, and when it then
/// pries with commands.
fn updates<G: Paced>(play: &Play<G>, seats: usize, seat: Seat, now: Instant) -> Vec<String> {
    let before = play.until(play.moves().len().saturating_sub(1));
    let mover = before.state().to_move();
    let front_end = FrontEnd {
        preferences: Preferences { pace: Pace::Normal, ..UNAIDED },
        wake: Arc::new(|| ()),
    };
    let stakes = Stakes::Practice(LiveDeal::new(before, vec![None; seats], 0));
    let mut handles = Handle::all(Host::new(stakes, vec![front_end; seats], now));
    if let Some((mover, &made)) = mover.zip(play.moves().last()) {
        handles[mover].send(Command::Play(made), now);
    }

    let mut handle = handles.swap_remove(seat);
    for command in
        [Command::Hurry, Command::Skip, Command::Undo, Command::Review, Command::NextDeal]
    {
        handle.send(command, now);
    }
    let mut told = Vec::new();
    while let Some(news) = handle.receive() {
        told.push(format!("{news:?} {:?}", handle.observation()));
    }
    told
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn reshuffling_what_a_seat_cannot_know_changes_nothing_in_its_updates(seed: u64) {
        in_every_game!(G => {
            let rng = &mut seeded_rng(seed);
            let now = Instant::now();
            let whole = random_play::<G>(seed);
            let seats = whole.state().points().unwrap().len();
            let mut changed = 0;
            for play in (0..=whole.moves().len()).map(|moves| whole.until(moves)) {
                for seat in 0..seats {
                    let other = reshuffled(&play, seat, rng);
                    changed += usize::from(other.record() != play.record());
                    prop_assert_eq!(updates(&other, seats, seat, now), updates(&play, seats, seat, now));
                }
            }
            prop_assert!(changed * 2 >= whole.moves().len() * seats, "{:?} was hardly reshuffled", G::ID);
        });
    }
}

//! Help with setting a hand: the ready-made rows that it allows, and filling in the rest.
//!
//! It knows which splits are sound, and nothing of what they are worth.

use std::cmp::Reverse;

use super::splits::{Sound, Splits, every, undominated};
use super::{Row, Split, Wheel};
use crate::cards::{CardSet, Rank, Suit};
use crate::poker::{Kind, Strength};

fn extends(whole: Split, part: Split) -> bool {
    Row::EACH.into_iter().all(|row| (part[row] - whole[row]).is_empty())
}

/// Places the cards that are left: for the strongest front, then middle, that does not foul.
pub fn completed(hand: CardSet, placed: Split, wheel: Wheel) -> Split {
    let merit = |split: &Split| (split.foul(wheel).is_none(), split.strengths(wheel));
    every(hand).filter(|&split| extends(split, placed)).max_by_key(merit).unwrap_or(placed)
}

/// The cards that make a row what it is, without its kickers.
fn core(row: CardSet) -> CardSet {
    let strength = Strength::of(row);
    let ranks = |count| strength.ranks().take(count).map(CardSet::of_rank);
    let of_ranks = |count| row & ranks(count).fold(CardSet::EMPTY, |all, rank| all | rank);
    match strength.kind() {
        Kind::HighCard | Kind::Pair | Kind::Trips | Kind::Quads => of_ranks(1),
        Kind::TwoPair => of_ranks(2),
        Kind::Straight | Kind::Flush | Kind::FullHouse | Kind::StraightFlush => row,
    }
}

/// What a player would call a row: "the straight to the nine", "the flush in hearts".
type Name = (Kind, u16, Option<Rank>, Option<Suit>);

fn name(core: CardSet) -> Name {
    let strength = Strength::of(core);
    match strength.kind() {
        Kind::Flush => (Kind::Flush, 0, None, core.first().map(|card| card.suit())),
        kind => (kind, core.ranks(), strength.ranks().next(), None),
    }
}

/// What an empty row can be made into without a foul, strongest first and without kickers.
///
/// Where other cards would make the same row, it is offered again only if they leave something new.
pub fn ready_rows(hand: CardSet, placed: Split, row: Row, wheel: Wheel) -> Vec<CardSet> {
    let splits = Splits::of(hand, wheel);
    let free = hand - placed.cards();
    let mut fitting: Vec<_> = splits.sound().map(|sound| (sound, splits.split(sound))).collect();
    fitting.retain(|&(_, split)| extends(split, placed));
    let names = |split: Split| split.0.map(|row| name(core(row)));

    let mut offered: Vec<CardSet> = Vec::new();
    for sound in undominated(fitting.iter().map(|&(sound, _)| sound)) {
        let split = splits.split(sound);
        let wanted = names(splits.split(sound));
        let leads_there = |&offer: &CardSet| {
            let mut with_offer =
                fitting.iter().filter(|(_, other)| (offer - other[row]).is_empty());
            name(offer) == wanted[row as usize]
                && with_offer.any(|&(_, other)| names(other) == wanted)
        };
        if !offered.iter().any(leads_there) {
            offered.push(core(split[row]));
        }
    }
    // The rest are no part of any good split, but are there to be seen. Nobody looks for a pair
    // within trips, or for a high card.
    let mut known: Vec<_> = offered.iter().copied().map(name).collect();
    for (Sound { rungs, .. }, split) in fitting {
        let core = core(split[row]);
        let kind = splits.ladder.kind(rungs[row as usize]);
        let is_plain =
            kind >= Kind::Straight || kind > Kind::HighCard && core == free & core.whole_ranks();
        if is_plain && !known.contains(&name(core)) {
            known.push(name(core));
            offered.push(core);
        }
    }
    offered.sort_by_key(|&core| Reverse(wheel.strength(core)));
    offered
}

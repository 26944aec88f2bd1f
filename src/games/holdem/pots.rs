//! The main pot and the side pots, and who takes them.

use arrayvec::ArrayVec;

use super::{Chips, MOST_SEATS, Player, PotName, PublicState};
use crate::cards::{Card, CardSet};
use crate::games::Seat;
use crate::poker::Strength;
use crate::poker::equity::BOARD;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pot {
    pub chips: Chips,
    /// What a seat must have paid to contest it.
    pub stake: Chips,
}

pub type Pots = ArrayVec<Pot, MOST_SEATS>;

/// Each total that a live seat has paid closes a pot. Chips that count in nobody's total are in the first.
pub fn pots(players: &[Player], all_chips: Chips) -> Pots {
    let live = players.iter().filter(|player| player.is_live);
    let mut stakes: ArrayVec<Chips, MOST_SEATS> = live.map(|player| player.paid).collect();
    stakes.sort_unstable();
    let above =
        |stake: Chips| players.iter().map(|player| (player.paid - stake).max(0)).sum::<Chips>();
    let mut pots = Pots::new();
    let mut left = all_chips;
    for same in stakes.chunk_by(PartialEq::eq) {
        let rest = above(same[0]);
        pots.push(Pot { chips: left - rest, stake: same[0] });
        left = rest;
    }
    pots
}

/// What a showdown is decided by.
#[derive(Clone, Copy)]
pub struct Cards<'a> {
    /// Empty where a hand was never seen.
    pub hands: &'a [CardSet; MOST_SEATS],
    /// The second is empty unless the board is run twice.
    pub boards: [&'a [Card]; 2],
}

impl Cards<'_> {
    pub fn runs(self) -> usize {
        1 + usize::from(!self.boards[1].is_empty())
    }

    /// `None` for an unseen hand, which so loses to any other.
    pub fn strength(self, seat: Seat, run: usize) -> Option<Strength> {
        let is_known = !self.hands[seat].is_empty() && self.boards[run].len() == BOARD;
        is_known.then(|| Strength::of(self.hands[seat] | self.boards[run].into()))
    }
}

/// A seat's part of a pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub seat: Seat,
    pub pot: PotName,
    pub chips: Chips,
    pub is_shared: bool,
}

impl PublicState {
    /// What the seat that paid most has paid beyond all others.
    pub fn uncalled(&self) -> Option<(Seat, Chips)> {
        let seat = self.live().max_by_key(|&seat| self.players[seat].paid)?;
        let others = (0..self.seats).filter(|&other| other != seat);
        let beyond =
            self.players[seat].paid - others.map(|other| self.players[other].paid).max()?;
        (beyond > 0).then_some((seat, beyond))
    }

    /// Whether each pot that two seats contest has a hand that was seen.
    pub fn has_winners(&self, is_seen: impl Fn(Seat) -> bool) -> bool {
        pots(&self.players, self.pot).iter().all(|pot| {
            let claims = || self.live().filter(|&seat| self.players[seat].paid >= pot.stake);
            claims().count() == 1 || claims().any(&is_seen)
        })
    }

    /// Hands out one run's share of the pots of a deal that is over, the last side pot first. An uncalled bet is in none.
    pub fn award(&self, cards: Cards<'_>, run: usize, mut give: impl FnMut(Award)) {
        let strength = |seat| cards.strength(seat, run);
        let runs = if self.is_showdown() { cards.runs() as Chips } else { 1 };
        let mut players = self.players;
        let mut chips = self.pot;
        if let Some((seat, back)) = self.uncalled() {
            players[seat].paid -= back;
            chips -= back;
        }
        let pots = pots(&players, chips);
        for (index, pot) in pots.iter().enumerate().rev() {
            let claims = |&seat: &Seat| players[seat].is_live && players[seat].paid >= pot.stake;
            let best = (0..self.seats).filter(claims).map(strength).max();
            let winners: ArrayVec<Seat, MOST_SEATS> = self
                .round_to(self.button)
                .filter(claims)
                .filter(|&seat| Some(strength(seat)) == best)
                .collect();
            let name = match index {
                0 if pots.len() == 1 => PotName::Only,
                0 => PotName::Main,
                side => PotName::Side(side),
            };
            let count = winners.len() as Chips;
            let share = pot.chips / runs + Chips::from((run as Chips) < pot.chips % runs);
            for (seat, place) in winners.into_iter().zip(0..) {
                let chips = share / count + Chips::from(place < share % count);
                give(Award { seat, pot: name, chips, is_shared: count > 1 });
            }
        }
    }

    /// What a seat is left with once the pots of a deal that is over are handed out.
    pub fn final_stack(&self, seat: Seat, cards: Cards<'_>) -> Chips {
        let mut stack = self.players[seat].stack;
        match (self.players[seat].is_live, self.is_showdown()) {
            (false, _) => {}
            (true, false) => stack += self.pot,
            (true, true) => {
                stack += self.uncalled().filter(|back| back.0 == seat).map_or(0, |back| back.1);
                for run in 0..cards.runs() {
                    self.award(cards, run, |won| {
                        stack += won.chips * Chips::from(won.seat == seat)
                    });
                }
            }
        }
        stack
    }
}

//! The table as far as it has been shown. The view is ahead of it while a board is run out.

use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::holdem::{
    Act, Chips, Community, Event, MOST_SEATS, Move, Player, Post, PotName, Pots, View, pots,
};
use crate::poker::best_five;

/// The last thing that a seat did.
#[derive(Clone, Copy)]
pub enum Deed {
    /// The blinds are told by their positions, and a straddle is not.
    Straddled,
    Acted(Act),
}

#[derive(Clone, Default)]
pub struct Seen {
    pub deed: Option<Deed>,
    /// Empty while it is hidden.
    pub hand: CardSet,
    pub equity: Option<f64>,
    pub winnings: Vec<(PotName, Chips)>,
    /// The cards that it has won a showdown with.
    pub five: CardSet,
}

#[derive(Default)]
pub struct Sight {
    pub players: [Player; MOST_SEATS],
    pub seen: [Seen; MOST_SEATS],
    pub board: Community,
    /// With the bets of this round.
    pub pot: Chips,
    /// As they stood when the bets were last gathered.
    pub pots: Pots,
    pub is_showdown: bool,
}

impl Sight {
    pub fn after(events: &[Event], view: &View) -> Self {
        let mut sight = Self::default();
        for (player, &stack) in sight.players.iter_mut().zip(&view.stacks) {
            player.stack = stack;
            player.is_live = true;
        }
        sight.seen[view.seat].hand = view.hand();
        events.iter().for_each(|event| sight.show(event));
        sight
    }

    fn pay(&mut self, seat: Seat, chips: Chips) {
        self.players[seat].pay(chips);
        self.pot += chips;
    }

    fn gather(&mut self) {
        for (player, seen) in self.players.iter_mut().zip(&mut self.seen) {
            player.bet = 0;
            seen.deed.take_if(|_| player.can_bet());
        }
        self.pots = pots(&self.players, self.pot);
    }

    fn show(&mut self, event: &Event) {
        match *event {
            Event::Posted { seat, post, chips } => {
                self.players[seat].post(post, chips);
                self.pot += chips;
                if post == Post::Straddle {
                    self.seen[seat].deed = Some(Deed::Straddled);
                }
            }
            Event::Acted { seat, act } => {
                self.pay(seat, act.chips);
                self.players[seat].is_live = act.made != Move::Fold;
                self.seen[seat].deed = Some(Deed::Acted(act));
            }
            Event::Dealt(ref board) => {
                self.board = board.clone();
                self.seen.iter_mut().for_each(|seen| seen.equity = None);
                self.gather();
            }
            Event::Bonus(chips) => self.pot += chips,
            Event::RunAgain(ref board) => self.board = board.clone(),
            Event::Returned { seat, chips } => self.pay(seat, -chips),
            Event::Shown { seat, cards, .. } => {
                self.seen[seat].hand = cards;
                self.is_showdown = true;
                self.gather();
            }
            Event::Odds(ref odds) => {
                odds.shares().iter().for_each(|&(seat, share)| self.seen[seat].equity = Some(share))
            }
            Event::Won { seat, pot, chips, strength, .. } => {
                if strength.is_some() {
                    self.seen[seat].five = best_five(self.seen[seat].hand | self.board_cards());
                }
                self.players.iter_mut().for_each(|player| player.bet = 0);
                self.players[seat].stack += chips;
                self.seen[seat].winnings.insert(0, (pot, chips));
                self.pot -= chips;
            }
        }
    }

    pub fn board_cards(&self) -> CardSet {
        self.board[..].into()
    }

    /// The main pot's first.
    pub fn winners(&self) -> Vec<Seat> {
        let mut winners =
            Vec::from_iter((0..MOST_SEATS).filter(|&seat| !self.seen[seat].winnings.is_empty()));
        winners.sort_by_key(|&seat| self.seen[seat].winnings[0].0);
        winners
    }
}

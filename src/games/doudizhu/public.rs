//! All of a deal that every seat can see. The game and the bots' rollouts both move it on.

use serde::Serialize;

use super::phase::Phase;
use super::{AllPass, Bidding, Combo, HAND, Hand, KITTY, Move, Rules, SEATS};
use crate::games::{Points, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PublicState {
    pub rules: Rules,
    pub phase: Phase,
    pub turn: Seat,
    pub stake: u8,
    /// By seat; the landlord's is the redouble.
    pub doubled: [bool; SEATS],
    pub cards: [usize; SEATS],
    /// How many plays each seat has made.
    pub plays: [u8; SEATS],
    /// With rockets.
    pub bombs: u8,
    pub last: Option<(Seat, Combo)>,
}

pub fn next(seat: Seat) -> Seat {
    (seat + 1) % SEATS
}

impl PublicState {
    pub fn new(rules: Rules, first: Seat) -> Self {
        Self {
            rules,
            phase: Phase::Auction { spoken: 0, caller: None, leader: None },
            turn: first,
            stake: 0,
            doubled: [false; SEATS],
            cards: [HAND; SEATS],
            plays: [0; SEATS],
            bombs: 0,
            last: None,
        }
    }

    pub fn to_move(self) -> Option<Seat> {
        (!matches!(self.phase, Phase::Over { .. } | Phase::PassedOut)).then_some(self.turn)
    }

    pub fn landlord(&self) -> Option<Seat> {
        match self.phase {
            Phase::Doubling { landlord }
            | Phase::Playing { landlord }
            | Phase::Over { landlord, .. } => Some(landlord),
            Phase::Auction { .. } | Phase::PassedOut => None,
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    pub fn are_allies(&self, first: Seat, second: Seat) -> bool {
        first == second
            || self.landlord().is_some_and(|landlord| landlord != first && landlord != second)
    }

    /// The fewest cards that an enemy of this seat holds.
    pub fn enemy_cards(&self, seat: Seat) -> usize {
        (0..SEATS)
            .filter(|&other| !self.are_allies(seat, other))
            .map(|other| self.cards[other])
            .min()
            .unwrap_or(0)
    }

    /// The play to beat, and whose it is. `None` for a seat that leads.
    pub fn standing_play(self) -> Option<(Seat, Combo)> {
        self.last.filter(|&(seat, _)| seat != self.turn)
    }

    pub fn to_beat(self) -> Option<Combo> {
        self.standing_play().map(|(_, combo)| combo)
    }

    /// A pass, and then the [`offers`](Self::offers).
    pub fn sayings(&self) -> impl Iterator<Item = Move> + use<> {
        [Move::Pass].into_iter().chain(self.offers())
    }

    /// What may be said in the auction or in doubling besides a pass, the least first.
    pub fn offers(&self) -> impl Iterator<Item = Move> + use<> {
        let (word, least_bid) = match self.phase {
            Phase::Auction { .. } if self.rules.bidding != Bidding::Rob => (None, self.stake + 1),
            Phase::Auction { caller: None, .. } => (Some(Move::Call), 4),
            Phase::Auction { .. } => (Some(Move::Rob), 4),
            Phase::Doubling { landlord } if landlord == self.turn => (Some(Move::Redouble), 4),
            Phase::Doubling { .. } => (Some(Move::Double), 4),
            _ => (None, 4),
        };
        word.into_iter().chain((least_bid..=3).map(Move::Bid))
    }

    /// One of the [`sayings`](Self::sayings).
    pub fn say(&mut self, made: Move) {
        let seat = self.turn;
        self.turn = next(seat);
        match self.phase {
            Phase::Auction { spoken, caller, leader } => {
                self.stake = match made {
                    Move::Bid(bid) => bid,
                    Move::Call => 1,
                    Move::Rob => 2 * self.stake,
                    _ => self.stake,
                };
                let bidder = (made != Move::Pass).then_some(seat);
                self.go_on_bidding(
                    spoken + 1,
                    caller.or(bidder.filter(|_| made == Move::Call)),
                    bidder.or(leader),
                );
            }
            Phase::Doubling { landlord } => {
                self.doubled[seat] = made != Move::Pass;
                if seat == landlord || self.turn == landlord && self.doubled == [false; SEATS] {
                    self.begin_play(landlord);
                }
            }
            _ => {}
        }
    }

    fn go_on_bidding(&mut self, spoken: u8, caller: Option<Seat>, leader: Option<Seat>) {
        self.phase = Phase::Auction { spoken, caller, leader };
        let all_have_spoken = usize::from(spoken) >= SEATS;
        let Some(leader) = leader else {
            match self.rules.all_pass {
                _ if !all_have_spoken => {}
                AllPass::Redeal => self.phase = Phase::PassedOut,
                AllPass::First => self.appoint(self.turn),
            }
            return;
        };
        match self.rules.bidding {
            Bidding::Rob
                if usize::from(spoken) == SEATS
                    && let Some(caller) = caller.filter(|&it| it != leader) =>
            {
                self.turn = caller
            }
            Bidding::Rob | Bidding::Once if all_have_spoken => self.appoint(leader),
            Bidding::Once | Bidding::Open if self.stake == 3 || self.turn == leader => {
                self.appoint(leader)
            }
            _ => {}
        }
    }

    pub fn appoint(&mut self, landlord: Seat) {
        self.stake = self.stake.max(1);
        match self.rules.doubling {
            true => (self.phase, self.turn) = (Phase::Doubling { landlord }, next(landlord)),
            false => self.begin_play(landlord),
        }
    }

    fn begin_play(&mut self, landlord: Seat) {
        self.phase = Phase::Playing { landlord };
        self.turn = landlord;
        self.cards[landlord] += KITTY;
    }

    /// A play that is known to be legal, or with `None` a pass.
    pub fn play(&mut self, combo: Option<Combo>, hand: &mut Hand) {
        *hand = *hand - combo.map_or(Hand::EMPTY, |combo| combo.cards);
        self.lay(combo);
    }

    /// The same, from a hand that is not known.
    pub fn lay(&mut self, combo: Option<Combo>) {
        let seat = self.turn;
        self.turn = next(seat);
        let (Some(combo), Phase::Playing { landlord }) = (combo, self.phase) else { return };
        self.cards[seat] -= combo.size();
        self.plays[seat] += 1;
        self.bombs += u8::from(combo.kind.is_explosive());
        self.last = Some((seat, combo));
        if self.cards[seat] == 0 {
            self.phase = Phase::Over { landlord, out: seat };
        }
    }

    /// Whether a spring would count if this seat went out with no further play by an enemy.
    pub fn may_spring(&self, seat: Seat) -> bool {
        let Some(landlord) = self.landlord().filter(|_| self.rules.spring) else { return false };
        let by_peasants = self.plays.iter().sum::<u8>() - self.plays[landlord];
        if seat == landlord { by_peasants == 0 } else { self.plays[landlord] == 1 }
    }

    /// Whether the deal has ended in a spring that counts.
    pub fn has_spring(&self) -> bool {
        matches!(self.phase, Phase::Over { out, .. } if self.may_spring(out))
    }

    /// Bombs, rockets and a spring.
    pub fn raises(&self) -> u8 {
        self.bombs + u8::from(self.has_spring())
    }

    pub fn multiplier(&self) -> Points {
        self.rules.multiplier(self.raises())
    }

    /// What doubling multiplies a peasant's share by.
    pub fn doubling(&self, peasant: Seat) -> Points {
        let is_redoubled = self.landlord().is_some_and(|landlord| self.doubled[landlord]);
        if self.doubled[peasant] { 2 << u8::from(is_redoubled) } else { 1 }
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        matches!(self.phase, Phase::Over { out, .. } if self.are_allies(seat, out))
    }

    /// Zeros until a hand is empty.
    pub fn points(&self) -> [Points; SEATS] {
        let mut points = [0; SEATS];
        if let Phase::Over { landlord, .. } = self.phase {
            for peasant in [next(landlord), next(next(landlord))] {
                let share = Points::from(self.stake) * self.multiplier() * self.doubling(peasant);
                points[peasant] = if self.has_won(peasant) { share } else { -share };
                points[landlord] -= points[peasant];
            }
        }
        points
    }
}

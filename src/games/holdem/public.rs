//! The betting: all of a deal that lies open to every seat, but for the board.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use serde::Serialize;

use super::rules::{AnteBy, Betting};
use super::{Act, Chips, Extras, Illegal, MOST_SEATS, Move, Position, Post, Rules};
use crate::games::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Street {
    Preflop,
    Flop,
    Turn,
    River,
}

impl Street {
    pub const ALL: [Self; 4] = [Self::Preflop, Self::Flop, Self::Turn, Self::River];

    /// On the board.
    pub fn cards(self) -> usize {
        [0, 3, 4, 5][self as usize]
    }

    pub fn with_cards(cards: usize) -> Self {
        Self::ALL[cards.saturating_sub(2)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Betting(Seat),
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Player {
    pub stack: Chips,
    /// In this round.
    pub bet: Chips,
    /// In the whole deal, but for a dead ante.
    pub paid: Chips,
    pub is_live: bool,
    /// In this round; a blind is no act.
    pub has_acted: bool,
}

impl Player {
    pub fn pay(&mut self, chips: Chips) {
        self.stack -= chips;
        self.bet += chips;
        self.paid += chips;
    }

    /// An ante is no bet, and a dead one buys no share of a side pot either.
    pub fn post(&mut self, post: Post, chips: Chips) {
        match post {
            Post::DeadAnte => self.stack -= chips,
            Post::Ante => (self.stack, self.paid) = (self.stack - chips, self.paid + chips),
            Post::SmallBlind | Post::BigBlind | Post::Straddle => self.pay(chips),
        }
    }

    pub fn can_bet(&self) -> bool {
        self.is_live && self.stack > 0
    }

    /// The most that its bet can come to in this round.
    pub fn reach(&self) -> Chips {
        self.bet + self.stack
    }
}

/// The raises of one round, its opening bet among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Raises {
    pub count: u8,
    pub last_by: Option<u8>,
}

pub type Posts = ArrayVec<(Seat, Post, Chips), { 3 * MOST_SEATS + 1 }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PublicState {
    pub phase: Phase,
    /// The last on which there was betting.
    pub street: Street,
    pub seats: usize,
    pub button: Seat,
    pub players: [Player; MOST_SEATS],
    /// The bet to match.
    pub price: Chips,
    /// All that has been put in, this round's bets too.
    pub pot: Chips,
    pub big_blind: Chips,
    /// By street.
    pub raises: [Raises; 4],
    full_raise: Chips,
    betting: Betting,
    /// These two are seldom set, and a view's [`Extras`] tell them already.
    #[serde(skip)]
    has_free_folds: bool,
    #[serde(skip)]
    pub has_odd_blinds: bool,
}

impl PublicState {
    /// The table once the forced bets are in, and those bets.
    pub fn post(rules: &Rules, stacks: &[Chips], button: Seat) -> (Self, Posts) {
        Self::post_with(rules, &Extras::default(), stacks, button)
    }

    pub fn post_with(
        rules: &Rules,
        extras: &Extras,
        stacks: &[Chips],
        button: Seat,
    ) -> (Self, Posts) {
        let seats = stacks.len();
        let big_blind = rules.big_blind;
        let player = |&stack| Player { stack, is_live: true, ..Player::default() };
        let mut public = Self {
            phase: Phase::Over,
            street: Street::Preflop,
            seats,
            button,
            players: std::array::from_fn(|seat| stacks.get(seat).map(player).unwrap_or_default()),
            price: big_blind,
            pot: extras.bonus,
            big_blind,
            raises: Default::default(),
            full_raise: big_blind,
            betting: rules.betting,
            has_free_folds: extras.free_folds,
            has_odd_blinds: !extras.blinds.is_empty(),
        };
        let mut posts = Posts::new();
        if rules.ante_by == AnteBy::All {
            posts.extend((0..seats).filter_map(|seat| public.force(seat, Post::Ante, rules.ante)));
        }
        let last = match &extras.blinds[..] {
            [] => public.post_blinds(rules, &mut posts),
            blinds => public.post_odd_blinds(blinds, &mut posts),
        };
        for (seat, &due) in extras.dead.iter().enumerate() {
            posts.extend(public.force(seat, Post::DeadAnte, due));
        }
        public.pass_turn(last);
        (public, posts)
    }

    /// Gives the seat that acts last.
    fn post_blinds(&mut self, rules: &Rules, posts: &mut Posts) -> Seat {
        let small = if self.seats == 2 { self.button } else { self.next(self.button) };
        let big = self.next(small);
        posts.extend(self.force(small, Post::SmallBlind, rules.small_blind));
        posts.extend(self.force(big, Post::BigBlind, rules.big_blind));
        if rules.ante_by == AnteBy::BigBlind {
            posts.extend(self.force(big, Post::DeadAnte, rules.ante));
        }
        let straddler = self.next(big);
        let straddle = 2 * rules.big_blind;
        if !rules.straddle || self.seats == 2 || self.players[straddler].stack < straddle {
            return big;
        }
        self.price = straddle;
        self.full_raise = straddle;
        posts.extend(self.force(straddler, Post::Straddle, straddle));
        straddler
    }

    /// The same for blinds by seat. The highest acts last, and of equals the first after the button.
    fn post_odd_blinds(&mut self, blinds: &[Chips], posts: &mut Posts) -> Seat {
        let mut last = self.next(self.button);
        for seat in self.round_to(self.button) {
            let kinds = [Post::SmallBlind, Post::BigBlind, Post::Straddle];
            let post = kinds[(blinds[seat].cmp(&self.big_blind) as isize + 1) as usize];
            posts.extend(self.force(seat, post, blinds[seat]));
            last = if blinds[seat] > blinds[last] { seat } else { last };
        }
        self.price = blinds[last].max(self.big_blind);
        self.full_raise = self.price;
        last
    }

    fn force(&mut self, seat: Seat, post: Post, due: Chips) -> Option<(Seat, Post, Chips)> {
        let chips = due.min(self.players[seat].stack);
        self.players[seat].post(post, chips);
        self.pot += chips;
        (chips > 0).then_some((seat, post, chips))
    }

    fn pay(&mut self, seat: Seat, chips: Chips) {
        self.players[seat].pay(chips);
        self.pot += chips;
    }

    pub fn next(&self, seat: Seat) -> Seat {
        if seat + 1 == self.seats { 0 } else { seat + 1 }
    }

    /// Every seat once, ending with this one.
    pub fn round_to(&self, last: Seat) -> impl Iterator<Item = Seat> + use<> {
        (last + 1..self.seats).chain(0..=last)
    }

    /// How many seats act after this one from the flop on, if all stay in.
    pub fn seats_to_button(&self, seat: Seat) -> usize {
        if seat <= self.button { self.button - seat } else { self.button + self.seats - seat }
    }

    /// How many seats act after this one before the flop, up to the big blind.
    pub fn seats_to_blind(&self, seat: Seat) -> usize {
        (self.seats_to_button(seat) + if self.seats == 2 { 1 } else { 2 }) % self.seats
    }

    pub fn position(&self, seat: Seat) -> Position {
        Position::of(seat, self.button, self.seats)
    }

    pub fn live(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats).filter(|&seat| self.players[seat].is_live)
    }

    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.live().filter(move |&other| other != seat)
    }

    pub fn to_move(self) -> Option<Seat> {
        if let Phase::Betting(seat) = self.phase { Some(seat) } else { None }
    }

    pub fn is_showdown(&self) -> bool {
        self.phase == Phase::Over && self.live().count() > 1
    }

    /// In this round, its opening bet among them.
    /// The last street whose cards are on the table: a showdown brings them all.
    pub fn street_dealt(&self) -> Street {
        if self.is_showdown() { Street::River } else { self.street }
    }

    pub fn raise_count(&self) -> usize {
        self.raises[self.street as usize].count.into()
    }

    pub fn last_raiser(&self, street: Street) -> Option<Seat> {
        self.raises[street as usize].last_by.map(usize::from)
    }

    /// What a call would take from the seat's stack.
    pub fn owed(&self, seat: Seat) -> Chips {
        (self.price - self.players[seat].bet).min(self.players[seat].stack)
    }

    /// The pot once the seat has called, less what others have bet beyond its means.
    pub fn pot_to_win(&self, seat: Seat) -> Chips {
        let owed = self.owed(seat);
        let player = &self.players[seat];
        let beyond = |other: &Player| (other.paid - player.paid - player.stack).max(0);
        self.pot + owed - self.players.iter().map(beyond).sum::<Chips>()
    }

    /// The share of the pot that a call must win to pay for itself.
    pub fn pot_odds(&self, seat: Seat) -> f32 {
        self.owed(seat) as f32 / self.pot_to_win(seat) as f32
    }

    /// The highest bet of this round that both the seat and a rival can make.
    pub fn contested_reach(&self, seat: Seat) -> Chips {
        let richest = self.rivals(seat).map(|rival| self.players[rival].reach()).max();
        self.players[seat].reach().min(richest.unwrap_or(0))
    }

    /// A check if it is free, and else a call.
    pub fn stay(&self, seat: Seat) -> Move {
        if self.owed(seat) == 0 { Move::Check } else { Move::Call }
    }

    /// The total of a raise by this share of the pot, legal or not.
    pub fn pot_raise(&self, seat: Seat, share: f32) -> Chips {
        let pot = self.pot as f64 + self.owed(seat) as f64;
        (self.price as f64 + f64::from(share) * pot + 0.5) as Chips
    }

    /// The same, to the nearest half big blind, as people bet.
    pub fn round_raise(&self, seat: Seat, share: f32) -> Chips {
        let step = (self.big_blind / 2).max(1);
        self.pot_raise(seat, share).saturating_add(step / 2) / step * step
    }

    /// The totals to which the seat may raise.
    pub fn raise_span(&self, seat: Seat) -> Result<RangeInclusive<Chips>, Illegal> {
        let player = &self.players[seat];
        if player.reach() <= self.price {
            return Err(Illegal::NoChipsToRaise);
        }
        if self.contested_reach(seat) <= self.price {
            return Err(Illegal::NobodyToRaise);
        }
        if player.has_acted && self.price - player.bet < self.full_raise {
            return Err(Illegal::NotReopened);
        }
        let least = self.price + self.full_raise;
        let most = match self.betting {
            Betting::NoLimit => Chips::MAX,
            Betting::PotLimit => self.pot_raise(seat, 1.0).max(least),
        };
        Ok(least.min(player.reach())..=most.min(player.reach()))
    }

    /// The seat to move, if it may make this move.
    pub fn check(&self, made: Move) -> Result<Seat, Illegal> {
        let seat = self.to_move().ok_or(Illegal::DealOver)?;
        match (made, self.owed(seat)) {
            (Move::Fold, 0) if self.has_free_folds => Ok(seat),
            (Move::Fold | Move::Call, 0) => Err(Illegal::NothingOwed),
            (Move::Check, owed @ 1..) => Err(Illegal::Owed(owed)),
            (Move::Raise(total), _) => match self.raise_span(seat)?.into_inner() {
                (least, _) if total < least => Err(Illegal::TooSmall { least }),
                (_, most) if total <= most => Ok(seat),
                (_, most) if most == self.players[seat].reach() => Err(Illegal::OverStack { most }),
                (_, most) => Err(Illegal::OverPot { most }),
            },
            _ => Ok(seat),
        }
    }

    pub fn act(&self, seat: Seat, made: Move) -> Act {
        let player = &self.players[seat];
        let chips = match made {
            Move::Fold | Move::Check => 0,
            Move::Call => self.owed(seat),
            Move::Raise(total) => total - player.bet,
        };
        Act { made, chips, opens: self.price == 0, is_all_in: chips == player.stack }
    }

    /// Makes a move that [`check`](Self::check) allows.
    pub fn apply(&mut self, seat: Seat, made: Move) {
        self.pay(seat, self.act(seat, made).chips);
        self.players[seat].has_acted = true;
        self.players[seat].is_live = made != Move::Fold;
        if let Move::Raise(total) = made {
            self.full_raise = self.full_raise.max(total - self.price);
            self.price = total;
            let raises = &mut self.raises[self.street as usize];
            *raises = Raises { count: raises.count.saturating_add(1), last_by: Some(seat as u8) };
        }
        self.pass_turn(seat);
    }

    pub fn after(mut self, seat: Seat, made: Move) -> Self {
        self.apply(seat, made);
        self
    }

    fn is_betting_over(&self) -> bool {
        let mut live = 0;
        let mut with_chips = 0;
        let mut highest = 0;
        let mut own = Chips::MAX;
        for player in self.players.iter().filter(|player| player.is_live) {
            live += 1;
            highest = highest.max(player.bet);
            if player.stack > 0 {
                with_chips += 1;
                own = player.bet;
            }
        }
        live == 1 || with_chips <= 1 && own >= highest
    }

    fn pass_turn(&mut self, from: Seat) {
        let is_due = |&seat: &Seat| {
            let player = &self.players[seat];
            player.can_bet() && (!player.has_acted || player.bet < self.price)
        };
        match (self.round_to(from).find(is_due), Street::ALL.get(self.street as usize + 1)) {
            _ if self.is_betting_over() => self.phase = Phase::Over,
            (Some(seat), _) => self.phase = Phase::Betting(seat),
            (None, None) => self.phase = Phase::Over,
            (None, Some(&street)) => {
                self.street = street;
                self.price = 0;
                self.full_raise = self.big_blind;
                self.players.iter_mut().for_each(|it| (it.bet, it.has_acted) = (0, false));
                self.pass_turn(self.button);
            }
        }
    }
}

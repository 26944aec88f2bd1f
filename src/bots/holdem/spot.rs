//! The abstraction that the bots play by: a turn in a few terms, and the few moves to choose among.

use std::ops::{Index, IndexMut};

use rand::RngExt;
use serde::Serialize;

use super::rating::{CLASSES, RIVER_CLASSES, STARTING_CLASSES, Texture};
use crate::cards::Rng;
use crate::games::Seat;
use crate::games::holdem::{Chips, Move, PublicState, Rules, Street};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AbstractAction {
    /// A check, if that is free.
    Fold,
    Stay,
    Small,
    Middling,
    Large,
    AllIn,
}

impl AbstractAction {
    pub const ALL: [Self; 6] =
        [Self::Fold, Self::Stay, Self::Small, Self::Middling, Self::Large, Self::AllIn];
}

/// The chance of each choice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix(pub [f32; AbstractAction::ALL.len()]);

impl Index<AbstractAction> for Mix {
    type Output = f32;

    fn index(&self, choice: AbstractAction) -> &f32 {
        &self.0[choice as usize]
    }
}

impl IndexMut<AbstractAction> for Mix {
    fn index_mut(&mut self, choice: AbstractAction) -> &mut f32 {
        &mut self.0[choice as usize]
    }
}

impl Mix {
    /// `None` if all weights are zero.
    pub fn of_weights(weights: [f32; AbstractAction::ALL.len()]) -> Option<Self> {
        let sum: f32 = weights.iter().sum();
        (sum > 0.0).then(|| Self(weights.map(|weight| weight / sum)))
    }

    pub fn draw(&self, rng: &mut Rng) -> AbstractAction {
        let mut left: f32 = rng.random();
        let is_drawn = |&choice: &AbstractAction| {
            left -= self[choice];
            left < 0.0
        };
        AbstractAction::ALL.into_iter().find(is_drawn).unwrap_or(AbstractAction::Stay)
    }
}

/// A raise that would put in this share of a stack puts in all of it.
const COMMITTING: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub public: &'a PublicState,
    pub seat: Seat,
    pub rivals: usize,
    /// Whether the seat acts after all rivals from the flop on.
    pub is_last: bool,
    /// 0 if nothing is owed.
    pub pot_odds: f32,
    /// The highest bet of this round that the seat can make and have matched.
    reach: f32,
    pub texture: Texture,
}

/// Spots that the blueprint does not tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u32);

impl Key {
    pub fn street(self) -> Street {
        Street::ALL[self.0 as usize % Street::ALL.len()]
    }

    /// How many classes of holding there are.
    pub fn classes(self) -> usize {
        [STARTING_CLASSES, CLASSES, CLASSES, RIVER_CLASSES][self.street() as usize]
    }
}

/// Receives the facts that make a [`Key`], each as one of so many values. Greater ones count as the last.
trait Facts: Sized {
    fn and(self, value: usize, of: u32) -> Self;

    fn and_step(self, value: f32, steps: &[f32]) -> Self {
        self.and(steps.iter().filter(|&&step| value > step).count(), steps.len() as u32 + 1)
    }
}

impl Facts for Key {
    fn and(self, value: usize, of: u32) -> Self {
        Self(self.0 * of + (value as u32).min(of - 1))
    }
}

/// The shape of a key, without its values.
#[derive(Default, Serialize)]
pub struct KeyLayout {
    sizes: Vec<u32>,
    steps: Vec<f32>,
}

impl KeyLayout {
    pub fn on(street: Street) -> Self {
        Spot::new(&Spot::sample(street), 1, Texture::Plain).facts(Self::default())
    }
}

impl Facts for KeyLayout {
    fn and(mut self, _: usize, of: u32) -> Self {
        self.sizes.push(of);
        self
    }

    fn and_step(mut self, _: f32, steps: &[f32]) -> Self {
        self.steps.extend(steps);
        self.and(0, steps.len() as u32 + 1)
    }
}

impl<'a> Spot<'a> {
    /// A table to measure layouts on.
    pub fn sample(street: Street) -> PublicState {
        let rules = Rules::default();
        let mut public = PublicState::post(&rules, &[rules.starting_chips(); 2], 0).0;
        public.street = street;
        public
    }

    pub fn new(public: &'a PublicState, seat: Seat, texture: Texture) -> Self {
        let mut rivals = 0;
        let mut is_last = true;
        for rival in public.rivals(seat) {
            rivals += 1;
            is_last &= public.seats_to_button(rival) > public.seats_to_button(seat);
        }
        let pot_odds = if public.owed(seat) > 0 { public.pot_odds(seat) } else { 0.0 };
        Self {
            public,
            seat,
            rivals,
            is_last,
            pot_odds,
            reach: public.contested_reach(seat) as f32,
            texture,
        }
    }

    /// In this round.
    pub fn raises(&self) -> usize {
        self.public.raises[self.public.street as usize].count.into()
    }

    /// Whether the seat made a round's last raise; `None` if there was none.
    pub fn led(&self, street: Street) -> Option<bool> {
        self.public.raises[street as usize].last_by.map(|seat| usize::from(seat) == self.seat)
    }

    /// In big blinds.
    pub fn depth(&self) -> f32 {
        self.reach / self.public.big_blind as f32
    }

    /// In big blinds, as far as the seat can pay it.
    pub fn price(&self) -> f32 {
        (self.public.price as f32).min(self.reach) / self.public.big_blind as f32
    }

    /// What is left to bet after a call, in pots.
    pub fn pots_behind(&self) -> f32 {
        (self.reach - self.public.price as f32).max(0.0)
            / (self.public.pot + self.public.owed(self.seat)) as f32
    }

    /// Before the flop, with no more than one raise of a usual size.
    pub fn is_cheap(&self) -> bool {
        self.public.street == Street::Preflop && self.raises() < 2 && self.price() <= 4.0
    }

    /// Whether a call would be the first chips that a seat outside the blinds puts in.
    pub fn would_limp_first(&self) -> bool {
        let behind = self.public.seats_to_blind(self.seat);
        self.public.street == Street::Preflop
            && self.raises() == 0
            && self.pot_odds > 0.0
            && behind >= 2
            && self.rivals == behind
    }

    /// Whether the pot is large enough for all in to be a sensible bet.
    pub fn invites_all_in(&self) -> bool {
        let most_pots = if self.public.street == Street::Preflop { 7.0 } else { 2.5 };
        self.pots_behind() <= most_pots
    }

    /// Where the stacks or the rules leave no room, several choices come to the same move.
    pub fn moves(&self) -> [Move; AbstractAction::ALL.len()] {
        AbstractAction::ALL.map(|choice| self.make(choice))
    }

    pub fn make(&self, choice: AbstractAction) -> Move {
        let public = self.public;
        let seat = self.seat;
        // The small, middling and large raise, in pots: the sizes that people commonly use.
        let sizes = match (public.street, self.raises()) {
            (Street::Preflop, 0) => [0.5, 0.72, 1.1],
            (Street::Preflop, 1) => [0.85, 0.85, 1.35],
            (_, 0) => [0.36, 0.7, 1.2],
            (_, 1) => [0.6, 0.6, 1.0],
            _ => [0.65; 3],
        };
        let total = match choice {
            AbstractAction::Fold if public.owed(seat) > 0 => return Move::Fold,
            AbstractAction::Fold | AbstractAction::Stay => return public.stay(seat),
            AbstractAction::AllIn => Chips::MAX,
            _ => public.round_raise(seat, sizes[choice as usize - AbstractAction::Small as usize]),
        };
        public.raise_span(seat).map_or(public.stay(seat), |span| {
            let total = if total as f32 >= COMMITTING * self.reach { *span.end() } else { total };
            Move::Raise(total.clamp(*span.start(), *span.end()))
        })
    }

    pub fn key(&self) -> Key {
        self.facts(Key(0))
    }

    fn facts<F: Facts>(&self, start: F) -> F {
        let public = self.public;
        let street = self.public.street;
        let mut key = start.and((public.seats == 2).into(), 2).and(self.raises(), 5);
        key = key.and(self.is_last.into(), 2);
        if street == Street::Preflop {
            let raiser = public.raises[0].last_by.map(|seat| public.seats_to_blind(seat.into()));
            let has_come_in = |&rival: &Seat| public.players[rival].has_acted;
            let is_first_turn = !public.players[self.seat].has_acted;
            key = key
                .and(if is_first_turn { 1 + public.seats_to_blind(self.seat) } else { 0 }, 7)
                .and(raiser.is_some_and(|behind| behind > 2).into(), 2)
                .and(public.rivals(self.seat).filter(has_come_in).count(), 3)
                .and_step(self.price() / self.depth(), &[0.45])
                .and_step(self.pot_odds, &[0.0, 0.2, 0.27, 0.32, 0.38, 0.45])
                .and_step(self.depth(), &[7.0, 12.0, 20.0, 35.0, 65.0]);
        } else {
            for earlier in Street::ALL[..3].iter().map(|&it| self.led(it).filter(|_| it < street)) {
                key = key.and(earlier.map_or(0, |own| 1 + usize::from(own)), 3);
            }
            key = key
                .and((public.raises[0].count > 1).into(), 2)
                .and(self.rivals - 1, 3)
                .and(self.texture as usize, 3)
                .and_step(self.pot_odds, &[0.0, 0.16, 0.255, 0.325, 0.41])
                .and_step(self.pots_behind(), &[0.1, 0.8, 2.0, 5.0]);
        }
        key.and(street as usize, Street::ALL.len() as u32)
    }
}

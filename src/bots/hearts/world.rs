//! A deal with every hand known, light enough to copy for each rollout.

use crate::cards::{Card, CardSet, four_hands, seeded_rng};
use crate::games::hearts::tricks::PublicState;
use crate::games::hearts::{Direction, Rules, SEATS, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Duck,
    Shoot,
}

#[derive(Clone, Copy)]
pub struct World {
    pub public: PublicState,
    pub hands: [CardSet; SEATS],
    pub goals: [Goal; SEATS],
    pub direction: Direction,
    /// By giver; empty where a pass is not known.
    pub passed: [CardSet; SEATS],
}

impl World {
    pub fn dealt(rules: Rules, hands: [CardSet; SEATS], direction: Direction) -> Self {
        let public = PublicState::new(rules, &hands);
        let goals = [Goal::Duck; SEATS];
        Self { public, hands, goals, direction, passed: Default::default() }
    }

    /// A deal to measure layouts on.
    pub fn sample() -> Self {
        Self::dealt(Rules::default(), four_hands(&mut seeded_rng(0)), Direction::Left)
    }

    /// All that one seat knows, with the other hands empty.
    pub fn seen_in(view: &View) -> Self {
        let direction = view.standing.pass;
        let mut hands = [CardSet::EMPTY; SEATS];
        let mut passed = [CardSet::EMPTY; SEATS];
        hands[view.seat] = view.hand;
        passed[view.seat] = view.passed;
        passed[direction.giver(view.seat)] |= view.received;
        Self { public: view.public, hands, goals: [Goal::Duck; SEATS], direction, passed }
    }

    /// Hands the passes over, and gives the lead to the two of clubs.
    pub fn exchange(&mut self) {
        self.hands = std::array::from_fn(|seat| {
            (self.hands[seat] - self.passed[seat]) | self.passed[self.direction.giver(seat)]
        });
        self.public = PublicState::new(self.public.rules, &self.hands);
    }

    /// That of the seat to move.
    #[inline(always)]
    pub fn hand(&self) -> CardSet {
        self.hands[self.public.turn()]
    }

    /// That of the seat to move, which gives up on the moon once another has points.
    #[inline(always)]
    pub fn goal(&self) -> Goal {
        let seat = self.public.turn();
        if self.public.may_shoot(seat) { self.goals[seat] } else { Goal::Duck }
    }

    #[inline]
    pub fn play(&mut self, card: Card) {
        let hand = &mut self.hands[self.public.turn()];
        *hand = hand.without(card);
        self.public.apply(card);
    }

    /// Plays on until so many more tricks are done, or no points are left. A policy must look at no
    /// hand but the mover's.
    #[inline]
    pub fn play_on(&mut self, tricks: usize, mut policy: impl FnMut(&Self) -> Card) {
        for _ in 0..tricks {
            if self.public.is_decided() {
                return;
            }
            for _ in self.public.trick.cards().len()..SEATS {
                let playable = self.public.playable(self.hand());
                let forced = playable.first().filter(|&card| playable.without(card).is_empty());
                self.play(forced.unwrap_or_else(|| policy(self)));
            }
        }
    }
}

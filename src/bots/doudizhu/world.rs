//! A deal with every card placed, light enough to copy for every rollout.

use crate::cards::{Rng, seeded_rng};
use crate::games::doudizhu::standing::deal_out;
use crate::games::doudizhu::{
    Combo, HAND, Hand, KITTY, Kind, Move, Phase, PublicState, Rank, Rules, SEATS, View, next,
};
use crate::games::{Points, Seat};

/// A move, with its play if it is one.
pub type Action = (Move, Option<Combo>);

pub fn action(play: Option<Combo>) -> Action {
    (play.map_or(Move::Pass, |play| Move::Play(play.cards)), play)
}

/// What a seat's play has shown the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tells {
    /// The lowest single and the lowest pair of an enemy that it has let pass.
    pub declined: [Option<Rank>; 2],
    /// The kind of its latest lead.
    pub led: Option<Kind>,
    /// What is left of the kitty that it took.
    pub shown: Hand,
}

impl Tells {
    pub fn note(&mut self, public: &PublicState, play: Option<Combo>) {
        match (play, public.standing_play()) {
            (Some(play), None) => self.led = Some(play.kind),
            (None, Some((seat, table))) if !public.are_allies(seat, public.turn) => {
                if let Some(lowest) = self.declined.get_mut(table.kind as usize) {
                    *lowest = Some(lowest.map_or(table.rank, |it| it.min(table.rank)));
                }
            }
            _ => {}
        }
        if let Some(play) = play.filter(|_| !self.shown.is_empty()) {
            self.shown = self.shown.less(play.cards);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct World {
    pub public: PublicState,
    pub hands: [Hand; SEATS],
    /// Until the landlord takes it.
    pub kitty: Hand,
    pub tells: [Tells; SEATS],
}

impl World {
    /// Before the auction.
    pub fn dealt(rules: Rules, rng: &mut Rng) -> Self {
        let [a, b, c, kitty] = deal_out(Hand::PACK, [HAND, HAND, HAND, KITTY], rng);
        Self {
            public: PublicState::new(rules, 0),
            hands: [a, b, c],
            kitty,
            tells: Default::default(),
        }
    }

    /// A deal at its first lead, to measure layouts on.
    pub fn sample() -> Self {
        let mut world = Self::dealt(Rules::default(), &mut seeded_rng(0));
        world.appoint(0);
        world
    }

    /// With all the unseen cards in one heap, which is all that a policy needs.
    pub fn seen_in(view: &View) -> Self {
        let mut hands = [Hand::EMPTY; SEATS];
        let mut tells = [Tells::default(); SEATS];
        hands[view.seat] = view.hand();
        hands[next(view.seat)] = view.unseen();
        view.plays().for_each(|(before, play)| tells[before.turn].note(&before, play));
        if let Some(landlord) = view.public.landlord() {
            tells[landlord].shown = view.kitty.less(view.played_by(landlord));
        }
        Self { public: view.public, hands, kitty: Hand::EMPTY, tells }
    }

    pub fn hand(&self) -> Hand {
        self.hands[self.public.turn]
    }

    pub fn appoint(&mut self, landlord: Seat) {
        self.public.appoint(landlord);
        self.hand_over_kitty();
    }

    fn hand_over_kitty(&mut self) {
        if let Phase::Playing { landlord } = self.public.phase {
            self.tells[landlord].shown = std::mem::take(&mut self.kitty);
            self.hands[landlord] = self.hands[landlord] + self.tells[landlord].shown;
        }
    }

    pub fn make(&mut self, (made, play): Action) {
        let seat = self.public.turn;
        if self.public.is_playing() {
            self.tells[seat].note(&self.public, play);
            self.public.play(play, &mut self.hands[seat]);
        } else {
            self.public.say(made);
            self.hand_over_kitty();
        }
    }

    pub fn roll_out(&mut self, mut choose: impl FnMut(&Self) -> Action) {
        while self.public.to_move().is_some() {
            self.make(choose(self));
        }
    }

    /// What the end of the deal is worth to a seat.
    pub fn worth(&self, seat: Seat) -> f32 {
        let size = size_of_win(self.public.multiplier());
        if self.public.has_won(seat) { size } else { -size }
    }
}

/// It grows more slowly than the points, or a few wild deals would drown all others in noise.
pub fn size_of_win(multiplier: Points) -> f32 {
    const POWER: f32 = 0.65;
    if multiplier == 1 { 1.0 } else { libm::powf(multiplier as f32, POWER) }
}

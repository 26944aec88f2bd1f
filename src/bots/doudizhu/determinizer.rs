//! The determinizer: deals the unseen cards so that they fit the counts, the kitty and the auction.

use super::world::World;
use crate::cards::Rng;
use crate::games::doudizhu::standing::deal_out;
use crate::games::doudizhu::{Hand, KITTY, Move, Phase, PublicState, SEATS, View, next};

pub struct Determinizer<'a> {
    view: &'a View,
    pub seen: World,
    /// The unseen cards that could be anywhere.
    loose: Hand,
    /// By seat.
    known: [Hand; SEATS],
    played: [Hand; SEATS],
}

impl<'a> Determinizer<'a> {
    pub fn new(view: &'a View) -> Self {
        let known: [Hand; SEATS] = std::array::from_fn(|seat| view.known_of(seat));
        let loose = known.iter().fold(view.unseen(), |loose, &cards| loose - cards);
        let played = std::array::from_fn(|seat| view.played_by(seat));
        Self { view, seen: World::seen_in(view), loose, known, played }
    }

    /// The world in which the next seat and the one after it hold these hands.
    pub fn with(&self, others: [Hand; 2], kitty: Hand) -> World {
        let mut hands = self.seen.hands;
        let following = next(self.view.seat);
        [hands[following], hands[next(following)]] = others;
        World { hands, kitty, ..self.seen }
    }

    fn any(&self, rng: &mut Rng) -> World {
        let others = [next(self.view.seat), next(next(self.view.seat))];
        let [first, second] =
            others.map(|seat| self.view.public.cards[seat] - self.known[seat].len());
        let [first, second, kitty] = deal_out(self.loose, [first, second, KITTY], rng);
        self.with([first + self.known[others[0]], second + self.known[others[1]]], kitty)
    }

    /// The least surprising of a few: bids are read, but a strange one is not disbelieved.
    pub fn by_the_bids(&self, says: fn(&PublicState, Hand) -> Move, rng: &mut Rng) -> World {
        const TRIES: usize = 4;
        let mut best = (usize::MAX, self.seen);
        for _ in 0..TRIES {
            let world = self.any(rng);
            best = std::cmp::min_by_key(best, (self.surprises(&world, says), world), |it| it.0);
            if best.0 == 0 {
                break;
            }
        }
        best.1
    }

    /// How many of the others' words in the auction they would not have said with these cards.
    fn surprises(&self, world: &World, says: fn(&PublicState, Hand) -> Move) -> usize {
        let view = self.view;
        let said = view.turns.iter().take_while(|turn| matches!(turn.phase, Phase::Auction { .. }));
        let mut public =
            PublicState::new(view.public.rules, view.turns.first().map_or(0, |turn| turn.seat));
        said.filter(|turn| {
            let kitty =
                if view.public.landlord() == Some(turn.seat) { view.kitty } else { Hand::EMPTY };
            let usual = || says(&public, world.hands[turn.seat] + self.played[turn.seat] - kitty);
            let is_odd =
                turn.seat != view.seat && (usual() == Move::Pass) != (turn.made == Move::Pass);
            public.say(turn.made);
            is_odd
        })
        .count()
    }
}

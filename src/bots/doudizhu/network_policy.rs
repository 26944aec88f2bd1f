//! The features of the network that plays: what each play is worth, and how a deal will end.
//!
//! Both count in wins at the multiplier of the moment.

use super::info_set::{InfoSet, class_of, count_step, kind_of};
use super::shape::{Shape, higher};
use super::world::{Action, World, action, size_of_win};
use crate::bots::learning::{
    Asset, FeatureEncoder, FeatureSink, Features, Layout, Network, Tables, asset,
};
use crate::games::Seat;
use crate::games::doudizhu::{Combo, Hand, Kind, PublicState, Rank, SEATS, next};

pub static TRAINED: Asset = asset!("doudizhu-network-policy", layout);

fn layout() -> Layout {
    let world = World::sample();
    // Each role has a head for leading and one for following. Then comes the value network.
    let mut heads = vec![Tables::of(&NetworkPlay::new(&world)); 2 * SEATS];
    heads.push(Tables::of(&world));
    Layout(heads)
}

/// A seat's place after the landlord.
#[inline(always)]
pub fn role(public: &PublicState, seat: Seat) -> usize {
    public.landlord().map_or(0, |landlord| (seat + SEATS - landlord) % SEATS)
}

/// How many seats back the play to beat was made; 0 for a lead.
#[inline(always)]
fn seats_back(public: &PublicState) -> usize {
    public.last.map_or(0, |(seat, _)| (public.turn + SEATS - seat) % SEATS)
}

/// Below 4: a bit each for the landlord's spring and the peasants', while it is still on.
#[inline(always)]
fn springs(public: &PublicState) -> (usize, usize) {
    let landlord = public.landlord().unwrap_or(0);
    let is_on = |seat| usize::from(public.may_spring(seat));
    (is_on(landlord) + 2 * is_on(next(landlord)), 4)
}

/// A turn of play, from the seat's cards and what all can see.
pub struct NetworkPlay<'a> {
    pub world: &'a World,
    pub turn: InfoSet,
}

impl<'a> NetworkPlay<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world, turn: InfoSet::of(world) }
    }

    pub fn best(&self, network: &Network) -> Action {
        action(network.best(self))
    }
}

impl Features for NetworkPlay<'_> {
    type Option = Option<Combo>;
    const SCALE: f32 = 0.4;

    fn head(&self) -> usize {
        let public = &self.world.public;
        2 * role(public, public.turn) + usize::from(seats_back(public) > 0)
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Option<Combo>> {
        self.turn.choices.iter().map(|&(play, _)| play)
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let World { public, tells, .. } = self.world;
        let unseen = self.turn.unseen;
        let others = [next(public.turn), next(next(public.turn))];
        let table = public.to_beat();
        let [ahead, behind] = others.map(|seat| (count_step(public.cards[seat]), 7));
        let second = (usize::from(seats_back(public) == 2), 2);
        features.one_hot([ahead, behind, second]);
        features.one_hot([
            second,
            (class_of(table), 5),
            (table.map_or(0, |it| it.rank.index()) / 2, 8),
        ]);
        let counts = unseen.at_least(1).map(|rank| [rank.index(), unseen.count(rank) - 1]);
        features.multi_hot(counts, [15, 4]);
        features.one_hot([(unseen.bombs(), 4), springs(public)]);
        for seat in others {
            let told = &tells[seat];
            features.one_hot([(public.cards[seat], 21)]);
            for (width, declined) in (1..).zip(told.declined) {
                features.one_hot([(declined.map_or(0, |rank| 1 + higher(unseen, rank, width)), 9)]);
            }
            features.one_hot([(told.led.map_or(0, |kind| 1 + kind as usize), 8)]);
            let shown = told.shown.at_least(1).map(|rank| [higher(unseen, rank, 1)]);
            features.multi_hot(shown, [5]);
        }
    }

    #[inline(always)]
    fn encode_option(
        &self,
        play: Option<Combo>,
        features: &mut FeatureEncoder<'_, impl FeatureSink>,
    ) {
        let public = &self.world.public;
        let InfoSet { hand, unseen, .. } = &self.turn;
        let left = Shape::of(*hand - play.map_or(Hand::EMPTY, |play| play.cards));
        left.encode(features);
        left.encode_against(*unseen, features);

        // A pass is judged by the play that it leaves standing.
        let top = play.or(public.to_beat());
        let passes = (usize::from(play.is_none()), 2);
        let (answers, retakes, size) = top.map_or((0, 0, 0), |top| {
            (self.turn.answers(top), self.turn.retakes(left.hand, top), top.size())
        });
        let [ahead, behind] = [next(public.turn), next(next(public.turn))]
            .map(|seat| ((public.cards[seat] + 1).saturating_sub(size), 4));
        features.one_hot([(kind_of(play), 10), (play.map_or(0, |it| it.rank.index()), 15)]);
        features.one_hot([passes, (class_of(top), 5), (answers, 5), (retakes, 3)]);
        features.one_hot([passes, (size.saturating_sub(1), 3), ahead, behind]);
        features.one_hot([(left.hand.len(), 12)]);

        // A seat that is down to one card, or to two, goes out on any single or pair that it can beat.
        for seat in [next(public.turn), next(next(public.turn))] {
            let cards = public.cards[seat];
            let is_open = top.is_some_and(|top| top.kind <= Kind::Pair && top.size() == cards);
            let width = cards.min(2);
            let loose = left.rest.exactly(width).filter(|&rank| higher(*unseen, rank, width) > 0);
            features.one_hot_if(
                cards <= 2,
                [(width - 1, 2), (if is_open { 1 + answers } else { 0 }, 6), (loose.count(), 4)],
            );
        }
    }
}

impl World {
    /// Makes a move and plays on, until so many more choices have been made and a seat has another.
    pub fn advance(&mut self, mut made: Action, mut choices: usize, network: &Network) {
        loop {
            self.make(made);
            if !self.public.is_playing() {
                return;
            }
            let playing = NetworkPlay::new(self);
            if playing.turn.only_choice().is_none() {
                let Some(fewer) = choices.checked_sub(1) else { return };
                choices = fewer;
            }
            made = playing.best(network);
        }
    }

    /// A seat's worth in a deal that is over, or in which a seat has a choice of plays.
    pub fn forecast(&self, seat: Seat, network: &Network) -> f32 {
        if !self.public.is_playing() {
            return self.worth(seat);
        }
        let size = size_of_win(self.public.multiplier());
        network.value(self) * if role(&self.public, seat) == 0 { size } else { -size }
    }
}

/// The landlord's worth, with all hands known to the forecast but not to the seats.
impl Features for World {
    type Option = ();
    const SCALE: f32 = 1.0;

    fn head(&self) -> usize {
        2 * SEATS
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline(always)]
    fn encode_state(&self, features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let public = &self.public;
        let turn = [(role(public, public.turn), 3), (seats_back(public), 3)];
        features.one_hot([turn[0], turn[1], (class_of(public.to_beat()), 5)]);
        features.one_hot([springs(public)]);
    }

    #[inline(always)]
    fn encode_option(&self, (): (), features: &mut FeatureEncoder<'_, impl FeatureSink>) {
        let public = &self.public;
        let landlord = self.public.landlord().unwrap_or(0);
        for seat in [landlord, next(landlord), next(next(landlord))] {
            let own = Shape::of(self.hands[seat]);
            let [ahead, behind] = [next(seat), next(next(seat))].map(|it| self.hands[it]);
            own.encode(features);
            let against = |(rank, width): (Rank, usize)| {
                [width - 1, higher(ahead, rank, width), higher(behind, rank, width)]
            };
            features.multi_hot(own.groups().map(against), [4, 5, 5]);
            let [[width, first], [_, second]] = [ahead, behind].map(|it| own.chain_against(it));
            features.one_hot([(width, 4), (first, 2), (second, 2)]);
            let wait = (seat + SEATS - public.turn) % SEATS;
            features.one_hot([(count_step(public.cards[seat]), 7), (wait, 3)]);

            // Whether it could answer the table, and whether that would break anything.
            let (answers, neat) = public.to_beat().map_or((0, 0), |table| {
                let width = table.kind.width();
                let bodies = own.hand.at_least(width).run_starts(table.length()).above(table.rank);
                (1 + bodies.len(), bodies.and(own.rest.exactly(width)).len())
            });
            features.one_hot([
                (answers, 4),
                (neat, 3),
                (wait, 3),
                (usize::from(own.plan.plays) - 1, 3),
            ]);
        }
    }
}

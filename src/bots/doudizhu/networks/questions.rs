//! What the expert's networks are asked: what each play is worth, and how a deal will end.
//!
//! Both count a win as [`World::worth`] does.

use std::sync::LazyLock;

use super::shape::{Shape, higher};
use crate::bots::doudizhu::tables::policy::{InfoSet, class_of, count_step, kind_of};
use crate::bots::doudizhu::world::{Action, World, action};
use crate::bots::learning::{Cells, Networks, Question, Tally};
use crate::games::Seat;
use crate::games::doudizhu::{Combo, Hand, PublicState, Rank, SEATS, next};

pub static TRAINED: LazyLock<Networks> = LazyLock::new(|| {
    Networks::from_bytes(include_bytes!("../../../../assets/weights/doudizhu-expert.bin"))
});

const PLAYING: usize = 1082;
const FORECAST: usize = 1477;

/// Each role has a network for leading and one for following. Then comes the forecast.
pub const CELLS: &[usize] = &[PLAYING, PLAYING, PLAYING, PLAYING, PLAYING, PLAYING, FORECAST];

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

/// A turn of play, from the seat's cards and what all can see.
pub struct NetworkPlay<'a> {
    pub world: &'a World,
    pub turn: InfoSet<'a>,
}

impl<'a> NetworkPlay<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world, turn: world.turn() }
    }

    pub fn best(&self, networks: &Networks) -> Action {
        action(networks.best(self))
    }
}

impl Question for NetworkPlay<'_> {
    type Option = Option<Combo>;
    const UNIT: f32 = 0.4;

    fn network(&self) -> usize {
        let public = &self.world.public;
        2 * role(public, public.turn) + usize::from(seats_back(public) > 0)
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = Option<Combo>> {
        self.turn.choices.iter().map(|&(play, _)| play)
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        let (World { public, tells, .. }, unseen) = (self.world, self.turn.unseen);
        let (others, table) = ([next(public.turn), next(next(public.turn))], public.to_beat());
        // A last card shares its place with a full hand; the seat's own count, below, parts them.
        let [ahead, behind] =
            others.map(|seat| (count_step(public.cards[seat]).checked_sub(1).unwrap_or(5), 6));
        let second = (usize::from(seats_back(public) == 2), 2);
        cells.pick([ahead, behind, second]);
        cells.pick([second, (class_of(table), 5), (table.map_or(0, |it| it.rank.index()) / 2, 8)]);
        let counts = unseen.at_least(1).map(|rank| [rank.index(), unseen.count(rank) - 1]);
        cells.pick_all(counts, [15, 4]);
        cells.pick([(unseen.bombs(), 4), (usize::from(public.bombs), 3)]);
        for seat in others {
            let told = &tells[seat];
            cells.pick([(public.cards[seat], 21)]);
            for (width, declined) in (1..).zip(told.declined) {
                cells.pick([(declined.map_or(0, |rank| 1 + higher(unseen, rank, width)), 9)]);
            }
            cells.pick([(told.led.map_or(0, |kind| 1 + kind as usize), 8)]);
            let shown = told.shown.at_least(1).map(|rank| [higher(unseen, rank, 1)]);
            cells.pick_all(shown, [5]);
        }
    }

    #[inline(always)]
    fn describe(&self, play: Option<Combo>, cells: &mut Cells<'_, impl Tally>) {
        let (public, InfoSet { hand, unseen, .. }) = (&self.world.public, &self.turn);
        let left = Shape::of(*hand - play.map_or(Hand::EMPTY, |play| play.cards));
        left.describe(cells);
        left.describe_against(*unseen, cells);

        // A pass is judged by the play that it leaves standing.
        let top = play.or(public.to_beat());
        let passes = (usize::from(play.is_none()), 2);
        let (answers, retakes, size) = top.map_or((0, 0, 0), |top| {
            (self.turn.answers(top), self.turn.retakes(left.hand, top), top.size())
        });
        let [ahead, behind] = [next(public.turn), next(next(public.turn))]
            .map(|seat| ((public.cards[seat] + 1).saturating_sub(size), 4));
        cells.pick([(kind_of(play), 10), (play.map_or(0, |it| it.rank.index()), 15)]);
        cells.pick([passes, (class_of(top), 5), (answers, 5), (retakes, 3)]);
        cells.pick([passes, (size.saturating_sub(1), 3), ahead, behind]);
        cells.pick([(left.hand.len(), 12)]);
    }
}

impl World {
    /// Makes a move and plays on, until so many more choices have been made and a seat has another.
    pub fn advance(&mut self, mut made: Action, mut choices: usize, networks: &Networks) {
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
            made = playing.best(networks);
        }
    }

    /// A seat's worth in a deal that is over, or in which a seat has a choice of plays.
    pub fn forecast(&self, seat: Seat, networks: &Networks) -> f32 {
        match self.public.is_playing() {
            false => self.worth(seat),
            true => networks.value(self) * if role(&self.public, seat) == 0 { 1.0 } else { -1.0 },
        }
    }
}

/// The landlord's worth, with all hands known to the forecast but not to the seats.
impl Question for World {
    type Option = ();
    const UNIT: f32 = 1.0;

    fn network(&self) -> usize {
        2 * SEATS
    }

    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline(always)]
    fn situation(&self, cells: &mut Cells<'_, impl Tally>) {
        let public = &self.public;
        let turn = [(role(public, public.turn), 3), (seats_back(public), 3)];
        cells.pick([turn[0], turn[1], (class_of(public.to_beat()), 5)]);
        cells.pick([(usize::from(public.bombs), 4)]);
    }

    #[inline(always)]
    fn describe(&self, (): (), cells: &mut Cells<'_, impl Tally>) {
        let (public, landlord) = (&self.public, self.public.landlord().unwrap_or(0));
        for seat in [landlord, next(landlord), next(next(landlord))] {
            let (own, [ahead, behind]) = (
                Shape::of(self.hands[seat]),
                [next(seat), next(next(seat))].map(|it| self.hands[it]),
            );
            own.describe(cells);
            let against = |(rank, width): (Rank, usize)| {
                [width - 1, higher(ahead, rank, width), higher(behind, rank, width)]
            };
            cells.pick_all(own.groups().map(against), [4, 5, 5]);
            let [[width, first], [_, second]] = [ahead, behind].map(|it| own.chain_against(it));
            cells.pick([(width, 4), (first, 2), (second, 2)]);
            let wait = (seat + SEATS - public.turn) % SEATS;
            cells.pick([(count_step(public.cards[seat]), 7), (wait, 3)]);

            // Whether it could answer the table, and whether that would break anything.
            let (answers, neat) = public.to_beat().map_or((0, 0), |table| {
                let width = table.kind.width();
                let bodies = own.hand.at_least(width).run_starts(table.length()).above(table.rank);
                (1 + bodies.len(), bodies.and(own.rest.exactly(width)).len())
            });
            cells.pick([(answers, 4), (neat, 3), (wait, 3), (usize::from(own.plan.plays) - 1, 3)]);
        }
    }
}

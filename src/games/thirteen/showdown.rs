//! Every two seats settle.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Event, Move, Row, Rules, Special, Split, Sweep};
use crate::cards::{Card, CardSet};
use crate::games::{Points, Seat};
use crate::poker::laid_out;

/// What a seat has laid down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Shown {
    Sound(Split),
    /// With the row that beats a later one, and that one.
    Foul(Split, [Row; 2]),
    Special(Special, CardSet),
}

/// What the first of two seats takes from the second, in parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Duel {
    pub seats: [Seat; 2],
    pub rows: [Points; 3],
    /// For a sweep, or for the most rows.
    pub extra: Points,
    pub home_run: Points,
    pub special: Points,
    /// All the rest again, if either seat holds the horse.
    pub horse: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Showdown {
    pub hands: Vec<Shown>,
    /// Each pair of seats once, the lower seat first.
    pub duels: Vec<Duel>,
}

impl Sweep {
    /// What is paid besides the rows' `points` to a seat that won `lead` more rows than it lost.
    ///
    /// It has no branches, since the solver runs it over thousands of hands at once.
    #[inline(always)]
    pub fn extra(self, lead: i16, points: i16) -> i16 {
        let under = |rule: Self| i16::from(self == rule);
        let for_sweep = under(Self::PlusThree) * lead + under(Self::Double) * points;
        i16::from(lead.abs() == 3) * for_sweep + under(Self::Majority) * lead.clamp(-1, 1)
    }
}

impl Shown {
    /// `None` for a declaration that the hand cannot make.
    pub fn new(made: Move, hand: CardSet, rules: &Rules) -> Option<Self> {
        Some(match made {
            Move::Special => Self::Special(rules.specials.held(hand)?, hand),
            Move::Split(split) => {
                split.foul(rules.wheel).map_or(Self::Sound(split), |rows| Self::Foul(split, rows))
            }
        })
    }

    pub fn special(self) -> Option<Special> {
        if let Self::Special(special, _) = self { Some(special) } else { None }
    }

    /// The cards as they lie in a row. A special hand is laid across all three.
    pub fn row(self, row: Row) -> Vec<Card> {
        match self {
            Self::Sound(split) | Self::Foul(split, _) => laid_out(split[row]),
            Self::Special(special, hand) => special.laid_out(hand, row),
        }
    }

    pub fn cards(self) -> CardSet {
        match self {
            Self::Sound(split) | Self::Foul(split, _) => split.cards(),
            Self::Special(_, hand) => hand,
        }
    }

    pub fn sound(self) -> Option<Split> {
        if let Self::Sound(split) = self { Some(split) } else { None }
    }
}

impl Duel {
    fn new(seats: [Seat; 2], hands: &[Shown], rules: &Rules) -> Self {
        let [own, other] = seats.map(|seat| hands[seat]);
        if own.special().or(other.special()).is_some() {
            let special = rules.specials.payment(own.special(), other.special());
            return Self { seats, special, ..Self::default() };
        }
        let rows = Row::EACH.map(|row| {
            // A foul has no strength, which is less than any.
            let [own, other] =
                [own, other].map(|hand| Some(rules.wheel.strength(hand.sound()?[row])));
            own.cmp(&other) as i16
                * own.max(other).map_or(0, |won| rules.worth(row, won.kind()).into())
        });
        let extra = rules.sweep.extra(rows.map(i16::signum).iter().sum(), rows.iter().sum());
        Self { seats, rows: rows.map(Points::from), extra: extra.into(), ..Self::default() }
    }

    pub fn total(&self) -> Points {
        self.rows.iter().sum::<Points>() + self.extra + self.home_run + self.special + self.horse
    }

    /// Whether the first seat won all three rows.
    pub fn is_sweep(&self) -> bool {
        self.rows.iter().all(|&points| points > 0)
    }

    /// The same, from the second seat's side.
    pub fn turned(&self) -> Self {
        Self {
            seats: [self.seats[1], self.seats[0]],
            rows: self.rows.map(|points| -points),
            extra: -self.extra,
            home_run: -self.home_run,
            special: -self.special,
            horse: -self.horse,
        }
    }
}

impl Showdown {
    pub fn new(hands: Vec<Shown>, rules: &Rules) -> Self {
        let pairs = (0..hands.len()).flat_map(|a| (a + 1..hands.len()).map(move |b| [a, b]));
        let duels = pairs.map(|seats| Duel::new(seats, &hands, rules)).collect();
        let mut showdown = Self { hands, duels };
        let runner = (0..showdown.hands.len())
            .find(|&seat| rules.has_home_runs() && showdown.duels_of(seat).all(|d| d.is_sweep()));
        for duel in &mut showdown.duels {
            if runner.is_some_and(|seat| duel.seats.contains(&seat)) {
                duel.home_run = duel.total();
            }
            if duel.seats.iter().any(|&seat| rules.horse.is_in(showdown.hands[seat].cards())) {
                duel.horse = duel.total();
            }
        }
        showdown
    }

    /// Each from this seat's side.
    pub fn duels_of(&self, seat: Seat) -> impl Iterator<Item = Duel> {
        let both_sides = self.duels.iter().flat_map(|duel| [*duel, duel.turned()]);
        both_sides.filter(move |duel| duel.seats[0] == seat)
    }

    pub fn points(&self, seat: Seat) -> Points {
        self.duels_of(seat).map(|duel| duel.total()).sum()
    }

    pub fn has_home_run(&self, seat: Seat) -> bool {
        self.duels_of(seat).any(|duel| duel.home_run > 0)
    }

    /// In the order in which it is shown.
    pub fn events(&self, rules: &Rules) -> Vec<Event> {
        let seats = || 0..self.hands.len();
        let set_apart = seats().filter_map(|seat| match self.hands[seat] {
            Shown::Special(special, _) => {
                Some(Event::Declared { seat, special, value: rules.specials.value(special) })
            }
            Shown::Foul(_, rows) => Some(Event::Fouled { seat, rows }),
            Shown::Sound(_) => None,
        });
        let turned = Row::EACH.into_iter().filter_map(|row| {
            let sound = seats().filter_map(|seat| Some((seat, self.hands[seat].sound()?[row])));
            let mut order: Vec<_> =
                sound.map(|(seat, cards)| (seat, cards, rules.wheel.strength(cards))).collect();
            order.sort_by_key(|&(.., strength)| Reverse(strength));
            (!order.is_empty()).then_some(Event::Turned { row, order })
        });
        let sweeps = seats().flat_map(|seat| self.duels_of(seat)).filter(Duel::is_sweep);
        let sweeps =
            sweeps.map(|duel| Event::Swept { winner: duel.seats[0], loser: duel.seats[1] });
        let runs = seats().filter(|&seat| self.has_home_run(seat));
        let rider = seats().find(|&seat| rules.horse.is_in(self.hands[seat].cards()));
        [Event::AllReady]
            .into_iter()
            .chain(set_apart)
            .chain(turned)
            .chain(sweeps)
            .chain(runs.map(|seat| Event::HomeRun { seat }))
            .chain(rider.zip(rules.horse.0).map(|(seat, card)| Event::Horse { seat, card }))
            .collect()
    }
}

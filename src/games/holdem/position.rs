//! A seat's place beside the button.

use crate::games::Seat;
use crate::names::choices;

choices! {
    /// In the order in which they act before the flop.
    pub enum Position {
        #[default] UnderTheGun = "utg", Second = "utg1", Third = "utg2", Lojack = "lj", Hijack = "hj", Cutoff = "co",
        Button = "btn", SmallBlind = "sb", BigBlind = "bb",
    }
}

impl Position {
    /// With two seats the button is the button, though it posts the small blind.
    pub fn of(seat: Seat, button: Seat, seats: usize) -> Self {
        const EARLY: [Position; 3] = [Position::UnderTheGun, Position::Second, Position::Third];
        let after_button = (seat + seats - button) % seats;
        match (after_button, seats - after_button) {
            (0, _) => Self::Button,
            (1, _) if seats > 2 => Self::SmallBlind,
            (1 | 2, _) => Self::BigBlind,
            (_, 1) => Self::Cutoff,
            (_, 2) => Self::Hijack,
            (4.., 3) => Self::Lojack,
            _ => EARLY[after_button - 3],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_late_positions_are_counted_from_the_button_and_the_early_ones_from_the_blinds() {
        let from_button = |seats| {
            Vec::from_iter((0..seats).map(|it| Position::of((it + 1) % seats, 1, seats).key()))
                .join(" ")
        };
        assert_eq!(from_button(2), "btn bb");
        assert_eq!(from_button(3), "btn sb bb");
        assert_eq!(from_button(5), "btn sb bb hj co");
        assert_eq!(from_button(6), "btn sb bb utg hj co");
        assert_eq!(from_button(7), "btn sb bb utg lj hj co");
        assert_eq!(from_button(9), "btn sb bb utg utg1 utg2 lj hj co");
    }
}

//! Checking the cards and totals that a record claims.

use super::Seat;
use crate::cards::{BadCards, Card, CardSet, read_exactly};
use crate::games::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadDeal {
    Cards(DealPart, BadCards),
    HandsCount {
        least: usize,
        most: usize,
        got: usize,
    },
    StacksCount {
        wanted: usize,
        got: usize,
    },
    Stack {
        most: Points,
        got: Points,
    },
    /// The small blind is the greater.
    BlindsReversed,
    NoSuchSeat(Seat),
    TotalsCount {
        wanted: usize,
        got: usize,
    },
    ImpossibleTotal(Points),
    MatchOver,
    /// The record's rules never lead to this value of a field of the deal.
    AgainstRules {
        field: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealPart {
    Hand(Seat),
    Field(&'static str),
}

/// Far beyond any match, and small enough for a program that reads JSON numbers as floats.
pub const HIGHEST_TOTAL: Points = 1_000_000_000_000_000;

/// The cards dealt so far, so that none is dealt twice.
#[derive(Default)]
pub struct Pack(CardSet);

impl Pack {
    pub fn deal(&mut self, part: DealPart, text: &str, count: usize) -> Result<Vec<Card>, BadDeal> {
        let cards = read_exactly(text, count).map_err(|fault| BadDeal::Cards(part, fault))?;
        if let Some(&twice) = cards.iter().find(|&&card| self.0.contains(card)) {
            return Err(BadDeal::Cards(part, BadCards::Repeated(twice)));
        }
        self.0 |= CardSet::from(&cards[..]);
        Ok(cards)
    }

    pub fn deal_hands<const SEATS: usize>(
        &mut self,
        texts: &[String; SEATS],
        count: usize,
    ) -> Result<[CardSet; SEATS], BadDeal> {
        let mut hands = [CardSet::EMPTY; SEATS];
        for (seat, text) in texts.iter().enumerate() {
            hands[seat] = self.deal(DealPart::Hand(seat), text, count)?.into_iter().collect();
        }
        Ok(hands)
    }
}

/// The totals of each seat; none at all stand for zeros.
pub fn check_totals<const SEATS: usize>(
    totals: &[Points],
    lowest: Points,
) -> Result<[Points; SEATS], BadDeal> {
    check_totals_of(SEATS, totals, lowest)?;
    Ok(totals.try_into().unwrap_or([0; SEATS]))
}

pub fn check_totals_of(seats: usize, totals: &[Points], lowest: Points) -> Result<(), BadDeal> {
    if let Some(&total) = totals.iter().find(|total| !(lowest..=HIGHEST_TOTAL).contains(total)) {
        return Err(BadDeal::ImpossibleTotal(total));
    }
    match totals.len() {
        got if got == 0 || got == seats => Ok(()),
        got => Err(BadDeal::TotalsCount { wanted: seats, got }),
    }
}

//! Checking the cards and totals that a record claims.

use std::ops::RangeInclusive;

use super::Seat;
use crate::cards::{BadCards, Card, CardSet, read_exactly, read_slots, write_cards};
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
    /// A field of forced bets with an amount that no table has, or not one for each seat.
    Forced {
        field: &'static str,
    },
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
        cards.iter().try_for_each(|&card| self.take(part, card))?;
        Ok(cards)
    }

    pub fn take(&mut self, part: DealPart, card: Card) -> Result<(), BadDeal> {
        if self.0.contains(card) {
            return Err(BadDeal::Cards(part, BadCards::Repeated(card)));
        }
        self.0 = self.0.with(card);
        Ok(())
    }

    /// Cards of which any may be unseen, as are those that the text stops short of.
    pub fn deal_slots(
        &mut self,
        part: DealPart,
        text: &str,
        count: RangeInclusive<usize>,
    ) -> Result<Vec<Option<Card>>, BadDeal> {
        let mut slots = read_slots(text).map_err(|fault| BadDeal::Cards(part, fault))?;
        if !count.contains(&slots.len()) {
            let fault = BadCards::Count { wanted: *count.end(), got: slots.len() };
            return Err(BadDeal::Cards(part, fault));
        }
        slots.iter().flatten().try_for_each(|&card| self.take(part, card))?;
        slots.resize(*count.end(), None);
        Ok(slots)
    }

    /// The same as a record writes them, with a stand-in for each unseen card.
    pub fn fill(&mut self, slots: &[Option<Card>]) -> String {
        let mut left = (CardSet::DECK - self.0).iter();
        let cards = Vec::from_iter(slots.iter().filter_map(|slot| slot.or_else(|| left.next())));
        self.0 |= CardSet::from(&cards[..]);
        write_cards(cards)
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

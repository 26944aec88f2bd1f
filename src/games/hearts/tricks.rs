//! Trick play, as all four seats see it.

use serde::Serialize;

use super::rules::HeartLead;
use super::{HAND, Illegal, PENALTIES, QUEEN, Rules, SEATS, penalty_points};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::games::Seat;

pub const OPENER: Card = Card::new(Rank::TWO, Suit::Clubs);
const HEARTS: CardSet = CardSet::of_suit(Suit::Hearts);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Trick {
    pub leader: Seat,
    cards: [Card; SEATS],
    count: u8,
    /// The place of the card that is winning.
    best: u8,
}

impl Trick {
    fn led_by(leader: Seat) -> Self {
        Self { leader, cards: [OPENER; SEATS], count: 0, best: 0 }
    }

    /// In the order played.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..usize::from(self.count)]
    }

    pub fn plays(&self) -> impl Iterator<Item = (Seat, Card)> {
        self.cards().iter().enumerate().map(|(place, &card)| ((self.leader + place) % SEATS, card))
    }

    pub fn set(&self) -> CardSet {
        self.cards().into()
    }

    /// The card that is winning; it is always of the suit led.
    pub fn top(&self) -> Option<Card> {
        self.cards().get(usize::from(self.best)).copied()
    }

    /// The seat that has won it, or is winning it so far.
    pub fn winner(&self) -> Seat {
        (self.leader + usize::from(self.best)) % SEATS
    }

    /// The seats that play after the one whose turn it is.
    pub fn behind(&self) -> impl Iterator<Item = Seat> {
        (usize::from(self.count) + 1..SEATS).map(|place| (self.leader + place) % SEATS)
    }
}

/// All that every seat knows; light enough to copy for each rollout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PublicState {
    pub rules: Rules,
    pub trick: Trick,
    pub tricks_done: usize,
    /// With the cards of the trick on the table.
    pub played: CardSet,
    pub won: [CardSet; SEATS],
    /// The cards that a seat's play has shown it not to hold.
    pub lacks: [CardSet; SEATS],
    pub broken: bool,
}

impl PublicState {
    pub fn new(rules: Rules, hands: &[CardSet; SEATS]) -> Self {
        Self::opened_by(rules, hands.iter().position(|hand| hand.contains(OPENER)).unwrap_or(0))
    }

    pub fn opened_by(rules: Rules, leader: Seat) -> Self {
        Self {
            rules,
            trick: Trick::led_by(leader),
            tricks_done: 0,
            played: CardSet::EMPTY,
            won: Default::default(),
            lacks: Default::default(),
            broken: false,
        }
    }

    pub fn turn(&self) -> Seat {
        (self.trick.leader + usize::from(self.trick.count)) % SEATS
    }

    pub fn is_over(&self) -> bool {
        self.tricks_done == HAND
    }

    /// Whether every card that counts has been won.
    pub fn is_decided(&self) -> bool {
        self.won.iter().fold(self.rules.scoring_cards(), |left, &won| left - won).is_empty()
    }

    /// The seat that has won all the penalty cards.
    pub fn shooter(&self) -> Option<Seat> {
        self.won.iter().position(|&won| won & PENALTIES == PENALTIES)
    }

    /// The seat that has won penalty cards, if only one has.
    pub fn sole_taker(&self) -> Option<Seat> {
        let mut takers = (0..SEATS).filter(|&seat| self.won[seat].overlaps(PENALTIES));
        takers.next().filter(|_| takers.next().is_none())
    }

    /// The seat that alone has points, once they are enough to be worth stopping.
    pub fn moon_threat(&self) -> Option<Seat> {
        self.sole_taker().filter(|&seat| penalty_points(self.won[seat]) >= 4)
    }

    /// Whether no other seat has won a penalty card.
    pub fn may_shoot(&self, seat: Seat) -> bool {
        (0..SEATS).all(|other| other == seat || !self.won[other].overlaps(PENALTIES))
    }

    pub fn is_void(&self, seat: Seat, suit: Suit) -> bool {
        self.lacks[seat].in_suit(suit) == CardSet::of_suit(suit)
    }

    /// The cards that the seat to move may play from `hand`.
    #[inline]
    pub fn playable(&self, hand: CardSet) -> CardSet {
        let or_else = |wanted: CardSet, other| if wanted.is_empty() { other } else { wanted };
        match self.trick.top() {
            None if self.tricks_done == 0 => hand & CardSet::of(OPENER),
            None if self.broken => hand,
            None => match self.rules.heart_lead {
                HeartLead::Any => hand,
                HeartLead::SpareQueen if (hand - PENALTIES).is_empty() => hand,
                HeartLead::Broken | HeartLead::SpareQueen => or_else(hand - HEARTS, hand),
                HeartLead::WithQueen => or_else(hand - PENALTIES, hand),
            },
            Some(top) if self.spares_first_trick() => {
                or_else(hand.in_suit(top.suit()), or_else(hand - PENALTIES, hand))
            }
            Some(top) => or_else(hand.in_suit(top.suit()), hand),
        }
    }

    fn spares_first_trick(&self) -> bool {
        self.tricks_done == 0 && !self.rules.first_trick_points
    }

    pub fn check(&self, hand: CardSet, card: Card) -> Result<(), Illegal> {
        if self.playable(hand).contains(card) {
            return Ok(());
        }
        Err(match self.trick.top().map(Card::suit) {
            _ if !hand.contains(card) => Illegal::NotHeld(card),
            None if self.tricks_done == 0 => Illegal::OpenWithTwoOfClubs,
            None if card == QUEEN => Illegal::QueenWaitsForHearts,
            None => Illegal::HeartsNotBroken,
            Some(led) if hand.in_suit(led).is_empty() => Illegal::NoPointsOnFirstTrick,
            Some(led) => Illegal::FollowSuit(led),
        })
    }

    /// Plays a card that [`PublicState::check`] allows, and gives back the trick if that ends it.
    #[inline]
    pub fn apply(&mut self, card: Card) -> Option<Trick> {
        let seat = self.turn();
        self.lacks[seat] |= self.denied_by(card);
        self.played = self.played.with(card);
        self.broken |=
            card.suit() == Suit::Hearts || card == QUEEN && self.rules.queen_breaks_hearts;

        let trick = &mut self.trick;
        if trick.top().is_some_and(|top| CardSet::above(top).contains(card)) {
            trick.best = trick.count;
        }
        trick.cards[usize::from(trick.count)] = card;
        trick.count += 1;
        if usize::from(trick.count) < SEATS {
            return None;
        }
        let finished = std::mem::replace(trick, Trick::led_by(trick.winner()));
        self.won[finished.winner()] |= finished.set();
        self.tricks_done += 1;
        Some(finished)
    }

    /// The cards that the seat to move cannot hold if it may play this one.
    #[inline]
    fn denied_by(&self, card: Card) -> CardSet {
        let penalty = PENALTIES.contains(card);
        match self.trick.top() {
            Some(top) if top.suit() == card.suit() => CardSet::EMPTY,
            Some(_) if penalty && self.spares_first_trick() => CardSet::DECK - PENALTIES,
            Some(top) => CardSet::of_suit(top.suit()),
            None if self.broken || !penalty => CardSet::EMPTY,
            None => match self.rules.heart_lead {
                HeartLead::Broken if card != QUEEN => CardSet::DECK - HEARTS,
                HeartLead::SpareQueen if card != QUEEN => CardSet::DECK - PENALTIES,
                HeartLead::WithQueen => CardSet::DECK - PENALTIES,
                _ => CardSet::EMPTY,
            },
        }
    }
}

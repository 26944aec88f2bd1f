//! Records with cards that nobody saw. Each game fills the gaps with stand-ins that fit the moves, and
//! says how far each seat's view is free of them.

use serde::Deserialize;
use serde_json::Value;

use super::deal::Pack;
use super::{BadDeal, BadRecord, DealPart, Game, Impossible, Points, Seat, Setup};
use crate::cards::{Card, read_cards};

/// For a view that no stand-in ever enters.
pub const THROUGHOUT: usize = usize::MAX;

/// What of a filled-in deal is real.
#[derive(Clone, Debug)]
pub struct Knowledge {
    /// By seat: in how many positions, from the opening on, its view has no stand-in.
    pub real: Vec<usize>,
    /// Whether the points would be the same with any stand-ins.
    pub is_scored: bool,
    /// Whether the same holds of who is to move.
    pub is_turn_known: bool,
    /// Whether a last move, which needs cards that nobody saw, has ended the deal and been left out.
    pub ends_unseen: bool,
}

impl Knowledge {
    pub fn new(real: Vec<usize>, is_scored: bool) -> Self {
        Self { real, is_scored, is_turn_known: true, ends_unseen: false }
    }
}

pub struct Filled<G: Game> {
    pub opening: G,
    /// Unchecked beyond the first that breaks a rule in sight of all.
    pub moves: Vec<G::Move>,
    pub knowledge: Knowledge,
}

/// A record that has gaps.
pub struct Draft<'a, G: Game> {
    pub rules: &'a G::Rules,
    pub deal: &'a Value,
    pub totals: &'a [Points],
    pub moves: &'a [String],
}

pub trait FillIn: Game {
    /// Whether anything but a hand or a move is unseen.
    fn has_other_gaps(_deal: &Value) -> bool {
        false
    }

    fn fill_in(draft: &Draft<'_, Self>) -> Result<Filled<Self>, BadRecord<Self>>;
}

/// The places of a hand, a stock or a board, in order.
pub type Slots = Vec<Option<Card>>;

pub fn is_unseen(text: &str) -> bool {
    text.contains('?')
}

pub fn is_unseen_hand(hand: &Value) -> bool {
    hand.is_null() || hand.as_str().is_some_and(is_unseen)
}

/// Whether a stock or a board is left out, has gaps, or stops short of so many cards.
pub fn is_open(cards: &Value, count: usize) -> bool {
    is_unseen_hand(cards)
        || read_cards(cards.as_str().unwrap_or("-")).is_ok_and(|it| it.len() < count)
}

impl<G: Game> Draft<'_, G> {
    pub fn field<T: for<'de> Deserialize<'de>>(&self, name: &str) -> Result<T, BadRecord<G>> {
        T::deserialize(&self.deal[name]).map_err(BadRecord::Shape)
    }

    /// `None` for a move that was not seen.
    pub fn made(&self, at: usize) -> Result<Option<G::Move>, BadRecord<G>> {
        let seen = Some(&self.moves[at]).filter(|text| !is_unseen(text));
        seen.map(|it| it.parse().map_err(|fault| BadRecord::Unreadable { at, fault })).transpose()
    }

    /// A move that every seat sees.
    pub fn public_move(&self, at: usize) -> Result<G::Move, BadRecord<G>> {
        self.made(at)?.ok_or(BadRecord::Impossible { at, why: Impossible::Public })
    }

    /// Of the least to the most seats.
    pub fn hand_texts(
        &self,
        least: usize,
        most: usize,
    ) -> Result<Vec<Option<String>>, BadRecord<G>> {
        let texts: Vec<_> = self.field("hands")?;
        match texts.len() {
            got if (least..=most).contains(&got) => Ok(texts),
            got => Err(BadRecord::Deal(BadDeal::HandsCount { least, most, got })),
        }
    }

    pub fn hands(
        &self,
        pack: &mut Pack,
        seats: [usize; 2],
        count: usize,
    ) -> Result<Vec<Slots>, BadRecord<G>> {
        let hand = |(seat, text): (Seat, Option<String>)| match text {
            Some(text) => pack.deal_slots(DealPart::Hand(seat), &text, count..=count),
            None => Ok(vec![None; count]),
        };
        let texts = self.hand_texts(seats[0], seats[1])?.into_iter().enumerate();
        texts.map(hand).collect::<Result<_, _>>().map_err(BadRecord::Deal)
    }

    /// A field of cards that may stop short.
    pub fn pile(
        &self,
        pack: &mut Pack,
        name: &'static str,
        count: usize,
    ) -> Result<Slots, BadRecord<G>> {
        let text = self.field::<Option<String>>(name)?.unwrap_or_default();
        pack.deal_slots(DealPart::Field(name), &text, 0..=count).map_err(BadRecord::Deal)
    }

    /// Starts the deal with some of its fields replaced.
    pub fn start(
        &self,
        fields: impl IntoIterator<Item = (&'static str, Value)>,
    ) -> Result<G, BadRecord<G>> {
        let mut deal = self.deal.clone();
        fields.into_iter().for_each(|(name, value)| deal[name] = value);
        let deal = G::Deal::deserialize(deal).map_err(BadRecord::Shape)?;
        let setup = Setup { rules: self.rules.clone(), deal, totals: self.totals.into() };
        G::start(&setup).map_err(BadRecord::Deal)
    }
}

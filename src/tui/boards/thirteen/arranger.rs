//! Setting a hand, at the table and in the trainer.

use super::setting::Setting;
use crate::cards::{Card, CardSet};
use crate::games::thirteen::arranging::ready_rows;
use crate::games::thirteen::{Move, Row, Thirteen, View};
use crate::poker::laid_out;
use crate::text::thirteen::rows;
use crate::text::{Words, say};
use crate::tui::boards::Reaction;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::Sort;

/// The numbers of things to click. The rows come first.
pub const LAY_DOWN: usize = 3;
pub const CLEAR: usize = 4;
pub const FIRST_OFFER: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pocket {
    Card(Card),
    /// The first free place of a row.
    Free(Row),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Declare,
    /// Without its kickers.
    Row(CardSet),
}

pub struct Arranger {
    pub(super) view: View,
    pub(super) now: Setting,
    earlier: Vec<Setting>,
    /// What the offers start from: its target row is empty.
    pub(super) base: Setting,
    pub(super) offers: Vec<Offer>,
    /// The offer that is on the table now.
    pub(super) tried: Option<usize>,
    pub(super) cursor: Pocket,
    /// A placed card that waits to be swapped.
    pub(super) held: Option<Card>,
    pub(super) sort: Sort,
}

impl Arranger {
    /// It keeps the sorting of the one before.
    pub fn new(view: &View, before: Option<&Self>) -> Self {
        let now = Setting::new(view);
        let mut arranger = Self {
            view: view.clone(),
            now,
            earlier: Vec::new(),
            base: now,
            offers: Vec::new(),
            tried: None,
            cursor: Pocket::Free(now.target),
            held: None,
            sort: before.map_or(Sort::ByRank, |before| before.sort),
        };
        arranger.settle(now);
        arranger.cursor = arranger.lines().pop().map_or(arranger.cursor, |hand| hand[0]);
        arranger
    }

    /// Sets the hand so that Enter makes this move.
    pub fn select(&mut self, made: Move) {
        self.change(self.now.showing(made));
    }

    /// `None` until the hand is set.
    pub fn as_move(&self) -> Option<Move> {
        self.now.as_move()
    }

    /// Lets go of a card that was picked up, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.held.take().is_some()
    }

    /// The whole hand from the top down. Placed cards leave gaps, so that the others keep still.
    pub(super) fn order(&self) -> Vec<Card> {
        self.sort.arrange(self.view.hand, |card| 12 - card.rank().index())
    }

    /// Where the cursor can be, from the top of the screen down; no line is empty.
    fn lines(&self) -> Vec<Vec<Pocket>> {
        let row = |row| {
            let cards = laid_out(self.now.placed[row]).into_iter().map(Pocket::Card);
            cards.chain(self.now.has_room(row).then_some(Pocket::Free(row))).collect()
        };
        let free = self.order().into_iter().filter(|&card| self.now.free().contains(card));
        let mut lines = Vec::from(Row::EACH.map(row));
        lines.push(free.map(Pocket::Card).collect());
        lines.retain(|line: &Vec<Pocket>| !line.is_empty());
        lines
    }

    /// The cursor's line and its place in that line.
    fn position(&self, lines: &[Vec<Pocket>]) -> Option<(usize, usize)> {
        let find = |(y, line): (usize, &Vec<Pocket>)| {
            Some((y, line.iter().position(|&it| it == self.cursor)?))
        };
        lines.iter().enumerate().find_map(find)
    }

    fn step(&mut self, way: Way, is_sideways: bool) {
        let lines = self.lines();
        let (y, x) = self.position(&lines).unwrap_or_default();
        let line = &lines[if is_sideways { y } else { way.step(y, lines.len()) }];
        self.cursor =
            line[if is_sideways { way.step(x, line.len()) } else { x.min(line.len() - 1) }];
    }

    /// A change that Backspace can take back.
    fn change(&mut self, next: Setting) {
        if next != self.now {
            self.earlier.push(self.now);
        }
        self.settle(next);
    }

    fn settle(&mut self, next: Setting) {
        let next = next.at_row_with_room();
        self.base = next.reopened();
        let View { hand, rules, .. } = &self.view;
        let placed = self.base.placed;
        let declare = self.view.special().filter(|_| placed.cards().is_empty());
        let rows = ready_rows(*hand, placed, self.base.target, rules.wheel).into_iter();
        self.offers =
            declare.map(|_| Offer::Declare).into_iter().chain(rows.map(Offer::Row)).collect();
        self.tried = None;
        self.show(next);
    }

    /// A cursor in the hand stays in the hand while it has cards.
    fn show(&mut self, next: Setting) {
        let before = std::mem::replace(&mut self.now, next);
        self.held = None;
        match self.cursor {
            Pocket::Card(card) if before.free().contains(card) => {
                let order = self.order();
                let (passed, ahead) =
                    order.split_at(order.iter().position(|&it| it == card).unwrap_or(0));
                let near =
                    ahead.iter().chain(passed.iter().rev()).find(|&&it| next.free().contains(it));
                self.cursor = Pocket::Card(near.copied().unwrap_or(card));
            }
            Pocket::Free(row) if !next.has_room(row) => {
                self.cursor = next.placed[row].first().map_or(self.cursor, Pocket::Card);
            }
            _ => {}
        }
    }

    fn try_offer(&mut self, index: usize) {
        let Some(&offer) = self.offers.get(index) else { return };
        if self.tried.replace(index).is_none() {
            self.earlier.push(self.now);
        }
        self.show(match offer {
            Offer::Declare => self.base.showing(Move::Special),
            Offer::Row(cards) => self.base.with_ready_row(cards),
        });
    }

    /// What Space and a click do.
    fn choose(&mut self, spot: Pocket) {
        let now = self.now;
        self.cursor = spot;
        match (spot, self.held) {
            (Pocket::Card(card), Some(held)) if card == held => self.change(now.without(card)),
            (Pocket::Card(card), Some(held)) => self.change(now.swapped(card, held)),
            (Pocket::Card(card), None) if now.free().contains(card) => {
                self.send(card, now.at_row_with_room().target)
            }
            (Pocket::Card(card), None) => self.held = Some(card),
            (Pocket::Free(row), Some(held)) => self.send(held, row),
            (Pocket::Free(row), None) => self.settle(now.with_target(row)),
        }
    }

    /// To a full row a card can only be swapped, so it is picked up and the cursor goes there.
    fn send(&mut self, card: Card, row: Row) {
        match laid_out(self.now.placed[row]).pop() {
            _ if self.now.placed[row].contains(card) => {}
            Some(last) if !self.now.has_room(row) => {
                (self.held, self.cursor) = (Some(card), Pocket::Card(last))
            }
            _ => self.change(self.now.with(card, row)),
        }
    }

    pub fn update(&mut self, action: Action) -> Reaction<Thirteen> {
        let count = self.offers.len();
        match (action, self.now.as_move()) {
            (Action::Sort, _) => self.sort = self.sort.other(),
            (Action::Sideways(way), _) => self.step(way, true),
            (Action::Vertical(way), _) => self.step(way, false),
            (Action::Next(Way::Forward), _) => {
                self.try_offer(self.tried.map_or(0, |now| Way::Forward.step(now, count)))
            }
            (Action::Next(way), _) => self.try_offer(way.step(self.tried.unwrap_or(0), count)),
            (Action::Mark, _) => self.choose(self.cursor),
            (Action::Card(card), _) => self.choose(Pocket::Card(card)),
            (Action::Number(number @ 1..=3), _) => {
                match self.held.map_or(self.cursor, Pocket::Card) {
                    Pocket::Card(card) => self.send(card, Row::EACH[number - 1]),
                    Pocket::Free(_) => {}
                }
            }
            (Action::Erase, _) => {
                self.earlier.pop().into_iter().for_each(|before| self.settle(before))
            }
            (Action::Clear | Action::Pick(CLEAR), _) => self.change(Setting::new(&self.view)),
            (Action::Confirm, Some(made)) if self.held.is_none() => return Reaction::Play(made),
            (Action::Pick(LAY_DOWN), Some(made)) => return Reaction::Play(made),
            (Action::Confirm, _) if self.tried.is_some() && self.held.is_none() => {
                self.keep_offer()
            }
            // Enter places too, for an input method that keeps the space bar to itself.
            (Action::Confirm, _) => {
                self.choose(self.cursor);
                return if self.now.as_move().is_some() { Reaction::Ask } else { Reaction::Stay };
            }
            (Action::Pick(row @ ..LAY_DOWN), _) if self.now.has_room(Row::EACH[row]) => {
                let cursor = self.cursor;
                self.choose(Pocket::Free(Row::EACH[row]));
                self.cursor = if matches!(cursor, Pocket::Card(_)) { cursor } else { self.cursor };
            }
            (Action::Pick(number @ FIRST_OFFER..), _) if number - FIRST_OFFER < count => {
                self.try_offer(number - FIRST_OFFER);
                if self.now.as_move().is_none() {
                    self.keep_offer();
                }
            }
            _ => {}
        }
        Reaction::Stay
    }

    fn keep_offer(&mut self) {
        self.settle(self.now.at_next_empty_row());
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let is_done = self.now.as_move().is_some() && self.held.is_none();
        let is_offered = self.tried.is_some() && self.held.is_none();
        let space = match (self.cursor, self.held) {
            (Pocket::Card(card), Some(held)) if card == held => "thirteen-key-return",
            (Pocket::Card(_), Some(_)) => "thirteen-key-swap",
            (Pocket::Card(card), None) if !self.now.free().contains(card) => "thirteen-key-lift",
            (Pocket::Free(_), None) => "key-select",
            _ => "thirteen-key-place",
        };
        let enter = if is_done { "thirteen-key-lay" } else { "thirteen-key-keep" };
        vec![
            Binding::new(Keys::Tab, "thirteen-key-ready").when(!self.offers.is_empty()),
            Binding::new(Keys::Enter, enter).when(is_done || is_offered),
            Binding::new(Keys::Sideways, "key-choose").shown(Show::Usually).when(!is_offered),
            Binding::new(Keys::Vertical, "key-choose").shown(Show::Never),
            Binding::new(Keys::Space, space).when(!is_offered || is_done),
            Binding::new(Keys::Numbers(3), "thirteen-key-row")
                .shown(Show::IfRoom)
                .when(!is_offered),
            Binding::new(Keys::Backspace, "thirteen-key-back")
                .shown(Show::IfRoom)
                .when(!self.earlier.is_empty()),
            Binding::letter('x', Action::Clear, "thirteen-key-clear")
                .shown(Show::IfRoom)
                .when(self.now != Setting::new(&self.view)),
        ]
    }

    /// What can be done next.
    pub fn tip(&self, words: Words) -> String {
        let row = say!(words, "thirteen-row", row = self.now.target.key());
        match (self.held, self.now.foul(), self.now.as_move(), self.view.special()) {
            (Some(card), ..) => say!(words, "thirteen-tip-held", card = words.card(card)),
            (_, _, Some(Move::Special), Some(special)) => {
                say!(words, "thirteen-tip-declare", special = rows::special_name(special, words))
            }
            (_, Some(foul), ..) => rows::foul("thirteen-tip-foul", foul, words),
            (_, _, Some(_), _) => say!(words, "thirteen-tip-done"),
            _ if self.tried.is_some() && self.now.has_room(self.now.target) => {
                say!(words, "thirteen-tip-short-offer", row)
            }
            _ if self.tried.is_some() => say!(words, "thirteen-tip-offer", row),
            _ => say!(words, "thirteen-tip-start", row),
        }
    }
}

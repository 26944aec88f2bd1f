//! What the player has chosen so far, and how keys and clicks change that.

use std::cmp::Reverse;

use crate::bots::doudizhu::planning::suggestions;
use crate::games::doudizhu::{Doudizhu, Hand, Move, Rank, View};
use crate::tui::boards::{Board, Reaction};
use crate::tui::keys::{Action, Way};

/// The numbers of things to click: the buttons in play, or as many in the auction, and then the cards.
pub const PASS: usize = 0;

pub const SUGGEST: usize = 1;

pub const PLAY: usize = 2;

pub const FIRST_CARD: usize = 10;

/// The cursor is on a rank, since suits never matter.
#[derive(Default)]
pub struct DoudizhuBoard {
    pub cursor: Option<Rank>,
    pub marked: Hand,
    /// In the auction, the chosen word; in play, only ever a pass.
    pub word: Option<Move>,
    pub order: Order,
    /// The place of the card that was last clicked, and what was marked before that.
    pub anchor: Option<(usize, Hand)>,
    /// As it was when the cards were marked.
    pub hand: Hand,
}

#[derive(Clone, Copy, Default)]
pub enum Order {
    #[default]
    Rising,
    Falling,
    /// Larger sets first.
    Grouped,
}

impl Order {
    pub fn next(self) -> Self {
        [Self::Falling, Self::Grouped, Self::Rising][self as usize]
    }
}

/// What may be said now, as the buttons stand.
pub fn sayings(view: &View) -> Vec<Move> {
    view.public.sayings().collect()
}

/// The plays that Tab steps through, and then the pass.
pub fn choices(view: &View) -> Vec<Move> {
    let public = &view.public;
    let to_beat = view.public.to_beat();
    let plays = suggestions(view.hand(), to_beat, &public.rules)
        .into_iter()
        .map(|play| Move::Play(play.cards));
    plays.chain(to_beat.map(|_| Move::Pass)).collect()
}

impl DoudizhuBoard {
    /// Each card of a hand, from the left.
    pub fn arranged(&self, hand: Hand) -> Vec<Rank> {
        let mut cards = Vec::from_iter(hand.cards());
        match self.order {
            Order::Rising => {}
            Order::Falling => cards.reverse(),
            Order::Grouped => cards.sort_by_key(|&rank| Reverse(hand.count(rank))),
        }
        cards
    }

    /// What Enter would do.
    pub fn chosen(&self) -> Option<Move> {
        if self.marked.is_empty() { self.word } else { Some(Move::Play(self.marked)) }
    }

    pub fn mark(&mut self, rank: Rank, count: usize) {
        self.marked = self.marked - Hand::of(rank, self.marked.count(rank))
            + Hand::of(rank, count.min(self.hand.count(rank)));
        self.cursor = Some(rank);
        self.word = None;
    }

    pub fn step_through(&mut self, moves: &[Move], way: Way, view: &View) {
        let now = moves.iter().position(|&made| Some(made) == self.chosen());
        let first = if way == Way::Forward { 0 } else { moves.len().saturating_sub(1) };
        moves
            .get(now.map_or(first, |now| way.step(now, moves.len())))
            .inspect(|&&made| self.select(made, view));
    }

    pub fn update_auction(&mut self, action: Action, view: &View) -> Reaction<Doudizhu> {
        match action {
            Action::Sideways(way) | Action::Vertical(way) | Action::Next(way) => {
                self.step_through(&sayings(view), way, view)
            }
            Action::Number(bid) => return Reaction::Play(Move::Bid(bid as u8)),
            Action::Confirm => return Reaction::Play(self.word.unwrap_or(Move::Pass)),
            Action::Pick(button) => {
                return sayings(view).get(button).copied().map_or(Reaction::Stay, Reaction::Play);
            }
            _ => {}
        }
        Reaction::Stay
    }

    pub fn update_play(&mut self, action: Action, rank: Rank, view: &View) -> Reaction<Doudizhu> {
        let cards = self.arranged(self.hand);
        let marked = self.marked.count(rank);
        match (action, self.chosen()) {
            (Action::Sideways(way), _) => {
                let ranks = Vec::from_iter(cards.chunk_by(PartialEq::eq).map(|same| same[0]));
                let now = ranks.iter().position(|&it| it == rank).unwrap_or(0);
                self.cursor = Some(ranks[way.step(now, ranks.len())]);
            }
            (Action::Vertical(Way::Back), _) => self.mark(rank, marked + 1),
            (Action::Vertical(Way::Forward), _) => self.mark(rank, marked.saturating_sub(1)),
            (Action::Mark, _) => self.mark(rank, (marked + 1) % (self.hand.count(rank) + 1)),
            (Action::Clear, _) => self.marked = Hand::EMPTY,
            (Action::Next(way), _) if view.is_to_move() => {
                self.step_through(&choices(view), way, view)
            }
            (Action::Pick(SUGGEST), _) => self.step_through(&choices(view), Way::Forward, view),
            (Action::Pick(PASS), _) => return Reaction::Play(Move::Pass),
            (Action::Pick(PLAY), Some(made @ Move::Play(_))) | (Action::Confirm, Some(made)) => {
                return Reaction::Play(made);
            }
            (Action::Confirm, None) if choices(view) == [Move::Pass] => {
                return Reaction::Play(Move::Pass);
            }
            // Enter marks too, so that a single card takes no other key.
            (Action::Confirm, None) => {
                self.mark(rank, 1);
                return Reaction::Ask;
            }
            (Action::Pick(number @ FIRST_CARD..), _)
                if let Some(&rank) = cards.get(number - FIRST_CARD) =>
            {
                self.anchor = Some((number - FIRST_CARD, self.marked));
                let place = cards[..number - FIRST_CARD].iter().filter(|&&it| it == rank).count();
                let marked = self.marked.count(rank);
                self.mark(rank, if place < marked { marked - 1 } else { marked + 1 });
            }
            (Action::Drag(number @ FIRST_CARD..), _) => self.drag_to(number - FIRST_CARD, view),
            _ => {}
        }
        Reaction::Stay
    }

    /// Marks the cards from the click to here. Where they hold a chain and spare cards, only the chain.
    fn drag_to(&mut self, place: usize, view: &View) {
        let Some((anchor, before)) = self.anchor.filter(|it| it.0 != place) else { return };
        let cards = self.arranged(self.hand);
        let Some(crossed) = cards.get(anchor.min(place)..=anchor.max(place)) else { return };
        let all = crossed.iter().fold(Hand::EMPTY, |all, &rank| all + Hand::of(rank, 1));
        let layer = |depth: usize| {
            all.at_least(1)
                .fold(Hand::EMPTY, |chain, rank| chain + Hand::of(rank, depth.min(all.count(rank))))
        };
        let is_chain = |&cards: &Hand| view.check_play(cards).is_ok_and(|play| play.length() > 1);
        let chain = [3, 2, 1]
            .map(layer)
            .into_iter()
            .find(is_chain)
            .filter(|_| view.check_play(all).is_err());
        let dragged = chain.unwrap_or(all);
        self.marked = before.less(dragged) + dragged;
        self.cursor = Some(cards[place]);
        self.word = None;
    }
}

//! The board of Dou Dizhu: bidding, and marking the cards of a play.

mod felt;
mod hand;
mod score;
mod suits;

use std::cmp::Reverse;

use ratatui::layout::Rect;

use super::{Board, OnScreen, Scene, Step};
use crate::bots::doudizhu::planning::suggestions;
use crate::games::doudizhu::{Doudizhu, Event, Hand, Move, Phase, Rank, View};
use crate::text::doudizhu::{cards, reckoning, side_key};
use crate::text::{Narrator, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};

impl OnScreen for Doudizhu {
    type Board = DoudizhuBoard;
}

/// The numbers of things to click: the buttons in play, or as many in the auction, and then the cards.
const PASS: usize = 0;
const SUGGEST: usize = 1;
const PLAY: usize = 2;
const FIRST_CARD: usize = 10;

/// The cursor is on a rank, since suits never matter.
#[derive(Default)]
pub struct DoudizhuBoard {
    cursor: Option<Rank>,
    marked: Hand,
    /// In the auction, the chosen word; in play, only ever a pass.
    word: Option<Move>,
    /// Larger sets first.
    is_grouped: bool,
    /// As it was when the cards were marked.
    hand: Hand,
}

/// What may be said now, as the buttons stand.
fn sayings(view: &View) -> Vec<Move> {
    view.public.sayings().collect()
}

/// The plays that Tab steps through, and then the pass.
fn choices(view: &View) -> Vec<Move> {
    let (public, to_beat) = (&view.public, view.public.to_beat());
    let plays = suggestions(view.hand(), to_beat, &public.rules)
        .into_iter()
        .map(|play| Move::Play(play.cards));
    plays.chain(to_beat.map(|_| Move::Pass)).collect()
}

impl DoudizhuBoard {
    /// Each card of a hand, from the left.
    fn arranged(&self, hand: Hand) -> Vec<Rank> {
        let mut cards = Vec::from_iter(hand.cards());
        cards.sort_by_key(|&rank| Reverse(if self.is_grouped { hand.count(rank) } else { 0 }));
        cards
    }

    /// What Enter would do.
    fn chosen(&self) -> Option<Move> {
        if self.marked.is_empty() { self.word } else { Some(Move::Play(self.marked)) }
    }

    fn mark(&mut self, rank: Rank, count: usize) {
        self.marked = self.marked - Hand::of(rank, self.marked.count(rank))
            + Hand::of(rank, count.min(self.hand.count(rank)));
        (self.cursor, self.word) = (Some(rank), None);
    }

    fn step_through(&mut self, moves: &[Move], way: Way, view: &View) {
        let now = moves.iter().position(|&made| Some(made) == self.chosen());
        let first = if way == Way::Forward { 0 } else { moves.len().saturating_sub(1) };
        moves
            .get(now.map_or(first, |now| way.step(now, moves.len())))
            .inspect(|&&made| self.select(made, view));
    }

    fn update_auction(&mut self, action: Action, view: &View) -> Step<Doudizhu> {
        match action {
            Action::Sideways(way) | Action::Vertical(way) | Action::Next(way) => {
                self.step_through(&sayings(view), way, view)
            }
            Action::Number(bid) => return Step::Play(Move::Bid(bid as u8)),
            Action::Confirm => return Step::Play(self.word.unwrap_or(Move::Pass)),
            Action::Pick(button) => {
                return sayings(view).get(button).copied().map_or(Step::Stay, Step::Play);
            }
            _ => {}
        }
        Step::Stay
    }

    fn update_play(&mut self, action: Action, rank: Rank, view: &View) -> Step<Doudizhu> {
        let (cards, marked) = (self.arranged(self.hand), self.marked.count(rank));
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
            (Action::Pick(PASS), _) => return Step::Play(Move::Pass),
            (Action::Pick(PLAY), Some(made @ Move::Play(_))) | (Action::Confirm, Some(made)) => {
                return Step::Play(made);
            }
            (Action::Confirm, None) if choices(view) == [Move::Pass] => {
                return Step::Play(Move::Pass);
            }
            // Enter marks too, so that a single card takes no other key.
            (Action::Confirm, None) => {
                self.mark(rank, 1);
                return Step::Ask;
            }
            (Action::Pick(number @ FIRST_CARD..), _)
                if let Some(&rank) = cards.get(number - FIRST_CARD) =>
            {
                let (place, marked) = (
                    cards[..number - FIRST_CARD].iter().filter(|&&it| it == rank).count(),
                    self.marked.count(rank),
                );
                self.mark(rank, if place < marked { marked - 1 } else { marked + 1 });
            }
            _ => {}
        }
        Step::Stay
    }
}

impl Board<Doudizhu> for DoudizhuBoard {
    const QUIT_KEY_IS_A_RANK: bool = true;

    /// Cards that were marked while the others played stay marked.
    fn follow(&mut self, view: &View) {
        let has_moved = view.turns.last().is_none_or(|turn| turn.seat == view.seat);
        if std::mem::replace(&mut self.hand, view.hand()) != view.hand() || has_moved {
            self.marked = Hand::EMPTY;
        }
        let is_stuck =
            view.is_to_move() && (!view.public.is_playing() || choices(view) == [Move::Pass]);
        self.word = is_stuck.then_some(Move::Pass);
        self.marked = if is_stuck { Hand::EMPTY } else { self.marked };
        let from = self.cursor.filter(|_| view.public.plays[view.seat] > 0).map_or(0, Rank::index);
        self.cursor = self.hand.at_least(1).min_by_key(|rank| rank.index().abs_diff(from));
    }

    fn select(&mut self, made: Move, _: &View) {
        (self.marked, self.word) = match made {
            Move::Play(cards) => (cards, None),
            word => (Hand::EMPTY, Some(word)),
        };
        self.cursor = self.marked.at_least(1).lowest().or(self.cursor);
    }

    fn bindings(&self, view: &View) -> Vec<Binding> {
        let label =
            if view.public.is_playing() { "doudizhu-key-pass" } else { "doudizhu-key-decline" };
        let pass = Binding::letter('p', Action::Pass, label);
        if !view.public.is_playing() {
            let bids = view.public.offers().any(|offer| matches!(offer, Move::Bid(_)));
            let numbers = bids.then(|| Binding::new(Keys::Numbers(3), "doudizhu-key-bid"));
            let keys = [
                Binding::new(Keys::Sideways, "key-choose"),
                Binding::new(Keys::Tab, "key-choose").shown(Show::Never),
                Binding::new(Keys::Enter, "key-select"),
            ];
            return keys.into_iter().chain(numbers).chain([pass]).collect();
        }
        let enter =
            if self.chosen() == Some(Move::Pass) { "doudizhu-key-pass" } else { "key-play" };
        vec![
            Binding::new(Keys::Sideways, "key-choose").shown(Show::Usually),
            Binding::new(Keys::Space, "doudizhu-key-mark"),
            Binding::new(Keys::Vertical, "doudizhu-key-unmark").shown(Show::Never),
            Binding::new(Keys::Tab, "doudizhu-key-next"),
            Binding::new(Keys::Enter, enter).when(self.chosen().is_some()),
            pass.when(view.public.to_beat().is_some() && self.chosen() != Some(Move::Pass)),
            Binding::letter('x', Action::Clear, "doudizhu-key-clear")
                .shown(Show::IfRoom)
                .when(!self.marked.is_empty()),
        ]
    }

    fn update(&mut self, action: Action, view: &View) -> Step<Doudizhu> {
        match (action, self.cursor) {
            (Action::Sort, _) => self.is_grouped ^= true,
            (Action::Pass, _) => return Step::Play(Move::Pass),
            (_, Some(rank)) if view.public.is_playing() => {
                return self.update_play(action, rank, view);
            }
            _ if view.is_to_move() => return self.update_auction(action, view),
            _ => {}
        }
        Step::Stay
    }

    fn cancel(&mut self) -> bool {
        !std::mem::take(&mut self.marked).is_empty()
    }

    fn title(scene: &Scene<'_, Doudizhu>) -> (Vec<String>, String) {
        (Vec::new(), scene.own_total())
    }

    fn hint(&self, &Scene { view, cast, .. }: &Scene<'_, Doudizhu>) -> Option<String> {
        let words = cast.words;
        Some(match self.chosen() {
            _ if !view.public.is_playing() => return None,
            None => say!(words, "doudizhu-tip-mark"),
            Some(Move::Play(marked)) => match view.check_play(marked) {
                Err(fault) => Doudizhu::refusal(&fault, words),
                Ok(play) => {
                    let (cards, kind) = (cards::cards(play, words), cards::kind(play.kind, words));
                    match view.public.to_beat() {
                        Some(table) => say!(
                            words,
                            "doudizhu-marked-beats",
                            cards,
                            kind,
                            table = cards::cards(table, words)
                        ),
                        None => say!(words, "doudizhu-marked-leads", cards, kind),
                    }
                }
            },
            Some(_) => say!(words, "doudizhu-tip-pass"),
        })
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Doudizhu>) {
        self.draw_felt(canvas, area, scene);
    }

    fn draw_result(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Doudizhu>) {
        score::draw(canvas, area, scene);
    }

    fn verdict(scene @ Scene { view, cast, .. }: &Scene<'_, Doudizhu>) -> (String, String) {
        let (Phase::Over { landlord, out }, words) = (view.public.phase, cast.words) else {
            return (Doudizhu::event(&Event::AllPassed, cast), String::new());
        };
        let winner = say!(words, "doudizhu-verdict", side = side_key(landlord == out));
        let reckoning = reckoning(&view.public, cast).join("\n");
        (words.sentences([winner, scene.own_result(view.public.points()[view.seat])]), reckoning)
    }
}

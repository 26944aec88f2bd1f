//! The board of Dou Dizhu: bidding, and marking the cards of a play.

mod felt;
mod hand;
mod score;
mod selection;
mod spread;
mod suits;

use ratatui::layout::Rect;

use self::selection::{DoudizhuBoard, choices};
use super::{Board, OnScreen, Reaction, Scene};
use crate::games::doudizhu::{Doudizhu, Event, Hand, Move, Phase, Rank, View};
use crate::text::doudizhu::{cards, reckoning, side_key};
use crate::text::{Narrator, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show};

impl OnScreen for Doudizhu {
    type Board = DoudizhuBoard;
}

impl Board<Doudizhu> for DoudizhuBoard {
    const QUIT_KEY_IS_A_RANK: bool = true;

    /// Cards that were marked while the others played stay marked.
    fn follow(&mut self, view: &View) {
        let has_moved = view.turns.last().is_none_or(|turn| turn.seat == view.seat);
        if std::mem::replace(&mut self.hand, view.hand()) != view.hand() || has_moved {
            self.marked = Hand::EMPTY;
            self.anchor = None;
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

    fn update(&mut self, action: Action, view: &View) -> Reaction<Doudizhu> {
        match (action, self.cursor) {
            (Action::Sort, _) => self.order = self.order.next(),
            (Action::Pass, _) => return Reaction::Play(Move::Pass),
            (_, Some(rank)) if view.public.is_playing() => {
                return self.update_play(action, rank, view);
            }
            _ if view.is_to_move() => return self.update_auction(action, view),
            _ => {}
        }
        Reaction::Stay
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
                    let cards = cards::cards(play, words);
                    let kind = cards::kind(play.kind, words);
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

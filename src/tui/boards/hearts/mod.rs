//! The board of Hearts: marking the pass and choosing a card.

mod felt;
mod score;

use ratatui::layout::Rect;

use super::board::neighbour;
use super::{Board, OnScreen, Reaction, Scene};
use crate::cards::{Card, CardSet};
use crate::games::hearts::{Event, HAND, Hearts, JACK, Move, PASSED, Phase, QUEEN, View};
use crate::text::{Narrator, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::Sort;

impl OnScreen for Hearts {
    type Board = HeartsBoard;
}

/// The number of the button that passes.
const PASS: usize = 0;

pub struct HeartsBoard {
    sort: Sort,
    cursor: Option<Card>,
    marked: CardSet,
}

impl Default for HeartsBoard {
    fn default() -> Self {
        Self { sort: Sort::BySuit, cursor: None, marked: CardSet::EMPTY }
    }
}

impl HeartsBoard {
    fn arranged(&self, cards: CardSet) -> Vec<Card> {
        self.sort.arrange(cards, |card| card.rank().index())
    }

    fn is_ready(&self) -> bool {
        self.marked.len() == PASSED
    }

    /// A fourth mark is offered as a pass, so that the rules say why it is refused.
    fn toggle(&mut self, card: Card) -> Reaction<Hearts> {
        self.cursor = Some(card);
        match self.marked.contains(card) {
            true => self.marked = self.marked.without(card),
            false if self.is_ready() => return Reaction::Play(Move::Pass(self.marked.with(card))),
            false => self.marked = self.marked.with(card),
        }
        Reaction::Stay
    }
}

impl Board<Hearts> for HeartsBoard {
    /// The cursor goes to the nearest card that may be played.
    fn follow(&mut self, view: &View) {
        self.marked = CardSet::EMPTY;
        let wanted = if view.playable().is_empty() { view.hand } else { view.playable() };
        let order = self.arranged(view.hand | self.cursor.filter(|_| !view.is_passing()).into());
        let from = order
            .iter()
            .position(|&card| Some(card) == self.cursor && !view.is_passing())
            .unwrap_or(0);
        let near = order.into_iter().enumerate().filter(|&(_, card)| wanted.contains(card));
        self.cursor = near.min_by_key(|(index, _)| index.abs_diff(from)).map(|(_, card)| card);
    }

    fn select(&mut self, made: Move, _: &View) {
        (self.cursor, self.marked) = match made {
            Move::Pass(cards) => (self.arranged(cards).pop(), cards),
            Move::Play(card) => (Some(card), CardSet::EMPTY),
        };
    }

    fn bindings(&self, view: &View) -> Vec<Binding> {
        let enter = if view.is_passing() { "hearts-key-pass" } else { "hearts-key-play" };
        vec![
            Binding::new(Keys::Sideways, "key-choose"),
            Binding::new(Keys::Vertical, "key-choose").shown(Show::Never),
            Binding::new(Keys::Tab, "hearts-key-next").shown(Show::IfRoom).when(!view.is_passing()),
            Binding::new(Keys::Space, "hearts-key-mark").when(view.is_passing()),
            Binding::new(Keys::Enter, enter).when(!view.is_passing() || self.is_ready()),
        ]
    }

    fn update(&mut self, action: Action, view: &View) -> Reaction<Hearts> {
        match (action, self.cursor, view.is_passing()) {
            (Action::Sort, ..) => self.sort = self.sort.other(),
            (Action::Next(way), ..) if !view.playable().is_empty() => {
                self.cursor = neighbour(&self.arranged(view.playable()), self.cursor, way)
            }
            (Action::Sideways(way) | Action::Vertical(way) | Action::Next(way), ..) => {
                self.cursor = neighbour(&self.arranged(view.hand), self.cursor, way)
            }
            (Action::Confirm, _, true) if self.is_ready() => {
                return Reaction::Play(Move::Pass(self.marked));
            }
            (Action::Pick(PASS), _, true) => return Reaction::Play(Move::Pass(self.marked)),
            // Enter marks too, for an input method that keeps the space bar to itself.
            (Action::Confirm, Some(card), true) => {
                self.toggle(card);
                return Reaction::Ask;
            }
            (Action::Card(card), _, true) | (Action::Mark, Some(card), true) => {
                return self.toggle(card);
            }
            (Action::Card(card), ..) | (Action::Confirm, Some(card), _) => {
                self.cursor = Some(card);
                return Reaction::Play(Move::Play(card));
            }
            _ => {}
        }
        Reaction::Stay
    }

    fn title(scene: &Scene<'_, Hearts>) -> (Vec<String>, String) {
        let public = &scene.view.public;
        let words = scene.cast.words;
        let target = say!(words, "hearts-to-target", target = public.rules.target);
        let passing = say!(words, "hearts-passing", direction = scene.view.standing.pass.key());
        match scene.view.phase {
            Phase::Passing { .. } => return (vec![target], passing),
            Phase::Over(_) => return (vec![target], String::new()),
            Phase::Playing => {}
        }
        let is_finished = scene.lingering.iter().any(|event| matches!(event, Event::Won { .. }));
        let trick = say!(
            words,
            "hearts-trick-number",
            trick = (public.tricks_done + usize::from(!is_finished)).min(HAND)
        );
        let out =
            scene.view.unseen() & public.rules.scoring_cards() & CardSet::of(QUEEN).with(JACK);
        let flags = [
            (public.played.is_empty()).then_some(passing),
            public.broken.then(|| say!(words, "hearts-flag-broken")),
            (!out.is_empty()).then(|| say!(words, "hearts-flag-out", card = words.cards(out))),
        ];
        (vec![trick, target], flags.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }

    fn hint(&self, &Scene { view, cast, events, .. }: &Scene<'_, Hearts>) -> Option<String> {
        if view.is_passing() {
            return Some(say!(cast.words, "hearts-marked", count = self.marked.len()));
        }
        let received = events.iter().find(|event| matches!(event, Event::Received { .. }));
        received.filter(|_| view.hand.len() == HAND).map(|event| Hearts::event(event, cast))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Hearts>) {
        self.draw_felt(canvas, area, scene);
    }

    fn draw_result(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Hearts>) {
        score::draw(canvas, area, scene);
    }

    fn verdict(&Scene { view, cast, events, .. }: &Scene<'_, Hearts>) -> (String, String) {
        let mut lines = Hearts::result(view, cast);
        // The last line repeats the points, which the sheet shows.
        lines.pop();
        let early = events.iter().find(|event| **event == Event::NoPointsLeft);
        (
            cast.words.sentences(lines),
            early.map(|event| Hearts::event(event, cast)).unwrap_or_default(),
        )
    }
}

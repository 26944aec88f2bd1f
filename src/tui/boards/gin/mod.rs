//! Gin Rummy's board: choosing a pile, a discard and whether to knock.

mod felt;
mod groups;
mod showdown;

use ratatui::layout::Rect;

use super::board::neighbour;
use super::{Board, OnScreen, Reaction, Scene};
use crate::cards::Card;
use crate::games::gin::melds::{Spread, completers, deadwood};
use crate::games::gin::{Event, Gin, Move, Phase, View};
use crate::text::{Narrator, Words, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::Sort;

impl OnScreen for Gin {
    type Board = GinBoard;
}

/// The numbers of what can be clicked besides cards; a question's buttons follow.
const STOCK: usize = 0;
const PILE: usize = 1;
const PASS: usize = 2;
const FIRST_BUTTON: usize = 3;

pub struct GinBoard {
    sort: Sort,
    /// Before the draw: whether the cursor is on the discard pile.
    wants_upcard: bool,
    cursor: Option<Card>,
    question: Option<Asking>,
}

/// Whether to end the deal.
#[derive(Clone, Copy)]
struct Asking {
    /// The discard that allows a knock; `None` for big gin.
    discard: Option<Card>,
    chosen: usize,
}

impl Default for GinBoard {
    fn default() -> Self {
        Self { sort: Sort::ByRank, wants_upcard: false, cursor: None, question: None }
    }
}

impl Asking {
    /// Each button's label and move. One without a move goes back to the hand.
    fn buttons(self, view: &View) -> Vec<(&'static str, Option<Move>)> {
        let Some(card) = self.discard else {
            return vec![("gin-button-big-gin", Some(Move::BigGin)), ("gin-button-back", None)];
        };
        let knock =
            if view.deadwood_without(card) == 0 { "gin-button-gin" } else { "gin-button-knock" };
        vec![
            (knock, Some(Move::Knock(card))),
            ("gin-button-play-on", Some(Move::Discard(card))),
            ("gin-button-back", None),
        ]
    }
}

fn is_discarding(view: &View) -> bool {
    view.is_my_turn() && matches!(view.public.phase, Phase::Discard { .. })
}

fn breaks_meld(view: &View, discard: Card) -> bool {
    view.deadwood_without(discard) > deadwood(view.hand)
}

impl GinBoard {
    fn groups(&self, view: &View, words: Words) -> Vec<groups::CardGroup> {
        groups::of(&Spread::best(view.hand), self.sort, words)
    }

    fn in_order(&self, view: &View) -> Vec<Card> {
        groups::in_order(&Spread::best(view.hand), self.sort)
    }

    fn pick_up(&self, view: &View) -> Move {
        match view.public.phase {
            _ if self.wants_upcard => Move::Take,
            Phase::Offer { .. } => Move::Pass,
            _ => Move::Draw,
        }
    }

    fn discard(&mut self, card: Card, view: &View) -> Reaction<Gin> {
        self.cursor = Some(card);
        self.question =
            view.allows(Move::Knock(card)).then_some(Asking { discard: Some(card), chosen: 0 });
        if self.question.is_some() { Reaction::Ask } else { Reaction::Play(Move::Discard(card)) }
    }

    fn answer(&mut self, question: Asking, button: usize, view: &View) -> Reaction<Gin> {
        self.question = None;
        question
            .buttons(view)
            .get(button)
            .and_then(|button| button.1)
            .map_or(Reaction::Ask, Reaction::Play)
    }
}

impl Board<Gin> for GinBoard {
    fn follow(&mut self, view: &View) {
        self.wants_upcard = false;
        self.question = view.allows(Move::BigGin).then_some(Asking { discard: None, chosen: 0 });
        let free = |card: &Card| !view.public.barred().contains(*card);
        let newest = view.newest.filter(|&card| free(&card) && !breaks_meld(view, card));
        self.cursor = newest.or_else(|| self.in_order(view).into_iter().rfind(free));
    }

    fn select(&mut self, made: Move, view: &View) {
        match made {
            Move::Pass | Move::Draw | Move::Take => self.wants_upcard = made == Move::Take,
            Move::BigGin => self.question = Some(Asking { discard: None, chosen: 0 }),
            Move::Discard(card) | Move::Knock(card) => {
                self.discard(card, view);
                if let Some(question) = &mut self.question {
                    question.chosen = usize::from(made == Move::Discard(card));
                }
            }
        }
    }

    fn bindings(&self, view: &View) -> Vec<Binding> {
        let enter = match self.pick_up(view) {
            _ if self.question.is_some() => "key-select",
            _ if is_discarding(view) => "gin-key-discard",
            Move::Take => "gin-key-take",
            Move::Pass => "gin-key-pass",
            _ => "gin-key-draw",
        };
        vec![
            Binding::new(Keys::Sideways, "key-choose"),
            Binding::new(Keys::Vertical, "key-choose").shown(Show::Never),
            Binding::new(Keys::Tab, "gin-key-next")
                .shown(Show::IfRoom)
                .when(is_discarding(view) && self.question.is_none()),
            Binding::new(Keys::Enter, enter),
        ]
    }

    fn update(&mut self, action: Action, view: &View) -> Reaction<Gin> {
        match (action, self.question) {
            (Action::Sort, _) => self.sort = self.sort.other(),
            (Action::Sideways(way) | Action::Vertical(way) | Action::Next(way), Some(question)) => {
                self.question = Some(Asking {
                    chosen: way.step(question.chosen, question.buttons(view).len()),
                    ..question
                });
            }
            (Action::Confirm, Some(question)) => {
                return self.answer(question, question.chosen, view);
            }
            (Action::Pick(item @ FIRST_BUTTON..), Some(question)) => {
                return self.answer(question, item - FIRST_BUTTON, view);
            }
            (Action::Pick(STOCK), _) => return Reaction::Play(Move::Draw),
            (Action::Pick(PASS), _) => return Reaction::Play(Move::Pass),
            // A slip of the mouse must not break a meld: that takes a second click.
            (Action::Card(card), _)
                if is_discarding(view) && self.cursor != Some(card) && breaks_meld(view, card) =>
            {
                self.cursor = Some(card);
                self.question = None;
            }
            (Action::Card(card), _) => return self.discard(card, view),
            (Action::Confirm | Action::Pick(PILE), _) if is_discarding(view) => {
                return self.cursor.map_or(Reaction::Stay, |card| self.discard(card, view));
            }
            (Action::Pick(PILE), _) => return Reaction::Play(Move::Take),
            (Action::Confirm, _) => return Reaction::Play(self.pick_up(view)),
            (Action::Sideways(way) | Action::Vertical(way), _) if is_discarding(view) => {
                self.cursor = neighbour(&self.in_order(view), self.cursor, way);
            }
            (Action::Next(way), _) if is_discarding(view) => {
                let mut cheapest: Vec<Card> = (view.hand - view.public.barred()).iter().collect();
                cheapest.sort_by_key(|&card| view.deadwood_without(card));
                self.cursor = neighbour(&cheapest, self.cursor, way);
            }
            (Action::Sideways(_) | Action::Vertical(_) | Action::Next(_), _) => {
                self.wants_upcard ^= true
            }
            _ => {}
        }
        Reaction::Stay
    }

    fn cancel(&mut self) -> bool {
        self.question.take().is_some()
    }

    fn title(scene: &Scene<'_, Gin>) -> (Vec<String>, String) {
        let public = &scene.view.public;
        let words = scene.cast.words;
        let totals = scene.cast.totals(&scene.view.standing.totals);
        (vec![say!(words, "gin-to-target", target = public.rules.target)], totals.join(" · "))
    }

    fn prompt(&self, &Scene { view, cast, .. }: &Scene<'_, Gin>) -> String {
        let words = cast.words;
        match (self.question.and_then(|question| question.discard), view.newest) {
            (Some(card), _) => match view.deadwood_without(card) {
                0 => say!(words, "gin-ask-gin", card = words.card(card)),
                deadwood => say!(words, "gin-ask-knock", card = words.card(card), deadwood),
            },
            (None, Some(card)) => {
                let seat = view.seat;
                let got = if view.public.barred().is_empty() {
                    Event::Drew { seat, card: Some(card) }
                } else {
                    Event::Took { seat, card }
                };
                words.sentences([Gin::event(&got, cast), Gin::prompt(view, cast)])
            }
            (None, None) => Gin::prompt(view, cast),
        }
    }

    fn hint(&self, &Scene { view, cast, .. }: &Scene<'_, Gin>) -> Option<String> {
        let words = cast.words;
        if !is_discarding(view) {
            let melds = view
                .public
                .upcard()
                .filter(|&card| view.allows(Move::Take) && completers(view.hand).contains(card));
            return melds.map(|card| say!(words, "gin-would-meld", card = words.card(card)));
        }
        let card = self
            .cursor
            .filter(|&card| self.question.is_none() && view.allows(Move::Discard(card)))?;
        let deadwood = view.deadwood_without(card);
        let key = match deadwood {
            0 => "gin-without-gin",
            _ if view.allows(Move::Knock(card)) => "gin-without-knock",
            _ => "gin-without",
        };
        Some(say!(words, key, card = words.card(card), deadwood))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Gin>) {
        self.draw_felt(canvas, area, scene);
    }

    fn draw_result(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Gin>) {
        showdown::draw(canvas, area, scene);
    }

    fn verdict(&Scene { view, cast, events, .. }: &Scene<'_, Gin>) -> (String, String) {
        let headline = events.last().map(|event| Gin::event(event, cast));
        (
            headline.unwrap_or_default(),
            view.showdown.map(|end| end.sum(cast.words)).unwrap_or_default(),
        )
    }
}

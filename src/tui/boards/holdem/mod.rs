//! The board of Texas Hold'em: choosing a move, and the size of a bet.

mod felt;
mod places;
mod result;
mod sight;
mod sizes;

use ratatui::layout::Rect;

use self::felt::Felt;
use self::places::SeatAreas;
use self::sight::Sight;
use self::sizes::{Size, sizes};
use super::board::sign_key;
use super::{Board, OnScreen, Reaction, Scene};
use crate::games::Game;
use crate::games::holdem::{Chips, Holdem, Move, View};
use crate::poker::Strength;
use crate::text::holdem::busts;
use crate::text::poker::hand_name;
use crate::text::{Narrator, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::widgets::{buttons, quiet_buttons};

impl OnScreen for Holdem {
    type Board = HoldemBoard;
}

/// The numbers of things to click: the moves, then the step down, the sizes and the step up.
const LESS: usize = 10;

#[derive(Default)]
pub struct HoldemBoard {
    /// What Enter would do. Facing a bet it is nothing at first, so that no stray Enter costs chips.
    chosen: Option<Move>,
    /// The total on the button that raises.
    amount: Chips,
}

impl HoldemBoard {
    /// As the buttons stand.
    fn moves(&self, view: &View) -> Vec<Move> {
        let all = [Move::Fold, Move::Check, Move::Call, Move::Raise(self.amount)];
        all.into_iter().filter(|&made| Holdem::allows(view, made)).collect()
    }

    fn is_raising(&self) -> bool {
        matches!(self.chosen, Some(Move::Raise(_)))
    }

    fn raise_to(&mut self, total: Chips, view: &View) {
        if let Ok(span) = view.public.raise_span(view.seat) {
            self.select(Move::Raise(total.clamp(*span.start(), *span.end())), view);
        }
    }

    /// To the next whole number of big blinds.
    fn nudge(&mut self, is_up: bool, view: &View) {
        let step = view.public.big_blind;
        self.raise_to(
            step * if is_up { self.amount / step + 1 } else { (self.amount - 1) / step },
            view,
        );
    }

    fn next_size(&mut self, way: Way, view: &View) {
        let mut totals = Vec::from_iter(sizes(view).into_iter().map(|size| size.1));
        if way == Way::Back {
            totals.reverse();
        }
        let is_beyond = |&&total: &&Chips| {
            total != self.amount && (total > self.amount) == (way == Way::Forward)
        };
        let next = totals.iter().find(is_beyond).filter(|_| self.is_raising()).or(totals.first());
        next.inspect(|&&total| self.raise_to(total, view));
    }

    fn draw_buttons(&self, canvas: &mut Canvas<'_>, [upper, lower]: [Rect; 2], view: &View) {
        let words = canvas.words;
        let moves = self.moves(view);
        let sizes = sizes(view);
        let labels = Vec::from_iter(moves.iter().map(|&made| Holdem::move_name(made, view, words)));
        buttons(
            canvas,
            upper,
            &labels,
            moves.iter().position(|&made| Some(made) == self.chosen),
            0,
        );
        if sizes.len() > 1 && self.is_raising() {
            let named = sizes.iter().map(|(size, _)| say!(words, "holdem-size", size = size.key()));
            let labels = Vec::from_iter(["−".into()].into_iter().chain(named).chain(["+".into()]));
            let chosen = sizes.iter().position(|size| size.1 == self.amount);
            quiet_buttons(canvas, lower, &labels, chosen.map(|index| index + 1), LESS);
        }
    }
}

impl Board<Holdem> for HoldemBoard {
    const SORTS: bool = false;

    fn is_only_watching(view: &View) -> bool {
        !view.public.players[view.seat].is_live
    }

    fn follow(&mut self, view: &View) {
        let sizes = sizes(view);
        let usual = sizes.iter().rev().find(|size| size.0 <= Size::ThreeQuarters).or(sizes.first());
        self.amount = usual.map_or(0, |size| size.1);
        self.chosen = (view.public.owed(view.seat) == 0).then_some(Move::Check);
    }

    fn select(&mut self, made: Move, _: &View) {
        self.chosen = Some(made);
        if let Move::Raise(total) = made {
            self.amount = total;
        }
    }

    fn bindings(&self, view: &View) -> Vec<Binding> {
        let owes = view.public.owed(view.seat) > 0;
        let may_raise = view.public.raise_span(view.seat).is_ok();
        let stay = if owes { "holdem-key-call" } else { "holdem-key-check" };
        let raise = if view.public.price > 0 { "holdem-key-raise" } else { "holdem-key-bet" };
        vec![
            Binding::letter('f', Action::Pass, "holdem-key-fold").when(owes && !self.is_raising()),
            Binding::letter('c', Action::Stay, stay).when(!self.is_raising()),
            Binding::letter('b', Action::Mark, raise).when(may_raise && !self.is_raising()),
            Binding::new(Keys::Enter, "holdem-key-confirm").when(self.chosen.is_some()),
            Binding::new(Keys::Tab, "holdem-key-size").shown(Show::Usually).when(may_raise),
            Binding::new(Keys::Vertical, "holdem-key-adjust").when(self.is_raising()),
            Binding::new(Keys::Digits, "holdem-key-amount").when(self.is_raising()),
            Binding::new(Keys::Sideways, "key-choose").shown(Show::IfRoom),
        ]
    }

    fn update(&mut self, action: Action, view: &View) -> Reaction<Holdem> {
        let moves = self.moves(view);
        let stay = view.public.stay(view.seat);
        match (action, self.chosen) {
            _ if moves.is_empty() => {}
            (Action::Pass, _) => return Reaction::Play(Move::Fold),
            (Action::Stay, _) => return Reaction::Play(stay),
            (Action::Confirm, Some(made)) => return Reaction::Play(made),
            (Action::Confirm, None) => {
                self.chosen = Some(stay);
                return Reaction::Ask;
            }
            // The refusal says why there is no raise.
            (Action::Mark | Action::Next(_), _) if sizes(view).is_empty() => {
                return Reaction::Play(Move::Raise(0));
            }
            (Action::Mark, _) => self.raise_to(self.amount, view),
            (Action::Next(way), _) => self.next_size(way, view),
            (Action::Vertical(way), _) => self.nudge(way == Way::Back, view),
            (Action::Sideways(way), chosen) => {
                let now =
                    moves.iter().position(|&made| made == chosen.unwrap_or(stay)).unwrap_or(0);
                self.chosen = Some(moves[way.step(now, moves.len())]);
            }
            (Action::Pick(number @ LESS..), _) => {
                match sizes(view).get((number - LESS).wrapping_sub(1)) {
                    Some(size) => self.raise_to(size.1, view),
                    None => self.nudge(number > LESS, view),
                }
            }
            (Action::Pick(button), _) => match moves.get(button) {
                // The first click shows the sizes.
                Some(&made @ Move::Raise(_)) if !self.is_raising() => {
                    self.select(made, view);
                    return Reaction::Ask;
                }
                made => return made.copied().map_or(Reaction::Stay, Reaction::Play),
            },
            _ => {}
        }
        Reaction::Stay
    }

    fn cancel(&mut self) -> bool {
        self.chosen.take_if(|made| matches!(made, Move::Raise(_))).is_some()
    }

    fn title(scene: &Scene<'_, Holdem>) -> (Vec<String>, String) {
        let rules = &scene.view.rules;
        let words = scene.cast.words;
        let details = [
            Some(say!(
                words,
                "holdem-title-blinds",
                small = rules.small_blind,
                big = rules.big_blind
            )),
            (rules.ante > 0).then(|| say!(words, "holdem-title-ante", ante = rules.ante)),
            rules.is_tournament().then(|| say!(words, "holdem-title-tournament")),
        ];
        (details.into_iter().flatten().collect(), scene.own_total())
    }

    fn hint(&self, &Scene { view, cast, .. }: &Scene<'_, Holdem>) -> Option<String> {
        let words = cast.words;
        let public = &view.public;
        let seat = view.seat;
        let Some(made) = self.chosen else {
            let key = if sizes(view).is_empty() { "holdem-tip-call" } else { "holdem-tip-choose" };
            return (public.owed(seat) > 0).then(|| say!(words, key));
        };
        let left = public.players[seat].stack - public.act(seat, made).chips;
        match made {
            Move::Fold | Move::Check => None,
            _ if left == 0 => Some(say!(words, "holdem-tip-all-in")),
            Move::Call => Some(say!(words, "holdem-tip-stay", left)),
            Move::Raise(total) => {
                let share =
                    100.0 * (total - public.price) as f64 / (public.pot + public.owed(seat)) as f64;
                Some(say!(words, "holdem-tip-raise", share = share.round(), left))
            }
        }
    }

    fn lines_above_hand(area: Rect, scene: &Scene<'_, Holdem>) -> u16 {
        SeatAreas::new(area, scene.size, scene.cast.players.len()).seats[0].cards[0].y - area.y
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Holdem>) {
        let felt = Felt::new(area, scene);
        felt.draw(canvas);
        if scene.view.is_to_move() && scene.offers_moves() {
            self.draw_buttons(canvas, felt.places.buttons, scene.view);
        }
    }

    fn draw_result(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Holdem>) {
        result::draw(canvas, area, scene);
    }

    fn verdict(&Scene { view, cast, events, .. }: &Scene<'_, Holdem>) -> (String, String) {
        let sight = Sight::after(events, view);
        let winner = |seat: usize| {
            let five = Some(sight.seen[seat].five).filter(|five| !five.is_empty())?;
            let hand = hand_name(Strength::of(five), cast.words);
            Some(say!(cast.words, "holdem-winner", who = cast.name(seat), hand))
        };
        let news = match view.public.is_showdown() {
            true => Vec::from_iter(sight.winners().into_iter().filter_map(winner).take(2)),
            false => Vec::from_iter(events.last().map(|won| Holdem::event(won, cast))),
        };
        let news = news.into_iter().chain(busts(view, cast));
        let points = view.points(view.seat);
        (
            say!(cast.words, "holdem-verdict", sign = sign_key(points), chips = points.abs()),
            cast.words.sentences(news),
        )
    }
}

//! Gin Rummy in play: the opponent, the piles and the hand.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Asking, FIRST_BUTTON, GinBoard, PASS, PILE, STOCK, groups, is_discarding};
use crate::cards::Card;
use crate::games::gin::melds::{Spread, in_order};
use crate::games::gin::{Event, Gin, HAND, Move, Phase, View};
use crate::text::{Narrator, say};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::Action;
use crate::tui::sprite::{Look, Route};
use crate::tui::widgets::{Sort, buttons, card_back, card_face, card_space, chips, fan, mat};

impl GinBoard {
    pub(super) fn draw_felt(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Gin>) {
        let card = scene.size.height();
        let heights = [card, card + 1, card + 3].map(Constraint::Length);
        let area = centre(area, area.width, 4 * card + 8);
        let [opponent, piles, hand] =
            Layout::vertical(heights).flex(Flex::SpaceBetween).areas(area);
        match self.question {
            Some(question) => draw_question(canvas, piles, question, scene),
            None => {
                // The upcard may have come from the other hand, and may go there.
                let is_thrown = matches!(scene.events.last(), Some(Event::Discarded { .. }));
                let route = if is_thrown { Route::from(opponent) } else { Route::default() };
                let may_be_taken =
                    scene.view.public.phase == Phase::Draw && !scene.view.is_my_turn();
                canvas.routed(route.to(may_be_taken.then_some(opponent)), |canvas| {
                    self.draw_piles(canvas, piles, scene)
                })
            }
        }
        draw_opponent(canvas, opponent, scene);
        let stock = Rect { width: piles.width - scene.size.width() - 7, ..piles };
        canvas.routed(Route::from(stock), |canvas| {
            self.draw_hand(canvas, hand.inner(Margin::new(1, 0)), scene)
        });
    }

    fn draw_piles(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        &Scene { view, size, cast, events, .. }: &Scene<'_, Gin>,
    ) {
        let theme = canvas.theme;
        let words = canvas.words;
        let public = &view.public;
        let both = centre(area, 2 * size.width() + 7, area.height);
        let stock = size.at(both.x, area.y);
        let pile = size.at(both.right() - size.width(), area.y);
        let choice = (view.is_my_turn() && !is_discarding(view)).then(|| self.pick_up(view));
        let look = |made| if choice == Some(made) { Look::Chosen } else { Look::Plain };

        mat(
            canvas,
            centre(area, 2 * size.width() + 62, area.height).outer(Margin::new(0, size.pick(0, 1))),
        );
        card_back(canvas, stock, look(Move::Draw), false);
        match public.upcard() {
            Some(card) => card_face(canvas, pile, card, look(Move::Take), false),
            None => card_space(canvas, pile, Look::Dim),
        }
        let piles = [
            (stock, STOCK, Move::Draw, say!(words, "gin-stock", stock = public.stock)),
            (pile, PILE, Move::Take, say!(words, "gin-pile")),
        ];
        for (place, item, made, label) in piles {
            let label = if choice == Some(made) {
                Line::styled(format!("▸ {label} "), theme.chosen)
            } else {
                Line::styled(label, theme.faint)
            };
            let caption = canvas
                .line(Rect::new(place.x - 4, place.bottom(), place.width + 8, 1), label.centered());
            canvas.target(place.union(caption), Action::Pick(item));
        }

        let middle = area.y + size.height() / 2;
        let left = Rect::new(area.x, middle - 1, (stock.x - area.x).saturating_sub(5), 3);
        let limit = say!(words, "gin-limit", limit = public.limit);
        canvas.line(
            row(left, 1),
            Line::styled(limit, if public.limit < 10 { theme.accent } else { theme.faint })
                .right_aligned(),
        );
        if public.doubled {
            canvas.line(
                row(left, 2),
                Line::styled(say!(words, "gin-doubled"), theme.accent).right_aligned(),
            );
        }

        let right = Rect::new(
            pile.right() + 4,
            middle - 1,
            area.right().saturating_sub(pile.right() + 4),
            3,
        );
        let news = opponents_turn(view, events);
        let is_offer = choice.is_some() && matches!(public.phase, Phase::Offer { .. });
        for (event, y) in news.iter().zip(u16::from(news.len() == 1 && !is_offer)..) {
            canvas.line(row(right, y), canvas.prose(&Gin::event(event, cast), theme.text));
        }
        if is_offer {
            let label = say!(words, "gin-button-pass");
            let button =
                Rect { width: width(&label) + 4, ..row(right, 1 + news.len().min(1) as u16) };
            buttons(canvas, button, &[label], (choice == Some(Move::Pass)).then_some(0), PASS);
        }
    }

    fn draw_hand(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        &Scene { view, size, .. }: &Scene<'_, Gin>,
    ) {
        let theme = canvas.theme;
        let cards = Rect { y: area.y + 1, ..area };
        let groups = self.groups(view, canvas.words);
        let places = groups::lay_out(
            canvas,
            cards,
            area.bottom() - 2 + u16::from(is_discarding(view)),
            size,
            &groups,
        );
        let cursor = self.cursor.filter(|_| is_discarding(view));
        let drawn = |&(place, card): &(Rect, Card)| match () {
            () if cursor == Some(card) => (Rect { y: place.y - 1, ..place }, card, Look::Chosen),
            () if view.newest == Some(card) => (place, card, Look::Fresh),
            () => (place, card, Look::Plain),
        };
        for (showing, &(_, card)) in fan(canvas, places.iter().map(drawn)).into_iter().zip(&places)
        {
            canvas
                .target(Rect { y: area.y, height: area.height - 1, ..showing }, Action::Card(card));
            if view.allows(Move::Discard(card)) {
                let (mark, style) = match () {
                    () if view.allows(Move::Knock(card)) => ("✓", theme.good.bold()),
                    () if cursor == Some(card) => ("", theme.accent),
                    () => ("", theme.faint),
                };
                let left = Line::styled(format!("{mark}{}", view.deadwood_without(card)), style);
                canvas.line(Rect { y: area.bottom() - 2, height: 1, ..showing }, left.centered());
            }
        }
    }
}

/// What the opponent has done since the player's last discard.
fn opponents_turn<'a>(view: &View, events: &'a [Event]) -> &'a [Event] {
    let is_theirs = |event: &Event| match *event {
        Event::Passed { seat }
        | Event::Took { seat, .. }
        | Event::Drew { seat, .. }
        | Event::Discarded { seat, .. }
        | Event::Knocked { seat, .. } => seat != view.seat,
        Event::Showdown(_) | Event::Dead => false,
    };
    let is_result = |event: &Event| matches!(event, Event::Showdown(_) | Event::Dead);
    let end = events.len() - usize::from(events.last().is_some_and(is_result));
    let start = events[..end].iter().rposition(|event| !is_theirs(event)).map_or(0, |own| own + 1);
    &events[start..end]
}

fn draw_opponent(
    canvas: &mut Canvas<'_>,
    area: Rect,
    &Scene { view, cast, size, face_up, .. }: &Scene<'_, Gin>,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let seat = 1 - view.seat;
    let is_moving = view.public.to_move() == Some(seat);
    let count =
        HAND as u16 + u16::from(is_moving && matches!(view.public.phase, Phase::Discard { .. }));
    let step = size.width() / 3 + 1 + u16::from(!face_up.is_empty());
    let backs = centre(area, (HAND as u16 - 1) * step + size.width(), area.height);
    let places = (0..count).map(|index| size.at(backs.x + index * step, area.y));
    match face_up.iter().find(|it| it.seat == seat) {
        Some(theirs) => {
            let spread = Spread::best(theirs.hand);
            let look = |card| if spread.loose.contains(card) { Look::Plain } else { Look::Fresh };
            let cards = groups::in_order(&spread, Sort::ByRank);
            fan(canvas, places.zip(cards).map(|(place, card)| (place, card, look(card))));
        }
        None => places.for_each(|place| card_back(canvas, place, Look::Plain, place.x > backs.x)),
    }

    let middle = size.height() / 2;
    let left = Rect { width: (backs.x - area.x).saturating_sub(3), ..area };
    let name = if is_moving {
        Line::styled(format!(" {} ", cast.name(seat)), theme.chosen)
    } else {
        Line::styled(format!("{} ", cast.name(seat)), theme.strong)
    };
    canvas.line(row(left, middle), name.right_aligned());
    if view.standing.dealer == seat {
        canvas.line(
            row(left, middle + 1),
            Line::styled(say!(words, "gin-dealer") + " ", theme.faint).right_aligned(),
        );
    }

    let x = backs.right() + step + 2;
    let right = Rect { x, width: area.right().saturating_sub(x), ..area };
    let took = in_order(view.opponent().took);
    if !took.is_empty() {
        canvas.line(row(right, middle - 1), Span::styled(say!(words, "gin-holds"), theme.faint));
        for (cards, y) in took.chunks(usize::from(right.width / 4).max(1)).zip(middle..) {
            canvas.line(row(right, y), chips(canvas, cards.iter().copied()));
        }
    }
}

fn draw_question(
    canvas: &mut Canvas<'_>,
    area: Rect,
    question: Asking,
    &Scene { view, .. }: &Scene<'_, Gin>,
) {
    let words = canvas.words;
    let labels: Vec<String> =
        question.buttons(view).iter().map(|button| say!(words, button.0)).collect();
    let kept = question.discard.map_or(0, |card| view.deadwood_without(card));
    let inside = canvas.panel(centre(area, 52, 5), "");
    let mut line = Line::from(chips(canvas, question.discard));
    line.push_span(Span::styled(
        say!(words, "gin-would-keep", deadwood = kept),
        canvas.theme.strong,
    ));
    let stock = say!(words, "gin-stock", stock = view.public.stock);
    line.push_span(Span::styled(format!(" · {stock}"), canvas.theme.faint));
    canvas.line(row(inside, 0), line.centered());
    buttons(canvas, row(inside, 2), &labels, Some(question.chosen), FIRST_BUTTON);
}

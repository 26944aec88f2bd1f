//! Hearts in play: the four seats, the trick, the notes at the side and the hand.

use ratatui::layout::{Alignment, Constraint, Flex, Layout, Margin, Offset, Rect};
use ratatui::text::{Line, Span};

use super::{HeartsBoard, PASS};
use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::{Event, HAND, Hearts, PASSED, Phase, SEATS, Trick, View};
use crate::text::{Narrator, number, say, signed_points};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::Action;
use crate::tui::sprite::{CardSize, Look, Route};
use crate::tui::widgets::{
    Art, SUITS, Sort, backs, banner, buttons, card_face, card_space, chip, chips, fan, mat,
    spread_out,
};

const NOTES_WIDTH: u16 = 18;

impl HeartsBoard {
    pub(super) fn draw_felt(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Hearts>) {
        let card = scene.size.height();
        // The hand across the table lies above its plate.
        let above = u16::from(scene.size > CardSize::Small);
        let heights = [2 * card + 2 + above, card + 2].map(Constraint::Length);
        let table = centre(area, area.width, 3 * card + 10);
        let [seats, hand] = Layout::vertical(heights).flex(Flex::SpaceEvenly).areas(table);
        let seats = Rect { y: seats.y + above, height: seats.height - above, ..seats };
        let notes = Rect { x: seats.right() - NOTES_WIDTH, width: NOTES_WIDTH, ..seats };
        let places = trick_places(seats, scene.size);

        let ring = places.into_iter().reduce(Rect::union).unwrap_or_default();
        mat(canvas, ring.outer(Margin::new(if above == 0 { 12 } else { 18 }, 0)));
        draw_seats(canvas, seats, &places, scene);
        match scene.view.phase {
            Phase::Passing { .. } => self.draw_pass(canvas, seats, scene),
            _ => {
                draw_trick(canvas, &places, scene);
                if scene.face_up.is_empty() {
                    draw_notes(canvas, notes, scene);
                }
            }
        }
        draw_face_up(canvas, seats, scene);
        canvas.routed(Route::from(ring), |canvas| {
            self.draw_hand(canvas, hand.inner(Margin::new(1, 0)), scene)
        });
        if let Some(moon) = scene.lingering.iter().find(|event| matches!(event, Event::Moon { .. }))
        {
            banner(canvas, area, Art::MOON, &Hearts::event(moon, scene.cast), scene.size);
        }
    }

    fn draw_pass(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        &Scene { view, cast, .. }: &Scene<'_, Hearts>,
    ) {
        let theme = canvas.theme;
        let receiver = view.standing.pass.receiver(view.seat);
        let arrow = ["", "◀ ◀ ◀", "▲ ▲ ▲", "▶ ▶ ▶"][place_of(receiver, view)];
        let middle = centre(area, 20, 5);
        canvas.line(row(middle, 0), Line::styled(arrow, theme.accent).centered());
        let chosen = self.arranged(self.marked | view.passed);
        let blanks = (chosen.len()..PASSED).map(|_| Span::styled("··· ", theme.faint));
        canvas.line(
            row(middle, 2),
            Line::from_iter(
                [Span::raw(" ")].into_iter().chain(chips(canvas, chosen)).chain(blanks),
            )
            .centered(),
        );
        if view.is_passing() {
            let label = say!(canvas.words, "hearts-button-pass", who = cast.name(receiver));
            buttons(canvas, row(middle, 4), &[label], self.is_ready().then_some(0), PASS);
        }
    }

    fn draw_hand(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        &Scene { view, size, lingering, .. }: &Scene<'_, Hearts>,
    ) {
        let theme = canvas.theme;
        let cards = self.arranged(view.hand);
        let suits = cards.chunk_by(|a, b| self.sort == Sort::ByRank || a.suit() == b.suit());
        let places = spread_out(
            Rect { y: area.y + 1, ..area },
            size,
            &suits.map(<[Card]>::len).collect::<Vec<_>>(),
        )
        .concat();
        let is_choosing = view.to_move() == Some(view.seat) && lingering.is_empty();
        let cursor = self.cursor.filter(|_| is_choosing);
        let barred = if is_choosing && !view.is_passing() {
            view.hand - view.playable()
        } else {
            CardSet::EMPTY
        };
        let fresh = if view.hand.len() == HAND { view.received } else { CardSet::EMPTY };

        let drawn = |(&place, &card): (&Rect, &Card)| {
            let is_raised =
                if view.is_passing() { self.marked.contains(card) } else { cursor == Some(card) };
            let look = match () {
                () if barred.contains(card) => Look::Dim,
                () if cursor == Some(card) => Look::Chosen,
                () if fresh.contains(card) => Look::Fresh,
                () => Look::Plain,
            };
            (Rect { y: place.y - u16::from(is_raised), ..place }, card, look)
        };
        for (showing, &card) in
            fan(canvas, places.iter().zip(&cards).map(drawn)).into_iter().zip(&cards)
        {
            canvas.target(Rect { y: area.y, height: area.height, ..showing }, Action::Card(card));
            let beneath = Rect { y: area.bottom() - 1, height: 1, ..showing };
            if fresh.contains(card) {
                canvas.line(
                    beneath,
                    Line::styled(say!(canvas.words, "hearts-new"), theme.text).centered(),
                );
            } else if cursor == Some(card) {
                canvas.line(beneath, Line::styled("▲", theme.accent).centered());
            }
        }
    }
}

/// 0 for the player, then clockwise: left, across, right.
fn place_of(seat: Seat, view: &View) -> usize {
    (seat + SEATS - view.seat) % SEATS
}

/// Where each card of a trick lies, by place.
fn trick_places(area: Rect, size: CardSize) -> [Rect; SEATS] {
    let across = centre(row(area, 1), size.width(), 1);
    let x = across.x;
    let y = across.y;
    let aside = size.width() + 2;
    let beside = y + size.height() / 2;
    [
        size.at(x, y + size.height()),
        size.at(x - aside, beside),
        size.at(x, y),
        size.at(x + aside, beside),
    ]
}

fn draw_seats(
    canvas: &mut Canvas<'_>,
    area: Rect,
    places: &[Rect; SEATS],
    scene @ Scene { view, cast, totals, lingering, .. }: &Scene<'_, Hearts>,
) {
    const PLATE: u16 = 15;
    let theme = canvas.theme;
    let words = canvas.words;
    let public = &view.public;
    let trick = lingering_trick(scene).unwrap_or(&public.trick);
    let winner = lingering
        .iter()
        .find_map(|event| if let Event::Won { seat, .. } = event { Some(*seat) } else { None });
    for seat in 0..SEATS {
        let place = place_of(seat, view);
        let card = places[place_of(seat, view)];
        let side = card.y + card.height / 2 - if card.height > 5 { 2 } else { 1 };
        let (plate, alignment) = match place {
            0 => (row(area, area.height - 1), Alignment::Center),
            1 => (Rect::new(card.x - PLATE - 1, side, PLATE, 4), Alignment::Right),
            2 => (row(area, 0), Alignment::Center),
            _ => (Rect::new(card.right() + 1, side, PLATE, 4), Alignment::Left),
        };
        let has_turn = winner.or(view.to_move()) == Some(seat);
        let taken = public.rules.points(public.won[seat]);
        let total =
            if view.to_move().is_some() { totals[seat] } else { view.standing.totals[seat] };
        let name = Span::styled(
            format!(" {} ", cast.name(seat)),
            if has_turn { theme.chosen } else { theme.strong },
        );
        let total = Span::styled(
            format!(" {} ", say!(words, "hearts-total", total = number(total))),
            theme.text,
        );
        let taken = (taken != 0).then(|| {
            let text = say!(words, "hearts-this-deal", points = signed_points(taken));
            Span::styled(format!(" {text} "), if taken > 0 { theme.bad.bold() } else { theme.good })
        });
        if place > 0 && scene.size > CardSize::Small && scene.face_up.is_empty() {
            let has_played = public.trick.plays().any(|play| play.0 == seat);
            let held = HAND - public.tricks_done - usize::from(has_played);
            let (above, lines) = if place == 2 { (1, 1) } else { (2, 2) };
            let hand = Rect { y: plate.y - above, height: lines, ..plate }.inner(Margin::new(1, 0));
            for line in hand.rows() {
                canvas.line(line, Line::from(backs(canvas, held)).alignment(alignment));
            }
        }
        let voids: String = Suit::ALL
            .into_iter()
            .filter(|&suit| place > 0 && public.is_void(seat, suit))
            .map(Suit::symbol)
            .collect();
        let has_led = trick.leader == seat && !trick.cards().is_empty();
        let led = has_led.then(|| say!(canvas.words, "hearts-led"));
        let voids = (!voids.is_empty()).then(|| say!(canvas.words, "hearts-void", suits = voids));
        let notes: Vec<String> = led.into_iter().chain(voids).collect();
        let notes = canvas.prose(&format!(" {} ", notes.join(" · ")), theme.faint);
        if alignment == Alignment::Center {
            let used = canvas
                .line(plate, Line::from_iter([name, total].into_iter().chain(taken)).centered());
            canvas.line(Rect { x: used.right(), width: PLATE, ..used }, notes);
        } else {
            let lines = [name, total].into_iter().chain(taken).map(Line::from).chain([notes]);
            for (line, y) in lines.zip(0..) {
                canvas.line(row(plate, y), line.alignment(alignment));
            }
        }
    }
}

/// The trick that the last move finished, while the table pauses on it.
fn lingering_trick<'a>(scene: &Scene<'a, Hearts>) -> Option<&'a Trick> {
    // A deal that finished itself has more tricks after that one.
    let played = scene
        .lingering
        .iter()
        .find_map(|event| if let Event::Played { card, .. } = event { Some(card) } else { None })?;
    scene.view.tricks.iter().find(|trick| trick.cards().contains(played))
}

fn draw_trick(canvas: &mut Canvas<'_>, places: &[Rect; SEATS], scene: &Scene<'_, Hearts>) {
    let view = scene.view;
    let finished = lingering_trick(scene);
    let trick = finished.unwrap_or(&view.public.trick);
    // Where a seat sits.
    let beyond = |seat| {
        let place = place_of(seat, view);
        let aside = 2 * i32::from(scene.size.width()) + 6;
        places[place].offset(Offset::new([0, -aside, 0, aside][place], [3, 0, -1, 0][place]))
    };
    for (seat, card) in trick.plays() {
        let look =
            if finished.is_some() && seat == trick.winner() { Look::Chosen } else { Look::Plain };
        let route = Route::from(beyond(seat)).to(Some(beyond(trick.winner())));
        canvas.routed(route, |canvas| {
            card_face(canvas, places[place_of(seat, view)], card, look, false)
        });
    }
    if let Some(seat) = view.to_move().filter(|_| finished.is_none()) {
        card_space(canvas, places[place_of(seat, view)], Look::Dim);
    }
}

/// Each other hand at its own seat: a line a suit at the sides, and one line across the table.
fn draw_face_up(
    canvas: &mut Canvas<'_>,
    area: Rect,
    &Scene { view, cast, face_up, .. }: &Scene<'_, Hearts>,
) {
    const WIDTH: u16 = 17;
    let theme = canvas.theme;
    let middle = area.y + area.height / 2;
    let right = area.right() - WIDTH;
    for theirs in face_up.iter().filter(|it| it.seat != view.seat) {
        let place = place_of(theirs.seat, view);
        if place == 2 {
            let name = Span::styled(format!(" {}  ", cast.name(theirs.seat)), theme.accent);
            let cards = canvas.prose(&format!("{} ", cast.words.in_brief(theirs.hand)), theme.text);
            let line = Line::from_iter([name].into_iter().chain(cards));
            canvas.fill(centre(row(area, 0), 56, 1), theme.panel);
            canvas.line(area, line.centered());
            continue;
        }
        let x = if place == 1 { area.x } else { right };
        let inside = canvas
            .panel(Rect::new(x, middle - 3, WIDTH, 6), cast.name(theirs.seat))
            .outer(Margin::new(1, 0));
        for (suit, line) in SUITS.into_iter().zip(inside.rows()) {
            let ranks =
                Vec::from_iter(theirs.hand.in_suit(suit).iter().map(|card| card.rank().label()));
            let text =
                format!("{} {}", suit.symbol(), ranks.join(if ranks.len() > 6 { "" } else { " " }));
            canvas.line(line, Line::styled(text, theme.text.patch(theme.suit_text[suit as usize])));
        }
    }
}

/// The last trick, how many cards are out, and what the player passed.
fn draw_notes(canvas: &mut Canvas<'_>, right: Rect, scene: &Scene<'_, Hearts>) {
    let theme = canvas.theme;
    let words = canvas.words;
    let view = scene.view;
    let heading = |key| Line::styled(say!(words, key), theme.faint);
    let mut lines = Vec::new();
    let shown = lingering_trick(scene);
    if let Some(last) = view.tricks.iter().take_while(|&trick| Some(trick) != shown).last() {
        let look = |seat| if seat == last.winner() { Look::Chosen } else { Look::Plain };
        let cards =
            last.plays().flat_map(|(seat, card)| [chip(canvas, card, look(seat)), Span::raw(" ")]);
        let took = say!(
            words,
            "hearts-took",
            who = scene.cast.name(last.winner()),
            points = view.public.rules.points(last.set())
        );
        lines.extend([
            heading("hearts-last-trick"),
            Line::from_iter(cards),
            Line::styled(took, theme.text),
            Line::default(),
        ]);
    }
    let count = |suit: Suit| format!("{} ×{:<4}", suit.symbol(), view.unseen().in_suit(suit).len());
    lines.push(heading("hearts-unseen"));
    lines.extend(
        [[Suit::Clubs, Suit::Diamonds], [Suit::Spades, Suit::Hearts]]
            .map(|suits| canvas.prose(&suits.map(count).join(" "), theme.text)),
    );
    if !view.passed.is_empty() {
        let look = |card| if view.public.played.contains(card) { Look::Dim } else { Look::Plain };
        let cards =
            view.passed.iter().flat_map(|card| [chip(canvas, card, look(card)), Span::raw(" ")]);
        lines.extend([Line::default(), heading("hearts-you-passed"), Line::from_iter(cards)]);
    }
    let area =
        Rect { x: right.x + 2, y: right.y + 1, width: right.width - 2, height: right.height - 1 };
    for (line, place) in lines.into_iter().zip(area.rows()) {
        canvas.line(place, line);
    }
}

//! Dou Dizhu in play: the three seats with what each did last, the kitty and the stake.

use ratatui::layout::{Alignment, Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::hand::{draw_counter, label};
use super::selection::{DoudizhuBoard, PASS, PLAY, sayings};
use super::spread::places;
use super::suits::Suits;
use crate::cards::Suit;
use crate::games::Seat;
use crate::games::doudizhu::{Combo, Doudizhu, Event, KITTY, Move, Phase, SEATS, Turn, View, next};
use crate::text::doudizhu::{cards, side_key, word};
use crate::text::{Narrator, say};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::sprite::{CardSize, Look, Route};
use crate::tui::widgets::{Art, backs, banner, buttons, card_back, chips, cornered_mat, fan};

impl DoudizhuBoard {
    pub(super) fn draw_felt(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        scene: &Scene<'_, Doudizhu>,
    ) {
        let view = scene.view;
        let size = scene.size;
        let area = area.inner(Margin::new(1, 0));
        let is_tall = area.height >= 36;
        let own_height = if is_tall { CardSize::Small.height() } else { 2 };
        let heights = [size.pick(2, 3), size.height() + 1, own_height, size.height() + 2, 2];
        let [plates, plays, own, hand, counter] = Layout::vertical(heights.map(Constraint::Length))
            .flex(Flex::SpaceAround)
            .areas(centre(area, 130, 42));

        let has_mat = size > CardSize::Small;
        let plays = plays.inner(Margin::new(if has_mat { size.pick(2, 6) } else { 0 }, 0));
        if has_mat {
            let top = plates.bottom().max(plays.y - 1);
            cornered_mat(
                canvas,
                Rect { y: top, height: (own.bottom() + 1).min(hand.y) - top, ..area },
            );
        }
        let right = next(view.seat);
        let left = next(next(view.seat));
        draw_plate(canvas, plates, left, Alignment::Left, scene);
        draw_plate(canvas, plates, right, Alignment::Right, scene);
        draw_kitty(canvas, plates, view, size);
        let plate = Rect { y: own.bottom() - 2, height: 2, ..plays };
        draw_plate(canvas, plate, view.seat, Alignment::Left, scene);
        canvas.routed(Route::from(plays), |canvas| self.draw_hand(canvas, hand, scene));

        // The play to beat is drawn last, so that a long one before it cannot hide it.
        for turn in showing(view) {
            let (place, size, alignment) = match turn.seat {
                seat if seat == left => (plays, size, Alignment::Left),
                seat if seat == right => (plays, size, Alignment::Right),
                _ if is_tall => (own, CardSize::Small, Alignment::Center),
                _ => (Rect { height: 3, ..own }, CardSize::Tiny, Alignment::Center),
            };
            let corner = Rect {
                x: if turn.seat == left { plates.x } else { plates.right() - 12 },
                y: plates.y,
                width: 12,
                ..plays
            };
            let route = if turn.seat == view.seat { Route::default() } else { Route::from(corner) };
            canvas.routed(route, |canvas| draw_turn(canvas, place, turn, size, alignment, view));
        }
        if view.is_to_move() && scene.offers_moves() {
            self.draw_buttons(canvas, row(own, own.height / 2), view);
        }
        if scene.general.card_counter {
            draw_counter(canvas, counter, view);
        }
        if let Some((art, headline)) = moment(scene) {
            banner(canvas, area, art, &headline, size);
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas<'_>, line: Rect, view: &View) {
        let words = canvas.words;
        let phase = view.public.phase;
        if !view.public.is_playing() {
            let labels =
                Vec::from_iter(sayings(view).into_iter().map(|made| word(made, phase, words)));
            return buttons(
                canvas,
                line,
                &labels,
                sayings(view).iter().position(|&made| Some(made) == self.word),
                0,
            );
        }
        let labels = [
            word(Move::Pass, phase, words),
            say!(words, "doudizhu-button-next"),
            say!(words, "doudizhu-button-play"),
        ];
        // A leader may not pass.
        let first = PASS + usize::from(view.public.to_beat().is_none());
        let chosen = self.chosen().filter(|&made| view.check(made).is_ok());
        let chosen = chosen.map(|made| if made == Move::Pass { PASS } else { PLAY } - first);
        buttons(canvas, line, &labels[first..], chosen, first);
    }
}

/// What the table pauses on: a spring, a win of the player's side, or a bomb.
fn moment(&Scene { view, cast, lingering, .. }: &Scene<'_, Doudizhu>) -> Option<(Art, String)> {
    lingering.iter().rev().find_map(|event| match *event {
        Event::Spring { .. } => Some((Art::BLOSSOM, Doudizhu::event(event, cast))),
        Event::Out { .. } if view.public.has_won(view.seat) => {
            Some((Art::CUP, Doudizhu::event(event, cast)))
        }
        Event::Played { seat, combo } if combo.kind.is_explosive() => {
            let play = cards::cards(combo, cast.words);
            let multiplier = view.public.multiplier();
            Some((
                Art::BOMB,
                say!(cast.words, "doudizhu-boom", who = cast.name(seat), play, multiplier),
            ))
        }
        _ => None,
    })
}

/// The latest move of each seat that is not to move, oldest first.
fn showing(view: &View) -> impl Iterator<Item = &Turn> {
    let in_play = |turn: &Turn| matches!(turn.phase, Phase::Playing { .. });
    let latest = view.turns.iter().enumerate().filter(|(index, turn)| {
        view.turns[index + 1..].iter().all(|later| later.seat != turn.seat)
    });
    let stays = move |turn: &&Turn| {
        Some(turn.seat) != view.public.to_move()
            && in_play(turn) == (view.public.is_playing() || view.public.last.is_some())
    };
    latest.map(|(_, turn)| turn).filter(stays)
}

/// The name with its side, and beneath them how many cards it holds.
fn draw_plate(
    canvas: &mut Canvas<'_>,
    area: Rect,
    seat: Seat,
    alignment: Alignment,
    scene: &Scene<'_, Doudizhu>,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let view = scene.view;
    let public = &scene.view.public;
    let has_turn = public.to_move() == Some(seat);
    let name = Span::styled(
        format!(" {} ", scene.cast.name(seat)),
        if has_turn { theme.chosen } else { theme.strong },
    );
    let side = public.landlord().map(|landlord| {
        match say!(words, "doudizhu-side", side = side_key(landlord == seat)) {
            side if landlord == seat => Span::styled(format!(" ♛ {side} "), theme.accent),
            _ if seat != view.seat && public.are_allies(seat, view.seat) => {
                Span::styled(format!(" {} ", say!(words, "doudizhu-partner")), theme.good)
            }
            side => Span::styled(format!(" {side} "), theme.faint),
        }
    });
    let is_peasant = public.landlord().is_some_and(|landlord| landlord != seat);
    let doubled = (is_peasant && public.doubled[seat]).then(|| {
        Span::styled(say!(words, "doudizhu-doubled", factor = public.doubling(seat)), theme.accent)
    });
    canvas.line(
        area,
        Line::from_iter([name].into_iter().chain(side).chain(doubled)).alignment(alignment),
    );

    let cards = public.cards[seat];
    let style = if (1..=2).contains(&cards) { theme.bad.bold().reversed() } else { theme.text };
    let mut count =
        vec![Span::styled(format!(" {} ", say!(words, "doudizhu-cards", cards)), style)];
    if let Some(theirs) =
        scene.face_up.iter().find(|it| it.seat == seat).filter(|_| seat != view.seat)
    {
        let ranks = Vec::from_iter(theirs.hand().cards());
        let sets = Vec::from_iter(
            ranks.chunk_by(PartialEq::eq).map(|same| label(same[0]).repeat(same.len())),
        );
        let spaced = Some(sets.join(" ")).filter(|it| width(it) + 9 <= area.width / 2);
        let text = spaced.unwrap_or_else(|| sets.concat().replace("10", "T"));
        count = vec![Span::styled(format!(" {text} "), theme.face.ink(Suit::Spades))];
    } else if seat != view.seat {
        count.insert(usize::from(alignment == Alignment::Left), backs(canvas, cards));
    }
    canvas.line(row(area, 1), Line::from(count).alignment(alignment));
}

fn draw_kitty(canvas: &mut Canvas<'_>, area: Rect, view: &View, size: CardSize) {
    let theme = canvas.theme;
    let words = canvas.words;
    let public = &view.public;
    let suits = Suits::of(view);
    let kitty = suits.pictures(view.kitty.cards(), suits.kitty);
    let stake = match public.stake {
        0 => Line::styled(say!(words, "doudizhu-bidding"), theme.faint),
        stake => {
            let style = if public.multiplier() > 1 { theme.accent } else { theme.text };
            Line::styled(
                say!(words, "doudizhu-stake", stake, multiplier = public.multiplier()),
                style,
            )
        }
    };
    if size == CardSize::Large {
        let places =
            (centre(area, 17, 1).x..).step_by(6).take(KITTY).map(|x| CardSize::Tiny.at(x, area.y));
        match kitty[..] {
            [] => places.for_each(|place| card_back(canvas, place, Look::Plain, false)),
            _ => _ = fan(canvas, places.zip(kitty).map(|(place, card)| (place, card, Look::Plain))),
        }
        canvas.line(Rect { y: area.y + 3, ..area }, stake.centered());
        return;
    }
    let label = Span::styled(format!("{} ", say!(words, "doudizhu-kitty-label")), theme.faint);
    let hidden =
        [Span::styled(if theme.is_solid() { "╳╳╳" } else { "▒▒▒" }, theme.back), Span::raw(" ")];
    let hidden = std::iter::repeat_n(hidden, KITTY - kitty.len()).flatten();
    canvas.line(
        area,
        Line::from_iter([label].into_iter().chain(chips(canvas, kitty)).chain(hidden)).centered(),
    );
    canvas.line(row(area, 1), stake.centered());
}

fn draw_turn(
    canvas: &mut Canvas<'_>,
    area: Rect,
    turn: &Turn,
    size: CardSize,
    alignment: Alignment,
    view: &View,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let public = &view.public;
    let area = area.inner(Margin::new(1, 0));
    let play =
        if let Move::Play(cards) = turn.made { Combo::read(cards, &public.rules) } else { None };
    let Some(play) = play else {
        let said = word(turn.made, turn.phase, words);
        let said = match turn.made {
            Move::Pass => Line::styled(format!("“{said}”"), theme.strong),
            _ => Line::styled(format!("  {said}  "), theme.chosen),
        };
        canvas.line(
            row(area, size.height() / 2).inner(Margin::new(size.pick(2, 6), 0)),
            said.alignment(alignment),
        );
        return;
    };
    let is_top = public.last == Some((turn.seat, play));
    let look = match () {
        () if !is_top => Look::Dim,
        () if play.kind.is_explosive() => Look::Chosen,
        () => Look::Plain,
    };
    let suits = Suits::of(view);
    let latest = view.turns.iter().rposition(|it| it.seat == turn.seat).unwrap_or(0);
    let shown = suits.pictures(play.laid_out(), suits.turns[latest]);
    let room = if alignment == Alignment::Center {
        area.width * 2 / SEATS as u16
    } else {
        area.width / 2 - 2
    };
    let spots = places(area, shown.len(), size, room, alignment);
    fan(canvas, spots.zip(shown).map(|(place, card)| (place, card, look)));
    if is_top {
        let kind = cards::kind(play.kind, words);
        let (caption, style) = match () {
            () if view.is_to_move() && !public.are_allies(turn.seat, view.seat) => {
                (say!(words, "doudizhu-to-beat", kind), theme.accent)
            }
            () => (kind, theme.text),
        };
        canvas.line(row(area, size.height()), Line::styled(caption, style).alignment(alignment));
    }
}

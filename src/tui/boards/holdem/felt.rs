//! The poker table: the seats round it, their bets, the pots and the board.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::places::{SeatArea, SeatAreas};
use super::sight::{Deed, Sight};
use crate::bots::holdem::outs;
use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::holdem::{Act, Chips, Event, Holdem, Move, PotName};
use crate::poker::Strength;
use crate::poker::laid_out;
use crate::text::holdem::{act_word, holding_name, in_big_blinds, position_label, pot_name};
use crate::text::{percent, say};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::sprite::{Look, Route};
use crate::tui::widgets::{card_back, card_face, card_space, railed_mat};

pub struct Felt<'a> {
    pub scene: &'a Scene<'a, Holdem>,
    pub sight: Sight,
    pub places: SeatAreas,
    /// The cards that have won, once a showdown has a winner.
    winning: CardSet,
}

impl<'a> Felt<'a> {
    pub fn new(area: Rect, scene: &'a Scene<'a, Holdem>) -> Self {
        let mut sight = Sight::after(scene.events, scene.view);
        scene.face_up.iter().for_each(|theirs| sight.seen[theirs.seat].hand = theirs.hand());
        // While the pots are handed out, one five at a time; in the end, every winner's own cards.
        let winning = match (scene.lingering.last(), &sight.winners()[..]) {
            (Some(&Event::Won { seat, .. }), _) => sight.seen[seat].five,
            (_, [first, others @ ..]) => {
                others.iter().fold(sight.seen[*first].five, |all, &seat| {
                    all | sight.seen[seat].five & sight.seen[seat].hand
                })
            }
            _ => CardSet::EMPTY,
        };
        Self {
            scene,
            sight,
            places: SeatAreas::new(area, scene.size, scene.cast.players.len()),
            winning,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let cast = self.scene.cast;
        let theme = canvas.theme;
        let dealt = Route::from(self.places.pot);
        railed_mat(canvas, self.places.mat);
        for (index, &place) in self.places.board.iter().enumerate() {
            match self.sight.board.get(index) {
                Some(&card) => canvas
                    .routed(dealt, |canvas| card_face(canvas, place, card, self.look(card), false)),
                None => card_space(canvas, place, Look::Dim),
            }
        }
        self.draw_pots(canvas);
        let own = cast.player(self.scene.view.seat);
        let players = cast.players.len();
        for (player, place) in (own..players).chain(0..own).zip(&self.places.seats) {
            match cast.seat_of(player) {
                Some(seat) if player == own => {
                    canvas.routed(dealt, |canvas| self.draw_seat(canvas, place, seat))
                }
                Some(seat) => self.draw_seat(canvas, place, seat),
                None => {
                    canvas.line(
                        place.plate,
                        Line::styled(cast.players[player].clone(), theme.rule).centered(),
                    );
                    canvas.line(
                        row(place.plate, 1),
                        Line::styled(say!(cast.words, "holdem-out"), theme.rule).centered(),
                    );
                }
            }
        }
        self.draw_notes(canvas);
    }

    fn amount(&self, chips: Chips, as_chips: fn(Chips) -> String) -> String {
        if !self.scene.general.big_blinds {
            return as_chips(chips);
        }
        say!(
            self.scene.cast.words,
            "holdem-in-blinds",
            count = in_big_blinds(chips, self.scene.view.public.big_blind)
        )
    }

    fn look(&self, card: Card) -> Look {
        match () {
            () if self.winning.is_empty() => Look::Plain,
            () if self.winning.contains(card) => Look::Chosen,
            () => Look::Dim,
        }
    }

    fn draw_pots(&self, canvas: &mut Canvas<'_>) {
        let Sight { pot, pots, .. } = &self.sight;
        let theme = canvas.theme;
        let words = canvas.words;
        let in_full = |chips| self.amount(chips, |chips| chips.to_string());
        if *pot == 0 {
            return;
        }
        canvas.line(
            self.places.pot,
            Line::styled(pot_name(PotName::Only, in_full(*pot), words), theme.accent).centered(),
        );
        if let [main, sides @ ..] = &pots[..]
            && !sides.is_empty()
        {
            let sides = words.list(sides.iter().map(|side| in_full(side.chips)));
            let text = say!(words, "holdem-pots", main = in_full(main.chips), sides);
            canvas.line(self.places.side_pots, Line::styled(text, theme.text).centered());
        }
    }

    fn draw_seat(&self, canvas: &mut Canvas<'_>, place: &SeatArea, seat: Seat) {
        let view = self.scene.view;
        let theme = canvas.theme;
        let sight = &self.sight;
        let player = &sight.players[seat];
        let hand = laid_out(sight.seen[seat].hand);
        for (index, &area) in place.cards.iter().enumerate() {
            match (hand.get(index), player.is_live) {
                (Some(&card), true) => card_face(canvas, area, card, self.look(card), false),
                (Some(&card), false) => card_face(canvas, area, card, Look::Dim, false),
                (None, true) => card_back(canvas, area, Look::Plain, false),
                // An outline would cut through the rail.
                (None, false) if theme.is_solid() => {}
                (None, false) => card_space(canvas, area, Look::Dim),
            }
        }

        let has_turn = view.public.to_move() == Some(seat) && sight.board == view.board;
        let (name, chips, mark) = match () {
            () if has_turn => (theme.chosen, theme.chosen, '▸'),
            () if player.is_live => (theme.strong, theme.text, ' '),
            () => (theme.faint, theme.faint, ' '),
        };
        canvas.fill(row(place.plate, 0), if has_turn { theme.chosen } else { theme.panel });
        canvas
            .line(place.plate, Line::styled(format!("{mark}{}", self.scene.cast.name(seat)), name));
        canvas.line(
            place.plate,
            Line::styled(format!("{} ", self.amount(player.stack, short)), chips).right_aligned(),
        );
        let status = if has_turn { Line::default() } else { self.status(canvas, seat) };
        self.draw_status(canvas, row(place.plate, 1), seat, status);

        let button = (view.public.button == seat).then(|| {
            Span::styled(
                format!(" {} ", say!(canvas.words, "holdem-button")),
                theme.face.ink(Suit::Spades),
            )
        });
        let bet = (player.bet > 0).then(|| {
            [
                Span::styled("● ", theme.accent),
                Span::styled(self.amount(player.bet, short), theme.strong),
            ]
        });
        let gap = (button.is_some() && bet.is_some()).then(|| Span::raw(" "));
        let mut front =
            [Vec::from_iter(button), Vec::from_iter(gap), bet.into_iter().flatten().collect()];
        if place.alignment == Alignment::Right {
            front.reverse();
        }
        canvas.line(place.front, Line::from(front.concat()).alignment(place.alignment));
    }

    /// The position stands beneath the name and the status beneath the stack, unless that needs the whole line.
    fn draw_status(&self, canvas: &mut Canvas<'_>, area: Rect, seat: Seat, status: Line<'_>) {
        let position = position_label(self.scene.view.public.position(seat), canvas.words);
        let inside = area.inner(Margin::new(1, 0));
        if width(&position) + status.width() as u16 >= inside.width {
            canvas.line(area, status.centered());
        } else {
            canvas.line(inside, Line::styled(position, canvas.theme.faint));
            canvas.line(inside, status.right_aligned());
        }
    }

    /// What the seat has just done, or how it stands.
    fn status(&self, canvas: &Canvas<'_>, seat: Seat) -> Line<'static> {
        let theme = canvas.theme;
        let words = canvas.words;
        let sight = &self.sight;
        let seen = &sight.seen[seat];
        let player = &sight.players[seat];
        let points = player.stack - self.scene.view.stacks[seat];
        match (seen.equity, seen.deed) {
            _ if sight.pot == 0 && points != 0 => {
                let sign = if points < 0 { '−' } else { '+' };
                Line::styled(
                    format!("{sign}{}", self.amount(points.abs(), short)),
                    theme.points(points),
                )
            }
            (Some(share), _) => {
                let leads = sight.seen.iter().all(|other| other.equity <= Some(share));
                Line::styled(percent(share), if leads { theme.good.bold() } else { theme.strong })
            }
            _ if sight.is_showdown && player.is_live && self.scene.view.hands[seat].is_empty() => {
                Line::styled(say!(words, "holdem-mucked"), theme.faint)
            }
            _ if sight.is_showdown && player.is_live && sight.board.is_full() => {
                let cards = self.scene.view.hands[seat] | sight.board_cards();
                let kind = Strength::of(cards).kind().key();
                Line::styled(say!(words, "holdem-kind", kind), theme.text)
            }
            (_, Some(Deed::Acted(act))) => Line::styled(
                act_word(act, words),
                match act {
                    Act { made: Move::Fold, .. } => theme.faint,
                    Act { made: Move::Raise(_), .. } | Act { is_all_in: true, .. } => theme.accent,
                    _ => theme.text,
                },
            ),
            (_, Some(Deed::Straddled)) => Line::styled(say!(words, "holdem-straddle"), theme.faint),
            _ => Line::default(),
        }
    }

    /// What the person's hand is, and what it may become.
    fn draw_notes(&self, canvas: &mut Canvas<'_>) {
        let view = self.scene.view;
        let theme = canvas.theme;
        let words = canvas.words;
        let area = self.places.notes;
        let board = self.sight.board_cards();
        let is_live = self.sight.players[view.seat].is_live;
        let name = holding_name(view.hand(), board, words);
        let used = canvas.paragraph(area, &name, if is_live { theme.strong } else { theme.faint });
        let outs = outs(view.hand(), board).len();
        if outs > 0 && is_live && !self.sight.is_showdown && self.sight.pot > 0 {
            let rest = Rect { y: area.y + used, ..area };
            canvas.paragraph(rest, &say!(words, "holdem-outs", outs), theme.faint);
        }
    }
}

/// At most six cells wide.
fn short(chips: Chips) -> String {
    match chips {
        ..1_000_000 => chips.to_string(),
        1_000_000..999_950_000 => format!("{:.1}M", chips as f64 / 1e6),
        999_950_000..999_950_000_000 => format!("{:.1}B", chips as f64 / 1e9),
        _ => format!("{:.1}T", chips as f64 / 1e12),
    }
}

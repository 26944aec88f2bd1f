//! The score sheet of Dou Dizhu: each seat's points, and its whole hand as it was played.

use ratatui::layout::{Alignment, Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::spread::places;
use super::suits::Suits;
use crate::games::Seat;
use crate::games::doudizhu::{Doudizhu, Move, SEATS, View};
use crate::text::doudizhu::side_key;
use crate::text::{say, signed_points};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::sprite::{Look, Picture};
use crate::tui::widgets::fan;

const PLATE_WIDTH: u16 = 14;

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    &Scene { view, cast, size, ref totals, .. }: &Scene<'_, Doudizhu>,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let public = &view.public;
    let area = centre(area, (area.width - 2).min(126), (size.height() + 3) * SEATS as u16);
    let bands: [Rect; SEATS] = Layout::vertical([Constraint::Length(size.height()); SEATS])
        .flex(Flex::SpaceEvenly)
        .areas(area);
    for (seat, band) in bands.into_iter().enumerate() {
        let plate = centre(band, band.width, 3);
        let points = public.points()[seat];
        let name = if public.has_won(seat) { theme.accent } else { theme.strong };
        let side = public
            .landlord()
            .map(|landlord| say!(words, "doudizhu-side", side = side_key(landlord == seat)));
        let side = Span::styled(format!(" {}", side.unwrap_or_default()), theme.faint);
        let star = if public.has_won(seat) { "★ " } else { "" };
        canvas.line(plate, Line::styled(format!("{star}{}", cast.name(seat)), name));
        canvas.line(
            row(plate, 1),
            vec![Span::styled(signed_points(points), theme.points(points)), side],
        );
        canvas.line(
            row(plate, 2),
            Line::styled(
                say!(words, "doudizhu-total", total = signed_points(totals[seat])),
                theme.faint,
            ),
        );

        let room = Rect { x: band.x + PLATE_WIDTH, width: band.width - PLATE_WIDTH, ..band };
        let cards = whole_hand(view, seat);
        let spots = places(room, cards.len(), size, room.width, Alignment::Left);
        fan(canvas, spots.zip(cards).map(|(place, (card, look))| (place, card, look)));
    }
}

/// The seat's plays in order, dimmed but for one that went out, and then the cards that were left.
fn whole_hand(view: &View, seat: Seat) -> Vec<(Picture, Look)> {
    let suits = Suits::of(view);
    let mut cards = Vec::new();
    for (at, turn) in view.turns.iter().enumerate().filter(|it| it.1.seat == seat) {
        if let Move::Play(played) = turn.made {
            let look = if at + 1 == view.turns.len() { Look::Chosen } else { Look::Dim };
            cards.extend(
                suits.pictures(played.cards(), suits.turns[at]).into_iter().map(|it| (it, look)),
            );
        }
    }
    let left = suits.pictures(view.hands[seat].cards(), suits.hands[seat]);
    cards.into_iter().chain(left.into_iter().map(|it| (it, Look::Plain))).collect()
}

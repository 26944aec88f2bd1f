//! The score sheet of Dou Dizhu: each seat's points, and the cards that it was left with.

use ratatui::layout::{Alignment, Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::spread::places;
use super::suits::Suits;
use crate::games::doudizhu::{Doudizhu, SEATS};
use crate::text::doudizhu::side_key;
use crate::text::{say, signed_points};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::sprite::Look;
use crate::tui::widgets::fan;

const PLATE_WIDTH: u16 = 16;

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    &Scene { view, cast, size, ref totals, .. }: &Scene<'_, Doudizhu>,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let public = &view.public;
    let area = centre(area, (area.width - 2).min(110), (size.height() + 3) * SEATS as u16);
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
        canvas.line(plate, vec![Span::styled(cast.name(seat).to_owned(), name), side]);
        canvas.line(row(plate, 1), Line::styled(signed_points(points), theme.points(points)));
        canvas.line(
            row(plate, 2),
            Line::styled(
                say!(words, "doudizhu-total", total = signed_points(totals[seat])),
                theme.faint,
            ),
        );

        let mut room = Rect { x: band.x + PLATE_WIDTH, width: band.width - PLATE_WIDTH, ..band };
        let hand = view.hands[seat];
        let suits = Suits::of(view);
        let mut look = Look::Plain;
        let mut shown = suits.pictures(hand.cards(), suits.hands[seat]);
        if let (Some((_, play)), Some(&last), true) =
            (public.last, suits.turns.last(), hand.is_empty())
        {
            shown = suits.pictures(play.laid_out(), last);
            look = Look::Chosen;
            // A long last play needs all the room, and the winner's name says enough.
            if shown.len() <= 12 {
                let label = Line::styled(say!(words, "doudizhu-went-out"), theme.faint);
                let used = canvas.line(row(room, room.height / 2), label).width + 2;
                room = Rect { x: room.x + used, width: room.width - used, ..room };
            }
        }
        let spots = places(room, shown.len(), size, room.width, Alignment::Left);
        fan(canvas, spots.zip(shown).map(|(place, card)| (place, card, look)));
    }
}

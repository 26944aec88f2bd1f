//! The score sheet of Hearts: who took what, and how near each is to the end.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::cards::{Card, CardSet, Suit};
use crate::games::Seat;
use crate::games::hearts::{Hearts, Phase, SEATS, Score};
use crate::text::{say, signed_points};
use crate::tui::boards::{Scene, beside_sheet};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::sprite::{CardSize, Look};
use crate::tui::widgets::{chips, fan, progress};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Hearts>) {
    let Phase::Over(score) = scene.view.phase else { return };
    let area = beside_sheet(canvas, area, scene);
    let has_cards = area.height >= 26 && area.width >= 64;
    let height = if has_cards { 1 + CardSize::Small.height() } else { 3 };
    let area = centre(area, (area.width - 4).min(84), (height + 2) * SEATS as u16);
    let blocks: [Rect; SEATS] = Layout::vertical([Constraint::Length(height); SEATS])
        .spacing(1)
        .flex(Flex::Center)
        .areas(area);
    for (seat, block) in blocks.into_iter().enumerate() {
        draw_standing(canvas, row(block, 0), seat, &score, scene);
        let taken = scene.view.public.won[seat] & scene.view.public.rules.scoring_cards();
        let beneath = Rect {
            x: block.x + 9,
            y: block.y + 1,
            width: block.width - 9,
            height: block.height - 1,
        };
        match () {
            () if taken.is_empty() => {
                _ = canvas.line(
                    beneath,
                    Line::styled(say!(canvas.words, "hearts-nothing-taken"), canvas.theme.faint),
                )
            }
            () if has_cards => draw_cards(canvas, beneath, taken),
            () => draw_chips(canvas, beneath, taken),
        }
    }
}

fn draw_standing(
    canvas: &mut Canvas<'_>,
    line: Rect,
    seat: Seat,
    score: &Score,
    Scene { view, cast, totals, .. }: &Scene<'_, Hearts>,
) {
    let theme = canvas.theme;
    let target = view.public.rules.target;
    let points = score.points[seat];
    let style =
        if totals.iter().all(|&total| total >= totals[seat]) { theme.accent } else { theme.strong };
    canvas.line(line, Line::styled(cast.name(seat).to_owned(), style));
    let mut scored = Line::from(Span::styled(
        signed_points(points),
        if points > 0 { theme.bad.bold() } else { theme.good.bold() },
    ));
    scored.extend((score.shooter == Some(seat)).then(|| Span::styled(" ☾", theme.accent)));
    canvas.line(Rect { x: line.x + 9, width: 6, ..line }, scored);
    progress(
        canvas,
        Rect { x: line.x + 15, width: line.width - 15, ..line },
        totals[seat],
        target,
        style,
    );
}

/// The queen and the jack, then the hearts.
fn weightiest_first(taken: CardSet) -> Vec<Card> {
    let hearts = taken.in_suit(Suit::Hearts);
    (taken - hearts).iter().chain(hearts).collect()
}

fn draw_cards(canvas: &mut Canvas<'_>, area: Rect, taken: CardSet) {
    let size = CardSize::Small;
    let step = ((area.width - size.width()) / taken.len() as u16).min(size.width() + 1);
    let places = (area.x..).step_by(step.into()).map(|x| size.at(x, area.y));
    fan(
        canvas,
        places.zip(weightiest_first(taken)).map(|(place, card)| (place, card, Look::Plain)),
    );
}

fn draw_chips(canvas: &mut Canvas<'_>, area: Rect, taken: CardSet) {
    for (cards, line) in
        weightiest_first(taken).chunks(usize::from(area.width / 4).max(1)).zip(area.rows())
    {
        canvas.line(line, chips(canvas, cards.iter().copied()));
    }
}

//! The showdown: both hands in their melds, and the lay-offs.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::groups::{self, CardGroup};
use crate::cards::Card;
use crate::games::Seat;
use crate::games::gin::melds::Spread;
use crate::games::gin::{Ending, Gin, Showdown};
use crate::text::say;
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::sprite::Look;
use crate::tui::widgets::{Sort, fan, progress};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Gin>) {
    let view = scene.view;
    let height = scene.size.height() + 2;
    let area = centre(area, area.width - 2, 3 * height - scene.size.pick(3, 2));
    let [top, totals, bottom] = Layout::vertical([height, 2, height].map(Constraint::Length))
        .flex(Flex::SpaceBetween)
        .areas(area);
    match view.showdown {
        Some(end) => {
            draw_hand(canvas, top, 1 - view.seat, &end, scene);
            draw_hand(canvas, bottom, view.seat, &end, scene);
        }
        None => {
            canvas.line(
                centre(top, top.width, 1),
                Line::styled(say!(canvas.words, "gin-dead-short"), canvas.theme.strong).centered(),
            );
            let groups = groups::of(&Spread::best(view.hand), Sort::ByRank, canvas.words);
            draw_groups(canvas, bottom, &groups, scene, |_| Look::Plain);
        }
    }
    draw_totals(canvas, centre(totals, 44, 2), scene);
}

fn draw_hand(
    canvas: &mut Canvas<'_>,
    area: Rect,
    seat: Seat,
    end: &Showdown,
    scene: &Scene<'_, Gin>,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let spread = &end.spreads[seat];
    let mut groups = groups::of(spread, Sort::ByRank, words);
    if seat != end.knocker && !end.laid_off.is_empty() {
        groups.insert(spread.melds().len(), CardGroup::laid_off(end.laid_off, words));
    }
    draw_groups(canvas, area, &groups, scene, |card| {
        if end.laid_off.contains(card) { Look::Fresh } else { Look::Plain }
    });

    let deed = match end.ending {
        Ending::Gin if seat == end.knocker => Some("gin-went-gin"),
        Ending::BigGin if seat == end.knocker => Some("gin-went-big-gin"),
        _ if seat == end.knocker => Some("gin-knocker"),
        Ending::Undercut => Some("gin-undercutter"),
        _ => None,
    };
    let mut line = Line::from(Span::styled(scene.cast.name(seat).to_owned(), theme.strong));
    let facts = deed.map(|key| say!(words, key)).into_iter().chain([say!(
        words,
        "gin-deadwood",
        deadwood = spread.deadwood()
    )]);
    line.extend(facts.map(|fact| Span::styled(format!(" · {fact}"), theme.text)));
    line.extend(
        (seat == end.winner)
            .then(|| [Span::raw("  "), Span::styled(format!(" +{} ", end.points()), theme.chosen)])
            .into_iter()
            .flatten(),
    );
    canvas.line(area, line.centered());
}

fn draw_groups(
    canvas: &mut Canvas<'_>,
    area: Rect,
    groups: &[CardGroup],
    scene: &Scene<'_, Gin>,
    look: impl Fn(Card) -> Look,
) {
    let places = groups::lay_out(
        canvas,
        area.inner(Margin::new(0, 1)),
        area.bottom() - 1,
        scene.size,
        groups,
    );
    fan(canvas, places.into_iter().map(|(place, card)| (place, card, look(card))));
}

/// The race to the target, with the opponent above as at the table.
fn draw_totals(
    canvas: &mut Canvas<'_>,
    area: Rect,
    Scene { view, cast, totals, .. }: &Scene<'_, Gin>,
) {
    let theme = canvas.theme;
    let target = view.public.rules.target;
    for (seat, y) in [1 - view.seat, view.seat].into_iter().zip(0..) {
        let line = row(area, y);
        let style = if totals[seat] > totals[1 - seat] { theme.accent } else { theme.text };
        canvas.line(line, Line::styled(cast.name(seat).to_owned(), style));
        progress(
            canvas,
            Rect { x: line.x + 9, width: line.width - 9, ..line },
            totals[seat],
            target,
            style,
        );
    }
}

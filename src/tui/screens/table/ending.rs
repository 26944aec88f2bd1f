//! The end of a match.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;

use crate::games::Points;
use crate::store::history::Outcome;
use crate::table::{PERSON, Table};
use crate::text::{number, table};
use crate::tui::boards::{OnScreen, Scene, beside_sheet};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::widgets::{Art, meter};

pub fn draw<G: OnScreen>(
    canvas: &mut Canvas<'_>,
    area: Rect,
    table: &Table<G>,
    scene: &Scene<'_, G>,
) {
    let (theme, totals) = (canvas.theme, table.totals());
    let area = beside_sheet(canvas, area, scene);
    let (has_won, scale) = (table.outcome() == Some(Outcome::Won), scene.size.pick(1, 2));
    let heights =
        [if has_won { Art::CUP.height(scale) } else { 0 }, 1, 2 * totals.len() as u16 - 1];
    let [cup, headline, standings] = Layout::vertical(heights.map(Constraint::Length))
        .spacing(scale)
        .flex(Flex::Center)
        .areas(area);
    Art::CUP.draw(canvas, cup, scale, theme.accent);
    let outcome = table::outcome(table, scene.cast).unwrap_or_default();
    canvas.line(
        headline,
        Line::styled(outcome, if has_won { theme.accent } else { theme.strong }).centered(),
    );

    let winners = table.finish().map(|finish| finish.winners).unwrap_or_default();
    let mut order: Vec<usize> = (0..totals.len()).collect();
    let merit = |player: usize| G::AIM.gain(totals[player] as f64);
    order.sort_by(|&a, &b| {
        winners.contains(&b).cmp(&winners.contains(&a)).then(merit(b).total_cmp(&merit(a)))
    });
    let (lowest, highest) =
        (totals.iter().copied().fold(0, Points::min), totals.iter().copied().fold(1, Points::max));
    let standings = centre(standings, scene.size.pick(40, 60), standings.height);
    for (player, y) in order.into_iter().zip((0..).step_by(2)) {
        let (line, style) =
            (row(standings, y), if player == PERSON { theme.strong } else { theme.text });
        let (mark, style) =
            if winners.contains(&player) { ('★', theme.accent) } else { (' ', style) };
        canvas.line(line, Line::styled(format!("{mark} {}", scene.cast.players[player]), style));
        meter(
            canvas,
            Rect { x: line.x + 9, width: line.width.saturating_sub(15), ..line },
            (totals[player] - lowest) as f64 / (highest - lowest) as f64,
            style,
        );
        canvas.line(line, Line::styled(number(totals[player]), style).right_aligned());
    }
}

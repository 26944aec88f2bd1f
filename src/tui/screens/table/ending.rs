//! The end of a match, or of the daily deals.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::Line;

use crate::store::DayResult;
use crate::store::history::Outcome;
use crate::table::{MatchEnd, Scoreboard};
use crate::text::{daily, number, table};
use crate::tui::boards::{OnScreen, Scene};
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::widgets::{Art, signed_meter, span_of};

pub fn draw<G: OnScreen>(
    canvas: &mut Canvas<'_>,
    area: Rect,
    scoreboard: &Scoreboard<G>,
    scene: &Scene<'_, G>,
) {
    let Some(MatchEnd { outcome, winners, totals, .. }) = &scoreboard.end else { return };
    let theme = canvas.theme;
    let area = area.inner(Margin::new(1, 0));
    let has_won = *outcome == Outcome::Won;
    let scale = scene.size.pick(1, 2);
    let step = if totals.len() > 6 { 1 } else { 2 };
    let heights =
        [if has_won { Art::CUP.height(scale) } else { 0 }, 1, step * (totals.len() as u16 - 1) + 1];
    let [cup, headline, standings] = Layout::vertical(heights.map(Constraint::Length))
        .spacing(scale)
        .flex(Flex::Center)
        .areas(area);
    Art::CUP.draw(canvas, cup, scale, theme.accent);
    let outcome = table::outcome(scoreboard, scene.cast).unwrap_or_default();
    canvas.line(
        headline,
        Line::styled(outcome, if has_won { theme.accent } else { theme.strong }).centered(),
    );

    let mut order: Vec<usize> = (0..totals.len()).collect();
    let merit = |player: usize| G::AIM.gain(totals[player] as f64);
    order.sort_by(|&a, &b| {
        winners.contains(&b).cmp(&winners.contains(&a)).then(merit(b).total_cmp(&merit(a)))
    });
    let span = span_of(totals.iter().map(|&total| total as f64));
    let standings = centre(standings, scene.size.pick(40, 60), standings.height);
    for (player, y) in order.into_iter().zip((0..).step_by(step.into())) {
        let line = row(standings, y);
        let style = if player == scoreboard.you { theme.strong } else { theme.text };
        let (mark, style) =
            if winners.contains(&player) { ('★', theme.accent) } else { (' ', style) };
        canvas.line(line, Line::styled(format!("{mark} {}", scene.cast.players[player]), style));
        signed_meter(
            canvas,
            Rect { x: line.x + 11, width: line.width.saturating_sub(17), ..line },
            totals[player] as f64,
            span,
            style,
        );
        canvas.line(line, Line::styled(number(totals[player]), style).right_aligned());
    }
}

/// Each deal beside its par.
pub fn draw_day(canvas: &mut Canvas<'_>, area: Rect, result: &DayResult) {
    let theme = canvas.theme;
    let lines = daily::table(result, canvas.words);
    let [heading, deals @ .., total] = &lines[..] else { return };
    let rule = "─".repeat(width(heading).into());
    let style = |gain: f64| match () {
        () if gain > 0.0 => theme.good,
        () if gain < 0.0 => theme.bad,
        () => theme.text,
    };
    let place = centre(area, width(heading), deals.len() as u16 + 3);
    let deals = deals.iter().zip(result.gains().map(style));
    let lines = [(heading, theme.faint)]
        .into_iter()
        .chain(deals)
        .chain([(&rule, theme.rule), (total, theme.accent)]);
    for ((text, style), y) in lines.zip(0..) {
        canvas.line(row(place, y), Line::styled(text.clone(), style));
    }
}

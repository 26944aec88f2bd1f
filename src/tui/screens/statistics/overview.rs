//! All games at a glance: two lines each.

use std::collections::BTreeMap;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::games::GameId;
use crate::store::statistics::Statistics;
use crate::store::{Form, today};
use crate::text::{clipped, daily, form, say, statistics, trainer};
use crate::tui::canvas::{Canvas, row};
use crate::tui::keys::Action;
use crate::tui::widgets::{scale_heading, scale_meter};

/// The name, the four figures, and the scale.
fn columns(line: Rect) -> [Rect; 6] {
    let [name, wins, rate, streak, rating] = [16, 7, 8, 8, 12].map(Constraint::Length);
    Layout::horizontal([name, wins, rate, streak, rating, Constraint::Fill(1)])
        .spacing(1)
        .areas(line)
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    statistics: &Statistics,
    forms: &BTreeMap<GameId, Form>,
    cursor: usize,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let gap = u16::from(area.height > 26);
    let [_, cells @ .., scale] = columns(row(area, gap));
    for (cell, heading) in cells.into_iter().zip(statistics::overview_headings(words)) {
        canvas.line(cell, Line::styled(heading, theme.accent).centered());
    }
    scale_heading(canvas, scale);

    let entry = |canvas: &mut Canvas<'_>, index: usize, name: String, note: String| {
        let top = 1 + 2 * gap + index as u16 * (3 + gap);
        let (mark, style) =
            if index == cursor { ('▸', theme.chosen) } else { (' ', theme.strong) };
        let [place, ..] = columns(row(area, top));
        if index == cursor {
            canvas.fill(place, theme.chosen);
        }
        canvas.line(place, Line::styled(format!("{mark} {name}"), style));
        let note = format!("  {}", clipped(&note, usize::from(area.width) - 2));
        canvas.line(row(area, top + 1), Line::styled(note, theme.faint));
        canvas.target(Rect { height: 2, ..row(area, top) }, Action::Pick(index));
        row(area, top)
    };
    for (index, (&game, form)) in forms.iter().enumerate() {
        let figures = &statistics.games[&game];
        let note = match (form.rating(), form::work_on(form, words)) {
            _ if figures.is_empty() => say!(words, "stats-none"),
            (Some(rating), Some(work)) => format!("{} · {work}", form::band(rating, words)),
            (Some(rating), None) => form::band(rating, words),
            (None, _) => form::rating(form, words),
        };
        let [_, cells @ .., scale] = columns(entry(canvas, index, words.game(game), note));
        let texts = statistics::overview_cells(&figures.all, form);
        for (cell, text) in cells.into_iter().zip(texts).filter(|_| !figures.is_empty()) {
            canvas.line(cell, Line::styled(text, theme.text).centered());
        }
        form.rating().into_iter().for_each(|rating| scale_meter(canvas, scale, rating));
    }

    let practice = &statistics.trainer;
    let tally = say!(words, "overview-trainer", hands = practice.hands(), streak = practice.streak);
    let note = match practice.weakest().map(|it| trainer::family(it, words)) {
        _ if practice.hands() == 0 => say!(words, "stats-none"),
        Some(name) => format!("{tally} · {}", say!(words, "leak-work-on", name)),
        None => tally,
    };
    entry(canvas, forms.len(), say!(words, "trainer-name"), note);
    let streak = daily::streak(&statistics.days, today(), words);
    let foot = format!("  {} · {streak}", say!(words, "daily-title"));
    canvas.line(row(area, area.height - 1 - gap), Line::styled(foot, theme.text));
}

//! A game's page of charts: what the player's decisions cost, and how often they win.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::parts::{draw_axis, draw_leads};
use crate::games::GameId;
use crate::store::Skill;
use crate::store::statistics::GameStatistics;
use crate::text::{coach, percent, say, statistics, table};
use crate::tui::canvas::{Canvas, row};
use crate::tui::widgets::{bar_chart, bar_room, meter, span_meter};

const NAME_WIDTH: u16 = 11;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, game: GameId, figures: &GameStatistics, gap: u16) {
    let skill = figures.skill();
    let [top, bottom] = Layout::vertical([Constraint::Fill(1); 2]).spacing(1 + gap).areas(area);
    let halves =
        |area| Layout::horizontal([Constraint::Fill(1); 2]).spacing(3 + 3 * gap).areas(area);
    let [trend, topics] = halves(top);
    let [leads, wins] = halves(bottom);
    draw_trend(canvas, trend, game, &skill);
    draw_topics(canvas, topics, &skill, gap);
    draw_leads(canvas, leads, game, figures);
    draw_wins(canvas, wins, figures, gap);
}

fn draw_trend(canvas: &mut Canvas<'_>, area: Rect, game: GameId, skill: &Skill) {
    let theme = canvas.theme;
    let words = canvas.words;
    canvas.line(area, Line::styled(statistics::loss_title(game, words), theme.accent));
    let chart = Rect { y: area.y + 1, height: area.height - 2, ..area };
    let foot = row(area, area.height - 1);
    let (means, length) = skill.over_time(bar_room(chart));
    match skill.all.interval() {
        Some(loss) => {
            canvas.line(
                area,
                Line::styled(statistics::with_margin(loss), theme.strong).right_aligned(),
            );
            bar_chart(canvas, chart, &means);
            draw_axis(canvas, foot, &say!(words, "skill-legend", length));
        }
        None if skill.ungraded > 0 => {}
        None => {
            _ = canvas.paragraph(
                Rect { y: chart.y + 1, ..chart },
                &say!(words, "skill-none"),
                theme.faint,
            )
        }
    }
}

fn draw_topics(canvas: &mut Canvas<'_>, area: Rect, skill: &Skill, gap: u16) {
    let theme = canvas.theme;
    let words = canvas.words;
    let topics = skill.by_cost();
    canvas.line(area, Line::styled(say!(words, "skill-by-topic"), theme.accent));
    let means = Vec::from_iter(
        topics.iter().map(|(_, losses)| losses.interval().map_or(0.0, |it| it.mean)),
    );
    let costliest = means.iter().copied().fold(0.01, f64::max);
    for (((topic, losses), mean), y) in
        topics.iter().zip(means).zip((1 + gap..).step_by((1 + gap).into()))
    {
        let line = row(area, y);
        canvas.line(line, Line::styled(coach::topic(*topic, words), theme.text));
        meter(
            canvas,
            Rect { x: line.x + NAME_WIDTH, width: line.width - NAME_WIDTH - 12, ..line },
            mean / costliest,
            theme.bad,
        );
        canvas.line(
            Rect { width: line.width - 6, ..line },
            Line::styled(format!("{mean:.2}"), theme.text).right_aligned(),
        );
        canvas
            .line(line, Line::styled(format!("×{}", losses.count()), theme.faint).right_aligned());
    }
    if skill.all.count() > 0 {
        let note = Line::styled(statistics::mistakes(skill, words), theme.faint);
        canvas.line(row(area, area.height - 1), note);
    }
}

fn draw_wins(canvas: &mut Canvas<'_>, area: Rect, figures: &GameStatistics, gap: u16) {
    let theme = canvas.theme;
    let words = canvas.words;
    canvas.line(area, Line::styled(say!(words, "skill-wins"), theme.accent));
    let played = figures
        .groups
        .iter()
        .filter_map(|(&group, it)| Some((group, it, it.win_rate()?, it.win_rate_interval()?)));
    let played = Vec::from_iter(played);
    if played.is_empty() {
        canvas.line(row(area, 2), Line::styled(say!(words, "skill-no-match"), theme.faint));
    }
    for ((group, tally, rate, span), y) in
        played.into_iter().zip((1 + gap..).step_by((1 + gap).into()))
    {
        let line = row(area, y);
        canvas.line(line, Line::styled(table::group(group, words), theme.text));
        span_meter(
            canvas,
            Rect { x: line.x + NAME_WIDTH - 2, width: line.width - NAME_WIDTH - 8, ..line },
            rate,
            span,
        );
        canvas.line(
            Rect { width: line.width - 5, ..line },
            Line::styled(percent(rate), theme.text).right_aligned(),
        );
        canvas.line(line, Line::styled(format!("×{}", tally.matches), theme.faint).right_aligned());
    }
}

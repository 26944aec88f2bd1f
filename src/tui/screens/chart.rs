//! The 13×13 chart of starting hands: the player's range by move, and each rival's.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Env, Request, Screen};
use crate::bots::{Cell, Chart, SeatRange, Stance};
use crate::poker::StartingHand;
use crate::store::Pace;
use crate::table::Job;
use crate::text::holdem::position_label;
use crate::text::{Cast, Narrator, chart as text, say};
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::theme::Theme;
use crate::tui::widgets::tabs;

const SIDE: u16 = StartingHand::SIDE as u16;
/// The lines round the grid: the frame, the tabs, the legend and what is said of one hand, with gaps.
const TRIM: u16 = 9;
/// Beyond the number of any tab.
const FIRST_CELL: usize = 100;
/// A rival holds a hand mostly, or sometimes.
const HELD_MARKS: [char; 2] = ['●', '·'];

pub struct ChartScreen<G: Narrator> {
    view: G::View,
    cast: Cast,
    job: Job<Chart<G>>,
    chart: Option<Chart<G>>,
    range: usize,
    cursor: StartingHand,
}

/// Of a view whose seat is to move.
pub fn open<G: Narrator>(view: &G::View, cast: Cast) -> Option<Request> {
    let (make, view) = (G::CHART?, view.clone());
    Some(Request::OpenWithWake(Box::new(move |wake| {
        let own = view.clone();
        let job = Job::start(move |stop| make(&own, &stop), wake);
        Box::new(ChartScreen::<G> {
            view,
            cast,
            job,
            chart: None,
            range: 0,
            cursor: StartingHand::at(0, 0),
        })
    })))
}

/// Each stance has a mark as well as a colour.
fn look(stance: Stance, theme: &Theme) -> (char, Style) {
    match stance {
        Stance::Fold => (' ', theme.chart.fold),
        Stance::Stay => ('●', theme.chart.stay),
        Stance::Raise(size) => (['▲', '★', '+', '!'][size.min(3)], theme.chart.raises[size.min(2)]),
    }
}

/// A cell's mark, and its colours from the left, each with its share of the width.
fn paint<G: Narrator>(
    chart: &Chart<G>,
    cell: &Cell,
    is_own: bool,
    theme: &Theme,
) -> (char, Vec<(Style, f32)>) {
    match cell.likeliest().filter(|_| is_own) {
        _ if !cell.is_held() => (' ', vec![(theme.chart.out, 1.0)]),
        Some(likeliest) => {
            let each = chart.moves.iter().zip(&cell.chances).rev();
            let colours = each.map(|(made, &chance)| (look(made.1, theme).1, chance));
            (look(chart.moves[likeliest].1, theme).0, colours.collect())
        }
        None => {
            let held = cell.held.max(0.2);
            let colours = vec![(theme.chart.held, held), (theme.chart.fold, 1.0 - held)];
            (HELD_MARKS[usize::from(cell.held < Cell::MOSTLY)], colours)
        }
    }
}

impl<G: Narrator> ChartScreen<G> {
    fn draw_cell(&self, canvas: &mut Canvas<'_>, area: Rect, chart: &Chart<G>, hand: StartingHand) {
        let theme = canvas.theme;
        let cell = &chart.ranges[self.range].cells[hand.index()];
        let (mark, colours) = paint(chart, cell, self.range == 0, theme);
        // Without colour, the own range must still show where it ends.
        let is_blank = cell.combos == 0.0 || !cell.is_held() && !theme.is_solid();
        let name = if is_blank { " . ".into() } else { format!("{hand:3}") };
        let label = format!("{:^1$}", format!("{name}{mark}"), area.width.into());
        for (x, letter) in (0..area.width).zip(label.chars()) {
            let mut left = (f32::from(x) + 0.5) / f32::from(area.width);
            let is_here = |colour: &&(Style, f32)| {
                left -= colour.1;
                left <= 0.0
            };
            let own = colours.iter().find(is_here).unwrap_or(&colours[0]).0;
            for y in 0..area.height {
                let is_label = y == (area.height - 1) / 2;
                let style = if hand == self.cursor { theme.chosen } else { own };
                canvas.put(
                    area.x + x,
                    area.y + y,
                    &if is_label { letter } else { ' ' }.to_string(),
                    style,
                );
            }
        }
        canvas.target(area, Action::Pick(FIRST_CELL + hand.index()));
    }

    fn legend(&self, chart: &Chart<G>, theme: &Theme) -> Vec<Vec<Span<'static>>> {
        let words = self.cast.words;
        let entry = |(mark, style): (char, Style), text: String| {
            vec![
                Span::styled(format!(" {mark} "), style),
                Span::styled(format!(" {text}  "), theme.text),
            ]
        };
        let range = &chart.ranges[self.range];
        if self.range > 0 {
            let keys = ["chart-key-mostly", "chart-key-sometimes"];
            let looks = HELD_MARKS.map(|mark| (mark, theme.chart.held));
            return looks
                .into_iter()
                .zip(keys)
                .map(|(look, key)| entry(look, say!(words, key)))
                .collect();
        }
        let moves = chart.moves.iter().enumerate().rev().filter(|it| range.share_of(it.0) >= 0.005);
        let each = moves.map(|(place, &(made, stance))| {
            entry(
                look(stance, theme),
                text::share::<G>(made, range.share_of(place), &self.view, words),
            )
        });
        each.collect()
    }
}

impl<G: Narrator> Screen for ChartScreen<G> {
    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let has_rivals = self.chart.as_ref().is_some_and(|it| it.ranges.len() > 1);
        vec![
            Binding::new(Keys::Sideways, "key-choose"),
            Binding::new(Keys::Vertical, "key-choose").shown(Show::Never),
            Binding::new(Keys::Tab, "key-seat").when(has_rivals),
            Binding::new(Keys::Escape, "key-back"),
            Binding::new(Keys::Enter, "key-back").shown(Show::Never),
            Binding::QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &Env) -> Option<Request> {
        let ranges = self.chart.as_ref().map_or(1, |it| it.ranges.len());
        let (line, column) = (self.cursor.row(), self.cursor.column());
        let step = |way: Way, from| way.step(from, StartingHand::SIDE);
        match action {
            Action::Back | Action::Confirm => return Some(Request::Close),
            Action::Sideways(way) => self.cursor = StartingHand::at(line, step(way, column)),
            Action::Vertical(way) => self.cursor = StartingHand::at(step(way, line), column),
            Action::Next(way) => self.range = way.step(self.range, ranges),
            Action::Pick(cell @ FIRST_CELL..) => {
                self.cursor = StartingHand::all().nth(cell - FIRST_CELL)?
            }
            Action::Pick(range) if range < ranges => self.range = range,
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env: &Env) {
        let theme = canvas.theme;
        let words = env.words;
        let tall = (area.height.saturating_sub(TRIM) / SIDE).clamp(1, 3);
        // A cell has a gap at its right, and if it is tall enough one beneath.
        let wide = (area.width.saturating_sub(6) / SIDE).clamp(5, 5 + tall.max(2));
        let frame =
            centre(area, (wide * SIDE + 7).max(76), tall * SIDE + TRIM - u16::from(tall > 1));
        let Some(chart) = &self.chart else {
            let inside = canvas.panel(frame, &say!(words, "chart-title"));
            let note = Line::styled(say!(words, "advice-thinking"), theme.faint);
            canvas.line(row(inside, inside.height / 2), note.centered());
            return;
        };
        let range = &chart.ranges[self.range];
        let key = if self.range == 0 { "chart-title-own" } else { "chart-title-rival" };
        let inside = canvas.panel(frame, &say!(words, key, breadth = text::breadth(range, words)));

        let mut labels = Vec::from_iter(chart.ranges.iter().map(|it| text::holder(it, &self.cast)));
        if labels.iter().map(|it| width(it) + 3).sum::<u16>() > inside.width {
            let position = |it: &SeatRange| position_label(it.position, words);
            labels = chart.ranges.iter().map(position).collect();
        }
        tabs(canvas, row(inside, 0), &labels, self.range);

        let grid = centre(
            Rect { y: inside.y + 2, height: tall * SIDE, ..inside },
            wide * SIDE - 1,
            tall * SIDE,
        );
        for hand in StartingHand::all() {
            let (x, y) = (grid.x + wide * hand.column() as u16, grid.y + tall * hand.row() as u16);
            let cell = Rect::new(x, y, wide - 1, tall - u16::from(tall > 2));
            self.draw_cell(canvas, cell.intersection(inside), chart, hand);
        }

        let top = grid.bottom() + u16::from(tall < 3);
        let below = Rect::new(
            grid.x.min(inside.x + 4),
            top,
            inside.width - 4,
            inside.bottom().saturating_sub(top),
        );
        let mut lines = vec![Line::default()];
        for entry in self.legend(chart, theme) {
            let room = usize::from(below.width) + 2
                - lines[lines.len() - 1].width().min(below.width.into());
            if entry.iter().map(Span::width).sum::<usize>() > room {
                lines.push(Line::default());
            }
            lines.last_mut().into_iter().for_each(|line| line.extend(entry.clone()));
        }
        let used = lines.len() as u16;
        lines.into_iter().zip(0..).for_each(|(line, y)| _ = canvas.line(row(below, y), line));
        let said = text::hand(chart, self.range, self.cursor, &self.view, words);
        canvas.line(
            row(below, used.max(below.height.saturating_sub(1))),
            Line::styled(said, theme.strong),
        );
    }

    fn is_pop_up(&self) -> bool {
        true
    }

    fn advance(&mut self, _: &Env) {
        if let Some(chart) = self.job.answer() {
            self.cursor = chart.hand;
            self.chart = Some(chart);
        }
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.chart.is_none() && env.general.pace == Pace::Instant
    }
}

//! Drawing the working: the table of moves, and beneath it the explanation and the beliefs.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Working, WorkingScreen, grid};
use crate::coach::{Bounds, ConceptId};
use crate::text::explanation::{self, Clauses};
use crate::text::{Narrator, capitalised, clipped, coach, say, working, wrap};
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::Action;
use crate::tui::screens::verdict;

const WIDEST: u16 = 96;
/// The heading of an explanation, and its sentences.
const EXPLANATION: u16 = 7;
/// The table gives up no more lines than these to the beliefs.
const FEWEST_MOVES: u16 = 7;
/// The frame, the table's headings, and the gap beneath the table.
const TRIM: u16 = 4;

fn panel_width(area: Rect) -> u16 {
    area.width.min(WIDEST)
}

impl<G: Narrator> Working<G> {
    fn grid_height(&self, area: Rect) -> u16 {
        self.grid.as_ref().map_or(0, |it| grid::height(it, panel_width(area).saturating_sub(4)))
    }

    /// Whether the explanation and the beliefs have to take turns.
    pub(super) fn is_apart(&self, area: Rect) -> bool {
        let moves = (self.advice.moves().len() as u16).min(FEWEST_MOVES);
        self.grid.is_some() && TRIM + moves + EXPLANATION + 1 + self.grid_height(area) > area.height
    }
}

impl<G: Narrator> WorkingScreen<G> {
    pub(super) fn draw_working(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let words = canvas.words;
        let title = [say!(words, "working-title")]
            .into_iter()
            .chain(G::match_score(&self.view, &self.cast));
        let title = Vec::from_iter(title).join(" · ");
        let Some(working) = &self.working else {
            let inside = canvas.panel(centre(area, panel_width(area), 5), &title);
            let note = Line::styled(say!(words, "advice-thinking"), canvas.theme.faint);
            canvas.line(row(inside, 1), note.centered());
            return;
        };
        let is_apart = working.is_apart(area);
        let beliefs = working.grid_height(area);
        let lower = match is_apart {
            true => beliefs.max(EXPLANATION),
            false => EXPLANATION + beliefs + u16::from(beliefs > 0),
        };
        let height = TRIM + working.advice.moves().len() as u16 + lower;
        let inside = canvas.panel(centre(area, panel_width(area), height), &title);
        let [table, lower] = Layout::vertical([Constraint::Fill(1), Constraint::Length(lower)])
            .spacing(1)
            .areas(inside);
        self.draw_table(canvas, table, working);
        match &working.grid {
            Some(grid) if is_apart && self.shows_beliefs => grid::draw(canvas, lower, grid),
            Some(grid) if !is_apart => {
                self.draw_explanation(canvas, Rect { height: EXPLANATION, ..lower }, working);
                grid::draw(
                    canvas,
                    Rect { y: lower.y + EXPLANATION + 1, height: beliefs, ..lower },
                    grid,
                );
            }
            _ => self.draw_explanation(canvas, lower, working),
        }
    }

    fn draw_table(&self, canvas: &mut Canvas<'_>, area: Rect, Working { advice, .. }: &Working<G>) {
        let theme = canvas.theme;
        let words = canvas.words;
        let headings = working::headings::<G>(words);
        let widths = Vec::from_iter(headings.iter().map(|it| width(it).max(5) + 2));
        let names = area.width.saturating_sub(widths.iter().sum::<u16>() + 1);
        let cells = |line: Rect| {
            widths.iter().scan(line.x + names, move |x, &width| {
                *x += width;
                Some(Rect { x: *x - width, width, ..line })
            })
        };
        for (cell, heading) in cells(row(area, 0)).zip(headings) {
            canvas.line(cell, canvas.prose(&heading, theme.faint).right_aligned());
        }

        let count = advice.moves().len();
        let room = usize::from(area.height.saturating_sub(1));
        let end = (self.cursor + room / 2 + 1).max(room).min(count);
        let first = end.saturating_sub(room);
        let heading = match count > room {
            true => say!(words, "working-some-moves", first = first + 1, last = end, count),
            false => say!(words, "working-moves"),
        };
        canvas
            .line(Rect { x: area.x + 2, width: names, ..area }, Line::styled(heading, theme.faint));
        for (place, y) in (first..end).zip(1..) {
            let assessed = &advice.moves()[place];
            let line = row(area, y);
            let is_chosen = place == self.cursor;
            let or_chosen = |style| if is_chosen { theme.chosen } else { style };
            canvas.fill(line, or_chosen(theme.panel));
            let own = (self.made == Some(assessed.choice)).then(|| say!(words, "working-yours"));
            let own = own.map(|it| format!("  {it}")).unwrap_or_default();
            let name = capitalised(G::move_name(assessed.choice, &self.view, words));
            let name = clipped(&name, names.saturating_sub(2 + width(&own)).into());
            // A move that only its margin excuses gets no tick among cheaper ones that are faulted.
            let by_cost = Bounds::of::<G>().grade(assessed.loss / G::points_a_utility(&self.view));
            let grade = Some(assessed.grade).filter(|it| it.is_slip() == by_cost.is_slip());
            let mut label = Line::from(vec![verdict::mark(grade, theme), " ".into()]);
            label.extend(canvas.prose(&name, if place == 0 { theme.strong } else { theme.text }));
            label.push_span(Span::styled(own, theme.accent));
            label.iter_mut().for_each(|span| span.style = or_chosen(span.style));
            canvas.line(line, label);
            let styles = [verdict::style(assessed.grade, theme), theme.faint];
            for (column, (cell, figure)) in
                cells(line).zip(working::figures(assessed, place == 0)).enumerate()
            {
                let style = styles.get(column).copied().unwrap_or(theme.text);
                canvas.line(cell, Line::styled(figure, or_chosen(style)).right_aligned());
            }
            canvas.target(line, Action::Pick(place));
        }
    }

    fn draw_explanation(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        Working { advice, .. }: &Working<G>,
    ) {
        let theme = canvas.theme;
        let words = canvas.words;
        let chosen = &advice.moves()[self.cursor];
        let name = capitalised(G::move_name(chosen.choice, &self.view, words));
        let cost = coach::cost(chosen, self.cursor == 0, &name, words);
        let used = canvas.line(area, canvas.prose(&cost, theme.strong)).width;
        let fault = self.concept().map(|it| explanation::name(ConceptId::of::<G>(it), words));
        let avoided = |name: String| {
            if self.cursor == 0 { say!(words, "working-avoids", name) } else { name }
        };
        if let Some(name) = fault.map(avoided)
            && used + width(&name) + 2 <= area.width
        {
            canvas.line(area, Line::styled(name, theme.accent).right_aligned());
        }
        let compared = working::compared(advice, self.cursor);
        let mut y = 1;
        for sentence in Clauses::new(compared, advice.best(), &self.view, &self.cast).all() {
            let rest =
                Rect::new(area.x + 2, area.y + y, area.width - 2, area.height.saturating_sub(y));
            if wrap(&sentence, rest.width.into()).len() <= rest.height.into() {
                canvas.put(area.x, rest.y, "·", theme.faint);
                y += canvas.paragraph(rest, &sentence, theme.text);
            }
        }
    }
}

//! The showdown: every seat's rows, and beneath them what each two seats settle.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::drawing::{Drawing, Stage};
use crate::cards::Card;
use crate::games::thirteen::{Duel, Event, Row, Showdown, Shown, Thirteen};
use crate::games::{Points, Seat};
use crate::poker::Strength;
use crate::text::thirteen::{extra_name, rows};
use crate::text::{Narrator, say, signed_points};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::sprite::{CardSize, Look};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Art, banner, card_back, chip, fan};

const NAME_WIDTH: u16 = 6;

/// While the rows are being turned.
pub fn draw_turning(
    canvas: &mut Canvas<'_>,
    area: Rect,
    showdown: &Showdown,
    scene: &Scene<'_, Thirteen>,
) {
    let reached = |event: &Event| match *event {
        Event::Turned { row, .. } => Stage::Turned(row),
        Event::Swept { .. } => Stage::Swept,
        Event::HomeRun { .. } | Event::Horse { .. } => Stage::Settled,
        _ => Stage::FaceDown,
    };
    draw(canvas, area, showdown, scene, scene.events.last().map_or(Stage::FaceDown, reached));
    if let [home_run @ Event::HomeRun { .. }] = scene.lingering {
        banner(canvas, area, Art::CUP, &Thirteen::event(home_run, scene.cast), scene.size);
    }
}

pub fn draw_settled(
    canvas: &mut Canvas<'_>,
    area: Rect,
    showdown: &Showdown,
    scene: &Scene<'_, Thirteen>,
) {
    draw(canvas, area, showdown, scene, Stage::Settled);
}

fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    showdown: &Showdown,
    scene: &Scene<'_, Thirteen>,
    stage: Stage,
) {
    let seats = showdown.hands.len() as u16;
    let ledger = showdown.duels.len() as u16 + 2;
    let band = |size: Option<CardSize>| size.map_or(1, CardSize::height) + 1;
    let fits = |size, beneath| 1 + seats * band(size) + beneath <= area.height;
    // Where cards and ledger do not both fit, the cards come first and the ledger afterwards.
    let size = [CardSize::Small, CardSize::Tiny].into_iter().find(|&size| fits(Some(size), ledger));
    let size = size.or(Some(CardSize::Tiny).filter(|_| !scene.lingering.is_empty()));
    let ledger = if fits(size, ledger) { ledger } else { 0 };
    let gap = u16::from(fits(size, ledger + seats + 1));

    let step = if area.width >= 104 { 6 } else { 4 };
    let area =
        centre(area, (13 * step + 28).min(area.width) - 2, 1 + seats * (band(size) + gap) + ledger);
    let mut x = area.x + NAME_WIDTH;
    let columns = [(3 * step).max(17), 5 * step + 1, 5 * step + 1, u16::MAX].map(|width| {
        let column = Rect { x, width: width.min(area.right() - x), ..area };
        x = column.right() + 1;
        column
    });
    let drawing = Drawing { scene, showdown, stage, size, columns };
    for place in Row::EACH {
        let style =
            if stage == Stage::Turned(place) { canvas.theme.accent } else { canvas.theme.faint };
        canvas.line(columns[place as usize], Line::styled(rows::place(place, canvas.words), style));
    }
    for seat in 0..seats {
        let y = area.y + 1 + seat * (band(size) + gap);
        drawing.draw_seat(canvas, Rect { y, height: band(size), ..area }, seat.into(), step);
    }
    if ledger > 0 {
        drawing.draw_ledger(canvas, Rect { y: area.bottom() - ledger, height: ledger, ..area });
    }
}

fn points_span(points: Points, theme: &Theme) -> Span<'static> {
    Span::styled(signed_points(points), theme.points(points))
}

/// Points, with the first name that fits.
fn captioned(points: Points, names: [String; 2], area: Rect, theme: &Theme) -> Line<'static> {
    let points = points_span(points, theme);
    let room = area.width.saturating_sub(points.width() as u16 + 1);
    let name = names.into_iter().find(|name| width(name) <= room).unwrap_or_default();
    Line::from(vec![points, Span::styled(format!(" {name}"), theme.text)])
}

impl Drawing<'_> {
    fn cell(&self, column: usize, line: Rect) -> Rect {
        Rect { y: line.y, height: line.height, ..self.columns[column] }
    }

    /// Fouls and special hands are announced before any row is turned.
    fn is_announced(&self, seat: Seat) -> bool {
        let names = |event: &Event| matches!(*event, Event::Declared { seat: it, .. } | Event::Fouled { seat: it, .. } if it == seat);
        self.scene.events.iter().any(names)
    }

    /// What a duel has come to so far.
    fn so_far(&self, duel: &Duel) -> Points {
        let turned = Row::EACH.into_iter().filter(|&row| Stage::Turned(row) <= self.stage);
        let is_declared = duel
            .seats
            .iter()
            .all(|&seat| self.is_announced(seat) || self.showdown.hands[seat].special().is_none());
        match self.stage {
            Stage::Settled => duel.total(),
            Stage::Swept => duel.total() - duel.home_run - duel.horse,
            _ => {
                turned.map(|row| duel.rows[row as usize]).sum::<Points>()
                    + duel.special * Points::from(is_declared)
            }
        }
    }

    fn draw_seat(&self, canvas: &mut Canvas<'_>, area: Rect, seat: Seat, step: u16) {
        let theme = canvas.theme;
        let words = canvas.words;
        let shown = self.showdown.hands[seat];
        let middle = row(area, (area.height - 1) / 2);
        let caption = row(area, area.height - 1);
        let is_own = seat == self.scene.view.seat;
        let name = self.scene.cast.name(seat).to_owned();
        let plate = Rect { width: NAME_WIDTH, ..middle };
        canvas.line(plate, Line::styled(name, if is_own { theme.accent } else { theme.strong }));
        if self.stage == Stage::Settled && self.scene.view.rules.horse.is_in(shown.cards()) {
            canvas.line(caption, Line::styled("♞ ×2", theme.accent));
        }

        for place in Row::EACH {
            let cards = shown.row(place);
            let is_turned = Stage::Turned(place) <= self.stage;
            let points = self.showdown.duels_of(seat).map(|duel| duel.rows[place as usize]);
            let is_best = shown.sound().is_some()
                && self.showdown.duels_of(seat).all(|duel| duel.rows[place as usize] >= 0);
            let look = match shown {
                Shown::Foul(..) if self.is_announced(seat) => Some(Look::Dim),
                Shown::Special(..) if self.is_announced(seat) => Some(Look::Chosen),
                _ if is_turned && is_best => Some(Look::Chosen),
                _ => (is_turned || is_own).then_some(Look::Plain),
            };
            self.draw_cards(canvas, self.cell(place as usize, area), &cards, look, step);
            if let Some(split) = shown.sound().filter(|_| is_turned) {
                let cell = self.cell(place as usize, caption);
                let worth = self.scene.view.rules.worth(place, Strength::of(split[place]).kind());
                let name = rows::bonus(place, worth.into(), words)
                    .unwrap_or_else(|| rows::row_name(split[place], words));
                let names = [name, rows::kind_name(split[place], words)];
                canvas.line(cell, captioned(points.sum(), names, cell, theme));
            }
        }
        let note = match shown {
            Shown::Foul(_, foul) => {
                Some((rows::foul("thirteen-foul-note", foul, words), theme.bad.bold()))
            }
            Shown::Special(special, _) => Some((
                say!(words, "thirteen-special-note", special = rows::special_name(special, words)),
                theme.accent,
            )),
            Shown::Sound(_) => None,
        };
        if let Some((note, style)) = note.filter(|_| self.is_announced(seat)) {
            canvas.line(
                self.cell(0, caption).union(self.cell(2, caption)),
                Line::styled(note, style),
            );
        }
        self.draw_sum(canvas, self.cell(3, middle), self.cell(3, caption), seat);
    }

    fn draw_cards(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        cards: &[Card],
        look: Option<Look>,
        step: u16,
    ) {
        let places = (area.x..).step_by(step.into()).zip(cards.iter().copied());
        match (self.size, look) {
            (Some(size), Some(look)) => {
                _ = fan(canvas, places.map(|(x, card)| (size.at(x, area.y), card, look)))
            }
            (Some(size), None) => places.for_each(|(x, _)| {
                card_back(canvas, size.at(x, area.y), Look::Plain, step < size.width())
            }),
            (None, look) => places.for_each(|(x, card)| {
                canvas.line(Rect { x, ..area }, chip(canvas, card, look.unwrap_or(Look::Plain)));
            }),
        }
    }

    /// The seat's points so far, and beneath them what they hold besides the rows.
    fn draw_sum(&self, canvas: &mut Canvas<'_>, line: Rect, beneath: Rect, seat: Seat) {
        let theme = canvas.theme;
        let words = canvas.words;
        let duels = || self.showdown.duels_of(seat);
        if self.stage == Stage::FaceDown && duels().all(|duel| self.so_far(&duel) == 0) {
            return;
        }
        let sum = duels().map(|duel| self.so_far(&duel)).sum();
        canvas.line(
            line,
            Line::from(vec![Span::styled("= ", theme.faint), points_span(sum, theme)])
                .right_aligned(),
        );
        if self.stage < Stage::Swept || self.showdown.hands[seat].sound().is_none() {
            return;
        }
        let part = |of: fn(Duel) -> Points| duels().map(of).sum::<Points>();
        let is_settled = self.stage == Stage::Settled;
        let doubled = if is_settled { part(|duel| duel.home_run + duel.horse) } else { 0 };
        let extra = part(|duel| duel.extra) + doubled;
        let special = part(|duel| duel.special);
        let name = match (extra, doubled, special) {
            (0, _, 0) => return,
            (_, 0, 0) => extra_name(&self.scene.view.rules, words),
            (0, ..) => say!(words, "thirteen-part-special"),
            _ => say!(words, "thirteen-part-more"),
        };
        canvas.line(
            beneath,
            captioned(extra + special, [name, say!(words, "thirteen-part-more")], beneath, theme)
                .right_aligned(),
        );
    }
}

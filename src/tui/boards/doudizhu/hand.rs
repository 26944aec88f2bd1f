//! The player's cards, and beneath them the count of those not yet seen.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use super::selection::{DoudizhuBoard, FIRST_CARD};
use super::spread::places;
use super::suits::Suits;
use crate::games::doudizhu::{Doudizhu, Hand, Rank, View};
use crate::text::say;
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::Action;
use crate::tui::sprite::{Look, Picture};
use crate::tui::widgets::fan;

impl DoudizhuBoard {
    pub(super) fn draw_hand(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        &Scene { view, size, .. }: &Scene<'_, Doudizhu>,
    ) {
        let hand = view.hand();
        let suits = Suits::of(view);
        let ranks = self.arranged(hand);
        let is_new_landlord =
            view.public.landlord() == Some(view.seat) && view.public.last.is_none();
        let fresh = if is_new_landlord { view.kitty } else { Hand::EMPTY };
        let cursor = self.cursor.filter(|_| view.public.is_playing() && view.is_to_move());

        let spots = places(row(area, 1), ranks.len(), size, area.width, Alignment::Center);
        let drawn = spots
            .zip(suits.pictures(ranks.iter().copied(), suits.hands[view.seat]))
            .enumerate()
            .map(|(index, (place, card))| {
                let rank = ranks[index];
                let nth = ranks[..index].iter().filter(|&&other| other == rank).count();
                let is_marked = nth < self.marked.count(rank);
                let look = match () {
                    () if is_marked => Look::Chosen,
                    () if nth < fresh.count(rank) => Look::Fresh,
                    () => Look::Plain,
                };
                (Rect { y: place.y - u16::from(is_marked), ..place }, card, look)
            });
        let mut under_cursor = None::<Rect>;
        for (index, showing) in fan(canvas, drawn).into_iter().enumerate() {
            canvas.target(
                Rect { y: area.y, height: area.height, ..showing },
                Action::Pick(FIRST_CARD + index),
            );
            if cursor == Some(ranks[index]) {
                under_cursor = Some(under_cursor.map_or(showing, |others| others.union(showing)));
            }
        }
        if let Some(cards) = under_cursor {
            let beneath = Rect { x: cards.x, width: cards.width, ..row(area, area.height - 1) };
            let style = canvas.theme.accent;
            canvas.line(beneath, Line::styled("─".repeat(cards.width.into()), style));
            canvas.line(beneath, Line::styled("▲", style).centered());
        }
    }
}

/// A rank of which all four are out could be a bomb, and stands out.
pub fn draw_counter(canvas: &mut Canvas<'_>, area: Rect, view: &View) {
    const STEP: u16 = 3;
    if !view.public.is_playing() {
        return;
    }
    let theme = canvas.theme;
    let unseen = view.unseen();
    let label = say!(canvas.words, "doudizhu-unseen");
    let area = centre(area, width(&label) + 3 + 15 * STEP + 1, 2);
    canvas.fill(area, theme.panel);
    canvas.put(area.x + 1, area.y, &label, theme.faint);
    for (rank, x) in Rank::all().zip((area.x + width(&label) + 3..).step_by(STEP.into())) {
        let name = self::label(rank);
        let (count, style) = match unseen.count(rank) {
            0 => ("·".into(), theme.rule),
            4 => ("4".into(), theme.accent),
            count => (count.to_string(), theme.strong),
        };
        canvas.put(
            x,
            area.y,
            &format!("{name:>2}"),
            if unseen.count(rank) == 0 { theme.rule } else { theme.faint },
        );
        canvas.put(x + 1, area.y + 1, &count, style);
    }
}

pub fn label(rank: Rank) -> &'static str {
    rank.in_pack().map_or_else(|| Picture::star(rank == Rank::BIG_JOKER), |it| it.label())
}

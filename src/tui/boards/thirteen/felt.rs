//! A hand being set: the three rows, the ready-made ones at the side, and the cards that are left.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::Line;

use super::arranger::{Arranger, FIRST_OFFER, LAY_DOWN, Offer, Pocket};
use crate::cards::Card;
use crate::games::thirteen::Row;
use crate::poker::laid_out;
use crate::text::thirteen::rows;
use crate::text::{say, trainer};
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Way};
use crate::tui::sprite::{CardSize, Look, Route};
use crate::tui::widgets::{Sort, buttons, card_face, card_space, fan, spread_out};

const LABEL_WIDTH: u16 = 9;
const NAME_WIDTH: u16 = 18;
const OFFERS_WIDTH: u16 = 21;

impl Arranger {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let hand_size = CardSize::fitting(area, canvas.theme);
        // Once all are placed, the rows grow into the room that the hand had.
        let hand_height = if self.now.free().is_empty() { 2 } else { hand_size.height() + 2 };
        let room = area.height - hand_height;
        let width =
            |size: CardSize| LABEL_WIDTH + 5 * (size.width() + 1) + NAME_WIDTH + OFFERS_WIDTH;
        let size = CardSize::largest(canvas.theme, |size| {
            3 * size.height() <= room && width(size) <= area.width
        });
        let gap = u16::from(3 * size.height() + 6 <= room && size != CardSize::Tiny);
        let heights = [3 * size.height() + 2 * gap, hand_height].map(Constraint::Length);
        let [top, hand] = Layout::vertical(heights).flex(Flex::SpaceEvenly).areas(area);

        let spare = (area.width - width(size)).min(8);
        let top = centre(top, width(size) + spare / 2, top.height);
        for (place, y) in Row::EACH.into_iter().zip((top.y..).step_by((size.height() + gap).into()))
        {
            let band = Rect { y, height: size.height(), width: width(size) - OFFERS_WIDTH, ..top };
            self.draw_row(canvas, band, place, size);
        }
        let y = top.y.max(area.y + 1);
        let height = (self.offers.len() as u16 + 2).min(hand.y - y);
        self.draw_offers(canvas, Rect::new(top.right() - OFFERS_WIDTH, y, OFFERS_WIDTH, height));
        canvas.routed(Route::from(top), |canvas| {
            self.draw_hand(canvas, hand.inner(Margin::new(1, 0)), hand_size)
        });
    }

    fn look(&self, card: Card) -> Look {
        match () {
            () if self.held == Some(card) => Look::Fresh,
            () if self.cursor == Pocket::Card(card) => Look::Chosen,
            () => Look::Plain,
        }
    }

    fn draw_row(&self, canvas: &mut Canvas<'_>, area: Rect, place: Row, size: CardSize) {
        let theme = canvas.theme;
        let words = canvas.words;
        let cards = self.now.placed[place];
        let middle = row(area, area.height / 2);
        let step = size.width() + 1;
        let is_target = self.now.target == place
            && (self.now.as_move().is_none() || self.tried.is_some())
            && !self.now.declares;
        let (mark, style) = if is_target { ('▸', theme.accent) } else { (' ', theme.text) };
        canvas.line(middle, Line::styled(format!("{mark} {}", rows::place(place, words)), style));
        canvas.target(area, Action::Pick(place as usize));

        let laid = laid_out(cards);
        for (index, x) in (0..place.size()).zip((area.x + LABEL_WIDTH..).step_by(step.into())) {
            let spot = size.at(x, area.y);
            match laid.get(index) {
                Some(&card) => {
                    card_face(canvas, spot, card, self.look(card), false);
                    canvas.target(spot, Action::Card(card));
                }
                None if index == laid.len() && self.cursor == Pocket::Free(place) => {
                    card_space(canvas, spot, Look::Chosen)
                }
                None => card_space(canvas, spot, if is_target { Look::Plain } else { Look::Dim }),
            }
        }
        if !cards.is_empty() {
            let beside =
                Rect { x: area.x + LABEL_WIDTH + 5 * step + 1, width: NAME_WIDTH - 1, ..middle };
            let foul = self.now.foul().filter(|rows| rows.contains(&place));
            let style = if foul.is_some() { theme.bad.bold() } else { theme.strong };
            canvas.line(beside, Line::styled(rows::row_name(cards, words), style));
            if foul.is_some_and(|[stronger, _]| stronger == place) {
                let flag = format!("✗ {}", say!(words, "thirteen-foul"));
                canvas.line(Rect { y: beside.y + 1, ..beside }, Line::styled(flag, style));
            }
        }
    }

    fn draw_offers(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let words = canvas.words;
        let title = say!(words, "thirteen-ready", row = self.base.target.key());
        let inside = canvas.panel(area, &title).outer(Margin::new(1, 0));
        let room = usize::from(inside.height);
        let first = (self.tried.unwrap_or(0) + 2).min(self.offers.len()).saturating_sub(room);
        for ((index, offer), line) in self.offers.iter().enumerate().skip(first).zip(inside.rows())
        {
            let name = match *offer {
                Offer::Declare => say!(words, "thirteen-declare"),
                Offer::Row(cards) => rows::row_name(cards, words),
            };
            let (mark, style) = match () {
                () if self.tried == Some(index) => ('▸', theme.chosen),
                () if *offer == Offer::Declare => ('★', theme.accent),
                () => (' ', theme.text),
            };
            canvas.fill(line, theme.panel.patch(style));
            canvas.line(line, Line::styled(format!("{mark}{name}"), style));
            canvas.target(line, Action::Pick(FIRST_OFFER + index));
        }
        if let count @ 1.. = self.offers.len().saturating_sub(first + room) {
            let more = format!(" {} ", say!(words, "thirteen-more", count));
            let more =
                canvas.line(row(area, area.height - 1), Line::styled(more, theme.faint).centered());
            canvas.target(more, Action::Next(Way::Forward));
        }
    }

    fn draw_hand(&self, canvas: &mut Canvas<'_>, area: Rect, size: CardSize) {
        let theme = canvas.theme;
        let words = canvas.words;
        let order = self.order();
        if self.now.free().is_empty() {
            let labels =
                ["thirteen-button-lay", "thirteen-button-clear"].map(|key| say!(words, key));
            let chosen = (self.now.foul().is_none() && self.held.is_none()).then_some(0);
            return buttons(canvas, centre(area, area.width, 1), &labels, chosen, LAY_DOWN);
        }
        let groups = order.chunk_by(|a, b| self.sort == Sort::ByRank || a.suit() == b.suit());
        let groups: Vec<_> = groups.map(<[Card]>::len).collect();
        let places = spread_out(Rect { y: area.y + 1, ..area }, size, &groups).concat();
        let free =
            || places.iter().zip(&order).filter(|(_, card)| self.now.free().contains(**card));
        let drawn = |(&place, &card): (&Rect, &Card)| {
            let look = if self.now.declares { Look::Chosen } else { self.look(card) };
            (Rect { y: place.y - u16::from(look != Look::Plain), ..place }, card, look)
        };
        let beneath = row(area, area.height - 1);
        for (showing, (_, &card)) in fan(canvas, free().map(drawn)).into_iter().zip(free()) {
            canvas.target(Rect { y: area.y, height: area.height, ..showing }, Action::Card(card));
            if self.look(card) == Look::Chosen && !self.now.declares {
                let beneath = Rect { x: showing.x, width: showing.width, ..beneath };
                canvas.line(beneath, Line::styled("▲", theme.accent).centered());
            }
        }
        if let Some(special) = self.view.special().filter(|_| self.now.declares) {
            buttons(canvas, beneath, &[trainer::declares(special, words)], Some(0), LAY_DOWN);
        }
    }
}

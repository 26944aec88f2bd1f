//! Where things lie on the table.

use ratatui::layout::{Alignment, Rect};

use crate::tui::canvas::{centre, row};
use crate::tui::sprite::CardSize;

/// The parts of one seat.
#[derive(Clone, Copy)]
pub struct SeatArea {
    pub cards: [Rect; 2],
    /// The name with the stack, and beneath them what it did.
    pub plate: Rect,
    /// The line on the mat in front of it.
    pub front: Rect,
    pub alignment: Alignment,
}

pub struct SeatAreas {
    pub mat: Rect,
    pub pot: Rect,
    pub board: [Rect; 5],
    pub side_pots: Rect,
    /// By player, clockwise from the person's at the bottom.
    pub seats: Vec<SeatArea>,
    /// Beside the person's cards.
    pub notes: Rect,
    /// The moves, and the sizes of a bet.
    pub buttons: [Rect; 2],
}

const PLATE_WIDTH: u16 = 15;
/// With more players, three sit at each side.
const ROOMY: usize = 7;

/// Cards side by side in the middle of a line.
fn cards<const COUNT: usize>(line: Rect, size: CardSize, gap: u16) -> [Rect; COUNT] {
    let step = size.width() + gap;
    let left = centre(line, step * COUNT as u16 - gap, 1).x;
    std::array::from_fn(|index| size.at(left + step * index as u16, line.y))
}

impl SeatArea {
    /// Two seats in place of this one at the top, each with its plate on the outside.
    fn paired(self, mat: Rect) -> [Self; 2] {
        let half = mat.width / 2;
        let [left, right] = [mat.x + half / 2 + 4, mat.right() - half / 2 - 4].map(|middle| {
            let front = Rect { x: middle - PLATE_WIDTH / 2, width: PLATE_WIDTH, ..self.front };
            let size = CardSize::of_height(self.cards[0].height);
            Self { cards: cards(Rect { y: self.cards[0].y, ..front }, size, 1), front, ..self }
        });
        [
            Self { plate: Rect { x: left.cards[0].x - PLATE_WIDTH - 1, ..self.plate }, ..left },
            Self { plate: Rect { x: right.cards[1].right() + 1, ..self.plate }, ..right },
        ]
    }
}

impl SeatAreas {
    pub fn new(area: Rect, size: CardSize, players: usize) -> Self {
        let rivals = size.pick(CardSize::Tiny, CardSize::Small);
        let least = rivals.height() + 2 * size.height() + 6;
        // Spare lines go above the pot, beneath the board, and before each row of buttons.
        // Two stay free, so that the top seat keeps clear of the title.
        let air = (area.height.saturating_sub(least + 2) / 4).min(2);
        let area =
            centre(area, (5 * size.width() + 55).clamp(84, 110) + size.pick(0, 6), least + 4 * air);
        let line = |y: u16| row(area, y);
        let top_front = rivals.height() + air / 2;
        let board = rivals.height() + 2 + air;
        let own = board + size.height() + 2 + air;
        let moves = own + size.height() + air;

        let margin = PLATE_WIDTH + 3;
        let mat = Rect::new(
            area.x + margin,
            area.y + rivals.height(),
            area.width - 2 * margin,
            own - rivals.height(),
        );
        let at_side = |alignment: Alignment, y: u16, front: u16, inset: u16| {
            let x = if alignment == Alignment::Left {
                area.x + 1
            } else {
                area.right() - 1 - PLATE_WIDTH
            };
            let column = Rect::new(x, area.y + y, PLATE_WIDTH, 1);
            SeatArea {
                cards: cards(column, rivals, 1),
                plate: Rect { y: column.y + rivals.height(), height: 2, ..column },
                front: Rect { x: mat.x + inset, width: mat.width - 2 * inset, ..line(front) },
                alignment,
            }
        };
        let at_end = |y: u16, size: CardSize, front: u16| {
            let cards: [Rect; 2] = cards(line(y), size, 1);
            let plate = Rect::new(
                cards[0].x - PLATE_WIDTH - 2,
                area.y + y + (size.height() - 2) / 2,
                PLATE_WIDTH,
                2,
            );
            SeatArea { cards, plate, front: line(front), alignment: Alignment::Center }
        };
        let person = at_end(own, size, own - 1 - air / 2);
        let top = at_end(0, rivals, top_front);
        let seat_height = rivals.height() + 2;
        // With no air, the pot's line is where the rail curves in.
        let (inset, curved_inset) = match size {
            CardSize::Tiny | CardSize::Small => (3, 3),
            CardSize::Medium => (5, 6),
            CardSize::Large => (7, 10),
        };
        let top_inset = if air == 0 { curved_inset } else { inset };
        // From the top down.
        let side = |alignment| {
            let at = |y, front, inset| at_side(alignment, y, front, inset);
            let beneath_board = board + size.height();
            match players {
                ..=2 => Vec::new(),
                3 | 4 => vec![at(size.pick(2, 3), board - 1, top_inset)],
                5..ROOMY => vec![
                    at(size.pick(2, 3), board - 1, top_inset),
                    at(own - rivals.height() - 1, beneath_board, inset),
                ],
                ROOMY => vec![
                    at(rivals.height() + 1, board - 1, top_inset),
                    at(own - rivals.height() + 1, beneath_board, inset),
                ],
                _ => {
                    let step = (area.height - 1 - rivals.height() - seat_height) / 2;
                    let y = |place: u16| rivals.height() + place * step;
                    vec![
                        at(y(0), board - 1, top_inset),
                        at(y(1), beneath_board, inset),
                        at(y(2), own - 1 - air / 2, 2 * inset + air),
                    ]
                }
            }
        };
        let [left, right] = [Alignment::Left, Alignment::Right].map(side);
        let across = match players - 1 - left.len() - right.len() {
            0 => Vec::new(),
            1 => vec![top],
            _ => top.paired(mat).into(),
        };
        let clockwise = left.into_iter().rev().chain(across).chain(right);
        let seats = [person].into_iter().chain(clockwise).collect();
        let notes_end = if players > ROOMY { mat.right() + 1 } else { area.right() };
        let notes = person.cards[1].right() + 2;
        Self {
            mat,
            pot: line(board - 1),
            board: cards(line(board), size, (mat.width > 5 * size.width() + 8).into()),
            side_pots: line(board + size.height()),
            seats,
            notes: Rect { x: notes, width: notes_end - notes, height: 4, ..person.plate },
            buttons: [line(moves), line(moves + 1 + air.min(1))],
        }
    }
}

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

/// Cards side by side in the middle of a line.
fn cards<const COUNT: usize>(line: Rect, size: CardSize, gap: u16) -> [Rect; COUNT] {
    let step = size.width() + gap;
    let left = centre(line, step * COUNT as u16 - gap, 1).x;
    std::array::from_fn(|index| size.at(left + step * index as u16, line.y))
}

impl SeatAreas {
    pub fn new(area: Rect, size: CardSize, players: usize) -> Self {
        let rivals = size.pick(CardSize::Tiny, CardSize::Small);
        let least = rivals.height() + 2 * size.height() + 6;
        // Spare lines go above the pot, beneath the board, and before each row of buttons.
        let air = (area.height.saturating_sub(least) / 4).min(2);
        let area = centre(area, size.pick(84, 116), least + 4 * air);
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
        let at_side = |alignment: Alignment, y: u16, front: u16| {
            let x = if alignment == Alignment::Left {
                area.x + 1
            } else {
                area.right() - 1 - PLATE_WIDTH
            };
            let column = Rect::new(x, area.y + y, PLATE_WIDTH, 1);
            let inset = size.pick(3, 7);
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
        let upper = |alignment| at_side(alignment, size.pick(2, 3), board - 1);
        let lower =
            |alignment| at_side(alignment, own - rivals.height() - 1, board + size.height());
        let person = at_end(own, size, own - 1 - air / 2);
        let top = at_end(0, rivals, top_front);
        let left = Alignment::Left;
        let right = Alignment::Right;
        let seats = match players {
            2 => vec![person, top],
            3 => vec![person, upper(left), upper(right)],
            4 => vec![person, upper(left), top, upper(right)],
            5 => vec![person, lower(left), upper(left), upper(right), lower(right)],
            _ => vec![person, lower(left), upper(left), top, upper(right), lower(right)],
        };
        let notes = person.cards[1].right() + 2;
        Self {
            mat,
            pot: line(board - 1),
            board: cards(line(board), size, (mat.width > 5 * size.width() + 8).into()),
            side_pots: line(board + size.height()),
            seats,
            notes: Rect { x: notes, width: area.right() - notes, ..person.plate },
            buttons: [line(moves), line(moves + 1 + air.min(1))],
        }
    }
}

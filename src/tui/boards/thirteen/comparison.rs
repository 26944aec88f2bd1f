//! The player's split beside another, in the trainer and in a review.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::coach::{Assessed, Judgement};
use crate::games::thirteen::{Row, Shown, Thirteen};
use crate::text::thirteen::rows;
use crate::text::{say, trainer as text, whole_percent};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::sprite::{CardSize, Look};
use crate::tui::widgets::{fan, meter};

const LABEL_WIDTH: u16 = 8;
const GAP: u16 = 5;

pub struct Side {
    pub title: String,
    pub shown: Shown,
    /// By row.
    pub wins: [f32; 3],
    pub value: f32,
}

/// The move made, beside the best; or if it was the best, beside the next.
pub fn draw_judged(
    canvas: &mut Canvas<'_>,
    area: Rect,
    judgement: &Judgement<Thirteen>,
    scene: &Scene<'_, Thirteen>,
) {
    let words = canvas.words;
    let side = |key, Assessed { choice, estimate, .. }: &Assessed<Thirteen>| {
        Some(Side {
            title: say!(words, key),
            shown: scene.view.check(*choice).ok()?,
            wins: Row::EACH.map(|row| estimate.outcomes[row as usize]),
            value: estimate.points,
        })
    };
    let (own, other) = match judgement.compared().filter(|_| judgement.was_advised()) {
        Some(next) => {
            (side("trainer-own-best", judgement.made()), side("trainer-next-split", next))
        }
        None => {
            (side("trainer-own", judgement.made()), side("trainer-best-split", judgement.best()))
        }
    };
    if let Some((own, other)) = own.zip(other) {
        draw(canvas, area, &own, &other);
    }
}

/// Gives back the line of the second title.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, left: &Side, right: &Side) -> Rect {
    let theme = canvas.theme;
    let words = canvas.words;
    let side = |size: CardSize| (5 * (size.width() + 1) - 1).max(31);
    let whole = |size: CardSize| (LABEL_WIDTH + 2 * side(size) + GAP, 3 * (size.height() + 1) + 3);
    let size = CardSize::largest(canvas.theme, |size| {
        whole(size).0 <= area.width && whole(size).1 <= area.height
    });
    let area = centre(area, whole(size).0, whole(size).1);
    let own = Rect { x: area.x + LABEL_WIDTH, width: side(size), ..area };
    let theirs = Rect { x: own.right() + GAP, ..own };

    for place in Row::EACH {
        let line = row(band(area, place, size), size.height() / 2);
        canvas.line(line, Line::styled(rows::place(place, words), theme.faint));
    }
    canvas.line(own, Line::styled(left.title.as_str(), theme.strong));
    let style = if right.value >= left.value { theme.accent } else { theme.strong };
    canvas.line(theirs, Line::styled(right.title.as_str(), style));
    draw_side(canvas, own, left, right, size, false);
    draw_side(canvas, theirs, right, left, size, true);
    row(theirs, 0)
}

/// A row's cards, and the line beneath them.
fn band(area: Rect, place: Row, size: CardSize) -> Rect {
    let height = size.height() + 1;
    Rect { y: area.y + 1 + place as u16 * height, height, ..area }
}

/// `marks_moved` lights the cards that lie in another row than in the split beside it.
fn draw_side(
    canvas: &mut Canvas<'_>,
    area: Rect,
    shown: &Side,
    beside: &Side,
    size: CardSize,
    marks_moved: bool,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    for place in Row::EACH {
        let band = band(area, place, size);
        let cards = shown.shown.row(place);
        let look = |card| match shown.shown {
            Shown::Foul(..) => Look::Dim,
            Shown::Sound(_) if marks_moved && !beside.shown.row(place).contains(&card) => {
                Look::Chosen
            }
            _ => Look::Plain,
        };
        let places = (band.x..).step_by((size.width() + 1).into()).map(|x| size.at(x, band.y));
        fan(canvas, places.zip(&cards).map(|(spot, &card)| (spot, card, look(card))));

        let caption =
            Rect { width: band.width.min(5 * (size.width() + 1) - 1), ..row(band, size.height()) };
        let [wins, rival] = [shown, beside].map(|it| it.wins[place as usize]);
        let style = match whole_percent(wins.into()) - whole_percent(rival.into()) {
            1.. if beside.shown.sound().is_some() => theme.good.bold(),
            ..=-1 => theme.bad,
            _ => theme.text,
        };
        let chance = match shown.shown {
            Shown::Special(special, _) if place == Row::Back => {
                canvas.line(caption, Line::styled(text::declares(special, words), theme.accent));
                continue;
            }
            Shown::Special(..) => continue,
            Shown::Foul(_, [stronger, _]) if stronger == place => {
                Span::styled(format!("✗ {}", say!(words, "thirteen-foul")), theme.bad.bold())
            }
            _ => Span::styled(text::wins(wins, words), style),
        };
        canvas.line(caption, Line::styled(rows::row_name(cards[..].into(), words), theme.text));
        canvas.line(caption, Line::from(chance).right_aligned());
        if caption.width >= 50 {
            meter(
                canvas,
                Rect { x: caption.x + 20, width: caption.width - 31, ..caption },
                wins.into(),
                style,
            );
        }
    }
    let style = if shown.value >= beside.value { theme.accent } else { theme.strong };
    canvas
        .line(row(area, area.height - 1), Line::styled(text::expected(shown.value, words), style));
}

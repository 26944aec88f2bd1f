//! The player's split beside one of the solver's.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::bots::thirteen::solver::{Appraisal, Solution};
use crate::games::thirteen::{Row, Shown};
use crate::text::thirteen::rows;
use crate::text::{say, trainer as text};
use crate::trainer::Verdict;
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::keys::{Action, Way};
use crate::tui::sprite::{CardSize, Look};
use crate::tui::widgets::{fan, meter};

const LABEL_WIDTH: u16 = 8;
const GAP: u16 = 5;

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    verdict: &Verdict,
    rank: usize,
    solution: &Solution,
) {
    let theme = canvas.theme;
    let words = canvas.words;
    let other = &solution.ranked()[rank];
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
    let own_title =
        if verdict.is_correct() && rank > 0 { "trainer-own-best" } else { "trainer-own" };
    canvas.line(own, Line::styled(say!(words, own_title), theme.strong));
    let title = text::rank_title(rank, solution, words);
    canvas.line(theirs, Line::styled(title, if rank == 0 { theme.accent } else { theme.strong }));
    if solution.ranked().len() > 1 {
        for (arrow, way, x) in
            [("‹", Way::Back, theirs.right() - 4), ("›", Way::Forward, theirs.right() - 2)]
        {
            canvas.put(x + 1, area.y, arrow, theme.accent);
            canvas.target(Rect::new(x, area.y, 2, 1), Action::Vertical(way));
        }
    }
    draw_side(canvas, own, &verdict.own, other, size, false);
    draw_side(canvas, theirs, other, &verdict.own, size, true);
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
    shown: &Appraisal,
    beside: &Appraisal,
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
        let [wins, rival] = [shown, beside].map(|it| it.outlook.wins[place as usize]);
        let style = match rows::whole_percent(wins) - rows::whole_percent(rival) {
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

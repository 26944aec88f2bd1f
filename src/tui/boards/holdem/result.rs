//! The end of a deal: the table as it lies, and beneath it who took which pot with which five cards.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::felt::Felt;
use crate::games::holdem::{Chips, Holdem, PotName};
use crate::poker::laid_out;
use crate::text::holdem::pot_name;
use crate::text::{padded, say, width};
use crate::tui::boards::Scene;
use crate::tui::canvas::{Canvas, centre, row};
use crate::tui::sprite::CardSize;
use crate::tui::widgets::chips;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_, Holdem>) {
    let mut felt = Felt::new(area, scene);
    let theme = canvas.theme;
    let words = canvas.words;
    let winners = felt.sight.winners();
    let top = felt.places.buttons[0].y.min(area.bottom().saturating_sub(winners.len() as u16));
    // A long list takes room from the person's cards.
    let own = &mut felt.places.seats[0];
    if top < own.cards[0].bottom() {
        let middle = own.cards[1].x;
        own.cards = [middle - 6, middle].map(|x| CardSize::Tiny.at(x, own.cards[0].y));
        own.plate.y = own.cards[0].y + 1;
        felt.places.notes.y = own.cards[0].y + 1;
    }
    felt.draw(canvas);

    let pots = |seat: usize| {
        let name = |&(pot, chips): &(PotName, Chips)| pot_name(pot, chips.to_string(), words);
        let won = &felt.sight.seen[seat].winnings;
        let (main, sides) = won.split_at(won.partition_point(|it| it.0 <= PotName::Main));
        // A line has no room to name each of several side pots.
        let sides = match sides {
            [] | [_] => sides.first().map(name),
            _ => Some(say!(
                words,
                "holdem-side-pots",
                chips = Vec::from_iter(sides.iter().map(|it| it.1.to_string())).join("+")
            )),
        };
        words.list(main.iter().map(name).chain(sides))
    };
    let widest = winners.iter().map(|&seat| width(scene.cast.name(seat))).max().unwrap_or(0);
    let line = |&seat: &usize| {
        let name = Span::styled(padded(scene.cast.name(seat), widest + 2), theme.accent);
        let five = chips(canvas, laid_out(felt.sight.seen[seat].five));
        let gap = (!five.is_empty()).then(|| Span::raw(" "));
        Line::from_iter(
            [name]
                .into_iter()
                .chain(five)
                .chain(gap)
                .chain([Span::styled(pots(seat), theme.strong)]),
        )
    };
    let lines = Vec::from_iter(winners.iter().map(line));
    let list = Rect { y: top, height: lines.len() as u16, ..area };
    canvas.fill(centre(list, felt.places.mat.width + 2, list.height), theme.felt);
    let list = centre(list, lines.iter().map(Line::width).max().unwrap_or(0) as u16, list.height);
    canvas.fill(list, theme.felt);
    for (line, y) in lines.into_iter().zip(0..) {
        canvas.line(row(list, y), line);
    }
}

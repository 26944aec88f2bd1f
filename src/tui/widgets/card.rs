//! One card: its face, its back, or the place where it would lie.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::cards::Rank;
use crate::store::Cards;
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::sprite::{CardSize, Laid, Look, Picture};

const NARROWEST_WITH_PIPS: u16 = 9;

/// For each number from 1 to 10, five rows of three places; a bit for each pip.
const PIPS: [[u8; 5]; 10] = [
    [0, 0, 2, 0, 0],
    [2, 0, 0, 0, 2],
    [2, 0, 2, 0, 2],
    [5, 0, 0, 0, 5],
    [5, 0, 2, 0, 5],
    [5, 0, 5, 0, 5],
    [5, 2, 5, 0, 5],
    [5, 2, 5, 2, 5],
    [5, 5, 2, 5, 5],
    [5, 7, 0, 7, 5],
];

/// `overlaps` says that it lies on the card to its left, and needs an edge to stand out from it.
pub fn card_face(
    canvas: &mut Canvas<'_>,
    area: Rect,
    card: impl Into<Picture>,
    look: Look,
    overlaps: bool,
) {
    let card = card.into();
    let face = look.face(canvas.theme);
    canvas.laid.push(Laid { picture: card, area, look, route: canvas.route });
    if canvas.airborne.contains(&card) {
        return;
    }
    let (rank, suit, ink) = card.index(face, canvas.words);
    if canvas.theme.cards == Cards::Text {
        // In a tight fan each card has two cells and a gap.
        let text = match card {
            Picture::Card(card) if area.width < CardSize::Small.width() => {
                format!("{}{suit}", card.rank().letter())
            }
            Picture::Card(_) => format!("{rank}{suit}"),
            Picture::Joker { .. } => suit,
        };
        return as_text(canvas, area, &text, look);
    }
    let inside = blank(canvas, area, face.edge, look, overlaps);
    if area.height == CardSize::Tiny.height() {
        return canvas.put(area.x + 1, inside.y, &format!("{rank}{suit}"), ink);
    }
    let size = CardSize::of_height(area.height);
    let index = if size == CardSize::Small { rank } else { format!("{rank}{suit}") };
    canvas.put(area.x + 1, inside.y, &index, ink);
    let centre = inside.y + inside.height / 2;
    match size {
        CardSize::Large if area.width >= NARROWEST_WITH_PIPS => {
            middle(canvas, inside, card, &suit, ink)
        }
        CardSize::Medium if area.width == size.width() => canvas.put(
            area.x + area.width / 2,
            centre,
            &figure(card).map_or(suit, String::from),
            ink,
        ),
        // The rest of it lies beneath the next card, as in a hand that is fanned.
        CardSize::Medium | CardSize::Large => {
            return canvas.put(area.x + 1, inside.y + 1, &suit, ink);
        }
        _ => canvas.put(area.x + area.width / 2, centre, &suit, ink),
    }
    canvas.put(area.right() - 1 - width(&index), inside.bottom() - 1, &index, ink);
}

/// `None` for a card that has pips.
fn figure(card: Picture) -> Option<char> {
    let Picture::Card(card) = card else { return Some('☺') };
    match card.rank() {
        Rank::KING => Some('♚'),
        Rank::QUEEN => Some('♛'),
        Rank::JACK => Some('♞'),
        _ => None,
    }
}

/// With no edge to tell it by, the look shows in the type.
fn as_text(canvas: &mut Canvas<'_>, area: Rect, text: &str, look: Look) {
    let style = match look {
        Look::Plain => canvas.theme.text,
        Look::Chosen => canvas.theme.chosen,
        Look::Fresh => canvas.theme.text.underlined(),
        Look::Dim => canvas.theme.rule,
    };
    canvas.put(area.x + 1, area.y + area.height / 2, text, style);
}

/// The pips of a large card, or its picture.
fn middle(canvas: &mut Canvas<'_>, inside: Rect, card: Picture, suit: &str, ink: Style) {
    let rank = if let Picture::Card(card) = card { Some(card.rank()) } else { None };
    let top = inside.y + 1;
    let lines = match rank.and_then(|rank| PIPS.get(usize::from(rank.number()) - 1)) {
        Some(rows) => rows.map(|pips| {
            [4, 0, 2, 0, 1].map(|place| if pips & place == 0 { " " } else { suit }).concat()
        }),
        None => {
            let figure = figure(card).unwrap_or_default();
            [
                "╭───╮".into(),
                format!("│{suit}  │"),
                format!("│ {figure} │"),
                format!("│  {suit}│"),
                "╰───╯".into(),
            ]
        }
    };
    for (line, y) in lines.iter().zip(top..) {
        canvas.put(inside.x + (inside.width - 5) / 2, y, line, ink.not_bold());
    }
}

pub fn card_back(canvas: &mut Canvas<'_>, area: Rect, look: Look, overlaps: bool) {
    let theme = canvas.theme;
    let inside = area.inner(Margin::new(1, 1));
    if theme.cards == Cards::Text {
        return as_text(canvas, area, "##", look);
    }
    let border = if theme.is_solid() { look.face(theme).edge } else { theme.back };
    blank(canvas, area, border, look, overlaps);
    for at in inside.positions() {
        canvas.put(at.x, at.y, if theme.is_solid() { "╳" } else { "▒" }, theme.back);
    }
}

/// A hand that is held close, a cell to a card.
pub fn backs(canvas: &Canvas<'_>, cards: usize) -> Span<'static> {
    let theme = canvas.theme;
    Span::styled(if theme.is_solid() { "▏" } else { "▌" }.repeat(cards), theme.back)
}

pub fn card_space(canvas: &mut Canvas<'_>, area: Rect, look: Look) {
    if canvas.theme.cards == Cards::Text {
        return as_text(canvas, area, "..", look);
    }
    let style = match look {
        Look::Dim => canvas.theme.rule,
        Look::Plain => canvas.theme.faint,
        Look::Chosen | Look::Fresh => canvas.theme.accent,
    };
    outline(canvas, area, look, style);
}

/// Draws an empty card, and gives back its rows that can be written on.
fn blank(canvas: &mut Canvas<'_>, area: Rect, edge: Style, look: Look, overlaps: bool) -> Rect {
    let inside = area.inner(Margin::new(0, 1));
    canvas.fill(inside, edge);
    if !canvas.theme.is_solid() {
        outline(canvas, area, look, edge);
        return inside;
    }
    let paper = Style::new().fg(edge.bg.unwrap_or_default());
    for x in area.left()..area.right() {
        canvas.pixels(Position::new(x, area.y), [false, true], paper);
        canvas.pixels(Position::new(x, area.bottom() - 1), [true, false], paper);
    }
    // A hairline is lost on a larger card, which needs a shadow.
    let is_small = area.height <= CardSize::Small.height();
    let (line, style) =
        if is_small { ("▏", edge) } else { ("▎", edge.fg(canvas.theme.shadow)) };
    for y in (inside.top()..inside.bottom()).filter(|_| overlaps) {
        canvas.put(area.x, y, line, style);
    }
    inside
}

fn outline(canvas: &mut Canvas<'_>, area: Rect, look: Look, style: Style) {
    let [top_left, top_right, bottom_left, bottom_right, across, down] = look.outline();
    let across = across.repeat(usize::from(area.width) - 2);
    canvas.line(row(area, 0), Line::styled(format!("{top_left}{across}{top_right}"), style));
    canvas.line(
        row(area, area.height - 1),
        Line::styled(format!("{bottom_left}{across}{bottom_right}"), style),
    );
    for y in area.y + 1..area.bottom() - 1 {
        canvas.put(area.x, y, down, style);
        canvas.put(area.right() - 1, y, down, style);
    }
}

/// A card one line high.
pub fn chip(canvas: &Canvas<'_>, card: impl Into<Picture>, look: Look) -> Span<'static> {
    let (rank, suit, style) = card.into().index(look.face(canvas.theme), canvas.words);
    let style =
        if look == Look::Chosen && !canvas.theme.is_solid() { style.reversed() } else { style };
    Span::styled(format!("{}{rank}{suit}", if width(&rank) < 2 { " " } else { "" }), style)
}

pub fn chips(
    canvas: &Canvas<'_>,
    cards: impl IntoIterator<Item = impl Into<Picture>>,
) -> Vec<Span<'static>> {
    cards.into_iter().flat_map(|card| [chip(canvas, card, Look::Plain), Span::raw(" ")]).collect()
}

//! A hand laid out in its melds, each with a caption.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::cards::{Card, CardSet};
use crate::games::gin::melds::{MeldKind, Spread};
use crate::text::{Words, say};
use crate::tui::canvas::{Canvas, width};
use crate::tui::sprite::CardSize;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Sort, spread_out};

pub struct CardGroup {
    pub cards: Vec<Card>,
    caption: String,
    /// Used where the caption does not fit.
    short: String,
    style: fn(&Theme) -> Style,
}

fn arranged(cards: CardSet, sort: Sort) -> Vec<Card> {
    sort.arrange(cards, |card| card.rank().number().into())
}

impl CardGroup {
    pub fn laid_off(cards: CardSet, words: Words) -> Self {
        let caption = say!(words, "gin-lay-offs");
        Self {
            cards: arranged(cards, Sort::BySuit),
            short: caption.clone(),
            caption,
            style: |theme| theme.accent,
        }
    }
}

/// The melds, then the deadwood if there is any.
pub fn of(spread: &Spread, sort: Sort, words: Words) -> Vec<CardGroup> {
    let melds = spread.melds().into_iter().map(|meld| {
        let caption = say!(words, if meld.kind == MeldKind::Run { "gin-run" } else { "gin-set" });
        CardGroup {
            cards: arranged(meld.cards, sort),
            short: caption.clone(),
            caption,
            style: |theme| theme.good,
        }
    });
    let deadwood = spread.deadwood();
    let loose = CardGroup {
        cards: arranged(spread.loose, sort),
        caption: say!(words, "gin-deadwood", deadwood),
        short: deadwood.to_string(),
        style: |theme| theme.text,
    };
    melds.chain([loose]).filter(|group| !group.cards.is_empty()).collect()
}

/// The cards from left to right.
pub fn in_order(spread: &Spread, sort: Sort) -> Vec<Card> {
    spread
        .melds()
        .iter()
        .map(|meld| meld.cards)
        .chain([spread.loose])
        .flat_map(|cards| arranged(cards, sort))
        .collect()
}

/// Draws the captions on a line, and gives back each card with its place on the top of `area`.
pub fn lay_out(
    canvas: &mut Canvas<'_>,
    area: Rect,
    captions: u16,
    size: CardSize,
    groups: &[CardGroup],
) -> Vec<(Rect, Card)> {
    let places =
        spread_out(area, size, &groups.iter().map(|group| group.cards.len()).collect::<Vec<_>>());
    for (group, places) in groups.iter().zip(&places) {
        let span = places.iter().copied().reduce(Rect::union).unwrap_or_default();
        let line = Rect { y: captions, height: 1, ..span };
        canvas.line(
            line,
            Line::styled(
                format!("╰{}╯", "─".repeat(usize::from(line.width) - 2)),
                canvas.theme.rule,
            ),
        );
        let caption =
            if width(&group.caption) + 2 <= line.width { &group.caption } else { &group.short };
        let padding = if width(caption) + 2 <= line.width { " " } else { "" };
        let caption =
            Line::styled(format!("{padding}{caption}{padding}"), (group.style)(canvas.theme));
        canvas.line(line.outer(Margin::new(2, 0)), caption.centered());
    }
    places
        .concat()
        .into_iter()
        .zip(groups.iter().flat_map(|group| group.cards.iter().copied()))
        .collect()
}

//! The whole pack laid out, to click a hand together. The typed line says which cards are chosen.

use ratatui::layout::Rect;

use crate::cards::{Card, CardSet, Rank, Suit, read_cards};
use crate::games::GameId;
use crate::games::doudizhu::{self, Hand, read_typed};
use crate::text::Words;
use crate::tui::canvas::{Canvas, centre};
use crate::tui::keys::Action;
use crate::tui::sprite::{CardSize, Look, Picture};
use crate::tui::widgets::card_face;

const ROWS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// A card, where it lies, and the line that a click on it leaves.
pub struct Place {
    picture: Picture,
    column: usize,
    row: usize,
    pub is_chosen: bool,
    pub clicked: String,
}

pub fn lay_out(game: GameId, typed: &str) -> Vec<Place> {
    if game == GameId::Doudizhu { by_rank(typed) } else { by_card(typed) }
}

fn by_card(typed: &str) -> Vec<Place> {
    let chosen = CardSet::from_iter(read_cards(typed).unwrap_or_default());
    let place = |card: Card| {
        let is_chosen = chosen.contains(card);
        let row = ROWS.iter().position(|&suit| suit == card.suit()).unwrap_or(0);
        let clicked =
            Words::typed(if is_chosen { chosen.without(card) } else { chosen.with(card) });
        Place {
            picture: card.into(),
            column: Rank::ACE.index() - card.rank().index(),
            row,
            is_chosen,
            clicked,
        }
    };
    CardSet::DECK.iter().map(place).collect()
}

/// Suits do not count, so a column fills from the top.
fn by_rank(typed: &str) -> Vec<Place> {
    let chosen = read_typed(typed, Hand::PACK).unwrap_or_default();
    let place = |rank: doudizhu::Rank, copy: usize| {
        let is_big = rank == doudizhu::Rank::BIG_JOKER;
        let (picture, column, row) = match rank.in_pack() {
            Some(plain) => (Card::new(plain, ROWS[copy]).into(), rank.index(), copy),
            None => (Picture::Joker { is_big }, 13, usize::from(is_big)),
        };
        let is_chosen = copy < chosen.count(rank);
        let others = chosen - Hand::of(rank, chosen.count(rank));
        let cards = (others + Hand::of(rank, copy + usize::from(!is_chosen))).cards();
        // Spaced, or a joker and a jack could be read as one card.
        let clicked = cards.map(|it| it.letter().to_string()).collect::<Vec<_>>().join(" ");
        Place { picture, column, row, is_chosen, clicked }
    };
    let copies = |rank| (0..Hand::PACK.count(rank)).map(move |copy| place(rank, copy));
    doudizhu::Rank::all().flat_map(copies).collect()
}

/// A click on one is a pick of its index.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, places: &[Place]) {
    let columns = places.iter().map(|it| it.column as u16 + 1).max().unwrap_or(1);
    let fits = |size: CardSize| {
        columns * (size.width() + 1) <= area.width && 4 * size.height() <= area.height
    };
    let size = CardSize::largest(canvas.theme, fits);
    let step = (size.width() + 1).min(area.width / columns);
    let drop = (size.height() + 1).min(area.height / 4);
    let grid = centre(area, (columns - 1) * step + size.width(), 3 * drop + size.height());
    for (index, place) in places.iter().enumerate() {
        let at = size.at(grid.x + place.column as u16 * step, grid.y + place.row as u16 * drop);
        let at = Rect { width: at.width.min(step - 1), ..at };
        card_face(
            canvas,
            at,
            place.picture,
            if place.is_chosen { Look::Chosen } else { Look::Dim },
            false,
        );
        canvas.target(at, Action::Pick(index));
    }
}

//! A split as a player types it, who may leave out suits and one whole row.

use super::{HAND, Move, Row, Split, View, splits};
use crate::cards::{BadCards, Card, CardSet, Named, read_ranks_or_cards, tidy};
use crate::games::BadMove;

/// Reads rows split by `/`: front first, or back first if the front comes last. With two rows the
/// third takes the rest and the stronger five is the back. Missing suits make the best of the ranks.
pub fn read_split(typed: &str, view: &View) -> Result<Move, BadMove> {
    let typed = tidy(typed);
    if let exact @ (Ok(_) | Err(BadMove::Empty)) = typed.parse() {
        return exact;
    }
    let parts = typed.split(['/', '|', ';']).map(read_ranks_or_cards);
    let mut rows: Vec<Vec<Named>> = parts.collect::<Result<_, _>>()?;
    rows.retain(|row| !row.is_empty());
    let left = unnamed(&rows.concat(), view.hand)?;
    if let [all] = &rows[..]
        && all.len() == HAND
    {
        rows = vec![all[..3].to_vec(), all[3..8].to_vec(), all[8..].to_vec()];
    }
    let sizes: Vec<_> = rows.iter().map(Vec::len).collect();
    let (order, is_open): (&[Row], bool) = match sizes[..] {
        [3, 5, 5] => (&Row::EACH, false),
        [5, 5, 3] => (&[Row::Back, Row::Middle, Row::Front], false),
        [3, 5] => (&[Row::Front, Row::Middle], true),
        [5, 3] => (&[Row::Middle, Row::Front], true),
        [5, 5] => (&[Row::Middle, Row::Back], true),
        [_, _, _] if !left.is_empty() => return Err(BadMove::LeftOut(left)),
        _ => return Err(BadMove::Rows(sizes)),
    };

    let wheel = view.rules.wheel;
    let fitting = splits::every(view.hand)
        .filter(|split| order.iter().zip(&rows).all(|(&row, named)| fits(split[row], named)));
    let ordered = |Split([front, first, second]): Split| match is_open {
        true if wheel.strength(first) > wheel.strength(second) => Split([front, second, first]),
        _ => Split([front, first, second]),
    };
    let merit = |split: &Split| {
        let [_, middle, back] = split.strengths(wheel);
        (split.foul(wheel).is_none(), back, middle)
    };
    fitting.map(ordered).max_by_key(merit).map(Move::Split).ok_or(BadMove::Rows(sizes))
}

/// What is left of the hand, if it holds all that is named.
fn unnamed(named: &[Named], hand: CardSet) -> Result<CardSet, BadMove> {
    let mut left = hand;
    for card in named.iter().filter_map(|&(rank, suit)| Some(Card::new(rank, suit?))) {
        match (hand.contains(card), left.contains(card)) {
            (false, _) => return Err(BadMove::NotHeld(card)),
            (_, false) => return Err(BadCards::Repeated(card).into()),
            _ => left = left.without(card),
        }
    }
    for &(rank, _) in named.iter().filter(|(_, suit)| suit.is_none()) {
        let held = (hand & CardSet::of_rank(rank)).len();
        let card = (left & CardSet::of_rank(rank)).first();
        left = left.without(card.ok_or(BadMove::TooFewHeld { rank, held })?);
    }
    Ok(left)
}

fn fits(row: CardSet, named: &[Named]) -> bool {
    named.iter().all(|&(rank, suit)| {
        (row & CardSet::of_rank(rank)).len() == named.iter().filter(|other| other.0 == rank).count()
            && suit.is_none_or(|suit| row.contains(Card::new(rank, suit)))
    })
}
